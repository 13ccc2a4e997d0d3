// Builds HTML elements with pugixml, and embeds pictures in them as base64.
#include "analyse/dump/html_element.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace wild {
namespace {

/// Lets pugixml print to the end of a string.
class StringAppender : public pugi::xml_writer {
public:
    explicit StringAppender(std::string& out) : out_(out) {}

    void write(const void* text, std::size_t size) override { out_.append(static_cast<const char*>(text), size); }

private:
    std::string& out_;
};

std::string to_base64(ByteSpan bytes) {
    namespace iterators = boost::archive::iterators;
    constexpr int bits_per_digit = 6;
    constexpr int bits_per_byte = 8;
    constexpr std::size_t digits_per_group = 4;
    using Digits = iterators::transform_width<const std::uint8_t*, bits_per_digit, bits_per_byte>;
    using Letters = iterators::base64_from_binary<Digits>;

    std::string text(Letters(bytes.data()), Letters(bytes.data() + bytes.size()));
    // Boost's iterators leave the padding of the last group to their caller.
    text.resize(round_up(text.size(), digits_per_group), '=');
    return text;
}

} // namespace

HtmlElement HtmlElement::add(const char* tag, const std::string& text) {
    pugi::xml_node child = node_.append_child(tag);
    // A text node, even an empty one, keeps pugixml from writing <tag/>, which HTML would take as a start tag only.
    child.append_child(pugi::node_pcdata).set_value(text.c_str());
    return HtmlElement(child);
}

HtmlElement HtmlElement::add_void(const char* tag) {
    return HtmlElement(node_.append_child(tag));
}

void HtmlElement::set(const char* name, const std::string& value) {
    node_.append_attribute(name).set_value(value.c_str());
}

void HtmlElement::write_unclosed(std::string& out, std::string_view end_tags) const {
    StringAppender appender(out);
    node_.print(appender, /*indent=*/"", pugi::format_raw);
    out.resize(out.size() - end_tags.size());
}

std::string png_data_url(ByteSpan png) {
    return "data:image/png;base64," + to_base64(png);
}

} // namespace wild
