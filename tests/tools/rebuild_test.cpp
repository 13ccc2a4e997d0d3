// Tests that a user's build redoes just what an edit affects, with Make, Ninja and CMake. The paths have spaces, # and
// $, which each need escaping in a depfile.
#include "tools/package.hpp"

namespace wild::test {
namespace {

constexpr std::string_view project_makefile = "a.o: a.c a.h | b.wild\n"
                                              "\tgcc -c a.c\n"
                                              "a.h: a.wild ;\n"
                                              "%.wild: %.xml\n"
                                              "\twildc $< -o $@ --header $*.h --depfile $*.d\n"
                                              ".SECONDARY:\n"
                                              "-include *.d\n";

constexpr std::string_view project_ninja_file = "rule wildc\n"
                                                "  command = wildc $in -o $out --header $stem.h --depfile $stem.d\n"
                                                "  depfile = $stem.d\n"
                                                "  restat = 1\n"
                                                "rule cc\n"
                                                "  command = gcc -c a.c\n"
                                                "build a.wild | a.h: wildc a.xml\n"
                                                "  stem = a\n"
                                                "build b.wild: wildc b.xml\n"
                                                "  stem = b\n"
                                                "build a.o: cc a.c | a.h\n";

/// An edit that changes no file.
constexpr const char* no_edit = "true";

/// A user's project in a folder of the scratch folder.
struct UserProject {
    const Scratch& scratch;
    std::string folder;
    std::string build_command;
    std::string step_pattern; ///< A regular expression for the steps to look for in the build's output.

    /// Runs a command that must succeed in the project's folder, and returns its output.
    std::string output(const std::string& command) const {
        return scratch.output(fmt::format("cd {} && {}", word(folder), command));
    }

    /// Runs a command that edits the project, builds it, and returns the steps that ran, sorted and on one line.
    std::string steps_after(const std::string& edit) const {
        // The pause gives the edit a later time stamp than the last build has.
        output("sleep 0.05");
        EXPECT_EQ(output(edit), "");
        output(build_command + " >log");
        return output(fmt::format("grep -oE '{}' log | sort | xargs", step_pattern));
    }
};

/// Writes two scenes and a C file that includes the header of scene `a`. That scene has a model whose material names a
/// picture, which the caller must make.
void write_two_scene_project(const Scratch& scratch, const fs::path& folder) {
    scratch.write(folder / "art #2 $x/t.obj",
                  "mtllib t.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    scratch.write(folder / "art #2 $x/t.mtl", "newmtl m\nmap_Kd my skin.png\n");
    scratch.write(folder / "a.xml", "<sector name='s' mesh='art #2 $x/t.obj'/>");
    scratch.write(folder / "b.xml", "<sector name='s'/>");
    scratch.write(folder / "a.c", "#include \"a.h\"\nlong id = A_ID_ARENA_S;\n");
    scratch.write(folder / "Makefile", project_makefile);
    scratch.write(folder / "build.ninja", project_ninja_file);
}

TEST_F(Package, MakeAndNinjaRebuildJustWhatChangedInAnAwkwardPath) {
    install();
    for (const std::string tool : {"make", "ninja"}) {
        SCOPED_TRACE(tool);
        const UserProject project{.scratch = scratch,
                                  .folder = tool + " #1 $HOME",
                                  .build_command = tool == "ninja" ? "ninja -v" : "make",
                                  .step_pattern = "wildc [ab]|gcc"};
        write_two_scene_project(scratch, project.folder);

        const std::string make_the_picture = "convert -size 2x2 xc:red PNG24:'art #2 $x/my skin.png'";
        EXPECT_EQ(project.steps_after(make_the_picture), "gcc wildc a wildc b\n");
        EXPECT_EQ(project.steps_after(no_edit), "\n");
        // Neither of these edits changes the header, so the C file is not compiled again.
        EXPECT_EQ(project.steps_after("touch art*/*.png"), "wildc a\n");
        EXPECT_EQ(project.steps_after("sed -i 's/v 1 0 0/v 2 0 0/' art*/t.obj"), "wildc a\n");
        EXPECT_EQ(project.steps_after(no_edit), "\n");
    }
}

TEST_F(Package, WildAddSceneRebuildsJustWhatChanged) {
    install();
    for (const std::string generator : {"Ninja", "Unix Makefiles"}) {
        SCOPED_TRACE(generator);
        const UserProject project{.scratch = scratch,
                                  .folder = generator + " game",
                                  .build_command = "cmake --build b",
                                  .step_pattern = "(castle|cellar).wild|game.c.obj"};
        copy_template("c-cmake", project.folder);
        scratch.write(project.folder + "/art #2 $x/tune", "1\n");
        project.output(R"(sed -i 's|<Door|<data file="art #2 $x/tune"/>&|' cellar.xml)");
        project.output(fmt::format(
            R"(cmake -B b -G '{}' --toolchain amiga-toolchain.cmake -DCMAKE_PREFIX_PATH="$PWD/../usr")", generator));
        project.output(project.build_command);

        // An edit compiles one part again, and then links the scene, which is also named castle.wild.
        EXPECT_EQ(project.steps_after(no_edit), "\n");
        EXPECT_EQ(project.steps_after("touch art*/tune"), "castle.wild cellar.wild\n");
        EXPECT_EQ(project.steps_after("sed -i 's/0 0 200/0 0 201/' castle.xml"), "castle.wild castle.wild\n");
        EXPECT_EQ(project.steps_after(no_edit), "\n");
    }
}

} // namespace
} // namespace wild::test
