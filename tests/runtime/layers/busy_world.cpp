// The scripts and the XML of the busy world.
#include "busy_world.hpp"

namespace wild::test {
namespace {

/// The World sends to pieces at random times. Herders make, move and delete things in their own pieces. A Caller also
/// sends to other pieces, and so is prompt. Each mixes what it hears into a property, so that a lost, late or reordered
/// message changes the final state.
constexpr std::string_view busy_module = R"(
object Clockwork : World
    property heard = 0
    method Hear(n)  heard = heard * 7 + n + time()  end
    mode Default
        while true do
            wait 1 + random(40)
            send P1.Herder.Hear(random(100)) after random(30)
            send P3.Caller.Hear(heard % 50) after random(9)
        end
    end
end
object Sheep
    property age = 0
    mode Default
        while age < 4 do
            place(self, x(self) + random(20), y(self), z(self) - age)
            age += 1
            wait 5 + random(20)
        end
        delete(self)
    end
end
object Herder
    property heard = 0
    property doomed : Object
    method Hear(n)
        heard = heard * 3 + n + time()
        if n % 5 == 0 then become Resting end
    end
    mode Default
        while true do
            spawn(Stock.Sheep)
            turn(self, random(360))
            wait 30 + random(30)
            if doomed and time() > 400 then delete(doomed) doomed = none end
        end
    end
    mode Resting
        var since = time()
        hide(self, true)
        wait 17
        hide(self, false)
        heard += time() - since
        become Default
    end
end
prompt object Caller
    property heard = 0
    method Hear(n)  heard = heard * 5 + n + time()  end
    mode Default
        while true do
            wait 50 + random(90)
            send World.Hear(heard % 9) after random(5)
            send P2.Herder.Hear(heard % 100) after 1 + random(50)
        end
    end
end)";

/// Each piece also has a mill that follows keyframes, and a kite that flies by speeds.
std::string busy_piece_source(std::uint32_t piece) {
    constexpr std::string_view source = R"(
        <arena name="P{piece}" streamed="true" position="{x} 0 0" init-bounds="0 0 0 700" view-bounds="0 0 0 600">
          <alien name="Herder" script="Herder" with="doomed = P{piece}.Rock"/>
          <sector name="Rock">{rock}</sector>
          {caller}
          <alien name="Mill">
            <action play="true" loop="true"><move>
              <key tick="0" position="0 0 9" rotation="0 0 0"/>
              <key tick="{mill_ticks}" position="301 0 -7" rotation="20 140 0"/>
            </move></action>
          </alien>
          <alien name="Kite">
            <action play="true"><move start="50"><set speed="0.3 -1 0.7" turn-speed="{piece}"/></move></action>
          </alien>
        </arena>)";
    const std::uint32_t x = 1000 * piece;
    const std::uint32_t mill_ticks = 30 + piece;
    const std::string rock = box(20, 30, 40 + static_cast<int>(piece));
    const std::string caller = piece == 3 ? "<alien name='Caller' script='Caller'/>" : "";
    return fmt::format(fmt::runtime(source), fmt::arg("piece", piece), fmt::arg("x", x), fmt::arg("rock", rock),
                       fmt::arg("caller", caller), fmt::arg("mill_ticks", mill_ticks));
}

} // namespace

Compiled busy_world() {
    constexpr std::string_view source = R"(<scene><world script='Clockwork'>
        <script file='code.script'/>
        {}
        <arena name='Stock'><alien name='Sheep' prototype='true' script='Sheep'/></arena>
    </world></scene>)";
    std::string arenas;
    for (std::uint32_t piece = 1; piece <= busy_pieces; ++piece)
        arenas += busy_piece_source(piece);
    return compile_game(fmt::format(source, arenas), busy_module);
}

} // namespace wild::test
