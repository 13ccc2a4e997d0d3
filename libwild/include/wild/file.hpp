// Reads and writes whole files.
#pragma once

#include <wild/bytes.hpp>
#include <wild/diagnostic.hpp>

#include <filesystem>

namespace wild {

/// The largest file that can be read, and the most that all the sources of one scene may add up to: 256 MiB.
inline constexpr std::size_t max_source_bytes = std::size_t{256} << 20U;

/// Returns a copy of a file's bytes, without unpacking them. The file may be a pipe or a device, and may be empty.
/// Fails if it cannot be read or is larger than `max_source_bytes`.
Result<Bytes> read_file(const std::filesystem::path& path);

/// A file to be written.
struct OutputFile {
    std::filesystem::path path;
    Bytes bytes;
    /// Leaves the file alone if it already holds these bytes, so that build tools see no new time stamp.
    bool only_if_changed = false;
};

/// Writes a set of files, and returns the error that stopped it, if any.
///
/// - Every file is written under a temporary name before any is renamed into place. If writing fails, the existing
///   files are untouched and the temporary ones are removed.
/// - The first file is renamed last, so a scene's main file never appears before its pieces.
/// - It is an error if an output is one of `inputs` or another output, under any name.
/// - A file that is replaced keeps its permissions. If the path is a symbolic link to a file, that file is replaced.
/// - A pipe or a device cannot be replaced, so it is written directly when its turn comes.
Diagnostics write_files(std::span<const OutputFile> files, std::span<const std::filesystem::path> inputs = {});

/// Writes one file, whole or not at all, by the rules of `write_files`.
Diagnostics write_file(const std::filesystem::path& path, ByteSpan bytes,
                       std::span<const std::filesystem::path> inputs = {});

} // namespace wild
