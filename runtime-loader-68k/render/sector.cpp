// The steps for a sector are backface culling, ordering the faces that are left, and projecting, clipping and shading
// those.
#include "render/sector.hpp"

#include "core/frames.hpp"
#include "render/detail.hpp"
#include "render/face_boxes.hpp"
#include "render/merge.hpp"
#include "render/renderer.hpp"
#include "render/visibility.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

/// Notes that the eye has come to a new place, and returns how far it has travelled since the expiries began.
std::uint16_t follow_eye(SectorCache& cache, const Eye& eye, std::size_t face_count) {
    const Long x = magnitude(eye.at[0] - cache.eye[0]);
    const Long y = magnitude(eye.at[1] - cache.eye[1]);
    const Long z = magnitude(eye.at[2] - cache.eye[2]);
    // This is at least the distance, even by a normal that is a little too long.
    const Long step = (std::max({x, y, z}) + x + y + z) >> 1;
    Long travelled = cache.travelled + step + (step >> 7) + 1;
    if (travelled > INT16_MAX || eye.shift != cache.eye_shift) {
        travelled = 0;
        for (FaceState& state : std::span(cache.states, face_count))
            if (!state.is_occluded())
                state.expiry = 0;
    }
    cache.eye = eye.at;
    cache.eye_shift = eye.shift;
    cache.travelled = static_cast<std::uint16_t>(travelled);
    return cache.travelled;
}

/// Forgets the faces' shades unless they are for this stamp.
void expire_shades(SectorCache& cache, std::uint32_t stamp, std::size_t face_count) {
    if (cache.shaded_stamp == stamp && stamp != GroupLights::passing)
        return;
    cache.shaded_stamp = stamp;
    for (FaceState& state : std::span(cache.states, face_count))
        state.look &= static_cast<std::uint16_t>(~FaceState::shaded);
}

/// The work on one item.
class SectorPass {
public:
    /// Leaves the draw list's job ready for project().
    SectorPass(Renderer& renderer, const DrawItem& item, const GroupLights& lights)
        : pose(world_pose(*item.shape->node)), is_turned(!is_unturned(pose.axes)), eye(find_eye(renderer.view)),
          renderer_(renderer), shape_(*item.shape), lighting_(*lights.lighting) {
        note_sector(*shape_.node, RenderWork::shown_sector);
        note_work(RenderWork::turned_sector, is_turned ? 1 : 0);
        if (with_arrays(shape_).details != nullptr)
            choose_detail(shape_, eye, renderer.view);
        SectorCache* const cache = renderer.caches.cache_of(shape_);
        std::span<FaceIndex> faces = cull_backfaces(cache, lights);
        if (!shape_.branches.empty())
            faces = put_in_order(faces);
        if (item.fragment != DrawItem::whole)
            faces = keep_fragment(faces, item.fragment);
        *faces.end() = end_of_faces;
        renderer.list.job.next_face = faces.data();
        if (faces.empty())
            return;
        prepare_projection();
        // From further away, most of a sector that shows at all is in view.
        if (cache != nullptr && cache->boxes != nullptr && is_eye_close())
            faces = cull_by_boxes(*cache, faces);
        note_listed(faces.data());
        choose_transform(cache, faces);
    }

    /// Adds polygons to the draw list. Returns false if it has stopped for lack of room.
    bool project() {
        DrawList& list = renderer_.list;
        ProjectJob& job = list.job;
        ListedPolygon* const first = job.next_polygon;
        job.common_look = UINT16_MAX;
        ProjectResult result{};
        for (;;) {
            list.keep_painter_busy();
            result = kernel_project(&job);
            if (result != ProjectResult::NeedsClipping)
                break;
            clip_polygon(job, renderer_.view.clip, list.scratch_spots);
        }
        if ((job.common_look & FaceState::shaded) == 0)
            shade_polygons({first, job.next_polygon}, states_, shape_, lighting_);
        if (renderer_.view.is_foggy)
            add_fog({first, job.next_polygon}, shape_, eye, renderer_.fog);
        if (result == ProjectResult::Done && has_projected_)
            note_points({renderer_.point_spots, used_points(shape_).size()}, job.projection.is_tabled);
        return result == ProjectResult::Done;
    }

    const Pose& pose;
    const bool is_turned;
    const Eye eye; ///< In the sector's frame.

private:
    Eye find_eye(const View& view) const {
        const Longs from_origin = difference(view.camera.origin, pose.origin);
        return Eye(is_turned ? rotate_into(pose.axes, from_origin) : from_origin);
    }

    bool is_eye_close() const {
        const format::Vector& centre = shape_.bounds->centre;
        const Long x = magnitude(eye.at[0] - centre.x);
        const Long z = magnitude(eye.at[2] - centre.z);
        return eye.shift == 0 && shape_.outer < boxed_reach && std::max(x, z) < shape_.radius + shape_.radius / 2;
    }

    std::span<FaceIndex> cull_backfaces(SectorCache* cache, const GroupLights& lights) {
        const std::size_t count = shape_.faces.size();
        std::uint16_t travelled = 0;
        const format::U16* const visible = shape_.level == nullptr ? shape_.visible_faces : nullptr;
        const format::U16* visible_before = nullptr;
        if (cache != nullptr) {
            states_ = cache->states;
            visible_before = std::exchange(cache->visible_faces, visible);
            travelled = follow_eye(*cache, eye, count);
            expire_shades(*cache, std::max(lights.stamp, shape_.node->stamp), count);
        } else {
            states_ = renderer_.uncached_states;
            std::fill_n(states_, count, FaceState{});
        }
        if (visible != visible_before)
            occlude_faces({states_, count}, visible);
        const FacingJob job{.states = states_,
                            .faces = shape_.faces.data(),
                            .listed = renderer_.listed,
                            .ranks = renderer_.ranks,
                            .eye = eye.at,
                            .shift = eye.shift,
                            .travelled = travelled,
                            .count = static_cast<std::uint16_t>(count)};
        note_faces(job);
        kernel_list_faces(&job);
        return {renderer_.listed, renderer_.ranks[count]};
    }

    [[gnu::noinline]] std::span<FaceIndex> put_in_order(std::span<const FaceIndex> faces) const {
        note_work(RenderWork::branch, shape_.branches.size());
        const auto is_behind = [&](const format::Branch& branch) {
            if (branch.plane != format::plane_between)
                return eye.is_below(branch);
            const std::size_t between = std::size_t{branch.first} + branch.back;
            const FaceState& state = states_[between];
            if (!state.is_occluded())
                return (state.look & (FaceState::culled | FaceState::front)) != FaceState::front;
            // An occluded face has had no backface test. It needs one only if faces on both of its sides are listed.
            const std::uint16_t* const ranks = renderer_.ranks;
            const bool has_both =
                ranks[branch.first] != ranks[between] && ranks[between] != ranks[between + 1 + branch.front];
            return has_both && !eye.sees_front(shape_.faces[between]);
        };
        return put_in_draw_order(renderer_, shape_.branches, faces, is_behind);
    }

    [[gnu::noinline]] std::span<FaceIndex> keep_fragment(std::span<FaceIndex> faces, Long fragment) const {
        // In PARTS, the simpler levels come after the full mesh.
        const std::size_t first = shape_.level != nullptr ? shape_.full.faces.size() + shape_.first_face : 0;
        const std::uint8_t* const parts = shape_.parts + first;
        const auto is_of_another = [=](FaceIndex face) { return parts[face >> 2] != fragment; };
        static_assert(sizeof(FaceState) == 1 << 2);
        return {faces.begin(), std::remove_if(faces.begin(), faces.end(), is_of_another)};
    }

    [[gnu::noinline]] std::span<FaceIndex> cull_by_boxes(SectorCache& cache, std::span<FaceIndex> faces) const {
        if (!std::exchange(cache.has_boxes, true))
            measure_face_boxes(shape_, {cache.boxes, shape_.faces.size()});
        cull_by_face_boxes(faces.data(), cache.boxes, shape_, renderer_.list.job.projection);
        return {faces.begin(), std::ranges::find(faces, end_of_faces)};
    }

    void prepare_projection() {
        ProjectJob& job = renderer_.list.job;
        job.faces = shape_.faces.data();
        job.corners = shape_.corners;
        job.states = states_;
        job.point_spots = renderer_.point_spots - shape_.first_point;
        job.outside_spots = renderer_.outside_spots - shape_.first_point;
        kernel_forget_points(renderer_.point_spots, static_cast<Long>(used_points(shape_).size()));
        has_projected_ = true;
        set_projection(job.projection, renderer_.view, pose, shape_.outer);
    }

    /// A table of products pays unless few faces are listed.
    void choose_transform(const SectorCache* cache, std::span<const FaceIndex> faces) const {
        constexpr std::size_t magnitudes_for_each_face = 2;
        Projection& projection = renderer_.list.job.projection;
        projection.is_tabled = false;
        if (cache != nullptr && cache->magnitudes != nullptr) {
            const std::size_t needed = cache->magnitude_count / magnitudes_for_each_face;
            projection.is_tabled = needed <= faces.size();
        }
        projection.points = projection.is_tabled ? cache->product_offsets - shape_.first_point : shape_.points.data();
        if (projection.is_tabled) {
            note_products(cache->magnitudes);
            kernel_make_products(&projection, cache->magnitudes);
        }
    }

    Renderer& renderer_;
    Shape& shape_;
    const Lighting& lighting_;
    FaceState* states_ = nullptr;
    bool has_projected_ = false;
};

} // namespace

void draw_item(Renderer& renderer, const DrawItem& item, const GroupLights& lights) {
    SectorPass pass(renderer, item, lights);
    for (bool is_done = false; !is_done;) {
        is_done = pass.project();
        renderer.list.paint_sector(*item.shape);
    }
}

bool merge_item(Renderer& renderer, const DrawItem& item, const GroupLights& lights) {
    DrawList& list = renderer.list;
    ListedPolygon* const first = list.job.next_polygon;
    SectorPass pass(renderer, item, lights);
    if (!pass.project())
        return false;
    if (list.job.next_polygon == first)
        return true;
    if (list.next_body == list.bodies.data() + list.bodies.size())
        return false;

    Body& body = *list.next_body;
    ++list.next_body;
    body.shape = item.shape;
    body.pose = &pass.pose;
    body.source = item.source;
    body.eye = pass.eye;
    body.is_turned = pass.is_turned;
    body.has_box = false;
    merge_body(list, renderer.view, body, first);
    return true;
}

} // namespace wild::engine
