// Whole files in and out.
#pragma once

#include <wild/bytes.hpp>
#include <wild/diagnostic.hpp>

#include <filesystem>

namespace wild {

inline constexpr std::size_t max_source_bytes = std::size_t{256} << 20U;

/// The file's bytes as they are.
Result<Bytes> read_file(const std::filesystem::path& path);

/// Replaces the file whole or not at all. Refuses to replace one of `inputs`.
Diagnostics write_file(const std::filesystem::path& path, ByteSpan bytes,
                       std::span<const std::filesystem::path> inputs = {});

} // namespace wild
