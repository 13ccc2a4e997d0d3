#include <wild/graph.hpp>

#include <xxhash.h>

#include <algorithm>
#include <tuple>
#include <unordered_set>

namespace wild {

ObjectId hash_path(std::string_view path, std::uint32_t attempt) {
    return ObjectId{XXH32(path.data(), path.size(), attempt)};
}

void assign_ids(Graph& graph) {
    std::vector<ObjectIndex> objects = graph.walk();
    for (const ObjectIndex object : objects)
        graph[object].id = hash_path(graph.path(object));
    std::ranges::stable_sort(objects, [&](ObjectIndex a, ObjectIndex b) {
        return graph[a].id != graph[b].id ? graph[a].id < graph[b].id : graph.path(a) < graph.path(b);
    });

    // Losers try again only after every winner has its ID, so a collision disturbs nobody else. 0 means "no object".
    std::unordered_set<ObjectId> taken{ObjectId{0}};
    taken.reserve(objects.size() + 1);
    std::erase_if(objects, [&](ObjectIndex object) { return taken.insert(graph[object].id).second; });
    for (const ObjectIndex loser : objects) {
        const std::string path = graph.path(loser);
        for (std::uint32_t attempt = 1; !taken.insert(graph[loser].id).second; ++attempt)
            graph[loser].id = hash_path(path, attempt);
    }
}

} // namespace wild
