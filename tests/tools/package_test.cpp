// Tests the ways to get Wild and to build a program with it: from a package, from a Git URL, and from an installation.
#include "tools/package.hpp"

namespace wild::test {
namespace {

/// Runs the C template's game, which was built in the folder `b`, and then the assembly template's, from `asm`.
void expect_both_games_run(const Scratch& scratch) {
    fs::create_directory(scratch / "disk");

    scratch.expect_silent("cp b/*.wild disk");
    EXPECT_EQ(scratch.output("run-amiga b/game disk"), "A trapdoor, locked\nThe cellar stairs, open\n");

    scratch.expect_silent("cp asm/*.wild disk");
    EXPECT_EQ(scratch.output("run-amiga asm/game disk"), "Scouts\nThe mother ship\n");
}

/// Makes a Git repository in the folder `wild` that has the checkout's files as they are, committed or not.
void make_repository(const Scratch& scratch) {
    constexpr std::string_view files =
        "CMakeLists.txt README.md CHANGELOG.md cmake docs examples libwild runtime-loader-68k tools";
    fs::create_directory(scratch / "wild");
    scratch.must_run(fmt::format("(cd {} && tar c {}) | tar x -C wild", word(source_dir()), files));
    scratch.must_run("cd wild && git init -q && git add .");
    scratch.must_run("cd wild && git -c user.name=test -c user.email=test@example.invalid commit -qm copy");
}

/// The copy of Wild can reuse the objects of a unity build only if it is one too.
void match_unity_build(const Scratch& scratch) {
    scratch.must_run(R"(if grep -q '^CMAKE_UNITY_BUILD:.*=ON' "$BUILD/CMakeCache.txt"; then
        sed -i '1a set(CMAKE_UNITY_BUILD ON)' wild/CMakeLists.txt
        git -C wild -c user.name=test -c user.email=test@example.invalid commit -qam 'Build in units'
    fi)");
}

/// Runs a command that may build all of Wild. To save time, the compiler's launcher reuses this build's objects. If the
/// command fails, only the end of its output is shown.
void run_long_build(const Scratch& scratch, const std::string& command) {
    const std::string launcher = word(source_dir() / "tests/rig/reuse-objects");
    const std::string set_launcher = "export BUILD CMAKE_CXX_COMPILER_LAUNCHER=" + launcher;
    scratch.must_run(set_launcher + "; (" + command + ") >log 2>&1 || { tail -30 log; exit 1; }");
}

/// Returns a number of either sign, which has lost a random number of its bits, fewer than `shift_limit`.
std::int32_t random_operand(Random& random, std::size_t shift_limit) {
    const std::int32_t full_size = random.between(-INT32_MAX / 2, INT32_MAX / 2) * 2;
    const std::uint32_t shift = random.below(shift_limit);
    return full_size >> shift;
}

/// Returns C statements that set `wrong` unless each 32-bit division and multiplication gives what it does on the host.
std::string arithmetic_checks(std::int32_t a, std::int32_t b) {
    const auto unsigned_a = static_cast<std::uint32_t>(a);
    const auto unsigned_b = static_cast<std::uint32_t>(b);
    std::string checks = fmt::format("a = {}; b = {};\n", a, b);
    checks += fmt::format("wrong |= a / b != {}", a / b);
    checks += fmt::format(" || a % b != {}", a % b);
    checks += fmt::format(" || (unsigned long)a / b != {}U", unsigned_a / unsigned_b);
    checks += fmt::format(" || (unsigned long)a % b != {}U", unsigned_a % unsigned_b);
    checks += fmt::format(" || (unsigned long)a * b != {}U;\n", unsigned_a * unsigned_b);
    return checks;
}

/// Returns a C program that exits with 0 if the routines that the compiler calls are right. The 68000 has no 32-bit
/// division or multiplication, and these programs have no C library, so the runtime supplies both.
std::string arithmetic_program() {
    Random random(1);
    std::string checks;
    for (int i = 0; i < 200; ++i) {
        const std::int32_t dividend = random_operand(random, 20);
        const std::int32_t divisor = random_operand(random, 30) | 1; // An odd divisor is never 0.
        checks += arithmetic_checks(dividend, divisor);
    }
    constexpr std::string_view program = R"(
        int memcmp(const void *, const void *, unsigned long);
        unsigned long strlen(const char *);
        volatile long a, b;
        long start(void) {{
            int wrong = strlen("four") != 4
                || memcmp("ab", "ac", 2) >= 0
                || memcmp("\200", "a", 1) <= 0
                || memcmp("ab", "ac", 1);
            {}
            return wrong;
        }})";
    return fmt::format(program, checks);
}

TEST_F(Package, BothTemplatesRunFromTheDeb) {
    scratch.must_run("cpack --config $BUILD/CPackConfig.cmake -B packs");
    scratch.must_run("dpkg-deb -x packs/*.deb .");

    EXPECT_THAT(scratch.output("dpkg-deb -f packs/*.deb Depends"), HasSubstr("libassimp"));
    EXPECT_THAT(scratch.output("tar tf packs/*.tar.gz"),
                AllOf(HasSubstr("/bin/wildc\n"), HasSubstr("/amiga/wildruntime.o\n"), HasSubstr("/loader/wild.i\n")));
    EXPECT_THAT(read_text(scratch / "usr/share/man/man1/wildlink.1"), HasSubstr(R"(\-\-split)"));

    scratch.must_run("cp -r usr/share/doc/wild/examples/c-cmake c");
    scratch.must_run("cp -r usr/share/doc/wild/examples/asm-make asm");
    scratch.must_run(R"(make -C asm WILD="$PWD/usr")");
    scratch.must_run(R"(cmake -S c -B b --toolchain amiga-toolchain.cmake -DCMAKE_PREFIX_PATH="$PWD/usr")");
    scratch.must_run("cmake --build b");
    expect_both_games_run(scratch);
}

TEST_F(Package, BothTemplatesRunFromAGitUrl) {
    copy_template("c-cmake", "c");
    copy_template("asm-make", "asm");
    make_repository(scratch);
    match_unity_build(scratch);

    run_long_build(scratch, R"(make -C asm WILD_GIT="file://$PWD/wild")");
    run_long_build(scratch,
                   R"(cmake -S c -B b -G Ninja --toolchain amiga-toolchain.cmake -DWILD_GIT="file://$PWD/wild")");
    run_long_build(scratch, "cmake --build b");

    expect_both_games_run(scratch);
}

TEST_F(Package, TheFirstProgramHearsKeysAndDoesItsSums) {
    install();
    copy_template("c-make", "c");
    fs::create_directory(scratch / "disk");
    const std::string make = R"(make -C c WILD="$PWD/usr")";

    scratch.must_run(make);
    EXPECT_EQ(scratch.run("FLOPPY=c/show.adf EVENTS='key Escape' run-amiga c/show disk").status, 0);

    scratch.write("c/show.c", arithmetic_program());
    scratch.must_run(make);
    EXPECT_EQ(scratch.run("run-amiga c/show disk").status, 0);

    // Each likely slip in a user's own makefile has a message. The first is to link without keeping the relocations.
    scratch.must_run("m68k-linux-gnu-ld -T usr/share/wild/amiga.ld -e start "
                     "c/show.o usr/share/wild/amiga/wildgame-elf.o -o a.elf");
    EXPECT_THAT(scratch.run("wildhunk a.elf -o a").err, HasSubstr("link with ld -q"));
    EXPECT_THAT(scratch.run("wildlink c/show.wild --adf --program c/show.elf -o a.adf").err,
                HasSubstr("not an Amiga executable"));
    EXPECT_THAT(scratch.run("wildlink c/show.wild -o a.adf").err, HasSubstr("takes --adf"));
}

TEST_F(Package, AHostProgramLinksLibwild) {
    install();
    scratch.write("CMakeLists.txt", "cmake_minimum_required(VERSION 4.4)\n"
                                    "project(a CXX)\n"
                                    "find_package(wild 0.1 REQUIRED)\n"
                                    "add_executable(a a.cpp)\n"
                                    "target_link_libraries(a wild::wild)\n");
    scratch.write("a.cpp", "#include <wild/compile.hpp>\n"
                           "int main(int, char** argv) { return int(wild::compile(argv[1])->graph.size()); }\n");
    scratch.write("a.xml", "<arena/>");

    scratch.must_run(R"(cmake -B b -DCMAKE_PREFIX_PATH="$PWD/usr")");
    scratch.must_run("cmake --build b");

    EXPECT_EQ(scratch.run("b/a a.xml").status, 3) << "the objects are the Scene, the World and the Arena";
}

TEST_F(Package, TheHostToolsNeedNoCrossTools) {
    scratch.must_run(fmt::format("cmake -S {} -B b -G Ninja -DWILD_M68K_CXX=OFF", word(source_dir())));

    const std::string commands = scratch.output("ninja -C b -t commands");

    EXPECT_THAT(commands, HasSubstr("bin/wildc"));
    EXPECT_THAT(commands, Not(HasSubstr("m68k-linux-gnu")));
}

} // namespace
} // namespace wild::test
