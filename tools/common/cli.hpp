// What the three programs share: the command line, and how a run ends.
#pragma once

#include <wild/diagnostic.hpp>

#include <filesystem>
#include <functional>
#include <memory>

namespace CLI {
class App;
}

namespace wild::cli {

/// Ends the run with status 1. Its diagnostics are already printed.
struct Failed {};

/// Prints diagnostics, naming `file` in those that name none, and throws Failed if one is an error.
void report(const Diagnostics& diagnostics, const std::filesystem::path& file);

template <class Value>
Value checked(Result<Value> result, const std::filesystem::path& file) {
    report(result.diagnostics, file);
    return std::move(*result);
}

/// Keeps CLI11, which is slow to compile, in one file.
class CommandLine {
public:
    CommandLine(const std::string& name, const std::string& description);
    CommandLine(const CommandLine&) = delete;
    CommandLine& operator=(const CommandLine&) = delete;
    ~CommandLine();

    enum class Need : std::uint8_t { Optional, Required };

    void option(const std::string& names, std::filesystem::path& value, const std::string& help,
                Need need = Need::Optional);
    void option(const std::string& names, std::vector<std::filesystem::path>& values, const std::string& help);
    void option(const std::string& names, std::string& value, const std::string& help);
    void option(const std::string& names, std::uint32_t& value, const std::string& help);
    void flag(const std::string& names, bool& value, const std::string& help);
    /// A flag that excludes the other modes.
    void mode(const std::string& name, std::function<void()> choose, const std::string& help);
    void option(const std::string& names, std::optional<double>& value, const std::string& help);
    void option(const std::string& names, std::optional<std::size_t>& value, const std::string& help);
    /// `choose` gets the place of the word among `words`.
    void choice(const std::string& name, const std::vector<std::string>& words,
                const std::function<void(std::size_t)>& choose, const std::string& help);

    /// Parses the arguments and calls `work`. Returns the exit status: 0 done, 1 bad input, 2 bad usage.
    int run(int argc, char** argv, const std::function<void()>& work);

    /// Ends the run with status 2 if the output's name has this extension, which only `option` makes.
    static void refuse_extension(const std::filesystem::path& output, std::string_view extension,
                                 std::string_view option);

    /// Ends the run with status 2.
    [[noreturn]] static void bad_usage(const std::string& message);

private:
    void print_manual() const;

    std::unique_ptr<CLI::App> app_;
    std::vector<std::string> modes_;
};

} // namespace wild::cli
