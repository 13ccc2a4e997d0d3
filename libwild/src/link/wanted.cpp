#include "graph/wanted.hpp"

#include "base/text.hpp"
#include "link/parts.hpp"

#include <wild/schema.hpp>

namespace wild {

void supply_friends(Graph& graph, const std::function<std::string(ObjectIndex)>& file_of, ObjectReport& report) {
    constexpr std::size_t most_suggestions = 20;
    const Schema schema = or_throw(Schema::from_chunks(graph.chunks()));
    const std::vector<ObjectIndex> objects = graph.walk();
    std::unordered_map<std::string, ObjectIndex> by_path;
    for (const ObjectIndex object : objects)
        by_path.emplace(graph.path(object), object);
    for (const ObjectIndex object : objects) {
        for (const Attribute& attribute : graph[object].attributes) {
            if (attribute.tag != tag::Wanted)
                continue;
            const Wanted wanted = read_wanted(graph[attribute.value].bytes);
            const std::string who = fmt::format("{} ({})", quote(graph.path(object)), printable(wanted.where));
            const auto found = by_path.find(wanted.path);
            if (found == by_path.end()) {
                Suggestion suggestion(wanted.path);
                for (const ObjectIndex other :
                     report.errors() < most_suggestions ? objects : std::vector<ObjectIndex>())
                    suggestion.consider(graph.path(other));
                report.error(object, Problem(fmt::format("{} names {}, which no part has", who, quote(wanted.path)),
                                             suggestion.fix("link the part that has it")));
            } else if (const TypeSpec* type = schema.find(graph[found->second].type);
                       !wanted.types.empty() && (type == nullptr || !type->is_in(wanted.types))) {
                report.error(object,
                             Problem(fmt::format("{} names {} of '{}', which is not of type: {}", who,
                                                 quote(wanted.path), file_of(found->second), printable(wanted.types))));
            } else {
                graph.set_friend(object, wanted.tag, found->second);
            }
        }
        graph.remove(object, tag::Wanted);
    }
}

} // namespace wild
