// Declares a tool's options, parses its arguments, and turns the way that its run ends into an exit status.
#pragma once

#include "common/errors.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>

namespace CLI {
class App;
}

namespace wild::cli {

/// Whether the user has to give an argument.
enum class Presence : std::uint8_t { Optional, Required };

/// One of the words that an option takes, and the value that it stands for.
template <class Value>
struct Choice {
    std::string word;
    Value value;
};

/// A tool's command line, which always has --help, --version and --manual. It wraps CLI11 so that only one file has to
/// include that library, which is slow to compile.
///
/// In each `add_` function, `names` is as in CLI11: "-o,--output" for an option, or "IN" for a positional argument.
/// `run` stores what the user gives in `value`, which must live until then.
class CommandLine {
public:
    CommandLine(const std::string& tool_name, const std::string& description);
    CommandLine(const CommandLine&) = delete;
    CommandLine& operator=(const CommandLine&) = delete;
    ~CommandLine();

    void add_file(const std::string& names, std::filesystem::path& value, const std::string& help,
                  Presence presence = Presence::Optional);

    /// Adds an argument that needs one or more files.
    void add_files(const std::string& names, std::vector<std::filesystem::path>& values, const std::string& help);

    void add_text(const std::string& names, std::string& value, const std::string& help);

    /// Adds an option that takes a whole number from 0 to `max`.
    void add_integer(const std::string& names, std::uint32_t& value, int max, const std::string& help);

    /// Adds an option that takes a whole number from `min` to 255.
    void add_byte(const std::string& names, std::optional<std::uint8_t>& value, int min, const std::string& help);

    void add_positive_integer(const std::string& names, std::optional<std::size_t>& value, const std::string& help);

    void add_positive_real(const std::string& names, std::optional<double>& value, const std::string& help);

    void add_flag(const std::string& names, bool& value, const std::string& help);

    /// Adds a flag that sets `mode` to `chosen`. The user may give only one such flag.
    template <class Mode>
    void add_mode(const std::string& name, Mode& mode, Mode chosen, const std::string& help) {
        const auto choose = [&mode, chosen] { mode = chosen; };
        add_exclusive_flag(name, choose, help);
    }

    /// Adds an option that takes one of some words, in any letter case.
    template <class Value>
    void add_choice(const std::string& name, std::optional<Value>& value, const std::vector<Choice<Value>>& choices,
                    const std::string& help) {
        std::vector<std::string> words;
        words.reserve(choices.size());
        for (const Choice<Value>& choice : choices)
            words.push_back(choice.word);
        const auto choose = [&value, choices](const std::string& word) {
            value = std::ranges::find(choices, word, &Choice<Value>::word)->value;
        };
        add_word_option(name, words, choose, help);
    }

    /// Parses the arguments, calls `work`, and returns the status for `main`. If the usage is bad, or `work` throws a
    /// Problem or runs out of memory, this prints the error.
    int run(int argc, char** argv, const std::function<ExitStatus()>& work);

private:
    void add_exclusive_flag(const std::string& name, std::function<void()> on_given, const std::string& help);

    /// `on_given` gets the word as `words` spells it.
    void add_word_option(const std::string& name, const std::vector<std::string>& words,
                         const std::function<void(const std::string&)>& on_given, const std::string& help);

    ExitStatus parse_and_work(int argc, char** argv, const std::function<ExitStatus()>& work);

    std::unique_ptr<CLI::App> app_;
    std::vector<std::string> exclusive_flags_;
};

/// Ends the run with ExitStatus::BadUsage, as if the parser had refused the arguments. Call it only within
/// CommandLine::run.
[[noreturn]] void fail_usage(const std::string& message);

/// Calls `fail_usage` if the output's name has this extension, in any letter case. The user then most likely forgot
/// `needed_option`, which writes that kind of file.
void refuse_extension(const std::filesystem::path& output, std::string_view extension, std::string_view needed_option);

} // namespace wild::cli
