// The stage that bakes potentially visible sets. It decides which arenas get them, and how finely: the samples by the
// time that they take, and the cells by their bytes.
#include "link/attributes.hpp"
#include "link/link.hpp"
#include "link/visibility/encode.hpp"

#include <cmath>

namespace wild {
namespace visibility {
namespace {

/// A smaller level is drawn quickly enough as it is. A larger one would not fit an Amiga's memory.
constexpr std::size_t fewest_faces = 100;
constexpr std::size_t most_faces = 200'000;
constexpr std::size_t most_sectors = 2000;
constexpr std::size_t most_stored_faces = 25'000;

/// A camera that is lower than this, or higher than such a share of the level's width, is not that of a walker.
constexpr double lowest_eye = 32;
constexpr double highest_eye_share = 0.25;

// The least and the greatest distance between samples, as multiples of the eye's height. Samples that are further apart
// would miss what shows through a door.
constexpr double finest_spacing = 0.75;
constexpr double coarsest_spacing = 3;
constexpr double spacing_growth = 1.125;

/// The faces that all samples together may draw, which takes a few seconds. A sample's pixels cost as much as
/// `faces_for_pixels` more.
constexpr double most_drawn_faces = 8e7;
constexpr double faces_for_pixels = 3000;

constexpr std::size_t bytes_for_each_face = 32;
constexpr std::size_t most_bytes = 96 << 10;
/// Each round of merging leaves this share of the cells.
constexpr double merged_share = 0.85;

/// Backface culling alone leaves about half of the faces, so sets with more than this share would not pay.
constexpr double most_visible_share = 0.5;

/// The numbers of an arena's children that are static and drawn. There are none if the arena is too small or too large.
std::vector<std::uint16_t> occluding_children(const Graph& graph, ObjectIndex arena,
                                              const std::vector<bool>& is_static) {
    std::vector<std::uint16_t> numbers;
    std::set<const void*> meshes;
    std::size_t faces = 0;
    std::size_t stored_faces = 0;
    const std::vector<ObjectIndex>& children = graph[arena].children;
    if (children.size() > INT16_MAX)
        return {};
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (!is_static[raw(children[i])] || graph.attribute(children[i], tag::CollisionOnly))
            continue;
        const ObjectIndex shell = graph.child_of_type(children[i], type::Shell).value();
        const auto own_faces = array_attribute<format::Face>(graph, shell, tag::Faces);
        faces += own_faces.size();
        if (meshes.insert(own_faces.data()).second)
            stored_faces += own_faces.size();
        numbers.push_back(static_cast<std::uint16_t>(i));
    }
    if (faces < fewest_faces || faces > most_faces || stored_faces > most_stored_faces || numbers.size() > most_sectors)
        return {};
    return numbers;
}

/// `camera` is the scene's, in the arena's frame.
std::optional<Walker> walker_at(const Level& level, const Vec& camera) {
    const std::optional<double> height = height_above_floor(level, camera);
    const double width = std::max(level.bounds.size().x, level.bounds.size().z);
    if (!height || *height < lowest_eye || *height > highest_eye_share * width)
        return std::nullopt;
    return Walker{.eye_height = *height, .start = camera};
}

/// The finest space whose samples take no more time than they may.
std::optional<WalkableSpace> affordable_space(const Level& level, const Walker& walker) {
    const double most_samples = most_drawn_faces / (static_cast<double>(level.faces.size()) + faces_for_pixels);
    // Even to probe the floors more finely than this would take long.
    const double least_side = std::sqrt(floor_area(level) / (4 * most_samples));
    double side = std::max(finest_spacing * walker.eye_height, least_side);
    while (side <= coarsest_spacing * walker.eye_height) {
        WalkableSpace space = find_walkable_space(level, walker, static_cast<int>(std::ceil(side)));
        if (space.boxes.empty())
            break;
        if (static_cast<double>(count_samples(space)) <= most_samples)
            return space;
        side *= spacing_growth;
    }
    return std::nullopt;
}

/// The share of the faces that the mean box sees.
double visible_share(std::span<const Cell> cells) {
    std::size_t seen = 0;
    std::size_t all = 0;
    for (const Cell& cell : cells) {
        seen += cell.boxes.size() * cell.visible.count();
        all += cell.boxes.size() * cell.visible.size();
    }
    return static_cast<double>(seen) / static_cast<double>(all);
}

struct BakedLevel {
    Bytes visibility;
    std::vector<double> screen_shares; ///< For each face.
};

/// Encodes the smallest cells that fit. Returns nothing if those would hide too little.
std::optional<BakedLevel> bake_level(const Level& level, const Walker& walker) {
    const std::optional<WalkableSpace> space = affordable_space(level, walker);
    if (!space)
        return std::nullopt;
    std::vector<Cell> cells = sample_cells(level, *space);
    const std::size_t room = std::min(bytes_for_each_face * level.faces.size(), most_bytes);
    while (visible_share(cells) <= most_visible_share) {
        if (std::optional<Bytes> bytes = encode(cells, space->grid, level, room))
            return BakedLevel{std::move(*bytes), screen_shares(cells, space->grid, level)};
        const std::size_t before = cells.size();
        merge_cells(cells, static_cast<std::size_t>(merged_share * static_cast<double>(before)));
        if (cells.size() == before)
            break;
    }
    return std::nullopt;
}

void bake_arena(Graph& graph, ObjectIndex arena, const std::vector<bool>& is_static, std::span<const Frame> frames,
                ScreenShares& shares) {
    const std::optional<std::uint16_t> eye_height = graph.attribute_as<format::U16>(arena, tag::EyeHeight);
    const std::vector<std::uint16_t> children = occluding_children(graph, arena, is_static);
    if (children.empty() || eye_height == 0 || graph.attribute(arena, tag::Sky))
        return;
    const Level level = read_level(graph, arena, children, frames);
    const Frame camera = from_ref(graph.attribute_as<format::Ref>(Graph::root, tag::Camera).value());
    std::optional<Walker> walker;
    if (eye_height)
        walker = Walker{.eye_height = static_cast<double>(*eye_height), .start = std::nullopt};
    else
        walker = walker_at(level, position_within(frames[raw(arena)], camera.origin));
    const std::optional<BakedLevel> baked = walker ? bake_level(level, *walker) : std::nullopt;
    if (!baked)
        return;
    graph.set(arena, tag::Visibility, baked->visibility);
    for (const LevelSector& sector : level.sectors)
        shares[graph[arena].children[sector.child]].assign_range(
            std::span(baked->screen_shares).subspan(sector.first_face, sector.face_count));
}

} // namespace
} // namespace visibility

ScreenShares bake_visibility(Graph& graph) {
    ScreenShares shares;
    if (graph.attribute(Graph::root, tag::Stretched))
        return shares;
    const std::vector<bool> is_static = find_static_sectors(graph);
    const std::vector<Frame> frames = world_frames(graph);
    for (const ObjectIndex object : placed_objects(graph))
        if (graph[object].type == type::Arena)
            visibility::bake_arena(graph, object, is_static, frames, shares);
    return shares;
}

} // namespace wild
