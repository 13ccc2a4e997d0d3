// The installed package, and the two templates.
#include "support.hpp"

namespace wild::test {
namespace {

class Package : public testing::Test, protected Scratch {
protected:
    void copy_template(const char* name, const fs::path& to) const {
        fs::copy(source_dir() / "examples" / name, *this / to);
    }
    void install() const { output("cmake --install $BUILD --prefix \"$PWD/usr\""); }

    void expect_both_run(const std::string& c_folder) const {
        EXPECT_EQ(output(fmt::format("mkdir disk && cp {0}/*.wild disk && run-amiga {0}/game disk", c_folder)),
                  "A trapdoor, locked\nThe cellar stairs, open\n");
        EXPECT_EQ(output("cp asm/*.wild disk && run-amiga asm/game disk"), "Scouts\nThe mother ship\n");
    }
};

TEST_F(Package, BothTemplatesRunFromTheDeb) {
    output("cpack --config $BUILD/CPackConfig.cmake -B packs && dpkg-deb -x packs/*.deb .");
    EXPECT_THAT(output("dpkg-deb -f packs/*.deb Depends"), HasSubstr("libassimp"));
    EXPECT_THAT(output("tar tf packs/*.tar.gz"),
                AllOf(HasSubstr("/bin/wildc\n"), HasSubstr("/amiga/wildruntime.o\n"), HasSubstr("/loader/wild.i\n")));
    EXPECT_THAT(read_text(*this / "usr/share/man/man1/wildlink.1"), HasSubstr("\\-\\-split"));
    output("cp -r usr/share/doc/wild/examples/c-cmake c && cp -r usr/share/doc/wild/examples/asm-make asm && make -C "
           "asm WILD=\"$PWD/usr\" && "
           "cmake -S c -B b --toolchain amiga-toolchain.cmake -DCMAKE_PREFIX_PATH=\"$PWD/usr\" && cmake --build b");
    expect_both_run("b");
}

TEST_F(Package, BothTemplatesRunFromAGitUrl) {
    copy_template("c-cmake", "c");
    copy_template("asm-make", "asm");
    output(fmt::format("mkdir wild && (cd {} && tar c CMakeLists.txt README.md CHANGELOG.md cmake docs examples "
                       "libwild runtime-loader-68k tools) | tar x -C wild && "
                       "cd wild && git init -q && git add . && git -c user.name=test -c "
                       "user.email=test@example.invalid commit -qm copy",
                       word(source_dir())));
    output("export BUILD CMAKE_CXX_COMPILER_LAUNCHER=" + word(source_dir() / "tests/rig/reuse-objects") +
           "; (make -C asm WILD_GIT=\"file://$PWD/wild\" && "
           "cmake -S c -B b -G Ninja --toolchain amiga-toolchain.cmake -DWILD_GIT=\"file://$PWD/wild\" && cmake "
           "--build b) >log 2>&1 || { tail -30 log; exit 1; }");
    expect_both_run("b");
}

TEST_F(Package, TheFirstProgramHearsKeysAndDoesItsSums) {
    install();
    copy_template("c-make", "c");
    EXPECT_EQ(
        run("make -C c WILD=\"$PWD/usr\" && mkdir disk && FLOPPY=c/show.adf EVENTS='key Escape' run-amiga c/show disk")
            .status,
        0);
    std::string checks;
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const std::int32_t a = random.between(-INT32_MAX / 2, INT32_MAX / 2) * 2 >> random.below(20);
        const std::int32_t b = (random.between(-INT32_MAX / 2, INT32_MAX / 2) * 2 >> random.below(30)) | 1;
        const auto [p, q] = std::pair(static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b));
        checks += fmt::format("a = {}; b = {}; wrong |= a / b != {} || a % b != {} || (unsigned long)a / b != {}U || "
                              "(unsigned long)a % b != {}U || (unsigned long)a * b != {}U;\n",
                              a, b, a / b, a % b, p / q, p % q, p * q);
    }
    write(
        "c/show.c",
        fmt::format(
            R"(int memcmp(const void *, const void *, unsigned long); unsigned long strlen(const char *); volatile long a, b;
        long start(void) {{ int wrong = strlen("four") != 4 || memcmp("ab", "ac", 2) >= 0 || memcmp("\200", "a", 1) <= 0 || memcmp("ab", "ac", 1); {} return wrong; }})",
            checks));
    EXPECT_EQ(run("make -C c WILD=\"$PWD/usr\" && run-amiga c/show disk").status, 0);
    EXPECT_THAT(run("m68k-linux-gnu-ld -T usr/share/wild/amiga.ld -e start c/show.o "
                    "usr/share/wild/amiga/wildgame-elf.o -o a.elf; wildhunk a.elf -o a")
                    .err,
                HasSubstr("link with ld -q"));
    EXPECT_THAT(run("wildlink c/show.wild --adf --program c/show.elf -o a.adf").err,
                HasSubstr("not an Amiga executable"));
    EXPECT_THAT(run("wildlink c/show.wild -o a.adf").err, HasSubstr("takes --adf"));
}

TEST_F(Package, AHostProgramLinksLibwild) {
    install();
    write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(a CXX)\nfind_package(wild 0.1 "
                            "REQUIRED)\nadd_executable(a a.cpp)\ntarget_link_libraries(a wild::wild)\n");
    write("a.cpp", "#include <wild/compile.hpp>\nint main(int, char** argv) { return "
                   "int(wild::compile(argv[1])->graph.size()); }\n");
    write("a.xml", "<arena/>");
    output("cmake -B b -DCMAKE_PREFIX_PATH=\"$PWD/usr\" && cmake --build b");
    EXPECT_EQ(run("b/a a.xml").status, 3);
}

TEST_F(Package, TheHostToolsNeedNoCrossTools) {
    output(fmt::format("cmake -S {} -B b -G Ninja -DWILD_M68K_CXX=OFF", word(source_dir())));
    EXPECT_THAT(output("ninja -C b -t commands"), AllOf(HasSubstr("bin/wildc"), Not(HasSubstr("m68k-linux-gnu"))));
}

TEST_F(Package, MakeAndNinjaRebuildJustWhatChangedInAnAwkwardPath) {
    install();
    for (const std::string tool : {"make", "ninja"}) {
        const std::string folder = tool + " #1 $HOME";
        const auto in_folder = [&](const std::string& command) {
            return output(fmt::format("cd {} && {}", word(folder), command));
        };
        write(folder + "/art #2 $x/t.obj",
              "mtllib t.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        write(folder + "/art #2 $x/t.mtl", "newmtl m\nmap_Kd my skin.png\n");
        write(folder + "/a.xml", "<sector name='s' mesh='art #2 $x/t.obj'/>");
        write(folder + "/b.xml", "<sector name='s'/>");
        write(folder + "/a.c", "#include \"a.h\"\nlong id = A_ID_ARENA_S;\n");
        write(folder + "/Makefile", "a.o: a.c a.h | b.wild\n\tgcc -c a.c\na.h: a.wild ;\n%.wild: %.xml\n\twildc $< -o "
                                    "$@ --header $*.h --depfile $*.d\n.SECONDARY:\n-include *.d\n");
        write(folder + "/build.ninja", "rule wildc\n  command = wildc $in -o $out --header $stem.h --depfile $stem.d\n "
                                       " depfile = $stem.d\n  restat = 1\n"
                                       "rule cc\n  command = gcc -c a.c\nbuild a.wild | a.h: wildc a.xml\n  stem = "
                                       "a\nbuild b.wild: wildc b.xml\n  stem = b\nbuild a.o: cc a.c | a.h\n");
        const auto after = [&](const std::string& edit) {
            return in_folder(fmt::format("sleep 0.05 && {} && {} | grep -oE 'wildc [ab]|gcc' | sort | xargs", edit,
                                         tool == "ninja" ? "ninja -v" : "make"));
        };
        EXPECT_EQ(after("convert -size 2x2 xc:red PNG24:'art #2 $x/my skin.png'"), "gcc wildc a wildc b\n");
        EXPECT_EQ(after("true"), "\n");
        EXPECT_EQ(after("touch art*/*.png"), "wildc a\n");
        EXPECT_EQ(after("sed -i 's/v 1 0 0/v 2 0 0/' art*/t.obj"), "wildc a\n");
        EXPECT_EQ(after("true"), "\n");
    }
}

TEST_F(Package, WildAddSceneRebuildsJustWhatChanged) {
    install();
    for (const std::string generator : {"Ninja", "Unix Makefiles"}) {
        const std::string folder = generator + " game";
        copy_template("c-cmake", folder);
        const auto after = [&](const std::string& edit) {
            return output(fmt::format("cd {} && sleep 0.05 && {} && cmake --build b >log && grep -oE "
                                      "'(castle|cellar).wild|game.c.obj' log | sort | xargs",
                                      word(folder), edit));
        };
        after(fmt::format(
            "mkdir 'art #2 $x' && echo 1 >'art #2 $x/tune' && sed -i 's|<Door|<data file=\"art #2 $x/tune\"/>&|' "
            "cellar.xml && "
            "cmake -B b -G '{}' --toolchain amiga-toolchain.cmake -DCMAKE_PREFIX_PATH=\"$PWD/../usr\" >/dev/null",
            generator));
        EXPECT_EQ(after("true"), "\n") << generator;
        EXPECT_EQ(after("touch art*/tune"), "castle.wild cellar.wild\n") << generator;
        EXPECT_EQ(after("sed -i 's/0 0 200/0 0 201/' castle.xml"), "castle.wild castle.wild\n") << generator;
        EXPECT_EQ(after("true"), "\n") << generator;
    }
}

} // namespace
} // namespace wild::test
