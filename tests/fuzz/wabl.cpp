// Fuzzes the compiler with WABL sources. Any image that it writes must pass all the checks that wilddump makes.
#include "fuzz.hpp"

#include <wild/dump.hpp>
#include <wild/image.hpp>

namespace wild::test {

void fuzz(ByteSpan input) {
    const Result<Compiled> scene = compile(scratch_file("scene.wabl", input), {.placeholders = true});
    if (!scene)
        return;
    const Result<Bytes> image = write_image(scene->graph);
    if (!image)
        return;
    const Result<Inspection> file = inspect(*image);
    require(file.value.has_value());
}

} // namespace wild::test
