// Turns the operating system's errors into problems for the user.
#pragma once

#include <wild/problem.hpp>

#include <system_error>

namespace wild {

/// Returns why the last operation on a file stream failed. Call it straight after the failure.
std::error_code last_stream_error();

/// These make the problems "cannot read it: <reason>" and "cannot write it: <reason>". The caller names the file.
Problem cannot_read_file(std::error_code reason);
Problem cannot_write_file(std::error_code reason);

} // namespace wild
