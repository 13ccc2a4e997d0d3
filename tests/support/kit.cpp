// The models are made of boxes. They are in OBJ's axes, in which +Y is up.
#include "kit.hpp"

#include "cube.hpp"

#include <wild_inspection.hpp>

namespace wild::test {
namespace {

std::string slab(std::string_view material) {
    return "mtllib kit.mtl\n" + obj_box({0, 10, 0}, {kit_tile_size / 2, 10, kit_tile_size / 2}, material);
}

std::string house() {
    std::string text = slab("stone") + obj_box({0, 220, 0}, {200, 200, 200}, "wall");
    text += obj_box({0, 435, 0}, {215, 15, 215}, "stone");
    for (const int z : {-200, 200}) {
        for (const int x : {-95, 95}) {
            for (const int y : {130, 310}) {
                text += obj_box({x, y, z}, {50, 60, 3}, "glass");
                text += obj_box({x, y - 64, z}, {56, 4, 8}, "stone");
            }
        }
    }
    return text;
}

std::string road() {
    std::string text = slab("road");
    for (const int x : {-160, -50, 60, 170})
        for (const int z : {-150, 10, 140})
            text += obj_box({x, 21, z}, {14, 1, 10}, "stone");
    return text;
}

bool has_house(int row, int column) {
    return row % 2 == 1 && column % 2 == 1;
}

} // namespace

std::string obj_box(const Vec& middle, const Vec& half_size, std::string_view material) {
    std::string text = fmt::format("usemtl {}\n", material);
    for (int corner = 0; corner < 8; ++corner) {
        const Vec point = middle + half_size * (2.0 * unit_cube_corner(corner) - 1.0);
        text += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
    }
    for (const auto& [a, b, c, d] : unit_cube_sides)
        text += fmt::format("f {} {} {} {}\n", a - 8, b - 8, c - 8, d - 8);
    return text;
}

void write_kit(const Scratch& scratch) {
    scratch.write("kit.mtl", "newmtl stone\nKd 0.6 0.6 0.6\nnewmtl wall\nKd 0.8 0.4 0.2\n"
                             "newmtl glass\nKd 0 0 0.2\nnewmtl road\nKd 0.4 0.4 0.4\n");
    scratch.write("house.obj", house());
    scratch.write("road.obj", road());
}

std::string village(const Scratch& scratch, const VillageFields& fields) {
    write_kit(scratch);
    std::string tiles;
    for (int number = 0; number < village_tiles * village_tiles; ++number) {
        const int row = number / village_tiles;
        const int column = number % village_tiles;
        tiles += fmt::format("<sector name='T{}' mesh='{}.obj' position='{} 0 {}' rotation='0 {} 0'/>", number,
                             has_house(row, column) ? "house" : "road", column * kit_tile_size, row * kit_tile_size,
                             number % 4 * 90);
    }
    constexpr std::string_view outline = R"(<scene scale='1' background='#88bbee' {}>
        <camera position='1000 {} 0'/><arena name='Village' {}>{}{}</arena>
    </scene>)";
    return fmt::format(outline, fields.scene, village_eye_y, fields.arena, fields.lights, tiles);
}

Frame village_camera(Random& random) {
    const int along = random.between(0, (village_tiles - 1) * kit_tile_size);
    const int road_middle = 2 * kit_tile_size * random.between(0, village_tiles / 2);
    const int across = road_middle + random.between(-150, 150);
    const Vec place = random.below(2) == 0 ? Vec(along, village_eye_y, across) : Vec(across, village_eye_y, along);
    return {place, rotation_from_degrees({0, random.between(0, 359), 0})};
}

Snapshot take_snapshot(RunningScene& scene, const Frame& camera) {
    engine::place_camera(*scene.get(), to_ref(camera));
    wild_window_changed(scene.view);
    HostPainter painter(view_width, view_height, /*depth=*/5);
    wild_render(scene.get(), &painter);
    Snapshot snapshot{.slots = {}, .polygons = scene.window.faces};
    for (int y = 0; y < view_height; ++y)
        for (int x = 0; x < view_width; ++x)
            snapshot.slots.push_back(painter.slot(x, y));
    return snapshot;
}

double share_changed(const Snapshot& one, const Snapshot& other) {
    double changed = 0;
    for (std::size_t pixel = 0; pixel < one.slots.size(); ++pixel)
        if (one.slots[pixel] != other.slots[pixel])
            ++changed;
    return changed / static_cast<double>(one.slots.size());
}

} // namespace wild::test
