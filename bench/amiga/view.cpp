// For each scene named, which is given inside an XPK file of method NONE, prints: the raster lines to load it from
// memory and start the engine, the engine's bytes, and the lines of 8 frames in which its camera turns a little.
#include "bench.hpp"
#include "raster.hpp"

#include <display.hpp>

#include <algorithm>

namespace {

using namespace wild::amiga;

alignas(8) std::array<std::uint8_t, 900 << 10> heap;
std::uint8_t* next;

void* allocate(void* /*user*/, long /*kind*/, long bytes) {
    next += (bytes + 7) & ~7;
    return next <= heap.end() ? next - ((bytes + 7) & ~7) : nullptr;
}

bool measure(const WildFile& wrapper) {
    static WildFile file;
    static constexpr std::array<std::uint32_t, 32> palette{};
    file.alloc = allocate;
    file.source = wrapper.image;
    file.source_size = wrapper.image_size;
    next = heap.data();
    WildEngine* engine = nullptr;
    long bytes = 0;
    long status = WILD_ERROR_MEMORY;
    if (const Memory chip(Display::size(2), Memory::Chip); chip.get() != nullptr) {
        const Display display(chip.get(), std::span(palette).first(2));
        bench::print(bench::lines([&] {
            if (wild_load(&file) == WILD_OK &&
                (engine = static_cast<WildEngine*>(allocate(nullptr, 0, bytes = wild_engine_size(&file, 16)))) !=
                    nullptr)
                status = wild_engine_start(engine, bytes, &file, 16);
        }));
    }
    if (status != WILD_OK)
        return false;
    bench::print(static_cast<std::uint32_t>(bytes));
    long colors = 0;
    wild_use_palette(engine, nullptr, &colors);
    WildWindow window{{0, 0, screen_width, screen_height},
                      WILD_USUAL_NEAR,
                      0,
                      0,
                      0,
                      WILD_WINDOW_GRAPHICS,
                      wild_camera(engine),
                      nullptr,
                      nullptr,
                      nullptr,
                      0};
    wild_window_add(engine, &window, "Scene");
    const Memory chip(Display::size(palette.size()), Memory::Chip);
    if (chip.get() == nullptr)
        return false;
    Display display(chip.get(), std::span(palette).first(static_cast<std::size_t>(std::clamp(colors, 2L, 32L))));
    std::uint32_t sum = 0;
    for (long frame = 0; frame < 10; ++frame) {
        wild_node_turn(wild_node_find(wild_world(engine), "Player"), 0, frame % 2, 0);
        WildPainter& painter = display.painter();
        const std::uint32_t lines = bench::lines([&] { wild_render(engine, &painter); });
        sum += frame >= 2 ? lines : 0;
        display.flip();
    }
    bench::print(sum);
    bench::print({"\n", 1});
    return true;
}

} // namespace

std::int32_t amiga_main(std::int32_t bytes, const char* line) {
    static std::array<char, 4096> text;
    static WildFile wrapper;
    std::copy_n(line, std::clamp<std::int32_t>(bytes - 1, 0, text.size() - 1), text.data());
    char* arguments = text.data();
    for (auto name = bench::take_word(arguments); !name.empty(); name = bench::take_word(arguments)) {
        wrapper.mode = WILD_MODE_RAW;
        if (wild_dos_load(&wrapper, name.data()) != WILD_OK || !measure(wrapper))
            return 10;
        wild_unload(&wrapper);
    }
    return 0;
}
