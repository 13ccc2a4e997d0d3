// A store that keeps swap records end to end in a block of memory. Removing one moves the later ones down.
#include <wild_engine.h>

#include <algorithm>
#include <cstdint>

namespace {

/// Each record is stored as its number, its length in longs, and then its longs.
constexpr long header_longs = 2;

/// It lies at the start of its block, and the records follow.
struct MemoryStore {
    WildStore hooks;
    std::uint32_t* end;   ///< Of the records.
    std::uint32_t* limit; ///< The end of the block.
};

std::uint32_t* first_record(MemoryStore& store) {
    return reinterpret_cast<std::uint32_t*>(&store + 1);
}

std::uint32_t longs_of(const std::uint32_t* record) {
    return record[1];
}

std::uint32_t* record_after(std::uint32_t* record) {
    return record + header_longs + longs_of(record);
}

/// Returns the store's end if it has no record with this number.
std::uint32_t* find_record(MemoryStore& store, long number) {
    std::uint32_t* record = first_record(store);
    while (record != store.end && record[0] != static_cast<std::uint32_t>(number))
        record = record_after(record);
    return record;
}

long put_record(void* user, long number, const void* data, long bytes) {
    auto& store = *static_cast<MemoryStore*>(user);
    std::uint32_t* const old = find_record(store, number);
    if (old != store.end)
        store.end = std::copy(record_after(old), store.end, old);

    const long longs = bytes / 4;
    if (longs == 0)
        return 1;
    if (header_longs + longs > store.limit - store.end)
        return 0;
    store.end[0] = static_cast<std::uint32_t>(number);
    store.end[1] = static_cast<std::uint32_t>(longs);
    store.end = std::copy_n(static_cast<const std::uint32_t*>(data), longs, store.end + header_longs);
    return 1;
}

long get_record(void* user, long number, void* buffer, long room) {
    auto& store = *static_cast<MemoryStore*>(user);
    const std::uint32_t* const record = find_record(store, number);
    if (record == store.end)
        return 0;
    const long bytes = 4 * static_cast<long>(longs_of(record));
    if (bytes > room)
        return 0;
    std::copy_n(record + header_longs, longs_of(record), static_cast<std::uint32_t*>(buffer));
    return bytes;
}

} // namespace

const WildStore* wild_memory_store(void* block, long bytes) {
    if (bytes < static_cast<long>(sizeof(MemoryStore)))
        return nullptr;
    auto& store = *static_cast<MemoryStore*>(block);
    store.hooks = {.put = put_record, .get = get_record, .user = &store};
    store.end = first_record(store);
    store.limit = static_cast<std::uint32_t*>(block) + bytes / 4;
    return &store.hooks;
}
