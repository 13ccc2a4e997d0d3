// Writes a copper list for a low-resolution screen. It sets the AGA registers too, which older chips ignore.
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

/// The value of FMODE for bitplanes, which must then start at multiples of 8 bytes.
constexpr std::uint32_t wide_fetch = 3;

/// The pointer is sprite 0, whose colours are 17 to 19.
constexpr std::uint32_t pointer_colors = Color + 2 * 17;

class CopperWriter {
public:
    explicit CopperWriter(std::uint16_t* start) : next_(start) {}

    std::uint16_t* position() const { return next_; }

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

    /// Waits for the start of a line, which must be later than the last one.
    void wait_for_line(std::uint32_t line) {
        // The copper compares only eight bits, so it must first wait for the end of the last line that they count.
        if (line > UINT8_MAX && !has_wrapped_) {
            has_wrapped_ = true;
            move(0xffdf, 0xfffe);
        }
        move(line << 8U | 0x07U, 0xfffe);
    }

    /// Waits for a beam position that never comes.
    void end() { move(0xffff, 0xfffe); }

private:
    std::uint16_t* next_;
    bool has_wrapped_ = false;
};

void write_planes(CopperWriter& writer, const Raster& raster, const std::uint8_t* planes) {
    for (Word plane = 0; plane < raster.depth; ++plane) {
        writer.point(Bplpt + 4U * static_cast<std::uint32_t>(plane), planes);
        planes += raster.width / 8;
    }
}

/// Sets how many rows the display moves on by at the end of a line. The planes are interleaved.
void write_modulos(CopperWriter& writer, const Raster& raster, Word rows) {
    const Word plane_rows = word(multiply(rows, raster.depth) - 1);
    const auto modulo = static_cast<std::uint32_t>(multiply(plane_rows, word(raster.width / 8)));
    writer.move(Bpl1mod, modulo);
    writer.move(Bpl2mod, modulo);
}

void write_mode(CopperWriter& writer, const Raster& raster) {
    const auto depth = static_cast<std::uint32_t>(raster.depth);
    writer.move(Bplcon0, color_burst | (depth == 8 ? eight_planes : depth << depth_shift));
    writer.move(Bplcon1, 0);      // No scrolling.
    writer.move(Bplcon2, 0x0224); // Sprites are in front, and six planes are not extra half-brite.
    writer.move(Bplcon3, usual_bplcon3);
    writer.move(Bplcon4, 0x0011); // Sprites take their colours from 16 on, as on the older chips.
    write_modulos(writer, raster, 1);

    // These are the standard window and fetch for 320 pixels, narrowed from both sides.
    const auto border = static_cast<std::uint32_t>(screen_width - raster.width) / 2U;
    const auto first_line = static_cast<std::uint32_t>(raster.first_line);
    const auto end_line = first_line + static_cast<std::uint32_t>(raster.lines);
    writer.move(Diwstrt, first_line << 8U | (0x81 + border));
    writer.move(Diwstop, end_line << 8U | (0xc1 - border));
    writer.move(Ddfstrt, 0x38 + border / 2);

    // AGA fetches 64 pixels of a plane in one access, which leaves the blitter three quarters of the display's.
    const bool fetches_wide = raster.is_aga && border == 0;
    writer.move(Fmode, fetches_wide ? wide_fetch : 0);
    writer.move(Ddfstop, fetches_wide ? 0xb8 : 0xd0 - border / 2);
}

/// Sets the colour registers to the top four bits of each channel, or with a `shift` of 4 to the others.
void write_colors(CopperWriter& writer, std::span<const std::uint32_t> colors, std::uint32_t shift) {
    std::uint32_t to = Color;
    for (const std::uint32_t color : colors) {
        writer.move(to, to_12_bits(color << shift));
        to += 2;
    }
}

/// AGA takes its colours in banks of 32, with the low bits of each bank after the high ones.
void write_palette(CopperWriter& writer, std::span<const std::uint32_t> palette) {
    for (std::size_t first = 0; first < palette.size(); first += ocs_colors) {
        const auto bank = palette.subspan(first, std::min(ocs_colors, palette.size() - first));
        const std::uint32_t select = usual_bplcon3 | first << first_color_shift;
        writer.move(Bplcon3, select);
        write_colors(writer, bank, 0);
        if (palette.size() > ocs_colors) {
            writer.move(Bplcon3, select | low_color_bits);
            write_colors(writer, bank, 4);
        }
    }
    writer.move(Bplcon3, usual_bplcon3);
}

} // namespace

std::int16_t Raster::line_of(std::int16_t row) const {
    return lines == height ? row : divide(multiply(row, lines) + height - 1, height);
}

std::int32_t CopperList::size(const Raster& raster, std::size_t colors) {
    constexpr std::size_t instruction_bytes = 4;
    constexpr std::size_t fixed_instructions = 72;
    // A colour may take two instructions, a band two, and a line that repeats or skips a row three.
    const std::size_t for_lines = raster.lines != raster.height ? 3 * static_cast<std::size_t>(raster.lines) : 0;
    const std::size_t count = fixed_instructions + 2 * colors + 2 * most_bands + for_lines;
    return static_cast<std::int32_t>(sizeof(CopperList) + instruction_bytes * count);
}

void CopperList::write(const Raster& raster, const std::uint8_t* planes, std::span<const std::uint32_t> palette,
                       const void* pointer_sprite, const void* empty_sprite) {
    CopperWriter writer(instructions());
    for (std::uint32_t sprite = 0; sprite < sprite_count; ++sprite)
        writer.point(Sprpt + 4 * sprite, sprite == 0 ? pointer_sprite : empty_sprite);
    write_planes(writer, raster, planes);
    write_mode(writer, raster);
    // The pointer is white and black, unless the palette is large enough to replace those.
    writer.move(pointer_colors, 0xfff);
    writer.move(pointer_colors + 2, 0);
    write_palette(writer, palette);
    rest_ = writer.position();
    set_bands(raster, {});
}

void CopperList::set_bands(const Raster& raster, std::span<const Band> bands) {
    CopperWriter writer(rest_);
    const Band* band = bands.data();
    const Band* const bands_end = band + bands.size();
    const auto write_band = [&] {
        writer.move(Color, band->color);
        ++band;
    };

    // Line n shows the row n * height / lines, rounded down. `remainder` is that division's.
    Word remainder = 0;
    Word last_step = 1;
    for (Word line = 0; line < raster.lines && raster.lines != raster.height; ++line) {
        Word step = 0;
        for (remainder = word(remainder + raster.height); remainder >= raster.lines; ++step)
            remainder = word(remainder - raster.lines);
        const bool has_band = band != bands_end && band->line == line;
        if (has_band || step != last_step)
            writer.wait_for_line(static_cast<std::uint32_t>(raster.first_line + line));
        if (has_band)
            write_band();
        if (step != last_step)
            write_modulos(writer, raster, step);
        last_step = step;
    }
    while (band != bands_end) {
        writer.wait_for_line(static_cast<std::uint32_t>(raster.first_line + band->line));
        write_band();
    }
    writer.end();
}

} // namespace wild::amiga
