#include "model.hpp"

#include "../base/iff.hpp"
#include "../base/text.hpp"

#include <glm/matrix.hpp>

namespace wild {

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
    const Bytes& bytes = files.read(path);
    const std::string_view form = IffReader::form_of(bytes);
    const bool old_lightwave = form == "LWOB" || form == "LWLO";
    if (!old_lightwave && !is_model_file(path))
        throw Problem("the file's name does not end as a model's does",
                      "use .glb, .gltf, .obj, .lwo, .dxf, .3ds, .fbx, .ply or .stl");
    Model model = old_lightwave ? read_lwob(bytes) : read_with_assimp(path, files);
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
