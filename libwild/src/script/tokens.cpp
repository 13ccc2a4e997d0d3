#include "script/tokens.hpp"

#include "base/text.hpp"
#include "base/values.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild::script {
namespace {

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_letter(char c) {
    return (lower(c) >= 'a' && lower(c) <= 'z') || c == '_' || is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
}

std::int32_t number_of(const Token& token) {
    try {
        return static_cast<std::int32_t>(parse_integer({token.text}, Kind::S32));
    } catch (const Problem& problem) {
        throw Problem(token.at, problem.what(), problem.fix());
    }
}

} // namespace

std::vector<Token> read_tokens(const Source& source) {
    const std::string_view text = source.text;
    std::vector<Token> tokens;
    bool starts_line = true;
    for (std::size_t at = byte_order_mark_size(text); at < text.size();) {
        const char c = text[at];
        if (is_space(c) || c == '#') {
            starts_line = starts_line || c == '\n' || c == '\r';
            at = c == '#' ? text.find_first_of("\r\n", at) : at + 1;
            continue;
        }
        Token token{Token::Sign,
                    text.substr(at, 1),
                    {&source, static_cast<std::uint32_t>(at)},
                    0,
                    std::exchange(starts_line, false)};
        if (c == '"') {
            const std::size_t end = text.find_first_of(std::string_view("\"\r\n\0", 4), at + 1);
            if (end == std::string_view::npos || text[end] != '"')
                throw Problem(token.at, "this text does not end on its line", "close it with \"");
            token.kind = Token::Text;
            token.text = text.substr(at + 1, end - at - 1);
            at += 2;
        } else if (is_letter(c) || c == '$') {
            token.kind = is_digit(c) || c == '$' ? Token::Number : Token::Word;
            token.text = {&text[at], std::find_if_not(&text[at] + 1, text.end(), is_letter)};
            const bool is_least = token.text == "2147483648" && !tokens.empty() && tokens.back().text == "-";
            token.number = is_least ? INT32_MIN : token.kind == Token::Number ? number_of(token) : 0;
            if (token.kind == Token::Number && text.substr(at + token.text.size(), 1) == ".")
                throw Problem(token.at, "numbers in a script are whole", "use smaller units; a tick is 1/50 s");
        } else if (const std::string_view two = text.substr(at, 2); two == "//" || two == "++") {
            throw Problem(token.at, fmt::format("{} means nothing in a script", quote(two)),
                          two == "//" ? "remarks start with #" : "write += 1");
        } else if (std::string_view("=!<>+-").find(c) != std::string_view::npos && text.substr(at + 1, 1) == "=") {
            token.text = text.substr(at, 2);
        } else if (std::string_view("=<>+-*/%(),.:").find(c) == std::string_view::npos) {
            throw Problem(token.at, fmt::format("{} means nothing in a script", quote(token.text)),
                          "remarks start with #, and the file is UTF-8");
        }
        at += token.text.size();
        tokens.push_back(token);
    }
    tokens.push_back({Token::End, {}, {&source, static_cast<std::uint32_t>(text.size())}, 0, true});
    return tokens;
}

bool is_keyword(std::string_view word) {
    static const auto words = split_items("const extern object prompt property method mode end if then elseif else "
                                          "while do var return wait become send after and or not self none true false");
    return std::ranges::find(words, word) != words.end();
}

bool Cursor::takes(std::string_view text) {
    const bool is_next = sees(text);
    at_ += is_next ? 1 : 0;
    return is_next;
}

void Cursor::expect(std::string_view text) {
    if (!takes(text))
        refuse(quote(text));
}

const Token& Cursor::name() {
    if (peek().kind != Token::Word || is_keyword(peek().text))
        refuse("a name");
    return take();
}

void Cursor::refuse(std::string_view wanted) const {
    throw Problem(peek().at, fmt::format("expected {}, but found {}", wanted,
                                         peek().kind == Token::End ? "the end" : quote(peek().text)));
}

} // namespace wild::script
