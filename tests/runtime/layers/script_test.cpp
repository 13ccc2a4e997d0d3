// Tests correct scripts, from their source to what they do in a game.
#include "things.hpp"

namespace wild::test {
namespace {

void expect_value(std::string_view expression, WildS32 value) {
    const ThingOutcome outcome = run_things(fmt::format("method Init() n = {} end", expression));
    EXPECT_EQ(outcome.n, value) << expression;
    EXPECT_EQ(outcome.fault, WILD_OK) << expression;
}

TEST(Scripts, WorkOutExpressions) {
    expect_value("1 + 2 * 3 - 4", 3);
    expect_value("(1 + 2) * -seven", -21);

    // Division rounds down, and takes a divisor that is too large for the 68000's instruction.
    expect_value("-7 / 2", -4);
    expect_value("-7 % 3", 2);
    expect_value("7 / -2", -4);
    expect_value("2000000000 / 70000", 28571);

    // Numbers have 32 bits, and wrap round.
    expect_value("$7fffffff + 1", INT32_MIN);
    expect_value("-2147483648", INT32_MIN);

    // Logic gives 1 or 0, and skips a right side that cannot matter.
    expect_value("1 < 2 and 2 <= 2 and not 3 > 4", 1);
    expect_value("0 and 1 / 0", 0);
    expect_value("5 or 1 / 0", 1);

    // Objects are values too.
    expect_value("self == Room.A and self != none", 1);
    expect_value("distance(Room.A, Room.B)", 500);
    expect_value("z(Room.B)", 400);
}

TEST(Scripts, PathsInWithFollowLinksInstancesAndParts) {
    // Each ship notes the X of the object that its `with` names. That is its own gun, one unit to its right, unless the
    // scene names another.
    const Scratch scratch;
    scratch.write("code.script", "object Thing property n = 0 property o : Object method Init() n = x(o) end end");
    scratch.write("ship.xml", R"(<alien name="Ship" script="Thing" with="o = Ship.Gun">
        <sector name="Gun" position="1 0 0"/>
    </alien>)");
    scratch.output("wildc -c ship.xml -o ship.wild");
    const Compiled scene = must(scratch.compile(R"(<scene><script file="code.script"/><arena name="Room">
        <link name="A" href="ship.xml" position="10 0 0"/>
        <link name="B" href="ship.wild" position="20 0 0"/>
        <instance name="C" of="Room.A" position="30 0 0"/>
        <instance name="D" of="Room.A" with="o = Room.C.Gun"/>
        <instance name="E" of="Room.A" position="50 0 0" with="n = 1, o = self"/>
    </arena></scene>)"));
    HostGame game(scene);

    wild_frame_move(game.get(), 0);

    EXPECT_EQ(game.value("Room.A"), 11);
    EXPECT_EQ(game.value("Room.B"), 21);
    EXPECT_EQ(game.value("Room.C"), 31);
    EXPECT_EQ(game.value("Room.D"), 31);
    EXPECT_EQ(game.value("Room.E"), 50);
}

TEST(Scripts, MovesOfOneObjectEndEachAtItsOwnTime) {
    // One turn ends before the slide does, and the other after it.
    constexpr std::string_view source = R"(<scene><script file="code.script"/><arena name="Room">
        <alien name="A" script="Thing"><action play="true">
          <move duration="100"><set speed="1 0 0"/></move>
          <move start="10" duration="5"><set turn-speed="2"/></move>
          <move start="90" duration="50"><set turn-speed="2"/></move>
        </action></alien>
    </arena></scene>)";
    HostGame game(compile_game(source, "object Thing property n = 0 mode Default wait 200 n = x(self) end end"));

    wild_frame_move(game.get(), 200);

    EXPECT_EQ(game.value("Room.A"), 100);
}

TEST(Scripts, PropertiesHoldTexts) {
    constexpr std::string_view source = R"(<scene><script file="code.script"/><arena name="Room">
        <alien name="A" script="Thing"/>
        <alien name="B" script="Talker"/>
        <alien name="C" script="Thing" with='t = "OWN"'/>
    </arena></scene>)";
    constexpr std::string_view module = R"(
        const hi = "HI"
        object Thing property t : text end
        object Talker : Thing property t = hi end)";
    HostGame game(compile_game(source, module));

    EXPECT_STREQ(wild_text(game.get(), game.value("Room.A")), "");
    EXPECT_STREQ(wild_text(game.get(), game.value("Room.B")), "HI");
    EXPECT_STREQ(wild_text(game.get(), game.value("Room.C")), "OWN");
}

TEST(Scripts, CallMethodsWithTheirOwnVariables) {
    const ThingOutcome outcome = run_things(R"(
        method Factorial(k)
            if k < 2 then return 1 end
            return k * Factorial(k - 1)
        end
        method Sum(a, b)
            var total = 0
            while a <= b do
                total += a
                a += 1
            end
            return total
        end
        method Init()
            n = Room.B.Factorial(5) * 1000 + Sum(3, 6)
        end)");

    EXPECT_EQ(outcome.n, 120'018);
    EXPECT_EQ(outcome.fault, WILD_OK);
}

TEST(Scripts, RunInitAndThenModesThatWait) {
    // Each thing that happens adds a digit to n. The mode adds one at ticks 0, 10 and 20, and the alarm at tick 25.
    constexpr std::string_view members = R"(
        method Init()
            n = 1
            send self.Alarm(9) after 25
        end
        method Alarm(digit)
            n = n * 10 + digit
            become Fleeing
        end
        mode Default
            var digit = 2
            while true do
                n = n * 10 + digit
                digit += 1
                wait 10
            end
        end
        mode Fleeing
            wait 5
            n = -n
        end)";

    EXPECT_EQ(run_things(members, /*ticks=*/9).n, 12);
    EXPECT_EQ(run_things(members, /*ticks=*/30).n, 12'349);
    EXPECT_EQ(run_things(members, /*ticks=*/500).n, -12'349);
}

/// The arguments of the last call of say_hook, which has no pointer for its own data.
std::string last_said;

/// The game's side of the script's `extern Say`.
long say_hook(WildNode* self, long /*number*/, const WildS32* arguments) {
    last_said = fmt::format("{} {}", wild_text(self->engine, arguments[0]), arguments[1]);
    return 5;
}

TEST(Scripts, TalkWithTheGame) {
    constexpr std::string_view source = R"(<scene><script file="code.script"/><arena name="Room">
        <alien name="A" script="Loud" with="n = 40"/>
    </arena></scene>)";
    constexpr std::string_view module = R"(
        extern Say(what: text, n)
        object Quiet
            property n = 1
            method Word() return 0 end
            method Speak(more) return Say("héllo", n + more) + Word() end
        end
        object Loud : Quiet
            method Word() return 100 end
        end)";
    const Compiled scene = compile_game(source, module);
    const WildPlan plan{};
    HostEngine engine(scene.graph, {.plan = &plan, .hook = say_hook});

    const long result = wild_call_method(node_at(engine.get(), "Room.A"), "Speak", 2);

    EXPECT_EQ(result, 105);
    EXPECT_EQ(last_said, "héllo 42");
}

} // namespace
} // namespace wild::test
