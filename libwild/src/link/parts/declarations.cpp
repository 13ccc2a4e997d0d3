// Merges TYPE chunks. Such a chunk has a line for each type: its word, and then `word:kind` for each field. Parts must
// agree on a type's whole line. The exception is the line for Sector, which lists the properties that the part's models
// happen to have, and so is merged one property at a time.
#include "link/parts/declarations.hpp"

#include "base/text.hpp"

#include <wild/problem.hpp>
#include <wild/schema.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

constexpr std::string_view properties_word = "Sector";

/// Each line must end in a newline. What follows the last is the chunk's padding.
std::vector<std::string_view> declaration_lines(const Chunk& chunk) {
    std::vector<std::string_view> lines;
    std::string_view rest = as_text(chunk.data);
    while (true) {
        const std::size_t end = rest.find('\n');
        if (end == std::string_view::npos)
            return lines;
        lines.push_back(rest.substr(0, end));
        rest.remove_prefix(end + 1);
    }
}

} // namespace

void MergedDeclarations::add_part(const Graph& part, const std::string& file) {
    for (const Chunk& chunk : part.chunks())
        if (chunk.key == format::key_types)
            for (const std::string_view line : declaration_lines(chunk))
                add_line(line, file);
}

void MergedDeclarations::add_line(std::string_view line, const std::string& file) {
    const std::vector<std::string_view> items = split_items(line);
    if (items.empty())
        return;
    if (items[0] != properties_word) {
        declare(types_, items[0], {std::string(line), file}, "make the two the same, and compile both again");
        return;
    }
    for (const std::string_view property : std::span(items).subspan(1))
        declare(properties_, property, {std::string(property), file},
                "give both sources a <property> with one type for it, and compile them again");
}

/// Adds a declaration to a table, or checks it against the one that is there.
void MergedDeclarations::declare(Table& table, std::string_view first_item, const Declaration& declaration,
                                 const char* fix) {
    const std::string_view word = first_item.substr(0, first_item.find(':'));
    const Declaration& known = table.try_emplace(lower(word), declaration).first->second;
    if (!same_word(known.text, declaration.text))
        throw Problem(fmt::format("{} is declared as {} in '{}', and as {} in '{}'", quote(word), quote(known.text),
                                  known.file, quote(declaration.text), declaration.file),
                      fix);
}

std::optional<Chunk> MergedDeclarations::to_chunk() const {
    std::vector<std::string> lines;
    for (const auto& [word, declaration] : types_)
        lines.push_back(declaration.text);
    if (!properties_.empty()) {
        std::string line(properties_word);
        for (const auto& [word, declaration] : properties_)
            line += " " + declaration.text;
        lines.push_back(line);
    }
    return types_chunk(std::move(lines));
}

} // namespace wild
