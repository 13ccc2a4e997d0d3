// ILBM pictures, palettes and LWOB models.
#include "base/iff.hpp"
#include "fuzz.hpp"
#include "import/model.hpp"
#include "picture/picture.hpp"

void wild::test::fuzz(ByteSpan input) {
    guarded([&] { return read_ilbm(input); });
    guarded([&] { return read_palette(input); });
    if (IffReader::form_of(input) == "LWOB")
        guarded([&] { return read_lwob(input); });
}
