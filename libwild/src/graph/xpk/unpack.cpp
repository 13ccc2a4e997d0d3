// Recognises and unpacks packed files with libancient, and turns its exceptions into problems.
#include "graph/xpk/unpack.hpp"

#include "graph/xpk/container.hpp"

#include <wild/problem.hpp>
#include <wild/xpk.hpp>

#include <ancient/ancient.hpp>
#include <fmt/core.h>

namespace wild {
namespace {

// Names for libancient's arguments.
constexpr bool exact_size_known = true;
constexpr bool verify_checksums = true;
constexpr bool ignore_checksums = false;

/// Returns whether libancient may have taken the bytes for StoneCracker 2.7. That format has no signature. It is
/// recognised only by a fourth byte from 8 to 14, which any sample or picture may have by chance.
bool resembles_stonecracker(ByteSpan bytes) {
    constexpr std::string_view gzip_signature = "\x1f\x8b";
    const std::uint8_t fourth_byte = bytes[3];
    return fourth_byte >= 8 && fourth_byte <= 14 && !as_text(bytes).starts_with(gzip_signature);
}

} // namespace

bool may_be_packed(ByteSpan bytes) {
    return ancient::Decompressor::detect(bytes.data(), bytes.size());
}

std::optional<Bytes> unpack_with_libancient(ByteSpan bytes) {
    if (!may_be_packed(bytes))
        return std::nullopt;
    try {
        ancient::Decompressor decompressor(bytes.data(), bytes.size(), exact_size_known, verify_checksums);
        return decompressor.decompress(verify_checksums);
    } catch (const ancient::VerificationError&) {
        throw Problem("the file is packed, and a checksum is wrong");
    } catch (const ancient::Error&) {
        if (resembles_stonecracker(bytes))
            return std::nullopt;
        const std::size_t limit_in_mib = ancient::Decompressor::getMaxRawSize() >> 20U;
        throw Problem(fmt::format(
            "the file is packed, but it is damaged, cut short, of an unknown method, or over the limit of {} MiB",
            limit_in_mib));
    }
}

std::string packing_name(ByteSpan bytes) {
    if (const auto method = xpk_method_name(bytes))
        return std::string(*method);
    try {
        return ancient::Decompressor(bytes.data(), bytes.size(), exact_size_known, ignore_checksums).getName();
    } catch (const ancient::Error&) {
        return {};
    }
}

} // namespace wild
