// Errors and warnings, as values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wild {

enum class Severity : std::uint8_t { Error, Warning };

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file{};
    std::uint32_t line = 0;   ///< From 1; 0 when it is about the whole file.
    std::uint32_t column = 0; ///< In characters, from 1.
    std::string message{};
    std::string excerpt{}; ///< The source line and a caret below it.
    std::string fix{};
};

using Diagnostics = std::vector<Diagnostic>;

/// `file:line:column: error: message`, then the source line and the fix. Ends in a newline.
std::string to_string(const Diagnostic& diagnostic);

/// A value, or the errors that prevented it. Warnings may come with either.
template <class Value>
struct Result {
    std::optional<Value> value;
    Diagnostics diagnostics;

    explicit operator bool() const { return value.has_value(); }
    Value& operator*() { return value.value(); }
    const Value& operator*() const { return value.value(); }
    Value* operator->() { return &value.value(); }
    const Value* operator->() const { return &value.value(); }
};

} // namespace wild
