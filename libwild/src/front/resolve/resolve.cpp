#include "front/resolve/resolve.hpp"

#include "front/resolve/colors.hpp"
#include "front/resolve/motion.hpp"
#include "front/resolve/placement.hpp"
#include "front/resolve/sectors.hpp"
#include "front/resolve/terrain.hpp"
#include "front/resolve/with.hpp"
#include "graph/files.hpp"
#include "graph/wanted.hpp"

namespace wild {
namespace {

class Resolver {
public:
    Resolver(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs, Report& report)
        : report_(report), part_folder_(options.part_folder), models_(inputs, options, schema_, report),
          outline_(source, inputs, models_, schema_, report), assets_(inputs, options.placeholders) {}

    Scene run() {
        if (part_folder_ || outline_.links_parts())
            outline_.expect_other_parts();
        create(outline_.scene());
        for (const Element* element : elements_)
            evaluate(*element);
        scene_.meshes = sectors_.finish(graph());
        if (const auto cycle = parent_cycle(graph()))
            report_.error(elements_[raw(*cycle)]->at,
                          fmt::format("the parents of {} lead back to it", quote(graph().path(*cycle))),
                          "remove one 'parent' of the cycle");
        if (auto types = schema_.to_chunk())
            graph().chunks().push_back(std::move(*types));
        return std::move(scene_);
    }

private:
    Graph& graph() { return scene_.graph; }

    /// Every object exists before any field is read, so that friends may lead forwards.
    void create(Element& element) {
        element.object = graph().add(element.parent != nullptr ? std::optional(element.parent->object) : std::nullopt,
                                     element.type->id);
        elements_.push_back(&element);
        scene_.places.push_back(element.at);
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
        for (const char* word : {"parent", "prototype", "fov"})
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
        if (element.type->field(tag::Parent) != nullptr && id != type::Link &&
            (!element.type->is_game() || is_placed(record)))
            set_default_parent(element);
        for (const FieldSpec& spec : element.type->fields)
            if (!spec.word.empty() && !spec.symbol.empty())
                spec.kind == Kind::Friend ? read_friend(element, record, spec) : read_attribute(object, record, spec);

        read_with(graph(), element, record, outline_);
        if (element.origin != nullptr)
            refuse_model_overrides(element, record);
        if (id == type::Scene)
            read_scene(element, record);
        else if (id == type::Arena)
            read_level(graph(), object, record, assets_);
        else if (id == type::Sector)
            sectors_.add(element, record, graph());
        else if (id == type::Light)
            read_spot(element, record);
        else if (id == type::Texture)
            read_picture(element, record);
        else if (id == type::Link)
            read_link(element, record);
        else if (id == type::Move)
            read_move(graph(), element, record, schema_, report_);
        else if (id == type::Terrain)
            read_terrain(graph(), object, record, assets_, report_);
        else if (id == type::Script &&
                 (record.find("file") != nullptr || !graph().attribute(element.parent->object, tag::Code)))
            read_module(object, record);
        else if (id == type::Data)
            store_file(object, tag::Bytes,
                       assets_.data(record, record.require("file"), record.read("unpack", parse_bool).value_or(true)),
                       bank_of(record));
        if (element.implied)
            graph().set(object, tag::Implied, ByteSpan());
        if (element.origin == nullptr && element.layers.size() > 1 && id != type::Link)
            graph().set(object, tag::Linked, ByteSpan());
        for (const Tag flag : {tag::Prototype, tag::Flags, tag::Loop, tag::Play, tag::KeepName, tag::Streamed, tag::Sky,
                               tag::OwnPalette, tag::CollisionOnly, tag::Prompt})
            if (graph().attribute_as<std::uint8_t>(object, flag) == 0)
                graph().remove(object, flag);
    }

    void refuse_model_overrides(const Element& copy, const Record& record) {
        for (const Given& given : record.given())
            if (given.author != &copy.original() && !given.spec->declared &&
                (std::ranges::count(model_words, given.spec->word) != 0 ||
                 (given.spec->word == "bake" && copy.original().model != nullptr) ||
                 (given.spec->word == "two-sided" && !copy.is(type::Sector))))
                report_.error(
                    given.at(),
                    fmt::format("an instance has its original's mesh, so it cannot change '{}'", given.spec->word),
                    "name the model again instead; what is equal is stored once");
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

    void read_friend(const Element& element, const Record& record, const FieldSpec& spec) {
        const Given* given = record.find(spec);
        if (given == nullptr || trim(given->field->value).empty()) { // an override may take a friend away
            if (spec.required)
                record.report_missing(spec.word);
            return;
        }
        const Element* target = nullptr;
        try {
            target =
                record.read(given, [&](Text) { return outline_.find_target(*given, spec.targets); }).value_or(nullptr);
        } catch (const NotHere&) {
            add_wanted(graph(), element.object,
                       {spec.tag, std::string(trim(given->field->value)), spec.targets,
                        fmt::format("{} in {}", spec.word, given->source->path.filename().string())});
        }
        // A parent that only repeats the nesting does not tie copies to it.
        if (target != nullptr && (spec.tag != tag::Parent || target != given->author->parent))
            graph().set_friend(element.object, spec.tag, Outline::follow(element, *given->author, *target).object);
    }

    void set_default_parent(const Element& element) {
        if (!element.parent->is(type::World))
            graph().set_friend(element.object, tag::Parent, element.parent->object);
    }

    /// Keeps only what the link overrides. KEEP_NAME says that the name is one of those.
    void read_link(const Element& link, const Record& record) {
        const Frame frame = read_frame(record, report_);
        if (record.find("position") != nullptr)
            graph().set(link.object, tag::Position, bytes_of(to_vector(frame.origin)));
        if (std::ranges::any_of(std::array{"rotation", "i", "j", "k"},
                                [&](const char* word) { return record.find(word) != nullptr; }))
            graph().set(link.object, tag::Ref, bytes_of(to_ref(frame)));
        if (link.instance == &link ||
            std::ranges::any_of(link.layers, [](const Layer& layer) { return !layer.node->name.empty(); }))
            graph().set(link.object, tag::KeepName, bytes_of(std::uint8_t{1}));
        if (!link.children.empty())
            report_.error(link.children[0]->at, "a link to a part cannot add children to it",
                          "put them beside the link, and give them a 'parent'");
        const Given* href = record.find("href");
        record.read(href, [&](Text text) {
            namespace fs = std::filesystem;
            const fs::path file = file_named(text, *href->source);
            std::error_code unknown;
            set_link(
                graph(), link.object, links_++,
                (part_folder_ ? fs::proximate(fs::absolute(file), fs::absolute(*part_folder_ / "."), unknown) : file)
                    .string());
            return true;
        });
    }

    /// It is compiled with the others when the scene is whole.
    void read_module(ObjectIndex script, const Record& record) {
        const Given* file = record.require("file");
        if (const Bytes* text = assets_.data(record, file)) {
            const std::filesystem::path path = file_named(file->text(), *file->source);
            graph().set(
                script, tag::Module,
                as_bytes((part_folder_ ? path.filename() : path).string() + '\0' + std::string(as_text(*text))));
        }
    }

    void read_scene(const Element& scene, const Record& record) {
        if (!scene.layers.empty() && !scene.layers.back().node->name.empty())
            report_.attempt(scene.at,
                            [&] { graph().set_name(scene.object, parse_string({scene.layers.back().node->name})); });
        read_palette(graph(), scene, record, assets_, schema_, report_);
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

    void read_picture(const Element& texture, const Record& record) {
        if (const Picture* picture = picture_of(texture, record, assets_))
            read_texture(graph(), texture.object, record, *picture, report_);
    }

    Report& report_;
    std::optional<std::filesystem::path> part_folder_;
    std::size_t links_ = 0;
    Schema schema_;
    Models models_;
    Outline outline_;
    Assets assets_;
    Sectors sectors_{outline_, assets_, schema_, report_};
    Scene scene_;
    std::vector<const Element*> elements_; ///< By their objects' indices.
    std::map<std::pair<const Bytes*, Bank>, ValueIndex> files_;
};

} // namespace

Scene resolve(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs, Report& report) {
    return Resolver(source, options, inputs, report).run();
}

} // namespace wild
