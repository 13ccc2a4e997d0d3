// Takes over the display while the system keeps running: it unloads the system's view, and points the copper at lists
// of its own. The chip block holds those lists, then the two buffers, and then the painter.
#include "amiga/display.hpp"

#include "amiga/hardware.hpp"

#include <wild/format/fixed.hpp>

#include <algorithm>

namespace wild::amiga {
namespace {

constexpr std::int32_t plane_bytes = screen_width / 8 * screen_height;
constexpr Word ticks_per_second = 50;
/// A longer wait than so many frames counts as this, so that the sums fit.
constexpr std::uint32_t longest_wait = 10'000;

// Members of the system's records.
constexpr std::uint32_t exec_frame_rate = 530; ///< ExecBase's VBlankFrequency.
constexpr std::uint32_t graphics_view = 34;    ///< GfxBase's ActiView.
constexpr std::uint32_t graphics_copper = 38;  ///< GfxBase's copinit.
constexpr std::int32_t vertical_blank_interrupt = 5;

// The bits of DMACON.
constexpr std::uint16_t dma_set = 0x8000;
constexpr std::uint16_t dma_blitter_priority = 0x0400;
constexpr std::uint16_t dma_master = 0x0200;
constexpr std::uint16_t dma_for_display = 0x01e0; ///< Bitplanes, copper, blitter and sprites.

constexpr std::uint32_t aga_id = 0xf8;

/// Where the hardware counts a sprite to be when it is at the screen's top left.
constexpr WildSpot sprite_origin{0x80, 0x2c};
/// The pointer's picture, with two words for each row.
constexpr std::array<std::uint16_t, 16> arrow{0x8000, 0x4000, 0xc000, 0x2000, 0xe000, 0x1000, 0xf000, 0x0800,
                                              0xf800, 0x0400, 0xe000, 0x1c00, 0x8000, 0x6000, 0x0000, 0xc000};

std::uint16_t depth_for(std::size_t colors) {
    std::uint16_t depth = 1;
    while (colors > 1U << depth)
        ++depth;
    return depth;
}

std::int32_t buffer_bytes(std::uint16_t depth) {
    return multiply(plane_bytes, word(depth));
}

/// 50 for PAL, and 60 for NTSC.
Word frame_rate() {
    return member<std::uint8_t>(exec(), exec_frame_rate);
}

/// Shows a view of the system's, or none. An interlaced one takes two frames to go.
void load_view(const void* graphics, const void* view) {
    call(os_LoadView, graphics, 0, 0, nullptr, view);
    call(os_WaitTOF, graphics);
    call(os_WaitTOF, graphics);
}

} // namespace

struct Display::ChipData {
    struct Sprite {
        std::uint16_t position;
        std::uint16_t control;
        std::remove_const_t<decltype(arrow)> rows;
        std::array<std::uint16_t, 2> end;
    };

    std::array<CopperList, 2> copper_lists;
    Sprite pointer;
    std::array<std::uint16_t, 4> empty_sprite;
};

std::int32_t Display::size(std::size_t colors) {
    return static_cast<std::int32_t>(sizeof(ChipData)) + 2 * buffer_bytes(depth_for(colors)) +
           wild_blitter_size(screen_width, screen_height);
}

bool Display::can_show(std::size_t colors) {
    return colors <= ocs_colors || (Chips().read(Lisaid) & 0xffU) == aga_id;
}

Display::Display(std::uint8_t* chip_block, std::span<const std::uint32_t> palette, std::uint16_t width)
    : chip_(*reinterpret_cast<ChipData*>(chip_block)), width_(width), depth_(depth_for(palette.size())),
      painter_(wild_blitter(planes_of(1) + buffer_bytes(depth_), width, screen_height)),
      graphics_(call<const void*>(os_OldOpenLibrary, exec(), 0, 0, nullptr, "graphics.library")),
      old_view_(member<const void*>(graphics_, graphics_view)), old_dma_(Chips().read(Dmaconr)),
      frame_counter_(make_interrupt(0, system_tick_server, &frames_)) {
    for (std::uint16_t buffer = 0; buffer < 2; ++buffer)
        write_copper_list(chip_.copper_lists[buffer], {.planes = planes_of(buffer),
                                                       .width = width_,
                                                       .depth = depth_,
                                                       .palette = palette,
                                                       .pointer_sprite = &chip_.pointer,
                                                       .empty_sprite = chip_.empty_sprite.data()});
    chip_.pointer.rows = arrow;

    capture_input();
    call(os_AddIntServer, exec(), vertical_blank_interrupt, 0, nullptr, &frame_counter_);
    load_view(graphics_, nullptr);
    flip();
    Chips().set(Dmacon, dma_set | dma_master | dma_for_display);
    frames_at_ticks_ = frames_;
}

Display::~Display() {
    const Chips chips;
    give_blitter_back();
    chips.set(Cop1lc, member<const void*>(graphics_, graphics_copper));
    load_view(graphics_, old_view_);
    chips.set(Dmacon, dma_for_display & ~old_dma_);
    chips.set(Dmacon, dma_set | (old_dma_ & dma_blitter_priority));
    call(os_RemIntServer, exec(), vertical_blank_interrupt, 0, nullptr, &frame_counter_);
    release_input();
    call(os_CloseLibrary, exec(), 0, 0, nullptr, graphics_);
}

std::uint8_t* Display::planes_of(std::uint16_t buffer) const {
    auto* const first = reinterpret_cast<std::uint8_t*>(&chip_ + 1);
    return buffer == 0 ? first : first + buffer_bytes(depth_);
}

WildPainter& Display::painter() {
    // A flip takes effect at the next vertical blank.
    while (frames_ == frames_at_flip_) {
    }
    if (!has_blitter_) {
        has_blitter_ = true;
        call(os_OwnBlitter, graphics_);
        call(os_WaitBlit, graphics_);
    }
    painter_->bitmap = {.planes = planes_of(back_buffer_),
                        .width = width_,
                        .height = screen_height,
                        .depth = depth_,
                        .number = back_buffer_};
    return *painter_;
}

void Display::give_blitter_back() {
    if (!has_blitter_)
        return;
    has_blitter_ = false;
    Chips().wait_for_blitter();
    call(os_DisownBlitter, graphics_);
}

void Display::flip() {
    Chips().set(Cop1lc, chip_.copper_lists[back_buffer_].data());
    frames_at_flip_ = frames_;
    back_buffer_ ^= 1U;
    give_blitter_back();
}

void Display::show_pointer(WildSpot spot) {
    const auto left = static_cast<std::uint32_t>(spot.x + sprite_origin.x);
    const auto top = static_cast<std::uint32_t>(spot.y + sprite_origin.y);
    const std::uint32_t bottom = top + arrow.size() / 2;
    // Each of the three has nine bits. The control word holds the ninth of the top and the bottom, and the left's
    // lowest.
    const std::uint32_t odd_bits = (top >> 8U) << 2U | (bottom >> 8U) << 1U | (left & 1U);
    chip_.pointer.position = static_cast<std::uint16_t>(top << 8U | left >> 1U);
    chip_.pointer.control = static_cast<std::uint16_t>(bottom << 8U | odd_bits);
}

std::int32_t Display::take_ticks() {
    const std::uint32_t now = frames_;
    const std::uint32_t passed = std::min(now - frames_at_ticks_, longest_wait);
    frames_at_ticks_ = now;

    tick_remainder_ += multiply(word(static_cast<Long>(passed)), ticks_per_second);
    const Word ticks = divide(tick_remainder_, frame_rate());
    tick_remainder_ -= multiply(ticks, frame_rate());
    return ticks;
}

std::uint32_t Display::lines() const {
    // The interrupt has counted a frame by this line of it.
    constexpr std::uint32_t first_safe_line = 9;
    const std::uint32_t lines_per_frame = frame_rate() == 50 ? 313 : 263;
    for (;;) {
        const std::uint32_t frames = frames_;
        const std::uint32_t line = Chips().read_long(Vposr) >> 8U & 0x1ffU;
        if (line >= first_safe_line && frames == frames_)
            return frames * lines_per_frame + line;
    }
}

} // namespace wild::amiga
