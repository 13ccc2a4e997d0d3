// Tests the errors and warnings that faulty sources give.
#include "libwild/front/sources.hpp"

namespace wild::test {
namespace {

TEST_F(Sources, LimitsAreRefusedByName) {
    std::string deeply_nested = "<type name='T'/>";
    for (int level = 0; level < 70; ++level)
        deeply_nested = fmt::format("<T>{}</T>", deeply_nested);
    EXPECT_THAT(scratch.errors(deeply_nested), HasSubstr("limit of 64"));

    // Each file links the next one twice, which would make a thousand million objects.
    for (int level = 0; level < 30; ++level) {
        const std::string link = fmt::format("<link href='{}.xml'/>", level + 1);
        scratch.write(fmt::format("{}.xml", level), fmt::format("<T>{0}{0}</T>", link));
    }
    scratch.write("30.xml", "<T><type name='T'/></T>");
    EXPECT_THAT(scratch.errors("<link href='0.xml'/>"), HasSubstr("16 MiB"));
}

/// Each source in tests/golden gives just the diagnostics in the .err file beside it.
TEST(Diagnostics, MatchTheGoldenFiles) {
    const Scratch scratch;
    const fs::path folder = source_dir() / "tests/golden";
    std::size_t sources = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const fs::path& golden = entry.path();
        if (golden.extension() != ".err")
            continue;
        ++sources;

        // wildc runs in the source's folder, so that its messages have no path that depends on the checkout.
        const fs::path source = golden.stem();
        const Outcome outcome =
            scratch.run(fmt::format("cd {} && wildc {} -o {}", word(folder), word(source), word(scratch / "out.wild")));

        EXPECT_EQ(outcome.err, read_text(golden)) << golden;
        const bool has_errors = outcome.err.find("error:") != std::string::npos;
        EXPECT_EQ(outcome.status, has_errors ? 1 : 0) << golden;
    }
    EXPECT_GT(sources, 5U);
}

} // namespace
} // namespace wild::test
