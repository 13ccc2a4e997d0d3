// Whatever compiles must pass the checks of a file.
#include "fuzz.hpp"

#include <wild/dump.hpp>
#include <wild/image.hpp>

void wild::test::fuzz(ByteSpan input) {
    const auto scene = compile(scratch_file("scene.wabl", input), {.placeholders = true});
    if (const auto image = scene ? write_image(scene->graph) : Result<Bytes>())
        require(inspect(*image).value.has_value());
}
