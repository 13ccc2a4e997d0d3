// Steps through the tokens of a script for the parser, and words its syntax errors.
#include "script/token_cursor.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace wild::script {

bool is_name(const Token& token) {
    return token.kind == Token::Word && !is_keyword(token.text);
}

const Token& TokenCursor::peek(std::size_t ahead) const {
    return rest_[std::min(ahead, rest_.size() - 1)];
}

bool TokenCursor::next_is(std::string_view spelling, std::size_t ahead) const {
    const Token& token = peek(ahead);
    return token.kind != Token::Text && token.text == spelling;
}

const Token& TokenCursor::take() {
    const Token& token = peek();
    if (!at_end())
        rest_ = rest_.subspan(1);
    return token;
}

bool TokenCursor::accept(std::string_view spelling) {
    if (!next_is(spelling))
        return false;
    take();
    return true;
}

void TokenCursor::expect(std::string_view spelling) {
    if (!accept(spelling))
        throw_expected(quote(spelling));
}

const Token& TokenCursor::expect_name() {
    if (!is_name(peek()))
        throw_expected("a name");
    return take();
}

void TokenCursor::throw_expected(std::string_view expected) const {
    const std::string found = at_end() ? "the end" : quote(peek().text);
    throw Problem(peek().at, fmt::format("expected {}, but found {}", expected, found));
}

} // namespace wild::script
