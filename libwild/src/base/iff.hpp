// Reads the chunks of an IFF file, and the numbers in them. Throws a Problem at the end of the bytes.
#pragma once

#include <wild/bytes.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {

class IffReader {
public:
    explicit IffReader(ByteSpan bytes) : rest_(bytes) {}

    /// "ILBM", "LWOB" and so on; empty if the file is not IFF.
    static std::string_view form_of(ByteSpan file) {
        return file.size() >= 12 && as_text(file).starts_with("FORM") ? as_text(file.subspan(8, 4)) : "";
    }

    /// The chunks of a file's FORM.
    static IffReader of_form(ByteSpan file) {
        IffReader reader(file.subspan(4));
        const std::size_t size = reader.take<format::U32>();
        IffReader form(reader.bytes(std::min(size, reader.rest_.size())));
        form.bytes(4);
        return form;
    }

    bool empty() const { return rest_.empty(); }
    std::size_t size() const { return rest_.size(); }

    ByteSpan bytes(std::size_t count) {
        if (count > rest_.size())
            throw Problem("the file is cut short or damaged");
        return std::exchange(rest_, rest_.subspan(count)).first(count);
    }

    template <class Record>
    Record take() {
        return records<Record>(bytes(sizeof(Record)))[0];
    }

    /// Ends in NUL, and is padded to an even length.
    std::string_view text() {
        const std::string_view result = as_text(rest_).substr(0, as_text(rest_).find('\0'));
        bytes(std::min(round_up(result.size() + 1, 2), rest_.size()));
        return result;
    }

    /// Calls `visit` with each chunk's key and contents. `Size` is the type of their lengths.
    template <class Size = format::U32, class Visit>
    void for_each_chunk(const Visit& visit) {
        while (rest_.size() >= 4 + sizeof(Size)) {
            const std::string_view key = as_text(bytes(4));
            const std::size_t size = take<Size>();
            IffReader chunk(bytes(size));
            bytes(std::min(size % 2, rest_.size()));
            visit(key, chunk);
        }
    }

private:
    ByteSpan rest_;
};

} // namespace wild
