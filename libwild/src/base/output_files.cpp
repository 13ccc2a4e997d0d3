// Writes files atomically: each goes to a temporary file in its own folder, and all are renamed into place at the end.
// <wild/file.hpp> lists the guarantees.
#include "base/file_error.hpp"
#include "base/file_set.hpp"
#include "base/input_file.hpp"

#include <wild/file.hpp>

#include <fmt/core.h>

#include <fstream>
#include <random>

namespace wild {
namespace {

namespace fs = std::filesystem;

/// An OutputFile that does not own its bytes.
struct OutputView {
    fs::path path;
    ByteSpan bytes;
    bool only_if_changed = false;
};

void write_directly(const fs::path& path, ByteSpan bytes) {
    std::ofstream stream(path, std::ios::binary);
    stream << as_text(bytes);
    if (stream)
        stream.close(); // Closing writes the last of the buffer, so it can fail too.
    if (!stream)
        throw cannot_write_file(last_stream_error());
}

/// Returns whether the file can be read and holds exactly these bytes.
bool file_holds(const fs::path& path, ByteSpan bytes) {
    const Result<InputFile> file = guarded([&] { return InputFile(path); });
    return file && std::ranges::equal(file->bytes(), bytes);
}

/// Returns 64 random bits as text, which keep apart the temporary files of runs that share a folder.
std::string random_file_tag() {
    std::random_device random;
    std::uniform_int_distribution<std::uint64_t> any_number;
    return fmt::format("{:016x}", any_number(random));
}

/// A set of outputs that take effect together. The destructor removes the temporary files that were not committed.
class OutputTransaction {
public:
    explicit OutputTransaction(std::span<const fs::path> inputs) {
        for (const fs::path& input : inputs)
            inputs_.insert(input);
    }

    OutputTransaction(const OutputTransaction&) = delete;
    OutputTransaction& operator=(const OutputTransaction&) = delete;

    ~OutputTransaction() {
        std::error_code ignored;
        for (const PendingRename& rename : renames_)
            fs::remove(rename.temporary, ignored);
    }

    /// Writes an output to its temporary file, or directly if it is a pipe or a device. Throws a Problem on failure.
    void add(const OutputView& output) {
        claim(output.path);

        std::error_code ignored;
        const fs::file_status status = fs::status(output.path, ignored);
        if (!fs::exists(status)) {
            write_temporary(output.path, output.bytes);
            return;
        }
        if (!fs::is_regular_file(status)) {
            write_directly(output.path, output.bytes);
            return;
        }
        if (output.only_if_changed && file_holds(output.path, output.bytes))
            return;

        // Resolving the path makes the rename replace the file that a symbolic link leads to, and not the link.
        const fs::path destination = fs::canonical(output.path, ignored);
        const fs::path temporary = write_temporary(destination, output.bytes);
        fs::permissions(temporary, status.permissions(), ignored);
    }

    /// Renames the temporary files into place, in the reverse of the order in which they were added.
    void commit() {
        while (!renames_.empty()) {
            std::error_code error;
            fs::rename(renames_.back().temporary, renames_.back().destination, error);
            if (error)
                throw cannot_write_file(error);
            renames_.pop_back();
        }
    }

private:
    struct PendingRename {
        fs::path temporary;
        fs::path destination;
    };

    /// Records a path as an output. Throws a Problem if its file is already an input or an output.
    void claim(const fs::path& path) {
        const char* const fix = "give the output another name";
        if (inputs_.contains(path))
            throw Problem("the output is also an input", fix);
        if (outputs_.contains(path))
            throw Problem("two outputs have this name", fix);
        outputs_.insert(path);
    }

    /// Writes the file that will become `destination`, and returns its path. The two share a folder because a rename
    /// is atomic only within one file system.
    fs::path write_temporary(const fs::path& destination, ByteSpan bytes) {
        fs::path temporary = destination.parent_path() / fmt::format(".wild-{}-{}.tmp", tag_, renames_.size());
        // The file is recorded first, so that it is removed even if writing fails half way.
        renames_.push_back({.temporary = temporary, .destination = destination});
        write_directly(temporary, bytes);
        return temporary;
    }

    FileSet inputs_;
    FileSet outputs_;
    std::string tag_ = random_file_tag();
    std::vector<PendingRename> renames_;
};

/// Runs a step that has no result. Returns the Problem that it throws, if any, as a diagnostic about `file`.
template <class Step>
Diagnostics errors_of(const Step& step, const fs::path& file = {}) {
    const auto step_with_result = [&] {
        step();
        return true;
    };
    return guarded(step_with_result, file.string()).diagnostics;
}

Diagnostics write_outputs(std::span<const OutputView> outputs, std::span<const fs::path> inputs) {
    OutputTransaction transaction(inputs);
    for (const OutputView& output : outputs) {
        Diagnostics errors = errors_of([&] { transaction.add(output); }, output.path);
        if (!errors.empty())
            return errors;
    }
    return errors_of([&] { transaction.commit(); });
}

} // namespace

Diagnostics write_files(std::span<const OutputFile> files, std::span<const fs::path> inputs) {
    std::vector<OutputView> outputs;
    outputs.reserve(files.size());
    for (const OutputFile& file : files)
        outputs.push_back({.path = file.path, .bytes = file.bytes, .only_if_changed = file.only_if_changed});
    return write_outputs(outputs, inputs);
}

Diagnostics write_file(const fs::path& path, ByteSpan bytes, std::span<const fs::path> inputs) {
    const OutputView output{.path = path, .bytes = bytes};
    return write_outputs(std::span(&output, 1), inputs);
}

} // namespace wild
