// Fuzzes wild_restore, and the play that follows it.
//
// Random bytes would never get past a save's checksums. So each run plays a small game and saves it, takes the input as
// a list of patches to that save, and then makes the checksums right again.
#include "analyse/preview/host.hpp"
#include "core/engine.hpp"
#include "fuzz.hpp"
#include "layers/streaming/serializer.hpp"
#include "rig/play.hpp"

namespace wild::test {
namespace {

constexpr long piece_limit = 3;
constexpr long store_bytes = 16 << 10;
constexpr std::size_t most_save_longs = 4000;

/// A piece takes as long to catch up as the time that it has missed, so a save with a later time is not played on.
constexpr WildU32 latest_time = 2000;

/// The scripts use the game cycle, the hex grid, ranged AI and spawning, so that the save has records of them all.
constexpr std::string_view module_source = R"(
object Thing
    property n = 0
    method Turn() done(self, n) end
    mode Default
        fight(self, 0)
        occupy(self, true)
        sense(self)
        while true do
            n += random(9)
            range(self, 99)
            wait 7
        end
    end
end
prompt object Maker
    mode Default
        while true do
            spawn(Stock.Seed)
            wait 40
        end
    end
end)";

constexpr std::string_view scene_source = R"(<scene><world piece-size="1024" hex-cells="8">
    <script file="code.script"/>
    <arena name="A" streamed="true">
      <alien name="T" script="Thing">
        <action play="true" loop="true"><move>
          <key tick="0" position="0 0 0"/>
          <key tick="30" rotation="0 90 0" position="9 0 0"/>
        </move></action>
      </alien>
    </arena>
    <arena name="B" streamed="true" position="1024 0 0"><alien name="M" script="Maker"/></arena>
    <arena name="Stock">
      <alien name="Seed" prototype="true">
        <action play="true"><move><set speed="1 0 0" turn-speed="2"/></move></action>
      </alien>
    </arena>
</world></scene>)";

using Save = std::vector<format::U32>;

/// One entry of the fuzzer's input.
struct Patch {
    format::U32 index; ///< Which long of the save to replace, modulo their count.
    format::U32 value;
};

/// A part of a save that has its own checksum: a swap record, or the whole save.
struct Section {
    std::size_t start; ///< The index of the first long of its header.
    std::size_t longs; ///< How many follow the header.
};

Graph compile_scene() {
    scratch_file("code.script", as_bytes(module_source));
    const std::filesystem::path source = scratch_file("scene.xml", as_bytes(scene_source));
    return compile(source)->graph;
}

/// Leaves one piece loaded and the other swapped out, with events waiting for both.
void play(WildEngine* engine) {
    constexpr WildHandle arena_a = engine::arena_handle(1);
    constexpr WildHandle arena_b = engine::arena_handle(2);
    for (const WildHandle arena : {arena_a, arena_b}) {
        const WildHandle alien = arena + 1;
        wild_piece_load(engine, arena);
        test_send(engine, alien, /*delay=*/60, /*value=*/3, /*prompt=*/0);
        wild_frame_move(engine, 45);
    }
    wild_piece_unload(engine, arena_a);
    test_send(engine, arena_a + 1, /*delay=*/9, /*value=*/2, /*prompt=*/1);
}

long bytes_in(const Save& save) {
    return std::ssize(save) * long{sizeof(format::U32)};
}

Save save_game(WildEngine* engine) {
    Save save(most_save_longs);
    const long bytes = wild_save(engine, save.data(), bytes_in(save));
    save.resize(static_cast<std::size_t>(bytes) / sizeof(format::U32));
    return save;
}

/// Lists the sections from last to first. The whole save thus comes after the swap records that its checksum covers.
std::vector<Section> find_sections(const Save& save) {
    std::vector<Section> sections;
    for (std::size_t start = 0; start < save.size(); ++start) {
        const bool is_swap_record = as_text(bytes_of(save[start])) == "WSWP";
        if (start != 0 && !is_swap_record)
            continue;
        const auto* const header = reinterpret_cast<const engine::SectionHeader*>(&save[start]);
        sections.push_back({.start = start, .longs = header->longs});
    }
    std::ranges::reverse(sections);
    return sections;
}

void repair_section(Save& save, const Section& section) {
    const std::span<format::U32> from_header = std::span(save).subspan(section.start);
    engine::Serializer writer(from_header, engine::Direction::Write);
    writer.take(engine::section_header_longs + section.longs);
    writer.end_section(reinterpret_cast<engine::SectionHeader*>(&save[section.start]));
}

void damage(Save& save, ByteSpan input) {
    const std::vector<Section> sections = find_sections(save);
    for (const Patch& patch : records<Patch>(input))
        save[patch.index % save.size()] = patch.value;
    for (const Section& section : sections)
        repair_section(save, section);
}

} // namespace

void fuzz(ByteSpan input) {
    static const HostEngine loaded(compile_scene());
    const auto block_bytes = static_cast<std::size_t>(test_size(loaded.file(), piece_limit, store_bytes));
    std::vector<std::uint64_t> block(block_bytes / sizeof(std::uint64_t));
    auto* const engine = reinterpret_cast<WildEngine*>(block.data());
    require(test_start(engine, loaded.file(), piece_limit, store_bytes) == WILD_OK);
    require(wild_new_game(engine) == WILD_OK);
    play(engine);

    Save save = save_game(engine);
    damage(save, input);
    wild_restore(engine, save.data(), bytes_in(save));

    if (wild_time(engine) < latest_time && engine->clock.fired.time < latest_time)
        play(engine);
}

} // namespace wild::test
