// The table with which the projection multiplies in place of dividing. The compiler computes it.
#include "render/kernels.hpp"

namespace wild::engine {

constexpr decltype(kernel_reciprocals) kernel_reciprocals = [] {
    std::remove_const_t<decltype(kernel_reciprocals)> table{};
    for (Long depth = Lens::deep + 8; Word & entry : table) {
        entry = word((2 * 0x10000 * WILD_FOCAL_LENGTH / depth + 1) / 2);
        depth += 16;
    }
    return table;
}();

} // namespace wild::engine
