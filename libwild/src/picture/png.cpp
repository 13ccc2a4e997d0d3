// Reads and writes PNG files with libspng. An indexed picture keeps its palette and its slots in both directions.
#include "picture/packed.hpp"
#include "picture/picture.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>
#include <spng.h>

#include <cstdlib>
#include <memory>

namespace wild {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

/// Throws a Problem if a decoding function of libspng has returned an error.
void check_decoded(int error) {
    if (error != 0)
        throw Problem(fmt::format("the PNG picture is damaged: {}", spng_strerror(error)));
}

/// One pass of libspng over a file.
class PngDecoder {
public:
    explicit PngDecoder(ByteSpan bytes) : context_(spng_ctx_new(0), spng_ctx_free) {
        check_decoded(spng_set_png_buffer(context_.get(), bytes.data(), bytes.size()));
        check_decoded(spng_get_ihdr(context_.get(), &header_));
    }

    const spng_ihdr& header() const { return header_; }

    /// The pixels in the given format. libspng allows only one such call for each decoder.
    Bytes decode(spng_format format) {
        std::size_t size = 0;
        check_decoded(spng_decoded_image_size(context_.get(), format, &size));
        Bytes bytes(size);
        check_decoded(spng_decode_image(context_.get(), bytes.data(), size, format, SPNG_DECODE_TRNS));
        return bytes;
    }

    std::vector<Rgb> palette() {
        spng_plte table{};
        check_decoded(spng_get_plte(context_.get(), &table));
        std::vector<Rgb> colors;
        for (const spng_plte_entry& entry : std::span(table.entries).first(table.n_entries))
            colors.push_back(pack_rgb(entry.red, entry.green, entry.blue));
        return colors;
    }

private:
    PngContext context_;
    spng_ihdr header_{};
};

/// The slot of each pixel of an indexed file. The file packs them in 1, 2, 4 or 8 bits each, from the top of a byte
/// down, and starts each row at a new byte.
Bytes read_png_slots(ByteSpan bytes) {
    PngDecoder decoder(bytes);
    const spng_ihdr& header = decoder.header();
    const Bytes packed = decoder.decode(SPNG_FMT_PNG);
    const std::size_t row_size = packed.size() / header.height;
    const std::size_t slot_bits = header.bit_depth;
    const std::uint32_t slot_mask = (1U << slot_bits) - 1;

    Bytes slots;
    for (std::size_t y = 0; y < header.height; ++y) {
        for (std::size_t x = 0; x < header.width; ++x) {
            const std::size_t bits_before = x * slot_bits;
            const std::uint32_t byte = packed[y * row_size + bits_before / 8];
            const std::size_t shift = 8 - slot_bits - bits_before % 8;
            slots.push_back(static_cast<std::uint8_t>((byte >> shift) & slot_mask));
        }
    }
    return slots;
}

void set_png_header(spng_ctx* encoder, const Picture& picture, spng_color_type color_type) {
    spng_ihdr header{};
    header.width = picture.width;
    header.height = picture.height;
    header.bit_depth = 8;
    header.color_type = static_cast<std::uint8_t>(color_type);
    spng_set_ihdr(encoder, &header);
}

void set_png_palette(spng_ctx* encoder, std::span<const Rgb> palette) {
    spng_plte table{};
    table.n_entries = static_cast<std::uint32_t>(palette.size());
    for (std::size_t slot = 0; slot < palette.size(); ++slot) {
        const Rgb color = palette[slot];
        table.entries[slot] = {.red = red_of(color), .green = green_of(color), .blue = blue_of(color), .alpha = 0};
    }
    spng_set_plte(encoder, &table);
}

/// Adds the tRNS chunk, which gives an alpha to each slot, if an indexed picture has any transparent pixels.
void set_png_transparency(spng_ctx* encoder, const Picture& picture) {
    if (std::ranges::all_of(picture.pixels, is_opaque))
        return;
    spng_trns table{};
    table.n_type3_entries = static_cast<std::uint32_t>(picture.palette.size());
    std::ranges::fill(table.type3_alpha, UINT8_MAX);
    for (std::size_t i = 0; i < picture.pixels.size(); ++i)
        table.type3_alpha[picture.slots[i]] = is_opaque(picture.pixels[i]) ? UINT8_MAX : 0;
    spng_set_trns(encoder, &table);
}

/// Compresses pixels that are in the format of the encoder's header, and returns the whole file.
Bytes finish_png(spng_ctx* encoder, ByteSpan pixels) {
    int error = spng_encode_image(encoder, pixels.data(), pixels.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&std::free)> file(spng_get_png_buffer(encoder, &size, &error), std::free);
    if (!file)
        throw Problem(fmt::format("cannot make the picture: {}", spng_strerror(error)));
    const auto* const bytes = static_cast<const std::uint8_t*>(file.get());
    return {bytes, bytes + size};
}

} // namespace

bool has_png_signature(ByteSpan bytes) {
    return as_text(bytes).starts_with("\x89PNG");
}

Picture read_png(ByteSpan bytes) {
    PngDecoder decoder(bytes);
    Picture picture = blank_picture(decoder.header().width, decoder.header().height);
    const Bytes rgba = decoder.decode(SPNG_FMT_RGBA8);
    std::ranges::transform(records<format::U32>(rgba), picture.pixels.begin(), argb_from_rgba);
    if (decoder.header().color_type == SPNG_COLOR_TYPE_INDEXED) {
        picture.palette = decoder.palette();
        picture.slots = read_png_slots(bytes);
    }
    return picture;
}

Bytes write_png(const Picture& picture) {
    const PngContext encoder(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1);

    const bool is_indexed = !picture.slots.empty();
    if (is_indexed) {
        set_png_header(encoder.get(), picture, SPNG_COLOR_TYPE_INDEXED);
        set_png_palette(encoder.get(), picture.palette);
        set_png_transparency(encoder.get(), picture);
        return finish_png(encoder.get(), picture.slots);
    }

    set_png_header(encoder.get(), picture, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA);
    std::vector<format::U32> rgba;
    rgba.reserve(picture.pixels.size());
    for (const std::uint32_t pixel : picture.pixels)
        rgba.emplace_back(rgba_from_argb(pixel));
    return finish_png(encoder.get(), bytes_of(rgba));
}

} // namespace wild
