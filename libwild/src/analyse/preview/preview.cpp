// Renders the picture that `wilddump --png` writes.
#include "analyse/preview/viewing.hpp"
#include "base/text.hpp"
#include "base/values.hpp"

#include <wild/preview.hpp>
#include <wild/problem.hpp>

namespace wild {

namespace {

/// A camera is given either as three whole numbers or as an object's path.
bool is_position(const std::string& camera) {
    return split_items(camera).size() == 3 && camera.find_first_not_of("0123456789+-, ") == std::string::npos;
}

Frame frame_looking_at(std::string_view position_text, std::string_view target_text) {
    Frame frame;
    frame.origin = parse_vector({position_text});
    const glm::dvec3 target(parse_vector({target_text.empty() ? "0 0 0" : target_text}));
    if (target != frame.origin)
        frame.axes = looking_along(target - frame.origin);
    return frame;
}

void choose_camera(Viewing& viewing, const PreviewOptions& options) {
    if (is_position(options.camera))
        viewing.look_from(frame_looking_at(options.camera, options.target));
    else if (!options.target.empty())
        throw Problem("what to look at needs a position to look from", "give the camera like '0 -100 -400'");
    else if (!options.camera.empty())
        viewing.look_through(options.camera);
}

} // namespace

Result<Bytes> preview_png(const Graph& graph, const PreviewOptions& options) {
    return guarded([&] {
        Viewing viewing(graph, options.wireframe);
        viewing.show_alone(options.top);
        choose_camera(viewing, options);
        viewing.run(options.tick);
        return viewing.picture();
    });
}

} // namespace wild
