// Tests the IDs that objects get from their paths.
#include "support.hpp"

namespace wild::test {
namespace {

/// Two names that have the same hash.
struct HashCollision {
    std::string sorts_first;
    std::string sorts_last;
};

/// Tries name0, name1 and so on, until one has the hash of an earlier one.
HashCollision find_hash_collision() {
    std::unordered_map<ObjectId, std::string> name_by_hash;
    for (std::uint32_t number = 0;; ++number) {
        const std::string name = fmt::format("name{}", number);
        const auto [entry, is_new] = name_by_hash.try_emplace(hash_path(name), name);
        if (!is_new)
            return {.sorts_first = std::min(name, entry->second), .sorts_last = std::max(name, entry->second)};
    }
}

std::string scene_with_arenas(std::string_view first, std::string_view second) {
    return fmt::format(R"(<scene><arena name="{}"/><arena name="{}"/></scene>)", first, second);
}

TEST(Ids, AreTheXxh32OfThePath) {
    EXPECT_EQ(raw(hash_path("")), 0x02CC5D05U);
    EXPECT_EQ(raw(hash_path("abc")), 0x32D153FFU);
}

TEST(Ids, CollisionsAreSettledWhateverTheOrder) {
    const Scratch scratch;
    const auto [sorts_first, sorts_last] = find_hash_collision();
    const std::string in_order = scene_with_arenas(sorts_first, sorts_last);
    const std::string reversed = scene_with_arenas(sorts_last, sorts_first);

    for (const std::string& source : {in_order, reversed}) {
        const Graph graph = scratch.graph(source);

        EXPECT_EQ(graph[object_at(graph, sorts_first)].id, hash_path(sorts_first));
        EXPECT_EQ(graph[object_at(graph, sorts_last)].id, hash_path(sorts_last, 1));
    }
}

} // namespace
} // namespace wild::test
