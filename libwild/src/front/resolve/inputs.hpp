// The files that a compilation reads.
#pragma once

#include "base/report.hpp"
#include "base/values.hpp"
#include "front/parse/document.hpp"

#include <map>

namespace wild {

/// The file that a source names: relative to that source, with either kind of slash.
std::filesystem::path file_named(Text name, const Source& source);

class Inputs {
public:
    explicit Inputs(Report& report) : report_(report) {}

    /// A file's bytes, unpacked unless told otherwise. Throws a Problem that names the file.
    Bytes read(const std::filesystem::path& path, bool unpacked = true);

    /// The parsed source, which is read only once. Null if its errors, which are reported, leave no tree.
    /// A model stands for an object that names it: an arena if it is the first source, and else an alien.
    const Document* document(const std::filesystem::path& path);

    /// An empty document that lasts as long as the diagnostics about it.
    Document& add(Source source) { return *documents_.emplace_back(std::make_unique<Document>(std::move(source))); }

    /// Lists a file that is missing, so that a build makes the scene again when it comes.
    void await(const std::filesystem::path& path) { files_.push_back(path); }

    /// Once nothing more is to be read from the documents.
    void drop_trees() {
        for (const auto& document : documents_)
            document->drop_tree();
    }

    const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    Report& report_;
    std::vector<std::unique_ptr<Document>> documents_;
    std::map<std::filesystem::path, const Document*> by_path_;
    std::vector<std::filesystem::path> files_;
    std::size_t source_bytes_ = 0;
};

/// Whether there is no such file, as opposed to one that cannot be read.
bool is_missing(const std::filesystem::path& path);

} // namespace wild
