// Lists bytes field by field, as the lines of `wilddump --annotate`.
#pragma once

#include <wild/dump.hpp>
#include <wild/format/check.hpp>

#include <fmt/format.h>

namespace wild {

/// A cursor that moves forwards through some bytes, and appends a line to a text for each field that it passes.
/// Reading past their end, or into known damage, throws a Problem that says where. The lines so far stay in the text.
class ByteLister {
public:
    /// Appends a heading to `out`. `subject` names the bytes there and in errors: "file" or "image".
    ByteLister(std::string& out, Ink ink, ByteSpan bytes, std::string_view subject);

    /// Makes the listing end with this verdict's message on reaching the byte that it blames, if it blames one.
    void stop_at(const Verdict& verdict) { damage_ = verdict; }

    /// Returns the record at the cursor, without moving. `name` is used if the bytes end too soon.
    template <class Record>
    const Record& peek(std::string_view name) const {
        require(sizeof(Record), name);
        return format::at<Record>(bytes_.data() + offset_);
    }

    /// Lists the next `count` bytes as one field. An empty field gets no line.
    void list(std::size_t count, std::string_view meaning);

    /// Lists a number as "name: value", and returns it. `value_format` is a format string that shows the value.
    template <class Number>
    std::uint32_t list_number(std::string_view name, std::string_view value_format = "{}") {
        const std::uint32_t value = peek<Number>(name);
        const std::string value_text = fmt::format(fmt::runtime(value_format), value);
        list(sizeof(Number), fmt::format("{}: {}", name, value_text));
        return value;
    }

    /// Lists all the bytes that are left as one field.
    void list_rest(std::string_view meaning) { list(bytes_left(), meaning); }

    /// Throws a Problem that reports damage at an offset.
    [[noreturn]] void fail(std::size_t offset, std::string_view reason) const;

    /// Returns the offset of the cursor.
    std::size_t offset() const { return offset_; }

    /// Returns the bytes from an earlier offset up to the cursor.
    ByteSpan bytes_since(std::size_t start) const { return bytes_.subspan(start, offset_ - start); }

private:
    std::size_t bytes_left() const { return bytes_.size() - offset_; }

    /// Throws a Problem unless the next `count` bytes exist and are undamaged.
    void require(std::size_t count, std::string_view name) const;

    std::string& out_;
    Ink ink_;
    ByteSpan bytes_;
    std::string_view subject_;
    std::size_t offset_ = 0;
    Verdict damage_;
};

} // namespace wild
