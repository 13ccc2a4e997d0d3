// What the libFuzzer targets share. Each defines `fuzz`.
#pragma once

#include <wild/compile.hpp>
#include <wild/file.hpp>

namespace wild::test {

void fuzz(ByteSpan input);

/// Writes a file in a folder of this process's own.
std::filesystem::path scratch_file(const std::string& name, ByteSpan bytes);

/// Ends the run with a finding unless it holds.
void require(bool holds);

} // namespace wild::test
