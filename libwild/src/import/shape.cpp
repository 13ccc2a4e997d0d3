#include "import/shape.hpp"

#include "base/text.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/bake/tidy.hpp"
#include "geometry/merge.hpp"

#include <boost/container_hash/hash.hpp>

#include <unordered_map>

namespace wild {
namespace {

/// Joins the points that `key` makes equal, and drops the sides and faces that this leaves without length.
template <class Key>
ModelMesh weld(const ModelMesh& source, const Key& key, bool tidy = true) {
    using Place = std::array<double, 3>;
    std::unordered_map<Place, std::uint32_t, boost::hash<Place>> numbers(source.positions.size());
    std::vector<std::uint32_t> renumbered;
    ModelMesh mesh{{}, source.faces, source.lines, source.dots};
    for (const Vec& position : source.positions) {
        const Vec place = key(position) + 0.0;
        const auto [known, is_new] =
            numbers.try_emplace({place.x, place.y, place.z}, static_cast<std::uint32_t>(mesh.positions.size()));
        if (is_new)
            mesh.positions.push_back(position);
        renumbered.push_back(known->second);
    }
    for (Face& face : mesh.faces) {
        Corners corners;
        for (const Corner& corner : face.corners)
            if (const std::uint32_t point = renumbered[corner.point];
                !tidy || corners.empty() || corners.back().point != point)
                corners.push_back({point, corner.texel});
        if (tidy && corners.front().point == corners.back().point)
            corners.pop_back();
        face.corners = std::move(corners);
    }
    for (Edge& line : mesh.lines)
        line = {renumbered[line.a], renumbered[line.b]};
    for (std::uint32_t& dot : mesh.dots)
        dot = renumbered[dot];
    std::erase_if(mesh.faces, [](const Face& face) { return face.corners.size() < 3; });
    std::erase_if(mesh.lines, [](const Edge& line) { return line.a == line.b; });
    return mesh;
}

ModelMesh prepare(const Part& part, const ModelOptions& options, bool own_points) {
    double reach = 0;
    for (const Vec& position : part.mesh.positions)
        reach = std::max(reach, largest(glm::abs(to_grid(position))));
    if (reach > INT16_MAX)
        throw Problem(fmt::format("at scale {}, a point of {} is {:.0f} units from its origin, over the limit of 32767",
                                  options.scale, quote(part.name), reach),
                      fmt::format("use a scale below {:.4g}", options.scale * (INT16_MAX - 20) / reach));
    ModelMesh mesh = options.bake ? weld(part.mesh, to_grid)
                     : own_points ? part.mesh
                                  : weld(part.mesh, std::identity(), false);
    for (Face& face : mesh.faces) {
        face.look.set_two_sided(options.two_sided.value_or(face.look.is_two_sided()));
        if (!options.keep_texels) {
            face.look.texture = 0;
            for (Corner& corner : face.corners)
                corner.texel = {};
        }
    }
    if (options.bake && !options.two_sided)
        drop_hidden_backs(mesh);
    return mesh;
}

/// Merging judges the points where they were before rounding, which bends flat faces.
void merge(ModelMesh& mesh) {
    std::vector<Face> plain;
    std::vector<Face> textured;
    for (Face& face : mesh.faces) {
        const Polygon polygon = polygon_of(face.corners, mesh.positions);
        std::vector<Face>& out = face.look.texture != 0 ? textured : plain;
        if (polygon.size() == 3 || (thickness(polygon) <= 1 && is_convex(polygon, 0.25)))
            out.push_back(std::move(face));
        else
            std::ranges::move(triangulate(face, mesh.positions), std::back_inserter(out));
    }
    mesh.faces = merge_faces(std::move(plain), mesh.positions);
    if (textured.empty())
        straighten(mesh.faces, mesh.positions);
    mesh.faces.insert(mesh.faces.end(), textured.begin(), textured.end());
}

Mesh finish(ModelMesh source, bool bake) {
    if (bake)
        merge(source);
    Mesh mesh{{}, std::move(source.lines), std::move(source.faces)};
    for (const Vec& position : source.positions)
        mesh.points.push_back({to_grid(position)});
    if (bake) {
        // Rounding can turn a sliver over.
        std::erase_if(mesh.faces, [&](const Face& face) {
            return glm::dot(area_vector(polygon_of(face.corners, mesh)),
                            area_vector(polygon_of(face.corners, source.positions))) <= 0;
        });
        drop_unused_points(mesh, source.dots);
    }
    return mesh;
}

void warn_of_rounding(std::span<const Part> parts, double scale, std::vector<Problem>& warnings) {
    double area = 0;
    double error = 0;
    std::size_t faces = 0;
    std::size_t lost = 0;
    for (const Part& part : parts) {
        for (const Face& face : part.mesh.faces) {
            Polygon polygon = polygon_of(face.corners, part.mesh.positions);
            const Vec before = area_vector(polygon);
            std::ranges::transform(polygon, polygon.begin(), to_grid);
            area += glm::length(before);
            error += glm::distance(before, area_vector(polygon));
            faces += before != Vec(0) ? 1U : 0U;
            lost += glm::length(before) > 1e-9 && glm::dot(before, area_vector(polygon)) <= 0 ? 1U : 0U;
        }
    }
    if (lost > faces / 20 || error > area / 10)
        warnings.emplace_back(
            fmt::format(
                "at scale {}, rounding to whole units distorts its surface by {:.0f}% and loses {} of its {} faces",
                scale, 100 * error / area, lost, faces),
            "use a larger scale");
}

/// The finest meshes that place no more faces than allowed, counted as they are when baked.
std::vector<Mesh> reduce(std::span<const Part> parts, std::span<const ModelMesh> prepared,
                         const ModelOptions& options) {
    double size = 0;
    for (const ModelMesh& mesh : prepared) {
        Box box;
        for (const Vec& position : mesh.positions)
            box.add(position);
        size = std::max(size, largest(box.size()));
    }
    std::vector<Mesh> best;
    const auto fits = [&](double coarseness, double share) {
        std::vector<Mesh> meshes;
        const auto count = [&](const auto& faces_of) {
            std::size_t faces = 0;
            for (std::size_t i = 0; i < parts.size(); ++i)
                faces += parts[i].uses * faces_of(meshes[i]);
            return faces;
        };
        const auto baked_faces = [](const Mesh& mesh) {
            std::size_t faces = 0;
            for (const Mesh& piece : bake_mesh(mesh))
                faces += piece.faces.size();
            return faces;
        };
        for (const ModelMesh& mesh : prepared)
            meshes.push_back(finish(coarseness == 0 ? mesh : simplify(mesh, coarseness, share, size), options.bake));
        if (options.max_faces && (count([](const Mesh& mesh) { return mesh.faces.size(); }) > options.max_faces ||
                                  (options.bake && count(baked_faces) > options.max_faces)))
            return false;
        best = std::move(meshes);
        return true;
    };
    int level = 0;
    while (!fits(level, 0) && level < most_coarseness)
        ++level;
    const auto bisect = [](double good, double bad, const auto& is_good) {
        for (int step = 0; step < 10; ++step) {
            const double middle = (good + bad) / 2;
            (is_good(middle) ? good : bad) = middle;
        }
        return good;
    };
    if (level == 0)
        return best;
    // Many edges may cost the same, so the least error that is enough can remove far more than it need.
    const double coarseness = bisect(level, level - 1, [&](double each) { return fits(each, 0); });
    bisect(0, 1, [&](double root) { return fits(coarseness, root * root); });
    return best;
}

} // namespace

std::vector<Mesh> shape(std::span<const Part> parts, const ModelOptions& options, bool own_points,
                        std::vector<Problem>& warnings) {
    std::vector<ModelMesh> prepared;
    prepared.reserve(parts.size());
    for (const Part& part : parts)
        prepared.push_back(prepare(part, options, own_points));
    warn_of_rounding(parts, options.scale, warnings);
    std::vector<Mesh> meshes = reduce(parts, prepared, options);
    if (options.max_faces && std::ranges::any_of(prepared, [](const ModelMesh& mesh) { return !mesh.faces.empty(); }) &&
        std::ranges::all_of(meshes, [](const Mesh& mesh) { return mesh.faces.empty(); }))
        throw Problem(fmt::format("nothing is left of it at {} faces", *options.max_faces), "allow more faces");
    return meshes;
}

} // namespace wild
