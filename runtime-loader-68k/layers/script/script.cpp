// The interpreter. It checks every address, slot and handle, and counts its steps, so no bytecode can do harm.
#include "layers/streaming/world.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

using script::Native;
using script::Op;

struct OpRow {
    std::uint8_t operands, taken, left;
};

constexpr OpRow ops[] = {
// NOLINT(*-avoid-c-arrays): the rows give the length
#define WILD_OP(name, operands, taken, left) {operands, taken, left},
#include <wild/format/script.def>
};

struct NativeRow {
    script::Layer layer;
    std::array<char, 5> parameters;
};

constexpr NativeRow natives[] = {
// NOLINT(*-avoid-c-arrays): the rows give the length
#define WILD_NATIVE(name, word, layer, result, parameters) {script::Layer::layer, {parameters}},
#include <wild/format/script.def>
};

/// A native call costs as much as so many steps.
constexpr Long native_steps = 25;

/// Past the end, a word that is no operation.
std::uint16_t word_at(const World& world, Long address) {
    return static_cast<std::size_t>(address) < world.code.size()
               ? std::uint16_t{world.code[static_cast<std::size_t>(address)]}
               : std::uint16_t{0x7fff};
}

/// 0 if the node has none.
Long method_of(const WildNode& node, Long message) {
    const World& world = *node.engine->layers;
    Long at = node.state != nullptr ? node.state->definition : 0;
    for (Long left = at != 0 ? word_at(world, at++) & 0x3ff : 0; left != 0; --left, at += 2)
        if (word_at(world, at) == message)
            return word_at(world, at + 1);
    return 0;
}

bool is_prompt(const WildNode& node) {
    return node.state != nullptr && (word_at(*node.engine->layers, node.state->definition) & script::is_prompt) != 0;
}

void post_to(WildNode& node, Long delay, Long message, Long value) {
    note_fault(*node.engine->layers, tell(*node.engine, node.handle, delay, message, value, is_prompt(node)));
}

Long own_native(Native which, WildNode& self, WildNode* const* nodes, const WildS32* arguments) {
    WildNode* const node = nodes[0];
    switch (which) {
    case Native::Place:
        place_in_world(*node, {arguments[1], arguments[2], arguments[3]});
        return 0;
    case Native::Turn:
        wild_node_turn(
            node, 0,
            floor_divide(static_cast<Long>((static_cast<std::uint32_t>(arguments[1]) -
                                            360U * static_cast<std::uint32_t>(floor_divide(arguments[1], 360)))
                                           << 12U),
                         360),
            0);
        return 0;
    case Native::Hide:
        wild_node_hide(node, arguments[1]);
        return 0;
    case Native::Delete:
        wild_node_delete(node);
        return 0;
    case Native::Play:
        return static_cast<Long>(wild_action_play(node, nullptr));
    case Native::Stop:
        wild_action_stop(node);
        return 0;
    case Native::Distance:
        return length_of(difference(world_pose(*node).origin, world_pose(*nodes[1]).origin));
    case Native::Loaded:
        return node != nullptr ? 1 : 0;
    case Native::Spawn: {
        WildObject prototype;
        WildNode* const made = wild_find(self.engine->file, static_cast<WildU32>(arguments[0]), &prototype) != 0
                                   ? wild_node_spawn(self.top, &prototype, "")
                                   : nullptr;
        if (made != nullptr)
            place_in_world(*made, world_pose(self).origin);
        return made != nullptr ? static_cast<Long>(made->handle) : 0;
    }
    case Native::Random: {
        // Each object has its own sequence, so that none depends on what else is loaded.
        auto seed = static_cast<std::uint32_t>(self.state->seed) * 1664525U + 1013904223U + 2 * self.handle;
        self.state->seed = static_cast<Long>(seed);
        return multiply(word(static_cast<Long>(seed >> 17U)), word(std::clamp<Long>(arguments[0], 0, INT16_MAX))) >> 15;
    }
    case Native::Time:
        return static_cast<Long>(self.engine->clock.time);
    default:
        return world_pose(*node).origin[raw(which)];
    }
}

class Machine {
public:
    explicit Machine(WildNode& self) : engine_(*self.engine), world_(*engine_.layers), self_(&self), busy_(engine_) {
        ++world_.script_depth;
    }
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine() { --world_.script_depth; }

    Long call(Long address, Long value) {
        const Long parameters = word_at(world_, address) & 0xff;
        stack_[0] = value;
        top_ = parameters != 0 ? 1 : 0;
        return parameters <= 1 && enter(address, top_) ? run() : fail();
    }

    void resume() {
        at_ = self_->state->resume_at;
        mode_count_ = self_->state->mode_count;
        run();
    }

private:
    struct Frame {
        WildNode* self;
        Long at, base;
    };

    Long fail() {
        note_fault(world_, WILD_ERROR_SCRIPT);
        return 0;
    }

    bool enter(Long address, Long arguments) {
        const std::uint16_t head = word_at(world_, address);
        const Long variables = head >> 8U;
        if (address == 0 || (head & 0xff) != arguments || top_ + variables > Long{script::stack_size})
            return false;
        base_ = top_ - arguments;
        std::fill_n(stack_.begin() + top_, variables, 0);
        top_ += variables;
        at_ = address + 1;
        return true;
    }

    WildNode* node_of(Long handle) const { return wild_node_of(&engine_, static_cast<WildHandle>(handle)); }

    WildS32* property(Long handle, Long slot) const {
        WildNode* const node = node_of(handle);
        return node != nullptr && node->state != nullptr && slot < WILD_VALUES
                   ? &node->state->values[static_cast<std::size_t>(slot)]
                   : nullptr;
    }

    bool call_native(std::size_t number, WildS32* arguments, Long count) {
        if (number >= std::size(natives) || count >= Long{sizeof natives->parameters} ||
            natives[number].parameters[static_cast<std::size_t>(count)] != '\0')
            return false;
        const auto which = static_cast<Native>(number);
        std::array<WildNode*, 4> nodes{};
        for (std::size_t i = 0; i < nodes.size(); ++i)
            if (natives[number].parameters[i] == 'o' && (nodes[i] = node_of(arguments[i])) == nullptr &&
                which != Native::Loaded)
                return false;
        const NativeHook hook = world_.natives[raw(natives[number].layer)];
        steps_ += native_steps;
        if (hook != nullptr)
            *arguments = hook(which, *self_, nodes.data(), arguments);
        return hook != nullptr;
    }

    static bool compute(Op op, WildS32& a, Long b) {
        const auto product = [](Long x, Long y) {
            return static_cast<Long>(static_cast<std::uint32_t>(x) * static_cast<std::uint32_t>(y));
        };
        if (op == Op::Divide || op == Op::Remainder) {
            const Long quotient = b > 0                      ? floor_divide(a, b)
                                  : b != 0 && b != INT32_MIN ? floor_divide(minus(0, a), -b)
                                                             : 0;
            a = op == Op::Divide ? quotient : minus(a, product(quotient, b));
            return b != 0;
        }
        a = op == Op::Add        ? plus(a, b)
            : op == Op::Subtract ? minus(a, b)
            : op == Op::Multiply ? product(a, b)
            : op == Op::Equal    ? Long{a == b}
            : op == Op::Less     ? Long{a < b}
                                 : Long{a > b};
        return true;
    }

    /// Does one operation whose values start at `first`, and for whose results there is room. False if it is wrong.
    bool act(Op op, WildS32* first, Long operand, Long second) {
        WildS32* place = nullptr;
        switch (op) {
        case Op::Short:
        case Op::Number:
            *first = op == Op::Short ? Long{word(operand)}
                                     : static_cast<Long>(static_cast<std::uint32_t>(operand) << 16U) | second;
            return true;
        case Op::Self:
            *first = static_cast<Long>(self_->handle);
            return true;
        case Op::Local:
        case Op::SetLocal:
            place = base_ + operand < Long{script::stack_size}
                        ? &stack_[static_cast<std::size_t>(base_) + static_cast<std::size_t>(operand)]
                        : nullptr;
            if (place != nullptr)
                op == Op::Local ? * first = *place : * place = *first;
            return place != nullptr;
        case Op::Get:
        case Op::Set:
            if ((place = property(*first, operand)) != nullptr)
                op == Op::Get ? * first = *place : * place = first[1];
            return place != nullptr;
        case Op::Copy:
            first[1] = *first;
            return true;
        case Op::Drop:
            return true;
        case Op::Jump:
        case Op::Unless:
            at_ = op == Op::Jump || *first == 0 ? operand : at_;
            return true;
        case Op::Not:
            *first = *first == 0 ? 1 : 0;
            return true;
        case Op::Call: {
            WildNode* const node = node_of(*first);
            if (node == nullptr || depth_ == frames_.size())
                return false;
            frames_[depth_++] = {std::exchange(self_, node), at_, base_};
            top_ += second;
            return enter(method_of(*node, operand), second);
        }
        case Op::Native:
            return call_native(static_cast<std::size_t>(operand), first, second);
        case Op::Extern:
            steps_ += native_steps;
            *first = world_.on_extern != nullptr ? static_cast<Long>(world_.on_extern(self_, operand, first)) : 0;
            return true;
        case Op::Send:
            return tell(engine_, static_cast<WildHandle>(*first), std::max<Long>(first[2], 1),
                        operand & ~script::is_prompt, first[1], (operand & script::is_prompt) != 0) == WILD_OK;
        case Op::Become:
            engine_.free_events.drop(engine_.clock.events, [&](const Event& event) {
                return event.to == self_->handle && event.kind == Event::Message && event.message == script::resume;
            });
            self_->state->resume_at = method_of(*self_, operand) + 1;
            post_to(*self_, 1, script::resume, ++self_->state->mode_count);
            return true;
        default:
            return compute(op, *first, first[1]);
        }
    }

    Long run() {
        // A script that calls the game may be called back, but not without end.
        for (; steps_ < script::most_steps && world_.script_depth <= 2; ++steps_) {
            // What has deleted itself does no more.
            const std::uint16_t code = self_->alive ? word_at(world_, at_) : raw(Op::Return);
            if (code >= std::size(ops) || (self_->alive && self_->state == nullptr))
                break;
            const auto op = static_cast<Op>(code);
            const OpRow& row = ops[code];
            const Long operand = row.operands != 0 ? word_at(world_, at_ + 1) : 0;
            const Long second = row.operands > 1 ? word_at(world_, at_ + 2) : 0;
            const Long first = top_ - (self_->alive ? row.taken : 0) - (op >= Op::Call ? second : 0);
            if (first < 0 || first + 4 > Long{script::stack_size})
                break;
            at_ += 1 + row.operands;
            top_ = first + row.left;
            WildS32* const values = &stack_[static_cast<std::size_t>(first)];
            if (op == Op::Return) {
                const Long result = self_->alive ? *values : 0;
                if (depth_ == 0 || base_ == 0)
                    return result;
                stack_[static_cast<std::size_t>((top_ = base_) - 1)] = result;
                const Frame& frame = frames_[--depth_];
                self_ = frame.self;
                at_ = frame.at;
                base_ = frame.base;
            } else if (op == Op::Wait) {
                if (self_->state->mode_count == mode_count_) {
                    self_->state->resume_at = at_;
                    post_to(*self_, std::max<Long>(*values, 1), script::resume, mode_count_);
                }
                return 0;
            } else if (!act(op, values, operand, second)) {
                break;
            }
        }
        return fail();
    }

    WildEngine& engine_;
    World& world_;
    WildNode* self_;
    Busy busy_;
    Long at_ = 0, base_ = 0, top_ = 0, steps_ = 0;
    Long mode_count_ = -1;
    std::size_t depth_ = 0;
    std::array<Frame, script::deepest_call> frames_;
    std::array<WildS32, script::stack_size> stack_;
};

[[gnu::noinline]] Long call(WildNode& node, Long message, Long value) {
    const Long address = method_of(node, message);
    return address != 0 ? Machine(node).call(address, value) : 0;
}

[[gnu::noinline]] void resume(WildNode& node) {
    Machine(node).resume();
}

bool deliver(WildNode& node, Long message, Long value) {
    if (node.state == nullptr || node.state->definition == 0)
        return false;
    const bool is_taken = message == script::resume || method_of(node, message) != 0;
    if (message != script::resume)
        call(node, message, value);
    if (const Long mode = node.alive && message == WILD_MESSAGE_INIT && node.state->mode_count == 0
                              ? method_of(node, script::default_mode)
                              : 0) {
        node.state->resume_at = mode + 1;
        resume(node);
    } else if (message == script::resume && value == node.state->mode_count) {
        resume(node);
    }
    return is_taken;
}

/// A definition has its methods, and then its properties' first values.
void on_made(WildNode& node) {
    const World& world = *node.engine->layers;
    const auto* definition = value_of<format::U16>(node.object, tag::Definition);
    State* const state = definition != nullptr ? state_of(node) : nullptr;
    if (state == nullptr)
        return;
    state->definition = *definition;
    Long at = state->definition + 1 + 2 * (word_at(world, state->definition) & 0x3ff);
    const std::size_t count = std::min<std::size_t>(word_at(world, at++), WILD_VALUES);
    for (WildS32& value : std::span(state->values).first(count)) {
        value = static_cast<Long>(std::uint32_t{word_at(world, at)} << 16U | word_at(world, at + 1));
        at += 2;
    }
    const WildNode* made = &node;
    while (made != nullptr && !made->is_added)
        made = made->holder;
    post_to(node, made != nullptr ? 1 : 0, WILD_MESSAGE_INIT, 0);
}

} // namespace
} // namespace wild::engine

using namespace wild;
using namespace wild::engine;

void wild_use_scripts(WildEngine* engine, WildExtern hook) {
    World& world = *engine->layers;
    world.code = array_of<format::U16>(world_of(engine->file), tag::Code);
    world.on_extern = hook;
    world.deliver = deliver;
    world.natives[raw(script::Layer::Script)] = own_native;
    engine->hooks.on_made = on_made;
}

const char* wild_text(const WildEngine* engine, long argument) {
    const auto code = engine->layers->code;
    // The code ends in a 0.
    return static_cast<std::size_t>(argument) < code.size() && code.back() == 0
               ? reinterpret_cast<const char*>(&code[static_cast<std::size_t>(argument)])
               : "";
}

long wild_message(const WildEngine* engine, const char* name) {
    const World& world = *engine->layers;
    const Long table = word_at(world, 0);
    for (Long message = world.code.empty() ? 0 : word_at(world, table); message > 0; --message)
        if (same_text(wild_text(engine, word_at(world, table + message)), name))
            return message;
    return 0;
}

long wild_call_method(WildNode* node, const char* name, long value) {
    return node->alive ? call(*node, static_cast<Long>(wild_message(node->engine, name)), static_cast<Long>(value)) : 0;
}

void wild_script_actor(WildNode* node, const char* action, long amount) {
    wild_call_method(node, action, amount);
}
