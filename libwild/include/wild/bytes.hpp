// Byte buffers, and conversions between them, text and the big-endian records of the file format.
//
// A record is a type such as format::U16 or format::Chunk, whose bytes in memory are its bytes in a file. The functions
// that return a view copy nothing, so the view is valid only as long as the argument is.
#pragma once

#include <wild/format/view.hpp>

#include <algorithm>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

namespace wild {

/// A buffer that owns its bytes. ByteSpan is the read-only view of one.
using Bytes = std::vector<std::uint8_t>;

/// Views text as bytes.
inline ByteSpan as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Views bytes as text, without checking their encoding.
inline std::string_view as_text(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Adds `bytes` to the end of `out`. They must not be a view of `out` itself.
inline void append(Bytes& out, ByteSpan bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

/// Views the bytes of one record, such as `format::U16{7}`.
template <class Record>
    requires(alignof(Record) == 1)
ByteSpan bytes_of(const Record& record) {
    return {reinterpret_cast<const std::uint8_t*>(&record), sizeof(Record)};
}

/// Views the bytes of an array of records.
template <class Record>
    requires(alignof(Record) == 1)
ByteSpan bytes_of(const std::vector<Record>& records) {
    return {reinterpret_cast<const std::uint8_t*>(records.data()), records.size() * sizeof(Record)};
}

/// Adds a record, or a vector of records, to the end of `out`.
template <class Record>
void put(Bytes& out, const Record& record) {
    append(out, bytes_of(record));
}

/// Views bytes as an array of records. Bytes at the end that do not fill a record are ignored.
template <class Record>
    requires(alignof(Record) == 1)
std::span<const Record> records(ByteSpan bytes) {
    return {reinterpret_cast<const Record*>(bytes.data()), bytes.size() / sizeof(Record)};
}

/// Returns the smallest multiple of `multiple` that is at least `size`.
constexpr std::size_t round_up(std::size_t size, std::size_t multiple) {
    return (size + multiple - 1) / multiple * multiple;
}

/// Adds zeros to `out` until its size is a multiple of `multiple`.
inline void pad_to(Bytes& out, std::size_t multiple) {
    out.resize(round_up(out.size(), multiple));
}

} // namespace wild
