// Gives each sector its mesh. Sectors that copy one another share it.
#pragma once

#include "front/resolve/assets.hpp"
#include "front/resolve/outline.hpp"
#include "front/resolve/scene.hpp"
#include "front/resolve/typed_mesh.hpp"

namespace wild {

class Sectors {
public:
    Sectors(Outline& outline, Assets& assets, const Schema& schema, Report& report)
        : outline_(outline), assets_(assets), schema_(schema), report_(report) {}

    /// The sector's attributes are in the graph already.
    void add(const Element& sector, const Record& record, Graph& graph);

    /// Reads the meshes, and gives the shells their textures.
    std::vector<SceneMesh> finish(Graph& graph);

private:
    struct Wanted {
        const Element* author;
        const Node* node;
        std::optional<bool> two_sided;
        bool baked;
        std::vector<const Element*> sectors{};
    };

    std::optional<Mesh> read_alone(const Wanted& wanted) const;
    const std::vector<const Element*>& model_textures(const Element& sector);
    FaceTexture find_texture(const Given& given, std::vector<const Element*>& textures);

    Outline& outline_;
    Assets& assets_;
    const Schema& schema_;
    Report& report_;
    std::vector<Wanted> wanted_;
    std::map<std::tuple<const void*, std::optional<bool>, bool>, std::size_t>
        numbers_; ///< By source, sides and baking.
    std::map<const Element*, std::vector<const Element*>> model_textures_;
    std::map<const Element*, const Picture*> pictures_;
};

/// A texture's picture, from its model or its file. Null after an error.
const Picture* picture_of(const Element& texture, const Record& record, Assets& assets);

} // namespace wild
