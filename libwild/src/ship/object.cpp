#include "base/text.hpp"

#include <wild/hunk.hpp>
#include <wild/image.hpp>
#include <wild/problem.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

namespace wild {

Result<Bytes> write_scene_object(ByteSpan file, std::string_view symbol) {
    return guarded([&] {
        const auto is_letter = [](char c) { return (lower(c) >= 'a' && lower(c) <= 'z') || c == '_'; };
        if (symbol.empty() || !is_letter(symbol[0]) ||
            !std::ranges::all_of(symbol, [&](char c) { return is_letter(c) || (c >= '0' && c <= '9'); }))
            throw Problem(fmt::format("{} cannot be a symbol", quote(symbol)),
                          "give --symbol a name of letters, digits and '_'");
        const ByteSpan chip = packing_name(file).empty() ? or_throw(view_image(file)).chip : ByteSpan();
        format::File record{};
        record.source = sizeof record;
        record.source_size = static_cast<std::uint32_t>(file.size());
        std::vector<Hunk> hunks{{.kind = Hunk::Kind::Data, .relocations = {{0, {offsetof(format::File, source)}}}}};
        put(hunks[0].bytes, record);
        append(hunks[0].bytes, file.first(file.size() - chip.size()));
        for (const char* start : {"", "_"}) {
            hunks[0].symbols[fmt::format("{}{}", start, symbol)] = 0;
            hunks[0].symbols[fmt::format("{}{}_data", start, symbol)] = sizeof record;
        }
        if (!chip.empty()) {
            hunks[0].relocations[1] = {offsetof(format::File, source_chip)};
            hunks.push_back({.kind = Hunk::Kind::Data, .chip = true, .bytes = Bytes(chip.begin(), chip.end())});
        }
        return write_object(symbol, hunks);
    });
}

} // namespace wild
