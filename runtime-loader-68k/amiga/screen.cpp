// A Display for programs in C and assembly.
#include "amiga/display.hpp"

#include <wild/format/fixed.hpp>

#include <algorithm>
#include <new>

namespace {

using namespace wild;
using namespace wild::amiga;

struct Screen {
    Memory* chip;
    Display* display;
    WildSpot pointer;
    alignas(Memory) std::array<std::uint8_t, sizeof(Memory)> chip_room;
    alignas(Display) std::array<std::uint8_t, sizeof(Display)> display_room;
} screen;

} // namespace

long wild_screen_open(const WildU32* palette, long colors) {
    const auto count = static_cast<std::size_t>(colors);
    if (screen.chip != nullptr || count > 256 || !Display::can_show(count))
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
    for (WildInput input; take_input(input); wild_input(engine, &input)) {
        if (input.kind == WILD_INPUT_MOVE) {
            input.x = screen.pointer.x = std::clamp<Word>(word(screen.pointer.x + input.x), 0, screen_width - 1);
            input.y = screen.pointer.y = std::clamp<Word>(word(screen.pointer.y + input.y), 0, screen_height - 1);
            screen.display->show_pointer(screen.pointer);
        }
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
