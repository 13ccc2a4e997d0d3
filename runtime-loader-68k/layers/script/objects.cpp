// Connects scripts to the engine's objects. A new node gets its script's properties and the message Init, after which
// its Default mode starts. From then on, each message to the node runs a method or resumes the mode.
#include "layers/script/objects.hpp"

#include "layers/script/interpreter.hpp"
#include "layers/script/natives.hpp"

namespace wild::engine::scripts {
namespace {

/// Does nothing if the node's Init method has deleted it or has chosen another mode.
void start_default_mode(WildNode& node) {
    if (!node.alive || node.state->mode_count != 0)
        return;
    const Long mode = find_method(node, script::default_mode);
    if (mode == no_address)
        return;
    node.state->resume_at = mode + 1; // Past the header word.
    resume_mode(node);
}

/// Hands a message to a node's script. Returns false if the script has no method for it, so that the game gets it.
bool deliver_message(WildNode& node, Long message, Long value) {
    if (definition_of(node) == no_address)
        return false;
    if (message == script::resume) {
        // The value tells which mode has waited. The node may have switched to another one since.
        if (value == node.state->mode_count)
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
    State* const state = state_of(node);
    if (state == nullptr)
        return;
    state->definition = *definition;
    read_initial_values(code_of(*node.engine), state->definition, state->values);
    // A spawned node starts a tick later, so that Init methods that spawn each other cannot keep time from passing.
    const Long delay = was_spawned(node) ? 1 : 0;
    post_message(node, delay, WILD_MESSAGE_INIT, 0);
}

} // namespace

void post_message(WildNode& node, Long delay, Long message, Long value) {
    const long status = tell(*node.engine, node.handle, delay, message, value, has_prompt_script(node));
    note_fault(*node.engine->layers, status);
}

} // namespace wild::engine::scripts

using namespace wild;
using namespace wild::engine;
using namespace wild::engine::scripts;

void wild_use_scripts(WildEngine* engine, WildExtern hook) {
    World& world = *engine->layers;
    world.code = array_of<format::U16>(world_of(engine->file), tag::Code);
    world.on_extern = hook;
    world.deliver = deliver_message;
    world.natives[raw(script::Layer::Script)] = call_basic_native;
    engine->hooks.on_made = attach_script;
}

long wild_call_method(WildNode* node, const char* name, long value) {
    if (!node->alive)
        return 0;
    const auto message = static_cast<Long>(wild_message(node->engine, name));
    return run_method(*node, message, static_cast<Long>(value));
}

void wild_script_actor(WildNode* node, const char* action, long amount) {
    wild_call_method(node, action, amount);
}
