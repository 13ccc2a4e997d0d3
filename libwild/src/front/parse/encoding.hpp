// Converts XML text from the other encodings that pugixml recognises to UTF-8.
#pragma once

#include <pugixml.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace wild {

/// Converts UTF-16, UTF-32 or Latin-1. A byte order mark is converted like any other character. Returns nothing if the
/// bytes are not valid in that encoding.
std::optional<std::string> convert_to_utf8(std::string_view bytes, pugi::xml_encoding encoding);

} // namespace wild
