// Tests the files that are made from the .def tables, and the public headers that include them.
#include "support.hpp"

namespace wild::test {
namespace {

fs::path public_headers() {
    return source_dir() / "runtime-loader-68k/include";
}

/// Compiles a file of the scratch folder as strict C89 for the 68000, and returns the compiler's complaints.
std::string compile_as_c89(const Scratch& scratch, std::string_view file) {
    const std::string command =
        fmt::format("m68k-linux-gnu-gcc -std=c89 -pedantic -Wall -Werror -c {} -I{}", file, word(public_headers()));
    return scratch.run(command).err;
}

TEST(Generated, FilesAreCurrent) {
    const Scratch scratch;
    scratch.must_run("$BUILD/tools/wild-generate fresh");
    const fs::path fresh = scratch / "fresh";
    std::size_t files = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(fresh)) {
        if (!entry.is_regular_file())
            continue;
        ++files;
        const fs::path file = entry.path().lexically_relative(fresh);
        EXPECT_TRUE(read_text(entry.path()) == read_text(source_dir() / file))
            << file << " is stale: run cmake --build build --target generate";
    }
    EXPECT_GT(files, 0U);
}

TEST(Generated, TheXsdTakesOurScenesAndFindsMistakes) {
    const Scratch scratch;
    const std::string validate = fmt::format("cd {} && xmllint --noout --schema docs/wild.xsd ", word(source_dir()));

    const Outcome ours =
        scratch.run(validate + "examples/harbour/*.xml examples/c-cmake/*.xml tests/libwild/twins/scene.xml");
    const Outcome misspelt = scratch.run(validate + "tests/golden/words.xml");

    EXPECT_EQ(ours.status, 0);
    EXPECT_THAT(misspelt.err, HasSubstr("'positon' is not allowed"));
}

TEST(Generated, TheHeaderIsC89AndAgreesWithTheHost) {
    const Scratch scratch;
    // An array of negative size is C89's way to make a static assertion.
    const std::string source = fmt::format(
        "#include <wild.h>\ntypedef char same[sizeof(WildFile) == {} && sizeof(WildFace) == {} ? 1 : -1];\n",
        sizeof(format::File), sizeof(format::Face));
    scratch.write("a.c", source);
    EXPECT_EQ(compile_as_c89(scratch, "a.c"), "");
}

TEST(Generated, EachPublicHeaderIsC89AndStandsAlone) {
    const Scratch scratch;
    for (const fs::directory_entry& entry : fs::directory_iterator(public_headers())) {
        if (entry.path().extension() != ".h")
            continue;
        scratch.write("a.c", fmt::format("#include <{}>\n", entry.path().filename().string()));
        EXPECT_EQ(compile_as_c89(scratch, "a.c"), "") << entry.path();
    }
}

} // namespace
} // namespace wild::test
