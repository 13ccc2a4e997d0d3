// Fuzzes the parsers of field values, in both source languages.
#include "base/values.hpp"

#include "fuzz.hpp"

#include <wild/problem.hpp>

namespace wild::test {
namespace {

/// If the text is a valid value of a kind that has a fixed size, its encoding must have that size.
void check_encoding(const Text& text, Kind kind) {
    const auto bytes = guarded([&] { return encode_value(text, kind); });
    const bool has_fixed_size = kind_size(kind) != 0;
    if (bytes && has_fixed_size)
        require(bytes->size() == kind_size(kind));
}

} // namespace

void fuzz(ByteSpan input) {
    for (const Dialect dialect : {Dialect::Xml, Dialect::Wabl}) {
        const Text text{as_text(input), dialect};
        for (auto kind = raw(Kind::U8); kind <= raw(Kind::String); ++kind)
            check_encoding(text, Kind{kind});
        guarded([&] { return parse_reals(text); });
        guarded([&] { return parse_choice(text, "y z"); });
    }
}

} // namespace wild::test
