// Byte buffers and big-endian records in them.
#pragma once

#include <wild/format/view.hpp>

#include <algorithm>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

namespace wild {

using Bytes = std::vector<std::uint8_t>;

inline ByteSpan as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view as_text(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline void append(Bytes& out, ByteSpan bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

/// The bytes of one record of format.hpp, such as `format::U16{7}`.
template <class Record>
    requires(alignof(Record) == 1)
ByteSpan bytes_of(const Record& record) {
    return {reinterpret_cast<const std::uint8_t*>(&record), sizeof(Record)};
}

template <class Record>
    requires(alignof(Record) == 1)
ByteSpan bytes_of(const std::vector<Record>& records) {
    return {reinterpret_cast<const std::uint8_t*>(records.data()), records.size() * sizeof(Record)};
}

template <class Record>
void put(Bytes& out, const Record& record) {
    append(out, bytes_of(record));
}

/// The whole records that some bytes hold.
template <class Record>
    requires(alignof(Record) == 1)
std::span<const Record> records(ByteSpan bytes) {
    return {reinterpret_cast<const Record*>(bytes.data()), bytes.size() / sizeof(Record)};
}

constexpr std::size_t round_up(std::size_t size, std::size_t multiple) {
    return (size + multiple - 1) / multiple * multiple;
}

inline void pad_to(Bytes& out, std::size_t multiple) {
    out.resize(round_up(out.size(), multiple));
}

} // namespace wild
