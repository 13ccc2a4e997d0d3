#include "analyse/dump/source.hpp"
#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace wild {
namespace {

/// Each entry is freed as soon as it is in the other tree.
void add_xml(pugi::xml_node parent, Entry entry, const Schema& built_in) {
    pugi::xml_node node =
        parent.append_child((built_in.find(entry.word) != nullptr ? lower(entry.word) : entry.word).c_str());
    if (!entry.name.empty())
        node.append_attribute("name") = entry.name.c_str();
    for (const auto& [word, value] : entry.fields)
        node.append_attribute(word.c_str()) = value.c_str();
    for (Entry& child : entry.children)
        add_xml(node, std::move(child), built_in);
}

void add_wabl(std::string& out, const Entry& entry, std::size_t depth) {
    const auto text = [](const std::string& value) { return boost::replace_all_copy(value, "]", "]]"); };
    fmt::format_to(std::back_inserter(out), "{:{}}!#{}/[{}]", "", depth, entry.word, text(entry.name));
    for (const auto& [word, value] : entry.fields)
        fmt::format_to(std::back_inserter(out), " !${}/[{}]", word, text(value));
    out += entry.children.empty() ? "" : "\n";
    for (const Entry& child : entry.children)
        add_wabl(out, child, depth + 1);
    fmt::format_to(std::back_inserter(out), "{:{}}!-{}/[]\n", "", entry.children.empty() ? 1 : depth, entry.word);
}

} // namespace

std::string spell_source(Entry root, Spelling spelling) {
    if (spelling == Spelling::Wabl) {
        std::string out;
        add_wabl(out, root, 0);
        return out;
    }
    pugi::xml_document xml;
    add_xml(xml, std::move(root), Schema());
    std::ostringstream out;
    xml.save(out, "  ", pugi::format_indent | pugi::format_no_declaration);
    return std::move(out).str();
}

} // namespace wild
