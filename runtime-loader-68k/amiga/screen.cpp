// The ready-made screen: one Display behind functions for C and assembly.
#include "amiga/display.hpp"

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
    Memory* chip;
    Display* display;
    WildSpot pointer;
    alignas(Memory) std::array<std::uint8_t, sizeof(Memory)> chip_room;
    alignas(Display) std::array<std::uint8_t, sizeof(Display)> display_room;
} screen;

/// Turns a motion of the mouse into a place on the screen.
void move_pointer(WildInput& input) {
    screen.pointer.x = std::clamp<Word>(word(screen.pointer.x + input.x), 0, screen_width - 1);
    screen.pointer.y = std::clamp<Word>(word(screen.pointer.y + input.y), 0, screen_height - 1);
    screen.display->show_pointer(screen.pointer);
    input.x = screen.pointer.x;
    input.y = screen.pointer.y;
}

} // namespace

long wild_screen_open(const WildU32* palette, long colors) {
    const auto count = static_cast<std::size_t>(colors);
    if (screen.chip != nullptr || count > most_colors || !Display::can_show(count))
        return 0;
    screen.chip = new (screen.chip_room.data()) Memory(Display::size(count), Memory::Chip);
    if (screen.chip->get() == nullptr) {
        screen.chip = nullptr;
        return 0;
    }
    screen.display = new (screen.display_room.data())
        Display(screen.chip->get(), {reinterpret_cast<const std::uint32_t*>(palette), count});
    return 1;
}

void wild_screen_close() {
    if (screen.chip == nullptr)
        return;
    screen.display->~Display();
    screen.chip->~Memory();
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
