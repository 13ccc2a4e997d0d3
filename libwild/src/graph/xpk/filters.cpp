// The XPK stream filters, and the functions that run a whole buffer through them.
#include "graph/xpk/filters.hpp"

#include "graph/xpk/container.hpp"
#include "graph/xpk/unpack.hpp"

#include <wild/xpk_filters.hpp>

#include <boost/iostreams/concepts.hpp>

namespace wild {
namespace {

namespace io = boost::iostreams;

ByteSpan bytes_at(const char* data, std::streamsize size) {
    return as_bytes({data, static_cast<std::size_t>(size)});
}

/// A Boost.Iostreams sink that appends to a buffer.
struct BytesSink : io::sink {
    Bytes bytes;

    std::streamsize write(const char* data, std::streamsize size) {
        append(bytes, bytes_at(data, size));
        return size;
    }
};

/// Writes bytes through a filter, and returns what comes out. The filter is driven directly, because a
/// filtering_ostream would pass everything through its own small buffers as well.
Bytes run_filter(WholeStreamFilter& filter, ByteSpan input) {
    BytesSink sink;
    io::write(filter, sink, reinterpret_cast<const char*>(input.data()), std::ssize(input));
    io::close(filter, sink, std::ios::out);
    return std::move(sink.bytes);
}

} // namespace

void WholeStreamFilter::collect(const char* data, std::streamsize size) {
    append(input_, bytes_at(data, size));
}

/// Filters the collected input, and leaves none behind even if that fails.
Bytes WholeStreamFilter::filter_collected() {
    Bytes input;
    input.swap(input_);
    return filter(std::move(input));
}

std::streamsize WholeStreamFilter::take_output(char* buffer, std::streamsize size) {
    const std::string_view rest = as_text(*output_).substr(output_taken_);
    if (rest.empty())
        return end_of_stream;
    const std::size_t count = rest.copy(buffer, static_cast<std::size_t>(size));
    output_taken_ += count;
    return static_cast<std::streamsize>(count);
}

Bytes XpkCompressor::filter(Bytes input) const {
    return make_xpk_file(input, method_);
}

Bytes XpkDecompressor::filter(Bytes input) const {
    std::optional<Bytes> unpacked = unpack_with_libancient(input);
    if (!unpacked)
        return input;
    return std::move(*unpacked);
}

Result<Bytes> pack_xpk(ByteSpan bytes, Packing method) {
    XpkCompressor compressor(method);
    return guarded([&] { return run_filter(compressor, bytes); });
}

Result<Bytes> unpack(Bytes bytes) {
    return guarded([&] {
        // Most inputs are not packed, and those need not be copied through the filter.
        if (!may_be_packed(bytes))
            return std::move(bytes);
        return unpacked_copy(bytes);
    });
}

Bytes unpacked_copy(ByteSpan bytes) {
    if (!may_be_packed(bytes))
        return {bytes.begin(), bytes.end()};
    XpkDecompressor decompressor;
    return run_filter(decompressor, bytes);
}

} // namespace wild
