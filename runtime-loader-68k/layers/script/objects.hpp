// Messages to the objects that have scripts.
#pragma once

#include "layers/script/bytecode.hpp"

namespace wild::engine::scripts {

/// Posts a message to a node that has a script, to arrive after so many ticks.
void post_message(WildNode& node, Long delay, Long message, Long value);

} // namespace wild::engine::scripts
