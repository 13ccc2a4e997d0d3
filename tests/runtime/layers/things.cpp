// Plays the same scripted game on the host and on the 68000, and compares the two.
#include "things.hpp"

namespace wild::test {

ThingOutcome run_things(std::string_view members, long ticks) {
    const std::string module = fmt::format("const seven = 7\nobject Thing property n = 0\n{}\nend", members);
    const Compiled scene = compile_game(two_things, module);
    HostGame host(scene);
    AmigaGame amiga(scene);

    CALL(host, wild_frame_move, ticks);
    CALL(amiga, wild_frame_move, ticks);

    EXPECT_EQ(amiga.state(), host.state()) << members;
    const long fault = CALL(host, wild_fault);
    EXPECT_EQ(CALL(amiga, wild_fault), fault) << members;
    return {.n = host.value("Room.A"), .fault = fault};
}

} // namespace wild::test
