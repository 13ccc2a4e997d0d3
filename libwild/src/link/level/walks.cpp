// Decides which arenas are levels, and how high the eye is in each.
#include "link/level/walks.hpp"

#include "link/attributes.hpp"
#include "link/level/open_space.hpp"
#include "link/link.hpp"

namespace wild {
namespace {

/// A smaller level is drawn quickly enough as it is. A larger one would not fit an Amiga's memory.
constexpr std::size_t fewest_level_faces = 100;
constexpr std::size_t most_level_faces = 300'000;
constexpr std::size_t most_level_sectors = 2000;

/// A camera that is lower than this, or higher than such a share of the level's width, is not that of a walker.
constexpr double lowest_eye = 32;
constexpr double highest_eye_share = 0.25;

bool has_size_of_level(const Graph& graph, std::span<const ObjectIndex> statics) {
    const FaceCounts faces = count_faces(graph, statics);
    return faces.placed >= fewest_level_faces && faces.placed <= most_level_faces &&
           faces.stored <= most_stored_faces && statics.size() <= most_level_sectors;
}

/// `camera` is the scene's, in the arena's frame.
std::optional<Walker> walker_at(const Level& level, const Vec& camera) {
    const std::optional<double> height = height_above_floor(level, camera);
    const double width = std::max(level.bounds.size().x, level.bounds.size().z);
    if (!height || *height < lowest_eye || *height > highest_eye_share * width)
        return std::nullopt;
    return Walker{.eye_height = *height, .start = camera};
}

std::optional<Walker> walker_in(const Graph& graph, ObjectIndex arena, std::span<const ObjectIndex> statics,
                                std::span<const Frame> frames) {
    const std::optional<std::uint16_t> eye_height = graph.attribute_as<format::U16>(arena, tag::EyeHeight);
    if (eye_height == 0 || graph.attribute(arena, tag::Sky))
        return std::nullopt;
    if (eye_height)
        return Walker{.eye_height = static_cast<double>(*eye_height), .start = std::nullopt};
    const Frame camera = from_ref(graph.attribute_as<format::Ref>(Graph::root, tag::Camera).value());
    return walker_at(read_level(graph, arena, statics, frames), relative_to(frames[raw(arena)], camera).origin);
}

} // namespace

std::vector<WalkedArena> find_walked_arenas(const Graph& graph) {
    if (graph.attribute(Graph::root, tag::Stretched))
        return {};
    const std::vector<bool> is_static = find_static_sectors(graph);
    std::vector<Frame> frames;
    std::vector<WalkedArena> walked;
    for (const ObjectIndex arena : placed_objects(graph)) {
        if (graph[arena].type != type::Arena || graph[arena].children.size() >= INT16_MAX)
            continue;
        std::vector<ObjectIndex> statics;
        for (const ObjectIndex child : graph[arena].children)
            if (is_static[raw(child)] && !graph.attribute(child, tag::CollisionOnly))
                statics.push_back(child);
        if (!has_size_of_level(graph, statics))
            continue;
        if (frames.empty())
            frames = world_frames(graph);
        if (const std::optional<Walker> walker = walker_in(graph, arena, statics, frames))
            walked.push_back({.arena = arena, .statics = std::move(statics), .walker = *walker});
    }
    return walked;
}

std::vector<Vec> standing_places(const Graph& graph, const WalkedArena& level) {
    constexpr std::size_t most_places = 80;
    const Level faces = read_level(graph, level.arena, level.statics, world_frames(graph));
    const WalkableSpace space = fine_walkable_space(faces, level.walker);
    std::vector<Vec> places;
    for (const GridIndex& box : find_open_boxes(faces, space))
        places.push_back(space.grid.middle(box));
    return spread_out(places, most_places);
}

std::set<ObjectIndex> find_grounded_sectors(const Graph& graph, std::span<const WalkedArena> levels,
                                            std::span<const Frame> frames) {
    constexpr double least_upright_cosine = 0.9999;
    std::set<ObjectIndex> grounded;
    for (const WalkedArena& level : levels) {
        // +Y points down.
        std::vector<double> bottoms;
        bottoms.reserve(level.statics.size());
        for (const ObjectIndex sector : level.statics)
            bottoms.push_back(box_of_points(graph, sector, frames[raw(sector)]).high.y);
        // The lowest floor has some thickness, and a walker may crouch.
        const double lowest_eye_y = std::ranges::max(bottoms) - level.walker.eye_height / 2;
        for (std::size_t i = 0; i < bottoms.size(); ++i)
            if (bottoms[i] > lowest_eye_y && frames[raw(level.statics[i])].axes[1].y > least_upright_cosine)
                grounded.insert(level.statics[i]);
    }
    return grounded;
}

} // namespace wild
