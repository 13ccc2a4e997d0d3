// Steps through a ring: a list, such as a polygon's corners, in which the first item follows the last.
#pragma once

#include <cstddef>

namespace wild {

constexpr std::size_t next_in_ring(std::size_t index, std::size_t size) {
    return index + 1 < size ? index + 1 : 0;
}

constexpr std::size_t previous_in_ring(std::size_t index, std::size_t size) {
    return index > 0 ? index - 1 : size - 1;
}

} // namespace wild
