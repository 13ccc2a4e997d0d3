#include <wild/file.hpp>

#include "problem.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <memory>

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

void write_whole(const fs::path& path, const char* mode, ByteSpan bytes) {
    File file(std::fopen(path.c_str(), mode), std::fclose);
    if (!file || (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file.get()) != 1) ||
        std::fclose(file.release()) != 0)
        throw system_problem("write it");
}

void replace(const fs::path& path, ByteSpan bytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) // a pipe or a device cannot be swapped
        return write_whole(path, "wb", bytes);
    const fs::path target = fs::exists(status) ? fs::canonical(path, error) : path;
    const fs::path temporary = target.parent_path() / fmt::format(".wild-{}-{}.tmp", getpid(), gettid());
    try {
        write_whole(temporary, "wb", bytes);
        if (fs::exists(status))
            fs::permissions(temporary, status.permissions(), error);
        if (std::rename(temporary.c_str(), target.c_str()) != 0)
            throw system_problem("write it");
    } catch (const Problem&) {
        fs::remove(temporary, error);
        throw;
    }
}

} // namespace

Result<Bytes> read_file(const fs::path& path) {
    const auto read = [&] {
        const File file(std::fopen(path.c_str(), "rb"), std::fclose);
        struct stat status {};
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

Diagnostics write_file(const fs::path& path, ByteSpan bytes, std::span<const fs::path> inputs) {
    const auto write = [&] {
        std::error_code absent;
        for (const fs::path& input : inputs)
            if (fs::equivalent(path, input, absent))
                throw Problem("the output is also an input", "give the output another name");
        replace(path, bytes);
        return true;
    };
    return guarded(write, path.string()).diagnostics;
}

} // namespace wild
