// Scripts from source to behaviour, and the rules that they use.
#include "game.hpp"

#include <wild/preview.hpp>

namespace wild::test {
namespace {

constexpr std::string_view stage = R"(<scene><script file="code.script"/><arena name="Room">
    <alien name="A" script="Thing"/><alien name="B" script="Thing" position="300 0 400"/></arena></scene>)";

/// The first property of Room.A, and the fault, which must be the same on the 68000.
std::pair<WildS32, long> outcome_of(std::string_view members, long ticks = 0) {
    const Compiled scene =
        compile_game(stage, fmt::format("const seven = 7\nobject Thing property n = 0\n{}\nend", members));
    HostGame host(scene);
    AmigaGame amiga(scene);
    CALL(host, wild_frame_move, ticks);
    CALL(amiga, wild_frame_move, ticks);
    EXPECT_EQ(amiga.state(), host.state()) << members;
    const long fault = CALL(host, wild_fault);
    EXPECT_EQ(CALL(amiga, wild_fault), fault) << members;
    return {host.value("Room.A"), fault};
}

TEST(Scripts, WorkOutExpressions) {
    for (const auto& [expression, value] :
         std::initializer_list<std::pair<const char*, WildS32>>{{"1 + 2 * 3 - 4", 3},
                                                                {"(1 + 2) * -seven", -21},
                                                                {"-7 / 2", -4},
                                                                {"-7 % 3", 2},
                                                                {"7 / -2", -4},
                                                                {"2000000000 / 70000", 28571},
                                                                {"$7fffffff + 1", INT32_MIN},
                                                                {"-2147483648", INT32_MIN},
                                                                {"1 < 2 and 2 <= 2 and not 3 > 4", 1},
                                                                {"0 and 1 / 0", 0},
                                                                {"5 or 1 / 0", 1},
                                                                {"self == Room.A and self != none", 1},
                                                                {"distance(Room.A, Room.B)", 500},
                                                                {"z(Room.B)", 400}})
        EXPECT_THAT(outcome_of(fmt::format("method Init() n = {} end", expression)), testing::Pair(value, WILD_OK))
            << expression;
}

TEST(Scripts, PathsInWithFollowLinksInstancesAndParts) {
    const Scratch scratch;
    scratch.write("code.script", "object Thing property n = 0 property o : Object method Init() n = x(o) end end");
    scratch.write(
        "ship.xml",
        R"(<alien name="Ship" script="Thing" with="o = Ship.Gun"><sector name="Gun" position="1 0 0"/></alien>)");
    scratch.output("wildc -c ship.xml -o ship.wild");
    HostGame game(must(scratch.compile(R"(<scene><script file="code.script"/><arena name="Room">
        <link name="A" href="ship.xml" position="10 0 0"/><link name="B" href="ship.wild" position="20 0 0"/>
        <instance name="C" of="Room.A" position="30 0 0"/><instance name="D" of="Room.A" with="o = Room.C.Gun"/>
        <instance name="E" of="Room.A" position="50 0 0" with="n = 1, o = self"/></arena></scene>)")));
    wild_frame_move(game.get(), 0);
    for (const auto& [name, x] :
         {std::pair("Room.A", 11), {"Room.B", 21}, {"Room.C", 31}, {"Room.D", 31}, {"Room.E", 50}})
        EXPECT_EQ(game.value(name), x) << name;
}

TEST(Scripts, MovesOfOneObjectEndEachAtItsOwnTime) {
    HostGame game(compile_game(
        R"(<scene><script file="code.script"/><arena name="Room"><alien name="A" script="Thing"><action play="true">
        <move duration="100"><set speed="1 0 0"/></move><move start="10" duration="5"><set turn-speed="2"/></move>
        <move start="90" duration="50"><set turn-speed="2"/></move></action></alien></arena></scene>)",
        "object Thing property n = 0 mode Default wait 200 n = x(self) end end"));
    wild_frame_move(game.get(), 200);
    EXPECT_EQ(game.value("Room.A"), 100);
}

TEST(Scripts, PropertiesHoldTexts) {
    HostGame game(compile_game(R"(<scene><script file="code.script"/><arena name="Room"><alien name="A" script="Thing"/>
        <alien name="B" script="Talker"/><alien name="C" script="Thing" with='t = "OWN"'/></arena></scene>)",
                               R"(const hi = "HI"
        object Thing property t : text end object Talker : Thing property t = hi end)"));
    for (const auto& [name, text] : {std::pair("Room.A", ""), {"Room.B", "HI"}, {"Room.C", "OWN"}})
        EXPECT_STREQ(wild_text(game.get(), game.value(name)), text);
}

TEST(Scripts, CallMethodsWithTheirOwnVariables) {
    EXPECT_THAT(outcome_of(R"(
        method Factorial(k)  if k < 2 then return 1 end  return k * Factorial(k - 1)  end
        method Sum(a, b)  var total = 0  while a <= b do total += a  a += 1 end  return total  end
        method Init()  n = Room.B.Factorial(5) * 1000 + Sum(3, 6)  end)"),
                testing::Pair(120'018, WILD_OK));
}

TEST(Scripts, RunInitAndThenModesThatWait) {
    constexpr std::string_view members = R"(
        method Init()  n = 1  send self.Alarm(9) after 25  end
        method Alarm(digit)  n = n * 10 + digit  become Fleeing  end
        mode Default  var digit = 2  while true do n = n * 10 + digit  digit += 1  wait 10 end  end
        mode Fleeing  wait 5  n = -n  end)";
    EXPECT_EQ(outcome_of(members, 9).first, 12);
    EXPECT_EQ(outcome_of(members, 30).first, 12'349);
    EXPECT_EQ(outcome_of(members, 500).first, -12'349);
}

TEST(Scripts, CannotHangOrCorrupt) {
    for (const char* members : {"method Init() while true do end end", "method Init() Init() end",
                                "method Init() n = 1 / n end", "property other : Thing method Init() other.n = 3 end",
                                "method Init() if self == Room.A then delete(Room.B) n = Room.B.n end end",
                                "mode Default while true do send self.Tick() after 100 end end method Tick() end"})
        EXPECT_THAT(outcome_of(members, 3), testing::Pair(0, WILD_ERROR_SCRIPT)) << members;
}

TEST(Scripts, DamagedBytecodeIsHarmless) {
    const Compiled sound = compile_game(stage, R"(object Thing property n = 0
        method Add(a, b) var c = a + b * n  return c % 7 end
        mode Default while n < 99 do n += Room.B.Add(n, random(9))  place(self, n, 0, 0)  send self.Tick()  wait 2 end end
        method Tick() if distance(self, Room.A) > 5 then become Default end end end)");
    const ObjectIndex world = sound.graph[Graph::root].children.at(0);
    Random random(3);
    int stopped = 0;
    for (int trial = 0; trial < 60; ++trial) {
        Compiled scene = sound;
        Bytes code;
        append(code, scene.graph.attribute(world, tag::Code).value_or(ByteSpan()));
        for (int each = 0; each < 3; ++each)
            code.at(random.below(code.size()) | random.below(2)) =
                static_cast<std::uint8_t>(random.below(trial % 2 != 0 ? 256 : 27));
        scene.graph.set(world, tag::Code, code);
        AmigaGame game(scene);
        CALL(game, wild_frame_move, 12);
        stopped += CALL(game, wild_fault) != WILD_OK ? 1 : 0;
    }
    EXPECT_GT(stopped, 10);
}

TEST(Scripts, SlipsThatWouldDoNothingAreErrors) {
    for (const auto& [members, message] : {std::pair("mode default end", "would never start"),
                                           {"mode Default wait 0.5 end", "are whole"},
                                           {"// a remark", "start with #"}}) {
        const Scratch scratch;
        scratch.write("code.script", fmt::format("object Thing {} end", members));
        EXPECT_THAT(scratch.errors(stage), HasSubstr(message));
    }
    EXPECT_THAT(text_of(preview_png(compile_game(stage, "object Thing mode Default while true do end end end").graph,
                                    {.tick = 5})
                            .diagnostics),
                HasSubstr("a script was stopped"));
}

TEST(Scripts, TalkWithTheGame) {
    static std::string heard;
    const Compiled scene = compile_game(
        R"(<scene><script file="code.script"/><arena name="Room"><alien name="A" script="Loud" with="n = 40"/></arena></scene>)",
        R"(extern Say(what: text, n)
           object Quiet property n = 1  method Word() return 0 end  method Speak(more) return Say("héllo", n + more) + Word() end end
           object Loud : Quiet method Word() return 100 end end)");
    const WildPlan plan{};
    HostEngine engine(scene.graph, {&plan, 0, [](WildNode* self, long, const WildS32* arguments) {
                                        heard =
                                            fmt::format("{} {}", wild_text(self->engine, arguments[0]), arguments[1]);
                                        return 5L;
                                    }});
    EXPECT_EQ(wild_call_method(wild_node_find(wild_world(engine.get()), "Room.A"), "Speak", 2), 105);
    EXPECT_EQ(heard, "héllo 42");
}

constexpr std::string_view arena = R"(<scene><world script="Log"><script file="code.script"/><arena name="R">
    <alien name="Hero" script="Unit" with="digit = 1, cost = 3"/><alien name="Boss" script="Boss"/>
    <alien name="Near" script="Unit" with="digit = 2, cost = 2" position="100 0 0"/>
    <alien name="Far" script="Unit" with="digit = 3, cost = 7" position="1000 0 0"/></arena></world></scene>)";

constexpr std::string_view units = R"(
    object Log : World  property n = 0  method Add(digit) if n < 100000000 then n = n * 10 + digit end end  end
    object Unit  property digit = 0  property cost = 0
        method Fight(is_player)  fight(self, is_player)  end
        method Turn()  World.Add(digit)  done(self, cost)  end
        method Sense()  sense(self)  end
        method Look(radius)  range(self, radius)  end
        method Wake()  World.Add(digit)  end
        method Sleep()  World.Add(digit + 5)  end
        method Join()  join(self, R.Boss)  end
        method Report(more)  World.Add(digit + more)  end
    end
    object Boss : Director  method Call() return command(Report, 4) end  end)";

TEST(Rules, TheCycleHandsOutSlicesByTheirTimesWithPlayersFirst) {
    HostGame game(compile_game(arena, units));
    for (const char* name : {"R.Far", "R.Near", "R.Hero"})
        wild_call_method(game.node(name), "Fight", name[2] == 'H' ? 1 : 0);
    CALL(game, wild_frame_move, 50);
    // The times are 0 0 0 2 3 4 6 6 7.
    EXPECT_EQ(game.value(""), 312'212'123);
}

TEST(Rules, RangeWakesCharactersAndPutsThemToSleep) {
    HostGame game(compile_game(arena, units));
    wild_call_method(game.node("R.Near"), "Sense", 0);
    wild_call_method(game.node("R.Far"), "Sense", 0);
    for (const long radius : {500, 500, 1000, 950, 500, 50}) {
        wild_call_method(game.node("R.Hero"), "Look", radius);
        CALL(game, wild_frame_move, 2);
    }
    EXPECT_EQ(game.value(""), 2387);
}

TEST(Rules, ADirectorCommandsItsGroup) {
    HostGame game(compile_game(arena, units));
    wild_call_method(game.node("R.Far"), "Join", 0);
    wild_call_method(game.node("R.Hero"), "Join", 0);
    EXPECT_EQ(wild_call_method(game.node("R.Boss"), "Call", 0), 2);
    CALL(game, wild_frame_move, 2);
    EXPECT_EQ(game.value(""), 57);
}

} // namespace
} // namespace wild::test
