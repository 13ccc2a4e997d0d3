// Splits the text of a script into tokens. The first character of a token decides its kind.
#include "script/lexer.hpp"

#include "base/ascii.hpp"
#include "base/text.hpp"
#include "base/values.hpp"

#include <fmt/core.h>

#include <array>

namespace wild::script {
namespace {

using namespace std::string_view_literals;

constexpr std::array keywords{"const"sv, "extern"sv, "object"sv, "prompt"sv, "property"sv, "method"sv, "mode"sv,
                              "end"sv,   "if"sv,     "then"sv,   "elseif"sv, "else"sv,     "while"sv,  "do"sv,
                              "var"sv,   "return"sv, "wait"sv,   "become"sv, "send"sv,     "after"sv,  "and"sv,
                              "or"sv,    "not"sv,    "self"sv,   "none"sv,   "true"sv,     "false"sv};

/// A sign comes before any shorter sign that it starts with, so the first match is the longest.
constexpr std::array signs{"=="sv, "!="sv, "<="sv, ">="sv, "+="sv, "-="sv, "="sv, "<"sv, ">"sv, "+"sv,
                           "-"sv,  "*"sv,  "/"sv,  "%"sv,  "("sv,  ")"sv,  ","sv, "."sv, ":"sv};

constexpr char comment_mark = '#';
constexpr char hexadecimal_mark = '$';

/// Whether a character can be part of a name or a number. All characters beyond ASCII count as letters.
bool is_word_character(char c) {
    const bool is_beyond_ascii = static_cast<unsigned char>(c) >= 0x80;
    return ascii::is_letter_or_digit(c) || is_beyond_ascii || c == '_';
}

/// Reads one source from start to end. Each `read_` function returns the token at the position and moves past it.
class Lexer {
public:
    explicit Lexer(const Source& source)
        : source_(source), text_(source.text), position_(byte_order_mark_size(source.text)) {}

    std::vector<Token> read_all() {
        skip_space_and_comments();
        while (position_ < text_.size()) {
            tokens_.push_back(read_token());
            is_at_line_start_ = false;
            skip_space_and_comments();
        }
        tokens_.push_back({.kind = Token::End, .at = location(), .starts_line = true});
        return std::move(tokens_);
    }

private:
    std::string_view rest() const { return text_.substr(position_); }
    Location location() const { return {.source = &source_, .offset = static_cast<std::uint32_t>(position_)}; }

    void skip_space_and_comments() {
        while (position_ < text_.size()) {
            const char c = text_[position_];
            if (c == '\n' || c == '\r')
                is_at_line_start_ = true;
            if (c == comment_mark)
                position_ = std::min(text_.find_first_of("\r\n", position_), text_.size());
            else if (is_space(c))
                ++position_;
            else
                return;
        }
    }

    /// Makes a token of the next `length` characters, and moves past them.
    Token take(Token::Kind kind, std::size_t length) {
        const Token token{
            .kind = kind, .text = rest().substr(0, length), .at = location(), .starts_line = is_at_line_start_};
        position_ += length;
        return token;
    }

    /// The length of the name or the number that starts at the position.
    std::size_t word_length() const {
        const std::string_view text = rest();
        std::size_t length = 1;
        while (length < text.size() && is_word_character(text[length]))
            ++length;
        return length;
    }

    Token read_token() {
        const char first = text_[position_];
        if (first == '"')
            return read_string();
        if (ascii::is_digit(first) || first == hexadecimal_mark)
            return read_number();
        if (is_word_character(first))
            return take(Token::Word, word_length());
        return read_sign();
    }

    /// A string literal has no escapes, and cannot hold a line break or a NUL.
    Token read_string() {
        const std::size_t closing_quote = rest().find_first_of("\"\r\n\0"sv, 1);
        if (closing_quote == std::string_view::npos || rest()[closing_quote] != '"')
            throw Problem(location(), "this text does not end on its line", "close it with \"");
        Token token = take(Token::Text, closing_quote + 1);
        token.text.remove_prefix(1);
        token.text.remove_suffix(1);
        return token;
    }

    Token read_number() {
        Token token = take(Token::Number, word_length());
        token.number = value_of(token);
        if (rest().starts_with('.'))
            throw Problem(token.at, "numbers in a script are whole", "use smaller units; a tick is 1/50 s");
        return token;
    }

    std::int32_t value_of(const Token& literal) const {
        // The digits of the most negative number do not fit without their minus sign. Negation wraps, so negating
        // INT32_MIN gives the intended value.
        const bool follows_minus = !tokens_.empty() && tokens_.back().text == "-";
        if (follows_minus && literal.text == "2147483648")
            return INT32_MIN;
        try {
            return static_cast<std::int32_t>(parse_integer({literal.text}, Kind::S32));
        } catch (const Problem& problem) {
            throw Problem(literal.at, problem.what(), problem.fix());
        }
    }

    Token read_sign() {
        // C programmers write these two by habit, and get a hint of their own.
        if (rest().starts_with("//"))
            reject("//", "remarks start with #");
        if (rest().starts_with("++"))
            reject("++", "write += 1");
        for (const std::string_view sign : signs)
            if (rest().starts_with(sign))
                return take(Token::Sign, sign.size());
        reject(rest().substr(0, 1), "remarks start with #, and the file is UTF-8");
    }

    [[noreturn]] void reject(std::string_view characters, const std::string& fix) const {
        throw Problem(location(), fmt::format("{} means nothing in a script", quote(characters)), fix);
    }

    const Source& source_;
    std::string_view text_;
    std::size_t position_;
    bool is_at_line_start_ = true; ///< Whether the current line has had no token yet.
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> read_tokens(const Source& source) {
    return Lexer(source).read_all();
}

bool is_keyword(std::string_view word) {
    return std::ranges::find(keywords, word) != keywords.end();
}

} // namespace wild::script
