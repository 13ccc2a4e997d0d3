// Builds HTML on top of pugixml, which escapes all text, so that no name in a scene can become markup.
#pragma once

#include <wild/bytes.hpp>

#include <pugixml.hpp>

#include <string>

namespace wild {

/// A handle to an element of a pugixml document. It is valid for as long as that document is.
class HtmlElement {
public:
    explicit HtmlElement(pugi::xml_node node) : node_(node) {}

    /// Appends a child element that starts with this text, and returns it. It has an end tag even if it stays empty.
    HtmlElement add(const char* tag, const std::string& text = {});

    /// Appends a void element, such as `img`, which has no contents and no end tag, and returns it.
    HtmlElement add_void(const char* tag);

    /// Adds an attribute.
    void set(const char* name, const std::string& value);

    /// Appends this element's markup to `out`, except for `end_tags`, with which that markup must end. The caller can
    /// then write more contents as text, and the end tags after them.
    void write_unclosed(std::string& out, std::string_view end_tags) const;

private:
    pugi::xml_node node_;
};

/// Returns a `data:` URL that holds a whole PNG file.
std::string png_data_url(ByteSpan png);

} // namespace wild
