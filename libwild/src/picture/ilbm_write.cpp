// Writes an indexed picture as IFF ILBM. The body is not compressed, and always has a mask plane, so that any pixel can
// be transparent whatever its slot.
#include "picture/ilbm.hpp"
#include "picture/packed.hpp"
#include "picture/picture.hpp"

namespace wild {
namespace {

/// Appends an IFF chunk: four letters, the size of the contents, and the contents padded to an even length.
void append_iff_chunk(Bytes& out, std::string_view key, ByteSpan contents) {
    append(out, as_bytes(key));
    put(out, format::U32{static_cast<std::uint32_t>(contents.size())});
    append(out, contents);
    pad_to(out, 2);
}

Bytes encode_header(const IlbmHeader& header) {
    constexpr std::size_t full_header_size = 20; // The fields that IlbmHeader lacks stay 0.
    Bytes bytes;
    put(bytes, header);
    bytes.resize(full_header_size);
    return bytes;
}

Bytes encode_color_map(std::span<const Rgb> palette) {
    Bytes bytes;
    for (const Rgb color : palette) {
        bytes.push_back(red_of(color));
        bytes.push_back(green_of(color));
        bytes.push_back(blue_of(color));
    }
    return bytes;
}

Bytes encode_body(const Picture& picture, const IlbmHeader& header) {
    // The mask plane follows the others, so it is the next bit above a pixel's slot.
    const std::uint32_t mask_bit = 1U << header.planes;
    std::vector<std::uint32_t> values(picture.slots.begin(), picture.slots.end());
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (is_opaque(picture.pixels[i]))
            values[i] |= mask_bit;
    }
    // The header's height has only 16 bits, which a tall stack of frames can exceed.
    BitplaneLayout layout = header.body_layout();
    layout.height = picture.height;
    return encode_bitplanes(layout, values);
}

} // namespace

Bytes write_ilbm(const Picture& picture) {
    const IlbmHeader header{.width = static_cast<std::uint16_t>(picture.width),
                            .height = static_cast<std::uint16_t>(picture.height),
                            .planes = depth_for_colors(picture.palette.size()),
                            .masking = ilbm_mask_plane,
                            .compression = ilbm_uncompressed};
    Bytes form;
    append(form, as_bytes("ILBM"));
    append_iff_chunk(form, "BMHD", encode_header(header));
    append_iff_chunk(form, "CMAP", encode_color_map(picture.palette));
    append_iff_chunk(form, "BODY", encode_body(picture, header));

    Bytes file;
    append_iff_chunk(file, "FORM", form);
    return file;
}

} // namespace wild
