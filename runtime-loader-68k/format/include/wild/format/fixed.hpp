// The arithmetic that a 68000 has instructions for.
#pragma once

#include <array>
#include <cstdint>

namespace wild {

using Word = std::int16_t;
using Long = std::int32_t;
using Words = std::array<Word, 3>;
using Longs = std::array<Long, 3>;

/// The low 16 bits.
[[gnu::always_inline]] constexpr Word word(Long value) {
    return static_cast<Word>(value);
}

[[gnu::always_inline]] inline Long multiply(Word a, Word b) {
#ifdef __m68k__
    Long product;
    asm("muls.w %2,%0" : "=d"(product) : "%0"(a), "dm"(b) : "cc");
    return product;
#else
    return a * b;
#endif
}

/// Towards 0. The quotient must fit a word.
[[gnu::always_inline]] inline Word divide(Long a, Word b) {
#ifdef __m68k__
    asm("divs.w %1,%0" : "+d"(a) : "dm"(b) : "cc");
    return word(a);
#else
    return word(a / b);
#endif
}

template <class Vector>
[[gnu::always_inline]] inline Long dot(const Words& a, const Vector& b) {
    return multiply(a[0], b.x) + multiply(a[1], b.y) + multiply(a[2], b.z);
}

[[gnu::always_inline]] inline Long dot(const Words& a, const Words& b) {
    return multiply(a[0], b[0]) + multiply(a[1], b[1]) + multiply(a[2], b[2]);
}

/// A sum of products of 2.14 numbers, as a rounded 2.14 number.
[[gnu::always_inline]] inline Word reduce(Long sum) {
    return word((sum + 0x2000) >> 14);
}

/// Sums that wrap.
[[gnu::always_inline]] constexpr Long plus(Long a, Long b) {
    return static_cast<Long>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
}

[[gnu::always_inline]] constexpr Long minus(Long a, Long b) {
    return static_cast<Long>(static_cast<std::uint32_t>(a) - static_cast<std::uint32_t>(b));
}

[[gnu::always_inline]] constexpr Long size_of(Long value) {
    return value < 0 ? -value : value;
}

constexpr bool same(const Longs& a, const Longs& b) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

[[gnu::always_inline]] constexpr Longs difference(const Longs& a, const Longs& b) {
    return {minus(a[0], b[0]), minus(a[1], b[1]), minus(a[2], b[2])};
}

/// As many bits as the largest size takes.
[[gnu::always_inline]] constexpr Long bits_of(const Longs& vector) {
    return (vector[0] ^ vector[0] >> 31) | (vector[1] ^ vector[1] >> 31) | (vector[2] ^ vector[2] >> 31);
}

} // namespace wild
