// What timer.s gives a benchmark on the Amiga.
#pragma once

#include <wild.h>

#include <array>
#include <cstdint>
#include <string_view>

extern "C" {
/// The benchmark itself. `arguments` is the command line.
std::int32_t bench_main(char* arguments);
std::uint32_t bench_cycles(void (*work)(void*), void* argument);
}

namespace bench {

/// The cycles that `work` takes, less those of an empty call.
template <class Work>
std::uint32_t cycles(Work work) {
    return bench_cycles([](void* held) { (*static_cast<Work*>(held))(); }, &work) - bench_cycles([](void*) {}, nullptr);
}

inline void print(std::string_view text) {
    wild_dos_print(text.data(), static_cast<long>(text.size()));
}

/// In hex, which needs no division.
inline void print(std::uint32_t number) {
    alignas(2) std::array<char, 11> text{' ', '0', 'x'};
    for (std::size_t i = text.size(); i-- > 3; number >>= 4U)
        text[i] = "0123456789abcdef"[number & 15U];
    wild_dos_print(text.data(), static_cast<long>(text.size()));
}

/// Takes the next word off a command line, and ends it with a NUL. Empty at the end.
inline std::string_view take_word(char*& line) {
    char* const word = line;
    while (*line != ' ' && *line != '\0')
        ++line;
    const std::string_view result(word, line);
    if (*line != '\0')
        *line++ = '\0';
    return result;
}

} // namespace bench
