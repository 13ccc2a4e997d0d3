// The tree of a decompiled source, before it is written in either language.
#pragma once

#include <wild/dump.hpp>

namespace wild {

/// One element of a source: an object, an entry of an array such as a point, or a declaration.
struct SourceElement {
    /// A field, with its value as the text that a source has for it.
    struct Field {
        std::string word;
        std::string value;
    };

    std::string type_word;
    std::string name{}; ///< Empty if the element has no name.
    std::vector<Field> fields{};
    std::vector<SourceElement> children{};

    /// Appends a child and returns it. The reference is valid until the next child is added.
    SourceElement& add_child(std::string child_type_word, std::string child_name = {});

    /// Appends a field.
    void set(std::string word, std::string value);

    /// Appends a field whose value is "true" or "false".
    void set_bool(std::string word, bool value);
};

/// Writes a tree as XML or as WABL.
std::string serialize_source(SourceElement root, Spelling spelling);

} // namespace wild
