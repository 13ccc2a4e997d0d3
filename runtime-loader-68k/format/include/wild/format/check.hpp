// Proves that an image is safe to walk: the twin of loader/check.s.
#pragma once

#include <wild/format/view.hpp>

namespace wild {

/// What is wrong with an image, if anything.
struct Verdict {
    Status status = Status::Ok;
    const std::uint8_t* where = nullptr;
    const char* what = "";

    bool ok() const { return status == Status::Ok; }
};

/// Splits a whole image into `view.image` and `view.chip`, as its header says.
Verdict check_header(ByteSpan whole, ImageView& view);

/// Finds the stream, bank and index among the chunks of `view.image`.
Verdict check_chunks(ImageView& view);

/// Checks the index and every command, attribute and friend. Needs no memory but a little stack.
Verdict check_objects(const ImageView& view);

} // namespace wild
