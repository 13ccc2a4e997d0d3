#include "resolve.hpp"

#include "assets.hpp"
#include "outline.hpp"
#include "placement.hpp"
#include "typed_mesh.hpp"

namespace wild {
namespace {

class Resolver {
public:
    Resolver(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs, Report& report)
        : report_(report), outline_(source, inputs, schema_, report), assets_(inputs, options.placeholders) {}

    Scene run() {
        create(outline_.scene());
        for (const Element* element : elements_)
            evaluate(*element);
        place_parents();
        if (const auto cycle = parent_cycle(graph()))
            report_.error(elements_[raw(*cycle)]->at,
                          fmt::format("the parents of {} lead back to it", quote(graph().path(*cycle))),
                          "remove one 'parent' of the cycle");
        if (auto types = schema_.to_chunk())
            graph().chunks().push_back(std::move(*types));
        return std::move(scene_);
    }

private:
    /// A mesh, and the textures of the sector that it was first read for.
    struct KnownMesh {
        std::size_t index = 0;
        std::vector<const Element*> textures;
    };

    Graph& graph() { return scene_.graph; }

    /// Every object exists before any field is read, so that friends may lead forwards.
    void create(Element& element) {
        element.object = graph().add(element.parent != nullptr ? std::optional(element.parent->object) : std::nullopt,
                                     element.type->id);
        elements_.push_back(&element);
        for (Element* child : element.children) {
            if (child->is(type::Camera) && element.is(type::Scene))
                set_view(*child);
            else if (child->type != nullptr)
                create(*child);
        }
    }

    void set_view(const Element& camera) {
        const Record record = outline_.record(camera);
        if (graph().attribute(Graph::root, tag::Camera))
            report_.error(camera.at, "the scene already has a camera", "move this one into an arena");
        for (const char* word : {"parent", "prototype"})
            if (const Given* given = record.find(word))
                report_.error(given->at(), fmt::format("the scene's own camera cannot have '{}'", word),
                              "move it into an arena");
        graph().set(Graph::root, tag::Camera, bytes_of(to_ref(read_frame(record, report_))));
    }

    void evaluate(const Element& element) {
        const Record record = outline_.record(element);
        const ObjectIndex object = element.object;
        const TypeId id = element.type->id;
        if (fixed_name(id).empty())
            graph().set_name(object, element.name);
        if (element.type->field(tag::Ref) != nullptr && (!element.type->is_game() || is_placed(record)))
            graph().set(object, tag::Ref, bytes_of(to_ref(read_frame(record, report_))));
        if (element.type->field(tag::Parent) != nullptr && (!element.type->is_game() || is_placed(record)))
            set_default_parent(element);
        for (const FieldSpec& spec : element.type->fields)
            if (!spec.word.empty() && !spec.symbol.empty())
                spec.kind == Kind::Friend ? read_friend(element, record, spec) : read_attribute(object, record, spec);

        if (id == type::Scene)
            read_scene(element, record);
        else if (id == type::Sector)
            read_sector(element, record);
        else if (id == type::Light)
            read_spot(element, record);
        else if (id == type::Texture)
            read_texture(object, record);
        else if (id == type::Data)
            store_file(object, tag::Bytes,
                       assets_.data(record, record.require("file"), record.read("unpack", parse_bool).value_or(true)),
                       bank_of(record));
        for (const Tag flag : {tag::Prototype, tag::Flags})
            if (graph().attribute_as<std::uint8_t>(object, flag) == 0)
                graph().remove(object, flag);
    }

    static Bank bank_of(const Record& record) {
        return record.read("chip", parse_bool).value_or(false) ? Bank::Chip : Bank::Any;
    }

    /// A file that many objects name is hashed once.
    void store_file(ObjectIndex object, Tag tag, const Bytes* bytes, Bank bank) {
        if (bytes == nullptr)
            return;
        const auto [known, is_new] = files_.try_emplace({bytes, bank});
        if (is_new)
            known->second = graph().store(*bytes, bank);
        graph().set(object, tag, known->second);
    }

    void read_attribute(ObjectIndex object, const Record& record, const FieldSpec& spec) {
        const Bank bank = spec.chip ? Bank::Chip : Bank::Any;
        const Given* given = record.find(spec);
        if (given == nullptr) {
            if (spec.required)
                record.report_missing(spec.word);
            else if (spec.default_value)
                graph().set(object, spec.tag, *spec.default_value, bank);
            else if (!spec.fallback.empty())
                graph().set(object, spec.tag, encode_value({spec.fallback}, spec.kind));
        } else if (spec.kind == Kind::File) {
            store_file(object, spec.tag, assets_.data(record, given), bank);
        } else if (const auto bytes = record.read(given, [&](Text text) { return encode_value(text, spec.kind); })) {
            graph().set(object, spec.tag, *bytes, bank);
        }
    }

    /// The target as its author meant it. Null if it lies in something whose own error is reported.
    const Element* find_target(const Given& given, std::string_view types) {
        try {
            const Element& target = outline_.find(given);
            if (!types.empty() && !target.type->is_in(types))
                throw Problem(fmt::format("{} is of type {}, and it must be: {}", quote(target.path()),
                                          spell(target.type->word, given.at()), types));
            return &target;
        } catch (const AlreadyReported&) {
            return nullptr;
        }
    }

    void read_friend(const Element& element, const Record& record, const FieldSpec& spec) {
        const Given* given = record.find(spec);
        if (given == nullptr || trim(given->field->value).empty()) { // an override may take a friend away
            if (spec.required)
                record.report_missing(spec.word);
            return;
        }
        const Element* target =
            record.read(given, [&](Text) { return find_target(*given, spec.targets); }).value_or(nullptr);
        // A parent that only repeats the nesting does not tie copies to it.
        if (target != nullptr && (spec.tag != tag::Parent || target != given->author->parent))
            graph().set_friend(element.object, spec.tag, Outline::follow(element, *given->author, *target).object);
    }

    void set_default_parent(const Element& element) {
        if (!element.parent->is(type::World))
            graph().set_friend(element.object, tag::Parent, element.parent->object);
    }

    /// A game's object has a frame only if it needs one.
    void place_parents() {
        for (const Element* element : elements_) {
            for (auto parent = graph().find_friend(element->object, tag::Parent);
                 parent && !graph().attribute(*parent, tag::Ref); parent = graph().find_friend(*parent, tag::Parent)) {
                graph().set(*parent, tag::Ref, bytes_of(to_ref({})));
                set_default_parent(*elements_[raw(*parent)]);
            }
        }
    }

    void read_scene(const Element& scene, const Record& record) {
        if (!scene.layers.empty() && !scene.layers.back().node->name.empty())
            report_.attempt(scene.at,
                            [&] { graph().set_name(scene.object, parse_string({scene.layers.back().node->name})); });
        if (const auto palette = assets_.palette(record))
            graph().set(scene.object, tag::Palette,
                        bytes_of(std::vector<format::U32>(palette->begin(), palette->end())));
    }

    void read_spot(const Element& light, const Record& record) {
        const Given* given = record.find("spot");
        try {
            if (const auto spot =
                    record.read(given, [&](Text) { return find_spot(*given, outline_, schema_, report_); })) {
                graph().set(light.object, tag::Position, bytes_of(to_vector(spot->position)));
                graph().set_friend(light.object, tag::Parent,
                                   Outline::follow(light, *given->author, *spot->sector).object);
            }
        } catch (const AlreadyReported&) {
            return;
        }
    }

    void read_texture(ObjectIndex object, const Record& record) {
        const Bank bank = bank_of(record);
        if (const Picture* picture = assets_.picture(record)) {
            graph().set(object, tag::Width, bytes_of(format::U16(static_cast<std::uint16_t>(picture->width))));
            graph().set(object, tag::Height, bytes_of(format::U16(static_cast<std::uint16_t>(picture->height))));
            graph().set(object, tag::TrueImage,
                        bytes_of(std::vector<format::U32>(picture->pixels.begin(), picture->pixels.end())), bank);
        }
    }

    void read_sector(const Element& sector, const Record& record) {
        const Node& node = *sector.layers.back().node;
        auto flags = graph().attribute_as<std::uint8_t>(sector.object, tag::Flags);
        // WABL's faces are two-sided until a flag says otherwise; XML's are one-sided until `two-sided` does.
        const bool flag_set = (flags.value_or(0) & format::sector_one_sided) != 0;
        const bool two_sided =
            record.read("two-sided", parse_bool).value_or(node.at.source->dialect == Dialect::Wabl && !flag_set);
        flags = (flags.value_or(0) & ~format::sector_one_sided) | (two_sided ? 0 : format::sector_one_sided);
        graph().set(sector.object, tag::Flags, bytes_of(*flags));

        const Element& author = *sector.layers.back().author;
        const auto [known, is_new] = meshes_.try_emplace({&author, two_sided});
        KnownMesh& mesh = known->second;
        if (is_new) {
            const TextureFinder textures = [&](Given given) {
                given.author = &author;
                return find_texture(given, mesh.textures);
            };
            mesh.index = scene_.meshes.size();
            scene_.meshes.push_back({read_typed_mesh(node, two_sided, textures, schema_, report_), node.at, {}});
        }
        scene_.meshes[mesh.index].sectors.push_back(sector.object);
        if (const auto shell = graph().child_of_type(sector.object, type::Shell))
            for (const Element* texture : mesh.textures)
                graph()[*shell].friends.push_back({tag::Texture, Outline::follow(sector, author, *texture).object});
    }

    FaceTexture find_texture(const Given& given, std::vector<const Element*>& textures) {
        const Element* texture = find_target(given, "texture");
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
            known->second = assets_.picture(outline_.record(*texture));
        const auto color = [picture = known->second](const Corners& corners) {
            std::vector<glm::dvec2> polygon;
            for (const Corner& corner : corners)
                polygon.push_back(glm::dvec2(corner.texel) + 0.5);
            return picture != nullptr ? mean_color(*picture, polygon) : default_color;
        };
        return {static_cast<std::uint8_t>(place - textures.begin() + 1), color};
    }

    Report& report_;
    Schema schema_;
    Outline outline_;
    Assets assets_;
    Scene scene_;
    std::vector<const Element*> elements_; ///< By their objects' indices.
    std::map<std::pair<const Element*, bool>, KnownMesh> meshes_;
    std::map<std::pair<const Bytes*, Bank>, ValueIndex> files_;
    std::map<const Element*, const Picture*> pictures_;
};

} // namespace

Scene resolve(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs, Report& report) {
    return Resolver(source, options, inputs, report).run();
}

} // namespace wild
