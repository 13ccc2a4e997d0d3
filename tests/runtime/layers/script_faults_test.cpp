// Tests scripts that are wrong. The compiler must refuse them, or the engine must stop them before they do harm.
#include "things.hpp"

#include <wild/preview.hpp>

namespace wild::test {
namespace {

void expect_to_be_stopped(std::string_view members) {
    const ThingOutcome outcome = run_things(members, /*ticks=*/3);
    EXPECT_EQ(outcome.n, 0) << members;
    EXPECT_EQ(outcome.fault, WILD_ERROR_SCRIPT) << members;
}

TEST(Scripts, CannotHangOrCorrupt) {
    // An endless loop, endless recursion, and division by zero.
    expect_to_be_stopped("method Init() while true do end end");
    expect_to_be_stopped("method Init() Init() end");
    expect_to_be_stopped("method Init() n = 1 / n end");

    // A property of no object, and one of a deleted object.
    expect_to_be_stopped("property other : Thing method Init() other.n = 3 end");
    expect_to_be_stopped("method Init() if self == Room.A then delete(Room.B) n = Room.B.n end end");

    // A flood of events.
    expect_to_be_stopped("mode Default while true do send self.Tick() after 100 end end method Tick() end");
}

/// A copy of a scene with three bytes of its bytecode replaced by values below `value_limit`.
Compiled with_damaged_bytecode(Compiled scene, Random& random, std::size_t value_limit) {
    const ObjectIndex world = scene.graph[Graph::root].children.at(0);
    Bytes code;
    append(code, scene.graph.attribute(world, tag::Code).value_or(ByteSpan()));
    for (int count = 0; count < 3; ++count) {
        const auto value = static_cast<std::uint8_t>(random.below(value_limit));
        // The code is made of words. This favours their low bytes, which hold most of the meaning.
        const std::uint32_t any_offset = random.below(code.size());
        const std::uint32_t offset = any_offset | random.below(2);
        code.at(offset) = value;
    }
    scene.graph.set(world, tag::Code, code);
    return scene;
}

TEST(Scripts, DamagedBytecodeIsHarmless) {
    const Compiled valid = compile_game(two_things, R"(
        object Thing
            property n = 0
            method Add(a, b)
                var c = a + b * n
                return c % 7
            end
            mode Default
                while n < 99 do
                    n += Room.B.Add(n, random(9))
                    place(self, n, 0, 0)
                    send self.Tick()
                    wait 2
                end
            end
            method Tick()
                if distance(self, Room.A) > 5 then become Default end
            end
        end)");
    // Half the trials write only values that are the numbers of operations.
    constexpr std::size_t operation_count = 27;
    Random random(3);
    int stopped = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const std::size_t value_limit = trial % 2 != 0 ? 256 : operation_count;
        AmigaGame game(with_damaged_bytecode(valid, random, value_limit));

        // The machine fails the test if the interpreter hangs or touches memory that is not the engine's.
        CALL(game, wild_frame_move, 12);

        if (CALL(game, wild_fault) != WILD_OK)
            ++stopped;
    }
    EXPECT_GT(stopped, 10);
}

/// The compiler's messages for a Thing with these members.
std::string errors_for_thing(std::string_view members) {
    const Scratch scratch;
    scratch.write("code.script", fmt::format("object Thing {} end", members));
    return scratch.errors(two_things);
}

TEST(Scripts, SlipsThatWouldDoNothingAreErrors) {
    EXPECT_THAT(errors_for_thing("mode default end"), HasSubstr("would never start"));
    EXPECT_THAT(errors_for_thing("mode Default wait 0.5 end"), HasSubstr("are whole"));
    EXPECT_THAT(errors_for_thing("// a remark"), HasSubstr("start with #"));

    // A loop that never waits gets past the compiler, but a preview reports it.
    const Compiled endless = compile_game(two_things, "object Thing mode Default while true do end end end");
    const auto preview = preview_png(endless.graph, {.tick = 5});
    EXPECT_THAT(text_of(preview.diagnostics), HasSubstr("a script was stopped"));
}

} // namespace
} // namespace wild::test
