// Tests that input past each stated limit is refused by name, before it can exhaust the stack or the memory.
#include "support.hpp"

namespace wild::test {
namespace {

/// Runs a command with a gigabyte of memory, expects it to refuse its input, and returns its standard error.
std::string refusal_within_a_gigabyte(const Scratch& scratch, const std::string& command) {
    // AddressSanitizer reserves more addresses than any `ulimit -v` would allow, so it gets a limit of its own.
    const std::string limit_if_sanitized = "export ASAN_OPTIONS=hard_rss_limit_mb=1024";
    const std::string limit_otherwise = "grep -q __asan_init $BUILD/bin/wildc || ulimit -v 1048576";
    return scratch.error_of(fmt::format("{}; {}; {}", limit_if_sanitized, limit_otherwise, command));
}

struct Refusal {
    const char* command;
    const char* message; ///< Words that the error must have.
};

TEST(Limits, InputPastEachIsRefusedWithinAGigabyte) {
    const Scratch scratch;
    const fs::path write_inputs = source_dir() / "tests/rig/past-limits";
    scratch.must_run(word(write_inputs));
    const std::vector<Refusal> refusals{
        {"wildc large.xml -o a.wild", "256 MiB"},
        {"wildc image.xml -o a.wild", "16 MiB"},
        {"wildc deep.xml -o a.wild", "deeper than the limit"},
        {"wildc deep.wabl -o a.wild", "deeper than the limit"},
        {"wildc deep-script.xml -o a.wild", "deeper than the limit"},
        {"wildc cycle.xml -o a.wild", "cycle"},
        {"wildc links.xml -o a.wild", "multiply"},
        {"wildc instances.xml -o a.wild", "multiply"},
        {"wildc claim.xml -o a.wild", "limit"},
        {"wilddump claim.xml", "limit"},
        {"wildc bomb.xml -o a.wild", "limit"},
    };

    for (const auto& [command, message] : refusals)
        EXPECT_THAT(refusal_within_a_gigabyte(scratch, command), HasSubstr(message)) << command;
}

} // namespace
} // namespace wild::test
