// Runs a few lines of script on the host and on the 68000, for the tests of the script layer.
#pragma once

#include "game.hpp"

namespace wild::test {

/// A scene with two objects, Room.A and Room.B, that are 500 units apart. Both run the script Thing.
inline constexpr std::string_view two_things = R"(<scene><script file="code.script"/><arena name="Room">
    <alien name="A" script="Thing"/>
    <alien name="B" script="Thing" position="300 0 400"/>
</arena></scene>)";

struct ThingOutcome {
    WildS32 n;  ///< That property of Room.A.
    long fault; ///< What wild_fault gives.
};

/// Runs two_things for so many ticks. Thing has a property `n` that starts at 0, and then these members. They may use
/// the constant `seven`. Checks that the host and the 68000 end with the same state and the same fault.
ThingOutcome run_things(std::string_view members, long ticks = 0);

} // namespace wild::test
