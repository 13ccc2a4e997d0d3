#include <wild/format/order.hpp>

namespace wild {

void Eye::halve(const Longs& place) {
    for (Long bits = bits_of(place); bits > INT16_MAX; bits >>= 1)
        ++shift;
    for (std::size_t axis = 0; axis < 3; ++axis)
        at[axis] = static_cast<std::int16_t>(place[axis] >> shift);
}

bool branches_fit(std::span<const format::Branch> branches, std::size_t count) {
    for (std::size_t i = 0; i < branches.size(); ++i) {
        const std::size_t first = branches[i].first;
        const std::size_t end = first + span_of(branches[i]);
        if (end > count || end == first || branches[i].plane > format::plane_listed)
            return false;
        // The branches within this one follow it.
        for (std::size_t j = i + 1; j < branches.size() && branches[j].first < end; ++j) {
            const std::size_t inner = branches[j].first;
            const std::size_t limit = inner < end - branches[i].front ? first + branches[i].back : end;
            if (inner < branches[j - 1].first || inner + span_of(branches[j]) > limit)
                return false;
        }
    }
    return true;
}

} // namespace wild
