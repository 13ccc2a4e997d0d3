// Takes over the display while the system keeps running: it unloads the system's view, and points the copper at lists
// of its own. The chip block holds the sprites, then the buffers, their copper lists, and the painter.
#include "amiga/display.hpp"

#include "amiga/blitter.hpp"

#include <wild/format/fixed.hpp>

#include <algorithm>

namespace wild::amiga {
namespace {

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

// The first line of the standard screens, and the most lines that an NTSC monitor shows around that screen's middle.
constexpr Word standard_first_line = 0x2c;
constexpr Word most_ntsc_lines = 216;

/// Where the hardware counts a sprite to be when it is at the screen's left.
constexpr Word sprite_left = 0x80;
/// The pointer's picture, with two words for each row.
constexpr std::array<std::uint16_t, 16> arrow{0x8000, 0x4000, 0xc000, 0x2000, 0xe000, 0x1000, 0xf000, 0x0800,
                                              0xf800, 0x0400, 0xe000, 0x1c00, 0x8000, 0x6000, 0x0000, 0xc000};

/// 50 for PAL, and 60 for NTSC.
Word frame_rate() {
    return member<std::uint8_t>(exec(), exec_frame_rate);
}

/// Both chips must say so. The register of Lisa's ID is not there on the oldest machines, where it can read as
/// anything.
bool is_aga() {
    constexpr std::uint32_t alice_bits = 0x2200;
    constexpr std::uint32_t lisa_id = 0xf8;
    const Chips chips;
    return (chips.read(Vposr) & alice_bits) == alice_bits && (chips.read(Lisaid) & 0xffU) == lisa_id;
}

/// Centres a bitmap on the standard screen, and squeezes one that is too high for the monitor.
Raster raster_of(std::size_t colors, const DisplayMode& mode) {
    Word depth = 1;
    while (colors > 1U << depth)
        ++depth;
    const Word standard = Display::standard_lines();
    const Word wanted = word(mode.has_doubled_rows ? 2 * mode.height : mode.height);
    const Word lines = std::min(wanted, standard == pal_lines ? pal_lines : most_ntsc_lines);
    return {.width = mode.width,
            .height = mode.height,
            .depth = depth,
            .first_line = word(standard_first_line + (standard - lines) / 2),
            .lines = lines,
            .is_aga = is_aga()};
}

std::int32_t buffer_bytes(const Raster& raster) {
    return multiply(word(multiply(word(raster.width / 8), raster.depth)), raster.height);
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

    Sprite pointer;
    std::array<std::uint16_t, 4> empty_sprite;
};

DisplayMemory::DisplayMemory(std::size_t colors, const DisplayMode& wanted) : mode(wanted) {
    const Raster raster = raster_of(colors, mode);
    const std::int32_t each_buffer = buffer_bytes(raster) + CopperList::size(raster, colors);
    const std::int32_t bytes = std::int32_t{sizeof(Display::ChipData)} + wild_blitter_size(mode.width, mode.height);
    if (mode.buffers == 3 && block_.allocate(bytes + 3 * each_buffer, Memory::Chip))
        return;
    mode.buffers = 2;
    block_.allocate(bytes + 2 * each_buffer, Memory::Chip);
}

bool Display::can_show(std::size_t colors) {
    return colors <= ocs_colors || is_aga();
}

std::int16_t Display::standard_lines() {
    return frame_rate() == 50 ? pal_lines : ntsc_lines;
}

Display::Display(const DisplayMemory& memory, std::span<const std::uint32_t> palette)
    : mode_(memory.mode), raster_(raster_of(palette.size(), mode_)), chip_(*reinterpret_cast<ChipData*>(memory.get())),
      background_(palette.empty() ? 0 : palette[0]),
      graphics_(call<const void*>(os_OldOpenLibrary, exec(), 0, 0, nullptr, "graphics.library")),
      old_view_(member<const void*>(graphics_, graphics_view)), old_dma_(Chips().read(Dmaconr)),
      frame_counter_(make_interrupt(0, system_tick_server, &frames_)) {
    static_assert(sizeof(ChipData) % 8 == 0, "the system's blocks start at multiples of 8, and so must the planes");
    std::uint8_t* next = memory.get() + sizeof(ChipData);
    const std::span<Buffer> buffers(buffers_.data(), mode_.buffers);
    for (Buffer& buffer : buffers) {
        buffer.planes = next;
        next += buffer_bytes(raster_);
    }
    for (Buffer& buffer : buffers) {
        buffer.copper_list = reinterpret_cast<CopperList*>(next);
        buffer.copper_list->write(raster_, buffer.planes, palette, &chip_.pointer, chip_.empty_sprite.data());
        next += CopperList::size(raster_, palette.size());
    }
    painter_ = wild_blitter(next, mode_.width, mode_.height);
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
    chips.wait_for_blitter(); // It may still be clearing the painter's memory.
    give_blitter_back();
    chips.set(Cop1lc, member<const void*>(graphics_, graphics_copper));
    // A system that does not know of AGA never sets the fetch mode back. One that does, does so in its view.
    call(os_WaitTOF, graphics_);
    chips.set(Fmode, 0);
    load_view(graphics_, old_view_);
    chips.set(Dmacon, dma_for_display & ~old_dma_);
    chips.set(Dmacon, dma_set | (old_dma_ & dma_blitter_priority));
    call(os_RemIntServer, exec(), vertical_blank_interrupt, 0, nullptr, &frame_counter_);
    release_input();
    call(os_CloseLibrary, exec(), 0, 0, nullptr, graphics_);
}

/// A flip takes effect at the next vertical blank.
void Display::wait_for_last_flip() const {
    while (frames_ == frames_at_flip_) {
    }
}

WildPainter& Display::painter() {
    if (mode_.buffers == 2)
        wait_for_last_flip();
    // The painter waits for the last owner's blit by itself.
    if (!has_blitter_) {
        has_blitter_ = true;
        call(os_OwnBlitter, graphics_);
    }
    painter_->bitmap = {.planes = buffers_[back_buffer_].planes,
                        .width = static_cast<WildU16>(raster_.width),
                        .height = static_cast<WildU16>(raster_.height),
                        .depth = static_cast<WildU16>(raster_.depth),
                        .number = back_buffer_};
    return *painter_;
}

/// A blit may go on, since the next owner must wait for it.
void Display::give_blitter_back() {
    if (!has_blitter_)
        return;
    has_blitter_ = false;
    call(os_DisownBlitter, graphics_);
}

void Display::flip() {
    if (has_blitter_)
        keep_blitter_busy(painter_);
    give_blitter_back();

    Buffer& buffer = buffers_[back_buffer_];
    const std::span<const Band> bands = sky_.bands(raster_, mode_.has_doubled_rows);
    if (buffer.has_bands || !bands.empty())
        buffer.copper_list->set_bands(raster_, bands);
    buffer.has_bands = !bands.empty();

    // Every frame is shown, which also frees the buffer that comes next.
    wait_for_last_flip();
    Chips().set(Cop1lc, buffer.copper_list->instructions());
    frames_at_flip_ = frames_;
    ++back_buffer_;
    if (back_buffer_ == mode_.buffers)
        back_buffer_ = 0;
}

void Display::set_sky(const WildWindow* window, std::uint32_t zenith, std::uint32_t horizon, std::uint32_t ground) {
    sky_.set(window, zenith, horizon, ground, background_);
}

void Display::show_pointer(WildSpot spot) {
    const auto left = static_cast<std::uint32_t>(spot.x + sprite_left);
    const auto top = static_cast<std::uint32_t>(raster_.line_of(spot.y) + raster_.first_line);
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
