// Reads XML into a syntax tree. pugixml parses a copy of the text in place, so names and values point into that copy,
// and their distance from its start is their offset in the source.
#include "front/parse/encoding.hpp"
#include "front/parse/parse.hpp"

#include <pugixml.hpp>

namespace wild {
namespace {

/// Whether an attribute is meant for XML editors, and so is not a field.
bool is_namespace_attribute(std::string_view word) {
    return word.starts_with("xmlns") || word.starts_with("xsi:");
}

/// Reports the mistakes that it can read past, and throws a Problem for the others.
class XmlParser {
public:
    XmlParser(Document& document, Report& report) : document_(document), report_(report) {}

    void parse() {
        pugi::xml_parse_result result = load(pugi::encoding_auto);
        if (result.encoding != pugi::encoding_utf8) {
            convert_source(result.encoding);
            result = load(pugi::encoding_utf8);
        }
        if (!result)
            throw syntax_error(result);

        add_children(xml_, nullptr, 1);
        if (document_.root() == nullptr)
            throw Problem(document_.location(0), "the file holds no element", "start it with <scene>");
    }

private:
    pugi::xml_parse_result load(pugi::xml_encoding encoding) {
        // As a fragment, the tree keeps text that is outside the root, so that it can be reported.
        constexpr unsigned options = pugi::parse_default | pugi::parse_fragment;
        const std::span<char> copy = document_.keep_writable_text(document_.source().text);
        parsed_text_ = copy.data();
        return xml_.load_buffer_inplace(copy.data(), copy.size(), options, encoding);
    }

    /// Replaces the source's text with UTF-8, in which diagnostics count their lines and columns.
    void convert_source(pugi::xml_encoding encoding) {
        std::string& text = document_.source().text;
        text = convert_to_utf8(text, encoding).value_or("");
        if (text.empty()) {
            throw Problem(document_.location(0), "the file is not valid in the encoding that it starts in",
                          "save it as UTF-8");
        }
    }

    Problem syntax_error(const pugi::xml_parse_result& result) const {
        const auto offset = static_cast<std::size_t>(result.offset);
        std::string fix;
        if (result.status == pugi::status_end_element_mismatch)
            fix = fix_for_mismatched_end_tag(offset);
        return {document_.location(offset), "not well-formed XML: " + lower(result.description()), fix};
    }

    /// Names the element that was left open. It is the last child of the element that the end tag at `offset` closes,
    /// and is often many lines earlier.
    std::string fix_for_mismatched_end_tag(std::size_t offset) const {
        const std::string_view text = document_.source().text;
        const std::string_view rest = text.substr(std::min(offset, text.size()));
        const std::string_view closed_name = rest.substr(0, rest.find_first_of("> \t\r\n"));

        pugi::xml_node closed = xml_.last_child();
        while (!closed.empty() && closed.name() != closed_name)
            closed = closed.last_child();
        const pugi::xml_node unclosed = closed.last_child();
        if (unclosed.type() != pugi::node_element)
            return "close each element in turn, with </name> or />";
        return fmt::format("see that the {} at {} is closed, with </{}> or />", quote(unclosed.name()),
                           describe(location_of(unclosed.name())), printable(unclosed.name()));
    }

    std::uint32_t offset_of(const char* text) const { return static_cast<std::uint32_t>(text - parsed_text_); }
    Location location_of(const char* text) const { return document_.location(offset_of(text)); }

    /// `parent` is null at the top of the file, and `depth` is that of the children.
    void add_children(pugi::xml_node xml, Node* parent, std::size_t depth) {
        for (pugi::xml_node child = xml.first_child(); !child.empty(); child = child.next_sibling()) {
            if (child.type() != pugi::node_element) {
                report_stray_text(child);
            } else if (parent == nullptr && document_.root() != nullptr) {
                report_.error(location_of(child.name()), "a second root element",
                              "a file holds one object, and all else in it");
            } else {
                add_element(child, parent, depth);
            }
        }
    }

    void report_stray_text(pugi::xml_node xml) {
        const std::string_view text = trim(xml.value());
        const std::ptrdiff_t leading_spaces = text.data() - xml.value();
        const auto offset = static_cast<std::size_t>(xml.offset_debug() + leading_spaces);
        report_.error(document_.location(offset), fmt::format("stray text {}", quote(text)),
                      "put a value in an attribute, and a remark in <!-- -->");
    }

    void add_element(pugi::xml_node xml, Node* parent, std::size_t depth) {
        const char* const word = xml.name();
        Node& node = document_.add_node(parent, word, {}, offset_of(word));
        check_depth(report_, node.at, depth);
        add_attributes(xml, node);
        add_children(xml, &node, depth + 1);

        // Freeing pugixml's nodes early keeps a large file from being in memory as two whole trees.
        if (!node.children.empty())
            xml.remove_children();
    }

    /// The attribute `name` gives the node its name, and the other attributes become its fields.
    void add_attributes(pugi::xml_node xml, Node& node) {
        bool has_name = false;
        for (auto attribute = xml.first_attribute(); !attribute.empty(); attribute = attribute.next_attribute()) {
            const char* const word_start = attribute.name();
            const char* const value = attribute.value();
            const std::string_view word = word_start;
            if (same_word(word, "name")) {
                if (has_name)
                    report_.error(location_of(word_start), "'name' is given twice", "remove one");
                else
                    node.name = trim(value);
                has_name = true;
            } else if (!is_namespace_attribute(word)) {
                document_.add_field(node, {.word = word,
                                           .value = value,
                                           .word_offset = offset_of(word_start),
                                           .value_offset = offset_of(value)});
            }
        }
    }

    Document& document_;
    Report& report_;
    pugi::xml_document xml_;
    const char* parsed_text_ = nullptr; ///< The start of the copy that `xml_` points into.
};

} // namespace

bool parse_xml(Document& document, Report& report) {
    XmlParser parser(document, report);
    return report.attempt(document.location(0), [&] { parser.parse(); });
}

} // namespace wild
