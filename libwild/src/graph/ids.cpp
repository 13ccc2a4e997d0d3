// Gives objects their IDs. An ID is the hash of the object's path, so it stays the same when the rest of the scene
// changes. Collisions are resolved by hashing again with another seed.
#include <wild/graph.hpp>

#include <xxhash.h>

#include <algorithm>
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
        if (graph[a].id != graph[b].id)
            return graph[a].id < graph[b].id;
        return graph.path(a) < graph.path(b);
    });

    // The first object with each hash keeps it. The ID 0 is reserved to mean "no object".
    std::unordered_set<ObjectId> taken{ObjectId{0}};
    taken.reserve(objects.size() + 1);
    std::vector<ObjectIndex> colliding;
    for (const ObjectIndex object : objects) {
        const bool was_free = taken.insert(graph[object].id).second;
        if (!was_free)
            colliding.push_back(object);
    }

    // The others try again only now, so that they cannot take the ID of an object that had no collision.
    for (const ObjectIndex object : colliding) {
        const std::string path = graph.path(object);
        ObjectId& id = graph[object].id;
        for (std::uint32_t attempt = 1; taken.contains(id); ++attempt)
            id = hash_path(path, attempt);
        taken.insert(id);
    }
}

} // namespace wild
