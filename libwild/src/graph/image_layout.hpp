// Facts about the layout of an image that several of its readers and writers need.
#pragma once

#include <wild/bytes.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {

/// The data of every chunk is padded with zeros to a multiple of this.
inline constexpr std::size_t chunk_alignment = 4;

/// The chip bank, and each value in it, starts at a multiple of this.
inline constexpr std::size_t chip_alignment = 8;

/// An image's header is the data of its root chunk.
inline constexpr std::size_t image_header_offset = sizeof(format::Chunk);

/// Returns the header of an image, which must be long enough to have one.
inline const format::Header& image_header(ByteSpan image) {
    return format::at<format::Header>(&image[image_header_offset]);
}

/// Throws a Problem if an image, or any one section of it, is larger than the format allows.
inline void check_image_size(std::size_t size) {
    if (size > format::max_image)
        throw Problem(fmt::format("the image needs at least {} bytes, over the limit of 16 MiB", size));
}

} // namespace wild
