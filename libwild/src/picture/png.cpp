#include "../base/problem.hpp"
#include "picture.hpp"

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
