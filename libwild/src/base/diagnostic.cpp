// Formats a diagnostic in the style of a C compiler, which editors know how to follow.
#include <wild/diagnostic.hpp>

#include <fmt/core.h>

namespace wild {

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    if (diagnostic.line != 0)
        text += fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
    if (!text.empty())
        text += ": ";

    const std::string_view severity = diagnostic.severity == Severity::Error ? "error" : "warning";
    text += fmt::format("{}: {}\n", severity, diagnostic.message);
    text += diagnostic.excerpt;
    if (!diagnostic.fix.empty())
        text += fmt::format("  fix: {}\n", diagnostic.fix);
    return text;
}

} // namespace wild
