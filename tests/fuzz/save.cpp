// The input is pairs of longs: a place in a sound save, and what to put there. The checksums are then put right.
#include "analyse/preview/host.hpp"
#include "core/engine.hpp"
#include "fuzz.hpp"
#include "layers/streaming/serializer.hpp"
#include "rig/play.hpp"

namespace wild::test {
namespace {

constexpr long pieces = 3;
constexpr long store_bytes = 16 << 10;
/// Catching up takes as long as the time that has passed.
constexpr WildU32 latest = 2000;

Graph scene() {
    scratch_file("code.script", as_bytes(R"(object Thing property n = 0
        method Turn() done(self, n) end
        mode Default fight(self, 0) occupy(self, true) sense(self) while true do n += random(9) range(self, 99) wait 7 end end end
        prompt object Maker mode Default while true do spawn(Stock.Seed) wait 40 end end end)"));
    return compile(scratch_file("scene.xml",
                                as_bytes(R"(<scene><world piece-size="1024" hex-cells="8"><script file="code.script"/>
        <arena name="A" streamed="true"><alien name="T" script="Thing"><action play="true" loop="true"><move><key tick="0" position="0 0 0"/>
          <key tick="30" rotation="0 90 0" position="9 0 0"/></move></action></alien></arena>
        <arena name="B" streamed="true" position="1024 0 0"><alien name="M" script="Maker"/></arena>
        <arena name="Stock"><alien name="Seed" prototype="true"><action play="true"><move><set speed="1 0 0" turn-speed="2"/></move></action></alien>
        </arena></world></scene>)")))
        ->graph;
}

void play(WildEngine* engine) {
    for (const WildHandle piece : {1U << format::key_bits | 1U, 2U << format::key_bits | 1U}) {
        wild_piece_load(engine, piece);
        test_send(engine, piece + 1, 60, 3, 0);
        wild_frame_move(engine, 45);
    }
    wild_piece_unload(engine, 1U << format::key_bits | 1U);
    test_send(engine, 1U << format::key_bits | 2U, 9, 2, 1);
}

} // namespace

void fuzz(ByteSpan input) {
    static const HostEngine loaded(scene());
    std::vector<std::uint64_t> block(static_cast<std::size_t>(test_size(loaded.file(), pieces, store_bytes)) / 8);
    auto* const engine = reinterpret_cast<WildEngine*>(block.data());
    require(test_start(engine, loaded.file(), pieces, store_bytes) == WILD_OK && wild_new_game(engine) == WILD_OK);
    play(engine);
    std::vector<format::U32> save(4000);
    save.resize(static_cast<std::size_t>(wild_save(engine, save.data(), 4 * std::ssize(save))) / 4);
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    for (std::size_t i = save.size(); i-- != 0;)
        if (as_text(bytes_of(save[i])) == "WSWP" || i == 0)
            runs.emplace_back(i, save[i + 3]);
    for (const auto& [place, value] : records<std::array<format::U32, 2>>(input))
        save[place % save.size()] = value;
    for (const auto& [start, length] : runs) {
        engine::Serializer writer({&save[start], save.size() - start}, engine::Direction::Write);
        writer.take(engine::section_header_longs + length);
        writer.end_section(reinterpret_cast<engine::SectionHeader*>(&save[start]));
    }
    wild_restore(engine, save.data(), 4 * std::ssize(save));
    if (wild_time(engine) < latest && engine->clock.fired.time < latest)
        play(engine);
}

} // namespace wild::test
