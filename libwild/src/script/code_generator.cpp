// Encodes operations, strings and tables as 16-bit words. Forward jumps and headers are completed by backpatching.
#include "script/code_generator.hpp"

#include <wild/format/format.hpp>

#include <fmt/core.h>

namespace wild::script {
namespace {

/// The first word of the code holds the address of the table of message names.
constexpr std::size_t name_table_pointer = 0;

/// Stands in for a word that is backpatched.
constexpr std::size_t unknown_word = 0;

std::size_t word_from_bytes(std::size_t high, std::size_t low) {
    return (high << 8U) | low;
}

/// Sets the flag of a prompt definition in a word that has room for it.
std::size_t with_prompt_flag(std::size_t word, const Definition& definition) {
    return definition.is_prompt ? word | is_prompt : word;
}

} // namespace

CodeGenerator::CodeGenerator() {
    add_word(unknown_word); // This is the word at `name_table_pointer`.
}

/// An address that is too large is cut short here, but then `finish` refuses the code.
void CodeGenerator::add_word(std::size_t word) {
    words_.push_back(static_cast<std::uint16_t>(word));
}

void CodeGenerator::add_long(std::int32_t value) {
    const auto bits = static_cast<std::uint32_t>(value);
    add_word(bits >> 16U);
    add_word(bits & 0xffffU);
}

void CodeGenerator::set_word(std::size_t address, std::size_t word) {
    words_[address] = static_cast<std::uint16_t>(word);
}

void CodeGenerator::emit(Op op) {
    add_word(static_cast<std::size_t>(op));
}

void CodeGenerator::emit(Op op, std::size_t operand) {
    emit(op);
    add_word(operand);
}

void CodeGenerator::emit_call(Op op, std::size_t callee, std::size_t argument_count) {
    emit(op);
    add_word(callee);
    add_word(argument_count);
}

void CodeGenerator::emit_send(const Definition& receiver, const Method& method) {
    emit(Op::Send, with_prompt_flag(method.message, receiver));
}

void CodeGenerator::emit_return_zero() {
    push_number(0);
    emit(Op::Return);
}

void CodeGenerator::push_number(std::int32_t number) {
    if (number >= INT16_MIN && number <= INT16_MAX) {
        emit(Op::Short, static_cast<std::uint16_t>(number));
        return;
    }
    emit(Op::Number);
    add_long(number);
}

void CodeGenerator::push_text(std::string_view text) {
    const ForwardJump over_text = jump();
    const std::size_t address = add_text(text);
    patch_jump(over_text);
    push_number(static_cast<std::int32_t>(address));
}

void CodeGenerator::load(Storage storage, std::size_t slot) {
    if (storage == Storage::FrameSlot)
        emit(Op::Local, slot);
    else if (storage == Storage::ObjectSlot)
        emit(Op::Get, slot);
}

void CodeGenerator::store(Storage storage, std::size_t slot) {
    if (storage == Storage::FrameSlot)
        emit(Op::SetLocal, slot);
    else
        emit(Op::Set, slot);
}

ForwardJump CodeGenerator::forward_jump(Op op) {
    emit(op, unknown_word);
    return {.operand_address = next_address() - 1};
}

ForwardJump CodeGenerator::jump() {
    return forward_jump(Op::Jump);
}

ForwardJump CodeGenerator::jump_if_false() {
    return forward_jump(Op::Unless);
}

void CodeGenerator::patch_jump(ForwardJump pending) {
    set_word(pending.operand_address, next_address());
}

std::size_t CodeGenerator::begin_method() {
    const std::size_t address = next_address();
    add_word(unknown_word);
    return address;
}

void CodeGenerator::end_method(const Method& method, std::size_t frame_size) {
    emit_return_zero();
    if (method.is_mode()) {
        set_word(method.address, is_mode);
        return;
    }
    const std::size_t parameter_count = method.parameters.size();
    const std::size_t variable_count = frame_size - parameter_count;
    set_word(method.address, word_from_bytes(variable_count, parameter_count));
}

std::size_t CodeGenerator::add_text(std::string_view text) {
    // The string ends with a NUL, and with a second one if that is needed to fill a word.
    Bytes bytes(text.begin(), text.end());
    bytes.resize(round_up(text.size() + 1, 2));
    const std::size_t address = next_address();
    for (std::size_t i = 0; i < bytes.size(); i += 2)
        add_word(word_from_bytes(bytes[i], bytes[i + 1]));
    return address;
}

std::size_t CodeGenerator::add_definition(const Definition& definition, std::span<const std::int32_t> initial_values) {
    const std::size_t address = next_address();
    add_word(with_prompt_flag(definition.methods.size(), definition));
    for (const auto& [name, method] : definition.methods) {
        add_word(method->message);
        add_word(method->address);
    }
    add_word(initial_values.size());
    for (const std::int32_t value : initial_values)
        add_long(value);
    return address;
}

Bytes CodeGenerator::finish(std::span<const std::string_view> message_names) {
    std::vector<std::size_t> name_addresses;
    for (const std::string_view name : message_names)
        name_addresses.push_back(add_text(name));
    set_word(name_table_pointer, next_address());
    add_word(name_addresses.size());
    for (const std::size_t address : name_addresses)
        add_word(address);
    // A final zero word ensures that a string at any address ends within the code.
    add_word(0);

    if (words_.size() > UINT16_MAX)
        throw Problem(fmt::format("the scripts take {} words, over the limit of {}", words_.size(), UINT16_MAX));
    Bytes bytes;
    for (const std::uint16_t word : words_)
        put(bytes, format::U16{word});
    return bytes;
}

} // namespace wild::script
