#include "front/model/rigid.hpp"

#include <boost/container_hash/hash.hpp>

#include <map>
#include <set>
#include <unordered_map>

namespace wild {
namespace {

constexpr double position_tolerance = 1;
/// The distance between two quaternions that are half a degree apart.
constexpr double rotation_tolerance = 0.0044;

using GridPlace = std::array<double, 3>;

GridPlace place_of(const Vec& position) {
    const Vec whole = to_grid(position) + 0.0;
    return {whole.x, whole.y, whole.z};
}

/// Which nodes have a point where another node has one.
std::vector<bool> touching(const Model& model, std::span<const RigidNode> nodes) {
    std::vector<bool> touches(nodes.size());
    std::unordered_map<GridPlace, std::size_t, boost::hash<GridPlace>> owners;
    for (std::size_t i = 0; i < nodes.size() && model.nodes.size() > 1; ++i)
        if (const auto mesh = model.nodes[i].mesh)
            for (const Vec& position : model.meshes[*mesh].positions)
                if (const std::size_t owner = owners.try_emplace(place_of(nodes[i].whole(position)), i).first->second;
                    owner != i)
                    touches[i] = touches[owner] = true;
    return touches;
}

Vec blend(const Vec& a, const Vec& b, double part) {
    return glm::mix(a, b, part);
}

glm::dquat blend(const glm::dquat& a, const glm::dquat& b, double part) {
    return glm::normalize(a * (1 - part) + b * part);
}

/// Douglas and Peucker's method.
template <class Value>
std::vector<std::pair<std::size_t, Value>> reduce(const std::vector<Value>& values, const Value& rest,
                                                  double tolerance) {
    const auto stays_at = [&](const Value& place) {
        return std::ranges::all_of(values, [&](const Value& value) { return glm::length(value - place) <= tolerance; });
    };
    if (stays_at(rest))
        return {};
    std::vector<std::pair<std::size_t, Value>> keys{{0, values[0]}};
    for (std::vector<std::size_t> ends(stays_at(values[0]) ? 0 : 1, values.size() - 1); !ends.empty();) {
        const std::size_t from = keys.back().first;
        const std::size_t to = ends.back();
        std::size_t worst = from;
        double most = tolerance;
        for (std::size_t i = from + 1; i < to; ++i) {
            if (const double error =
                    glm::length(values[i] - blend(values[from], values[to],
                                                  static_cast<double>(i - from) / static_cast<double>(to - from)));
                error > most) {
                worst = i;
                most = error;
            }
        }
        if (worst != from) {
            ends.push_back(worst);
        } else {
            keys.emplace_back(to, values[to]);
            ends.pop_back();
        }
    }
    return keys;
}

} // namespace

glm::dmat3 turn_of(const glm::dmat3& axes) {
    const Vec k = glm::cross(axes[0], axes[1]) * (glm::determinant(axes) < 0 ? -1.0 : 1.0);
    if (!(glm::length(k) > 0))
        return Frame().axes;
    const Vec j = glm::normalize(axes[1]);
    glm::dmat3 turn(glm::cross(j, glm::normalize(k)), j, glm::normalize(k));
    const glm::dmat3 square(glm::round(turn[0]), glm::round(turn[1]), glm::round(turn[2]));
    return glm::length(turn[0] - square[0]) + glm::length(turn[1] - square[1]) < 1e-4 ? square : turn;
}

Frame within(const Frame& outer, const Frame& inner) {
    const glm::dmat3 back = glm::transpose(outer.axes);
    return {back * (inner.origin - outer.origin), back * inner.axes};
}

RigidModel make_rigid(const Model& model, const ModelOptions& options) {
    RigidModel rigid;
    for (const ModelNode& node : model.nodes) {
        const RigidNode parent = node.parent ? rigid.nodes[*node.parent] : RigidNode{options.frame(), {}, {}};
        const Frame whole = parent.whole * node.frame;
        Frame local = within(parent.world, {whole.origin, turn_of(whole.axes)});
        local.origin = to_grid(local.origin);
        rigid.nodes.push_back({whole, parent.world * local, local});
    }
    // A mesh that touches another keeps what rounding took from its origin, so that both round on the world's grid.
    const std::vector<bool> touches = touching(model, rigid.nodes);
    std::map<std::tuple<std::size_t, bool, std::vector<GridPlace>>, std::size_t> known;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const auto mesh = model.nodes[i].mesh;
        if (!mesh)
            continue;
        Frame rest = within(rigid.nodes[i].world, rigid.nodes[i].whole);
        rest.origin *= touches[i] ? 1 : 0;
        std::vector<GridPlace> places;
        for (const Vec& position : model.meshes[*mesh].positions)
            places.push_back(place_of(rest(position)));
        const auto [part, is_new] =
            known.try_emplace({*mesh, glm::determinant(rest.axes) < 0, std::move(places)}, rigid.parts.size());
        if (is_new)
            rigid.parts.emplace_back(Part{{}, model.nodes[i].name, 0}).mesh.add(model.meshes[*mesh], rest);
        ++rigid.parts[part->second].uses;
        rigid.nodes[i].part = part->second;
    }
    return rigid;
}

Keys reduce_track(const Track& track, const Model& model, const RigidModel& rigid, const ModelOptions& options) {
    const RigidNode& node = rigid.nodes[track.node];
    const auto above = model.nodes[track.node].parent;
    const RigidNode parent = above ? rigid.nodes[*above] : RigidNode{options.frame(), {}, {}};
    const glm::dquat rest = glm::quat_cast(node.local.axes);
    std::vector<Vec> positions;
    std::vector<glm::dquat> rotations;
    bool scales = false;
    for (const Frame& frame : track.frames) {
        const Frame whole = parent.whole * frame;
        const Frame local = within(parent.world, {whole.origin, turn_of(whole.axes)});
        const glm::dquat rotation = glm::quat_cast(local.axes);
        positions.push_back(local.origin);
        rotations.push_back(glm::dot(rotation, rotations.empty() ? rest : rotations.back()) < 0 ? -rotation : rotation);
        for (int axis = 0; axis < 3; ++axis)
            scales = scales || std::abs(glm::length(whole.axes[axis]) / glm::length(node.whole.axes[axis]) - 1) > 0.01;
    }
    return {reduce(positions, node.local.origin, position_tolerance), reduce(rotations, rest, rotation_tolerance),
            scales};
}

} // namespace wild
