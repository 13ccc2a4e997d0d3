// A script's text as words, numbers, texts and signs.
#pragma once

#include "base/source.hpp"

#include <vector>

namespace wild::script {

struct Token {
    enum Kind : std::uint8_t { Word, Number, Text, Sign, End };

    Kind kind = End;
    std::string_view text{}; ///< Of a text, without its quotes.
    Location at{};
    std::int32_t number = 0;
    bool starts_line = false;
};

/// They end in one of kind End. Throws a Problem.
std::vector<Token> read_tokens(const Source& source);

bool is_keyword(std::string_view word);

/// A place in a list of tokens.
class Cursor {
public:
    explicit Cursor(const Token* at = nullptr) : at_(at) {}

    const Token& peek(std::size_t ahead = 0) const { return at_->kind == Token::End ? *at_ : at_[ahead]; }
    const Token& take() { return at_->kind == Token::End ? *at_ : *at_++; }
    /// Whether this word or sign is next.
    bool sees(std::string_view text, std::size_t ahead = 0) const {
        return peek(ahead).kind != Token::Text && peek(ahead).text == text;
    }
    /// Takes it, if so.
    bool takes(std::string_view text);
    void expect(std::string_view text);
    /// A word that is no keyword.
    const Token& name();
    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    const Token* at_;
};

} // namespace wild::script
