#include "base/iff.hpp"
#include "picture/pixels.hpp"

namespace wild {
namespace {

struct BitmapHeader {
    format::U16 width, height, x, y;
    std::uint8_t planes, masking, compression, unused;
    format::U16 transparent;
};

enum Masking : std::uint8_t { MaskPlane = 1, TransparentColor = 2 };
constexpr std::uint32_t half_brite_mode = 0x80;
constexpr std::uint32_t ham_mode = 0x800;

/// ByteRun1. A run may cross rows, as some writers let it.
Bytes unpack_runs(IffReader body, std::size_t size) {
    Bytes out;
    while (out.size() < size) {
        const std::size_t code = body.take<std::uint8_t>();
        if (code < 128)
            append(out, body.bytes(code + 1));
        else if (code > 128)
            out.insert(out.end(), 257 - code, body.take<std::uint8_t>());
    }
    return out;
}

/// Hold and modify: the top two bits of a pixel say which channel of the one before it changes.
Rgb ham_color(std::uint32_t value, std::uint32_t planes, Rgb before, std::span<const Rgb> palette) {
    const std::uint32_t bits = planes > 6 ? 6 : 4;
    const std::uint32_t data = value & ((1U << bits) - 1);
    if (value >> bits == 0)
        return palette[data];
    const std::uint32_t shift = std::array{0U, 0U, 16U, 8U}.at(value >> bits);
    return (before & ~(0xffU << shift)) | (data << (8 - bits) | data >> (2 * bits - 8)) << shift;
}

class IlbmReader {
public:
    explicit IlbmReader(ByteSpan bytes) {
        if (IffReader::form_of(bytes) != "ILBM")
            throw Problem("the file is IFF, but not an ILBM picture");
        IffReader::of_form(bytes).for_each_chunk([&](std::string_view key, IffReader chunk) {
            if (key == "BMHD")
                header_ = chunk.take<BitmapHeader>();
            else if (key == "CAMG")
                mode_ = chunk.take<format::U32>();
            else if (key == "BODY")
                body_ = chunk;
            while (key == "CMAP" && chunk.size() >= 3 && palette_.size() < 256) {
                const ByteSpan rgb = chunk.bytes(3);
                palette_.push_back(Rgb{rgb[0]} << 16U | Rgb{rgb[1]} << 8U | rgb[2]);
            }
        });
    }

    const std::vector<Rgb>& palette() const { return palette_; }

    Picture read() {
        const std::uint32_t planes = header_.planes;
        if (planes == 0 || (planes > 8 && planes != 24 && planes != 32) || header_.compression > 1)
            throw Problem(fmt::format("an ILBM picture with {} planes and compression {} is unknown", planes,
                                      header_.compression));
        Picture picture = blank_picture(header_.width, header_.height);
        const bool ham = (mode_ & ham_mode) != 0 && planes > 4 && planes <= 8;
        if (planes <= 8)
            complete_palette(planes, ham);
        const std::size_t row_bytes = round_up(picture.width, 16) / 8;
        const std::size_t stored = planes + (header_.masking == MaskPlane ? 1 : 0);
        const std::size_t size = row_bytes * stored * picture.height;
        const Bytes unpacked = header_.compression != 0 ? unpack_runs(body_, size) : Bytes();
        const ByteSpan body = header_.compression != 0 ? unpacked : body_.bytes(size);
        Rgb color = 0;
        for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
            const std::size_t x = i % picture.width;
            const auto bit = [&](std::size_t plane) {
                return std::uint32_t{body[(i / picture.width * stored + plane) * row_bytes + x / 8]} >> (7 - x % 8) &
                       1U;
            };
            std::uint32_t value = 0;
            for (std::size_t plane = 0; plane < planes; ++plane)
                value |= bit(plane) << plane;
            if (planes > 8)
                color = (value & 0xffU) << 16U | (value & 0xff00U) | (value >> 16U & 0xffU);
            else
                color = ham ? ham_color(value, planes, x == 0 ? palette_[0] : color, palette_) : palette_[value];
            const bool clear = header_.masking == MaskPlane
                                   ? bit(planes) == 0
                                   : header_.masking == TransparentColor && value == header_.transparent;
            picture.pixels[i] = color | (clear ? 0 : planes == 32 ? value & opaque : opaque);
            if (planes <= 8)
                picture.slots.push_back(static_cast<std::uint8_t>(value));
        }
        if (planes <= 8)
            picture.palette = palette_;
        return picture;
    }

private:
    void complete_palette(std::uint32_t planes, bool ham) {
        const std::uint32_t count = 1U << planes;
        for (std::uint32_t level = 0, greys = palette_.empty() ? count : 0; level < greys; ++level)
            palette_.push_back(level * 255 / (count - 1) * 0x010101);
        if (planes == 6 && !ham && ((mode_ & half_brite_mode) != 0 || palette_.size() == 32)) {
            palette_.resize(32);
            for (std::size_t slot = 0; slot < 32; ++slot)
                palette_.push_back(palette_[slot] >> 1U & 0x7f7f7fU);
        }
        palette_.resize(count);
    }

    BitmapHeader header_{};
    std::uint32_t mode_ = 0;
    IffReader body_{{}};
    std::vector<Rgb> palette_;
};

} // namespace

Bytes write_ilbm(const Picture& picture) {
    const auto chunk = [](std::string_view key, ByteSpan data) {
        Bytes bytes(key.begin(), key.end());
        put(bytes, format::U32{static_cast<std::uint32_t>(data.size())});
        append(bytes, data);
        pad_to(bytes, 2);
        return bytes;
    };
    const auto planes = static_cast<std::uint8_t>(std::bit_width(std::max<std::size_t>(picture.palette.size(), 2) - 1));
    Bytes header(20);
    format::at<BitmapHeader>(header.data()) = {static_cast<std::uint16_t>(picture.width),
                                               static_cast<std::uint16_t>(picture.height),
                                               0,
                                               0,
                                               planes,
                                               MaskPlane,
                                               0,
                                               0,
                                               0};
    Bytes colors;
    for (const Rgb color : picture.palette)
        append(colors, bytes_of(format::U32{color}).last(3));
    Bytes form{'I', 'L', 'B', 'M'};
    append(form, chunk("BMHD", header));
    append(form, chunk("CMAP", colors));
    append(form, chunk("BODY", to_planes(picture, picture.height, planes + 1U, true, [&](std::size_t i) {
                           return picture.slots[i] | (is_opaque(picture.pixels[i]) ? 1U << planes : 0);
                       })));
    return chunk("FORM", form);
}

Picture read_ilbm(ByteSpan bytes, bool palette_only) {
    IlbmReader reader(bytes);
    return palette_only && !reader.palette().empty() ? Picture{.palette = reader.palette()} : reader.read();
}

} // namespace wild
