// The lexer, which splits the text of a script into tokens.
#pragma once

#include "base/source.hpp"

#include <vector>

namespace wild::script {

/// The smallest unit of a script's syntax. A token points into its Source, which must outlive it.
struct Token {
    enum Kind : std::uint8_t {
        Word,   ///< A name or a keyword.
        Number, ///< An integer literal.
        Text,   ///< A string literal.
        Sign,   ///< An operator or a punctuation mark.
        End     ///< The end of the source.
    };

    Kind kind = End;
    std::string_view text{}; ///< The spelling. That of a string literal leaves out the quotes.
    Location at{};
    std::int32_t number = 0;  ///< The value of an integer literal.
    bool starts_line = false; ///< Whether this is the first token on its line.
};

/// Returns all the tokens of a source. The last is of kind End. Throws a Problem at the first lexical error.
std::vector<Token> read_tokens(const Source& source);

/// Whether the language reserves a word, so that it cannot be a name.
bool is_keyword(std::string_view word);

} // namespace wild::script
