// The built-in functions of scripts that need no other layer.
#pragma once

#include "layers/script/script_layer.hpp"

namespace wild::engine::scripts {

/// The script layer's NativeHook. `self` is the object whose script makes the call.
Long call_basic_native(script::Native which, WildNode& self, WildNode* const* nodes, const WildS32* arguments);

} // namespace wild::engine::scripts
