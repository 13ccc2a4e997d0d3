// Tests that names which look like markup or code stay plain text in every output: XML, WABL, JSON, C and HTML.
#include "engine.hpp"
#include "tools/round_trip.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {
namespace {

/// Unescaped, these names would end an HTML title, a script, a C comment, a quoted string or a WABL record.
constexpr std::string_view hostile_scene = R"(<scene name="&lt;/title>">
    <type name="Note"><field name="text" type="string"/><friend name="to"/></type>
    <arena name="&lt;/script>&lt;b>">
        <sector name="*/">{}</sector>
        <Note name='a"b' text="]] !$x/[ &amp;lt; \" to="&lt;/script>&lt;b>.*/"/>
        <texture name="' onerror='x" image="absent.png"/>
    </arena>
</scene>)";

/// Added to the end of a page, this replaces its body with a report in JSON of what the browser made of it. `foreign`
/// counts the elements that a name could have injected, and those that need another file.
constexpr std::string_view page_probe = R"(<script>
    onload = () => document.body.textContent = JSON.stringify({
        foreign: document.querySelectorAll('b, [onerror], [src]:not([src^="data:"]), link').length,
        widths: [...document.images].map(image => image.naturalWidth),
        swatches: document.querySelectorAll('.swatch').length,
        names: [...document.querySelectorAll('summary')].map(summary => encodeURI(summary.firstChild.textContent))
    })
</script>)";

/// Loads page.html in Chromium, and returns what its body holds once its scripts have run.
std::string body_in_chromium(const Scratch& scratch) {
    constexpr std::string_view offline_options = "--headless --disable-gpu --disable-quic --no-first-run "
                                                 "--disable-background-networking --disable-component-update "
                                                 "--disable-sync --user-data-dir=profile";
    // Chromium will not start its sandbox for root.
    constexpr std::string_view option_for_root = "$([ $(id -u) != 0 ] || echo --no-sandbox)";
    const std::string page = scratch.output(
        fmt::format("chromium {} {} --dump-dom page.html 2>/dev/null", offline_options, option_for_root));

    constexpr std::string_view body_tag = "<body>";
    const std::size_t start = page.find(body_tag) + body_tag.size();
    const std::size_t end = page.rfind("</body>");
    return page.substr(start, end - start);
}

/// Starts with the hostile scene as scene.xml, compiled into a.wild and names.h.
class HostileNames : public testing::Test {
protected:
    HostileNames() {
        scratch.write("scene.xml", fmt::format(hostile_scene, box(50, 50, 50)));
        scratch.must_run("wildc scene.xml --placeholders --header names.h -o a.wild");
    }

    const Scratch scratch;
};

TEST_F(HostileNames, StayTextInSourcesJsonAndHeaders) {
    expect_round_trips(scratch / "scene.xml");

    const auto dump = nlohmann::json::parse(scratch.output("wilddump a.wild --json"));
    const nlohmann::json& world = dump.at("root").at("children").at(0);
    const nlohmann::json& arena = world.at("children").at(0);
    const nlohmann::json& note = arena.at("children").at(1);
    EXPECT_EQ(note.at("path"), "</script><b>.a\"b");

    const fs::path public_headers = source_dir() / "runtime-loader-68k/include";
    scratch.must_run("gcc -std=c89 -Wall -Werror -fsyntax-only names.h -I" + word(public_headers));
}

TEST_F(HostileNames, StayTextInThePageAsChromiumShowsIt) {
    scratch.write("probe", page_probe);
    scratch.must_run("wilddump a.wild --html | cat - probe >page.html");

    const auto report = nlohmann::json::parse(body_in_chromium(scratch));

    EXPECT_EQ(report.at("foreign"), 0);
    EXPECT_GT(report.at("swatches"), 8);
    constexpr int preview_width = 320;
    constexpr int placeholder_width = 64;
    EXPECT_THAT(report.at("widths").get<std::vector<int>>(), ElementsAre(preview_width, placeholder_width));
    EXPECT_THAT(report.at("names").get<std::vector<std::string>>(),
                testing::IsSupersetOf({"%3C/script%3E%3Cb%3E", "*/", "a%22b"}));
}

} // namespace
} // namespace wild::test
