// How sources spell names, words and numbers. A *name* belongs to an object. A *word* names a type or a field.
#pragma once

#include "base/source.hpp"
#include "base/text.hpp"

#include <string>
#include <string_view>

namespace wild {

/// The number that stands for 1 in 16.16 fixed point, in which the fields `i`, `j` and `k` are written.
inline constexpr double one_in_16_16 = 65536;

/// Throws a Problem unless an object may have this name.
void check_object_name(std::string_view name);

/// Turns a name from a model into a valid one, with '_' for each character that a name may not hold.
std::string sanitize_name(std::string_view name);

/// Whether both XML and WABL can spell this word, and a TYPE chunk can hold it.
bool is_valid_word(std::string_view word);

/// Turns the name of a model's custom property into a valid word.
std::string sanitize_word(std::string_view text);

/// Spells a built-in word for a message about the source at `at`: as the schema does for WABL, and else in lower case.
std::string spell_word(std::string_view word, Location at);

/// Whether a list holds the word, in any letter case.
template <class Words>
bool contains_word(const Words& words, std::string_view word) {
    return std::ranges::any_of(words, [&](std::string_view listed) { return same_word(listed, word); });
}

} // namespace wild
