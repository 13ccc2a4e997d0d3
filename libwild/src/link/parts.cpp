#include "link/parts.hpp"

#include "base/text.hpp"
#include "graph/graft.hpp"

#include <wild/schema.hpp>

#include <set>

namespace wild {
namespace {

namespace fs = std::filesystem;

fs::path key_of(const fs::path& path) {
    std::error_code unknown;
    return fs::weakly_canonical(fs::absolute(path, unknown), unknown);
}

ObjectIndex world_of(const Graph& part) {
    const auto world = part.child_of_type(Graph::root, type::World);
    if (!world)
        throw Problem("the part has no World");
    return *world;
}

/// A link says only what it overrides: a position, axes, or both.
void place(Graph& graph, ObjectIndex object, const Graph& part, ObjectIndex link) {
    const auto position = part.attribute_as<format::Vector>(link, tag::Position);
    const auto axes = part.attribute_as<format::Ref>(link, tag::Ref);
    const format::Ref own = graph.attribute_as<format::Ref>(object, tag::Ref)
                                .value_or(format::Ref{{}, {65536, 0, 0}, {0, 65536, 0}, {0, 0, 65536}});
    format::Ref ref = axes.value_or(own);
    ref.o = position.value_or(own.o);
    if (graph[object].type == type::Light && position)
        graph.set(object, tag::Position, bytes_of(*position));
    else if (position || axes)
        graph.set(object, tag::Ref, bytes_of(ref));
    for (const Attribute& attribute : part[link].attributes)
        if (attribute.tag == tag::Wanted)
            graph[object].attributes.push_back({attribute.tag, graph.store(part[attribute.value].bytes)});
        else if (attribute.tag == tag::Prototype || (attribute.tag == tag::Name && part.attribute(link, tag::KeepName)))
            graph.set(object, attribute.tag, part[attribute.value].bytes);
}

} // namespace

Joiner::Joiner(std::vector<fs::path> given)
    : given_(std::move(given)), world_(scene_.graph.add(scene_.graph.add(std::nullopt, type::Scene), type::World)),
      origins_(2) {
    for (const fs::path& path : given_)
        given_by_name_.emplace(path.filename(), path);
}

const Unit& Joiner::read(const fs::path& path) {
    const auto [unit, is_new] = units_.try_emplace(key_of(path), path, nullptr);
    if (!unit->second.graph.is_part)
        throw Problem("it is a finished scene, and only parts can be joined", "compile it with wildc -c",
                      path.string());
    if (is_new)
        scene_.inputs.push_back(path);
    return unit->second;
}

fs::path Joiner::locate(const fs::path& path) const {
    std::error_code unreadable;
    const auto given = given_by_name_.find(path.filename());
    return given != given_by_name_.end() && !fs::exists(path, unreadable) ? given->second : path;
}

void Joiner::add_given() {
    std::set<fs::path> linked;
    std::vector<const Unit*> units;
    for (const fs::path& path : given_)
        units.push_back(&read(path));
    for (std::size_t i = 0; i < units.size(); ++i) {
        const LinkReader links(units[i]->graph, units[i]->path.parent_path());
        for (const ObjectIndex object : units[i]->graph.walk())
            if (const fs::path file =
                    units[i]->graph[object].type == type::Link ? locate(links(object).file) : fs::path();
                !file.empty() && linked.insert(key_of(file)).second)
                if (std::error_code unreadable; fs::exists(file, unreadable))
                    units.push_back(&read(file));
    }
    for (const fs::path& path : given_)
        if (!linked.contains(key_of(path)))
            add(read(path).graph, path, path.parent_path());
    for (const fs::path& path : given_) // what nothing has brought in is on a cycle, which adding it reports
        if (linked.contains(key_of(path)) && !used_.contains(key_of(path)))
            add(read(path).graph, path, path.parent_path());
}

void Joiner::add(const Graph& part, const fs::path& name, const fs::path& folder) {
    add_part(part, name, folder, std::nullopt, world_);
}

void Joiner::add_types(const Graph& part, std::size_t file) {
    for (const Chunk& chunk : part.chunks()) {
        std::string_view text = chunk.key == format::key_types ? as_text(chunk.data) : "";
        for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
            // Models' properties are declared one by one.
            const std::vector<std::string_view> items = split_items(text.substr(0, end));
            const bool properties = !items.empty() && items[0] == "Sector";
            for (std::size_t i = properties ? 1 : 0;
                 i < (properties ? items.size() : std::min<std::size_t>(items.size(), 1)); ++i) {
                const std::string_view word = items[i].substr(0, items[i].find(':'));
                const std::string_view line = properties ? items[i] : text.substr(0, end);
                const auto& [known, other] =
                    types_.try_emplace((properties ? " " : "") + lower(word), line, file).first->second;
                if (!same_word(known, line))
                    throw Problem(fmt::format("{} is declared as {} in '{}', and as {} in '{}'", quote(word),
                                              quote(known), files_[other], quote(line), files_[file]),
                                  properties
                                      ? "give both sources a <property> with one type for it, and compile them again"
                                      : "make the two the same, and compile both again");
            }
        }
    }
}

void Joiner::add_settings(const Graph& part, ObjectIndex object, ObjectIndex twin, Graft& graft, std::size_t file) {
    graft.map(object, twin);
    for (const Attribute& attribute : part[object].attributes) {
        const auto [giver, is_new] = settings_.try_emplace(attribute.tag, file);
        if (is_new || attribute.tag == tag::Wanted)
            scene_.graph[twin].attributes.push_back({attribute.tag, graft.value(attribute.value)});
        else if (attribute.tag != tag::Name &&
                 !std::ranges::equal(scene_.graph.attribute(twin, attribute.tag).value_or(ByteSpan()),
                                     part[attribute.value].bytes))
            throw Problem(fmt::format("'{}' and '{}' differ in the scene's camera, palette or budget",
                                      files_[giver->second], files_[file]),
                          "give it in one of them");
    }
}

/// Returns the objects that it adds to `holder`.
std::vector<ObjectIndex> Joiner::add_part(const Graph& part, const fs::path& name, const fs::path& folder,
                                          std::optional<Origin> link, ObjectIndex holder) {
    Graph& graph = scene_.graph;
    const std::size_t file = files_.size();
    files_.push_back(printable(name.string()));
    linking_.push_back(key_of(name));
    used_.insert(linking_.back());
    add_types(part, file);
    Graft graft(part, graph);
    const ObjectIndex world = world_of(part);
    add_settings(part, Graph::root, Graph::root, graft, file);
    add_settings(part, world, world_, graft, file);

    const LinkReader links(part, folder);
    std::vector<ObjectIndex> added;
    std::vector<std::pair<ObjectIndex, ObjectIndex>> linked;
    const std::vector<ObjectIndex> objects = part.walk(world);
    for (const ObjectIndex object : std::span(objects).subspan(1)) {
        const Origin origin{file, link ? link->object : object};
        const ObjectIndex above = part[object].parent.value_or(world);
        const ObjectIndex parent = above == world ? holder : graft.twin(above).value_or(holder);
        const bool implied = part.attribute(object, tag::Implied).has_value();
        if (implied && (link ? holder != world_ : implied_arena_.has_value())) {
            graft.map(object, link ? holder : *implied_arena_);
            continue;
        }
        if (graph.size() > format::max_image / 32)
            throw Problem("the parts have more objects than fit the limit of 16 MiB for an image",
                          "look for links that multiply");
        if (part[object].type == type::Link) {
            graft.map(object,
                      linked.emplace_back(object, add_link(part, object, links(object), origin, parent)).second);
        } else {
            graft.copy(object, parent);
            origins_.push_back(origin);
        }
        if (parent == holder)
            added.push_back(graft.twin(object).value_or(holder));
        if (implied && !link)
            implied_arena_ = graft.twin(object);
    }
    graft.add_friends();
    linked.emplace_back(world, world_);
    for (const auto& [object, twin] : linked)
        for (const Friend& entry : part[object].friends)
            graph.set_friend(twin, entry.tag, graft.twin(entry.target).value_or(twin));
    linking_.pop_back();
    return added;
}

ObjectIndex Joiner::add_link(const Graph& part, ObjectIndex link, const LinkTarget& target, Origin origin,
                             ObjectIndex holder) {
    static const Schema schema;
    const fs::path path = locate(target.file).lexically_normal();
    const std::string both = fmt::format("'{}' links '{}'", files_[origin.file], printable(path.string()));
    blame_ = origin.object;
    if (std::error_code unreadable; !fs::exists(path, unreadable))
        throw Problem(fmt::format("{}, which is missing", both), "compile it with wildc -c first");
    if (std::ranges::count(linking_, key_of(path)) != 0)
        throw Problem(fmt::format("the links form a cycle: {}, which leads back to it", both), "remove one of them");
    if (linking_.size() == format::max_depth)
        throw Problem(fmt::format("{}, deeper than the limit of {}", both, format::max_depth));
    const std::vector<ObjectIndex> added = add_part(read(path).graph, path, path.parent_path(), origin, holder);
    blame_ = origin.object;
    Graph& graph = scene_.graph;
    if (added.size() != 1)
        throw Problem(fmt::format("{}, whose World holds {} objects and not one", both, added.size()),
                      "give it to wildlink as an input instead");
    const TypeSpec* outer = schema.find(graph[holder].type);
    const TypeSpec* inner = schema.find(graph[added[0]].type);
    if (inner != nullptr &&
        (graph.attribute(added[0], tag::Implied) || !inner->is_in(outer != nullptr ? outer->holds : game_holds)))
        throw Problem(fmt::format("{}, whose root cannot stand where the link does", both), "move the link");
    place(graph, added[0], part, link);
    if (graph.attribute(added[0], tag::Ref) && holder != world_ && !graph.find_friend(added[0], tag::Parent))
        graph.set_friend(added[0], tag::Parent, holder);
    graph.set(added[0], tag::Linked, ByteSpan());
    return added[0];
}

void Joiner::check_names(ObjectReport& report) const {
    const Graph& graph = scene_.graph;
    std::map<std::pair<ObjectIndex, std::string_view>, ObjectIndex> names;
    for (const ObjectIndex object : graph.walk(world_))
        if (const ObjectIndex first =
                names.try_emplace({graph[object].parent.value_or(object), graph.name(object)}, object).first->second;
            first != object)
            report.error(object, Problem(fmt::format("{} is in both '{}' and '{}'", quote(graph.path(object)),
                                                     origin(first).first, origin(object).first),
                                         "rename one"));
}

std::pair<std::string, ObjectIndex> Joiner::origin(ObjectIndex object) const {
    return {files_.at(origins_.at(raw(object)).file), origins_.at(raw(object)).object};
}

Compiled Joiner::finish(ObjectReport& report) {
    std::vector<std::string> lines;
    std::string properties;
    for (const auto& [word, declaration] : types_)
        (word[0] == ' ' ? properties : lines.emplace_back()) += (word[0] == ' ' ? " " : "") + declaration.first;
    if (!properties.empty())
        lines.push_back("Sector" + properties);
    if (auto chunk = types_chunk(std::move(lines)))
        scene_.graph.chunks().push_back(std::move(*chunk));
    check_names(report);
    supply_friends(scene_.graph, [&](ObjectIndex object) { return origin(object).first; }, report);
    return std::move(scene_);
}

} // namespace wild
