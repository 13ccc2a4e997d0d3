#include "picture/picture.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>
#include <spng.h>

#include <memory>

namespace wild {
namespace {

void require(int error) {
    if (error != 0)
        throw Problem(fmt::format("the PNG picture is damaged: {}", spng_strerror(error)));
}

class Png {
public:
    explicit Png(ByteSpan bytes) {
        require(spng_set_png_buffer(context_.get(), bytes.data(), bytes.size()));
        require(spng_get_ihdr(context_.get(), &header_));
    }

    const spng_ihdr& header() const { return header_; }

    /// Works once.
    Bytes decode(spng_format format) {
        std::size_t size = 0;
        require(spng_decoded_image_size(context_.get(), format, &size));
        Bytes bytes(size);
        require(spng_decode_image(context_.get(), bytes.data(), size, format, SPNG_DECODE_TRNS));
        return bytes;
    }

    std::vector<Rgb> palette() {
        spng_plte table{};
        require(spng_get_plte(context_.get(), &table));
        std::vector<Rgb> colors;
        for (const spng_plte_entry& entry : std::span(table.entries).first(table.n_entries))
            colors.push_back(Rgb{entry.red} << 16U | Rgb{entry.green} << 8U | entry.blue);
        return colors;
    }

private:
    std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context_{spng_ctx_new(0), spng_ctx_free};
    spng_ihdr header_{};
};

} // namespace

bool has_alpha_by_slot(const Picture& picture) {
    std::array<std::uint32_t, 256> seen{};
    for (std::size_t i = 0; i < picture.slots.size(); ++i)
        seen.at(picture.slots[i]) |= is_opaque(picture.pixels[i]) ? 1U : 2U;
    return std::ranges::count(seen, 3U) == 0;
}

Bytes write_png(const Picture& picture) {
    const bool is_indexed = !picture.slots.empty();
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ihdr header{picture.width,
                     picture.height,
                     8,
                     static_cast<std::uint8_t>(is_indexed ? SPNG_COLOR_TYPE_INDEXED : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA),
                     0,
                     0,
                     0};
    spng_set_option(png.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(png.get(), &header);
    std::vector<format::U32> rgba;
    if (is_indexed) {
        spng_plte colors{};
        for (const Rgb color : picture.palette)
            colors.entries[colors.n_entries++] = {static_cast<std::uint8_t>(color >> 16U),
                                                  static_cast<std::uint8_t>(color >> 8U),
                                                  static_cast<std::uint8_t>(color), 0};
        spng_set_plte(png.get(), &colors);
        spng_trns alphas{};
        alphas.n_type3_entries = colors.n_entries;
        std::ranges::fill(alphas.type3_alpha, UINT8_MAX);
        for (std::size_t i = 0; i < picture.pixels.size(); ++i)
            alphas.type3_alpha[picture.slots[i]] = is_opaque(picture.pixels[i]) ? UINT8_MAX : 0;
        if (!std::ranges::all_of(picture.pixels, is_opaque))
            spng_set_trns(png.get(), &alphas);
    } else {
        for (const std::uint32_t pixel : picture.pixels)
            rgba.emplace_back(std::rotl(pixel, 8));
    }
    const ByteSpan rows = is_indexed ? picture.slots : bytes_of(rgba);
    int error = spng_encode_image(png.get(), rows.data(), rows.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&std::free)> file(spng_get_png_buffer(png.get(), &size, &error), std::free);
    if (!file)
        throw Problem(fmt::format("cannot make the picture: {}", spng_strerror(error)));
    return {static_cast<const std::uint8_t*>(file.get()), static_cast<const std::uint8_t*>(file.get()) + size};
}

Picture read_png(ByteSpan bytes) {
    Png png(bytes);
    Picture picture = blank_picture(png.header().width, png.header().height);
    const Bytes rgba = png.decode(SPNG_FMT_RGBA8);
    std::ranges::transform(records<format::U32>(rgba), picture.pixels.begin(),
                           [](std::uint32_t pixel) { return std::rotr(pixel, 8); });
    if (png.header().color_type != SPNG_COLOR_TYPE_INDEXED)
        return picture;
    picture.palette = png.palette();
    const Bytes rows = Png(bytes).decode(SPNG_FMT_PNG);
    const std::size_t bits = png.header().bit_depth;
    for (std::size_t row = 0; row < rows.size(); row += rows.size() / picture.height)
        for (std::size_t bit = 0; bit < picture.width * bits; bit += bits)
            picture.slots.push_back(static_cast<std::uint8_t>(
                std::uint32_t{rows[row + bit / 8]} >> (8 - bits - bit % 8) & ((1U << bits) - 1)));
    return picture;
}

} // namespace wild
