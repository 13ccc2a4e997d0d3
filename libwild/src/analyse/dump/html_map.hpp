// The map of frame times on the page that `wilddump --html` writes.
#pragma once

#include "analyse/dump/html_element.hpp"

#include <wild/estimate.hpp>

namespace wild {

/// Adds a level as seen from above, with its static sectors and a wedge for each timed view.
void add_frame_time_map(HtmlElement body, const Graph& graph, const FrameRate& rate);

} // namespace wild
