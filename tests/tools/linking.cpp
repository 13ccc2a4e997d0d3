// Writes and compiles the game that the tests of wildlink start with.
#include "tools/linking.hpp"

namespace wild::test {
namespace {

constexpr int level_count = 3;
constexpr std::array<int, level_count> crates_in_level{16, 17, 17};
constexpr int streamed_level = 2;

/// Returns the arena of a level. Its first crate is linked from crate.xml, and the others are instances of that.
std::string level_xml(int level) {
    const int next_level = (level + 1) % level_count;
    std::string text = fmt::format("<arena name='L{}' streamed='{}'>", level, level == streamed_level);
    text += door_type_xml;
    text += fmt::format("<Door name='Exit' opens='L{}.c1.Hull'/>", next_level);
    text += "<link name='c0' href='crate.xml'/>";
    for (int crate = 1; crate < crates_in_level.at(static_cast<std::size_t>(level)); ++crate)
        text += fmt::format("<instance name='c{}' of='L{}.c0' position='{} 0 0'/>", crate, level, 100 * crate);
    return text + "</arena>";
}

/// Returns a scene that links the levels' files that have this extension.
std::string game_xml(std::string_view extension) {
    return fmt::format("<scene name='Game'>"
                       "<link href='l0.{0}'/>"
                       "<link href='l1.{0}' position='0 9 0'/>"
                       "<link href='l2.{0}' rotation='0 90 0'/>"
                       "</scene>",
                       extension);
}

} // namespace

Linking::Linking() {
    fs::copy(example_path("harbour/boat.xml"), scratch / "crate.xml");
    for (int level = 0; level < level_count; ++level)
        scratch.write(fmt::format("l{}.xml", level), level_xml(level));
    scratch.write("whole.xml", game_xml("xml"));
    scratch.write("main.xml", game_xml("wild"));

    scratch.must_run("wildc whole.xml -o whole.wild");
    for (const char* name : part_names)
        scratch.must_run(fmt::format("wildc -c {0}.xml -o {0}.wild", name));
}

} // namespace wild::test
