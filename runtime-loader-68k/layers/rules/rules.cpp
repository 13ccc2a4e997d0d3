// Sets up the rules layer, sends its messages, and gives scripts its calls as built-in functions.
#include "layers/rules/rules.hpp"

#include "layers/script/script_layer.hpp"
#include "layers/streaming/messages.hpp"

namespace wild::engine::rules {
namespace {

Long call_native(script::Native which, WildNode& self, WildNode* const* nodes, const WildS32* arguments) {
    using script::Native;
    switch (which) {
    case Native::Sense:
        return static_cast<Long>(wild_sense(nodes[0]));
    case Native::Range:
        wild_range(nodes[0], arguments[1]);
        return 0;
    case Native::Join:
        return wild_join(nodes[0], nodes[1]) == WILD_OK ? 1 : 0;
    case Native::Command:
        return static_cast<Long>(wild_command(&self, arguments[0], arguments[1]));
    case Native::Fight:
        return static_cast<Long>(wild_cycle_join(nodes[0], arguments[1]));
    case Native::Done:
        wild_cycle_done(nodes[0], arguments[1]);
        return 0;
    case Native::Retire:
        wild_cycle_leave(nodes[0]);
        return 0;
    default: // The rest belong to other layers.
        return 0;
    }
}

} // namespace

void notify(const WildNode& node, Long message, Long value) {
    constexpr long delay = 1;
    const long status = tell(*node.engine, node.handle, delay, message, value);
    note_fault(world_of(node), status);
}

} // namespace wild::engine::rules

using namespace wild;
using namespace wild::engine;

void wild_use_rules(WildEngine* engine) {
    rules::plug_in_game_cycle(*engine);
    set_natives(*engine, script::Layer::Rules, rules::call_native);
}
