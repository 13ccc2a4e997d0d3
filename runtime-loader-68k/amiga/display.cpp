#include "amiga/display.hpp"

#include "amiga/hardware.hpp"

#include <wild/format/fixed.hpp>

#include <algorithm>
#include <bit>
#include <utility>

namespace wild::amiga {
namespace {

constexpr std::size_t ocs_colors = 32;
constexpr std::int32_t plane_bytes = screen_width / 8 * screen_height;
constexpr std::int32_t vertical_blank = 5;
constexpr std::uint32_t exec_frame_rate = 530;
constexpr std::uint32_t graphics_view = 34;
constexpr std::uint32_t graphics_copper = 38;
constexpr std::uint16_t add_handler = 9;
constexpr std::uint16_t remove_handler = 10;
constexpr std::uint16_t display_dma = 0x01e0; ///< Bitplanes, copper, blitter and sprites.
constexpr std::array<std::uint16_t, 16> arrow{0x8000, 0x4000, 0xc000, 0x2000, 0xe000, 0x1000, 0xf000, 0x0800,
                                              0xf800, 0x0400, 0xe000, 0x1c00, 0x8000, 0x6000, 0x0000, 0xc000};

std::uint16_t depth_for(std::size_t colors) {
    std::uint16_t depth = 1;
    while (colors > 1U << depth)
        ++depth;
    return depth;
}

struct InputEvent {
    InputEvent* next;
    std::uint8_t kind, subclass;
    std::uint16_t code, qualifier;
    std::int16_t x, y;
};

/// input.device's task adds to the end, and the program takes from the start.
struct {
    std::array<WildInput, 64> entries;
    volatile std::uint16_t start, end;
    std::uint32_t joystick;
} queue;

void enqueue(const WildInput& input) {
    if (const auto next = static_cast<std::uint16_t>((queue.end + 1U) % queue.entries.size()); next != queue.start) {
        queue.entries[queue.end] = input;
        asm volatile("" ::: "memory");
        queue.end = next;
    }
}

/// The mouse's motion so far, which would soon fill the queue.
volatile std::int16_t mouse_x, mouse_y;
WildSpot mouse_taken;

} // namespace

struct Display::Chip {
    std::array<std::array<std::uint16_t, 1200>, 2> coppers;
    std::array<std::uint16_t, 2 + arrow.size() + 2> pointer;
    std::array<std::uint16_t, 4> no_sprite;
};

std::int32_t Display::size(std::size_t colors) {
    return static_cast<std::int32_t>(sizeof(Chip)) + 2 * multiply(plane_bytes, word(depth_for(colors))) +
           wild_blitter_size(screen_width, screen_height);
}

bool Display::can_show(std::size_t colors) {
    return colors <= ocs_colors || (Chips().read(Lisaid) & 0xffU) == 0xf8;
}

Display::Display(std::uint8_t* chip_block, std::span<const std::uint32_t> palette, std::uint16_t width)
    : chip_(*reinterpret_cast<Chip*>(chip_block)), width_(width), depth_(depth_for(palette.size())),
      painter_(wild_blitter(chip_block + sizeof(Chip) + 2 * multiply(plane_bytes, word(depth_)), width, screen_height)),
      planes_(chip_block + sizeof(Chip)),
      graphics_(call<const void*>(os_OldOpenLibrary, exec(), 0, 0, nullptr, "graphics.library")),
      old_view_(member<const void*>(graphics_, graphics_view)), old_dma_(Chips().read(Dmaconr)),
      tick_server_{{}, 2, 0, "Wild", &frames_, system_tick_server},
      input_handler_{{}, 2, 100, "Wild", nullptr, system_input_handler} {
    for (const std::size_t buffer : {0U, 1U})
        write_copper(buffer, palette);
    std::ranges::copy(arrow, chip_.pointer.begin() + 2);
    tell_input_device(add_handler);
    call(os_AddIntServer, exec(), vertical_blank, 0, nullptr, &tick_server_);
    call(os_LoadView, graphics_);
    call(os_WaitTOF, graphics_);
    call(os_WaitTOF, graphics_);
    flip();
    Chips().set(Dmacon, 0x8200 | display_dma);
    counted_ = frames_;
}

Display::~Display() {
    const Chips chips;
    give_blitter_back();
    chips.set(Cop1lc, member<const void*>(graphics_, graphics_copper));
    call(os_LoadView, graphics_, 0, 0, nullptr, old_view_);
    call(os_WaitTOF, graphics_);
    call(os_WaitTOF, graphics_);
    chips.set(Dmacon, display_dma & ~old_dma_);
    chips.set(Dmacon, 0x8000 | (old_dma_ & 0x0400));
    call(os_RemIntServer, exec(), vertical_blank, 0, nullptr, &tick_server_);
    tell_input_device(remove_handler);
    call(os_CloseLibrary, exec(), 0, 0, nullptr, graphics_);
}

void Display::tell_input_device(std::uint16_t command) {
    struct Port {
        std::array<void*, 2> links;
        std::uint8_t type, priority;
        const char* name;
        std::uint8_t flags, signal;
        void* task;
        void *head, *tail, *last;
        std::uint16_t list_type;
    } port{};
    struct Request {
        std::array<void*, 2> links;
        std::uint8_t type, priority;
        const char* name;
        Port* reply;
        std::uint16_t length;
        void *device, *unit;
        std::uint16_t command, flags;
        std::uint32_t actual, bytes;
        void* data;
        std::uint32_t offset;
    } request{};
    port.type = 4;
    port.signal = static_cast<std::uint8_t>(call(os_AllocSignal, exec(), -1));
    port.task = call<void*>(os_FindTask, exec());
    port.head = static_cast<void*>(&port.tail);
    port.last = static_cast<void*>(&port.head);
    request.reply = &port;
    request.length = sizeof request;
    if (port.signal == UINT8_MAX)
        return;
    if (static_cast<std::uint8_t>(call(os_OpenDevice, exec(), 0, 0, "input.device", &request)) == 0) {
        request.command = command;
        request.data = &input_handler_;
        call(os_DoIO, exec(), 0, 0, nullptr, &request);
        call(os_CloseDevice, exec(), 0, 0, nullptr, &request);
    }
    call(os_FreeSignal, exec(), port.signal);
}

void Display::write_copper(std::size_t buffer, std::span<const std::uint32_t> palette) {
    std::uint16_t* next = chip_.coppers[buffer].data();
    const auto move = [&](std::uint32_t to, std::uint32_t value) {
        *next++ = static_cast<std::uint16_t>(to);
        *next++ = static_cast<std::uint16_t>(value);
    };
    const auto point = [&](std::uint32_t to, const void* address) {
        move(to, reinterpret_cast<std::uintptr_t>(address) >> 16U);
        move(to + 2, reinterpret_cast<std::uintptr_t>(address));
    };
    for (std::uint32_t sprite = 0; sprite < 8; ++sprite)
        point(Sprpt + 4 * sprite, sprite == 0 ? chip_.pointer.data() : chip_.no_sprite.data());
    for (std::uint32_t plane = 0; plane < depth_; ++plane)
        point(Bplpt + 4 * plane, planes_ + (buffer != 0 ? multiply(plane_bytes, word(depth_)) : 0) +
                                     multiply(word(static_cast<Long>(plane)), word(width_ / 8)));
    const auto modulo = static_cast<std::uint32_t>(multiply(word(depth_ - 1), word(width_ / 8)));
    const std::uint32_t border = (screen_width - width_) / 2U;
    const std::array<std::pair<Register, std::uint32_t>, 14> settings{
        {{Fmode, 0},
         {Bplcon0, depth_ == 8 ? 0x0210U : 0x0200U | depth_ << 12U},
         {Bplcon1, 0},
         {Bplcon2, 0x0224},
         {Bplcon3, 0x0c00},
         {Bplcon4, 0x0011},
         {Bpl1mod, modulo},
         {Bpl2mod, modulo},
         {Diwstrt, 0x2c81 + border},
         {Diwstop, 0x2cc1 - border},
         {Ddfstrt, 0x38 + border / 2},
         {Ddfstop, 0xd0 - border / 2},
         {static_cast<Register>(Color + 2 * 17), 0xfff},
         {static_cast<Register>(Color + 2 * 18), 0}}};
    for (const auto& [to, value] : settings)
        move(to, value);
    // AGA takes 32 colours at a time, and their low bits after the high ones.
    for (std::size_t first = 0; first < palette.size(); first += ocs_colors) {
        for (std::uint32_t low = 0; low < (palette.size() > ocs_colors ? 2U : 1U); ++low) {
            move(Bplcon3, first << 8U | 0x0c00U | low << 9U);
            for (std::size_t slot = first; slot < std::min(palette.size(), first + ocs_colors); ++slot) {
                const std::uint32_t color = palette[slot] >> (low != 0 ? 0 : 4);
                move(Color + 2 * (slot - first), (color >> 8U & 0xf00U) | (color >> 4U & 0xf0U) | (color & 0xfU));
            }
        }
    }
    move(Bplcon3, 0x0c00);
    move(0xffff, 0xfffe);
}

WildPainter& Display::painter() {
    while (frames_ == flipped_) {
    }
    if (!std::exchange(has_blitter_, true)) {
        call(os_OwnBlitter, graphics_);
        call(os_WaitBlit, graphics_);
    }
    painter_->bitmap = {planes_ + (hidden_ != 0 ? multiply(plane_bytes, word(depth_)) : 0), width_, screen_height,
                        depth_, hidden_};
    return *painter_;
}

void Display::give_blitter_back() {
    if (std::exchange(has_blitter_, false)) {
        Chips().wait_for_blitter();
        call(os_DisownBlitter, graphics_);
    }
}

void Display::flip() {
    Chips().set(Cop1lc, chip_.coppers[hidden_].data());
    flipped_ = frames_;
    hidden_ ^= 1U;
    give_blitter_back();
}

void Display::show_pointer(WildSpot spot) {
    const auto x = static_cast<std::uint32_t>(spot.x + 0x80);
    const auto top = static_cast<std::uint32_t>(spot.y + 0x2c);
    const std::uint32_t bottom = top + arrow.size() / 2;
    chip_.pointer[0] = static_cast<std::uint16_t>(top << 8U | x >> 1U);
    chip_.pointer[1] = static_cast<std::uint16_t>(bottom << 8U | (top >> 8U) << 2U | (bottom >> 8U) << 1U | (x & 1U));
}

std::int32_t Display::take_ticks() {
    const std::uint32_t now = frames_;
    const Word rate = member<std::uint8_t>(exec(), exec_frame_rate);
    remainder_ +=
        multiply(word(static_cast<Long>(std::min<std::uint32_t>(now - std::exchange(counted_, now), 10'000))), 50);
    const Word ticks = divide(remainder_, rate);
    remainder_ -= multiply(ticks, rate);
    return ticks;
}

std::uint32_t Display::lines() const {
    const std::uint32_t lines_a_frame = member<std::uint8_t>(exec(), exec_frame_rate) == 50 ? 313 : 263;
    for (;;) {
        const std::uint32_t frames = frames_;
        if (const std::uint32_t line = Chips().read_long(Vposr) >> 8U & 0x1ffU;
            line > 8 && frames == frames_) // by then the frame has been counted
            return frames * lines_a_frame + line;
    }
}

bool take_input(WildInput& input) {
    const std::uint32_t counts = Chips().read(Joy1dat);
    const std::uint32_t turns = counts ^ counts >> 1U;
    const std::uint32_t fire = (member<std::uint8_t>(nullptr, 0xbfe001) & 0x80U) == 0 ? 16 : 0;
    const std::uint32_t joystick =
        (turns >> 8U & 1U) | (turns & 1U) << 1U | (counts >> 9U & 1U) << 2U | (counts >> 1U & 1U) << 3U | fire;
    for (std::uint16_t way = 0; way < 5; ++way) {
        if (((joystick ^ queue.joystick) >> way & 1U) != 0) {
            queue.joystick ^= 1U << way;
            input = {static_cast<WildU16>((joystick >> way & 1U) != 0 ? WILD_INPUT_PRESS : WILD_INPUT_RELEASE),
                     static_cast<WildU16>(WILD_CODE_JOYSTICK + way), 0, 0};
            return true;
        }
    }
    if (const WildSpot now{mouse_x, mouse_y}; now.x != mouse_taken.x || now.y != mouse_taken.y) {
        input = {WILD_INPUT_MOVE, 0, word(now.x - mouse_taken.x), word(now.y - mouse_taken.y)};
        mouse_taken = now;
        return true;
    }
    if (queue.start == queue.end)
        return false;
    input = queue.entries[queue.start];
    queue.start = static_cast<std::uint16_t>((queue.start + 1U) % queue.entries.size());
    return true;
}

} // namespace wild::amiga

using namespace wild;
using namespace wild::amiga;

void system_on_input(void* events) {
    constexpr std::uint8_t raw_key = 1;
    constexpr std::uint8_t raw_mouse = 2;
    constexpr std::uint16_t left_button = 0x68;
    constexpr std::uint16_t repeated = 0x200;
    for (auto* event = static_cast<InputEvent*>(events); event != nullptr; event = event->next) {
        const auto code = static_cast<std::uint16_t>(event->code & 0x7fU);
        const WildU16 kind = (event->code & 0x80U) != 0 ? WILD_INPUT_RELEASE : WILD_INPUT_PRESS;
        if (event->kind == raw_key && (event->qualifier & repeated) == 0)
            enqueue({kind, code, 0, 0});
        if (event->kind == raw_mouse) {
            mouse_x = word(mouse_x + event->x);
            mouse_y = word(mouse_y + event->y);
            if (code == left_button || code == left_button + 1)
                enqueue({kind, static_cast<WildU16>(WILD_CODE_MOUSE_LEFT + code - left_button), 0, 0});
        }
        if (event->kind == raw_key || event->kind == raw_mouse)
            event->kind = 0; // the system never sees it
    }
}
