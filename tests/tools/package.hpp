// The fixture for the tests of the installed package and of the project templates in examples/.
#pragma once

#include "support.hpp"

namespace wild::test {

class Package : public testing::Test {
protected:
    /// Installs the build into the folder `usr`.
    void install() const { scratch.must_run(R"(cmake --install $BUILD --prefix "$PWD/usr")"); }

    /// Copies one of the examples into a folder, as a user does to start a project.
    void copy_template(const char* name, const fs::path& folder) const {
        fs::copy(example_path(name), scratch / folder);
    }

    const Scratch scratch;
};

} // namespace wild::test
