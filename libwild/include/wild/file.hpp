// Whole files in and out.
#pragma once

#include <wild/bytes.hpp>
#include <wild/diagnostic.hpp>

#include <filesystem>

namespace wild {

inline constexpr std::size_t max_source_bytes = std::size_t{256} << 20U;

/// The file's bytes as they are.
Result<Bytes> read_file(const std::filesystem::path& path);

struct OutputFile {
    std::filesystem::path path;
    Bytes bytes;
    bool only_if_changed = false; ///< So that it keeps its time stamp.
};

/// Writes all the files aside, and only then puts them in place, the first one last. Refuses to replace one of
/// `inputs`.
Diagnostics write_files(std::span<const OutputFile> files, std::span<const std::filesystem::path> inputs = {});

/// Replaces the file whole or not at all. Refuses to replace one of `inputs`.
Diagnostics write_file(const std::filesystem::path& path, ByteSpan bytes,
                       std::span<const std::filesystem::path> inputs = {});

} // namespace wild
