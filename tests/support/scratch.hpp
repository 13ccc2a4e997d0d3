// A temporary folder in which a test writes files, compiles scenes and runs shell commands.
#pragma once

#include <wild/bytes.hpp>
#include <wild/compile.hpp>

#include <filesystem>

namespace wild::test {

namespace fs = std::filesystem;

/// What a shell command did.
struct Outcome {
    int status = 0;  ///< Its exit status.
    std::string out; ///< What it wrote to standard output.
    std::string err; ///< What it wrote to standard error.
};

/// Quotes a path so that the shell takes it as one word.
std::string word(const fs::path& path);

/// An empty folder that is removed, with all that it holds, when the Scratch is destroyed.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    /// Returns the full path of a name in the folder.
    fs::path operator/(const fs::path& name) const { return path_ / name; }

    /// These write a file, making any folders in its name, and return its full path.
    fs::path write(const fs::path& name, ByteSpan bytes) const;
    fs::path write(const fs::path& name, std::string_view text) const { return write(name, as_bytes(text)); }

    /// Runs a shell command in the folder. The tools and the scripts are on its PATH, and $BUILD is the build folder.
    /// Each command has a shell of its own, so a `cd` or a `ulimit` does not reach the next one.
    Outcome run(const std::string& command) const;
    /// Runs a command that must succeed, and returns its standard output.
    std::string output(const std::string& command) const;
    /// Runs a command that must succeed.
    void must_run(const std::string& command) const { output(command); }
    /// Runs a command that must succeed, and expects nothing on its standard output.
    void expect_silent(const std::string& command) const;
    /// Runs a command, expects the exit status for bad input, and returns its standard error.
    std::string error_of(const std::string& command) const;

    /// Compiles text as the file scene.xml, or as scene.wabl if it starts with '!'.
    Result<Compiled> compile(std::string_view text, const CompileOptions& options = {}) const;
    /// Compiles text that must have no errors, and returns its graph.
    Graph graph(std::string_view text, const CompileOptions& options = {}) const;
    /// Compiles text, and returns its errors and warnings as the tools would print them.
    std::string errors(std::string_view text, const CompileOptions& options = {}) const;

private:
    /// The test's folder. Its parent is private too, and holds the output of the last command out of the test's sight.
    fs::path path_;
};

} // namespace wild::test
