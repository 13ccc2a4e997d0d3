// Runs the steps of shaping: checks each mesh's range, welds its points, settles which faces are two-sided, merges its
// faces and rounds its points, and then simplifies it if there is a limit on faces.
#include "import/shape.hpp"

#include "base/text.hpp"
#include "import/face_budget.hpp"
#include "import/finish_mesh.hpp"
#include "import/hidden_backs.hpp"
#include "import/weld.hpp"

namespace wild {
namespace {

// The user is warned if rounding loses more than one face in 20, or changes more than a tenth of the surface.
constexpr std::size_t faces_per_tolerated_loss = 20;
constexpr double area_per_tolerated_error = 10;
/// In square units. A face that is smaller than this was not meant to be seen, so it does not count as lost.
constexpr double negligible_area = 1e-9;

/// Throws a Problem if a coordinate does not fit 16 bits.
void check_coordinate_range(const ScaledMesh& source, double scale) {
    double reach = 0;
    for (const Vec& position : source.mesh.positions)
        reach = std::max(reach, max_component(glm::abs(to_grid(position))));
    if (reach <= INT16_MAX)
        return;
    // The advice leaves a margin, since it is rounded to four digits.
    constexpr int advised_reach = INT16_MAX - 20;
    throw Problem(fmt::format("at scale {}, a point of {} is {:.0f} units from its origin, over the limit of 32767",
                              scale, quote(source.name), reach),
                  fmt::format("use a scale below {:.4g}", scale * advised_reach / reach));
}

/// A mesh that is not baked keeps the points that its file lists. If its reader made a point for each corner, joining
/// the equal ones comes nearest to that.
ModelMesh weld_as_needed(const ModelMesh& mesh, const ModelOptions& options, bool has_file_points) {
    if (options.bake)
        return weld_on_grid(mesh);
    if (has_file_points)
        return mesh;
    return weld_equal_points(mesh);
}

void remove_textures(ModelMesh& mesh) {
    for (Face& face : mesh.faces) {
        face.appearance.texture = 0;
        for (Corner& corner : face.corners)
            corner.texel = {};
    }
}

void settle_two_sided_faces(ModelMesh& mesh, const ModelOptions& options) {
    if (options.two_sided.has_value()) {
        for (Face& face : mesh.faces)
            face.appearance.set_two_sided(*options.two_sided);
    } else if (options.bake) {
        drop_hidden_backs(mesh);
    }
}

/// Does the steps that come before merging.
ScaledMesh prepare_mesh(const ScaledMesh& source, const ModelOptions& options, bool has_file_points) {
    check_coordinate_range(source, options.scale);
    ModelMesh mesh = weld_as_needed(source.mesh, options, has_file_points);
    if (!options.keep_texels)
        remove_textures(mesh);
    settle_two_sided_faces(mesh, options);
    return {.mesh = std::move(mesh), .name = source.name, .uses = source.uses};
}

/// Sums up what rounding to whole units does to a set of faces.
struct RoundingDamage {
    double area = 0;
    double area_error = 0; ///< The change in the faces' area vectors, which shows both resizing and tilting.
    std::size_t faces = 0;
    std::size_t lost_faces = 0; ///< Those that collapse or turn over.

    void add(Polygon face) {
        const Vec before = area_vector(face);
        for (Vec& corner : face)
            corner = to_grid(corner);
        const Vec after = area_vector(face);

        area += glm::length(before);
        area_error += glm::distance(before, after);
        if (before != Vec(0))
            ++faces;
        if (glm::length(before) > negligible_area && glm::dot(before, after) <= 0)
            ++lost_faces;
    }

    bool is_noticeable() const {
        return lost_faces > faces / faces_per_tolerated_loss || area_error > area / area_per_tolerated_error;
    }
};

void warn_of_rounding(std::span<const ScaledMesh> sources, double scale, std::vector<Problem>& warnings) {
    RoundingDamage damage;
    for (const ScaledMesh& source : sources)
        for (const Face& face : source.mesh.faces)
            damage.add(polygon_of(face.corners, source.mesh.positions));
    if (!damage.is_noticeable())
        return;
    const double percent = 100 * damage.area_error / damage.area;
    warnings.emplace_back(
        fmt::format("at scale {}, rounding to whole units distorts its surface by {:.0f}% and loses {} of its {} faces",
                    scale, percent, damage.lost_faces, damage.faces),
        "use a larger scale");
}

} // namespace

Frame ModelOptions::frame() const {
    const double degrees_about_x = z_up ? -90 : 0;
    return {.axes = rotation_from_degrees({degrees_about_x, 0, 0}) * scale};
}

std::vector<Mesh> shape_meshes(std::span<const ScaledMesh> sources, const ModelOptions& options, bool has_file_points,
                               std::vector<Problem>& warnings) {
    std::vector<ScaledMesh> prepared;
    prepared.reserve(sources.size());
    for (const ScaledMesh& source : sources)
        prepared.push_back(prepare_mesh(source, options, has_file_points));
    warn_of_rounding(sources, options.scale, warnings);

    std::vector<Mesh> meshes;
    meshes.reserve(prepared.size());
    for (ScaledMesh& source : prepared)
        meshes.push_back(finish_mesh(std::move(source.mesh), options));
    if (options.max_faces)
        return fit_face_budget(std::move(meshes), sources, options, warnings);
    return meshes;
}

} // namespace wild
