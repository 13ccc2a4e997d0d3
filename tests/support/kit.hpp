// A small kit of tiles in the manner of modern kit art, and a village that is laid out with it.
#pragma once

#include "engine.hpp"
#include "geometry/polygon.hpp"

namespace wild::test {

inline constexpr int kit_tile_size = 500;
inline constexpr int village_tiles = 5; ///< Along each side.
inline constexpr int village_eye_y = -130;
inline constexpr Rgb kit_glass_color = 0x000033;

/// A box in an OBJ file, whose +Y is up. The kit's materials are stone, wall, glass and road.
std::string obj_box(const Vec& middle, const Vec& half_size, std::string_view material);

/// Writes house.obj, which has a slab, a roof and eight framed windows, and road.obj, which has a slab and cobbles.
void write_kit(const Scratch& scratch);

struct VillageFields {
    std::string scene{};
    std::string arena{};
    std::string lights = "<light position='-90000 -120000 -50000' intensity='170'/><light intensity='-100'/>";
};

/// Writes the kit, and returns a source whose arena Village has a sector T0, T1 and so on for each tile, row by row.
/// A tile has a house if both its row and its column are odd.
std::string village(const Scratch& scratch, const VillageFields& fields = {});

/// A camera at eye height on one of the village's roads, which looks level.
Frame village_camera(Random& random);

/// What a view shows.
struct Snapshot {
    std::vector<std::uint8_t> slots; ///< Row by row.
    std::size_t polygons = 0;
};

Snapshot take_snapshot(RunningScene& scene, const Frame& camera);

/// The share of the pixels whose slots differ.
double share_changed(const Snapshot& one, const Snapshot& other);

} // namespace wild::test
