#include "core/kernels.hpp"

namespace wild::engine {

constexpr decltype(kernel_sines) kernel_sines = [] {
    std::remove_const_t<decltype(kernel_sines)> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        const double angle = 6.283185307179586 * static_cast<double>(i) / WILD_ANGLE_TURN;
        double sum = 0.5; // rounds
        double term = one * angle;
        for (int n = 2; n < 20; n += 2) {
            sum += term;
            term *= -angle * angle / (n * (n + 1));
        }
        table[i] = static_cast<Word>(sum);
    }
    return table;
}();

constexpr decltype(kernel_reciprocals) kernel_reciprocals = [] {
    std::remove_const_t<decltype(kernel_reciprocals)> table{};
    for (Long depth = Lens::deep + 8; Word & entry : table) {
        entry = word((2 * 0x10000 * WILD_FOCAL_LENGTH / depth + 1) / 2);
        depth += 16;
    }
    return table;
}();

} // namespace wild::engine
