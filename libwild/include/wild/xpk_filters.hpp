// XPK packing and unpacking as Boost.Iostreams filters. Each works in both input and output streams:
//
//     boost::iostreams::filtering_ostream out;
//     out.push(wild::XpkCompressor(wild::Packing::Nuke));
//     out.push(boost::iostreams::back_inserter(packed));
//     out << text;
//     out.reset(); // Packs the text and appends the result to `packed`.
//
// The filters report bad data by throwing a wild::Problem, which a stream treats like any filter's exception. An input
// stream sets its badbit, and rethrows if its exceptions() include that bit. An output stream throws from reset() or
// pop(), but its destructor hides the exception, so close it yourself.
//
// An output stream's sink must report failure by throwing, as file_descriptor_sink does. Boost retries for ever when a
// sink merely takes no bytes, as a std::ofstream on a full disk does, and it hides errors in writing its last buffer.
// Where every error must be seen, pack into memory and use `write_file`.
#pragma once

#include <wild/problem.hpp>
#include <wild/xpk.hpp>

#include <boost/iostreams/categories.hpp>
#include <boost/iostreams/constants.hpp>
#include <boost/iostreams/operations.hpp>

#include <array>
#include <ios>

namespace wild {

/// The base of filters that need all of their input before they can give any output, as XPK does because its header
/// holds the total size. The devices must be blocking. After it is closed, a filter can be used for another stream.
///
/// This differs from boost::iostreams::aggregate_filter in that it filters an empty stream too, and copies less.
class WholeStreamFilter {
public:
    using char_type = char;
    struct category : boost::iostreams::dual_use_filter_tag,
                      boost::iostreams::multichar_tag,
                      boost::iostreams::closable_tag {};

    virtual ~WholeStreamFilter() = default;

    /// Copies up to `size` filtered bytes into `buffer`, and returns how many, or -1 at the end. The first call reads
    /// the whole source.
    template <class Source>
    std::streamsize read(Source& source, char* buffer, std::streamsize size) {
        if (!output_) {
            collect_all(source);
            output_ = filter_collected();
        }
        return take_output(buffer, size);
    }

    /// Collects `size` bytes. Nothing reaches the sink until the filter is closed.
    template <class Sink>
    std::streamsize write(Sink& /*sink*/, const char* data, std::streamsize size) {
        collect(data, size);
        return size;
    }

    /// Ends the stream. In an output stream, this filters all that was written and sends the result to the device.
    template <class Device>
    void close(Device& device, std::ios::openmode direction) {
        if (direction == std::ios::out) {
            send(filter_collected(), device);
        } else {
            input_.clear();
            output_.reset();
            output_taken_ = 0;
        }
    }

private:
    /// Turns the whole input into the whole output, or throws a Problem.
    virtual Bytes filter(Bytes input) const = 0;

    void collect(const char* data, std::streamsize size);
    Bytes filter_collected();
    std::streamsize take_output(char* buffer, std::streamsize size);

    template <class Source>
    void collect_all(Source& source) {
        std::array<char, boost::iostreams::default_device_buffer_size> block{};
        std::streamsize count = 0;
        while (count != end_of_stream) {
            collect(block.data(), count);
            count = boost::iostreams::read(source, block.data(), std::ssize(block));
        }
    }

    template <class Device>
    static void send(const Bytes& bytes, Device& device) {
        // Boost compiles `close` for the devices of input streams too, and those cannot be written to.
        if constexpr (std::is_convertible_v<typename boost::iostreams::mode_of<Device>::type,
                                            boost::iostreams::output>) {
            const auto* const data = reinterpret_cast<const char*>(bytes.data());
            boost::iostreams::write(device, data, std::ssize(bytes));
        }
    }

    static constexpr std::streamsize end_of_stream = -1;

    Bytes input_;
    std::optional<Bytes> output_;  ///< In an input stream, the result, once the source has been read.
    std::size_t output_taken_ = 0; ///< How much of `output_` has been read.
};

/// Packs a stream into one XPK file. The bytes and the limits are those of `pack_xpk`.
class XpkCompressor final : public WholeStreamFilter {
public:
    explicit XpkCompressor(Packing method = Packing::Nuke) : method_(method) {}

private:
    Bytes filter(Bytes input) const override;

    Packing method_;
};

/// Unpacks a stream that holds one XPK file. Like `unpack`, it also undoes the other packings that libancient knows,
/// and passes on unchanged a stream that is not packed.
class XpkDecompressor final : public WholeStreamFilter {
private:
    Bytes filter(Bytes input) const override;
};

} // namespace wild
