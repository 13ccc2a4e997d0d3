#include "front/resolve/sectors.hpp"

#include "base/parallel.hpp"

namespace wild {
namespace {

Mesh with_sides(Mesh mesh, std::optional<bool> two_sided) {
    for (Face& face : mesh.faces)
        face.look.set_two_sided(two_sided.value_or(face.look.is_two_sided()));
    return mesh;
}

} // namespace

const Picture* picture_of(const Element& texture, const Record& record, Assets& assets) {
    const Imported* imported = texture.layers.back().node->imported;
    return imported != nullptr ? imported->picture : assets.picture(record);
}

void Sectors::add(const Element& sector, const Record& record, Graph& graph) {
    const Element& author = sector.original();
    const Node& node = author.model != nullptr ? *author.model : *sector.layers.back().node;
    std::optional<bool> two_sided = record.read("two-sided", parse_bool);
    // WABL's faces are two-sided until a flag says otherwise; XML's are one-sided until `two-sided` does.
    if (!two_sided && node.imported == nullptr)
        two_sided =
            node.at.source->dialect == Dialect::Wabl &&
            (graph.attribute_as<std::uint8_t>(sector.object, tag::Flags).value_or(0) & format::sector_one_sided) == 0;
    const bool baked = node.imported != nullptr ? node.imported->bake : record.read("bake", parse_bool).value_or(true);
    if (node.imported != nullptr && node.imported->whole)
        graph.set(sector.object, tag::Whole, bytes_of(std::uint8_t{1}));

    const auto [known, is_new] = numbers_.try_emplace(
        {node.imported != nullptr ? static_cast<const void*>(node.imported) : &author, two_sided, baked},
        wanted_.size());
    if (is_new)
        wanted_.push_back({&author, &node, two_sided, baked});
    wanted_[known->second].sectors.push_back(&sector);
}

/// Safe in any thread. Nothing if the mesh names a texture, or has something to report.
std::optional<Mesh> Sectors::read_alone(const Wanted& wanted) const {
    if (wanted.node->imported != nullptr)
        return with_sides(wanted.node->imported->mesh, wanted.two_sided);
    Report own;
    const TextureFinder no_textures = [&](const Given&) -> FaceTexture { own.stop(); };
    std::optional<Mesh> mesh;
    own.run([&] {
        mesh = read_typed_mesh(*wanted.node, {wanted.two_sided == true, wanted.baked}, no_textures, schema_, own);
    });
    if (!own.empty())
        return std::nullopt;
    return mesh;
}

std::vector<SceneMesh> Sectors::finish(Graph& graph) {
    std::vector<std::optional<Mesh>> read(wanted_.size());
    for_each_job(read.size(), many_meshes, [&](std::size_t i) { read[i] = read_alone(wanted_[i]); });
    std::vector<SceneMesh> meshes;
    for (const Wanted& wanted : wanted_) {
        std::optional<Mesh>& mesh = read[meshes.size()];
        std::vector<const Element*> textures;
        const TextureFinder finder = [&](Given given) {
            given.author = wanted.author;
            return find_texture(given, textures);
        };
        meshes.push_back(
            {mesh ? std::move(*mesh)
                  : read_typed_mesh(*wanted.node, {wanted.two_sided == true, wanted.baked}, finder, schema_, report_),
             wanted.author->at,
             {},
             wanted.baked});
        for (const Element* sector : wanted.sectors) {
            meshes.back().sectors.push_back(sector->object);
            const Element& author = sector->original();
            if (const auto shell = graph.child_of_type(sector->object, type::Shell))
                for (const Element* texture : wanted.node->imported != nullptr ? model_textures(author) : textures)
                    graph[*shell].friends.push_back({tag::Texture, Outline::follow(*sector, author, *texture).object});
        }
    }
    return meshes;
}

/// They are the children of the object that names the model.
const std::vector<const Element*>& Sectors::model_textures(const Element& sector) {
    const Element* owner = sector.model != nullptr ? &sector : sector.layers.back().scope->root;
    const auto [known, is_new] = model_textures_.try_emplace(owner);
    for (const Element* child : is_new ? owner->children : std::vector<Element*>())
        if (child->is(type::Texture) && child->layers.back().node->imported != nullptr)
            known->second.push_back(child);
    return known->second;
}

FaceTexture Sectors::find_texture(const Given& given, std::vector<const Element*>& textures) {
    const Element* texture = outline_.find_target(given, "texture");
    if (texture == nullptr)
        return {};
    auto place = std::ranges::find(textures, texture);
    if (place == textures.end()) {
        if (textures.size() == UINT8_MAX)
            throw Problem("a sector can use at most 255 textures", "split it into several sectors");
        place = textures.insert(place, texture);
    }
    const auto [known, is_new] = pictures_.try_emplace(texture);
    if (is_new)
        known->second = picture_of(*texture, outline_.record(*texture), assets_);
    const auto color = [picture = known->second](const Corners& corners) {
        std::vector<glm::dvec2> polygon;
        for (const Corner& corner : corners)
            polygon.push_back(glm::dvec2(corner.texel) + 0.5);
        return picture != nullptr ? from_linear(mean_color(*picture, polygon)) : default_color;
    };
    return {static_cast<std::uint8_t>(place - textures.begin() + 1), color};
}

} // namespace wild
