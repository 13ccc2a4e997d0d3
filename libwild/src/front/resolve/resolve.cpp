// The steps of the front end, and the order in which the fields of an object are read.
//
// Where a row of schema.def is read:
// - A WILD_ATTRIBUTE or WILD_FRIEND with a word is parsed and stored by `read_stored_fields`, from the row alone. A new
//   one needs no code in this folder.
// - A WILD_SETTING does nothing until some code asks the object's FieldSet for it. `read_settings` below lists that
//   code for each type. The settings that place an object are in placement.cpp, those for models in
//   tree/model_loader.cpp, and those of points, edges and faces in inline_mesh.cpp.
#include "front/resolve/resolve.hpp"

#include "front/resolve/file_objects.hpp"
#include "front/resolve/light.hpp"
#include "front/resolve/move.hpp"
#include "front/resolve/palette.hpp"
#include "front/resolve/placement.hpp"
#include "front/resolve/script_initializers.hpp"
#include "front/resolve/sector_meshes.hpp"
#include "front/resolve/stored_fields.hpp"
#include "front/resolve/terrain.hpp"
#include "front/resolve/texture.hpp"
#include "front/tree/build_tree.hpp"
#include "front/tree/declarations.hpp"

namespace wild {
namespace {

/// Whether a field decides the mesh that a copy shares with its original.
bool shapes_shared_mesh(std::string_view word, const SceneObject& copy) {
    if (word == "bake")
        return copy.original().model_root != nullptr;
    if (word == "two-sided")
        return !copy.is(type::Sector);
    return std::ranges::count(model_field_words, word) != 0;
}

/// Reports each override with which an instance would change its original's model.
void report_model_overrides(const SceneObject& copy, const FieldSet& fields, Report& report) {
    for (const FieldValue& value : fields.values()) {
        const bool is_override = value.written_on != &copy.original();
        if (is_override && !value.spec->declared && shapes_shared_mesh(value.spec->word, copy)) {
            report.error(value.at(),
                         fmt::format("an instance has its original's mesh, so it cannot change '{}'", value.spec->word),
                         "name the model again instead; what is equal is stored once");
        }
    }
}

/// Turns a finished ObjectTree into a Scene.
class SceneResolver {
public:
    /// The context's graph must be that of `scene`.
    SceneResolver(ResolvedScene& scene, ResolveContext& context, const CompileOptions& options)
        : scene_(scene), context_(context), graph_(context.graph), report_(context.report), options_(options),
          sector_meshes_(context) {}

    void resolve_tree(ObjectTree& tree) {
        // All objects get their indices before any field is read, so that a friend may lead to a later object.
        add_to_graph(tree.scene());
        for (const SceneObject* const object : objects_)
            read_object(*object);
        scene_.meshes = sector_meshes_.read_all();

        check_parents();
        if (std::optional<Chunk> declared_types = context_.schema.to_chunk())
            graph_.chunks().push_back(std::move(*declared_types));
    }

private:
    /// Adds an object and its descendants, leaving out those that have errors.
    void add_to_graph(SceneObject& object) {
        std::optional<ObjectIndex> parent;
        if (object.parent != nullptr)
            parent = object.parent->index;
        object.index = graph_.add(parent, object.type->id);
        objects_.push_back(&object);
        scene_.locations.push_back(object.at);

        for (SceneObject* const child : object.children) {
            if (object.is(type::Scene) && child->is(type::Camera))
                read_scene_camera(context_, *child);
            else if (child->type != nullptr)
                add_to_graph(*child);
        }
    }

    void read_object(const SceneObject& object) {
        const FieldSet fields = fields_of(object, report_);
        read_name(object);
        read_placement(context_, object, fields);
        read_stored_fields(context_, object, fields);
        read_script_initializers(context_, object, fields);
        if (object.copied_from != nullptr)
            report_model_overrides(object, fields, report_);
        read_settings(object, fields);
        mark_for_linker(object);
        remove_attributes_that_are_zero(graph_, object.index);
    }

    /// An object whose type fixes its name, such as the World, has no NAME attribute.
    void read_name(const SceneObject& object) {
        if (fixed_name(object.type->id).empty())
            graph_.set_name(object.index, object.name);
    }

    /// Reads the fields that need code of their own for the object's type.
    void read_settings(const SceneObject& object, const FieldSet& fields) {
        if (object.is(type::Scene)) {
            read_scene_title(object);
            read_scene_palette(context_, object, fields);
        } else if (object.is(type::Arena)) {
            read_arena_palette(context_, object, fields);
        } else if (object.is(type::Sector)) {
            sector_meshes_.add_sector(object, fields);
        } else if (object.is(type::Light)) {
            read_light_spot(context_, object, fields);
        } else if (object.is(type::Texture)) {
            read_texture(context_, object, fields);
        } else if (object.is(type::Move)) {
            read_move(context_, object, fields);
        } else if (object.is(type::Terrain)) {
            read_terrain(context_, object, fields);
        } else if (object.is(type::Data)) {
            read_data_file(context_, object, fields);
        } else if (object.is(type::Script)) {
            read_script_file(context_, object, fields, options_);
        } else if (object.is(type::Link)) {
            read_part_link(context_, object, fields, options_, part_link_count_);
            ++part_link_count_;
        }
    }

    /// Paths always call the root Scene, but the name that its source gives it is stored too.
    void read_scene_title(const SceneObject& scene) {
        if (scene.defining_nodes.empty())
            return;
        const std::string_view title = scene.base().node->name;
        if (!title.empty())
            report_.attempt(scene.at, [&] { graph_.set_name(scene.index, parse_string({title})); });
    }

    /// Adds the empty attributes that tell the link stage how an object got into the scene.
    void mark_for_linker(const SceneObject& object) {
        if (object.is_implied_arena)
            graph_.set(object.index, tag::Implied, ByteSpan());
        const bool came_by_link = object.copied_from == nullptr && object.defining_nodes.size() > 1;
        if (came_by_link && !object.is(type::Link))
            graph_.set(object.index, tag::Linked, ByteSpan());
    }

    void check_parents() {
        if (const std::optional<ObjectIndex> on_cycle = parent_cycle(graph_)) {
            report_.error(scene_.locations[raw(*on_cycle)],
                          fmt::format("the parents of {} lead back to it", quote(graph_.path(*on_cycle))),
                          "remove one 'parent' of the cycle");
        }
    }

    ResolvedScene& scene_;
    ResolveContext& context_;
    Graph& graph_;
    Report& report_;
    const CompileOptions& options_;
    SectorMeshes sector_meshes_;
    std::vector<const SceneObject*> objects_; ///< In the order of their indices in the graph.
    std::size_t part_link_count_ = 0;
};

} // namespace

ResolvedScene resolve(const std::filesystem::path& source, const CompileOptions& options, Inputs& inputs,
                      Report& report) {
    Schema schema;
    const LoadedSources sources = load_sources(source, inputs, schema, report);
    declare_types(sources.declarations, schema, report);

    ModelLoader models(inputs, options, schema, report);
    ObjectTree tree = build_tree(sources, models, schema, report);

    const bool has_other_parts = options.part_folder.has_value() || sources.has_link_to_part;
    NameLookup lookup(tree, schema, report, has_other_parts ? OtherParts::Expected : OtherParts::None);
    lookup.expand_instances();

    ResolvedScene scene;
    Assets assets(inputs, options.placeholders);
    ResolveContext context{
        .graph = scene.graph, .schema = schema, .lookup = lookup, .assets = assets, .report = report};
    SceneResolver resolver(scene, context, options);
    resolver.resolve_tree(tree);
    return scene;
}

} // namespace wild
