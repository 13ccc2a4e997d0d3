#include "zbuffer.hpp"

#include "geometry/arrays.hpp"

#include <wild/format/order.hpp>

#include <glm/matrix.hpp>

namespace wild::test {
namespace {

constexpr int side = 96;

struct Drawn {
    Mesh mesh;
    Frame frame;
    std::span<const format::Face> faces;
    std::span<const format::Branch> branches;
    ByteSpan parts;

    Eye eye(const Vec& place) const {
        const glm::ivec3 local(glm::round(glm::inverse(frame.axes) * (place - frame.origin)));
        return Eye({local.x, local.y, local.z});
    }
};

template <class IsBehind>
std::vector<std::size_t> in_order(std::span<const format::Branch> branches, std::size_t count,
                                  const IsBehind& is_behind) {
    EXPECT_TRUE(branches_fit(branches, count));
    std::vector<std::uint16_t> places(count + 1);
    draw_order(branches, places, is_behind);
    std::vector<std::size_t> order(count, count);
    for (std::size_t i = 0; i < count; ++i)
        order.at(places[i]) = i;
    return order;
}

void paint(ZBuffer& buffer, const Drawn& sector, const Vec& place, std::optional<std::size_t> part = {}) {
    const Eye eye = sector.eye(place);
    for (const std::size_t number : in_order(sector.branches, sector.faces.size(), [&](const format::Branch& branch) {
             return eye.is_behind(branch, sector.faces);
         })) {
        if (part && !sector.parts.empty() && sector.parts[number] != part)
            continue;
        const Face& face = sector.mesh.faces.at(number);
        Polygon polygon = polygon_of(face.corners, sector.mesh);
        std::ranges::transform(polygon, polygon.begin(), sector.frame);
        buffer.draw(polygon, face.look.is_two_sided());
    }
}

template <class Paint>
double agreement(std::span<const Drawn> sectors, const Paint& paint_all) {
    Box box;
    for (const Drawn& sector : sectors)
        for (const Point& point : sector.mesh.points)
            box.add(sector.frame(point.position));
    Random random(1);
    double covered = 1e-9;
    double wrong = 0;
    for (int view = 0; view < 100; ++view) {
        const Vec way{random.real(), random.real(), random.real()};
        const Vec place = glm::round(
            box.centre() + (view % 4 == 0 ? way * box.size() / 2.0
                                          : glm::normalize(way) * glm::length(box.size()) * (1.2 + random.real() / 2)));
        ZBuffer buffer({place, looking_along(-way)}, side, side, side, glm::length(box.size()) / 50);
        paint_all(buffer, place);
        for (const ZBuffer::Pixel& pixel : buffer.pixels()) {
            covered += std::isfinite(pixel.nearest) ? 1 : 0;
            wrong += pixel.latest > pixel.nearest + 0.5 ? 1 : 0;
        }
    }
    return 1 - wrong / covered;
}

template <class Record>
std::span<const Record> array_of(const Graph& graph, ObjectIndex object, Tag tag) {
    return records<Record>(graph.attribute(object, tag).value_or(ByteSpan()));
}

} // namespace

ZBuffer::ZBuffer(const Frame& camera, int width, int height, double focal, double near)
    : camera_(camera), width_(width), height_(height), focal_(focal), near_(near),
      pixels_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

void ZBuffer::draw(const Polygon& polygon, bool two_sided, std::uint32_t label) {
    Polygon seen;
    for (const Vec& point : polygon)
        seen.push_back((point - camera_.origin) * camera_.axes);
    const Vec normal = area_vector(seen);
    const double distance = glm::dot(normal, centre_of(seen));
    if (distance == 0 || (distance > 0 && !two_sided))
        return;
    boost::container::small_vector<glm::dvec2, 8> outline;
    const auto add = [&](const Vec& point) {
        outline.push_back(glm::dvec2(point) * focal_ / point.z + glm::dvec2(width_, height_) / 2.0);
    };
    for (std::size_t i = 0, last = seen.size() - 1; i < seen.size(); last = i++) {
        if ((seen[last].z < near_) != (seen[i].z < near_))
            add(glm::mix(seen[last], seen[i], (near_ - seen[last].z) / (seen[i].z - seen[last].z)));
        if (seen[i].z >= near_)
            add(seen[i]);
    }
    if (outline.empty())
        return;
    const auto first_of = [](double from, int size) {
        return static_cast<int>(std::clamp<double>(std::ceil(from - 0.5), 0, size));
    };
    const auto [top, bottom] = std::ranges::minmax(outline, {}, [](const glm::dvec2& point) { return point.y; });
    for (int y = first_of(top.y, height_); y < first_of(bottom.y, height_); ++y) {
        double left = width_;
        double right = 0;
        for (std::size_t i = 0, last = outline.size() - 1; i < outline.size(); last = i++) {
            if (const auto [a, b] = std::pair(outline[last], outline[i]); (a.y <= y + 0.5) != (b.y <= y + 0.5)) {
                const double x = a.x + (b.x - a.x) * (y + 0.5 - a.y) / (b.y - a.y);
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        for (int x = first_of(left, width_); x < first_of(right, width_); ++x) {
            Pixel& pixel =
                pixels_[static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(x)];
            pixel.latest = distance / glm::dot(normal, Vec((x + 0.5 - width_ / 2.0) / focal_,
                                                           (y + 0.5 - height_ / 2.0) / focal_, 1));
            pixel.label = pixel.latest <= pixel.nearest + 0.01 ? label : pixel.label;
            pixel.nearest = std::min(pixel.nearest, pixel.latest);
        }
    }
}

Agreement judge_order(const Graph& graph) {
    Agreement result;
    const std::vector<Frame> frames = world_frames(graph);
    const auto drawn = [&](ObjectIndex sector) {
        const ObjectIndex shell = graph.child_of_type(sector, type::Shell).value_or(sector);
        return Drawn{read_mesh(graph, sector), frames[raw(sector)], array_of<format::Face>(graph, shell, tag::Faces),
                     array_of<format::Branch>(graph, shell, tag::Branches),
                     array_of<std::uint8_t>(graph, sector, tag::Parts)};
    };
    for (const ObjectIndex object : graph.walk()) {
        if (graph.child_of_type(object, type::Shell)) {
            const Drawn sector = drawn(object);
            result.worst_sector = std::min(
                result.worst_sector,
                agreement({&sector, 1}, [&](ZBuffer& buffer, const Vec& place) { paint(buffer, sector, place); }));
        }
        std::vector<Drawn> statics;
        const auto entries = array_of<format::Static>(graph, object, tag::Statics);
        for (const format::Static& entry : entries)
            statics.push_back(drawn(graph[object].children.at(entry.child)));
        const auto paint_all = [&](ZBuffer& buffer, const Vec& place) {
            const Vec eye = (place - frames[raw(object)].origin) * frames[raw(object)].axes;
            const auto is_behind = [&](const format::Branch& branch) {
                if (branch.plane != format::plane_listed)
                    return eye[branch.plane] < branch.position;
                const auto& [normal, point] =
                    array_of<format::Plane>(graph, object, tag::Planes)[static_cast<std::size_t>(branch.position)];
                return glm::dot(Vec(+normal.x, +normal.y, +normal.z), eye - from_vector(point)) < 0;
            };
            for (const std::size_t number :
                 in_order(array_of<format::Branch>(graph, object, tag::Branches), statics.size(), is_behind))
                paint(buffer, statics.at(number), place, entries[number].part);
        };
        if (!statics.empty())
            result.scene = std::min(result.scene, agreement(statics, paint_all));
    }
    return result;
}

} // namespace wild::test
