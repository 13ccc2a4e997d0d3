// What every benchmark on the Amiga needs: a clock that counts cycles, printing, and its command line.
#pragma once

#include <wild.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

extern "C" {
/// The benchmark itself, which timer.s calls with the command line. Returns the program's return code.
std::int32_t bench_main(char* arguments);

/// Calls work(argument) with interrupts and DMA off, and returns the cycles that it took. It is in timer.s.
std::uint32_t bench_cycles(void (*work)(void*), void* argument);
}

namespace bench {

/// AmigaDOS's return codes.
inline constexpr std::int32_t success = 0;
inline constexpr std::int32_t failure = 10;

/// Returns the cycles that `work` takes, less those that the clock takes to time an empty function.
template <class Work>
std::uint32_t cycles(Work work) {
    const auto call_work = [](void* argument) { (*static_cast<Work*>(argument))(); };
    const auto do_nothing = [](void*) {};
    const std::uint32_t with_work = bench_cycles(call_work, &work);
    const std::uint32_t overhead = bench_cycles(do_nothing, nullptr);
    return with_work - overhead;
}

inline void print(std::string_view text) {
    wild_dos_print(text.data(), static_cast<long>(text.size()));
}

/// Prints a space and a number. The number is in hexadecimal, which needs no division.
inline void print(std::uint32_t number) {
    using namespace std::literals;
    constexpr std::string_view hex_digits = "0123456789abcdef"sv;
    std::array<char, 8> digits;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
        *digit = hex_digits[number % 16];
        number /= 16;
    }
    print(" 0x"sv);
    print(std::string_view(digits.data(), digits.size()));
}

inline void end_line() {
    using namespace std::literals;
    print("\n"sv);
}

/// Returns the next word of a command line, and moves `line` past it. The space after the word is replaced with a NUL.
/// The word is empty at the end of the line.
inline const char* take_word(char*& line) {
    const char* const word = line;
    while (*line != ' ' && *line != '\0')
        ++line;
    if (*line == ' ') {
        *line = '\0';
        ++line;
    }
    return word;
}

/// Returns a view of a C string. The view's own constructor would call strlen, which most of the programs lack.
inline std::string_view view_of(const char* text) {
    std::size_t length = 0;
    while (text[length] != '\0')
        ++length;
    return {text, length};
}

/// Returns whether two texts are equal. Their own comparison would call memcmp, which most of the programs lack.
inline bool is_same(std::string_view a, std::string_view b) {
    if (a.size() != b.size())
        return false;
    for (std::size_t i = 0; i < a.size(); ++i)
        if (a[i] != b[i])
            return false;
    return true;
}

/// Returns the command line that amiga_main gets as bench_main would get it: as a C string, with no newline.
inline char* copy_command_line(const char* line, std::int32_t bytes) {
    constexpr std::int32_t max_length = 4095;
    static std::array<char, max_length + 1> copy;
    const std::int32_t length = std::clamp<std::int32_t>(bytes - 1, 0, max_length);
    std::copy_n(line, length, copy.data());
    return copy.data();
}

} // namespace bench
