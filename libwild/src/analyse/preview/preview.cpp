#include "analyse/preview/viewing.hpp"
#include "base/text.hpp"
#include "base/values.hpp"

#include <wild/preview.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {

Result<Bytes> preview_png(const Graph& graph, const PreviewOptions& options) {
    return guarded([&] {
        Viewing viewing(graph, options.wireframe);
        viewing.show_alone(options.top);
        if (split_items(options.camera).size() == 3 &&
            options.camera.find_first_not_of("0123456789+-, ") == std::string::npos) {
            const glm::dvec3 position(parse_vector({options.camera}));
            const glm::dvec3 way =
                glm::dvec3(parse_vector({options.target.empty() ? "0 0 0" : std::string_view(options.target)})) -
                position;
            viewing.look_from({position, way != glm::dvec3(0) ? looking_along(way) : Frame().axes});
        } else if (!options.target.empty()) {
            throw Problem("what to look at needs a position to look from", "give the camera like '0 -100 -400'");
        } else if (!options.camera.empty()) {
            viewing.look_through(options.camera);
        }
        viewing.run(options.tick);
        return viewing.picture();
    });
}

} // namespace wild
