// Checks that an image is safe to walk, whatever its bytes are. Call the three functions in order, and stop at the
// first that fails. This is the C++ twin of loader/check.s.
#pragma once

#include <wild/format/view.hpp>

namespace wild {

/// What is wrong with an image, if anything.
struct Verdict {
    Status status = Status::Ok;
    const std::uint8_t* where = nullptr; ///< The address in the image at which the fault was found.
    const char* what = "";               ///< A description for the user.

    bool ok() const { return status == Status::Ok; }
};

/// The fewest bytes from an object's head to the end of the stream: the head, the zeros that end its two lists, and the
/// command and type 0 that end the stream.
inline constexpr std::size_t shortest_stream_tail =
    sizeof(format::Head) + 2 * sizeof(format::U32) + sizeof(format::U16) + sizeof(format::U32);

/// Checks an image's header, and splits the image into `view.image` and `view.chip` as the header says.
Verdict check_header(ByteSpan whole, ImageView& view);

/// Checks the chunks of `view.image`, and sets `view.stream`, `view.bank` and `view.index` from them.
Verdict check_chunks(ImageView& view);

/// Checks the index and every command, attribute and friend. It allocates no memory.
Verdict check_objects(const ImageView& view);

} // namespace wild
