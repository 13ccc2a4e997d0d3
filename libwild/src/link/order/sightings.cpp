#include "base/parallel.hpp"
#include "link/order/solids.hpp"

#include <random>

namespace wild {
namespace {

constexpr std::size_t looks_a_piece = 1000;
constexpr std::size_t most_looks = 8000;
/// Starting threads takes longer than testing a line against so many faces.
constexpr std::size_t few_tests = 500'000;

struct Wall {
    Knife plane;
    Box box;
    const Polygon* polygon;
    bool two_sided;
    Vec centre{}; ///< Of a sphere around the box.
    double radius_squared = 0;

    bool is_near(const Vec& eye, const Vec& way) const {
        const double along = glm::dot(centre - eye, way);
        return glm::dot(centre - eye, centre - eye) - along * along <= radius_squared;
    }
    bool shows(const Vec& eye) const { return two_sided || plane.height(eye) > 0; }
};

struct Line {
    Vec eye{}, way{};
    bool meets = false;
    std::vector<Sighting> sightings{};
};

class Sampler {
public:
    explicit Sampler(std::span<const Piece> pieces) : pieces_(pieces), walls_(pieces.size()) {
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            box_.add(pieces[piece].box.low);
            box_.add(pieces[piece].box.high);
            for (const Polygon& polygon : pieces[piece].polygons) {
                const Vec area = area_vector(polygon);
                const Vec normal = area != Vec(0) ? glm::normalize(area) : area;
                Wall wall{{normal, glm::dot(normal, centre_of(polygon))},
                          {},
                          &polygon,
                          pieces[piece].two_sided[walls_[piece].size()]};
                for (const Vec& point : polygon) {
                    wall.box.add(point - 1.0);
                    wall.box.add(point + 1.0);
                }
                wall.centre = wall.box.centre();
                wall.radius_squared = glm::dot(wall.box.size(), wall.box.size()) / 4 + 1;
                areas_.push_back((areas_.empty() ? 0 : areas_.back()) + glm::length(area));
                targets_.push_back(&polygon);
                walls_[piece].push_back(wall);
            }
        }
    }

    std::vector<Sighting> run() {
        std::vector<Line> lines(std::min(looks_a_piece * pieces_.size(), most_looks));
        for (std::size_t look = 0; look < lines.size(); ++look) {
            const Vec way = anywhere();
            const Vec eye =
                box_.centre() + (look % 2 == 0 ? 0.6 * way * box_.size()
                                               : glm::normalize(way) * glm::length(box_.size()) * (0.5 + random()));
            lines[look] = {eye, glm::normalize(look % 4 == 0 ? anywhere() : point_on_surface() - eye)};
        }
        for_each_job(lines.size(), few_tests / (targets_.size() + 1), [&](std::size_t i) { look_along(lines[i]); });
        const auto seen = static_cast<double>(std::ranges::count(lines, true, &Line::meets));
        std::vector<Sighting> sightings;
        for (const Line& line : lines)
            for (const Sighting& sighting : line.sightings)
                sightings.emplace_back(sighting).weight /= seen;
        return sightings;
    }

private:
    double random() { return (static_cast<double>(engine_()) + 0.5) / 4294967296.0; }

    Vec anywhere() { return Vec{random(), random(), random()} * 2.0 - 1.0; }

    static bool passes(const Box& box, const Vec& eye, const Vec& way) {
        const Vec low = (box.low - 1.0 - eye) / way;
        const Vec high = (box.high + 1.0 - eye) / way;
        return largest(glm::min(low, high)) <= -largest(-glm::max(low, high));
    }

    Vec point_on_surface() {
        const Polygon& polygon = *targets_[static_cast<std::size_t>(
            std::ranges::lower_bound(areas_, random() * areas_.back()) - areas_.begin())];
        const std::size_t side = engine_() % polygon.size();
        const Vec border = glm::mix(polygon[side], polygon[(side + 1) % polygon.size()], random());
        return glm::mix(centre_of(polygon), border, std::sqrt(random()));
    }

    void look_along(Line& line) const {
        const Vec& eye = line.eye;
        const Vec& way = line.way;
        boost::container::small_vector<std::pair<double, Hit>, 16> hits;
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            for (std::size_t face = 0, end = passes(pieces_[piece].box, eye, way) ? walls_[piece].size() : 0;
                 face < end; ++face) {
                const Wall& wall = walls_[piece][face];
                if (!wall.is_near(eye, way))
                    continue;
                const double along = -wall.plane.height(eye) / glm::dot(wall.plane.normal, way);
                const Vec point = eye + along * way;
                if (along > 0 && point == glm::clamp(point, wall.box.low, wall.box.high) && wall.shows(eye) &&
                    covers(*wall.polygon, wall.plane.normal, point))
                    hits.push_back({along, {piece, face, point, wall.plane}});
            }
        }
        if (hits.empty())
            return;
        // Of two faces in one plane the later sector's should show, but neither is a glaring mistake.
        const double level = std::ranges::min(hits, {}, [](const auto& hit) { return hit.first; }).first + 0.5;
        const auto& near =
            *std::find_if(hits.rbegin(), hits.rend(), [&](const auto& hit) { return hit.first < level; });
        for (const auto& far : hits)
            if (&far != &near)
                line.sightings.push_back({eye, near.second, far.second, far.first < level ? 0.01 : 1});
        line.meets = true;
    }

    std::span<const Piece> pieces_;
    std::vector<std::vector<Wall>> walls_;
    std::vector<const Polygon*> targets_;
    std::vector<double> areas_; ///< Summed up to each target.
    Box box_;
    std::mt19937 engine_{1};
};

} // namespace

std::vector<Sighting> sample_sightings(std::span<const Piece> pieces) {
    return Sampler(pieces).run();
}

} // namespace wild
