// The two front ends. Each fills a document from its source's text, and returns false if the tree cannot be trusted.
#pragma once

#include "base/report.hpp"
#include "front/parse/document.hpp"

namespace wild {

bool parse_xml(Document& document, Report& report);
bool parse_wabl(Document& document, Report& report);

/// Refuses a node that lies `depth` levels down, counting from 1, if that is past the limit.
void check_depth(Report& report, Location at, std::size_t depth);

} // namespace wild
