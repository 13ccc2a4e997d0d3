// The lint for the subset of assembly that GNU as and vasm turn into the same bytes.
#include "support.hpp"

#include <regex>
#include <set>
#include <sstream>

namespace wild::test {
namespace {

struct Rule {
    const char* pattern; ///< Against "label operation operands", with quoted text emptied.
    const char* advice;
    const char* example;
};

constexpr std::array rules{
    Rule{R"(\|)", "write ! for or", "A\tequ\t1|2"},
    Rule{R"(,[da]\d\))", "give the index a size", "\tmove.w\t0(a0,d0),d1"},
    Rule{R"([ ,]\([ap]\w,)", "give the displacement", "\tmove.w\t(a0,d0.w),d1"},
    Rule{R"([ ,]0\(a\d\))", "leave out a zero offset", "\tmove.w\t0(a0),d1"},
    Rule{R"(^\S* \S+ \S+ )", "no spaces in operands", "A\tequ\t1 + 2"},
    Rule{R"([ ,]-?[$\d]\w*\(pc)", "use a label with pc", "\tjmp\t2(pc,d0.w)"},
    Rule{R"(^\S* (align|cnop|section|rs|rsreset|equr|ifn?d|ifn?def|=)(\.\w)?( |$))", "only one assembler takes this",
         "\tcnop\t0,4"},
    Rule{R"(^\d)", "no numbered labels", "1$:\trts"},
    Rule{R"(^\S* (?!incbin).*")", "no double quotes", "\tinclude\t\"f.i\""},
    Rule{R"(''[-+])", "write a number", "\tdc.b\t'a'+1"},
    Rule{R"(\b0x)", "write $ for hex", "\tdc.w\t0x10"},
    Rule{R"(moveq #\$[89a-f][\da-f],)", "write a negative number", "\tmoveq\t#$ff,d0"},
    Rule{R"(\\0)", "pass the size as an argument", "\tmove.\\0\td0,d1"},
    Rule{R"(^(mask|acc|val|status|control|cal|ac|tc|ic|bc|nc|fp|sr|ccr|usp):? )", "the label is a register's name",
         "mask:\trts"},
    Rule{R"(^\S* (add|sub|and|or|eor|cmp)(\.\w)? #)", "name the immediate form", "\tadd.w\t#1,d0"},
    Rule{R"(^\S* (add|sub|cmp|move)(\.\w)? \S+,(a\d|sp)$)", "name the address form", "\tadd.l\td0,a0"},
    Rule{R"(^\S* (addi|subi|adda|suba)\.\w #[1-8],)", "write the quick form", "\taddi.w\t#4,d0"},
    Rule{R"(^\S* move\.l #-?(\d\d?|1[01]\d|12[0-7]),d\d)", "write moveq", "\tmove.l\t#4,d0"},
    Rule{R"(^\S* b(ra|sr|hi|ls|cc|cs|ne|eq|vc|vs|pl|mi|ge|lt|gt|le) )", "give the branch a size", "\tbra\tx"},
    Rule{R"(^\S* (jsr|jmp|lea|pea) \w+(,|$))", "write label(pc) or label.l", "\tjsr\tx"},
    Rule{R"(^\S* (as[rl]|lsr)\.w [^#d]\S*$)", "shift in a register: Unicorn gets this wrong", "\tasr.w\t2(a0)"},
    Rule{R"(^\S* movep)", "the 68060 lacks movep", "\tmovep.w\t2(a0),d0"},
    Rule{R"(^\S* j(sr|mp) -\d+\(a6\))", "call the system through os.i", "\tjsr\t-552(a6)"},
};

std::vector<std::string> lint(const std::string& text) {
    static const std::regex quoted("'[^']*'");
    static const std::regex comment(R"((^|\s);.*)");
    static const std::regex spaces(R"(\s+)");
    static const std::regex short_long(R"(^[^;]*dc\.l\s+'[^']{1,3}')");
    static const std::vector<std::regex> patterns = [] {
        std::vector<std::regex> all;
        all.reserve(rules.size());
        for (const Rule& rule : rules)
            all.emplace_back(rule.pattern);
        return all;
    }();
    std::vector<std::string> findings;
    std::set<std::string> labels;
    std::istringstream lines(text);
    bool may_be_odd = false;
    for (std::string line; std::getline(lines, line);) {
        const auto find = [&](std::string_view advice) { findings.push_back(fmt::format("{}: {}", advice, line)); };
        std::string code =
            std::regex_replace(std::regex_replace(std::regex_replace(line, comment, ""), quoted, "''"), spaces, " ");
        code.erase(code.find_last_not_of(' ') + 1);
        for (std::size_t i = 0; i < rules.size(); ++i)
            if (std::regex_search(code, patterns[i]))
                find(rules.at(i).advice);
        if (std::regex_search(line, short_long))
            find("give all four characters");
        if (code.starts_with('.') && code.find("\\@") == std::string::npos &&
            !labels.insert(code.substr(0, code.find(':'))).second)
            find("a dot label must be unique in its file");
        if (const std::size_t space = code.find(' ');
            space != std::string::npos && code.find(" equ ") == std::string::npos) {
            const std::string_view operation = std::string_view(code).substr(space + 1);
            const bool is_bytes = operation.starts_with("dc.b") || operation.starts_with("ds.b");
            if (std::exchange(may_be_odd, is_bytes) && !is_bytes && operation != "even")
                find("write even after bytes");
        }
    }
    return findings;
}

TEST(AssemblySubset, EachRuleCatchesItsExample) {
    for (const Rule& rule : rules)
        EXPECT_THAT(lint(rule.example), Contains(HasSubstr(rule.advice))) << rule.example;
    for (const char* wrong : {"\tdc.l\t'AB'", ".a:\n.a:", "\tdc.b\t1\n\trts"})
        EXPECT_EQ(lint(wrong).size(), 1U) << wrong;
}

TEST(AssemblySubset, AllOurAssemblyKeepsToIt) {
    std::size_t files = 0;
    for (const char* folder : {"runtime-loader-68k", "tests", "bench", "examples"}) {
        for (const auto& entry : fs::recursive_directory_iterator(source_dir() / folder)) {
            if (entry.path().extension() != ".s" && entry.path().extension() != ".i")
                continue;
            ++files;
            const std::string text = read_text(entry.path());
            EXPECT_THAT(lint(text), IsEmpty()) << entry.path();
            if (folder == std::string_view("runtime-loader-68k") && entry.path().filename() != "os.i")
                EXPECT_FALSE(std::regex_search(text, std::regex(R"(_LVO\w+\s+equ)")))
                    << entry.path() << " has a system call of its own";
        }
    }
    EXPECT_GT(files, 10U);
}

} // namespace
} // namespace wild::test
