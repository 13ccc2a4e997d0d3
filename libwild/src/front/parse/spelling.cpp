// The characters that names and words may hold.
#include "front/parse/spelling.hpp"

#include "base/ascii.hpp"
#include "base/values.hpp"

#include <fmt/core.h>

#include <functional>

namespace wild {
namespace {

/// A '.' would break a dotted path, and a ']' would end a WABL record.
bool may_be_in_name(char character) {
    const bool is_control = static_cast<unsigned char>(character) < ' ';
    return !is_control && character != '.' && character != ']';
}

bool may_start_word(char character) {
    return ascii::is_letter(character) || character == '_';
}

bool may_be_in_word(char character) {
    return may_start_word(character) || ascii::is_digit(character) || character == '-';
}

} // namespace

void check_object_name(std::string_view name) {
    // This refuses a name that is not UTF-8.
    parse_string({name});
    for (const char character : name) {
        if (!may_be_in_name(character)) {
            throw Problem(fmt::format("the name {} holds {}, which a path cannot", quote(name), quote({&character, 1})),
                          "use '_' instead");
        }
    }
}

std::string sanitize_name(std::string_view name) {
    std::string sanitized(trim(from_amiga_text(name)));
    std::ranges::replace_if(sanitized, std::not_fn(may_be_in_name), '_');
    return sanitized;
}

bool is_valid_word(std::string_view word) {
    return !word.empty() && may_start_word(word.front()) && std::ranges::all_of(word, may_be_in_word);
}

std::string sanitize_word(std::string_view text) {
    std::string word(text);
    std::ranges::replace_if(word, std::not_fn(may_be_in_word), '_');
    if (word.empty() || !may_start_word(word.front()))
        return "_" + word;
    return word;
}

std::string spell_word(std::string_view word, Location at) {
    if (at.source != nullptr && at.source->dialect == Dialect::Wabl)
        return std::string(word);
    return lower(word);
}

} // namespace wild
