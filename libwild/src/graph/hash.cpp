// Computes an image's content hash with XXH32.
#include "graph/hash.hpp"

#include "graph/image_layout.hpp"

#include <xxhash.h>

namespace wild {

std::uint32_t content_hash(ByteSpan image, ByteSpan chip) {
    // The hash covers everything after its own field. The flags come before that, so the part flag goes in as the seed.
    const std::size_t hash_field_end = image_header_offset + offsetof(format::Header, hash) + sizeof(format::U32);
    const ByteSpan covered = image.subspan(hash_field_end);
    const std::uint32_t seed = image_header(image).flags & format::header_part;
    const std::uint32_t hash = XXH32(covered.data(), covered.size(), seed);
    if (chip.empty())
        return hash;
    return XXH32(chip.data(), chip.size(), hash);
}

} // namespace wild
