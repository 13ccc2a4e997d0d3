// The fixture for the tests of XML and WABL sources.
#pragma once

#include "scenes.hpp"

namespace wild::test {

/// The contents of a sector: one level triangle, whose front is up.
inline constexpr std::string_view triangle_xml = R"(
    <nebula>
        <point name="a" position="0 0 90"/>
        <point name="b" position="80 0 0"/>
        <point name="c" position="-80 0 0"/>
    </nebula>
    <shell><face points="a c b" color="#88aa44"/></shell>)";

class Sources : public testing::Test {
protected:
    /// Compiles a source that must have no errors, and returns its bare image.
    Bytes image_of(std::string_view text) const { return must(write_image(scratch.graph(text))); }

    const Scratch scratch;
};

} // namespace wild::test
