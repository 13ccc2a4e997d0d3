// Writes the tree of a decompiled source as XML or as WABL. docs/sources.md describes both languages.
#include "analyse/dump/source/element.hpp"

#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace wild {
namespace {

/// Moves an element into an XML document. It is taken by value so that its memory is freed as the document grows.
void move_into_xml(pugi::xml_node parent, SourceElement element, const Schema& built_in_types) {
    // Built-in types are written in lower case, and a game's own as they were declared.
    const bool is_built_in = built_in_types.find(element.type_word) != nullptr;
    const std::string tag = is_built_in ? lower(element.type_word) : element.type_word;
    pugi::xml_node node = parent.append_child(tag.c_str());
    if (!element.name.empty())
        node.append_attribute("name").set_value(element.name.c_str());
    for (const SourceElement::Field& field : element.fields)
        node.append_attribute(field.word.c_str()).set_value(field.value.c_str());
    for (SourceElement& child : element.children)
        move_into_xml(node, std::move(child), built_in_types);
}

std::string serialize_xml(SourceElement root) {
    pugi::xml_document document;
    move_into_xml(document, std::move(root), Schema());
    std::ostringstream out;
    document.save(out, /*indent=*/"  ", pugi::format_indent | pugi::format_no_declaration);
    return std::move(out).str();
}

/// WABL puts text in square brackets, and doubles a closing bracket within it.
std::string escape_wabl(const std::string& text) {
    return boost::replace_all_copy(text, "]", "]]");
}

/// Appends an element as `!#Type/[name] !$field/[value] ... !-Type/[]`, indented by a space for each level. An element
/// with no children takes one line.
void append_wabl(std::string& out, const SourceElement& element, std::size_t depth) {
    out.append(depth, ' ');
    fmt::format_to(std::back_inserter(out), "!#{}/[{}]", element.type_word, escape_wabl(element.name));
    for (const SourceElement::Field& field : element.fields)
        fmt::format_to(std::back_inserter(out), " !${}/[{}]", field.word, escape_wabl(field.value));

    if (element.children.empty()) {
        out += ' ';
    } else {
        out += '\n';
        for (const SourceElement& child : element.children)
            append_wabl(out, child, depth + 1);
        out.append(depth, ' ');
    }
    fmt::format_to(std::back_inserter(out), "!-{}/[]\n", element.type_word);
}

} // namespace

SourceElement& SourceElement::add_child(std::string child_type_word, std::string child_name) {
    children.push_back({.type_word = std::move(child_type_word), .name = std::move(child_name)});
    return children.back();
}

void SourceElement::set(std::string word, std::string value) {
    fields.push_back({std::move(word), std::move(value)});
}

void SourceElement::set_bool(std::string word, bool value) {
    set(std::move(word), value ? "true" : "false");
}

std::string serialize_source(SourceElement root, Spelling spelling) {
    if (spelling == Spelling::Xml)
        return serialize_xml(std::move(root));
    std::string out;
    append_wabl(out, root, /*depth=*/0);
    return out;
}

} // namespace wild
