// The ready-made screen: one Display behind functions for C and assembly.
#include "amiga/display.hpp"
#include "render/renderer.hpp"

#include <wild/format/fixed.hpp>

#include <algorithm>
#include <new>

namespace {

using namespace wild;
using namespace wild::amiga;

constexpr std::size_t most_colors = 256;

/// No constructors or destructors run for static objects, so the memory and the display are made in place when the
/// screen opens. `chip` is null while it is closed.
struct Screen {
    DisplayMemory* chip;
    Display* display;
    WildSpot pointer;
    alignas(DisplayMemory) std::array<std::uint8_t, sizeof(DisplayMemory)> chip_room;
    alignas(Display) std::array<std::uint8_t, sizeof(Display)> display_room;
} screen;

/// Turns a motion of the mouse into a place on the screen.
void move_pointer(WildInput& input) {
    screen.pointer.x = std::clamp<Word>(word(screen.pointer.x + input.x), 0, screen_width - 1);
    screen.pointer.y = std::clamp<Word>(word(screen.pointer.y + input.y), 0, word(screen.display->mode().height - 1));
    screen.display->show_pointer(screen.pointer);
    input.x = screen.pointer.x;
    input.y = screen.pointer.y;
}

} // namespace

long wild_screen_open(const WildU32* palette, long colors) {
    return wild_screen_open_as(palette, colors, pal_lines, 0);
}

long wild_screen_open_as(const WildU32* palette, long colors, long height, long flags) {
    const auto count = static_cast<std::size_t>(colors);
    const bool has_doubled_rows = (flags & WILD_SCREEN_DOUBLED_ROWS) != 0;
    const long most_rows = has_doubled_rows ? pal_lines / 2 : pal_lines;
    if (screen.chip != nullptr || count > most_colors || !Display::can_show(count) || height < 1 || height > most_rows)
        return 0;
    const DisplayMode mode{.height = word(height),
                           .has_doubled_rows = has_doubled_rows,
                           .buffers = (flags & WILD_SCREEN_TWO_BUFFERS) != 0 ? std::uint16_t{2} : std::uint16_t{3}};
    screen.chip = new (screen.chip_room.data()) DisplayMemory(count, mode);
    if (screen.chip->get() == nullptr) {
        screen.chip = nullptr;
        return 0;
    }
    screen.display = new (screen.display_room.data())
        Display(*screen.chip, {reinterpret_cast<const std::uint32_t*>(palette), count});
    engine::screen_flags = has_doubled_rows ? WILD_WINDOW_DOUBLED_ROWS : 0;
    return 1;
}

long wild_screen_lines() {
    return Display::standard_lines();
}

void wild_screen_sky(const WildWindow* window, WildU32 zenith, WildU32 horizon, WildU32 ground) {
    screen.display->set_sky(window, zenith, horizon, ground);
}

void wild_screen_close() {
    if (screen.chip == nullptr)
        return;
    screen.display->~Display();
    screen.chip->~DisplayMemory();
    engine::screen_flags = 0;
    screen.chip = nullptr;
}

long wild_screen_input(WildEngine* engine) {
    WildInput input;
    while (take_input(input)) {
        if (input.kind == WILD_INPUT_MOVE)
            move_pointer(input);
        wild_input(engine, &input);
    }
    return screen.display->take_ticks();
}

WildU32 wild_screen_time() {
    return screen.display->frames();
}

void wild_screen_draw(WildEngine* engine) {
    wild_render(engine, &screen.display->painter());
    screen.display->flip();
}
