// Names each side file after its source and a hash of its bytes, so that it never replaces a file with other contents.
#include "analyse/dump/source/side_files.hpp"

#include <fmt/format.h>
#include <xxhash.h>

namespace wild {

std::string SideFiles::add(ByteSpan bytes, std::string_view extension) {
    Bytes contents(bytes.begin(), bytes.end());
    const auto known = names_by_contents_.find(contents);
    if (known != names_by_contents_.end())
        return known->second;

    const std::uint64_t hash = XXH3_64bits(bytes.data(), bytes.size());
    std::string name = fmt::format("{}-{:016x}.{}", source_path_.stem().string(), hash, extension);
    files_.push_back({.path = source_path_.parent_path() / name, .bytes = contents});
    names_by_contents_.emplace(std::move(contents), name);
    return name;
}

} // namespace wild
