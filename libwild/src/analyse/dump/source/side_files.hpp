// Collects the side files of a decompiled source: the palettes, pictures and data that it names and that lie beside it.
#pragma once

#include <wild/file.hpp>

#include <map>

namespace wild {

/// The side files of one source, in the order in which they were first added. Nothing is written to disk here.
class SideFiles {
public:
    explicit SideFiles(std::filesystem::path source_path) : source_path_(std::move(source_path)) {}

    /// Adds a file with these bytes unless there is one already, and returns the name by which the source refers to it.
    std::string add(ByteSpan bytes, std::string_view extension);

    /// Moves the files out.
    std::vector<OutputFile> take_files() { return std::move(files_); }

private:
    std::filesystem::path source_path_;
    std::vector<OutputFile> files_;
    std::map<Bytes, std::string> names_by_contents_;
};

} // namespace wild
