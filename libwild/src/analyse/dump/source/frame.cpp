// Turns a stored frame back into a position and Euler angles, or into its three axes if no angles give it exactly.
#include "geometry/frame.hpp"

#include "analyse/dump/source/decompile.hpp"
#include "analyse/dump/values.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace wild {
namespace {

/// Angles are rounded to a hundredth of a degree.
constexpr double angle_steps_per_degree = 100.0;

/// Returns a vector as text, with 0 in place of -0. Adding zero makes that change and no other.
std::string show_without_minus_zero(const glm::dvec3& vector) {
    return show_xyz(vector + 0.0);
}

/// Returns the angles in radians that give these axes by turning about X, then Y, then Z.
glm::dvec3 extract_euler_angles(const glm::dmat3& axes) {
    const glm::dvec3& i = axes[0];
    const glm::dvec3& j = axes[1];
    const glm::dvec3& k = axes[2];
    const double about_y = std::atan2(-i.z, std::hypot(i.x, i.y));

    // In gimbal lock the turns about X and Z have the same effect, so all of it is given to X.
    const bool is_gimbal_locked = i.x == 0 && i.y == 0;
    if (is_gimbal_locked)
        return {std::atan2(-k.y, j.y), about_y, 0};
    return {std::atan2(j.z, k.z), about_y, std::atan2(i.y, i.x)};
}

} // namespace

void decompile_frame(SourceElement& element, const format::Ref& ref, ZeroPosition zero_position) {
    const Frame frame = from_ref(ref);
    if (zero_position == ZeroPosition::Write || frame.origin != glm::dvec3(0))
        element.set("position", show_without_minus_zero(frame.origin));
    if (frame.axes == Frame().axes)
        return;

    const glm::dvec3 exact_degrees = glm::degrees(extract_euler_angles(frame.axes));
    const glm::dvec3 degrees = glm::round(exact_degrees * angle_steps_per_degree) / angle_steps_per_degree;
    const format::Ref recompiled = to_ref({frame.origin, rotation_from_degrees(degrees)});
    if (std::ranges::equal(bytes_of(recompiled), bytes_of(ref))) {
        element.set("rotation", show_without_minus_zero(degrees));
        return;
    }
    element.set("i", show_xyz(from_vector(ref.i)));
    element.set("j", show_xyz(from_vector(ref.j)));
    element.set("k", show_xyz(from_vector(ref.k)));
}

} // namespace wild
