// Integer and fixed-point arithmetic that a 68000 does quickly. It has instructions to multiply two words and to divide
// a long by a word, while `*` and `/` on longs call slow library routines. The host gets the same results.
#pragma once

#include <array>
#include <cstdint>

namespace wild {

// The 68000's names for 16 and 32 bits, and vectors of X, Y and Z in each.
using Word = std::int16_t;
using Long = std::int32_t;
using Words = std::array<Word, 3>;
using Longs = std::array<Long, 3>;

/// Keeps the low 16 bits of a value.
[[gnu::always_inline]] constexpr Word word(Long value) {
    return static_cast<Word>(value);
}

/// The full 32-bit product of two words.
[[gnu::always_inline]] inline Long multiply(Word a, Word b) {
#ifdef __m68k__
    Long product;
    asm("muls.w %2,%0" : "=d"(product) : "%0"(a), "dm"(b) : "cc");
    return product;
#else
    return a * b;
#endif
}

/// Divides, and rounds towards 0. The quotient must fit a word.
[[gnu::always_inline]] inline Word divide(Long a, Word b) {
#ifdef __m68k__
    asm("divs.w %1,%0" : "+d"(a) : "dm"(b) : "cc");
    return word(a);
#else
    return word(a / b);
#endif
}

/// The same for numbers with no sign.
[[gnu::always_inline]] inline std::uint16_t divide_unsigned(std::uint32_t a, std::uint16_t b) {
#ifdef __m68k__
    asm("divu.w %1,%0" : "+d"(a) : "dm"(b) : "cc");
    return static_cast<std::uint16_t>(a);
#else
    return static_cast<std::uint16_t>(a / b);
#endif
}

/// The dot product with a record that has the words x, y and z.
template <class Vector>
[[gnu::always_inline]] inline Long dot(const Words& a, const Vector& b) {
    return multiply(a[0], b.x) + multiply(a[1], b.y) + multiply(a[2], b.z);
}

[[gnu::always_inline]] inline Long dot(const Words& a, const Words& b) {
    return multiply(a[0], b[0]) + multiply(a[1], b[1]) + multiply(a[2], b[2]);
}

/// Divides by 16384 and rounds. That brings a product with a 2.14 fixed-point number, or a sum of such products, back
/// to the scale of the other factor.
[[gnu::always_inline]] inline Word round_2_14(Long sum) {
    constexpr int fraction_bits = 14;
    constexpr Long half = 1 << (fraction_bits - 1);
    return word((sum + half) >> fraction_bits);
}

/// A sum that wraps on overflow, which `+` on signed numbers need not do.
[[gnu::always_inline]] constexpr Long plus(Long a, Long b) {
    return static_cast<Long>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
}

/// A difference that wraps on overflow.
[[gnu::always_inline]] constexpr Long minus(Long a, Long b) {
    return static_cast<Long>(static_cast<std::uint32_t>(a) - static_cast<std::uint32_t>(b));
}

/// The absolute value.
[[gnu::always_inline]] constexpr Long magnitude(Long value) {
    return value < 0 ? -value : value;
}

/// Compares two vectors, without the call to memcmp that `==` on arrays may make.
constexpr bool same(const Longs& a, const Longs& b) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

[[gnu::always_inline]] constexpr Longs difference(const Longs& a, const Longs& b) {
    return {minus(a[0], b[0]), minus(a[1], b[1]), minus(a[2], b[2])};
}

/// A cheap measure of a vector's size: a number with as many bits as its largest coordinate needs, apart from the sign.
/// It is the OR of the coordinates, with each negative one complemented.
[[gnu::always_inline]] constexpr Long magnitude_bits(const Longs& vector) {
    return (vector[0] ^ vector[0] >> 31) | (vector[1] ^ vector[1] >> 31) | (vector[2] ^ vector[2] >> 31);
}

} // namespace wild
