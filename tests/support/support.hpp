// What most tests need: scratch files, commands, and scenes from text.
#pragma once

#include "directories.hpp"

#include <wild/compile.hpp>
#include <wild/dump.hpp>
#include <wild/file.hpp>
#include <wild/image.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace wild::test {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Other people's files, which are not in the repository.
fs::path shared_data();

#define NEED_SHARED_DATA()                                                                                             \
    if (!fs::exists(shared_data()))                                                                                    \
    GTEST_SKIP() << "there is no " << shared_data()

std::string text_of(const Diagnostics& diagnostics);

/// The value, or an exception that fails the test with the diagnostics.
template <class Value>
Value must(Result<Value> result) {
    if (!result)
        throw std::runtime_error(text_of(result.diagnostics));
    return std::move(*result);
}

Bytes read(const fs::path& path);
std::string read_text(const fs::path& path);

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// One word for the shell.
std::string word(const fs::path& path);

/// A folder that lasts as long as the test.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    fs::path operator/(const fs::path& name) const { return path_ / name; }
    fs::path write(const fs::path& name, ByteSpan bytes) const;
    fs::path write(const fs::path& name, std::string_view text) const { return write(name, as_bytes(text)); }

    /// Runs a shell command here, with the tools and the scripts on its path.
    Outcome run(const std::string& command) const;
    /// The command's output; it must succeed.
    std::string output(const std::string& command) const;

    /// Compiles text as scene.xml, or as scene.wabl if it starts with '!'.
    Result<Compiled> compile(std::string_view text, const CompileOptions& options = {}) const;
    Graph graph(std::string_view text, const CompileOptions& options = {}) const;
    std::string errors(std::string_view text, const CompileOptions& options = {}) const;

private:
    fs::path path_;
};

ObjectIndex object_at(const Graph& graph, std::string_view path);
/// An attribute as signed big-endian numbers of `size` bytes.
std::vector<std::int32_t> numbers(const Graph& graph, std::string_view path, Tag tag, std::size_t size = 4);
std::string friend_path(const Graph& graph, std::string_view path, Tag tag);

class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(engine_() % limit); }
    std::int32_t between(std::int32_t low, std::int32_t high) {
        return low + static_cast<std::int32_t>(below(static_cast<std::size_t>(high - low) + 1));
    }
    /// From -1 to 1.
    double real() { return between(-1'000'000, 1'000'000) / 1e6; }
    /// Noise, runs and repeats at all distances.
    Bytes bytes(std::size_t size);
    /// Named objects with attributes in both banks, and friends in both directions.
    Graph graph(std::size_t objects, std::size_t largest_value);

private:
    std::mt19937 engine_;
};

/// All that a walk sees, in the layout that rig/walker.cpp writes.
Bytes transcript(const Graph& graph);

} // namespace wild::test
