// One sector's faces: which show, how they are lit, and where their corners fall.
#include "scene_view.hpp"

#include <wild/core/order.hpp>

#include <algorithm>

namespace wild::engine {
namespace {

/// Spots are worked out in 16ths of a pixel, and then rounded.
constexpr int fine_bits = 12;
/// Light levels are summed in 4096ths of what makes one level.
constexpr int level_bits = 14 + 4;

template <class Record>
const Record& at_offset(const Record* first, std::size_t bytes) {
    return *reinterpret_cast<const Record*>(reinterpret_cast<const std::uint8_t*>(first) + bytes);
}

class SectorView {
public:
    SectorView(const View& view, const Sight& sight, const Lighting& lighting)
        : node_(*sight.node), shape_(node_.shape), engine_(*node_.engine), painter_(*view.painter),
          pose_(world_pose(node_)), eye_(along(pose_.axes, difference(view.camera.origin, pose_.origin))),
          part_(sight.part), ambient_(std::min<Long>(lighting.ambient, 256) << 14) {
        set_lens(view);
        const format::Sphere& bounds = *shape_.bounds;
        for (std::size_t i = 0; i < lighting.count; ++i) {
            const Longs place = along(pose_.axes, difference(lighting.places[i], pose_.origin));
            const Longs way = difference(place, {bounds.centre.x, bounds.centre.y, bounds.centre.z});
            // From far enough, a light has one direction for the whole sector.
            if (bits_of(way) / 2 < bounds.radius)
                near_lights_[near_count_++] = {place, lighting.strengths[i]};
            else
                far_lights_[far_count_++] = with_length(way, lighting.strengths[i]);
        }
        for (Vertex& vertex : engine_.vertices.first(shape_.points.size()))
            vertex.state = Lens::unseen;
    }

    WildU32 draw() {
        const std::size_t count = shape_.faces.size();
        if (shape_.branches.empty()) {
            for (std::size_t face = 0; face < count; ++face)
                consider(face);
            return drawn_;
        }
        draw_order(shape_.branches, engine_.places.first(count + 1),
                   [&](const format::Branch& branch) { return eye_.is_behind(branch, shape_.faces); });
        for (std::size_t face = 0; face < count; ++face)
            engine_.sequence[engine_.places[face]] = static_cast<std::uint16_t>(face);
        for (const std::uint16_t face : engine_.sequence.first(count))
            consider(face);
        return drawn_;
    }

private:
    /// Scales the camera's space so that every point, and the line between any two, fits a word.
    void set_lens(const View& view) {
        const Longs step = difference(pose_.origin, view.camera.origin);
        const format::Sphere& bounds = *shape_.bounds;
        Long reach = 2 * (bits_of(step) + bits_of({bounds.centre.x, bounds.centre.y, bounds.centre.z})) +
                     std::min<Long>(bounds.radius, 0x10000) + 2;
        int coarse = 0;
        for (; reach >= 0x10000; reach >>= 1)
            ++coarse;
        for (shift_ = fine_bits; reach >> shift_ != 0;)
            ++shift_;
        rows_ = transposed(compose(transposed(view.camera.axes), pose_.axes));
        for (std::size_t row = 0; row < 3; ++row) {
            offset_[row] = dot(view.camera.axes[row],
                               Words{word(step[0] >> coarse), word(step[1] >> coarse), word(step[2] >> coarse)}) +
                           (1 << shift_ >> 1) * (row == 2 ? 1 : 0);
            for (Word& entry : rows_[row])
                entry = word(entry >> coarse);
        }
        const Long near = std::min<Long>(view.near, 0xffff) << 14 >> coarse >> shift_;
        lens_ = {view.middle, view.clip, word(std::clamp<Long>(near, 4, 0x3fff))};
    }

    [[gnu::noinline]] void project(Vertex& vertex, const format::Point& point) const {
        const Long x = (dot(rows_[0], point) + offset_[0]) >> (shift_ - fine_bits);
        const Long y = (dot(rows_[1], point) + offset_[1]) >> (shift_ - fine_bits);
        const Word z = word((dot(rows_[2], point) + offset_[2]) >> shift_);
        vertex.place = {word((x * 16 + 0x8000) >> 16), word((y * 16 + 0x8000) >> 16), z};
        vertex.state = Lens::outside;
        const auto size = [](Word value) { return word(value ^ value >> 15); };
        if (z < lens_.near || word((size(vertex.place[0]) | size(vertex.place[1])) >> 2) >= z)
            return;
        const WildSpot spot{word(lens_.middle.x + (word(divide(x, z) + 8) >> 4)),
                            word(lens_.middle.y + (word(divide(y, z) + 8) >> 4))};
        vertex.spot = spot;
        if (spot.x >= lens_.clip.left && spot.x <= lens_.clip.right && spot.y >= lens_.clip.top &&
            spot.y <= lens_.clip.bottom)
            vertex.state = Lens::inside;
    }

    Vertex& vertex_at(const format::Corner& corner) const {
        const std::size_t offset = corner.point;
        static_assert(sizeof(Vertex) == 3 * format::index_scale);
        auto& vertex = const_cast<Vertex&>(at_offset(engine_.vertices.data(), offset + 2 * offset));
        if (vertex.state == Lens::unseen)
            project(vertex, at_offset(shape_.points.data(), offset + offset / 2));
        return vertex;
    }

    WildU16 level_of(const format::Face& face, bool front, std::span<const format::Corner> corners) const {
        if ((face.flags & (format::face_no_shading | format::face_full_bright)) != 0 ||
            (painter_.flags & WILD_WINDOW_WIREFRAME) != 0)
            return format::shade_levels - 1;
        Long sum = ambient_;
        const auto add = [&](const Words& light) {
            sum += std::max<Long>(front ? dot(light, face.normal) : -dot(light, face.normal), 0);
        };
        for (const Words& light : std::span(far_lights_).first(far_count_))
            add(light);
        for (const auto& [place, strength] : std::span(near_lights_).first(near_count_)) {
            const format::Point& a = shape_.points[corners[0].point / format::index_scale];
            const format::Point& b = shape_.points[corners[corners.size() / 2].point / format::index_scale];
            add(with_length(difference(place, {(a.x + b.x) >> 1, (a.y + b.y) >> 1, (a.z + b.z) >> 1}), strength));
        }
        return static_cast<WildU16>(
            std::clamp<Long>((sum - (1 << level_bits >> 1)) >> level_bits, 0, format::shade_levels - 1));
    }

    [[gnu::always_inline]] void consider(std::size_t number) {
        const format::Face& face = shape_.faces[number];
        if (part_ >= 0 && shape_.parts[number] != part_)
            return;
        if (const bool front = eye_.sees_front(face); front || (face.flags & format::face_two_sided) != 0)
            show(face, number, front);
    }

    [[gnu::noinline]] void show(const format::Face& face, std::size_t number, bool front) {
        const std::span corners(&at_offset(shape_.corners, face.corners), face.count);
        WildPolygon polygon{&node_,     engine_.spots.data(),         reinterpret_cast<const WildU8*>(corners.data()),
                            face.count, static_cast<WildU16>(number), 0,
                            0};
        WildSpot* spot = engine_.spots.data();
        std::uint16_t states = 0;
        for (const format::Corner& corner : corners) {
            const Vertex& vertex = vertex_at(corner);
            states |= vertex.state;
            *spot++ = vertex.spot;
        }
        if ((states & Lens::outside) != 0) {
            std::ranges::transform(corners, engine_.clipped.begin(),
                                   [&](const format::Corner& corner) { return vertex_at(corner); });
            polygon.corners = nullptr;
            polygon.count =
                static_cast<WildU16>(clip_polygon(lens_, engine_.clipped, corners.size(), engine_.spots.data()));
            if (polygon.count < 3)
                return;
        }
        polygon.level = level_of(face, front, corners);
        polygon.slot = engine_.shades != nullptr
                           ? engine_.shades[shape_.colors[face.color] * format::shade_levels + polygon.level]
                           : 1;
        ++drawn_;
        painter_.polygon(&painter_, &polygon);
    }

    WildNode& node_;
    const Shape& shape_;
    WildEngine& engine_;
    WildPainter& painter_;
    const Pose& pose_;
    Eye eye_;
    Long part_;
    Long ambient_;
    Axes rows_;
    Longs offset_;
    int shift_;
    Lens lens_;
    std::array<Words, Lighting::most> far_lights_;
    std::array<std::pair<Longs, Word>, Lighting::most> near_lights_;
    std::size_t far_count_ = 0;
    std::size_t near_count_ = 0;
    WildU32 drawn_ = 0;
};

} // namespace

WildU32 draw_sector(const View& view, const Sight& sight, const Lighting& lighting) {
    WildPainter& painter = *view.painter;
    const bool convex = sight.node->shape.convex && painter.convex != nullptr;
    if (convex)
        painter.convex(&painter, &sight.box);
    const WildU32 drawn = SectorView(view, sight, lighting).draw();
    if (convex)
        painter.convex(&painter, nullptr);
    return drawn;
}

} // namespace wild::engine
