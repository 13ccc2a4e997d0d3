#include "base/text.hpp"
#include "front/parse/parse.hpp"

#include <wild/format/format.hpp>

#include <iconv.h>
#include <pugixml.hpp>

#include <map>
#include <utility>

namespace wild {
namespace {

/// Lines and columns are counted in UTF-8, so other text is turned into that first.
std::optional<std::string> to_utf8(std::string text, pugi::xml_encoding encoding) {
    static const std::map<pugi::xml_encoding, const char*> names{{pugi::encoding_utf16_le, "UTF-16LE"},
                                                                 {pugi::encoding_utf16_be, "UTF-16BE"},
                                                                 {pugi::encoding_utf32_le, "UTF-32LE"},
                                                                 {pugi::encoding_utf32_be, "UTF-32BE"},
                                                                 {pugi::encoding_latin1, "ISO-8859-1"}};
    const std::unique_ptr<void, decltype(&iconv_close)> converter(iconv_open("UTF-8", names.at(encoding)), iconv_close);
    std::string result(2 * text.size(), '\0');
    char* in = text.data();
    char* out = result.data();
    std::size_t in_left = text.size();
    std::size_t out_left = result.size();
    iconv(converter.get(), &in, &in_left, &out, &out_left);
    result.resize(result.size() - out_left);
    return in_left == 0 ? std::optional(std::move(result)) : std::nullopt;
}

class XmlReader {
public:
    XmlReader(Document& document, Report& report) : document_(document), report_(report) {}

    bool read() {
        pugi::xml_parse_result result = load(pugi::encoding_auto);
        if (result.encoding != pugi::encoding_utf8) {
            document_.source().text = to_utf8(std::move(document_.source().text), result.encoding).value_or("");
            if (document_.source().text.empty())
                return fail(0, "the file is not valid in the encoding that it starts in", "save it as UTF-8");
            result = load(pugi::encoding_utf8);
        }
        if (!result)
            return fail(static_cast<std::size_t>(result.offset), "not well-formed XML: " + lower(result.description()),
                        result.status == pugi::status_end_element_mismatch
                            ? mismatch_fix(static_cast<std::size_t>(result.offset))
                            : "");
        add_children(xml_, nullptr, 1);
        return document_.root() != nullptr || fail(0, "the file holds no element", "start it with <scene>");
    }

private:
    pugi::xml_parse_result load(pugi::xml_encoding encoding) {
        const std::span<char> copy = document_.keep(document_.source().text);
        start_ = copy.data();
        return xml_.load_buffer_inplace(copy.data(), copy.size(), pugi::parse_default | pugi::parse_fragment, encoding);
    }

    /// What was left open is the last child of the element that the end tag names, often many lines before.
    std::string mismatch_fix(std::size_t offset) const {
        const std::string_view rest =
            std::string_view(document_.source().text).substr(std::min(offset, document_.source().text.size()));
        pugi::xml_node node = xml_.last_child();
        while (!node.empty() && node.name() != rest.substr(0, rest.find_first_of("> \t\r\n")))
            node = node.last_child();
        const pugi::xml_node open = node.last_child();
        if (open.type() != pugi::node_element)
            return "close each element in turn, with </name> or />";
        return fmt::format("see that the {} at {} is closed, with </{}> or />", quote(open.name()),
                           describe({&document_.source(), offset_of(open.name())}), printable(open.name()));
    }

    bool fail(std::size_t offset, const std::string& message, const std::string& fix) {
        report_.error({&document_.source(), static_cast<std::uint32_t>(offset)}, message, fix);
        return false;
    }

    std::uint32_t offset_of(const char* text) const { return static_cast<std::uint32_t>(text - start_); }

    void add_children(pugi::xml_node xml, Node* parent, std::size_t depth) {
        for (pugi::xml_node child = xml.first_child(); !child.empty(); child = child.next_sibling()) {
            if (child.type() != pugi::node_element) {
                const std::string_view text = trim(child.value());
                fail(static_cast<std::size_t>(child.offset_debug() + (text.data() - child.value())),
                     fmt::format("stray text {}", quote(text)),
                     "put a value in an attribute, and a remark in <!-- -->");
            } else if (parent == nullptr && document_.root() != nullptr) {
                fail(offset_of(child.name()), "a second root element", "a file holds one object, and all else in it");
            } else {
                add_element(child, parent, depth);
            }
        }
    }

    void add_element(pugi::xml_node xml, Node* parent, std::size_t depth) {
        Node& node = document_.add_node(parent, xml.name(), {}, offset_of(xml.name()));
        check_depth(report_, node.at, depth);
        bool named = false;
        for (pugi::xml_attribute attribute = xml.first_attribute(); !attribute.empty();
             attribute = attribute.next_attribute()) {
            const std::string_view word = attribute.name();
            if (!same_word(word, "name")) {
                if (!word.starts_with("xmlns") && !word.starts_with("xsi:"))
                    document_.add_field(
                        node, {word, attribute.value(), offset_of(attribute.name()), offset_of(attribute.value())});
            } else if (std::exchange(named, true)) {
                fail(offset_of(attribute.name()), "'name' is given twice", "remove one");
            } else {
                node.name = trim(attribute.value());
            }
        }
        add_children(xml, &node, depth + 1);
        if (!node.children.empty())
            xml.remove_children(); // so that a large file is never in memory as both trees
    }

    Document& document_;
    Report& report_;
    pugi::xml_document xml_;
    const char* start_ = nullptr;
};

} // namespace

bool parse_xml(Document& document, Report& report) {
    return XmlReader(document, report).read();
}

void check_depth(Report& report, Location at, std::size_t depth) {
    if (depth > format::max_depth)
        report.fatal(at, fmt::format("objects are nested deeper than the limit of {}", format::max_depth),
                     "place objects side by side, and join them with 'parent'");
}

} // namespace wild
