// Implements the tools' command lines with CLI11, and writes their manual pages from the same options.
#include "common/command_line.hpp"

#include <CLI/CLI.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include <cmath>
#include <csignal>

namespace wild::cli {
namespace {

/// CLI11 leaves the options of the group with no name out of --help.
constexpr const char* hidden_group = "";

/// In roff, a plain "-" is a hyphen, and the dash of an option is written "\-".
std::string escape_roff(const std::string& text) {
    return boost::replace_all_copy(text, "-", "\\-");
}

void print_manual_entry(const CLI::Option& option) {
    const std::string names = option.get_name(/*positional=*/true, /*all_options=*/true);
    const std::string value_name = option.get_positional() ? "" : option.get_type_name();
    fmt::print(".TP\n");
    fmt::print("\\fB{}\\fR {}\n", escape_roff(names), value_name);
    // "\&" keeps roff from taking a description that starts with a dot as a request.
    fmt::print("\\&{}\n", escape_roff(option.get_description()));
}

/// Prints a tool's manual page, in roff with the `man` macros. The tool must have a positional argument.
void print_manual(const CLI::App& app) {
    const std::string& tool = app.get_name();
    const auto positionals = app.get_options([](const CLI::Option* option) { return option->get_positional(); });

    fmt::print(".TH {} 1 \"\" \"Wild {}\"\n", tool, WILD_VERSION);
    fmt::print(".SH NAME\n");
    fmt::print("{} \\- {}\n", tool, escape_roff(app.get_description()));
    fmt::print(".SH SYNOPSIS\n");
    fmt::print(".B {}\n", tool);
    fmt::print("[OPTION]... {}\n", positionals.at(0)->get_name());
    fmt::print(".SH OPTIONS\n");
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_group() != hidden_group)
            print_manual_entry(*option);
    }
    fmt::print(".SH EXIT STATUS\n");
    fmt::print("0 when done, 1 for bad input, 2 for bad usage.\n");
    fmt::print(".SH SEE ALSO\n");
    fmt::print("The manual in share/doc/wild, which starts at README.md.\n");
}

/// Some systems kill a process that writes past its limit on file size. With that signal ignored, the write fails like
/// any other, so the tool can report it and remove its temporary files.
void ignore_file_size_signal() {
#ifdef SIGXFSZ
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

void print_error(const std::string& file_or_tool, const std::string& message, const std::string& fix) {
    print_diagnostics({Diagnostic{.message = message, .fix = fix}}, file_or_tool);
}

} // namespace

CommandLine::CommandLine(const std::string& tool_name, const std::string& description)
    : app_(std::make_unique<CLI::App>(description, tool_name)) {
    app_->set_version_flag("--version", tool_name + " " WILD_VERSION);
    const auto print_manual_and_stop = [this] {
        print_manual(*app_);
        // This is how an option tells CLI11 that the run is complete, as --help does.
        throw CLI::Success();
    };
    app_->add_flag_callback("--manual", print_manual_and_stop)->group(hidden_group);
}

CommandLine::~CommandLine() = default;

void CommandLine::add_file(const std::string& names, std::filesystem::path& value, const std::string& help,
                           Presence presence) {
    app_->add_option(names, value, help)->type_name("FILE")->required(presence == Presence::Required);
}

void CommandLine::add_files(const std::string& names, std::vector<std::filesystem::path>& values,
                            const std::string& help) {
    const auto store = [&values](const std::vector<std::string>& given) { values.assign(given.begin(), given.end()); };
    app_->add_option_function<std::vector<std::string>>(names, store, help)->type_name("FILE")->required();
}

void CommandLine::add_text(const std::string& names, std::string& value, const std::string& help) {
    app_->add_option(names, value, help)->type_name("TEXT");
}

void CommandLine::add_integer(const std::string& names, std::uint32_t& value, int max, const std::string& help) {
    app_->add_option(names, value, help)->type_name("N")->check(CLI::Range(0, max));
}

void CommandLine::add_byte(const std::string& names, std::optional<std::uint8_t>& value, int min,
                           const std::string& help) {
    const auto store = [&value, names, min](std::int64_t number) {
        if (number < min || number > UINT8_MAX)
            fail_usage(fmt::format("{} must be a whole number from {} to {}", names, min, UINT8_MAX));
        value = number;
    };
    app_->add_option_function<std::int64_t>(names, store, help)->type_name("N");
}

void CommandLine::add_positive_integer(const std::string& names, std::optional<std::size_t>& value,
                                       const std::string& help) {
    const auto store = [&value, names](std::int64_t number) {
        if (number <= 0)
            fail_usage(names + " must be a whole number above 0");
        value = number;
    };
    app_->add_option_function<std::int64_t>(names, store, help)->type_name("N");
}

void CommandLine::add_positive_real(const std::string& names, std::optional<double>& value, const std::string& help) {
    const auto store = [&value, names](double number) {
        if (!std::isfinite(number) || number <= 0)
            fail_usage(names + " must be a number above 0");
        value = number;
    };
    app_->add_option_function<double>(names, store, help)->type_name("N");
}

void CommandLine::add_flag(const std::string& names, bool& value, const std::string& help) {
    app_->add_flag(names, value, help);
}

void CommandLine::add_exclusive_flag(const std::string& name, std::function<void()> on_given, const std::string& help) {
    CLI::Option* const flag = app_->add_flag_callback(name, std::move(on_given), help);
    for (const std::string& other : exclusive_flags_)
        flag->excludes(other);
    exclusive_flags_.push_back(name);
}

void CommandLine::add_word_option(const std::string& name, const std::vector<std::string>& words,
                                  const std::function<void(const std::string&)>& on_given, const std::string& help) {
    app_->add_option_function<std::string>(name, on_given, help)->transform(CLI::IsMember(words, CLI::ignore_case));
}

int CommandLine::run(int argc, char** argv, const std::function<ExitStatus()>& work) {
    ignore_file_size_signal();
    return static_cast<int>(parse_and_work(argc, argv, work));
}

ExitStatus CommandLine::parse_and_work(int argc, char** argv, const std::function<ExitStatus()>& work) {
    const std::string& tool = app_->get_name();
    try {
        app_->parse(argc, argv);
        return work();
    } catch (const CLI::Success& request) {
        // This prints the help or the version, if the user asked for one of them.
        app_->exit(request);
        return ExitStatus::Success;
    } catch (const CLI::ParseError& error) {
        print_error(tool, error.what(), fmt::format("see {} --help", tool));
        return ExitStatus::BadUsage;
    } catch (const Problem& problem) {
        print_error(problem.file(), problem.what(), problem.fix());
        return ExitStatus::Failure;
    } catch (const std::bad_alloc&) {
        fmt::print(stderr, "{}: error: out of memory\n", tool);
        return ExitStatus::Failure;
    }
}

void fail_usage(const std::string& message) {
    throw CLI::ValidationError(message);
}

void refuse_extension(const std::filesystem::path& output, std::string_view extension, std::string_view needed_option) {
    if (boost::iequals(output.extension().string(), extension))
        fail_usage(fmt::format("a {} file takes {}", extension, needed_option));
}

} // namespace wild::cli
