// ILBM pictures, palettes and LWOB models.
#include "base/problem.hpp"
#include "fuzz.hpp"
#include "picture/picture.hpp"

void wild::test::fuzz(ByteSpan input) {
    guarded([&] { return read_ilbm(input); });
    guarded([&] { return read_palette(input); });
    if (as_text(input).starts_with("FORM") && as_text(input).find("LWOB") == 8)
        compile(scratch_file("model.lwo", input));
}
