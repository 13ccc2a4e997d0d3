// The XPK container, which wraps the output of a packer in headers and checksums.
#pragma once

#include <wild/xpk.hpp>

namespace wild {

enum class XpkChunkType : std::uint8_t { Raw = 0, Packed = 1, End = 15 };

/// A chunk's payload is padded with zeros to a multiple of this.
inline constexpr std::size_t xpk_payload_alignment = 4;

/// The check of a header. A header's own check byte makes this 0.
std::uint8_t xor_of_bytes(ByteSpan bytes);

/// The checksum of a chunk's padded payload.
std::uint16_t xor_of_words(ByteSpan bytes);

/// Packs bytes into a whole XPK file. Throws a Problem if there are none, or more than 16 MiB.
Bytes make_xpk_file(ByteSpan bytes, Packing packing);

/// Returns the four letters that name an XPK file's method, or nothing if the bytes are not an XPK file.
std::optional<std::string_view> xpk_method_name(ByteSpan bytes);

} // namespace wild
