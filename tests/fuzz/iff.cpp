// Fuzzes the readers of pictures and models that are our own code: ILBM, palettes, LWOB, PLY, DXF, and the pass that
// tidies an OBJ file. Each input goes to all of them.
#include "base/iff.hpp"

#include "fuzz.hpp"
#include "import/model.hpp"
#include "import/wavefront.hpp"
#include "picture/picture.hpp"

namespace wild::test {
namespace {

/// Stands in for any texture that a model names.
const Picture* any_texture(const std::string& /*name*/) {
    static const Picture picture = placeholder_picture(0, 0);
    return &picture;
}

} // namespace

void fuzz(ByteSpan input) {
    // A reader refuses its input by throwing a Problem, which `guarded` catches.
    guarded([&] { return read_ilbm(input); });
    guarded([&] { return read_palette(input); });
    if (IffReader::form_of(input) == "LWOB")
        guarded([&] { return read_lwob(input); });
    guarded([&] { return read_ply(input, any_texture); });
    guarded([&] { return read_dxf(input); });
    guarded([&] { return tidy_wavefront(as_text(input)); });
}

} // namespace wild::test
