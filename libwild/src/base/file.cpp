#include <wild/file.hpp>
#include <wild/problem.hpp>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <memory>
#include <set>

namespace wild {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, decltype(&std::fclose)>;

Problem system_problem(std::string_view doing) {
    return Problem(fmt::format("cannot {}: {}", doing, std::generic_category().message(errno)));
}

Problem too_large() {
    return Problem(fmt::format("the file is larger than the limit of {} MiB", max_source_bytes >> 20U));
}

void write_whole(const fs::path& path, ByteSpan bytes) {
    File file(std::fopen(path.c_str(), "wb"), std::fclose);
    if (!file || (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) ||
        std::fclose(file.release()) != 0)
        throw system_problem("write it");
}

/// An OutputFile that owns nothing.
struct Output {
    const fs::path& path;
    ByteSpan bytes;
    bool only_if_changed;
};

bool holds(const fs::path& path, ByteSpan bytes) {
    const Result<Bytes> found = read_file(path);
    return found && std::ranges::equal(*found, bytes);
}

/// Files that are written beside their places, and are removed again unless they are moved there.
class Staging {
public:
    Staging() = default;
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    ~Staging() {
        std::error_code ignored;
        for (const auto& [temporary, target] : moves_)
            fs::remove(temporary, ignored);
    }

    void add(const Output& file) {
        std::error_code error;
        const fs::file_status status = fs::status(file.path, error);
        if (fs::exists(status) && !fs::is_regular_file(status)) // a pipe or a device cannot be swapped
            return write_whole(file.path, file.bytes);
        if (file.only_if_changed && holds(file.path, file.bytes))
            return;
        const fs::path target = fs::exists(status) ? fs::canonical(file.path, error) : file.path;
        moves_.emplace_back(target.parent_path() / fmt::format(".wild-{}-{}-{}.tmp", getpid(), gettid(), moves_.size()),
                            target);
        write_whole(moves_.back().first, file.bytes);
        if (fs::exists(status))
            fs::permissions(moves_.back().first, status.permissions(), error);
    }

    void commit() {
        for (; !moves_.empty(); moves_.pop_back())
            if (std::rename(moves_.back().first.c_str(), moves_.back().second.c_str()) != 0)
                throw system_problem("write it");
    }

private:
    std::vector<std::pair<fs::path, fs::path>> moves_;
};

/// The same for every name of a file that exists.
std::string identity_of(const fs::path& path) {
    std::error_code unknown;
    if (struct stat status{}; stat(path.c_str(), &status) == 0)
        return S_ISREG(status.st_mode) ? fmt::format("{}:{}", status.st_dev, status.st_ino) : "";
    return fs::weakly_canonical(fs::absolute(path, unknown), unknown).string();
}

Diagnostics write_outputs(std::span<const Output> files, std::span<const fs::path> inputs) {
    std::set<std::string> read;
    std::set<std::string> written;
    for (const fs::path& input : inputs)
        read.insert(identity_of(input));
    Staging staging;
    for (const Output& file : files) {
        const auto add = [&] {
            if (const std::string identity = identity_of(file.path);
                !identity.empty() && (read.contains(identity) || !written.insert(identity).second))
                throw Problem(read.contains(identity) ? "the output is also an input" : "two outputs have this name",
                              "give the output another name");
            staging.add(file);
            return true;
        };
        if (auto result = guarded(add, file.path.string()); !result)
            return std::move(result.diagnostics);
    }
    return guarded([&] {
               staging.commit();
               return true;
           })
        .diagnostics;
}

} // namespace

Result<Bytes> read_file(const fs::path& path) {
    const auto read = [&] {
        const File file(std::fopen(path.c_str(), "rb"), std::fclose);
        struct stat status{};
        if (!file || fstat(fileno(file.get()), &status) != 0)
            throw system_problem("read it");
        if (static_cast<std::size_t>(status.st_size) > max_source_bytes)
            throw too_large();
        // A pipe has no size, so the buffer grows until a read falls short.
        Bytes bytes(static_cast<std::size_t>(status.st_size) + 1);
        std::size_t used = 0;
        while ((used += std::fread(&bytes[used], 1, bytes.size() - used, file.get())) == bytes.size()) {
            if (used > max_source_bytes)
                throw too_large();
            bytes.resize(std::min(2 * used, max_source_bytes + 1));
        }
        if (std::ferror(file.get()) != 0)
            throw system_problem("read it");
        bytes.resize(used);
        return bytes;
    };
    return guarded(read, path.string());
}

Diagnostics write_files(std::span<const OutputFile> files, std::span<const fs::path> inputs) {
    std::vector<Output> outputs;
    for (const OutputFile& file : files)
        outputs.push_back({file.path, file.bytes, file.only_if_changed});
    return write_outputs(outputs, inputs);
}

Diagnostics write_file(const fs::path& path, ByteSpan bytes, std::span<const fs::path> inputs) {
    return write_outputs(std::array{Output{path, bytes, false}}, inputs);
}

} // namespace wild
