// Tests the guarantees of <wild/file.hpp>. The tools' tests cover pipes, full disks and killed runs.
#include "support.hpp"

namespace wild::test {
namespace {

class WholeFiles : public testing::Test, public Scratch {
protected:
    OutputFile output_file(const fs::path& name, std::string_view text) const {
        const ByteSpan bytes = as_bytes(text);
        return {.path = *this / name, .bytes = Bytes(bytes.begin(), bytes.end())};
    }

    static std::string write_errors(const std::vector<OutputFile>& files, const std::vector<fs::path>& inputs = {}) {
        return text_of(write_files(files, inputs));
    }

    std::string read_errors(const fs::path& name) const { return text_of(read_file(*this / name).diagnostics); }
};

TEST_F(WholeFiles, FilesThatCannotBeMappedAreStillRead) {
    EXPECT_THAT(must(read_file(write("empty", ""))), IsEmpty());
    EXPECT_THAT(must(read_file("/dev/null")), IsEmpty());

    const Bytes contents = Random(1).bytes(100'000);
    write("contents", contents);
    output("cat contents | wilddump /dev/stdin --unpack >copy");
    EXPECT_EQ(read(*this / "copy"), contents);
}

TEST_F(WholeFiles, AFailedReadGivesItsReason) {
    EXPECT_THAT(read_errors("absent"), HasSubstr("absent: error: cannot read it: No such file or directory"));
    EXPECT_THAT(read_errors("."), HasSubstr("cannot read it: Is a directory"));
    fs::resize_file(write("huge", ""), max_source_bytes + 1);
    EXPECT_THAT(read_errors("huge"), HasSubstr("larger than the limit of 256 MiB"));
}

TEST_F(WholeFiles, AnInputIsNotReplacedUnderAnyName) {
    const fs::path input = write("input", "old");
    fs::create_symlink(input, *this / "symbolic");
    fs::create_hard_link(input, *this / "hard");
    for (const char* name : {"input", "./input", "symbolic", "hard"})
        EXPECT_THAT(write_errors({output_file(name, "new")}, {input}), HasSubstr("also an input")) << name;
    EXPECT_EQ(read_text(input), "old");
}

TEST_F(WholeFiles, FilesOfEqualSizeAndAgeAreToldApart) {
    const fs::path input = write("input", "old");
    const fs::path other = write("other", "old");
    fs::last_write_time(other, fs::last_write_time(input));
    EXPECT_EQ(write_errors({output_file("other", "new")}, {input}), "");
}

TEST_F(WholeFiles, TwoOutputsMayNotBeOneFile) {
    const std::vector files{output_file("a", "1"), output_file("./a", "2")};
    EXPECT_THAT(write_errors(files), HasSubstr("two outputs have this name"));
    EXPECT_EQ(output("ls -A"), "");
    write("a", "old");
    EXPECT_THAT(write_errors(files), HasSubstr("two outputs have this name"));
}

TEST_F(WholeFiles, AReplacedFileKeepsItsPermissionsAndSymbolicLinks) {
    const fs::path file = write("file", "old");
    fs::permissions(file, fs::perms::owner_all);
    fs::create_symlink(file, *this / "link");
    EXPECT_EQ(write_errors({output_file("link", "new")}), "");
    EXPECT_TRUE(fs::is_symlink(*this / "link"));
    EXPECT_EQ(read_text(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
}

} // namespace
} // namespace wild::test
