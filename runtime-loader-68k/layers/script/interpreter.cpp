// The bytecode interpreter, a stack machine whose values are longs. It checks every address, stack slot and handle,
// and limits its steps, so no bytecode can corrupt or hang the game.
//
// A call's part of the stack holds the handle of the object, the arguments, the local variables and then temporary
// values. The result replaces the handle. The outermost call has no handle.
#include "layers/script/interpreter.hpp"

#include "layers/script/objects.hpp"
#include "layers/streaming/messages.hpp"
#include "layers/streaming/space.hpp"

#include <algorithm>

namespace wild::engine::scripts {
namespace {

using script::Native;
using script::Op;

/// The form of an operation.
struct OpInfo {
    std::uint8_t operand_count; ///< The words that follow it in the code.
    std::uint8_t pops;          ///< Not counting a call's arguments.
    std::uint8_t pushes;
};

constexpr OpInfo op_table[] = {
#define WILD_OP(name, operand_count, pops, pushes) {operand_count, pops, pushes},
#include <wild/format/script.def>
};

/// No built-in function has more parameters than this, and no operation uses more stack slots.
constexpr Long most_values = 4;

/// The signature of a built-in function.
struct NativeInfo {
    static constexpr char object = 'o';

    script::Layer layer;                          ///< The layer that implements it.
    std::array<char, most_values + 1> parameters; ///< A letter for the type of each, and then zeros.
};

constexpr NativeInfo native_table[] = {
#define WILD_NATIVE(name, word, layer, result, parameters) {script::Layer::layer, {parameters}},
#include <wild/format/script.def>
};

constexpr Long stack_size = script::stack_size;
/// A call to a built-in function or to the game counts as this many steps.
constexpr Long steps_per_native_call = 25;
/// A script that calls the game may be called back, but only this many interpreters may run at once.
constexpr Long deepest_nesting = 2;

/// A product that wraps.
Long times(Long a, Long b) {
    return static_cast<Long>(static_cast<std::uint32_t>(a) * static_cast<std::uint32_t>(b));
}

/// Rounds down. The divisor must not be 0. INT32_MIN cannot be negated, and dividing by it gives 0.
Long quotient_of(Long dividend, Long divisor) {
    if (divisor > 0)
        return floor_divide(dividend, divisor);
    if (divisor == INT32_MIN)
        return 0;
    return floor_divide(minus(0, dividend), -divisor);
}

/// Does Op::Divide or Op::Remainder. Returns false for a division by 0.
bool divide_values(Op op, WildS32* values) {
    const Long dividend = values[0];
    const Long divisor = values[1];
    if (divisor == 0)
        return false;
    const Long quotient = quotient_of(dividend, divisor);
    values[0] = op == Op::Divide ? quotient : minus(dividend, times(quotient, divisor));
    return true;
}

/// One run of a method or a mode, with all the methods that it calls. A member function that returns a bool returns
/// false if the script has done something illegal, which ends the run.
class Interpreter {
public:
    explicit Interpreter(WildNode& self)
        : engine_(*self.engine), layer_(layer_of<ScriptLayer>(engine_)), self_(&self), busy_(engine_) {
        ++layer_.depth;
    }
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter() { --layer_.depth; }

    /// The method gets the argument if it has a parameter. It may not have more than one.
    Long run_method(Long address, Long argument) {
        const Long parameter_count = parameters_of(read(address));
        if (parameter_count > 1)
            return fail();
        stack_[0] = argument;
        top_ = parameter_count;
        if (!enter_method(address, parameter_count))
            return fail();
        return run();
    }

    void resume_mode() {
        next_address_ = script_state(*self_).resume_at;
        running_mode_ = script_state(*self_).mode_count;
        run();
    }

private:
    /// A decoded operation.
    struct Instruction {
        Op op;
        Long operand;
        Long second_operand; ///< The number of a call's arguments, or the low word of a number.
        WildS32* values;     ///< The values that it pops, lowest first. It writes its results over them.
    };

    /// What a return restores.
    struct Caller {
        WildNode* self;
        Long next_address;
        Long base;
    };

    // A method starts with a header word that holds these two counts.
    static Long parameters_of(std::uint16_t header) { return header & 0xff; }
    static Long variables_of(std::uint16_t header) { return header >> 8U; }

    std::uint16_t read(Long address) const { return word_at(layer_.code, address); }

    /// Returns null if the handle is invalid, or its node is not loaded.
    WildNode* node_of(Long handle) const { return wild_node_of(&engine_, static_cast<WildHandle>(handle)); }

    Long fail() {
        note_fault(world_of(engine_), WILD_ERROR_SCRIPT);
        return 0;
    }

    /// Runs until the outermost method returns or the mode waits. Returns the method's result.
    Long run() {
        for (; steps_ < script::most_steps && layer_.depth <= deepest_nesting; ++steps_) {
            Instruction instruction;
            if (!decode(instruction))
                break;
            if (instruction.op == Op::Return) {
                const Long result = self_->is_alive ? instruction.values[0] : 0;
                if (caller_count_ == 0 || base_ == 0)
                    return result;
                return_to_caller(result);
            } else if (instruction.op == Op::Wait) {
                wait(instruction.values[0]);
                return 0;
            } else if (!execute(instruction)) {
                break;
            }
        }
        return fail();
    }

    /// Reads the next operation, and sets the top of the stack to where that operation leaves it.
    bool decode(Instruction& instruction) {
        // An object that has been deleted returns at once, with no result to pop.
        const bool is_alive = self_->is_alive;
        const std::uint16_t opcode = is_alive ? read(next_address_) : raw(Op::Return);
        if (opcode >= std::size(op_table) || (is_alive && known_state(*self_) == nullptr))
            return false;
        const OpInfo& info = op_table[opcode];
        instruction.op = static_cast<Op>(opcode);
        instruction.operand = info.operand_count > 0 ? read(next_address_ + 1) : 0;
        instruction.second_operand = info.operand_count > 1 ? read(next_address_ + 2) : 0;

        Long first_value = top_;
        if (is_alive)
            first_value -= info.pops;
        // From Op::Call on, a second operand is a number of arguments.
        if (instruction.op >= Op::Call)
            first_value -= instruction.second_operand;
        if (first_value < 0 || first_value + most_values > stack_size)
            return false;

        instruction.values = &stack_[static_cast<std::size_t>(first_value)];
        next_address_ += 1 + info.operand_count;
        top_ = first_value + info.pushes;
        return true;
    }

    /// Does any operation but Op::Return and Op::Wait.
    bool execute(const Instruction& instruction) {
        const Long operand = instruction.operand;
        WildS32* const values = instruction.values;
        switch (instruction.op) {
        case Op::Short:
            values[0] = word(operand);
            return true;
        case Op::Number:
            values[0] = join_words(operand, instruction.second_operand);
            return true;
        case Op::Self:
            values[0] = static_cast<Long>(self_->handle);
            return true;
        case Op::Local:
            return load(local_variable(operand), values[0]);
        case Op::SetLocal:
            return store(local_variable(operand), values[0]);
        case Op::Get:
            return load(property(values[0], operand), values[0]);
        case Op::Set:
            return store(property(values[0], operand), values[1]);
        case Op::Copy:
            values[1] = values[0];
            return true;
        case Op::Drop:
            return true;
        case Op::Jump:
            next_address_ = operand;
            return true;
        case Op::Unless:
            if (values[0] == 0)
                next_address_ = operand;
            return true;
        case Op::Not:
            values[0] = Long{values[0] == 0};
            return true;
        case Op::Add:
            values[0] = plus(values[0], values[1]);
            return true;
        case Op::Subtract:
            values[0] = minus(values[0], values[1]);
            return true;
        case Op::Multiply:
            values[0] = times(values[0], values[1]);
            return true;
        case Op::Divide:
        case Op::Remainder:
            return divide_values(instruction.op, values);
        case Op::Equal:
            values[0] = Long{values[0] == values[1]};
            return true;
        case Op::Less:
            values[0] = Long{values[0] < values[1]};
            return true;
        case Op::More:
            values[0] = Long{values[0] > values[1]};
            return true;
        case Op::Call:
            return call_method(values[0], operand, instruction.second_operand);
        case Op::Native:
            return call_native(static_cast<std::size_t>(operand), values, instruction.second_operand);
        case Op::Extern:
            values[0] = call_game(operand, values);
            return true;
        case Op::Send:
            return send(operand, values);
        case Op::Become:
            switch_mode(operand);
            return true;
        default:
            return false;
        }
    }

    static bool load(const WildS32* variable, WildS32& value) {
        if (variable == nullptr)
            return false;
        value = *variable;
        return true;
    }

    static bool store(WildS32* variable, const WildS32& value) {
        if (variable == nullptr)
            return false;
        *variable = value;
        return true;
    }

    /// Arguments are numbered first, and then variables. Returns null for a slot beyond the stack.
    WildS32* local_variable(Long slot) {
        const Long index = base_ + slot;
        return index < stack_size ? &stack_[static_cast<std::size_t>(index)] : nullptr;
    }

    /// Returns null if there is no such object or property.
    WildS32* property(Long handle, Long slot) const {
        WildNode* const node = node_of(handle);
        if (node == nullptr || known_state(*node) == nullptr || slot >= WILD_VALUES)
            return nullptr;
        return &known_state(*node)->values[static_cast<std::size_t>(slot)];
    }

    /// Starts a method whose arguments are on top of the stack, and pushes its variables as zeros.
    bool enter_method(Long address, Long argument_count) {
        const std::uint16_t header = read(address);
        const Long variable_count = variables_of(header);
        if (address == no_address || parameters_of(header) != argument_count || top_ + variable_count > stack_size)
            return false;
        base_ = top_ - argument_count;
        std::fill_n(stack_.begin() + top_, variable_count, 0);
        top_ += variable_count;
        next_address_ = address + 1;
        return true;
    }

    bool call_method(Long handle, Long message, Long argument_count) {
        WildNode* const node = node_of(handle);
        if (node == nullptr || caller_count_ == callers_.size())
            return false;
        callers_[caller_count_] = {.self = self_, .next_address = next_address_, .base = base_};
        ++caller_count_;
        self_ = node;
        top_ += argument_count; // Decoding has popped the arguments, but the method needs them.
        return enter_method(find_method(*node, message), argument_count);
    }

    void return_to_caller(Long result) {
        top_ = base_;
        stack_[static_cast<std::size_t>(top_ - 1)] = result;
        --caller_count_;
        const Caller& caller = callers_[caller_count_];
        self_ = caller.self;
        next_address_ = caller.next_address;
        base_ = caller.base;
    }

    /// Calls a built-in function in the layer that implements it. The result replaces the first argument.
    bool call_native(std::size_t number, WildS32* arguments, Long argument_count) {
        if (number >= std::size(native_table) || argument_count > most_values)
            return false;
        const NativeInfo& info = native_table[number];
        const bool lacks_arguments = info.parameters[static_cast<std::size_t>(argument_count)] != '\0';
        if (lacks_arguments)
            return false;

        const auto which = static_cast<Native>(number);
        std::array<WildNode*, most_values> nodes{};
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (info.parameters[i] != NativeInfo::object)
                continue;
            nodes[i] = node_of(arguments[i]);
            // Only `loaded` may be asked about an object that is not there.
            if (nodes[i] == nullptr && which != Native::Loaded)
                return false;
        }

        const NativeHook implementation = layer_.natives[raw(info.layer)];
        if (implementation == nullptr)
            return false;
        steps_ += steps_per_native_call;
        arguments[0] = implementation(which, *self_, nodes.data(), arguments);
        return true;
    }

    /// Calls one of the game's own functions, which the script has declared as `extern`.
    Long call_game(Long number, WildS32* arguments) {
        steps_ += steps_per_native_call;
        if (layer_.on_extern == nullptr)
            return 0;
        return static_cast<Long>(layer_.on_extern(self_, number, arguments));
    }

    /// Posts a message. The operand is the message, with a flag that is set if the receiver's script is prompt.
    bool send(Long operand, const WildS32* values) {
        const auto receiver = static_cast<WildHandle>(values[0]);
        const Long argument = values[1];
        const Long delay = std::max<Long>(values[2], 1);
        const Long message = operand & ~script::is_prompt;
        const bool is_prompt = (operand & script::is_prompt) != 0;
        return tell(engine_, receiver, delay, message, argument, is_prompt ? Urgency::Prompt : Urgency::CanWait) ==
               WILD_OK;
    }

    /// Cancels the object's present mode, and has another start on the next tick.
    void switch_mode(Long message) {
        engine_.free_events.release_if(engine_.clock.events, [&](const Event& event) {
            return event.to == self_->handle && event.kind == message_event && message_of(event) == script::resume;
        });
        ScriptState& state = script_state(*self_);
        state.resume_at = find_method(*self_, message) + 1; // Past the header word.
        ++state.mode_count;
        post_message(*self_, 1, script::resume, state.mode_count);
    }

    /// Has the mode go on after some ticks, unless the object has switched to another mode meanwhile.
    void wait(Long ticks) {
        ScriptState& state = script_state(*self_);
        if (state.mode_count != running_mode_)
            return;
        state.resume_at = next_address_;
        post_message(*self_, std::max<Long>(ticks, 1), script::resume, running_mode_);
    }

    WildEngine& engine_;
    ScriptLayer& layer_;
    WildNode* self_; ///< The object whose method is running.
    Busy busy_;      ///< Keeps the memory of deleted nodes from being used again during the run.
    Long next_address_ = 0;
    Long base_ = 0; ///< The stack slot of the running method's first argument or variable.
    Long top_ = 0;  ///< The first free stack slot.
    Long steps_ = 0;
    Long running_mode_ = -1; ///< The object's `mode_count` when the run began, or -1 in a method.
    std::size_t caller_count_ = 0;
    std::array<Caller, script::deepest_call> callers_;
    std::array<WildS32, script::stack_size> stack_;
};

} // namespace

Long run_method(WildNode& node, Long message, Long argument) {
    const Long address = find_method(node, message);
    if (address == no_address)
        return 0;
    return Interpreter(node).run_method(address, argument);
}

void resume_mode(WildNode& node) {
    Interpreter(node).resume_mode();
}

} // namespace wild::engine::scripts
