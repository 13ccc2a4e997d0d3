// Copies parts into one graph, depth first: on meeting a Link, it copies the part that the Link names in its place.
#include "link/parts/linker.hpp"

#include "base/text.hpp"
#include "graph/graph_copier.hpp"
#include "link/attributes.hpp"
#include "link/parts/resolve_friends.hpp"

#include <wild/schema.hpp>

namespace wild {

namespace fs = std::filesystem;

namespace {

/// An object takes about 32 bytes of an image at the least. Parts that link each other many times over are stopped
/// here, before they use up the host's memory.
constexpr std::size_t most_linked_objects = format::max_image / 32;

ObjectIndex world_of_part(const Graph& part) {
    const auto world = part.child_of_type(Graph::root, type::World);
    if (!world)
        throw Problem("the part has no World");
    return *world;
}

/// Whether the schema lets `holder` hold the root of a linked part. An implied arena can only be in the World itself.
bool can_hold_linked_root(const Graph& graph, ObjectIndex holder, ObjectIndex root) {
    static const Schema built_in_types;
    const TypeSpec* root_type = built_in_types.find(graph[root].type);
    const bool is_game_type = root_type == nullptr;
    if (is_game_type)
        return true;
    if (graph.attribute(root, tag::Implied))
        return false;
    const TypeSpec* holder_type = built_in_types.find(graph[holder].type);
    if (holder_type == nullptr)
        return root_type->is_in(game_holds);
    return root_type->is_in(holder_type->holds);
}

/// A Link may give the linked root a new position, new axes, or both. The root keeps whichever is not given.
void override_placement(Graph& graph, ObjectIndex root, const Graph& part, ObjectIndex link) {
    const auto position = part.attribute_as<format::Vector>(link, tag::Position);
    const auto axes = part.attribute_as<format::Ref>(link, tag::Ref);
    if (!position && !axes)
        return;
    // A light has only a position.
    if (position && graph[root].type == type::Light) {
        graph.set(root, tag::Position, bytes_of(*position));
        return;
    }
    const format::Ref own = graph.attribute_as<format::Ref>(root, tag::Ref).value_or(identity_ref);
    format::Ref ref = axes.value_or(own);
    ref.o = position.value_or(own.o);
    graph.set(root, tag::Ref, bytes_of(ref));
}

/// A Link may also rename the linked root, make it a prototype, and give it friends that other parts are to supply.
void override_attributes(Graph& graph, ObjectIndex root, const Graph& part, ObjectIndex link) {
    // Every Link has a name. KEEP_NAME marks one that is meant for the root.
    const bool renames = part.attribute(link, tag::KeepName).has_value();
    for (const Attribute& attribute : part[link].attributes) {
        const Bytes& value = part[attribute.value].bytes;
        if (attribute.tag == tag::Wanted)
            graph[root].attributes.push_back({attribute.tag, graph.store(value)});
        else if (attribute.tag == tag::Prototype || (attribute.tag == tag::Name && renames))
            graph.set(root, attribute.tag, value);
    }
}

/// For an object of a part that is not copied, gives its friends to the object of the scene that stands for it.
void pass_on_friends(Graph& graph, const Graph& part, const GraphCopier& copier, ObjectIndex object) {
    const ObjectIndex stand_in = copier.counterpart(object).value();
    for (const Friend& entry : part[object].friends)
        graph.set_friend(stand_in, entry.tag, copier.counterpart(entry.target).value_or(stand_in));
}

} // namespace

/// The state of copying one part into the scene.
struct PartLinker::PartCopy {
    const Graph& part;
    ObjectIndex world; ///< In the part.
    std::size_t file;  ///< An index into `file_names_`.
    Destination destination;
    GraphCopier copier; ///< Knows which object of the scene stands for each object of the part.
    LinkReader read_link;
    std::vector<ObjectIndex> links{}; ///< The part's Link objects.
    std::vector<ObjectIndex> roots{}; ///< The objects of the scene that were put directly in the destination.
};

PartLinker::PartLinker(std::vector<fs::path> given) : files_(std::move(given)) {
    const ObjectIndex scene = graph_.add(std::nullopt, type::Scene);
    world_ = graph_.add(scene, type::World);
    // Those two count as coming from the root of the first file.
    origins_.resize(graph_.size());
}

void PartLinker::add_top_level(const Graph& part, const fs::path& name, const fs::path& folder) {
    add_part(part, name, folder, {.holder = world_});
}

void PartLinker::add_given_parts() {
    const std::set<fs::path> linked = files_.find_linked();
    for (const fs::path& path : files_.given())
        if (!linked.contains(part_identity(path)))
            add_top_level(files_.read(path).graph, path, path.parent_path());
    // A part that is linked, and yet has not been brought in, depends on a cycle of links. Adding it reports that.
    for (const fs::path& path : files_.given())
        if (!added_parts_.contains(part_identity(path)))
            add_top_level(files_.read(path).graph, path, path.parent_path());
}

/// Returns the objects that it puts directly in the destination.
std::vector<ObjectIndex> PartLinker::add_part(const Graph& part, const fs::path& name, const fs::path& folder,
                                              const Destination& destination) {
    const std::size_t file = file_names_.size();
    file_names_.push_back(printable(name.string()));
    open_parts_.push_back(part_identity(name));
    added_parts_.insert(open_parts_.back());
    declarations_.add_part(part, file_names_[file]);

    PartCopy copy{.part = part,
                  .world = world_of_part(part),
                  .file = file,
                  .destination = destination,
                  .copier = GraphCopier(part, graph_),
                  .read_link = LinkReader(part, folder)};
    merge_settings(copy, Graph::root, Graph::root);
    merge_settings(copy, copy.world, world_);
    for (const ObjectIndex object : part.walk(copy.world))
        if (object != copy.world)
            add_object(copy, object);

    // A friend may lead to a later object, so friends are copied last.
    copy.copier.add_friends();
    for (const ObjectIndex link : copy.links)
        pass_on_friends(graph_, part, copy.copier, link);
    pass_on_friends(graph_, part, copy.copier, copy.world);
    open_parts_.pop_back();
    return std::move(copy.roots);
}

/// Merges the attributes of a part's Scene or World into the scene's own, which is `merged`. Parts that give the same
/// attribute must agree, except that the first name wins and that every unresolved friend is kept.
void PartLinker::merge_settings(PartCopy& copy, ObjectIndex object, ObjectIndex merged) {
    copy.copier.map(object, merged);
    for (const Attribute& attribute : copy.part[object].attributes) {
        const auto [setting, is_new] = file_of_setting_.try_emplace(attribute.tag, copy.file);
        if (is_new || attribute.tag == tag::Wanted) {
            graph_[merged].attributes.push_back({attribute.tag, copy.copier.value(attribute.value)});
            continue;
        }
        const ByteSpan known = graph_.attribute(merged, attribute.tag).value_or(ByteSpan());
        if (attribute.tag != tag::Name && !std::ranges::equal(known, copy.part[attribute.value].bytes))
            throw Problem(fmt::format("'{}' and '{}' differ in the scene's camera, palette or budget",
                                      file_names_[setting->second], file_names_[copy.file]),
                          "give it in one of them");
    }
}

/// Adds one object of a part, without its children. Its holder must have been added.
void PartLinker::add_object(PartCopy& copy, ObjectIndex object) {
    const Destination& destination = copy.destination;
    const bool is_implied_arena = copy.part.attribute(object, tag::Implied).has_value();
    if (is_implied_arena) {
        if (const auto stand_in = stand_in_for_implied_arena(destination)) {
            copy.copier.map(object, *stand_in);
            return;
        }
    }
    if (graph_.size() > most_linked_objects)
        throw Problem("the parts have more objects than fit the limit of 16 MiB for an image",
                      "look for links that multiply");

    ObjectIndex holder = destination.holder;
    const ObjectIndex holder_in_part = holder_or_root(copy.part, object);
    if (holder_in_part != copy.world)
        holder = copy.copier.counterpart(holder_in_part).value();

    const Origin origin{.file = copy.file, .top_level_object = destination.top_level_link.value_or(object)};
    ObjectIndex added{};
    if (copy.part[object].type == type::Link) {
        added = follow_link(copy, object, origin, holder);
        copy.copier.map(object, added);
        copy.links.push_back(object);
    } else {
        added = copy.copier.copy(object, holder);
        origins_.push_back(origin);
    }
    if (holder == destination.holder)
        copy.roots.push_back(added);
    if (is_implied_arena && !destination.top_level_link)
        implied_arena_ = added;
}

/// The compiler wraps the objects of a source that has no arena in an *implied* one. This returns the object of the
/// scene that takes them instead, or nothing if the implied arena is to be copied like any other.
std::optional<ObjectIndex> PartLinker::stand_in_for_implied_arena(const Destination& destination) const {
    const bool is_top_level = !destination.top_level_link;
    if (is_top_level)
        return implied_arena_;
    if (destination.holder != world_)
        return destination.holder;
    return std::nullopt;
}

/// Adds the part that a Link names to `holder`, and returns that part's root.
ObjectIndex PartLinker::follow_link(const PartCopy& copy, ObjectIndex link, const Origin& origin, ObjectIndex holder) {
    const fs::path path = files_.locate(copy.read_link(link).file).lexically_normal();
    const std::string description = fmt::format("'{}' links '{}'", file_names_[copy.file], printable(path.string()));
    last_followed_link_ = origin.top_level_object;
    check_can_follow(path, description);

    const Destination destination{.holder = holder, .top_level_link = origin.top_level_object};
    const std::vector<ObjectIndex> roots = add_part(files_.read(path).graph, path, path.parent_path(), destination);
    if (roots.size() != 1)
        throw Problem(fmt::format("{}, whose World holds {} objects and not one", description, roots.size()),
                      "give it to wildlink as an input instead");
    const ObjectIndex root = roots[0];
    if (!can_hold_linked_root(graph_, holder, root))
        throw Problem(fmt::format("{}, whose root cannot stand where the link does", description), "move the link");

    override_placement(graph_, root, copy.part, link);
    override_attributes(graph_, root, copy.part, link);
    // The root's frame is relative to its new holder, unless it names another parent.
    if (graph_.attribute(root, tag::Ref) && holder != world_ && !graph_.find_friend(root, tag::Parent))
        graph_.set_friend(root, tag::Parent, holder);
    graph_.set(root, tag::Linked, ByteSpan());
    return root;
}

/// `description` says which file links which, and starts each message.
void PartLinker::check_can_follow(const fs::path& path, const std::string& description) const {
    if (!part_exists(path))
        throw Problem(fmt::format("{}, which is missing", description), "compile it with wildc -c first");
    if (std::ranges::count(open_parts_, part_identity(path)) != 0)
        throw Problem(fmt::format("the links form a cycle: {}, which leads back to it", description),
                      "remove one of them");
    if (open_parts_.size() == format::max_depth)
        throw Problem(fmt::format("{}, deeper than the limit of {}", description, format::max_depth));
}

/// Two objects with one holder and one name would have the same path.
void PartLinker::check_distinct_names(ObjectReport& report) const {
    using HolderAndName = std::pair<ObjectIndex, std::string_view>;
    std::map<HolderAndName, ObjectIndex> first_with_name;
    for (const ObjectIndex object : graph_.walk(world_)) {
        const HolderAndName key(holder_or_root(graph_, object), graph_.name(object));
        const auto [first, is_new] = first_with_name.try_emplace(key, object);
        if (!is_new)
            report.error(object,
                         fmt::format("{} is in both '{}' and '{}'", quote(graph_.path(object)), file_of(first->second),
                                     file_of(object)),
                         "rename one");
    }
}

const std::string& PartLinker::file_of(ObjectIndex object) const {
    return file_names_.at(origins_.at(raw(object)).file);
}

Compiled PartLinker::finish(ObjectReport& report) {
    if (std::optional<Chunk> types = declarations_.to_chunk())
        graph_.chunks().push_back(std::move(*types));
    check_distinct_names(report);
    resolve_friends(graph_, [this](ObjectIndex object) { return file_of(object); }, report);
    return {.graph = std::move(graph_), .inputs = files_.paths_read()};
}

} // namespace wild
