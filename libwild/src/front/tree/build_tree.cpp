// A depth-first walk of the main source that adds an object for each node. A link to a source is replaced by the root
// of that source, as a preprocessor replaces an include. An object with a `mesh` gets its model's nodes as children.
#include "front/tree/build_tree.hpp"

#include "front/tree/node_types.hpp"

namespace wild {
namespace {

/// A syntax node, and the use of its file that is being built.
struct ScopedNode {
    const Node* node;
    FileScope* scope;
};

/// The nodes that define one object: any links, outermost first, and then the node that they lead to.
struct LinkedNodes {
    std::vector<ScopedNode> nodes;
    const TypeSpec* type = nullptr; ///< The type of the last node, or null after an error.

    bool is(std::string_view type_word) const { return type != nullptr && type->word == type_word; }
};

/// Which kinds of geometry a sector has.
struct GeometryKinds {
    bool points = false;
    bool edges = false;
    bool faces = false;
};

bool has_filled_child(const Node& node, std::string_view type_word) {
    for (const Node& child : node.children) {
        if (child.is(type_word) && !child.children.empty())
            return true;
    }
    return false;
}

GeometryKinds geometry_kinds(const Node& sector) {
    if (sector.imported != nullptr) {
        const Mesh& mesh = sector.imported->mesh;
        return {.points = !mesh.points.empty(), .edges = !mesh.edges.empty(), .faces = !mesh.faces.empty()};
    }
    return {.points = has_filled_child(sector, "nebula"),
            .edges = has_filled_child(sector, "wire"),
            .faces = has_filled_child(sector, "shell")};
}

/// Adds objects to a tree. An object with an error gets a null type and no children, and references into it are not
/// reported again.
class SceneTreeBuilder {
public:
    SceneTreeBuilder(ObjectTree& tree, const LoadedSources& sources, ModelLoader& models, const Schema& schema,
                     Report& report)
        : tree_(tree), sources_(sources), models_(models), schema_(schema), report_(report) {}

    void build_main_source() {
        const Node& root = *sources_.main->root();
        open_documents_.push_back(sources_.main);
        FileScope& scope = tree_.add_scope({.root_name = root.name});
        build(nullptr, {&root, &scope});
        tree_.find_or_add_world(root.at);
    }

private:
    /// Adds the object for a node, and its descendants. `parent` is null for the root of the main source.
    void build(SceneObject* parent, ScopedNode start) {
        const std::size_t open_before = open_documents_.size();
        const LinkedNodes linked = follow_links(start);
        const bool is_declaration = linked.is("Type") || linked.is("Property");
        if (!is_declaration) {
            SceneObject& object = add_object(parent, linked);
            add_defining_nodes(object, linked);
            add_contents(object, linked);
        }
        open_documents_.resize(open_before);
    }

    /// A link stands for the root of its file, which may be a link again. A link to a part stays a link.
    LinkedNodes follow_links(ScopedNode start) {
        LinkedNodes linked{.nodes = {start}};
        while (true) {
            const Node& node = *linked.nodes.back().node;
            const TypeSpec* const type = find_type_or_report(node.word, node.at, schema_, report_);
            const bool is_link_to_source = type != nullptr && type->id == type::Link && !is_link_to_part(node);
            if (!is_link_to_source) {
                linked.type = type;
                return linked;
            }

            const Document* const target = check_link_target(node);
            if (target == nullptr)
                return linked;
            open_documents_.push_back(target);
            FileScope& scope = tree_.add_scope({.root_name = target->root()->name});
            linked.nodes.push_back({target->root(), &scope});
        }
    }

    /// Returns the document that a link names, or null if the link has an error.
    const Document* check_link_target(const Node& link) {
        const Document* const target = sources_.link_targets.at(&link);
        if (target == nullptr)
            return nullptr;
        if (std::ranges::count(open_documents_, target) != 0) {
            report_.error(link.at,
                          fmt::format("the links form a cycle: '{}' leads back here", target->source().path.string()),
                          "remove one of them");
            return nullptr;
        }
        const Node& root = *target->root();
        if (is_geometry_node(root) || is_entry_node(root)) {
            report_.error(link.at, fmt::format("a {} cannot be linked alone", lower(root.word)),
                          "link the object that holds it");
            return nullptr;
        }
        return target;
    }

    /// Adds an object with no name, nodes or children yet. For a <world>, it returns the tree's one World instead.
    SceneObject& add_object(SceneObject* written_parent, const LinkedNodes& linked) {
        const Location at = linked.nodes.front().node->at;
        SceneObject* const parent = actual_parent(written_parent, linked.type, at);
        if (linked.is("Instance")) {
            SceneObject& instance = tree_.add(parent, nullptr, at);
            instance.expansion = Expansion::Pending;
            return instance;
        }
        if (linked.type == nullptr || !check_parent(parent, *linked.type, at))
            return tree_.add(parent, nullptr, at);
        if (linked.type->id != type::World)
            return tree_.add(parent, linked.type, at);

        SceneObject& world = tree_.find_or_add_world(at);
        if (!world.defining_nodes.empty())
            report_.error(at, "a scene has only one world", "put its arenas in the first");
        return world;
    }

    /// The children of an instance pass for the time being, and are checked when the instance gets its type.
    bool check_parent(const SceneObject* parent, const TypeSpec& type, Location at) {
        if (parent == nullptr || parent->type == nullptr)
            return true;
        return check_may_hold(*parent->type, type, at, schema_, report_);
    }

    /// Returns the parent that an object really gets. A source may leave out the World, and then all that its Scene
    /// holds, except for a camera, goes into an implied World.
    SceneObject* actual_parent(SceneObject* written_parent, const TypeSpec* type, Location at) {
        if (written_parent == nullptr)
            return parent_of_root(type, at);
        const bool belongs_in_scene = type != nullptr && (type->id == type::Camera || type->id == type::World);
        if (written_parent->is(type::Scene) && !belongs_in_scene)
            return &tree_.find_or_add_world(at);
        return written_parent;
    }

    /// The root of the main source may be any object. This adds the Scene, World and Arena that it needs around it.
    SceneObject* parent_of_root(const TypeSpec* type, Location at) {
        if (type != nullptr && type->id == type::Scene)
            return nullptr;
        SceneObject& world = tree_.find_or_add_world(at);
        if (type != nullptr && type->id == type::World)
            return &tree_.scene();
        if (type != nullptr && (type->is_in(world.type->holds) || type->id == type::Link))
            return &world;

        SceneObject& arena = tree_.add(&world, schema_.find(type::Arena), at);
        arena.name = "Arena";
        arena.is_implied_arena = true;
        return &arena;
    }

    /// Gives the object its nodes, and the first name that any of them has.
    void add_defining_nodes(SceneObject& object, const LinkedNodes& linked) {
        for (const auto& [node, scope] : linked.nodes) {
            DefiningNode defining{.node = node, .scope = scope, .written_on = &object, .skipped_word = {}};
            const bool is_followed_link = node != linked.nodes.back().node;
            if (is_followed_link)
                defining.skipped_word = "href";
            else if (linked.is("Instance"))
                defining.skipped_word = "of";
            object.defining_nodes.push_back(defining);

            if (object.name.empty())
                object.name = node->name;
            if (scope->root == nullptr)
                scope->root = &object;
            tree_.add_written_name(*scope, node->name, object);
        }
    }

    /// Adds the children in this order: a sector's geometry, a model's nodes, the children of a linked file's root, and
    /// last those that links add.
    void add_contents(SceneObject& object, const LinkedNodes& linked) {
        const bool has_error = object.type == nullptr && !linked.is("Instance");
        if (has_error)
            return;
        if (object.type != nullptr)
            load_model(object);
        if (object.is(type::Sector))
            add_geometry_objects(object);
        if (object.model_root != nullptr) {
            FileScope& scope = tree_.add_scope({.root = &object});
            for (const Node& child : object.model_root->children)
                build(&object, {&child, &scope});
        }
        for (auto holder = linked.nodes.rbegin(); holder != linked.nodes.rend(); ++holder)
            build_children(object, *holder);
    }

    void load_model(SceneObject& object) {
        // A game's type may declare a field `mesh` with a meaning of its own.
        const bool may_name_model = object.type->field("mesh") != nullptr && !object.type->is_game();
        if (object.is(type::Scene))
            models_.read_default_scale(fields_of(object, report_));
        else if (may_name_model)
            object.model_root = models_.load(fields_of(object, report_));
    }

    /// A sector gets at most one Nebula, Wire and Shell, in that order, however many of them its source has.
    void add_geometry_objects(SceneObject& sector) {
        const Node& node = sector.geometry_node();
        const GeometryKinds kinds = geometry_kinds(node);
        if (kinds.points)
            tree_.add(&sector, schema_.find(type::Nebula), node.at);
        if (kinds.edges || kinds.faces)
            tree_.add(&sector, schema_.find(type::Wire), node.at);
        if (kinds.faces)
            tree_.add(&sector, schema_.find(type::Shell), node.at);
    }

    /// Geometry and entries are read later, with their parent's fields, so here only their places are checked.
    void build_children(SceneObject& object, ScopedNode holder) {
        for (const Node& child : holder.node->children) {
            if (!is_geometry_node(child) && !is_entry_node(child)) {
                build(&object, {&child, holder.scope});
                continue;
            }
            const TypeSpec& holder_type = *schema_.find(holder.node->word);
            const bool is_well_placed = check_child_type(holder_type, child, schema_, report_) != nullptr;
            if (is_well_placed && object.model_root != nullptr) {
                report_.error(child.at, "this sector has a 'mesh', so it cannot have geometry of its own too",
                              "move that to another sector");
            }
        }
    }

    ObjectTree& tree_;
    const LoadedSources& sources_;
    ModelLoader& models_;
    const Schema& schema_;
    Report& report_;
    /// The main source and the linked sources that are being built. A link to one of these closes a cycle.
    std::vector<const Document*> open_documents_;
};

} // namespace

ObjectTree build_tree(const LoadedSources& sources, ModelLoader& models, const Schema& schema, Report& report) {
    ObjectTree tree(schema, report);
    SceneTreeBuilder builder(tree, sources, models, schema, report);
    builder.build_main_source();

    // The children of an instance are named once the copied children have joined them.
    for (SceneObject& object : tree.objects()) {
        if (object.expansion == Expansion::Done)
            tree.name_children(object);
    }
    return tree;
}

} // namespace wild
