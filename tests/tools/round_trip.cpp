// Dumps a scene as a source, compiles that, and compares the two scenes.
#include "tools/round_trip.hpp"

namespace wild::test {
namespace {

/// Returns the differences that a round trip through one source language makes.
std::string changes_after_round_trip(const Inspection& before, Spelling spelling, const fs::path& name) {
    const Scratch scratch;
    const std::vector<OutputFile> files = must(dump_source(before, spelling, scratch / name));
    EXPECT_THAT(write_files(files), IsEmpty());
    const Inspection after = inspect_packed(compile_file(scratch / name), Packing::None);
    return diff(before, after);
}

} // namespace

void expect_round_trips(const fs::path& source) {
    const Inspection before = inspect_packed(compile_file(source, {.placeholders = true}), Packing::Fast);
    EXPECT_EQ(changes_after_round_trip(before, Spelling::Xml, "a.xml"), "") << source << " as XML";
    EXPECT_EQ(changes_after_round_trip(before, Spelling::Wabl, "a.wabl"), "") << source << " as WABL";
}

} // namespace wild::test
