// Wraps a `.wild` file in a hunk object, so that an Amiga linker can build it into a program. The first hunk holds a
// WildFile record and then the file. Relocations make the record point to the file, and to any chip bank.
#include "base/ascii.hpp"
#include "base/text.hpp"

#include <wild/hunk.hpp>
#include <wild/image.hpp>
#include <wild/problem.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

constexpr std::uint32_t main_hunk_number = 0;
constexpr std::uint32_t chip_hunk_number = 1;

bool is_c_identifier(std::string_view text) {
    const auto is_allowed = [](char c) { return ascii::is_letter_or_digit(c) || c == '_'; };
    return !text.empty() && !ascii::is_digit(text[0]) && std::ranges::all_of(text, is_allowed);
}

/// The chip bank, which is the end of a bare image. A packed file has none that could be placed apart.
ByteSpan separable_chip_bank(ByteSpan file) {
    const bool is_packed = !packing_name(file).empty();
    if (is_packed)
        return {};
    return or_throw(view_image(file)).chip;
}

/// Exports a name both as assembly writes it and as Amiga C compilers do, with a leading underscore.
void export_symbol(Hunk& hunk, const std::string& name, std::uint32_t offset) {
    hunk.symbols[name] = offset;
    hunk.symbols["_" + name] = offset;
}

Bytes make_scene_object(ByteSpan file, const std::string& symbol) {
    if (!is_c_identifier(symbol))
        throw Problem(fmt::format("{} cannot be a symbol", quote(symbol)),
                      "give --symbol a name of letters, digits and '_'");
    const ByteSpan chip_bank = separable_chip_bank(file);

    constexpr std::uint32_t file_offset = sizeof(format::File);
    format::File record{};
    record.source = file_offset;
    record.source_size = static_cast<std::uint32_t>(file.size());

    Hunk main_hunk{.kind = Hunk::Kind::Data};
    put(main_hunk.bytes, record);
    append(main_hunk.bytes, file.first(file.size() - chip_bank.size()));
    main_hunk.relocations[main_hunk_number].push_back(offsetof(format::File, source));
    export_symbol(main_hunk, symbol, 0);
    export_symbol(main_hunk, symbol + "_data", file_offset);

    std::vector<Hunk> hunks;
    hunks.push_back(std::move(main_hunk));
    if (!chip_bank.empty()) {
        hunks.push_back({.kind = Hunk::Kind::Data, .chip = true, .bytes = Bytes(chip_bank.begin(), chip_bank.end())});
        hunks[main_hunk_number].relocations[chip_hunk_number].push_back(offsetof(format::File, source_chip));
    }
    return write_object(symbol, hunks);
}

} // namespace

Result<Bytes> write_scene_object(ByteSpan file, std::string_view symbol) {
    return guarded([&] { return make_scene_object(file, std::string(symbol)); });
}

} // namespace wild
