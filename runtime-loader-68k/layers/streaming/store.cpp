// Swap records end to end in a block of memory.
#include "layers/streaming/world.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// Each record follows its number and its longs.
struct MemoryStore {
    WildStore hooks;
    std::uint32_t *end, *limit;

    std::uint32_t* find(long number) {
        auto* record = reinterpret_cast<std::uint32_t*>(this + 1);
        while (record != end && record[0] != static_cast<std::uint32_t>(number))
            record += 2 + record[1];
        return record;
    }

    static long put(void* user, long number, const void* data, long bytes) {
        auto& self = *static_cast<MemoryStore*>(user);
        if (std::uint32_t* const old = self.find(number); old != self.end)
            self.end = std::copy(old + 2 + old[1], self.end, old);
        const long longs = bytes / 4;
        if (longs == 0 || longs + 2 > self.limit - self.end)
            return longs == 0 ? 1 : 0;
        *self.end++ = static_cast<std::uint32_t>(number);
        *self.end++ = static_cast<std::uint32_t>(longs);
        self.end = std::copy_n(static_cast<const std::uint32_t*>(data), longs, self.end);
        return 1;
    }

    static long get(void* user, long number, void* buffer, long room) {
        auto& self = *static_cast<MemoryStore*>(user);
        const std::uint32_t* const record = self.find(number);
        const long bytes = record != self.end ? 4 * static_cast<long>(record[1]) : 0;
        if (bytes == 0 || bytes > room)
            return 0;
        std::copy_n(record + 2, record[1], static_cast<std::uint32_t*>(buffer));
        return bytes;
    }
};

} // namespace
} // namespace wild::engine

const WildStore* wild_memory_store(void* block, long bytes) {
    using wild::engine::MemoryStore;
    auto* const store = static_cast<MemoryStore*>(block);
    if (bytes < static_cast<long>(sizeof *store))
        return nullptr;
    *store = {{MemoryStore::put, MemoryStore::get, store},
              reinterpret_cast<std::uint32_t*>(store + 1),
              static_cast<std::uint32_t*>(block) + bytes / 4};
    return &store->hooks;
}
