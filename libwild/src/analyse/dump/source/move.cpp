// Turns a move's commands and keyframes back into the Set, Add and Key elements of a source. "Animation" in
// docs/format.md describes how they are stored.
#include "analyse/dump/source/decompile.hpp"
#include "analyse/dump/values.hpp"
#include "analyse/queries.hpp"
#include "geometry/frame.hpp"

namespace wild {
namespace {

using MoveCommands = std::span<const format::Command>;

constexpr std::uint8_t end_of_commands_opcode = 0;
constexpr double degrees_in_full_turn = 360;

// The low bits of a command's target name a quantity: X, Y or Z, the turn, or a coordinate of the turn's axis. The
// higher bits choose a derivative of it: its speed or its acceleration.
constexpr std::uint32_t target_quantity_bits = 7;
constexpr std::uint32_t target_derivative_bits = format::move_speed | format::move_acceleration;
constexpr std::uint32_t position_x_target = 0;
constexpr std::uint32_t turn_axis_x_target = format::move_turn + 1;

std::string derivative_word(std::uint32_t derivative) {
    if (derivative == 0)
        return "position";
    if (derivative == format::move_speed)
        return "speed";
    return "acceleration";
}

/// Writes one vector field from the first commands, and returns how many it used. A vector is stored as a command for
/// each of X, Y and Z, in that order, of which any may be missing. `x_target` is the target of the one for X.
std::size_t decompile_vector_field(SourceElement& element, std::string word, MoveCommands commands,
                                   std::uint32_t x_target) {
    // A position is in whole units, and all else is in fixed point.
    const double unit = x_target == position_x_target ? 1 : stored_fixed_one;
    glm::dvec3 vector(0);
    std::size_t used = 0;
    for (int axis = 0; axis < glm::dvec3::length() && used < commands.size(); ++axis) {
        const format::Command& command = commands[used];
        const std::uint32_t axis_target = x_target + static_cast<std::uint32_t>(axis);
        if (command.opcode == commands.front().opcode && command.target == axis_target) {
            vector[axis] = command.value / unit;
            ++used;
        }
    }
    element.set(std::move(word), show_xyz(vector));
    // A first command whose target is not valid matches no axis, and is skipped.
    return std::max<std::size_t>(used, 1);
}

/// Adds a Set or Add element with one field, from the first commands. Returns how many it used, which is at least one.
std::size_t decompile_next_command(SourceElement& move_element, MoveCommands commands) {
    const format::Command& first = commands.front();
    const std::uint32_t quantity = first.target & target_quantity_bits;
    const std::uint32_t derivative = first.target & target_derivative_bits;
    SourceElement& element = move_element.add_child(first.opcode == format::move_set ? "Set" : "Add");

    if (quantity == format::move_turn) {
        const double degrees = first.value / stored_fixed_one * degrees_in_full_turn / format::full_turn;
        element.set("turn-" + derivative_word(derivative), fmt::format("{}", degrees));
        return 1;
    }
    if (quantity >= turn_axis_x_target)
        return decompile_vector_field(element, "axis", commands, turn_axis_x_target);
    return decompile_vector_field(element, derivative_word(derivative), commands, position_x_target | derivative);
}

std::string show_quaternion(const format::RotationKey& key) {
    constexpr double one = format::normal_one;
    return fmt::format("{:.6f} {:.6f} {:.6f} {:.6f}", key.axis.x / one, key.axis.y / one, key.axis.z / one,
                       key.w / one);
}

} // namespace

void decompile_move(SourceElement& element, const Graph& graph, ObjectIndex move) {
    MoveCommands commands = attribute_entries<format::Command>(graph, move, tag::Commands);
    while (!commands.empty() && commands.front().opcode != end_of_commands_opcode) {
        const std::size_t used = decompile_next_command(element, commands);
        commands = commands.subspan(used);
    }

    for (const format::PositionKey& key : attribute_entries<format::PositionKey>(graph, move, tag::PositionKeys)) {
        SourceElement& key_element = element.add_child("Key");
        key_element.set("tick", std::to_string(key.tick));
        key_element.set("position", show_xyz(from_vector(key.position)));
    }
    for (const format::RotationKey& key : attribute_entries<format::RotationKey>(graph, move, tag::RotationKeys)) {
        SourceElement& key_element = element.add_child("Key");
        key_element.set("tick", std::to_string(key.tick));
        key_element.set("quaternion", show_quaternion(key));
    }
}

} // namespace wild
