// ILBM pictures, palettes, and the models that we read ourselves.
#include "base/iff.hpp"

#include "fuzz.hpp"
#include "import/model.hpp"
#include "import/wavefront.hpp"
#include "picture/picture.hpp"

void wild::test::fuzz(ByteSpan input) {
    guarded([&] { return read_ilbm(input); });
    guarded([&] { return read_palette(input); });
    if (IffReader::form_of(input) == "LWOB")
        guarded([&] { return read_lwob(input); });
    static const Picture picture = placeholder_picture(0, 0);
    guarded([&] { return read_ply(input, [](const std::string&) { return &picture; }); });
    guarded([&] { return read_dxf(input); });
    guarded([&] { return tidy_wavefront(as_text(input)); });
}
