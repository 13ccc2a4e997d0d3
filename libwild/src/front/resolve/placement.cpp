// Builds a frame from whichever of the placement fields an object gives.
#include "front/resolve/placement.hpp"

#include "front/parse/spelling.hpp"

#include <glm/matrix.hpp>

namespace wild {
namespace {

/// Axes that span less volume than this are degenerate.
constexpr double least_axes_volume = 1e-9;

glm::dvec3 parse_whole_vector(Text text) {
    return parse_vector(text);
}

glm::dvec3 parse_frame_axis(Text text) {
    return parse_whole_vector(text) / one_in_16_16;
}

/// Returns the axes of a camera at `origin` that looks at the point in `text`.
glm::dmat3 parse_camera_target(Text text, const glm::dvec3& origin) {
    const glm::dvec3 direction = parse_whole_vector(text) - origin;
    if (direction == glm::dvec3(0))
        throw Problem("it is where the camera is", "move one of the two");
    return looking_along(direction);
}

} // namespace

bool has_orientation(const FieldSet& fields) {
    return fields.has_any({"rotation", "i", "j", "k"});
}

Frame read_frame(const FieldSet& fields, Report& report) {
    Frame frame;
    frame.origin = fields.read("position", parse_whole_vector).value_or(frame.origin);
    if (const auto degrees = fields.read("rotation", parse_reals))
        frame.axes = rotation_from_degrees(*degrees);
    if (const auto axes = fields.read("target", [&](Text text) { return parse_camera_target(text, frame.origin); }))
        frame.axes = *axes;
    frame.axes[0] = fields.read("i", parse_frame_axis).value_or(frame.axes[0]);
    frame.axes[1] = fields.read("j", parse_frame_axis).value_or(frame.axes[1]);
    frame.axes[2] = fields.read("k", parse_frame_axis).value_or(frame.axes[2]);

    if (std::abs(glm::determinant(frame.axes)) < least_axes_volume)
        report.error(fields.at(), "the axes i, j and k span no volume", "they are 16.16 numbers, so 65536 is one unit");
    return frame;
}

void read_placement(ResolveContext& context, const SceneObject& object, const FieldSet& fields) {
    // An object of a game's type may be plain data, so it has a place only if its source gives it one.
    const TypeSpec& type = *object.type;
    if (type.is_game() && !has_orientation(fields) && !fields.has_any({"position", "parent"}))
        return;

    if (type.field(tag::Ref) != nullptr) {
        const Frame frame = read_frame(fields, context.report);
        context.graph.set(object.index, tag::Ref, bytes_of(to_ref(frame)));
    }
    // A link to a part stores only what it overrides, and the World has no frame to move with.
    if (type.field(tag::Parent) != nullptr && !object.is(type::Link) && !object.parent->is(type::World))
        context.graph.set_friend(object.index, tag::Parent, object.parent->index);
}

void read_scene_camera(ResolveContext& context, const SceneObject& camera) {
    Report& report = context.report;
    const FieldSet fields = fields_of(camera, report);
    if (context.graph.attribute(Graph::root, tag::Camera))
        report.error(camera.at, "the scene already has a camera", "move this one into an arena");
    for (const char* const word : {"parent", "prototype", "fov"}) {
        if (const FieldValue* const value = fields.find(word))
            report.error(value->at(), fmt::format("the scene's own camera cannot have '{}'", word),
                         "move it into an arena");
    }
    const Frame frame = read_frame(fields, report);
    context.graph.set(Graph::root, tag::Camera, bytes_of(to_ref(frame)));
}

} // namespace wild
