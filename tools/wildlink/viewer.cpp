// Chooses which of the built-in viewers goes with a scene.
#include "wildlink/viewer.hpp"

#include <wild/drawable.hpp>

namespace wild::cli {

Result<Bytes> viewer_for(const Graph& scene) {
    const ByteSpan program = needs_layers(scene) ? embedded_wildworld() : embedded_wildview();
    if (program.empty()) {
        const Diagnostic error{
            .message = "this wildlink was built without the viewer",
            .fix = "install the m68k cross tools, and build Wild again",
        };
        return {.value = std::nullopt, .diagnostics = {error}};
    }
    return {.value = Bytes(program.begin(), program.end()), .diagnostics = {}};
}

} // namespace wild::cli
