// Gives access to the bytes of a file without copying them, where the system allows that.
#pragma once

#include <wild/bytes.hpp>

#include <boost/iostreams/device/mapped_file.hpp>

#include <filesystem>

namespace wild {

/// The whole contents of a file. An ordinary file is mapped into memory. Anything that cannot be mapped, such as a pipe
/// or an empty file, is read into a buffer.
///
/// Keep an InputFile only briefly: if another program shortens a mapped file, reading the lost part is fatal.
class InputFile {
public:
    /// Throws a Problem if the file cannot be read or is larger than `max_source_bytes`.
    explicit InputFile(const std::filesystem::path& path);

    /// Returns a view of the contents, which is valid as long as this object is.
    ByteSpan bytes() const;

    /// Returns the contents in a buffer of their own. Only a mapped file has to be copied for this.
    Bytes into_bytes() &&;

private:
    void try_to_map(const std::filesystem::path& path);

    boost::iostreams::mapped_file_source mapping_;
    Bytes buffer_; ///< Holds the contents if the mapping is not open.
};

} // namespace wild
