// Classes of ASCII characters. Unlike those of <cctype>, they ignore the locale.
#pragma once

namespace wild::ascii {

constexpr char to_upper(char c) {
    if (c >= 'a' && c <= 'z')
        return static_cast<char>(c - 'a' + 'A');
    return c;
}

constexpr bool is_letter(char c) {
    return to_upper(c) >= 'A' && to_upper(c) <= 'Z';
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_letter_or_digit(char c) {
    return is_letter(c) || is_digit(c);
}

} // namespace wild::ascii
