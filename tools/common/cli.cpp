#include "cli.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>

namespace wild::cli {
namespace {

/// Page faults take a quarter of a large compilation, so the heap asks for huge pages beyond what a small one needs.
void prefer_huge_pages() {
    constexpr int mebibyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 8 * mebibyte);
    mallopt(M_TOP_PAD, 64 * mebibyte);
    mallopt(M_TRIM_THRESHOLD, 128 * mebibyte);
    void* volatile const growth = std::malloc(mebibyte);
    std::free(growth);
    madvise(static_cast<char*>(sbrk(0)) - 63 * std::ptrdiff_t{mebibyte}, 63 * std::size_t{mebibyte}, MADV_HUGEPAGE);
}

} // namespace

void report(const Diagnostics& diagnostics, const std::filesystem::path& file) {
    bool failed = false;
    for (Diagnostic diagnostic : diagnostics) {
        if (diagnostic.file.empty())
            diagnostic.file = file.string();
        fmt::print(stderr, "{}", to_string(diagnostic));
        failed = failed || diagnostic.severity == Severity::Error;
    }
    if (failed)
        throw Failed();
}

CommandLine::CommandLine(const std::string& name, const std::string& description)
    : app_(std::make_unique<CLI::App>(description, name)) {
    app_->set_version_flag("--version", name + " " WILD_VERSION);
    const auto manual = [this] {
        print_manual();
        throw CLI::Success();
    };
    app_->add_flag_callback("--manual", manual)->group("");
}

CommandLine::~CommandLine() = default;

void CommandLine::option(const std::string& names, std::filesystem::path& value, const std::string& help, Need need) {
    app_->add_option(names, value, help)->type_name("FILE")->required(need == Need::Required);
}

void CommandLine::option(const std::string& names, std::vector<std::filesystem::path>& values,
                         const std::string& help) {
    const auto set = [&values](const std::vector<std::string>& given) { values.assign(given.begin(), given.end()); };
    app_->add_option_function<std::vector<std::string>>(names, set, help)->type_name("FILE")->required();
}

void CommandLine::flag(const std::string& names, bool& value, const std::string& help) {
    app_->add_flag(names, value, help);
}

void CommandLine::mode(const std::string& name, std::function<void()> choose, const std::string& help) {
    CLI::Option* added = app_->add_flag_callback(name, std::move(choose), help);
    for (const std::string& other : modes_)
        added->excludes(other);
    modes_.push_back(name);
}

void CommandLine::option(const std::string& names, std::optional<double>& value, const std::string& help) {
    const auto set = [&value, names](double number) {
        if (!(number > 0 && std::isfinite(number)))
            bad_usage(names + " must be a number above 0");
        value = number;
    };
    app_->add_option_function<double>(names, set, help)->type_name("N");
}

void CommandLine::option(const std::string& names, std::optional<std::size_t>& value, const std::string& help) {
    const auto set = [&value, names](std::int64_t number) {
        if (number <= 0)
            bad_usage(names + " must be a whole number above 0");
        value = number;
    };
    app_->add_option_function<std::int64_t>(names, set, help)->type_name("N");
}

void CommandLine::choice(const std::string& name, const std::vector<std::string>& words,
                         const std::function<void(std::size_t)>& choose, const std::string& help) {
    const auto set = [=](const std::string& word) {
        choose(static_cast<std::size_t>(std::ranges::find(words, word) - words.begin()));
    };
    app_->add_option_function<std::string>(name, set, help)->transform(CLI::IsMember(words, CLI::ignore_case));
}

void CommandLine::option(const std::string& names, std::string& value, const std::string& help) {
    app_->add_option(names, value, help)->type_name("TEXT");
}

void CommandLine::option(const std::string& names, std::uint32_t& value, const std::string& help) {
    app_->add_option(names, value, help)->type_name("N")->check(CLI::Range(0, 1 << 24));
}

void CommandLine::print_manual() const {
    const auto roff = [](const std::string& text) { return CLI::detail::find_and_replace(text, "-", "\\-"); };
    fmt::print(".TH {0} 1 \"\" \"Wild " WILD_VERSION
               "\"\n.SH NAME\n{0} \\- {1}\n.SH SYNOPSIS\n.B {0}\n[OPTION]... {2}\n.SH OPTIONS\n",
               app_->get_name(), roff(app_->get_description()),
               app_->get_options([](const CLI::Option* option) { return option->get_positional(); }).at(0)->get_name());
    for (const CLI::Option* option :
         app_->get_options([](const CLI::Option* each) { return !each->get_group().empty(); }))
        fmt::print(".TP\n\\fB{}\\fR {}\n\\&{}\n", roff(option->get_name(true, true)),
                   option->get_positional() ? "" : option->get_type_name(), roff(option->get_description()));
    fmt::print(".SH EXIT STATUS\n0 when done, 1 for bad input, 2 for bad usage.\n.SH SEE ALSO\nThe manual in "
               "share/doc/wild, which starts at README.md.\n");
}

void CommandLine::refuse_extension(const std::filesystem::path& output, std::string_view extension,
                                   std::string_view option) {
    if (CLI::detail::to_lower(output.extension().string()) == extension)
        bad_usage(fmt::format("a {} file takes {}", extension, option));
}

void CommandLine::bad_usage(const std::string& message) {
    throw CLI::ValidationError(message);
}

int CommandLine::run(int argc, char** argv, const std::function<void()>& work) {
    (void)std::signal(SIGXFSZ, SIG_IGN); // a write past a size limit then fails like any other, and is cleaned up
    prefer_huge_pages();
    try {
        app_->parse(argc, argv);
        work();
        return 0;
    } catch (const CLI::Success& request) {
        return app_->exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "{0}: error: {1}\n  fix: see {0} --help\n", app_->get_name(), error.what());
        return 2;
    } catch (const Failed&) {
        return 1;
    } catch (const std::bad_alloc&) {
        fmt::print(stderr, "{}: error: out of memory\n", app_->get_name());
        return 1;
    }
}

} // namespace wild::cli
