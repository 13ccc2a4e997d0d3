// The table of sines, which the compiler computes from the Taylor series.
#include "core/kernels.hpp"

#include <numbers>

namespace wild::engine {

namespace {

using SineTable = std::remove_const_t<decltype(kernel_sines)>;

/// The sine of an angle in radians, as a rounded 2.14 number.
constexpr Word fixed_sine(double angle) {
    double sum = 0.5;
    double term = one * angle;
    for (int n = 2; n < 20; n += 2) {
        sum += term;
        term *= -angle * angle / (n * (n + 1));
    }
    return static_cast<Word>(sum);
}

constexpr SineTable make_sines() {
    SineTable table{};
    for (std::size_t i = 0; i < table.size(); ++i)
        table[i] = fixed_sine(2 * std::numbers::pi * static_cast<double>(i) / WILD_ANGLE_TURN);
    return table;
}

} // namespace

constexpr SineTable kernel_sines = make_sines();

} // namespace wild::engine
