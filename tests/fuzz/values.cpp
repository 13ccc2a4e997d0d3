#include "base/values.hpp"

#include "fuzz.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>

void wild::test::fuzz(ByteSpan input) {
    for (const Dialect dialect : {Dialect::Xml, Dialect::Wabl}) {
        const Text text{as_text(input), dialect};
        for (auto kind = raw(Kind::U8); kind <= raw(Kind::String); ++kind)
            if (const auto bytes = guarded([&] { return encode_value(text, Kind{kind}); }))
                require(kind_size(Kind{kind}) == 0 || bytes->size() == kind_size(Kind{kind}));
        guarded([&] { return parse_reals(text); });
        guarded([&] { return parse_choice(text, "y z"); });
    }
}
