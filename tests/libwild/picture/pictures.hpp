// The fixture for the tests of pictures and palettes.
#pragma once

#include "scenes.hpp"

namespace wild::test {

/// These tests make their pictures with Netpbm and ImageMagick, so that our readers meet other people's writers.
class Pictures : public testing::Test {
protected:
    const Scratch scratch;
};

} // namespace wild::test
