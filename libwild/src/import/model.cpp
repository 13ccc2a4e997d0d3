#include "import/model.hpp"

#include "base/iff.hpp"
#include "base/text.hpp"

#include <glm/matrix.hpp>

namespace wild {
namespace {

namespace fs = std::filesystem;

/// glTF writes a space as %20.
std::string without_escapes(std::string text) {
    for (std::size_t at = 0; (at = text.find('%', at)) != std::string::npos; ++at)
        if (const std::string digits = text.substr(at + 1, 2);
            digits.size() == 2 && digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos)
            text.replace(at, 3, 1, static_cast<char>(std::stoi(digits, nullptr, 16)));
    return text;
}

/// Modellers often write the path on their own machine, so the file is also looked for beside the model.
Picture find_picture(Model& model, const fs::path& folder, std::string name, const ModelFiles& files) {
    std::ranges::replace(name, '\\', '/');
    for (const fs::path& path :
         {folder / name, folder / without_escapes(name), folder / name.substr(name.find_last_of("/:") + 1)})
        if (std::error_code unreadable; fs::is_regular_file(path, unreadable))
            return read_picture(files.read(path));
    if (!files.placeholders)
        throw Problem("there is no such file", "add it, or let --placeholders stand in for it");
    model.missing.push_back(folder / name);
    return placeholder_picture(0, 0);
}

Model read_any(const fs::path& path, const ModelFiles& files) {
    const Bytes& bytes = files.read(path);
    const std::string extension = lower(path.extension().string());
    if (const std::string_view form = IffReader::form_of(bytes); form == "LWOB" || form == "LWLO")
        return read_lwob(bytes);
    if (!is_model_file(path))
        throw Problem("the file's name does not end as a model's does",
                      "use .glb, .gltf, .obj, .lwo, .dxf, .3ds, .fbx, .ply or .stl");
    if (extension != ".ply")
        return extension == ".dxf" ? read_dxf(bytes) : read_with_assimp(path, files);
    Model model;
    model.nodes.push_back({.name = "", .mesh = 0});
    model.meshes.push_back(read_ply(bytes, [&](const std::string& name) {
        if (!model.pictures.empty())
            throw Problem("it has more than one texture", "export it as glTF");
        return &add_picture(model, path, name, files);
    }));
    return model;
}

} // namespace

const Picture& add_picture(Model& model, const fs::path& path, const std::string& name, const ModelFiles& files,
                           std::optional<ByteSpan> embedded) {
    try {
        model.pictures.push_back(
            {fs::path(name.substr(name.find_last_of("/\\:") + 1)).stem().string(),
             embedded ? read_picture(*embedded) : find_picture(model, path.parent_path(), name, files)});
        return model.pictures.back().picture;
    } catch (const Problem& problem) {
        throw Problem(fmt::format("its texture {}: {}", quote(name), problem.what()), problem.fix());
    }
}

void ModelMesh::add(const ModelMesh& other, const Frame& frame) {
    const auto first = static_cast<std::uint32_t>(positions.size());
    const bool mirrored = glm::determinant(frame.axes) < 0;
    for (const Vec& position : other.positions)
        positions.push_back(frame(position));
    for (Face face : other.faces) {
        for (Corner& corner : face.corners)
            corner.point += first;
        if (mirrored)
            std::reverse(face.corners.begin() + 1, face.corners.end());
        faces.push_back(std::move(face));
    }
    for (const Edge& line : other.lines)
        lines.push_back({first + line.a, first + line.b});
    for (const std::uint32_t dot : other.dots)
        dots.push_back(first + dot);
}

std::vector<Frame> Model::world_frames() const {
    std::vector<Frame> frames;
    frames.reserve(nodes.size());
    for (const ModelNode& node : nodes)
        frames.push_back(node.parent ? frames[*node.parent] * node.frame : node.frame);
    return frames;
}

bool is_model_file(const std::filesystem::path& path) {
    const std::string extension = lower(path.extension().string());
    return std::ranges::count(split_items(".glb .gltf .obj .lwo .lwob .dxf .3ds .fbx .ply .stl"), extension) != 0;
}

Model read_model(const std::filesystem::path& path, const ModelFiles& files) {
    Model model = read_any(path, files);
    const auto is_finite = [](const Vec& point) { return std::isfinite(point.x + point.y + point.z); };
    const std::vector<Frame> frames = model.world_frames();
    for (std::size_t i = 0; i < frames.size(); ++i)
        if (const ModelNode& node = model.nodes[i];
            !is_finite(frames[i](Vec(1))) ||
            (node.mesh && !std::ranges::all_of(model.meshes[*node.mesh].positions, is_finite)))
            throw Problem(fmt::format("node {} has a coordinate that is not a number", quote(node.name)));
    return model;
}

} // namespace wild
