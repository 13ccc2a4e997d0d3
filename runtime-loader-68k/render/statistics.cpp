// Passes the renderer's counts on to whoever observes it, and tells what the engine's block holds.
#include "render/statistics.hpp"

#include "core/engine.hpp"

#include <wild_inspection.hpp>

#include <algorithm>

namespace wild::engine {
namespace {

// The renderer's inner functions are not given an engine, so an observer is one for a whole thread.
thread_local std::vector<WorkDone>* observed = nullptr;
thread_local const WildNode* current_node = nullptr;

} // namespace

std::vector<WorkDone> render_and_count(WildEngine& engine, WildPainter& painter) {
    std::vector<WorkDone> work;
    observed = &work;
    wild_render(&engine, &painter);
    observed = nullptr;
    return work;
}

void note_sector(const WildNode& node, RenderWork work, std::size_t count) {
    current_node = &node;
    note_work(work, count);
}

void note_work(RenderWork work, std::size_t count) {
    if (observed != nullptr && count != 0)
        observed->push_back({current_node, work, count});
}

void note_faces(const FacingJob& job) {
    const auto is_due = [&](const FaceState& state) { return state.expiry <= job.travelled; };
    note_work(RenderWork::face, job.count);
    note_work(RenderWork::tested_face,
              static_cast<std::size_t>(std::count_if(job.states, job.states + job.count, is_due)));
}

void note_listed(const FaceIndex* faces) {
    const FaceIndex* const end = std::ranges::find(faces, std::unreachable_sentinel, end_of_faces);
    note_work(RenderWork::listed_face, static_cast<std::size_t>(end - faces));
}

void note_products(const Word* magnitudes) {
    for (int axis = 0; axis < 3; ++axis) {
        note_work(RenderWork::product, static_cast<std::size_t>(*magnitudes));
        magnitudes += 1 + *magnitudes;
    }
}

void note_points(std::span<const WildSpot> point_spots, bool is_tabled) {
    const auto count = [&](const auto& test) {
        return static_cast<std::size_t>(std::ranges::count_if(point_spots, test));
    };
    note_work(is_tabled ? RenderWork::tabled_point : RenderWork::multiplied_point,
              count([](WildSpot spot) { return spot.x != no_spot || spot.y != 0; }));
    note_work(RenderWork::divided_point, count([](WildSpot spot) { return spot.x >= 0; }));
}

MemoryStatistics memory_statistics(const WildEngine& engine) {
    const Capacity& capacity = engine.capacity;
    return {.nodes = capacity.nodes(),
            .events = capacity.events(),
            .motions = capacity.motions(),
            .workspace_bytes = workspace_bytes(capacity)};
}

} // namespace wild::engine
