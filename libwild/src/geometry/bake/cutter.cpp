#include "geometry/bake/cutter.hpp"

#include <algorithm>

namespace wild {
namespace {

std::uint64_t key_of(const Corner& a, const Corner& b) {
    return std::uint64_t{std::min(a.point, b.point)} << 32U | std::max(a.point, b.point);
}

} // namespace

Corner Cutter::between(const Corner& a, const Corner& b, std::uint32_t point) const {
    const Vec start(mesh_.points[a.point].position);
    const double part = glm::distance(start, Vec(mesh_.points[point].position)) /
                        glm::distance(start, Vec(mesh_.points[b.point].position));
    return {point, glm::round(glm::mix(glm::dvec2(a.texel), glm::dvec2(b.texel), std::min(part, 1.0)))};
}

void Cutter::add_side(Corners& corners, const Corner& a, const Corner& b) const {
    const auto found = middles_.find(key_of(a, b));
    if (found == middles_.end())
        return corners.push_back(a);
    const Corner middle = between(a, b, found->second);
    add_side(corners, a, middle);
    add_side(corners, middle, b);
}

void Cutter::mend(Face& face) const {
    if (middles_.empty())
        return;
    Corners corners;
    for (std::size_t i = 0; i < face.corners.size(); ++i)
        add_side(corners, face.corners[i], face.corners[(i + 1) % face.corners.size()]);
    face.corners = std::move(corners);
}

Corner Cutter::crossing(const Corner& a, const Corner& b, const Knife& knife) {
    const Vec from(mesh_.points[a.point].position);
    const Vec to(mesh_.points[b.point].position);
    const Vec place = glm::round(glm::mix(from, to, knife.height(from) / (knife.height(from) - knife.height(to))));
    if (place == from || place == to)
        return place == from ? a : b;
    const auto point = static_cast<std::uint32_t>(mesh_.points.size());
    mesh_.points.push_back({place, mesh_.points[a.point].color});
    middles_.emplace(key_of(a, b), point);
    return between(a, b, point);
}

Face Cutter::cut(Face& face, const Knife& knife, double tolerance) {
    mend(face);
    const auto height = [&](const Corner& corner) { return knife.height(mesh_.points[corner.point].position); };
    Corners ring = face.corners;
    std::rotate(ring.begin(), std::ranges::max_element(ring, {}, height), ring.end());
    ring.push_back(ring.front());
    // From the foremost corner, both ways round to the first that is not in front.
    const auto stays = [&](const Corner& corner) { return height(corner) <= tolerance; };
    const auto first = std::ranges::find_if(ring, stays);
    const auto last = std::find_if(ring.rbegin(), ring.rend(), stays).base() - 1;
    const Corner enter = height(*first) < -tolerance ? crossing(first[-1], *first, knife) : *first;
    const Corner leave = height(*last) < -tolerance ? crossing(last[1], *last, knife) : *last;

    Face front{{ring.begin(), first}, face.look};
    front.corners.insert(front.corners.end(), {enter, leave});
    front.corners.insert(front.corners.end(), last + 1, ring.end() - 1);
    face.corners = {enter};
    face.corners.insert(face.corners.end(), first, last + 1);
    face.corners.push_back(leave);
    for (Corners* corners : {&front.corners, &face.corners}) {
        corners->erase(std::unique(corners->begin(), corners->end()), corners->end());
        if (corners->size() > 1 && corners->front() == corners->back())
            corners->pop_back();
    }
    return front;
}

} // namespace wild
