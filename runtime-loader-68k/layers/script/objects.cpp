// Connects scripts to the engine's objects. A new node gets its script's properties and the message Init, after which
// its Default mode starts. From then on, each message to the node runs a method or resumes the mode.
#include "core/objects.hpp"

#include "layers/script/interpreter.hpp"
#include "layers/script/natives.hpp"
#include "layers/script/objects.hpp"
#include "layers/streaming/messages.hpp"

namespace wild::engine::scripts {
namespace {

/// Does nothing if the node's Init method has deleted it or has chosen another mode.
void start_default_mode(WildNode& node) {
    if (!node.is_alive || script_state(node).mode_count != 0)
        return;
    const Long mode = find_method(node, script::default_mode);
    if (mode == no_address)
        return;
    script_state(node).resume_at = mode + 1; // Past the header word.
    resume_mode(node);
}

/// Hands a message to a node's script. Returns false if the script has no method for it, so that the game gets it.
bool deliver_message(WildNode& node, Long message, Long value) {
    if (definition_of(node) == no_address)
        return false;
    if (message == script::resume) {
        // The value tells which mode has waited. The node may have switched to another one since.
        if (value == script_state(node).mode_count)
            resume_mode(node);
        return true;
    }
    const bool has_method = find_method(node, message) != no_address;
    if (has_method)
        run_method(node, message, value);
    if (message == WILD_MESSAGE_INIT)
        start_default_mode(node);
    return has_method;
}

/// Whether the game or a script has added the node, or one that holds it, rather than the scene's file.
bool was_spawned(const WildNode& node) {
    for (const WildNode* holder = &node; holder != nullptr; holder = holder->holder)
        if (holder->is_added)
            return true;
    return false;
}

/// Gives a new node its script, if its object has one.
void attach_script(WildNode& node) {
    const auto* definition = value_of<format::U16>(node.object, tag::Definition);
    if (definition == nullptr)
        return;
    NodeState* const state = state_of(node);
    if (state == nullptr)
        return;
    script_state(node).definition = *definition;
    read_initial_values(code_of(*node.engine), *definition, state->values);
    // A spawned node starts a tick later, so that Init methods that spawn each other cannot keep time from passing.
    const Long delay = was_spawned(node) ? 1 : 0;
    post_message(node, delay, WILD_MESSAGE_INIT, 0);
}

} // namespace

void post_message(WildNode& node, Long delay, Long message, Long value) {
    const Urgency urgency = has_prompt_script(node) ? Urgency::Prompt : Urgency::CanWait;
    const long status = tell(*node.engine, node.handle, delay, message, value, urgency);
    note_fault(world_of(node), status);
}

} // namespace wild::engine::scripts

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::scripts;

void wild_use_scripts(WildEngine* engine, WildExtern hook) {
    auto& layer = layer_of<ScriptLayer>(*engine);
    layer.code = array_of<format::U16>(world_object(engine->file), tag::Code);
    layer.on_extern = hook;
    layer.listener.on_start = attach_script;
    add_listener(*engine, layer.listener);
    set_natives(*engine, script::Layer::Script, call_basic_native);
    world_of(*engine).offer_message = deliver_message;
}

long wild_call_method(WildNode* node, const char* name, long value) {
    if (!node->is_alive)
        return 0;
    const auto message = static_cast<Long>(wild_message(node->engine, name));
    return run_method(*node, message, static_cast<Long>(value));
}

void wild_script_actor(WildNode* node, const char* action, long amount) {
    wild_call_method(node, action, amount);
}
