// Lists the steps of turning a model into a syntax tree, and has the two short ones: one mesh, and the textures.
#include "front/model/model_document.hpp"

#include "front/model/actions.hpp"
#include "front/model/nodes.hpp"

namespace wild {
namespace {

/// A face numbers its texture in one byte, from 1.
constexpr std::size_t most_model_textures = 254;

/// Merges the meshes of all nodes, each where the model places it, and gives the result to the root.
void write_merged_mesh(ModelConversion& conversion, std::string name) {
    const Model& model = conversion.model;
    const ModelOptions& options = conversion.options;

    ScaledMesh merged{.mesh = {}, .name = std::move(name)};
    const std::vector<Frame> frames = model.world_frames();
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (const auto mesh = model.nodes[i].mesh)
            merged.mesh.add(model.meshes[*mesh], options.frame() * frames[i]);
    }
    if (!model.clips.empty()) {
        conversion.warnings.emplace_back("its animation is left out, as a sector takes a model as one mesh",
                                         "give it to an alien instead");
    }

    std::vector<Mesh> shaped = shape_meshes(std::span(&merged, 1), options, model.has_file_points, conversion.warnings);
    conversion.writer.root().imported = &conversion.writer.keep_mesh(std::move(shaped.front()), options);
}

/// Adds a texture for each picture, in the order in which the model's faces number them.
void write_model_textures(Document& document, NodeWriter& writer, const Model& model) {
    if (model.pictures.size() > most_model_textures) {
        throw Problem(
            fmt::format("it has {} textures, over the limit of {}", model.pictures.size(), most_model_textures));
    }
    for (const ModelPicture& picture : model.pictures) {
        const std::string_view name = writer.unique_name(picture.name, "Texture");
        Node& texture = writer.add_node(writer.root(), "Texture", name);
        texture.imported = &document.keep_imported({.picture = &picture.picture});
    }
}

} // namespace

void write_model_document(Document& document, const Model& model, const ModelOptions& options, ModelUse use,
                          Schema& schema, std::vector<Problem>& warnings) {
    ModelConversion conversion{
        .model = model, .options = options, .schema = schema, .warnings = warnings, .writer = NodeWriter(document)};
    if (use == ModelUse::OneMesh) {
        write_merged_mesh(conversion, document.source().path.filename().string());
    } else {
        write_model_nodes(conversion);
        write_model_actions(conversion);
    }
    if (use == ModelUse::Scene)
        write_missing_lights(conversion);
    if (options.keep_texels)
        write_model_textures(document, conversion.writer, model);
}

} // namespace wild
