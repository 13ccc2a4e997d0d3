// Writes the XML Schema of scenes: an element for each built-in type, with an attribute for each of its fields. It
// checks only names and nesting. Values are left to the compiler, which gives better messages.
#include "base/text.hpp"
#include "writers.hpp"

#include <wild/schema.hpp>

#include <fmt/core.h>

namespace wild::generate {
namespace {

std::string escape_xml(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (letter == '<')
            result += "&lt;";
        else if (letter == '&')
            result += "&amp;";
        else
            result += letter;
    }
    return result;
}

/// The help that an editor shows for an element or an attribute.
std::string annotation(std::string_view doc) {
    return fmt::format("<xs:annotation><xs:documentation>{}</xs:documentation></xs:annotation>", escape_xml(doc));
}

/// A Link or an Instance takes the fields and children of whatever it stands for, which the schema cannot know.
bool stands_for_another(const TypeSpec& type) {
    return type.word == "Link" || type.word == "Instance";
}

/// The choices for an element's children. Where a game's own types may stand, any element is allowed, and those that
/// are built in are still checked. The Scene passes its children on to its World, which may hold a game's types.
std::string child_choices(const Schema& schema, const TypeSpec& type) {
    if (stands_for_another(type) || type.id == type::Scene || type.holds.ends_with("game"))
        return R"(<xs:any processContents="lax"/>)";
    std::string text;
    for (const TypeSpec& child : schema.types())
        if (child.is_in(type.holds))
            text += fmt::format(R"(<xs:element ref="{}"/>)", lower(child.word));
    return text;
}

std::string attribute_declarations(const TypeSpec& type) {
    std::string text = "  <xs:attribute name=\"name\"/>\n";
    for (const FieldSpec& field : type.fields) {
        if (field.word.empty())
            continue;
        const std::string help = fmt::format("{}: {}", kind_name(field.kind), field.doc);
        text += fmt::format("  <xs:attribute name=\"{}\">{}</xs:attribute>\n", field.word, annotation(help));
    }
    if (stands_for_another(type))
        text += "  <xs:anyAttribute processContents=\"skip\"/>\n";
    return text;
}

std::string element_declaration(const Schema& schema, const TypeSpec& type) {
    std::string text =
        fmt::format("<xs:element name=\"{}\">{}<xs:complexType>\n", lower(type.word), annotation(type.doc));
    text += fmt::format("  <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">{}</xs:choice>\n",
                        child_choices(schema, type));
    text += attribute_declarations(type);
    text += "</xs:complexType></xs:element>\n";
    return text;
}

} // namespace

std::string xml_schema() {
    std::string text = fmt::format("<?xml version=\"1.0\"?>\n<!-- {} -->\n", origin);
    text += "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n";
    const Schema schema;
    for (const TypeSpec& type : schema.types())
        text += element_declaration(schema, type);
    text += "</xs:schema>\n";
    return text;
}

} // namespace wild::generate
