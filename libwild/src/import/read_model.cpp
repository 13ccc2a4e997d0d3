// Picks the reader for a model file, and checks that the coordinates which it reads are finite.
#include "base/iff.hpp"
#include "base/text.hpp"
#include "import/assimp.hpp"
#include "import/model.hpp"
#include "import/model_format.hpp"
#include "import/textures.hpp"

namespace wild {
namespace {

/// A PLY file holds a single mesh, which becomes a model of one unnamed node.
Model read_ply_model(ByteSpan bytes, const std::filesystem::path& path, const ModelFiles& files) {
    Model model;
    const auto load_texture = [&](const std::string& name) {
        if (!model.pictures.empty())
            throw Problem("it has more than one texture", "export it as glTF");
        return &add_texture_file(model, name, path, files);
    };
    model.meshes.push_back(read_ply(bytes, load_texture));
    model.nodes.push_back({.name = "", .mesh = 0});
    return model;
}

Model read_by_format(const std::filesystem::path& path, const ModelFiles& files) {
    const Bytes& bytes = files.read(path);
    // Old LightWave objects are known by their contents, since later ones have the same extension.
    const std::string_view iff_form = IffReader::form_of(bytes);
    if (iff_form == "LWOB" || iff_form == "LWLO")
        return read_lwob(bytes);

    const std::optional<ModelFormat> model_format = model_format_of(path);
    if (!model_format)
        throw Problem("the file's name does not end as a model's does",
                      "use .glb, .gltf, .obj, .lwo, .dxf, .3ds, .fbx, .ply or .stl");
    if (model_format == ModelFormat::Ply)
        return read_ply_model(bytes, path, files);
    if (model_format == ModelFormat::Dxf)
        return read_dxf(bytes);
    return read_with_assimp(path, *model_format, files);
}

/// An infinity or a NaN in any coordinate carries into the sum.
bool is_finite_point(const Vec& point) {
    return std::isfinite(point.x + point.y + point.z);
}

void check_coordinates_are_finite(const Model& model) {
    const std::vector<Frame> frames = model.world_frames();
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const ModelNode& node = model.nodes[i];
        // Transforming the point (1, 1, 1) uses every number of the frame.
        const bool is_frame_finite = is_finite_point(frames[i](Vec(1)));
        const bool is_mesh_finite =
            !node.mesh || std::ranges::all_of(model.meshes[*node.mesh].positions, is_finite_point);
        if (!is_frame_finite || !is_mesh_finite)
            throw Problem(fmt::format("node {} has a coordinate that is not a number", quote(node.name)));
    }
}

} // namespace

Model read_model(const std::filesystem::path& path, const ModelFiles& files) {
    Model model = read_by_format(path, files);
    check_coordinates_are_finite(model);
    return model;
}

} // namespace wild
