// The look-ups of attributes that many callers share. They are not inline, which keeps the runtime small.
#include "core/objects.hpp"

namespace wild::engine {

const void* find_array(const WildObject& object, Tag tag, std::size_t record_bytes, std::size_t& count) {
    WildU32 bytes = 0;
    const void* const first = wild_attribute(&object, raw(tag), &bytes);
    count = first != nullptr ? bytes / record_bytes : 0;
    return first;
}

bool has_flag(const WildObject& object, Tag tag) {
    return value_of<std::uint8_t>(object, tag) != nullptr;
}

} // namespace wild::engine
