// Reads IFF, the Amiga's container format (EA IFF 85). A file is "FORM", a length, a four-letter form type and a list
// of chunks. A chunk is a four-letter key, a length, and that many bytes, padded to an even length.
#pragma once

#include <wild/bytes.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {

/// A cursor over bytes that it does not own. Each read takes from the front, and throws a Problem if too few bytes are
/// left.
class IffReader {
public:
    explicit IffReader(ByteSpan bytes) : rest_(bytes) {}

    /// Returns a file's form type, such as "ILBM" or "LWOB". It is empty if the file is not IFF.
    static std::string_view form_of(ByteSpan file);

    /// Returns a reader of the chunks of a file, which must be one that `form_of` recognises.
    static IffReader of_form(ByteSpan file);

    bool empty() const { return rest_.empty(); }

    /// Returns how many bytes are left.
    std::size_t size() const { return rest_.size(); }

    /// Reads `count` bytes.
    ByteSpan bytes(std::size_t count) {
        if (count > rest_.size())
            throw Problem("the file is cut short or damaged");
        const ByteSpan taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    /// Reads one big-endian record, such as a format::U16.
    template <class Record>
    Record take() {
        return records<Record>(bytes(sizeof(Record))).front();
    }

    /// Reads a string that ends in NUL and is padded to an even length. The end of the bytes also ends the string.
    std::string_view text();

    /// Reads all the chunks that are left, and calls `visit(key, reader)` with the key and contents of each. `Size` is
    /// the type of their length fields.
    template <class Size = format::U32, class Visit>
    void for_each_chunk(const Visit& visit) {
        while (rest_.size() >= key_size + sizeof(Size)) {
            const std::string_view key = as_text(bytes(key_size));
            const std::size_t size = take<Size>();
            IffReader chunk(bytes(size));
            const std::size_t padding = size % 2;
            bytes_up_to(padding);
            visit(key, chunk);
        }
    }

private:
    /// The length of "FORM", of a form type and of a chunk's key.
    static constexpr std::size_t key_size = 4;

    /// Reads `count` bytes, or all that are left if those are fewer.
    ByteSpan bytes_up_to(std::size_t count);

    ByteSpan rest_;
};

} // namespace wild
