// The storage behind a syntax tree, and the limit on its depth.
#include "front/parse/document.hpp"

#include <wild/format/format.hpp>

namespace wild {

const Field* Node::find_field(std::string_view field_word) const {
    for (const Field& field : fields) {
        if (same_word(field.word, field_word))
            return &field;
    }
    return nullptr;
}

std::span<char> Document::keep_writable_text(std::string_view text) {
    // The extra byte keeps the allocation from being empty.
    void* const memory = text_memory_.allocate(text.size() + 1, alignof(char));
    const std::span<char> copy(static_cast<char*>(memory), text.size());
    text.copy(copy.data(), copy.size());
    return copy;
}

std::string_view Document::keep_text(std::string_view text) {
    const std::span<char> copy = keep_writable_text(text);
    return {copy.data(), copy.size()};
}

const ImportedData& Document::keep_imported(ImportedData data) {
    return imported_.emplace_back(std::move(data));
}

void Document::drop_tree() {
    root_ = nullptr;
    nodes_.clear();
    fields_.clear();
    imported_.clear();
    text_memory_.release();
}

void check_depth(Report& report, Location at, std::size_t depth) {
    if (depth > format::max_depth) {
        report.fatal(at, fmt::format("objects are nested deeper than the limit of {}", format::max_depth),
                     "place objects side by side, and join them with 'parent'");
    }
}

} // namespace wild
