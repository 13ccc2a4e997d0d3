// Makes scratch folders, and runs commands in them through the system's shell.
#include "scratch.hpp"

#include "support.hpp"

#include <cstdlib>
#include <random>

namespace wild::test {
namespace {

/// Makes a temporary folder with a name that no other test has, even in another process.
fs::path make_private_folder() {
    std::random_device entropy;
    while (true) {
        fs::path folder = fs::temp_directory_path() / fmt::format("wild-test-{:08x}", entropy());
        const bool is_new = fs::create_directory(folder);
        if (is_new) {
            fs::permissions(folder, fs::perms::owner_all);
            return folder;
        }
    }
}

} // namespace

std::string word(const fs::path& path) {
    std::string quoted = "'";
    for (const char character : path.string()) {
        if (character == '\'')
            quoted += R"('\'')"; // This closes the quotes, adds an escaped quote, and opens them again.
        else
            quoted += character;
    }
    return quoted + "'";
}

Scratch::Scratch() : path_(make_private_folder() / "files") {
    fs::create_directory(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_.parent_path(), ignored);
}

fs::path Scratch::write(const fs::path& name, ByteSpan bytes) const {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    EXPECT_EQ(text_of(write_file(file, bytes)), "");
    return file;
}

Outcome Scratch::run(const std::string& command) const {
    // The command's exit status comes back in a file, because standard C++ cannot decode what std::system returns.
    constexpr std::string_view script = R"(cd {folder} || exit
export BUILD={build} PATH={build}/bin:{source}/scripts:"$PATH"
({command}
) >../out 2>../err
echo $? >../status)";
    const std::string filled_in =
        fmt::format(fmt::runtime(script), fmt::arg("folder", word(path_)), fmt::arg("build", word(build_dir())),
                    fmt::arg("source", word(source_dir())), fmt::arg("command", command));
    if (std::system(filled_in.c_str()) != 0)
        throw std::runtime_error(fmt::format("the shell could not run {}", command));

    const fs::path parent = path_.parent_path();
    return {.status = std::stoi(read_text(parent / "status")),
            .out = read_text(parent / "out"),
            .err = read_text(parent / "err")};
}

std::string Scratch::output(const std::string& command) const {
    Outcome outcome = run(command);
    if (outcome.status != 0)
        throw std::runtime_error(fmt::format("{}\ngave {}:\n{}{}", command, outcome.status, outcome.out, outcome.err));
    return std::move(outcome.out);
}

void Scratch::expect_silent(const std::string& command) const {
    EXPECT_EQ(output(command), "") << command;
}

std::string Scratch::error_of(const std::string& command) const {
    Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 1) << command;
    return std::move(outcome.err);
}

Result<Compiled> Scratch::compile(std::string_view text, const CompileOptions& options) const {
    const char* const name = text.starts_with('!') ? "scene.wabl" : "scene.xml";
    return wild::compile(write(name, text), options);
}

Graph Scratch::graph(std::string_view text, const CompileOptions& options) const {
    return must(compile(text, options)).graph;
}

std::string Scratch::errors(std::string_view text, const CompileOptions& options) const {
    return text_of(compile(text, options).diagnostics);
}

} // namespace wild::test
