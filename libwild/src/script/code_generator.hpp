// Writes the CODE attribute, which is bytecode for a stack machine. script.def lists the operations, and
// docs/format.md gives the layout.
#pragma once

#include "script/symbols.hpp"

#include <wild/bytes.hpp>
#include <wild/format/script.hpp>

namespace wild::script {

/// Where the value of an expression is at run time.
enum class Storage : std::uint8_t {
    Stack,     ///< On top of the stack.
    FrameSlot, ///< In a slot of the method's call frame.
    ObjectSlot ///< Among the values of an object. The object's handle is on top of the stack.
};

/// A jump whose target is not known yet. CodeGenerator::patch_jump completes it.
struct ForwardJump {
    std::size_t operand_address = 0;
};

/// Appends operations and data to the code. The code is an array of 16-bit words, and an address is an index into it.
class CodeGenerator {
public:
    CodeGenerator();

    /// The address of the next word to be written.
    std::size_t next_address() const { return words_.size(); }

    /// Emits an operation that has no operand words.
    void emit(Op op);
    /// Emits an operation that has one operand word.
    void emit(Op op, std::size_t operand);
    /// Emits Op::Call, Op::Extern or Op::Native. The arguments must be on the stack.
    void emit_call(Op op, std::size_t callee, std::size_t argument_count);
    /// Emits Op::Send. The receiver, the argument and the delay must be on the stack.
    void emit_send(const Definition& receiver, const Method& method);
    /// Emits a return with the result 0.
    void emit_return_zero();

    /// Emits the shortest operation that pushes a number.
    void push_number(std::int32_t number);
    /// Emits code that pushes the address of a string. The string lies within that code, which jumps over it.
    void push_text(std::string_view text);

    /// Emits code that brings a value onto the stack, unless the value is there already.
    void load(Storage storage, std::size_t slot);
    /// Emits code that pops a value into a slot. `storage` must not be Storage::Stack.
    void store(Storage storage, std::size_t slot);

    /// Emits a jump that is always taken.
    ForwardJump jump();
    /// Emits a jump that pops a value, and is taken if the value is 0.
    ForwardJump jump_if_false();
    /// Makes a jump go to the next address.
    void patch_jump(ForwardJump pending);

    /// Writes the header word of a method or a mode, and returns its address.
    std::size_t begin_method();
    /// Ends a method or a mode. `frame_size` counts the parameters and the variables of a method.
    void end_method(const Method& method, std::size_t frame_size);

    /// Writes a string, and returns its address.
    std::size_t add_text(std::string_view text);
    /// Writes a definition's table of methods and the initial values of its properties, and returns their address.
    std::size_t add_definition(const Definition& definition, std::span<const std::int32_t> initial_values);

    /// Writes the table of message names, and returns all the code as big-endian bytes. Throws a Problem if the code
    /// is too long for 16-bit addresses.
    Bytes finish(std::span<const std::string_view> message_names);

private:
    void add_word(std::size_t word);
    void add_long(std::int32_t value);
    void set_word(std::size_t address, std::size_t word);
    ForwardJump forward_jump(Op op);

    std::vector<std::uint16_t> words_;
};

} // namespace wild::script
