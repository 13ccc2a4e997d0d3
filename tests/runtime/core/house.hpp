// The scene that the tests of the tree and of the calendar share, and ways to see what happens in it.
#pragma once

#include "engine.hpp"

namespace wild::test {

/// The cup is held by the room, but moves with the table's top. The fly is a prototype, which moves 2 units a tick.
inline constexpr std::string_view house_source = R"(<scene><arena name="Room" position="0 0 1000">
    <alien name="Table" position="100 0 0" rotation="0 90 0"><sector name="Top" position="0 -50 10"/></alien>
    <sector name="Cup" parent="Room.Table.Top" position="5 0 0"/>
    <alien name="Fly" prototype="true">
      <sector name="Wing" position="1 2 3"/>
      <action name="Buzz" play="true"><move><set speed="2 0 0"/></move></action>
    </alien>
</arena></scene>)";

inline std::vector<std::string> names_in(const WildNode* holder) {
    std::vector<std::string> names;
    for (const WildNode* node = wild_node_child(holder); node != nullptr; node = wild_node_brother(node))
        names.emplace_back(wild_node_name(node));
    return names;
}

/// The values that log_event has been given. A handler has no pointer for its own data, so the log is global, and a
/// test must clear it first.
inline std::vector<long> event_log;

/// A WildHandler.
inline void log_event(WildNode* /*node*/, long value) {
    event_log.push_back(value);
}

} // namespace wild::test
