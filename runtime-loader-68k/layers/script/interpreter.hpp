// Runs the methods and modes of scripts. A method runs to its end at once. A mode is a coroutine: it can wait for some
// ticks, and then gets the message `script::resume` to go on.
#pragma once

#include "layers/script/bytecode.hpp"

namespace wild::engine::scripts {

/// Runs the method with which a node answers a message, and returns its result. Returns 0 if there is no such method,
/// and also if it fails, which is noted as the fault WILD_ERROR_SCRIPT.
Long run_method(WildNode& node, Long message, Long argument);

/// Runs a node's mode from its state's `resume_at`, until it waits or ends.
void resume_mode(WildNode& node);

} // namespace wild::engine::scripts
