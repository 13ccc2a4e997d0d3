// Turns the operating system's errors into problems for the user.
#include "base/file_error.hpp"

#include <cerrno>

namespace wild {

std::error_code last_stream_error() {
    // A stream records only that it failed. The C++ standard does not promise a reason in errno, but the file streams
    // of GCC, Clang and MSVC are built on C library calls that leave one there.
    if (errno == 0)
        return std::make_error_code(std::errc::io_error);
    return {errno, std::generic_category()};
}

Problem cannot_read_file(std::error_code reason) {
    return Problem("cannot read it: " + reason.message());
}

Problem cannot_write_file(std::error_code reason) {
    return Problem("cannot write it: " + reason.message());
}

} // namespace wild
