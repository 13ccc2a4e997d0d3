// The light is estimated in floating point. A mistake of one level costs a little colour or speed, and nothing else.
#include "link/color/shade_weights.hpp"

#include "geometry/arrays.hpp"
#include "geometry/polygon.hpp"
#include "link/attributes.hpp"
#include "link/color/face_colors.hpp"
#include "link/color/shades.hpp"
#include "picture/color.hpp"

namespace wild {
namespace {

/// Of a larger scene, an even sample of its sectors is enough.
constexpr std::size_t most_sampled_sectors = 64;

class ShadeCounter {
public:
    explicit ShadeCounter(const Graph& graph)
        : graph_(graph), frames_(world_frames(graph)), lighting_(graph, frames_) {}

    void add_face(const ShownFace& face) {
        std::size_t level = format::shade_levels - 1;
        if ((face.appearance.flags & (format::face_no_shading | format::face_full_bright)) == 0)
            level = lighting_.level_at(face.sector, face.centre, face.normal);
        by_shade[shade_at_level(face.appearance.color, level)] += face.share;
    }

    /// Adds each face of a sector by its area, times `weight`.
    void add_sector(ObjectIndex sector, double weight) {
        const Mesh mesh = read_mesh(graph_, sector);
        const Frame& frame = frames_[raw(sector)];
        for (const Face& face : mesh.faces) {
            const Polygon polygon = polygon_of(face.corners, mesh);
            const Vec area = frame.axes * area_vector(polygon);
            if (area != Vec(0))
                add_face({.sector = sector,
                          .appearance = face.appearance,
                          .centre = frame(centre_of(polygon)),
                          .normal = glm::normalize(area),
                          .share = weight * glm::length(area)});
        }
    }

    /// A terrain fills much of the view, and is mostly level.
    void add_terrain(ObjectIndex terrain) {
        constexpr double area = 1e7;
        const std::size_t level = lighting_.level_at(terrain, frames_[raw(terrain)].origin, {0, -1, 0});
        for (const std::uint32_t entry : array_attribute<format::U32>(graph_, terrain, tag::Colors))
            by_shade[shade_at_level(NumberedColor::unpack(entry).color, level)] += area;
    }

    Histogram by_shade;

private:
    const Graph& graph_;
    std::vector<Frame> frames_;
    SceneLighting lighting_;
};

} // namespace

Histogram shown_shades(const Graph& graph, std::span<const ObjectIndex> objects, const ShownFaces& shown_faces) {
    if (shown_faces.empty())
        return {};
    ShadeCounter counter(graph);
    const std::set<ObjectIndex> wanted(std::from_range, objects);
    for (const ShownFace& face : shown_faces)
        if (wanted.contains(face.sector))
            counter.add_face(face);
    return std::move(counter.by_shade);
}

Histogram shade_areas(const Graph& graph, std::span<const ObjectIndex> objects) {
    ShadeCounter counter(graph);
    std::vector<ObjectIndex> sectors;
    for (const ObjectIndex object : objects) {
        if (graph[object].type == type::Terrain)
            counter.add_terrain(object);
        else if (graph.attribute(object, tag::Faces))
            sectors.push_back(holder_or_root(graph, object));
    }
    const std::size_t stride = sectors.size() / most_sampled_sectors + 1;
    for (std::size_t i = 0; i < sectors.size(); i += stride)
        counter.add_sector(sectors[i], static_cast<double>(stride));
    return std::move(counter.by_shade);
}

} // namespace wild
