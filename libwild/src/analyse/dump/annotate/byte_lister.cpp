// Formats the lines of `wilddump --annotate`: each field's offset, size, first bytes and meaning.
#include "analyse/dump/annotate/byte_lister.hpp"

#include "analyse/dump/terminal_color.hpp"
#include "base/text.hpp"

#include <wild/problem.hpp>

namespace wild {
namespace {

constexpr std::size_t max_bytes_shown = 8;

/// Returns the first bytes of a field in hex, followed by two dots if there are more.
std::string show_first_bytes(ByteSpan field) {
    if (field.size() > max_bytes_shown)
        return fmt::format("{:02x}..", fmt::join(field.first(max_bytes_shown), " "));
    return fmt::format("{:02x}", fmt::join(field, " "));
}

} // namespace

ByteLister::ByteLister(std::string& out, Ink ink, ByteSpan bytes, std::string_view subject)
    : out_(out), ink_(ink), bytes_(bytes), subject_(subject) {
    if (!out_.empty())
        out_ += '\n';
    out_ += colorize(ink, TerminalColor::cyan, fmt::format("The {}: {} bytes", subject, bytes.size()));
    out_ += fmt::format("\n{:>8} {:>8}  {:25} {}\n", "offset", "bytes", "start", "meaning");
}

void ByteLister::list(std::size_t count, std::string_view meaning) {
    require(count, meaning);
    if (count == 0)
        return;
    const std::string offset_text = colorize(ink_, terminal_grey, fmt::format("{:8}", offset_));
    const std::string first_bytes = show_first_bytes(bytes_.subspan(offset_, count));
    out_ += fmt::format("{} {:8}  {:25} {}\n", offset_text, count, first_bytes, meaning);
    offset_ += count;
}

void ByteLister::fail(std::size_t offset, std::string_view reason) const {
    throw Problem(fmt::format("the {} is damaged at byte {}: {}", subject_, offset, reason));
}

void ByteLister::require(std::size_t count, std::string_view name) const {
    if (!damage_.ok()) {
        // A verdict may blame the offset just past the last byte, so a field that overruns reaches that far too.
        const std::size_t field_end = offset_ + std::min(count, bytes_left() + 1);
        const auto damaged_offset = static_cast<std::size_t>(damage_.where - bytes_.data());
        if (damaged_offset < field_end)
            fail(damaged_offset, damage_.what);
    }
    if (count > bytes_left())
        fail(bytes_.size(),
             fmt::format("it ends, and {} needs {} bytes from byte {}", quote(trim(name)), count, offset_));
}

} // namespace wild
