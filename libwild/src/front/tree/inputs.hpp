// Reads the files of a compilation, parses those that are sources, and lists them all for the dependency file.
#pragma once

#include "base/report.hpp"
#include "base/values.hpp"
#include "front/parse/document.hpp"

#include <map>

namespace wild {

/// What to do with a file that is packed, as with XPK or PowerPacker.
enum class PackedFile : std::uint8_t { Unpack, KeepPacked };

/// Owns every document of one compilation. It must outlive the report's diagnostics, which quote the sources.
class Inputs {
public:
    explicit Inputs(Report& report) : report_(report) {}

    /// Returns a file's bytes, or throws a Problem that names the file.
    Bytes read(const std::filesystem::path& path, PackedFile packed = PackedFile::Unpack);

    /// Returns a source's syntax tree, parsing the file on the first call only. Throws a Problem if the file cannot be
    /// read, and returns null if its syntax errors, which are reported, leave no usable tree.
    const Document* document(const std::filesystem::path& path);

    /// Adds a document with no tree yet.
    Document& add_document(Source source);

    /// Lists a file that does not exist, so that a build compiles the scene again once it does.
    void add_missing_file(const std::filesystem::path& path) { files_.push_back(path); }

    /// Frees the syntax trees of all documents, when nothing will read them again.
    void drop_trees();

    /// The files that the compilation depends on, in the order in which they were read.
    const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    const Document* parse_source(const std::filesystem::path& path);
    const Document& wrap_model(const std::filesystem::path& path);

    Report& report_;
    std::vector<std::unique_ptr<Document>> documents_;
    std::map<std::filesystem::path, const Document*> documents_by_path_;
    std::vector<std::filesystem::path> files_;
    std::size_t source_bytes_ = 0; ///< The size of all the sources so far.
};

/// Returns the path of a file that a field of `source` names. The name is relative to that source, and may use either
/// kind of slash. Throws a Problem if the text cannot be a file's name.
std::filesystem::path file_named_in(const Source& source, std::string_view name);

/// Whether there is no such file, as opposed to one that cannot be read.
bool is_missing_file(const std::filesystem::path& path);

} // namespace wild
