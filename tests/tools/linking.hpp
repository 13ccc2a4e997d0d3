// The fixture for the tests of wildlink: a game of three levels, both as one source and as separate parts.
#pragma once

#include "scenes.hpp"

namespace wild::test {

/// Declares a game's own type, with a field and a friend.
inline constexpr std::string_view door_type_xml =
    "<type name='Door'><field name='key' type='u16' default='7'/><friend name='opens' type='sector'/></type>";

/// The arenas L0, L1 and L2 hold fifty crates between them, and each has a door whose friend is in the next arena. L2
/// is streamed. The scratch folder starts with these files:
///
///     crate.xml               the mesh of a crate
///     l0.xml, l1.xml, l2.xml  the arenas, which are compiled into the parts l0.wild, l1.wild and l2.wild
///     main.xml                a scene that links those parts, which is compiled into the part main.wild
///     whole.xml               a scene that links the arenas' sources, which is compiled into the scene whole.wild
class Linking : public testing::Test {
protected:
    static constexpr int crates = 50;
    /// The names of the parts, without an extension.
    static constexpr std::array part_names{"main", "l0", "l1", "l2"};

    Linking();

    const Scratch scratch;
};

} // namespace wild::test
