// What the libFuzzer targets share. A target may refuse any input, but it must not crash, hang or trip a sanitizer.
#pragma once

#include <wild/compile.hpp>
#include <wild/file.hpp>

namespace wild::test {

/// Tries one input. Each target defines this function.
void fuzz(ByteSpan input);

/// Writes a file in a temporary folder that belongs to this process, and returns its path.
std::filesystem::path scratch_file(const std::string& name, ByteSpan bytes);

/// Aborts unless the condition holds, which makes libFuzzer report the input.
void require(bool holds);

} // namespace wild::test
