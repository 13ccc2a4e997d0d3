// The stage that bakes potentially visible sets. It decides which arenas get them, and how finely: the samples by the
// time that they take, and the cells by their bytes.
#include "link/attributes.hpp"
#include "link/link.hpp"
#include "link/visibility/encode.hpp"

#include <cmath>

namespace wild {
namespace visibility {
namespace {

// The least and the greatest distance between samples, as multiples of the eye's height. Samples that are further apart
// would miss what shows through a door.
constexpr double finest_spacing = 0.75;
constexpr double coarsest_spacing = 3;
constexpr double spacing_growth = 1.125;

/// The faces that all samples together may draw, which takes a few seconds. A sample's pixels cost as much as
/// `faces_for_pixels` more.
constexpr double most_drawn_faces = 3.5e7;
constexpr double faces_for_pixels = 3000;

constexpr std::size_t bytes_for_each_face = 32;
constexpr std::size_t most_bytes = 28 << 10;
/// Each round of merging leaves this share of the cells.
constexpr double merged_share = 0.85;

/// Sets with more than this share of the faces would not pay.
constexpr double most_visible_share = 0.8;

/// How many faces a sample in the middle of the level has to test.
double faces_of_sample(const Level& level) {
    std::size_t faces = 0;
    for (const LevelSector& sector : level.sectors)
        faces += sector.run_for(level.bounds.centre()).face_count;
    return static_cast<double>(faces);
}

/// The finest space whose samples take no more time than they may. `level` has the full meshes alone.
std::optional<WalkableSpace> affordable_space(const Level& level, const Walker& walker, double sample_faces) {
    const double most_samples = most_drawn_faces / (sample_faces + faces_for_pixels);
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
double visible_share(std::span<const Cell> cells, const Level& level) {
    std::size_t faces = 0;
    for (const LevelSector& sector : level.sectors)
        faces += sector.runs.back().face_count;

    std::size_t seen = 0;
    std::size_t all = 0;
    for (const Cell& cell : cells) {
        seen += cell.boxes.size() * cell.visible.count();
        all += cell.boxes.size() * faces;
    }
    return static_cast<double>(seen) / static_cast<double>(all);
}

struct BakedLevel {
    Bytes visibility;
    std::vector<double> screen_shares; ///< For each face.
};

/// Encodes the smallest cells that fit. Returns nothing if those would hide too little.
std::optional<BakedLevel> bake_level(const Level& level, const WalkableSpace& space) {
    std::vector<Cell> cells = sample_cells(level, space);
    const std::size_t room = std::min(bytes_for_each_face * level.faces.size(), most_bytes);
    while (visible_share(cells, level) <= most_visible_share) {
        if (std::optional<Bytes> bytes = encode(cells, space.grid, level, room))
            return BakedLevel{std::move(*bytes), screen_shares(cells, space.grid, level)};
        const std::size_t before = cells.size();
        merge_cells(cells, static_cast<std::size_t>(merged_share * static_cast<double>(before)));
        if (cells.size() == before)
            break;
    }
    return std::nullopt;
}

void bake_arena(Graph& graph, const WalkedArena& walked, std::span<const Frame> frames, const DetailsBySector& details,
                ShownFaces& shown) {
    const Level level = read_level(graph, walked.arena, walked.statics, frames, details);
    const std::optional<WalkableSpace> space = affordable_space(read_level(graph, walked.arena, walked.statics, frames),
                                                                walked.walker, faces_of_sample(level));
    const std::optional<BakedLevel> baked = space ? bake_level(level, *space) : std::nullopt;
    if (!baked)
        return;
    graph.set(walked.arena, tag::Visibility, baked->visibility);

    const Frame& frame = frames[raw(walked.arena)];
    for (const LevelSector& sector : level.sectors) {
        for (std::size_t i = sector.first_face(); i < sector.end_of_faces(); ++i) {
            const LevelFace& face = level.faces[i];
            if (baked->screen_shares[i] != 0)
                shown.push_back({.sector = sector.object,
                                 .appearance = face.appearance,
                                 .centre = frame(centre_of(face.corners)),
                                 .normal = frame.axes * face.plane.normal,
                                 .share = baked->screen_shares[i]});
        }
    }
}

} // namespace
} // namespace visibility

ShownFaces bake_visibility(Graph& graph, std::span<const WalkedArena> levels, const DetailsBySector& details) {
    if (levels.empty())
        return {};
    ShownFaces shown;
    const std::vector<Frame> frames = world_frames(graph);
    for (const WalkedArena& level : levels)
        visibility::bake_arena(graph, level, frames, details, shown);
    return shown;
}

} // namespace wild
