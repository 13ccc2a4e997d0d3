// A lint that keeps all our assembly to the subset that GNU as (with --mri) and vasm turn into the same bytes. The two
// differ in their syntax, and in which instructions they silently replace with shorter ones, so the source must name
// the exact form of each instruction.
#include "support.hpp"

#include <regex>
#include <set>
#include <sstream>

namespace wild::test {
namespace {

/// A mistake that can be seen in one statement.
struct SubsetRule {
    const char* pattern; ///< A regular expression that finds the mistake in a result of plain_statement.
    const char* advice;
    const char* example; ///< A line of source that has the mistake.
};

constexpr std::array subset_rules{
    // Syntax that one of the assemblers refuses, or reads differently.
    SubsetRule{R"(\|)", "write ! for or", "A\tequ\t1|2"},
    SubsetRule{R"(,[da]\d\))", "give the index a size", "\tmove.w\t0(a0,d0),d1"},
    SubsetRule{R"([ ,]\([ap]\w,)", "give the displacement", "\tmove.w\t(a0,d0.w),d1"},
    SubsetRule{R"(^\S* \S+ \S+ )", "no spaces in operands", "A\tequ\t1 + 2"},
    SubsetRule{R"([ ,]-?[$\d]\w*\(pc)", "use a label with pc", "\tjmp\t2(pc,d0.w)"},
    SubsetRule{R"(^\S* (align|cnop|section|rs|rsreset|equr|ifn?d|ifn?def|=)(\.\w)?( |$))",
               "only one assembler takes this", "\tcnop\t0,4"},
    SubsetRule{R"(^\d)", "no numbered labels", "1$:\trts"},
    SubsetRule{R"(^\S* (?!incbin).*")", "no double quotes", "\tinclude\t\"f.i\""},
    SubsetRule{R"(''[-+])", "write a number", "\tdc.b\t'a'+1"},
    SubsetRule{R"(\b0x)", "write $ for hex", "\tdc.w\t0x10"},
    SubsetRule{R"(moveq #\$[89a-f][\da-f],)", "write a negative number", "\tmoveq\t#$ff,d0"},
    SubsetRule{R"(\\0)", "pass the size as an argument", "\tmove.\\0\td0,d1"},
    SubsetRule{R"(^(mask|acc|val|status|control|cal|ac|tc|ic|bc|nc|fp|sr|ccr|usp):? )",
               "the label is a register's name", "mask:\trts"},

    // Forms for which an assembler may choose the instruction itself.
    SubsetRule{R"([ ,]0\(a\d\))", "leave out a zero offset", "\tmove.w\t0(a0),d1"},
    SubsetRule{R"(^\S* (add|sub|and|or|eor|cmp)(\.\w)? #)", "name the immediate form", "\tadd.w\t#1,d0"},
    SubsetRule{R"(^\S* (add|sub|cmp|move)(\.\w)? \S+,(a\d|sp)$)", "name the address form", "\tadd.l\td0,a0"},
    SubsetRule{R"(^\S* (addi|subi|adda|suba)\.\w #[1-8],)", "write the quick form", "\taddi.w\t#4,d0"},
    SubsetRule{R"(^\S* move\.l #-?(\d\d?|1[01]\d|12[0-7]),d\d)", "write moveq", "\tmove.l\t#4,d0"},
    SubsetRule{R"(^\S* b(ra|sr|hi|ls|cc|cs|ne|eq|vc|vs|pl|mi|ge|lt|gt|le) )", "give the branch a size", "\tbra\tx"},
    SubsetRule{R"(^\S* (jsr|jmp|lea|pea) \w+(,|$))", "write label(pc) or label.l", "\tjsr\tx"},

    // Code that would not run everywhere.
    SubsetRule{R"(^\S* (as[rl]|lsr)\.w [^#d]\S*$)", "shift in a register: Unicorn gets this wrong", "\tasr.w\t2(a0)"},
    SubsetRule{R"(^\S* movep)", "the 68060 lacks movep", "\tmovep.w\t2(a0),d0"},
    SubsetRule{R"(^\S* j(sr|mp) -\d+\(a6\))", "call the system through os.i", "\tjsr\t-552(a6)"},
};

/// The rules' patterns in the same order, compiled only once.
const std::vector<std::regex>& subset_patterns() {
    static const std::vector<std::regex> patterns = [] {
        std::vector<std::regex> compiled;
        compiled.reserve(subset_rules.size());
        for (const SubsetRule& rule : subset_rules)
            compiled.emplace_back(rule.pattern);
        return compiled;
    }();
    return patterns;
}

/// A line of source as "label operation operands", with single spaces, no comment, and quoted text emptied. A statement
/// with no label starts with a space.
std::string plain_statement(const std::string& line) {
    static const std::regex comment(R"((^|\s);.*)");
    static const std::regex quoted_text("'[^']*'");
    static const std::regex white_space(R"(\s+)");
    std::string statement = std::regex_replace(line, comment, "");
    statement = std::regex_replace(statement, quoted_text, "''");
    statement = std::regex_replace(statement, white_space, " ");
    statement.erase(statement.find_last_not_of(' ') + 1);
    return statement;
}

/// Checks the lines of one file, in order.
class SubsetLint {
public:
    void check(const std::string& line) {
        const std::string statement = plain_statement(line);
        for (std::size_t i = 0; i < subset_rules.size(); ++i)
            if (std::regex_search(statement, subset_patterns().at(i)))
                report(subset_rules.at(i).advice, line);
        check_long_text(line);
        check_dot_label(statement, line);
        check_alignment(statement, line);
    }

    const std::vector<std::string>& findings() const { return findings_; }

private:
    void report(std::string_view advice, std::string_view line) {
        findings_.push_back(fmt::format("{}: {}", advice, line));
    }

    /// The assemblers do not agree on how to pad a long of fewer than four characters.
    void check_long_text(const std::string& line) {
        static const std::regex short_text(R"(^[^;]*dc\.l\s+'[^']{1,3}')");
        if (std::regex_search(line, short_text))
            report("give all four characters", line);
    }

    /// A label that starts with a dot is local to its routine in vasm, but not in GNU as. In a macro, \@ makes it
    /// unique.
    void check_dot_label(const std::string& statement, std::string_view line) {
        if (!statement.starts_with('.') || statement.find("\\@") != std::string::npos)
            return;
        const std::string label = statement.substr(0, statement.find(':'));
        const bool is_new = dot_labels_.insert(label).second;
        if (!is_new)
            report("a dot label must be unique in its file", line);
    }

    /// Bytes may leave the address odd, and the assemblers do not agree on when to align it again.
    void check_alignment(const std::string& statement, std::string_view line) {
        const std::size_t label_end = statement.find(' ');
        if (label_end == std::string::npos || statement.find(" equ ") != std::string::npos)
            return;
        const std::string operation = statement.substr(label_end + 1);
        const bool is_bytes = operation.starts_with("dc.b") || operation.starts_with("ds.b");
        if (follows_bytes_ && !is_bytes && operation != "even")
            report("write even after bytes", line);
        follows_bytes_ = is_bytes;
    }

    std::vector<std::string> findings_;
    std::set<std::string> dot_labels_;
    bool follows_bytes_ = false;
};

/// Returns a message for each place where a file's text leaves the subset.
std::vector<std::string> lint_assembly(const std::string& text) {
    SubsetLint lint;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        lint.check(line);
    return lint.findings();
}

/// The assembly files anywhere within a folder of the source tree.
std::vector<fs::path> assembly_files_in(std::string_view folder) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_dir() / folder)) {
        const fs::path extension = entry.path().extension();
        if (extension == ".s" || extension == ".i")
            files.push_back(entry.path());
    }
    return files;
}

TEST(AssemblySubset, EachRuleCatchesItsExample) {
    for (const SubsetRule& rule : subset_rules)
        EXPECT_THAT(lint_assembly(rule.example), Contains(HasSubstr(rule.advice))) << rule.example;
    for (const char* wrong : {"\tdc.l\t'AB'", ".a:\n.a:", "\tdc.b\t1\n\trts"})
        EXPECT_EQ(lint_assembly(wrong).size(), 1U) << wrong;
}

TEST(AssemblySubset, AllOurAssemblyKeepsToIt) {
    for (const char* folder : {"runtime-loader-68k", "tests", "bench", "examples"}) {
        const std::vector<fs::path> files = assembly_files_in(folder);
        EXPECT_FALSE(files.empty()) << folder;
        for (const fs::path& file : files)
            EXPECT_THAT(lint_assembly(read_text(file)), IsEmpty()) << file;
    }
}

// os.i lists only calls that Kickstart 1.3 has.
TEST(AssemblySubset, TheRuntimeDefinesSystemCallsInOnePlace) {
    const std::regex definition(R"(_LVO\w+\s+equ)");
    for (const fs::path& file : assembly_files_in("runtime-loader-68k")) {
        if (file.filename() == "os.i")
            continue;
        EXPECT_FALSE(std::regex_search(read_text(file), definition)) << file << " has a system call of its own";
    }
}

} // namespace
} // namespace wild::test
