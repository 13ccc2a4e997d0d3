// What the reader and the writer of IFF ILBM, the Amiga's own picture format, have in common.
//
// An ILBM file is an IFF FORM of chunks. BMHD is the header, CMAP the palette, CAMG the Amiga's display mode, and BODY
// the pixels as interleaved bitplanes.
#pragma once

#include "picture/bitplanes.hpp"

namespace wild {

// The values of IlbmHeader::masking that matter here. Any other value means that the picture is opaque.
inline constexpr std::uint8_t ilbm_mask_plane = 1;        ///< One more plane follows the others, with 1 for opaque.
inline constexpr std::uint8_t ilbm_transparent_color = 2; ///< The pixels that have one value are transparent.

// The values of IlbmHeader::compression.
inline constexpr std::uint8_t ilbm_uncompressed = 0;
inline constexpr std::uint8_t ilbm_byte_run = 1;

/// The start of the BMHD chunk. The rest of the chunk, which gives the pixels' aspect and the screen's size, is unused.
struct IlbmHeader {
    format::U16 width{};
    format::U16 height{};
    format::U16 x{}; ///< The picture's position on the screen, which is unused.
    format::U16 y{};
    std::uint8_t planes = 0; ///< Not counting a mask plane.
    std::uint8_t masking = 0;
    std::uint8_t compression = 0;
    std::uint8_t padding = 0;
    format::U16 transparent_value{}; ///< For ilbm_transparent_color.

    /// The layout of the BODY chunk, once it is uncompressed.
    BitplaneLayout body_layout() const {
        const std::size_t mask_planes = masking == ilbm_mask_plane ? 1 : 0;
        return {.width = width,
                .height = height,
                .frame_height = height,
                .depth = planes + mask_planes,
                .is_interleaved = true};
    }
};

} // namespace wild
