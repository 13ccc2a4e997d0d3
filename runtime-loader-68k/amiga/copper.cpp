// Writes a copper list for a low-resolution PAL screen. It sets the AGA registers too, which older chips ignore.
#include "amiga/copper.hpp"

#include "amiga/hardware.hpp"

#include <wild/format/fixed.hpp>

#include <algorithm>

namespace wild::amiga {
namespace {

constexpr std::uint32_t sprite_count = 8;

// The bits of BPLCON0.
constexpr std::uint32_t color_burst = 0x0200;
constexpr std::uint32_t depth_shift = 12;
constexpr std::uint32_t eight_planes = 0x0010;

// The bits of BPLCON3.
constexpr std::uint32_t usual_bplcon3 = 0x0c00;
constexpr std::uint32_t low_color_bits = 0x0200;
constexpr std::uint32_t first_color_shift = 8; ///< The number of a bank's first colour, so shifted, selects the bank.

/// The pointer is sprite 0, whose colours are 17 to 19.
constexpr std::uint32_t pointer_colors = Color + 2 * 17;

class CopperWriter {
public:
    explicit CopperWriter(CopperList& list) : next_(list.data()) {}

    /// Adds an instruction that sets a register.
    void move(std::uint32_t to, std::uint32_t value) {
        next_[0] = static_cast<std::uint16_t>(to);
        next_[1] = static_cast<std::uint16_t>(value);
        next_ += 2;
    }

    /// Sets a pair of registers to an address.
    void point(std::uint32_t to, const void* address) {
        const auto number = reinterpret_cast<std::uintptr_t>(address);
        move(to, number >> 16U);
        move(to + 2, number);
    }

    /// Waits for a beam position that never comes.
    void end() { move(0xffff, 0xfffe); }

private:
    std::uint16_t* next_;
};

void write_pointers(CopperWriter& writer, const CopperSettings& settings) {
    for (std::uint32_t sprite = 0; sprite < sprite_count; ++sprite)
        writer.point(Sprpt + 4 * sprite, sprite == 0 ? settings.pointer_sprite : settings.empty_sprite);
    const std::uint8_t* plane_start = settings.planes;
    for (std::uint32_t plane = 0; plane < settings.depth; ++plane) {
        writer.point(Bplpt + 4 * plane, plane_start);
        plane_start += settings.width / 8;
    }
}

void write_mode(CopperWriter& writer, const CopperSettings& settings) {
    const std::uint32_t depth_bits = settings.depth == 8 ? eight_planes : std::uint32_t{settings.depth} << depth_shift;
    writer.move(Fmode, 0);
    writer.move(Bplcon0, color_burst | depth_bits);
    writer.move(Bplcon1, 0);      // No scrolling.
    writer.move(Bplcon2, 0x0224); // Sprites are in front, and six planes are not extra half-brite.
    writer.move(Bplcon3, usual_bplcon3);
    writer.move(Bplcon4, 0x0011); // Sprites take their colours from 16 on, as on the older chips.

    // After a row of one plane, the display skips the same row of the others.
    const auto modulo = static_cast<std::uint32_t>(multiply(word(settings.depth - 1), word(settings.width / 8)));
    writer.move(Bpl1mod, modulo);
    writer.move(Bpl2mod, modulo);

    // These are the standard window and fetch for 320 by 256 pixels, narrowed from both sides.
    const std::uint32_t border = (screen_width - settings.width) / 2U;
    writer.move(Diwstrt, 0x2c81 + border);
    writer.move(Diwstop, 0x2cc1 - border);
    writer.move(Ddfstrt, 0x38 + border / 2);
    writer.move(Ddfstop, 0xd0 - border / 2);
}

/// Sets the colour registers to four bits of each channel, which `shift` picks.
void write_colors(CopperWriter& writer, std::span<const std::uint32_t> colors, std::uint32_t shift) {
    std::uint32_t to = Color;
    for (const std::uint32_t color : colors) {
        const std::uint32_t bits = color >> shift;
        writer.move(to, (bits >> 8U & 0xf00U) | (bits >> 4U & 0xf0U) | (bits & 0xfU));
        to += 2;
    }
}

/// AGA takes its colours in banks of 32, with the low bits of each bank after the high ones.
void write_palette(CopperWriter& writer, std::span<const std::uint32_t> palette) {
    for (std::size_t first = 0; first < palette.size(); first += ocs_colors) {
        const auto bank = palette.subspan(first, std::min(ocs_colors, palette.size() - first));
        const std::uint32_t select = usual_bplcon3 | first << first_color_shift;
        writer.move(Bplcon3, select);
        write_colors(writer, bank, 4);
        if (palette.size() > ocs_colors) {
            writer.move(Bplcon3, select | low_color_bits);
            write_colors(writer, bank, 0);
        }
    }
    writer.move(Bplcon3, usual_bplcon3);
}

} // namespace

void write_copper_list(CopperList& list, const CopperSettings& settings) {
    CopperWriter writer(list);
    write_pointers(writer, settings);
    write_mode(writer, settings);
    // The pointer is white and black, unless the palette is large enough to replace those.
    writer.move(pointer_colors, 0xfff);
    writer.move(pointer_colors + 2, 0);
    write_palette(writer, settings.palette);
    writer.end();
}

} // namespace wild::amiga
