// Puts each cell's scenery together from the sectors' levels of detail, and has it simplified as one mesh.
#include "base/parallel.hpp"
#include "geometry/simplify/scenery.hpp"
#include "geometry/simplify/snap.hpp"
#include "link/attributes.hpp"
#include "link/color/face_colors.hpp"
#include "link/lamps.hpp"
#include "link/level/open_space.hpp"
#include "link/stand_in/regions.hpp"
#include "link/stand_in/stand_in.hpp"

#include <glm/matrix.hpp>

namespace wild {
namespace {

constexpr std::size_t eyes_of_cell = 20;
/// A cell may take this many times its even share of the faces.
constexpr std::size_t most_even_shares = 2;

/// A way to make a cell's scenery.
struct SceneryRecipe {
    double pixel_error;
    double snap_share; ///< The tolerance of snapping the whole, as a share of the eye's height.
};

constexpr SceneryRecipe true_scenery{.pixel_error = default_pixel_error, .snap_share = 0};

/// Snapping levels kerbs and lines house fronts up, so that their faces can be joined. A cell with few faces needs
/// more.
SceneryRecipe rough_scenery(std::size_t faces) {
    constexpr std::size_t few_faces = 60;
    return {.pixel_error = 11, .snap_share = faces < few_faces ? 0.2 : 0.125};
}

/// Half of the eyes keep to the cell's borders, so that nothing is missing there. The others are spread by its area.
std::vector<Vec> choose_eyes(std::span<const Vec> places) {
    std::vector<Vec> eyes = spread_out(places, eyes_of_cell / 2);
    const std::size_t others = std::min(eyes_of_cell / 2, places.size());
    for (std::size_t i = 0; i < others; ++i)
        eyes.push_back(places[(2 * i + 1) * places.size() / (2 * others)]);
    return eyes;
}

class SceneryMaker {
public:
    SceneryMaker(const Graph& graph, const StandIns& stand_ins, std::span<const MeshLevels> meshes, double eye_height)
        : stand_ins_(stand_ins), eye_height_(eye_height) {
        for (const MeshLevels& mesh : meshes)
            for (const ObjectIndex sector : mesh.sectors)
                levels_[sector] = mesh.levels;
        for (const LevelSector& sector : stand_ins.level.sectors)
            full_meshes_.emplace(sector.object, read_mesh(graph, sector.object));
    }

    Mesh make(const StandInCell& cell, const SceneryRecipe& recipe) const {
        Mesh scenery;
        for (const LevelSector& sector : stand_ins_.level.sectors)
            if (visibility::shows_any_of(cell.cell.visible, sector))
                add_placed(scenery, mesh_for(sector, cell.eyes, recipe.pixel_error), sector.frame);
        if (scenery.faces.empty())
            return scenery;
        // Snapping also welds the points that sectors share.
        const auto tolerance = static_cast<int>(recipe.snap_share * eye_height_);
        return simplifier::snap(scenery, {.tolerance = tolerance, .fine_tolerance = tolerance / 3}, {});
    }

private:
    /// The coarsest level that is good enough from the nearer eyes.
    const Mesh& mesh_for(const LevelSector& sector, std::span<const Vec> eyes, double pixel_error) const {
        double nearness = 0;
        double nearest = std::numeric_limits<double>::infinity();
        for (const Vec& eye : eyes) {
            const double distance = glm::distance(eye, glm::clamp(eye, sector.box.low, sector.box.high));
            nearness += 1 / (distance + eye_height_);
            nearest = std::min(nearest, distance);
        }
        const double error = pixel_error * static_cast<double>(eyes.size()) / nearness / format::detail_focal_length;
        if (levels_.contains(sector.object))
            for (const DetailLevel& level : levels_.at(sector.object))
                if (level.error <= error && level.least_distance <= nearest)
                    return level.mesh;
        return full_meshes_.at(sector.object);
    }

    void add_placed(Mesh& scenery, const Mesh& mesh, const Frame& frame) const {
        const auto first_point = static_cast<std::uint32_t>(scenery.points.size());
        for (const Point& point : mesh.points)
            scenery.points.push_back({.position = glm::round(frame(point.position) - stand_ins_.origin)});
        for (const Face& face : mesh.faces) {
            Face& added = scenery.faces.emplace_back();
            added.appearance = {.color = face.appearance.color, .flags = face.appearance.flags};
            for (const Corner& corner : face.corners)
                added.corners.push_back({.point = first_point + corner.point});
            if (glm::determinant(frame.axes) < 0)
                std::ranges::reverse(added.corners);
        }
    }

    const StandIns& stand_ins_;
    double eye_height_;
    std::map<ObjectIndex, std::span<const DetailLevel>> levels_;
    std::map<ObjectIndex, Mesh> full_meshes_;
};

/// The colour of slot 0.
Rgb background_of(const Graph& graph) {
    const auto palette = array_attribute<format::U32>(graph, Graph::root, tag::Palette);
    if (!palette.empty())
        return palette.front();
    for (const std::uint32_t lock : array_attribute<format::U32>(graph, Graph::root, tag::Locks))
        if (NumberedColor::unpack(lock).number == 0)
            return NumberedColor::unpack(lock).color;
    return 0;
}

/// The levels of detail at the usual error, by which cells that are far apart come to see different faces.
DetailsBySector usual_details(std::span<const MeshLevels> meshes) {
    DetailsBySector details;
    for (const MeshLevels& mesh : meshes) {
        const auto levels =
            std::make_shared<const std::vector<MeshDetail>>(levels_at_error(mesh.levels, default_pixel_error));
        for (const ObjectIndex sector : mesh.sectors)
            details[sector] = levels;
    }
    return details;
}

} // namespace

StandIns find_stand_ins(const Graph& graph, const WalkedArena& walked, std::span<const MeshLevels> meshes,
                        std::size_t count) {
    const std::vector<Frame> frames = world_frames(graph);
    const Level full = read_level(graph, walked.arena, walked.statics, frames);
    const WalkableSpace space = fine_walkable_space(full, walked.walker);
    StandIns result{.arena = walked.arena,
                    .level = read_level(graph, walked.arena, walked.statics, frames, usual_details(meshes)),
                    .grid = with_thick_layers(space.grid),
                    .origin = glm::round(full.bounds.centre()),
                    .cells = {}};
    if (max_component(full.bounds.size()) > INT16_MAX)
        return result;
    for (Region& region : divide_into_regions(result.level, space, find_open_boxes(full, space), count))
        result.cells.push_back(
            {.cell = std::move(region.cell), .eyes = choose_eyes(region.open_places), .choices = {}});

    const SceneryMaker maker(graph, result, meshes, walked.walker.eye_height);
    const SceneLighting lighting(graph, frames);
    const Frame frame = frames[raw(walked.arena)] * Frame{.origin = result.origin};
    const auto brightness = [&](const Vec& centre, const Vec& normal) {
        return static_cast<double>(lighting.level_at(walked.arena, frame(centre), frame.axes * normal) + 1) /
               format::shade_levels;
    };
    for_each_job(result.cells.size(), 2, [&](std::size_t i) {
        StandInCell& cell = result.cells[i];
        simplifier::Surroundings surroundings{.eyes = {}, .background = background_of(graph), .brightness = brightness};
        for (const Vec& eye : cell.eyes)
            surroundings.eyes.push_back(eye - result.origin);
        const Mesh rough = maker.make(cell, rough_scenery(most_stand_in_faces / result.cells.size()));
        const std::size_t face_limit = most_even_shares * most_stand_in_faces / result.cells.size();
        cell.choices = simplify_scenery(maker.make(cell, true_scenery), rough, surroundings, face_limit);
    });
    std::erase_if(result.cells, [](const StandInCell& cell) { return cell.choices.empty(); });
    return result;
}

} // namespace wild
