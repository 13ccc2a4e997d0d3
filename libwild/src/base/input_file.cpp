// Reads whole files, by mapping them into memory or, failing that, through a stream.
#include "base/input_file.hpp"

#include "base/file_error.hpp"

#include <wild/file.hpp>

#include <fmt/core.h>

#include <fstream>

namespace wild {
namespace {

namespace fs = std::filesystem;

/// A stream's size is unknown, so its buffer starts at this size and doubles whenever it is full.
constexpr std::size_t first_buffer_size = 4096;

void check_file_size(std::uintmax_t size) {
    constexpr std::size_t mebibyte = std::size_t{1} << 20U;
    if (size > max_source_bytes)
        throw Problem(fmt::format("the file is larger than the limit of {} MiB", max_source_bytes / mebibyte));
}

Bytes read_to_end(std::istream& stream) {
    // One byte more than the limit is enough to tell that the file is too large.
    constexpr std::size_t largest_buffer_size = max_source_bytes + 1;

    Bytes buffer;
    std::size_t used = 0;
    while (stream.good()) {
        buffer.resize(std::clamp(2 * used, first_buffer_size, largest_buffer_size));
        stream.read(reinterpret_cast<char*>(&buffer[used]), static_cast<std::streamsize>(buffer.size() - used));
        used += static_cast<std::size_t>(stream.gcount());
        check_file_size(used);
    }
    if (stream.bad())
        throw cannot_read_file(last_stream_error());
    buffer.resize(used);
    return buffer;
}

Bytes read_through_stream(const fs::path& path) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream)
        throw cannot_read_file(last_stream_error());

    // Some standard libraries open a directory and then read it as an empty file.
    std::error_code ignored;
    if (fs::is_directory(path, ignored))
        throw cannot_read_file(std::make_error_code(std::errc::is_a_directory));
    return read_to_end(stream);
}

} // namespace

InputFile::InputFile(const fs::path& path) {
    try_to_map(path);
    if (!mapping_.is_open())
        buffer_ = read_through_stream(path);
}

/// Leaves the mapping closed if the file cannot be mapped.
void InputFile::try_to_map(const fs::path& path) {
    // Only a regular file has a size. A pipe must not even be opened here, since its writer would see a reader leave.
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error || size == 0)
        return;
    check_file_size(size);
    try {
        mapping_.open(path.string());
    } catch (const std::ios::failure&) {
        // Some file systems do not support mapping. If the file is unreadable, the stream will say why.
        return;
    }
}

ByteSpan InputFile::bytes() const {
    if (mapping_.is_open())
        return as_bytes({mapping_.data(), mapping_.size()});
    return buffer_;
}

Bytes InputFile::into_bytes() && {
    if (!mapping_.is_open())
        return std::move(buffer_);
    const ByteSpan mapped = bytes();
    return {mapped.begin(), mapped.end()};
}

Result<Bytes> read_file(const fs::path& path) {
    return guarded([&] { return InputFile(path).into_bytes(); }, path.string());
}

} // namespace wild
