// Errors and warnings as values. The library's public functions return these when their input is bad.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wild {

/// An error means that the work failed. A warning does not.
enum class Severity : std::uint8_t { Error, Warning };

/// One message for the user, with the place that it is about.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file{};       ///< Empty if the file is not known.
    std::uint32_t line = 0;   ///< Counted from 1. It is 0 if the message is about the whole file.
    std::uint32_t column = 0; ///< Counted from 1, in characters rather than bytes.
    std::string message{};    ///< What is wrong.
    std::string excerpt{};    ///< The source line and a caret below it, each ending in a newline. It may be empty.
    std::string fix{};        ///< What the user can do about it. It may be empty.
};

/// Messages in the order in which they should be shown.
using Diagnostics = std::vector<Diagnostic>;

/// Formats a diagnostic as `file:line:column: error: message`, followed by the source line and the fix on lines of
/// their own. The text ends in a newline.
std::string to_string(const Diagnostic& diagnostic);

/// A value, or the errors that prevented it. Warnings may come with either.
template <class Value>
struct Result {
    std::optional<Value> value; ///< Empty if the work failed.
    Diagnostics diagnostics;    ///< Holds at least one error if the work failed.

    /// Returns whether the work succeeded.
    explicit operator bool() const { return value.has_value(); }

    /// These give the value. They throw std::bad_optional_access if there is none.
    Value& operator*() { return value.value(); }
    const Value& operator*() const { return value.value(); }
    Value* operator->() { return &value.value(); }
    const Value* operator->() const { return &value.value(); }
};

} // namespace wild
