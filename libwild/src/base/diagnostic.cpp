#include <wild/diagnostic.hpp>

#include <fmt/core.h>

namespace wild {

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    if (diagnostic.line != 0)
        text += fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
    text += fmt::format("{}{}: {}\n{}", text.empty() ? "" : ": ",
                        diagnostic.severity == Severity::Error ? "error" : "warning", diagnostic.message,
                        diagnostic.excerpt);
    if (!diagnostic.fix.empty())
        text += fmt::format("  fix: {}\n", diagnostic.fix);
    return text;
}

} // namespace wild
