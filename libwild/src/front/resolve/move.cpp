// Encodes the entries of a Move as the Command, PositionKey and RotationKey records of layout.def.
#include "front/resolve/move.hpp"

#include "front/parse/spelling.hpp"
#include "geometry/frame.hpp"

#include <glm/gtc/quaternion.hpp>

namespace wild {
namespace {

/// The duration of a move that never ends, and the limit for any number of ticks.
constexpr std::uint32_t endless_ticks = 0x7fffffff;

// A command's target says which quantity it changes. A vector takes three targets in a row, for X, Y and Z.
constexpr std::uint32_t position_target = 0;
constexpr std::uint32_t turn_axis_target = format::move_turn + 1;

constexpr double degrees_in_turn = 360;
/// The magnitude at which a number no longer fits in 16.16 fixed point.
constexpr double limit_of_16_16 = 32768;

/// A keyframe's quaternion is negated if its dot product with the one before is below this. The margin lets a half turn
/// keep the direction that the source gives it.
constexpr double opposite_hemisphere = -1e-3;

std::int32_t to_16_16(double value) {
    if (std::abs(value) >= limit_of_16_16)
        throw Problem(fmt::format("{} does not fit in 16.16", value));
    const double rounded = std::round(value * one_in_16_16);
    return static_cast<std::int32_t>(std::min<double>(rounded, INT32_MAX));
}

glm::ivec3 to_16_16(const glm::dvec3& vector) {
    return glm::ivec3(to_16_16(vector.x), to_16_16(vector.y), to_16_16(vector.z));
}

/// Normalises a vector or a quaternion, unless its length is within `rounding_step` of 1. A source that wilddump wrote
/// thus compiles to the same numbers again.
template <class Vector>
Vector normalize_unless_unit(const Vector& vector, double rounding_step) {
    const double length = glm::length(vector);
    const bool has_length = length > 0;
    if (!has_length)
        throw Problem("it has no length");
    if (std::abs(length - 1) <= rounding_step)
        return vector;
    return glm::normalize(vector);
}

glm::ivec3 parse_move_position(Text text) {
    return parse_vector(text);
}

glm::ivec3 parse_turn_axis(Text text) {
    return to_16_16(normalize_unless_unit(parse_reals(text), 1 / one_in_16_16));
}

glm::ivec3 parse_linear_rate(Text text) {
    return to_16_16(parse_reals(text));
}

/// Converts degrees to the commands' unit of angle.
std::int32_t parse_angular_rate(Text text) {
    return to_16_16(parse_real(text) * format::full_turn / degrees_in_turn);
}

glm::dquat parse_key_degrees(Text text) {
    return glm::quat_cast(rotation_from_degrees(parse_reals(text)));
}

glm::dquat parse_key_quaternion(Text text) {
    const std::vector<std::string_view> items = split_items(text.value);
    if (items.size() != 4)
        throw Problem(fmt::format("{} has {} numbers, not 4", quote(text.value), items.size()));
    // The source has W last, and glm takes it first.
    const auto number = [&](std::size_t i) { return parse_real({items[i], text.dialect}); };
    const glm::dquat quaternion(number(3), number(0), number(1), number(2));
    return normalize_unless_unit(quaternion, 1.0 / format::normal_one);
}

/// Collects the commands of a move from its <set> and <add> entries.
class MoveCommands {
public:
    void read_entry(const FieldSet& entry) {
        const bool is_set = entry.type().word == "Set";
        const auto opcode = static_cast<std::uint8_t>(is_set ? format::move_set : format::move_add);
        add_vector(opcode, position_target, entry.read("position", parse_move_position));
        add_vector(opcode, turn_axis_target, entry.read("axis", parse_turn_axis));
        add_vector(opcode, format::move_speed, entry.read("speed", parse_linear_rate));
        add_scalar(opcode, format::move_speed | format::move_turn, entry.read("turn-speed", parse_angular_rate));
        add_vector(opcode, format::move_acceleration, entry.read("acceleration", parse_linear_rate));
        add_scalar(opcode, format::move_acceleration | format::move_turn,
                   entry.read("turn-acceleration", parse_angular_rate));
    }

    bool empty() const { return commands_.empty(); }

    void store(Graph& graph, ObjectIndex move) const {
        if (empty())
            return;
        // A command whose opcode is 0 ends the list.
        std::vector<format::Command> terminated = commands_;
        terminated.emplace_back();
        graph.set(move, tag::Commands, bytes_of(terminated));
    }

private:
    void add_scalar(std::uint8_t opcode, std::uint32_t target, std::optional<std::int32_t> value) {
        if (value)
            commands_.push_back({.opcode = opcode, .target = static_cast<std::uint8_t>(target), .value = *value});
    }

    void add_vector(std::uint8_t opcode, std::uint32_t x_target, const std::optional<glm::ivec3>& vector) {
        if (!vector)
            return;
        for (int axis = 0; axis < 3; ++axis) {
            const std::int32_t value = (*vector)[axis];
            const bool adds_nothing = opcode == format::move_add && value == 0;
            if (!adds_nothing)
                add_scalar(opcode, x_target + static_cast<std::uint32_t>(axis), value);
        }
    }

    std::vector<format::Command> commands_;
};

/// Collects the keyframes of a move from its <key> entries, which may come in any order.
class MoveKeyframes {
public:
    explicit MoveKeyframes(Report& report) : report_(report) {}

    void read_entry(const FieldSet& key) {
        key.require("tick");
        const auto tick = static_cast<std::uint16_t>(key.read_integer("tick").value_or(0));
        add(positions_, tick, key.read("position", parse_move_position), key.at());
        add(rotations_, tick, key.read("rotation", parse_key_degrees), key.at());
        add(rotations_, tick, key.read("quaternion", parse_key_quaternion), key.at());
        last_tick_ = std::max(last_tick_.value_or(0), tick);
    }

    /// Returns nothing if the move has no keyframes.
    std::optional<std::uint32_t> last_tick() const { return last_tick_; }

    void store(Graph& graph, ObjectIndex move) const {
        if (!positions_.empty())
            graph.set(move, tag::PositionKeys, bytes_of(encode_positions()));
        if (!rotations_.empty())
            graph.set(move, tag::RotationKeys, bytes_of(encode_rotations()));
    }

private:
    template <class Value>
    void add(std::map<std::uint16_t, Value>& keys, std::uint16_t tick, const std::optional<Value>& value, Location at) {
        if (!value)
            return;
        const bool is_new = keys.emplace(tick, *value).second;
        if (!is_new)
            report_.error(at, fmt::format("tick {} has such a key already", tick), "remove one");
    }

    std::vector<format::PositionKey> encode_positions() const {
        std::vector<format::PositionKey> keys;
        keys.reserve(positions_.size());
        for (const auto& [tick, position] : positions_)
            keys.push_back({.tick = tick, .position = to_vector(position)});
        return keys;
    }

    static std::int16_t encode_component(double component) {
        return static_cast<std::int16_t>(std::round(component * format::normal_one));
    }

    /// A quaternion and its negation are the same rotation. Each key gets the one nearer to the key before it, so that
    /// the runtime's interpolation turns the shortest way.
    std::vector<format::RotationKey> encode_rotations() const {
        std::vector<format::RotationKey> keys;
        auto previous = glm::identity<glm::dquat>();
        for (const auto& [tick, given] : rotations_) {
            const glm::dquat rotation = glm::dot(given, previous) < opposite_hemisphere ? -given : given;
            keys.push_back(
                {.tick = tick,
                 .axis = {encode_component(rotation.x), encode_component(rotation.y), encode_component(rotation.z)},
                 .w = encode_component(rotation.w)});
            previous = rotation;
        }
        return keys;
    }

    Report& report_;
    std::map<std::uint16_t, glm::ivec3> positions_; ///< By tick.
    std::map<std::uint16_t, glm::dquat> rotations_; ///< By tick.
    std::optional<std::uint16_t> last_tick_;
};

/// Checks a stored field that counts ticks.
void check_tick_limit(ResolveContext& context, const SceneObject& move, const FieldSet& fields, std::string_view word) {
    const FieldValue* const value = fields.find(word);
    if (value == nullptr)
        return;
    const std::uint32_t ticks = context.graph.attribute_as<format::U32>(move.index, value->spec->tag).value_or(0);
    if (ticks > endless_ticks)
        context.report.error(value->at(), fmt::format("{}: the limit is {} ticks", word, endless_ticks));
}

/// A move that names no target moves the object that holds its action.
void set_default_move_target(Graph& graph, const SceneObject& move, const FieldSet& fields) {
    const SceneObject& action = *move.parent;
    const SceneObject& holder = *action.parent;
    if (holder.is(type::World))
        fields.report_missing("target");
    graph.set_friend(move.index, tag::Target, holder.index);
}

} // namespace

void read_move(ResolveContext& context, const SceneObject& move, const FieldSet& fields) {
    MoveCommands commands;
    MoveKeyframes keyframes(context.report);
    for_each_entry(move, context.schema, context.report, [&](const FieldSet& entry) {
        if (entry.type().word == "Key")
            keyframes.read_entry(entry);
        else
            commands.read_entry(entry);
    });
    if (!commands.empty() && keyframes.last_tick())
        context.report.error(move.at, "a move has either commands or keys", "make two moves");

    Graph& graph = context.graph;
    commands.store(graph, move.index);
    keyframes.store(graph, move.index);
    if (!fields.has("duration")) {
        const format::U32 duration = keyframes.last_tick().value_or(endless_ticks);
        graph.set(move.index, tag::Duration, bytes_of(duration));
    }
    check_tick_limit(context, move, fields, "start");
    check_tick_limit(context, move, fields, "duration");
    if (!fields.has_any({"target", "sector-id"}))
        set_default_move_target(graph, move, fields);
}

} // namespace wild
