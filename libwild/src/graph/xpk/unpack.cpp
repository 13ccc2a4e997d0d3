#include <wild/problem.hpp>
#include <wild/xpk.hpp>

#include <ancient/ancient.hpp>
#include <fmt/core.h>

namespace wild {
namespace {

/// StoneCracker 2.7 is known only by a fourth byte of 8 to 14, which any sample or picture may have by chance.
bool has_signature(ByteSpan bytes) {
    return bytes[3] < 8 || bytes[3] > 14 || as_text(bytes).starts_with("\x1f\x8b"); // or gzip
}

} // namespace

Result<Bytes> unpack(Bytes bytes) {
    return guarded([&] {
        if (!ancient::Decompressor::detect(bytes))
            return std::move(bytes);
        try {
            return ancient::Decompressor(bytes, true, true).decompress(true);
        } catch (const ancient::VerificationError&) {
            throw Problem("the file is packed, and a checksum is wrong");
        } catch (const ancient::Error&) {
            if (!has_signature(bytes))
                return std::move(bytes);
            throw Problem(fmt::format("the file is packed, but it is damaged, cut short, of an unknown method, or over "
                                      "the limit of {} MiB",
                                      ancient::Decompressor::getMaxRawSize() >> 20U));
        }
    });
}

std::string packing_name(ByteSpan bytes) {
    if (bytes.size() >= 12 && as_text(bytes).starts_with("XPKF"))
        return std::string(as_text(bytes.subspan(8, 4)));
    try {
        return ancient::Decompressor(bytes.data(), bytes.size(), true, false).getName();
    } catch (const ancient::Error&) {
        return {};
    }
}

} // namespace wild
