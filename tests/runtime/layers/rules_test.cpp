// Tests the rules layer through scripts: the game cycle of turns, ranged AI, and directors of groups.
#include "game.hpp"

namespace wild::test {
namespace {

/// Three units and a director. Each unit has a digit that stands for it, and a cost in time for each of its turns.
constexpr std::string_view skirmish_source = R"(<scene><world script="Log">
    <script file="code.script"/>
    <arena name="R">
      <alien name="Hero" script="Unit" with="digit = 1, cost = 3"/>
      <alien name="Boss" script="Boss"/>
      <alien name="Near" script="Unit" with="digit = 2, cost = 2" position="100 0 0"/>
      <alien name="Far" script="Unit" with="digit = 3, cost = 7" position="1000 0 0"/>
    </arena>
</world></scene>)";

/// The World keeps a log of up to nine digits as one number. A unit adds a digit for each message that it gets.
constexpr std::string_view skirmish_module = R"(
object Log : World
    property n = 0
    method Add(digit) if n < 100000000 then n = n * 10 + digit end end
end
object Unit
    property digit = 0
    property cost = 0
    method Fight(is_player)  fight(self, is_player)  end
    method Turn()  World.Add(digit)  done(self, cost)  end
    method Sense()  sense(self)  end
    method Look(radius)  range(self, radius)  end
    method Wake()  World.Add(digit)  end
    method Sleep()  World.Add(digit + 5)  end
    method Join()  join(self, R.Boss)  end
    method Report(more)  World.Add(digit + more)  end
end
object Boss : Director
    method Call() return command(Report, 4) end
end)";

class Rules : public testing::Test {
protected:
    long call(const std::string& path, const char* method, long value = 0) {
        return wild_call_method(game_.node(path), method, value);
    }
    void advance(long ticks) { wild_frame_move(game_.get(), ticks); }
    WildS32 logged_digits() { return wild_values(game_.world())[0]; }

private:
    HostGame game_{compile_game(skirmish_source, skirmish_module)};
};

TEST_F(Rules, TheCycleHandsOutSlicesByTheirTimesWithPlayersFirst) {
    constexpr long as_player = 1;
    call("R.Far", "Fight");
    call("R.Near", "Fight");
    call("R.Hero", "Fight", as_player);

    advance(50);

    // The times are 0 0 0 2 3 4 6 6 7. Far's first turn has begun before the others join.
    EXPECT_EQ(logged_digits(), 312'212'123);
}

TEST_F(Rules, RangeWakesCharactersAndPutsThemToSleep) {
    call("R.Near", "Sense");
    call("R.Far", "Sense");

    for (const long radius : {500, 500, 1000, 950, 500, 50}) {
        call("R.Hero", "Look", radius);
        advance(2);
    }

    // Near wakes, Far wakes, Far sleeps and Near sleeps. At 950, Far is not yet far enough out of range to sleep.
    EXPECT_EQ(logged_digits(), 2387);
}

TEST_F(Rules, ADirectorCommandsItsGroup) {
    call("R.Far", "Join");
    call("R.Hero", "Join");

    const long members = call("R.Boss", "Call");
    advance(2);

    // Hero and then Far report their digits plus 4.
    EXPECT_EQ(members, 2);
    EXPECT_EQ(logged_digits(), 57);
}

} // namespace
} // namespace wild::test
