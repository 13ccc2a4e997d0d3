// Decodes an IFF ILBM picture. The BODY chunk is expanded from ByteRun1 run-length coding, each row's bitplanes are
// gathered into a value for each pixel, and the values become colours in one of these ways:
//
// - With up to 8 planes, a value is a slot in the palette.
// - In Extra Half-Brite mode, the upper 32 of the 64 slots repeat the lower 32 at half the brightness.
// - In Hold-And-Modify (HAM) mode, a value either picks a slot or changes one channel of the pixel to its left.
// - With 24 or 32 planes, a value holds red, green, blue and perhaps alpha, from its lowest byte up.
#include "base/iff.hpp"
#include "picture/ilbm.hpp"
#include "picture/packed.hpp"
#include "picture/picture.hpp"

namespace wild {
namespace {

// Bits of the display mode in the CAMG chunk.
constexpr std::uint32_t half_brite_mode = 0x80;
constexpr std::uint32_t ham_mode = 0x800;

constexpr std::uint32_t most_indexed_planes = 8;
constexpr std::uint32_t rgb_planes = 24;
constexpr std::uint32_t rgba_planes = 32;

constexpr std::uint32_t half_brite_planes = 6;
constexpr std::size_t half_brite_base_colors = 32;

// The low bits of a HAM value are data, and the one or two above those say what to do with the data.
constexpr std::uint32_t ham6_planes = 6;
constexpr std::uint32_t ham6_data_bits = 4;
constexpr std::uint32_t ham8_data_bits = 6;
enum class HamControl : std::uint8_t { UsePalette, ModifyBlue, ModifyRed, ModifyGreen };

/// The chunks of a file that bear on its picture.
struct IlbmChunks {
    IlbmHeader header{};
    std::uint32_t display_mode = 0;
    std::vector<Rgb> color_map;
    IffReader body{ByteSpan()};

    bool is_indexed() const { return header.planes <= most_indexed_planes; }
    /// HAM needs at least one control plane above its data planes.
    bool is_ham() const { return (display_mode & ham_mode) != 0 && is_indexed() && header.planes > ham6_data_bits; }
};

void append_color_map(std::vector<Rgb>& colors, IffReader chunk) {
    constexpr std::size_t entry_size = 3;
    while (chunk.size() >= entry_size && colors.size() < palette_slot_limit) {
        const ByteSpan entry = chunk.bytes(entry_size);
        colors.push_back(pack_rgb(entry[0], entry[1], entry[2]));
    }
}

IlbmChunks read_ilbm_chunks(ByteSpan bytes) {
    if (IffReader::form_of(bytes) != "ILBM")
        throw Problem("the file is IFF, but not an ILBM picture");
    IlbmChunks chunks;
    IffReader::of_form(bytes).for_each_chunk([&](std::string_view key, IffReader chunk) {
        if (key == "BMHD")
            chunks.header = chunk.take<IlbmHeader>();
        else if (key == "CAMG")
            chunks.display_mode = chunk.take<format::U32>();
        else if (key == "CMAP")
            append_color_map(chunks.color_map, chunk);
        else if (key == "BODY")
            chunks.body = chunk;
    });
    return chunks;
}

void check_supported(const IlbmHeader& header) {
    const std::uint32_t planes = header.planes;
    const bool is_indexed = planes >= 1 && planes <= most_indexed_planes;
    const bool is_true_color = planes == rgb_planes || planes == rgba_planes;
    const bool has_known_depth = is_indexed || is_true_color;
    if (!has_known_depth || header.compression > ilbm_byte_run)
        throw Problem(
            fmt::format("an ILBM picture with {} planes and compression {} is unknown", planes, header.compression));
}

/// Expands ByteRun1, also known as PackBits, to at least `size` bytes. A signed byte n is followed by n + 1 literal
/// bytes, or if n is negative by one byte to repeat 1 - n times. Runs may cross rows, since some programs write them
/// so.
Bytes expand_byte_runs(IffReader packed, std::size_t size) {
    constexpr int no_operation = -128;
    Bytes bytes;
    while (bytes.size() < size) {
        const auto code = static_cast<std::int8_t>(packed.take<std::uint8_t>());
        if (code >= 0) {
            const int literal_count = code + 1;
            append(bytes, packed.bytes(static_cast<std::size_t>(literal_count)));
        } else if (code != no_operation) {
            const int repeat_count = 1 - code;
            const auto repeated = packed.take<std::uint8_t>();
            bytes.insert(bytes.end(), static_cast<std::size_t>(repeat_count), repeated);
        }
    }
    return bytes;
}

/// The uncompressed bitplanes.
Bytes read_bitplanes(const IlbmChunks& chunks) {
    const std::size_t size = chunks.header.body_layout().size();
    IffReader body = chunks.body;
    if (chunks.header.compression == ilbm_byte_run)
        return expand_byte_runs(body, size);
    const ByteSpan bytes = body.bytes(size);
    return {bytes.begin(), bytes.end()};
}

/// A palette with a slot for every value that the planes of an indexed picture can hold. A file that lists no colours
/// is in shades of grey, and one that lists too few gets black for the rest.
std::vector<Rgb> complete_palette(const IlbmChunks& chunks) {
    const std::uint32_t slot_count = 1U << chunks.header.planes;
    std::vector<Rgb> palette = chunks.color_map;
    if (palette.empty()) {
        for (std::uint32_t slot = 0; slot < slot_count; ++slot) {
            const std::uint32_t level = slot * UINT8_MAX / (slot_count - 1);
            palette.push_back(pack_rgb(level, level, level));
        }
    }

    // Some files do not give the mode, but show it by listing only half of their colours.
    const bool suggests_half_brite =
        (chunks.display_mode & half_brite_mode) != 0 || palette.size() == half_brite_base_colors;
    if (chunks.header.planes == half_brite_planes && !chunks.is_ham() && suggests_half_brite) {
        palette.resize(half_brite_base_colors);
        for (std::size_t slot = 0; slot < half_brite_base_colors; ++slot) {
            const Rgb base = palette[slot];
            palette.push_back(pack_rgb(red_of(base) / 2U, green_of(base) / 2U, blue_of(base) / 2U));
        }
    }
    palette.resize(slot_count);
    return palette;
}

/// The colour of a HAM pixel, given the colour of the pixel to its left.
Rgb ham_color(std::uint32_t value, std::uint32_t planes, Rgb left, std::span<const Rgb> palette) {
    const std::uint32_t data_bits = planes > ham6_planes ? ham8_data_bits : ham6_data_bits;
    const std::uint32_t data = value & ((1U << data_bits) - 1);
    // The data becomes the top of a byte, and its own top bits are repeated below it, so that all ones give 255.
    const std::uint32_t missing_bits = 8 - data_bits;
    const std::uint32_t level = (data << missing_bits) | (data >> (data_bits - missing_bits));

    switch (static_cast<HamControl>(value >> data_bits)) {
    case HamControl::ModifyRed:
        return pack_rgb(level, green_of(left), blue_of(left));
    case HamControl::ModifyGreen:
        return pack_rgb(red_of(left), level, blue_of(left));
    case HamControl::ModifyBlue:
        return pack_rgb(red_of(left), green_of(left), level);
    case HamControl::UsePalette:
        break;
    }
    return palette[data];
}

/// The $AARRGGBB pixel for a value from 24 or 32 planes, which is $AABBGGRR.
std::uint32_t true_color_pixel(std::uint32_t value, std::uint32_t planes) {
    const std::uint32_t red = value & 0xffU;
    const std::uint32_t green = (value >> 8U) & 0xffU;
    const std::uint32_t blue = (value >> 16U) & 0xffU;
    const std::uint32_t alpha = planes == rgba_planes ? value & opaque_alpha : opaque_alpha;
    return alpha | pack_rgb(red, green, blue);
}

/// Turns the values of one row into pixels, without regard to the header's masking.
void color_row(const IlbmChunks& chunks, std::span<const Rgb> palette, std::span<const std::uint32_t> values,
               std::span<std::uint32_t> pixels) {
    const std::uint32_t planes = chunks.header.planes;
    if (!chunks.is_indexed()) {
        for (std::size_t x = 0; x < values.size(); ++x)
            pixels[x] = true_color_pixel(values[x], planes);
    } else if (chunks.is_ham()) {
        Rgb color = palette[0]; // The border to the left of the picture has the background colour.
        for (std::size_t x = 0; x < values.size(); ++x) {
            color = ham_color(values[x], planes, color, palette);
            pixels[x] = opaque_alpha | color;
        }
    } else {
        for (std::size_t x = 0; x < values.size(); ++x)
            pixels[x] = opaque_alpha | palette[values[x]];
    }
}

/// Clears the alpha of each pixel whose entry in `keys` is `transparent_key`.
void make_transparent(std::span<std::uint32_t> pixels, std::span<const std::uint32_t> keys,
                      std::uint32_t transparent_key) {
    for (std::size_t x = 0; x < pixels.size(); ++x) {
        if (keys[x] == transparent_key)
            pixels[x] = without_alpha(pixels[x]);
    }
}

} // namespace

Picture read_ilbm(ByteSpan bytes) {
    const IlbmChunks chunks = read_ilbm_chunks(bytes);
    const IlbmHeader& header = chunks.header;
    check_supported(header);
    Picture picture = blank_picture(header.width, header.height);
    if (chunks.is_indexed())
        picture.palette = complete_palette(chunks);

    const BitplaneLayout layout = header.body_layout();
    const Bytes bitplanes = read_bitplanes(chunks);
    for (std::size_t y = 0; y < picture.height; ++y) {
        const auto values = decode_bitplane_row(layout, bitplanes, y, /*first_plane=*/0, header.planes);
        const auto pixels = std::span(picture.pixels).subspan(y * picture.width, picture.width);
        color_row(chunks, picture.palette, values, pixels);

        if (header.masking == ilbm_mask_plane) {
            const auto mask = decode_bitplane_row(layout, bitplanes, y, header.planes, /*plane_count=*/1);
            make_transparent(pixels, mask, /*transparent_key=*/0);
        } else if (header.masking == ilbm_transparent_color) {
            make_transparent(pixels, values, header.transparent_value);
        }

        if (chunks.is_indexed()) {
            for (const std::uint32_t value : values)
                picture.slots.push_back(static_cast<std::uint8_t>(value));
        }
    }
    return picture;
}

std::vector<Rgb> read_ilbm_color_map(ByteSpan bytes) {
    return read_ilbm_chunks(bytes).color_map;
}

} // namespace wild
