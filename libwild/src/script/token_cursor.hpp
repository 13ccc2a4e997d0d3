// The parser's view of the tokens: looking ahead, and consuming what the grammar expects.
#pragma once

#include "script/lexer.hpp"

#include <span>

namespace wild::script {

/// Whether a token is a word that is not a keyword.
bool is_name(const Token& token);

/// A position in the tokens of one source. It never moves past the End token. A copy remembers the position, so that
/// a later pass can parse from there.
class TokenCursor {
public:
    /// Starts at the first of the tokens, which must outlive the cursor and end with an End token.
    explicit TokenCursor(std::span<const Token> tokens) : rest_(tokens) {}

    bool at_end() const { return peek().kind == Token::End; }

    /// Returns the next token, or the one that comes `ahead` tokens after it, without consuming anything.
    const Token& peek(std::size_t ahead = 0) const;
    /// Whether `peek(ahead)` is this word or sign. A string literal with the same spelling does not match.
    bool next_is(std::string_view spelling, std::size_t ahead = 0) const;

    /// Consumes the next token and returns it.
    const Token& take();
    /// Consumes the next token if it is this word or sign, and returns whether it was.
    bool accept(std::string_view spelling);
    /// Consumes this word or sign. Throws a Problem if anything else is next.
    void expect(std::string_view spelling);
    /// Consumes a name and returns it. Throws a Problem if anything else is next.
    const Token& expect_name();

    /// Throws a Problem which says that `expected`, such as "a name", should have come in place of the next token.
    [[noreturn]] void throw_expected(std::string_view expected) const;

private:
    std::span<const Token> rest_;
};

} // namespace wild::script
