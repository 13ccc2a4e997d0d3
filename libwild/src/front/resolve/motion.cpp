#include "front/resolve/motion.hpp"

#include "geometry/frame.hpp"

#include <glm/gtc/quaternion.hpp>

namespace wild {
namespace {

constexpr std::uint32_t endless = 0x7fffffff;

std::int32_t to_fixed(double value) {
    if (std::abs(value) >= 32768)
        throw Problem(fmt::format("{} does not fit in 16.16", value));
    return static_cast<std::int32_t>(std::min<double>(std::round(value * 65536), INT32_MAX));
}

/// One that is a unit long but for its rounding stays as it is, so that a dump compiles to the same numbers.
template <class Vector>
Vector unit(const Vector& vector, double unit_of_rounding) {
    if (!(glm::length(vector) > 0))
        throw Problem("it has no length");
    return std::abs(glm::length(vector) - 1) <= unit_of_rounding ? vector : glm::normalize(vector);
}

glm::dquat parse_quaternion(Text text) {
    const auto parts = split_items(text.value);
    if (parts.size() != 4)
        throw Problem(fmt::format("{} has {} numbers, not 4", quote(text.value), parts.size()));
    const auto part = [&](std::size_t i) { return parse_real({parts[i], text.dialect}); };
    return unit(glm::dquat(part(3), part(0), part(1), part(2)), 1.0 / format::normal_one);
}

void add_commands(std::vector<format::Command>& out, const Record& record) {
    const auto opcode = static_cast<std::uint8_t>(record.type().word == "Set" ? format::move_set : format::move_add);
    const auto add = [&](std::uint32_t target, std::int32_t value) {
        return out.emplace_back(format::Command{opcode, static_cast<std::uint8_t>(target), value});
    };
    const auto add_three = [&](std::uint32_t target, const glm::ivec3& values) {
        for (int axis = 0; axis < 3; ++axis)
            if (opcode == format::move_set || values[axis] != 0)
                add(target + static_cast<std::uint32_t>(axis), values[axis]);
        return true;
    };
    const auto fixed = [](const glm::dvec3& values) {
        return glm::ivec3(to_fixed(values.x), to_fixed(values.y), to_fixed(values.z));
    };
    record.read("position", [&](Text text) { return add_three(0, parse_vector(text)); });
    record.read("axis", [&](Text text) {
        return add_three(format::move_turn + 1, fixed(unit(parse_reals(text), 1.0 / 65536)));
    });
    for (const auto& [word, order] :
         {std::pair("speed", format::move_speed), std::pair("acceleration", format::move_acceleration)}) {
        record.read(word, [&, order = order](Text text) { return add_three(order, fixed(parse_reals(text))); });
        record.read(fmt::format("turn-{}", word), [&, order = order](Text text) {
            return add(order | format::move_turn, to_fixed(parse_real(text) * format::full_turn / 360));
        });
    }
}

class KeyList {
public:
    void add(const Record& key, Report& report) {
        key.require("tick");
        const auto tick = static_cast<std::uint16_t>(key.integer("tick").value_or(0));
        const auto add_to = [&](auto& keys, const auto& value) {
            if (value && !keys.emplace(tick, *value).second)
                report.error(key.at(), fmt::format("tick {} has such a key already", tick), "remove one");
        };
        add_to(positions_, key.read("position", [](Text text) { return parse_vector(text); }));
        add_to(rotations_, key.read("rotation", [](Text text) {
            return glm::quat_cast(rotation_from_degrees(parse_reals(text)));
        }));
        add_to(rotations_, key.read("quaternion", parse_quaternion));
        last_ = std::max(last_.value_or(0), tick);
    }

    std::optional<std::uint16_t> last_tick() const { return last_; }

    void store(Graph& graph, ObjectIndex move) const {
        std::vector<format::PositionKey> positions;
        for (const auto& [tick, position] : positions_)
            positions.push_back({tick, to_vector(position)});
        std::vector<format::RotationKey> rotations;
        glm::dquat before(1, 0, 0, 0);
        const auto word = [](double part) { return static_cast<std::int16_t>(std::round(part * format::normal_one)); };
        for (const auto& [tick, rotation] : rotations_) {
            before = glm::dot(rotation, before) < -1e-3 ? -rotation : rotation;
            rotations.push_back({tick, {word(before.x), word(before.y), word(before.z)}, word(before.w)});
        }
        if (!positions.empty())
            graph.set(move, tag::PositionKeys, bytes_of(positions));
        if (!rotations.empty())
            graph.set(move, tag::RotationKeys, bytes_of(rotations));
    }

private:
    std::map<std::uint16_t, glm::ivec3> positions_;
    std::map<std::uint16_t, glm::dquat> rotations_;
    std::optional<std::uint16_t> last_;
};

} // namespace

void read_move(Graph& graph, const Element& move, const Record& record, const Schema& schema, Report& report) {
    std::vector<format::Command> commands;
    KeyList keys;
    for_each_entry(move, schema, report, [&](const Record& entry) {
        entry.type().word == "Key" ? keys.add(entry, report) : add_commands(commands, entry);
    });
    if (!commands.empty() && keys.last_tick())
        report.error(move.at, "a move has either commands or keys", "make two moves");
    if (!commands.empty()) {
        commands.emplace_back();
        graph.set(move.object, tag::Commands, bytes_of(commands));
    }
    keys.store(graph, move.object);
    if (record.find("duration") == nullptr)
        graph.set(move.object, tag::Duration, bytes_of(format::U32{keys.last_tick() ? *keys.last_tick() : endless}));
    for (const auto& [word, tag] : {std::pair("start", tag::Start), std::pair("duration", tag::Duration)})
        if (graph.attribute_as<format::U32>(move.object, tag).value_or(0) > endless)
            report.error(record.find(word)->at(), fmt::format("{}: the limit is {} ticks", word, endless));
    if (record.find("target") != nullptr || record.find("sector-id") != nullptr)
        return;
    const Element& holder = *move.parent->parent;
    if (holder.is(type::World))
        record.report_missing("target");
    graph.set_friend(move.object, tag::Target, holder.object);
}

} // namespace wild
