// wildview [FILE]: loads a scene, gets memory for an engine and a display, and runs the viewer. The scene is the
// program's own last hunk if wildlink has added one, and else a file, by default scene.wild.
#include "amiga/viewer.hpp"
#include "core/objects.hpp"

#include <wild_viewing.hpp>

#include <algorithm>

namespace wild::amiga {
namespace {

using namespace engine;

/// The return code of AmigaDOS for a failure.
constexpr std::int32_t failed = 20;
constexpr std::uint32_t xpk_key = 0x58504b46; // "XPKF"
/// A loaded hunk is preceded by its size, which counts these bytes too, and a link to the next one.
constexpr std::uint32_t hunk_header_bytes = 8;
/// For the viewer's two windows.
constexpr long spare_nodes = 4;
constexpr std::size_t most_colors = 256;

WildFile file;
std::array<char, 256> file_name{"scene.wild"};

template <std::size_t Size>
void print(const char (&text)[Size]) {
    wild_dos_print(text, Size - 1);
}

/// Takes the file's name from the command line, without the spaces, the newline and the quotes around it.
void read_file_name(const char* line, std::int32_t bytes) {
    const auto is_outside_name = [](char c) { return static_cast<std::uint8_t>(c) <= ' ' || c == '"'; };
    const char* end = line + std::min<std::int32_t>(bytes, file_name.size() - 1);
    const char* const start = std::find_if_not(line, end, is_outside_name);
    while (end != start && is_outside_name(end[-1]))
        --end;
    if (end == start)
        return;
    char* const copy_end = std::copy(start, end, file_name.data());
    *copy_end = '\0';
}

long load_main_file(const char* line, std::int32_t bytes) {
    const std::uint8_t* const hunk = system_last_hunk();
    const auto key = member<std::uint32_t>(hunk, 0);
    if (key != xpk_key && key != format::key_wild) {
        read_file_name(line, bytes);
        return wild_dos_load(&file, file_name.data());
    }
    wild_dos_memory(&file);
    file.source = hunk;
    file.source_size = member<std::uint32_t>(hunk - hunk_header_bytes, 0) - hunk_header_bytes;
    return wild_load(&file);
}

/// A plain engine does not stream, so it needs the files of all pieces from the start.
long load_all_pieces() {
    WildObject child = world_object(&file);
    if (child.head == nullptr)
        return WILD_OK;
    for (long more = wild_child(&child, &child); more != 0; more = wild_brother(&child, &child)) {
        const long status = type_of(child) == type::Link ? wild_link_load(&child) : WILD_OK;
        if (status != WILD_OK)
            return status;
    }
    return WILD_OK;
}

std::span<const std::uint32_t> palette_of_scene() {
    static constexpr std::array<std::uint32_t, 2> black_and_white{0, 0xffffff};
    WildObject scene;
    wild_root(&file, &scene);
    const auto palette = array_of<std::uint32_t>(scene, tag::Palette);
    if (palette.empty() || palette.size() > most_colors)
        return black_and_white;
    return palette;
}

/// With the layers, the block holds the game and then its store.
long block_bytes(const WildPlan& plan) {
    if constexpr (viewer_has_layers)
        return wild_game_size(&file, &plan) + viewing_store_bytes;
    return wild_engine_size(&file, spare_nodes);
}

long start_engine(std::uint8_t* block, long bytes, WildPlan& plan) {
    auto* const engine = reinterpret_cast<WildEngine*>(block);
    if constexpr (!viewer_has_layers)
        return wild_engine_start(engine, bytes, &file, spare_nodes);
    const long game_bytes = bytes - viewing_store_bytes;
    plan.store = wild_memory_store(block + game_bytes, viewing_store_bytes);
    const long status = wild_game_start(engine, game_bytes, &file, &plan, viewing_reach, nullptr);
    return status == WILD_OK ? begin_viewing(*engine) : status;
}

/// Returns the program's return code.
std::int32_t show_scene() {
    const std::span<const std::uint32_t> palette = palette_of_scene();
    if (!Display::can_show(palette.size())) {
        print("This scene has more than 32 colours, and needs an AGA Amiga.\n");
        return failed;
    }
    WildPlan plan = viewer_has_layers ? viewing_plan(&file) : WildPlan{};
    const long bytes = block_bytes(plan);
    const Memory block(bytes, Memory::Any);
    const DisplayMemory chip_block(palette.size(), {.height = Display::standard_lines()});
    if (chip_block.get() == nullptr || block.get() == nullptr || start_engine(block.get(), bytes, plan) != WILD_OK) {
        print("There is not enough memory to show this scene.\n");
        return failed;
    }
    Display display(chip_block, palette);
    run_viewer(*reinterpret_cast<WildEngine*>(block.get()), display, palette);
    return 0;
}

} // namespace
} // namespace wild::amiga

std::int32_t amiga_main(std::int32_t bytes, const char* line) {
    using namespace wild::amiga;
    long status = load_main_file(line, bytes);
    if (status == WILD_OK && !viewer_has_layers)
        status = load_all_pieces();

    std::int32_t result = failed;
    if (status == WILD_OK)
        result = show_scene();
    else if (status == WILD_ERROR_MEMORY)
        print("There is not enough memory to load this scene.\n");
    else
        print("The scene is missing or damaged: wilddump --check says how.\n");
    wild_unload(&file);
    return result;
}
