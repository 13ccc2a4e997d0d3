#include <wild/xpk.hpp>

#include "../base/problem.hpp"

#include <ancient/ancient.hpp>

namespace wild {

Result<Bytes> unpack(Bytes bytes) {
    return guarded([&] {
        if (!ancient::Decompressor::detect(bytes))
            return std::move(bytes);
        try {
            return ancient::Decompressor(bytes, true, true).decompress(true);
        } catch (const ancient::VerificationError&) {
            throw Problem("the file is packed, and a checksum is wrong");
        } catch (const ancient::Error&) {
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
