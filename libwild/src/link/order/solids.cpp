#include "link/order/solids.hpp"

#include "geometry/arrays.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/bake/tidy.hpp"

#include <glm/matrix.hpp>

#include <numeric>
#include <set>

namespace wild {
namespace {

/// A split must mend this share of what is seen of its knot, for each face that it costs.
constexpr double least_merit = 0.0001;
/// A part costs about as much as this many faces.
constexpr double faces_a_part = 4;
/// What a split gets wrong, no later one can mend.
constexpr double lasting_mistake = 12;
constexpr std::size_t most_candidates = 64;
constexpr std::size_t most_splits = 24;
constexpr std::size_t deepest = 1000;

bool is_in_front(const Knife& knife, const Vec& point) {
    return knife.height(point) > knife_width;
}

double area_of(const Polygon& polygon) {
    return glm::length(area_vector(polygon));
}

Polygon clip(const Polygon& polygon, const Knife& knife, bool front) {
    Polygon kept;
    for (std::size_t i = 0, last = polygon.size() - 1; i < polygon.size(); last = i++) {
        const auto [from, to] = std::pair(knife.height(polygon[last]), knife.height(polygon[i]));
        if ((from > 0) != (to > 0))
            kept.push_back(glm::mix(polygon[last], polygon[i], from / (from - to)));
        if ((to > 0) == front)
            kept.push_back(polygon[i]);
    }
    return kept;
}

/// The area of the smaller piece that a cut would leave; 0 if the knife only grazes the face.
double overhang(const Polygon& polygon, const Knife& knife) {
    const auto [low, high] = std::ranges::minmax(polygon, {}, [&](const Vec& point) { return knife.height(point); });
    return knife.height(low) < -knife_width && knife.height(high) > knife_width
               ? std::min(area_of(clip(polygon, knife, false)), area_of(clip(polygon, knife, true)))
               : 0;
}

void add_polygons(Piece& piece, const Solid& solid) {
    const Mesh mesh = solid.mesh();
    for (const Face& face : mesh.faces) {
        Polygon& polygon = piece.polygons.emplace_back(polygon_of(face.corners, mesh));
        for (Vec& point : polygon)
            point = solid.frame(point);
        if (glm::determinant(solid.frame.axes) < 0)
            std::ranges::reverse(polygon);
        piece.two_sided.push_back(face.look.is_two_sided());
    }
}

Piece side_of(const Piece& piece, const Split& split, bool front) {
    Piece side{piece.solid, piece.part, piece.may_cut};
    for (std::size_t face = 0; face < piece.polygons.size(); ++face) {
        const Polygon& polygon = piece.polygons[face];
        const bool cut = piece.may_cut && overhang(polygon, split.knife) > split.least_area;
        if (!cut && is_in_front(split.knife, centre_of(polygon)) != front)
            continue;
        side.two_sided.push_back(piece.two_sided[face]);
        for (const Vec& point : side.polygons.emplace_back(cut ? clip(polygon, split.knife, front) : polygon))
            side.box.add(point);
    }
    return side;
}

double area_of(std::span<const Piece> pieces) {
    double area = 0;
    for (const Piece& piece : pieces)
        for (const Polygon& polygon : piece.polygons)
            area += area_of(polygon);
    return area;
}

struct Plan {
    Split split{};
    double merit = 0; ///< The weight of the sightings that it mends, less those that it spoils, for what it costs.
};

/// Tries to cut none of the faces that cross the knife, or the 2, 4, 8 and so on with the most on the wrong side.
Plan plan_for(const Knife& knife, std::span<const Piece> pieces, std::span<const Sighting> sightings,
              const std::vector<bool>& is_mistake) {
    struct Lie {
        bool in_front;
        double overhang;
    };
    std::vector<std::vector<Lie>> lies;
    std::vector<double> overhangs;
    double cost = faces_a_part;
    for (const Piece& piece : pieces) {
        std::vector<Lie>& faces = lies.emplace_back();
        for (const Polygon& polygon : piece.polygons)
            if (faces.push_back({is_in_front(knife, centre_of(polygon)), piece.may_cut ? overhang(polygon, knife) : 0});
                faces.back().overhang > 0)
                overhangs.push_back(faces.back().overhang);
        cost += std::ranges::all_of(
                    faces, [&](const Lie& lie) { return lie.overhang == 0 && lie.in_front == faces[0].in_front; })
                    ? 0
                    : faces_a_part;
    }
    std::ranges::sort(overhangs, std::greater());
    Plan best;
    for (std::size_t cuts = 0;; cuts = std::max<std::size_t>(2 * cuts, 2)) {
        const double least_area = cuts < overhangs.size() ? overhangs[cuts] * 1.01 : 0;
        const auto side = [&](const Hit& hit) {
            const Lie& lie = lies[hit.piece][hit.face];
            return lie.overhang > least_area ? knife.height(hit.point) > 0 : lie.in_front;
        };
        double gain = 0;
        for (std::size_t i = 0; i < sightings.size(); ++i)
            if (const Sighting& seen = sightings[i]; side(seen.near) != side(seen.far))
                gain += seen.weight * (side(seen.near) != (knife.height(seen.eye) >= 0) ? -lasting_mistake
                                       : is_mistake[i]                                  ? 1
                                                                                        : 0);
        best = std::ranges::max(
            best, Plan{{0, knife, least_area}, gain / (cost + static_cast<double>(std::min(cuts, overhangs.size())))},
            {}, &Plan::merit);
        if (least_area == 0)
            return best;
    }
}

/// Tries the planes of the faces in some mistakes, and their pieces' bounds.
Plan best_plan(std::span<const Piece> pieces, std::span<const Sighting> sightings,
               std::span<const Sighting* const> mistakes) {
    std::vector<bool> is_mistake(sightings.size());
    for (const Sighting* mistake : mistakes)
        is_mistake[static_cast<std::size_t>(mistake - sightings.data())] = true;
    std::set<std::array<double, 4>> knives;
    const auto add = [&](const Knife& knife) {
        knives.insert({knife.normal.x, knife.normal.y, knife.normal.z, knife.distance});
    };
    for (std::size_t i = 0; i < mistakes.size(); i += 2 * mistakes.size() / most_candidates + 1) {
        for (const Hit& hit : {mistakes[i]->near, mistakes[i]->far}) {
            add(hit.plane);
            for (int axis = 0; axis < 3; ++axis)
                for (const Vec& corner : {pieces[hit.piece].box.low, pieces[hit.piece].box.high})
                    add(Knife::across(axis, std::round(corner[axis])));
        }
    }
    Plan best;
    for (const auto& [x, y, z, distance] : knives)
        best = std::ranges::max(best, plan_for({{x, y, z}, distance}, pieces, sightings, is_mistake), {}, &Plan::merit);
    return best;
}

void add_branch(SolidOrder& order, const Parting& parting) {
    const Vec& normal = parting.knife.normal;
    const std::uint32_t axis = normal.x == 1 ? 0 : normal.y == 1 ? 1 : normal.z == 1 ? 2 : format::plane_listed;
    order.branches.push_back({parting.first, parting.back, parting.front, axis,
                              to_vector(Vec(axis == format::plane_listed ? static_cast<double>(order.planes.size())
                                                                         : parting.knife.distance))
                                  .x});
    if (axis == format::plane_listed)
        order.planes.push_back(parting.knife);
}

class SolidOrderer {
public:
    explicit SolidOrderer(std::span<const Solid> solids) : solids_(solids) {}

    SolidOrder run() {
        order_.splits.resize(solids_.size());
        std::vector<Piece> wholes;
        for (std::size_t solid = 0; solid < solids_.size(); ++solid)
            wholes.push_back({.solid = solid, .may_cut = solids_[solid].may_cut, .box = solids_[solid].box});
        add(std::move(wholes), {});
        for (const Parting& parting : partings_)
            add_branch(order_, parting);
        return std::move(order_);
    }

private:
    using Sides = std::array<std::vector<Piece>, 2>;

    /// A knot is a group of whole solids that no axis plane parts.
    struct Above {
        std::size_t depth = 0;
        std::size_t splits = 0;
        double knot_area = 0;
    };

    void add(std::vector<Piece> pieces, Above above) {
        if (pieces.size() == 1)
            return order_.parts.push_back({pieces[0].solid, pieces[0].part});
        std::vector<std::size_t> all(pieces.size());
        std::iota(all.begin(), all.end(), 0);
        const auto [groups, knife] = find_gap(pieces, all);
        if (groups[0].empty() || ++above.depth >= deepest)
            return untie(std::move(pieces), above);
        Sides sides;
        for (const std::size_t side : {0U, 1U})
            for (const std::size_t piece : groups.at(side))
                sides.at(side).push_back(std::move(pieces[piece]));
        add_both(std::move(sides), knife, above);
    }

    void add_both(Sides sides, const Knife& knife, Above above) {
        const std::size_t first = order_.parts.size();
        const std::size_t parting = partings_.size();
        partings_.push_back({first, 0, 0, knife});
        add(std::move(sides[0]), above);
        partings_[parting].back = order_.parts.size() - first;
        add(std::move(sides[1]), above);
        partings_[parting].front = order_.parts.size() - first - partings_[parting].back;
    }

    void untie(std::vector<Piece> pieces, Above above) {
        std::ranges::sort(pieces, {}, &Piece::solid);
        for (Piece& piece : pieces)
            if (piece.polygons.empty())
                add_polygons(piece, solids_[piece.solid]);
        const double area = area_of(pieces);
        above.knot_area = std::max(above.knot_area, area);
        const std::vector<Sighting> sightings = sample_sightings(pieces);
        const PieceOrder order = order_pieces(pieces, sightings);
        double wrong = 0;
        for (const Sighting* mistake : order.mistakes)
            wrong += mistake->weight;
        const bool has_room = std::ranges::all_of(
            pieces, [&](const Piece& piece) { return order_.splits[piece.solid].size() < UINT8_MAX; });
        if (wrong * area > least_merit * faces_a_part * above.knot_area && ++above.splits <= most_splits && has_room)
            if (const Plan plan = best_plan(pieces, sightings, order.mistakes);
                plan.merit * area > least_merit * above.knot_area && split(pieces, plan.split, above))
                return;
        for (Parting parting : order.partings) {
            parting.first += order_.parts.size();
            partings_.push_back(parting);
        }
        for (const std::size_t piece : order.pieces)
            order_.parts.emplace_back(pieces[piece].solid, pieces[piece].part);
    }

    /// False if that would leave one side empty.
    bool split(std::span<const Piece> pieces, Split by, Above above) {
        Sides sides;
        for (const Piece& piece : pieces) {
            Piece back = side_of(piece, by, false);
            Piece front = side_of(piece, by, true);
            if (!back.polygons.empty() && !front.polygons.empty()) {
                by.part = piece.part;
                order_.splits[piece.solid].push_back(by);
                front.part = order_.splits[piece.solid].size();
            }
            for (Piece* side : {&back, &front})
                if (!side->polygons.empty())
                    sides.at(side == &front ? 1 : 0).push_back(std::move(*side));
        }
        if (sides[0].empty() || sides[1].empty())
            return false;
        add_both(std::move(sides), by.knife, above);
        return true;
    }

    std::span<const Solid> solids_;
    std::vector<Parting> partings_;
    SolidOrder order_;
};

std::uint8_t part_at(std::span<const Split> splits, const Vec& point) {
    std::size_t part = 0;
    for (std::size_t i = 0; i < splits.size(); ++i)
        part = splits[i].part == part && is_in_front(splits[i].knife, point) ? i + 1 : part;
    return static_cast<std::uint8_t>(part);
}

/// Pieces take their face's place, which keeps the mesh in order.
Mesh cut_by(const Solid& solid, std::span<const Split> splits) {
    Mesh mesh = solid.mesh();
    mesh.edges = named_edges(mesh); // one that only repeats a side would be left behind when that is cut
    Cutter cutter(mesh);
    for (std::size_t i = 0; i < splits.size(); ++i) {
        const Vec normal = splits[i].knife.normal * solid.frame.axes;
        const Knife knife{glm::normalize(normal), -splits[i].knife.height(solid.frame.origin) / glm::length(normal)};
        for (Face& face : std::exchange(mesh.faces, {})) {
            const Polygon polygon = polygon_of(face.corners, mesh);
            if (overhang(polygon, knife) > splits[i].least_area &&
                part_at(splits.first(i), solid.frame(centre_of(polygon))) == splits[i].part)
                mesh.faces.push_back(cutter.cut(face, knife, knife_width));
            mesh.faces.push_back(std::move(face));
        }
    }
    for (Face& face : mesh.faces)
        cutter.mend(face);
    return mesh;
}

} // namespace

SolidOrder order_solids(std::span<const Solid> solids) {
    return SolidOrderer(solids).run();
}

std::pair<Mesh, Bytes> apply_splits(const Solid& solid, std::span<const Split> splits) {
    std::vector<Mesh> baked = solid.may_cut ? bake_mesh(cut_by(solid, splits)) : std::vector<Mesh>();
    Mesh mesh = baked.size() == 1 ? std::move(baked[0]) : solid.mesh();
    Bytes parts;
    for (const Face& face : mesh.faces)
        parts.push_back(part_at(splits, solid.frame(centre_of(polygon_of(face.corners, mesh)))));
    return {std::move(mesh), std::move(parts)};
}

} // namespace wild
