// The content hash in an image's header.
#pragma once

#include <wild/bytes.hpp>

#include <xxhash.h>

namespace wild {

/// `image` and `chip` are the two parts of an ImageView.
inline std::uint32_t content_hash(ByteSpan image, ByteSpan chip) {
    const ByteSpan covered = image.subspan(sizeof(format::Chunk) + offsetof(format::Header, chip));
    const std::uint32_t seed = format::at<format::Header>(&image[sizeof(format::Chunk)]).flags & format::header_part;
    const std::uint32_t first = XXH32(covered.data(), covered.size(), seed);
    return chip.empty() ? first : XXH32(chip.data(), chip.size(), first);
}

} // namespace wild
