// The paths in an object's `with`.
#pragma once

#include "front/resolve/outline.hpp"

namespace wild {

/// Makes each path a friend, so that it follows copies, links and parts as friends do. In the text it becomes `self`,
/// which stands for the object's next friend with that tag.
void read_with(Graph& graph, const Element& element, const Record& record, Outline& outline);

} // namespace wild
