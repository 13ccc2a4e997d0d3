// The parsers of the two source languages, which docs/sources.md describes.
#pragma once

#include "base/report.hpp"
#include "front/parse/document.hpp"

namespace wild {

// Each parser converts the document's source text to UTF-8, builds its syntax tree, and reports any mistakes. It
// returns false after a mistake that leaves the tree unusable.
bool parse_xml(Document& document, Report& report);
bool parse_wabl(Document& document, Report& report);

} // namespace wild
