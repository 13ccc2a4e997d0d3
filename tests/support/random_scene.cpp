// The scene is one square of the world. Its middle is level and built on, and with terrain there are hills around that.
#include "random_scene.hpp"

namespace wild::test {
namespace {

constexpr int square_size = 4096;
constexpr int terrain_cells = 8;
constexpr int cell_size = square_size / terrain_cells;

// The level part, which is divided into rooms.
constexpr int yard_start = 2 * cell_size;
constexpr int yard_end = square_size - yard_start;
constexpr int rooms_across = 3;
constexpr int room_size = (yard_end - yard_start) / rooms_across;

constexpr int highest_hill = 500;

std::string text_of(const Vec& vector) {
    return fmt::format("{} {} {}", vector.x, vector.y, vector.z);
}

/// One mesh that is made of boxes.
class BoxMesh {
public:
    void add(const Box& box, std::string_view color) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 is_high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
            points_ += fmt::format("<point position='{}'/>", text_of(glm::mix(box.low, box.high, is_high)));
        }
        constexpr std::array<std::array<int, 4>, 6> sides{
            {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
        for (const auto& [a, b, c, d] : sides)
            faces_ += fmt::format("<face points='{} {} {} {}' color='{}'/>", first_ + a, first_ + b, first_ + c,
                                  first_ + d, color);
        first_ += 8;
    }

    std::string contents() const { return fmt::format("<nebula>{}</nebula><shell>{}</shell>", points_, faces_); }

private:
    std::string points_;
    std::string faces_;
    int first_ = 0;
};

/// The contents of a sector that is a level square, which faces up.
std::string square(int half_size, std::string_view color) {
    return fmt::format(
        "<nebula><point position='-{0} 0 -{0}'/><point position='{0} 0 -{0}'/><point position='{0} 0 {0}'/>"
        "<point position='-{0} 0 {0}'/></nebula><shell color='{1}'><face points='0 1 2 3'/></shell>",
        half_size, color);
}

} // namespace

RandomScene::RandomScene(std::uint32_t seed, bool has_terrain) : random_(seed), has_terrain_(has_terrain) {
    const std::string ground = has_terrain ? terrain()
                                           : fmt::format("<sector position='{0} 0 {0}'>{1}</sector>", square_size / 2,
                                                         square(1500, "#406040"));
    const std::string rooms = walls();
    const std::string own_furniture = furniture(6);
    const std::string other_furniture = furniture(5);
    const std::string aliens = movers(8);
    // The second arena lies within the first.
    constexpr std::string_view outline = R"(<scene colors='32'><world {}>
        <arena name='Yard'>
          <light position='-9000 -20000 -5000' intensity='150'/><light intensity='-110'/>{}{}{}{}
        </arena>
        <arena name='Goods'>{}</arena>
    </world></scene>)";
    const std::string layout = has_terrain ? fmt::format("piece-size='{}'", square_size) : "";
    source = fmt::format(outline, layout, ground, rooms, own_furniture, aliens, other_furniture);
}

std::string RandomScene::next_color() {
    constexpr std::array colors{"#ff4040", "#40ff40", "#4040ff", "#ffff40", "#ff40ff", "#40ffff", "#ffffff", "#ff9020"};
    return colors.at(random_.below(colors.size()));
}

bool RandomScene::is_free(const Box& box) const {
    return std::ranges::none_of(solids_, [&](const Box& solid) {
        return glm::all(glm::lessThan(box.low, solid.high)) && glm::all(glm::lessThan(solid.low, box.high));
    });
}

Vec RandomScene::take_place(int reach, int height) {
    for (;;) {
        const int x = random_.between(yard_start + reach, yard_end - reach);
        const int z = random_.between(yard_start + reach, yard_end - reach);
        const Box box{Vec(x - reach, -height, z - reach), Vec(x + reach, 0, z + reach)};
        if (is_free(box)) {
            solids_.push_back(box);
            return {x, 0, z};
        }
    }
}

/// The walls along X are one concave sector and those along Z another, so the two reach into each other.
std::string RandomScene::walls() {
    constexpr int half_thickness = 15;
    constexpr int height = 260;
    constexpr int door_height = 190;
    constexpr int door_width = 160;
    std::string sectors;
    for (const bool is_along_x : {true, false}) {
        BoxMesh mesh;
        for (int wall = 0; wall < 2 * rooms_across; ++wall) {
            const int across = yard_start + (1 + wall / rooms_across) * room_size;
            const int start = yard_start + wall % rooms_across * room_size + half_thickness;
            const int end = start + room_size - 2 * half_thickness;
            const int door = random_.between(start + 40, end - 40 - door_width);
            const std::string color = next_color();
            const auto add = [&](int from, int to, int bottom) {
                Box box{Vec(from, -height, across - half_thickness), Vec(to, bottom, across + half_thickness)};
                if (!is_along_x) {
                    std::swap(box.low.x, box.low.z);
                    std::swap(box.high.x, box.high.z);
                }
                mesh.add(box, color);
                solids_.push_back(box);
            };
            add(start, door, 0);
            add(door, door + door_width, -door_height);
            add(door + door_width, end, 0);
        }
        sectors += fmt::format("<sector>{}</sector>", mesh.contents());
    }
    return sectors;
}

/// Tables with something under them, and crates on rugs.
std::string RandomScene::furniture(int count) {
    std::string sectors;
    for (int i = 0; i < count; ++i) {
        const Vec place = take_place(130, 120);
        const int heading = random_.between(0, 359);
        const auto add = [&](int height, const std::string& contents) {
            sectors += fmt::format("<sector position='{}' rotation='0 {} 0'>{}</sector>",
                                   text_of(place - Vec(0, height, 0)), heading, contents);
        };
        if (i % 2 == 0) {
            BoxMesh table;
            const std::string color = next_color();
            table.add({{-90, -110, -60}, {90, -95, 60}}, color);
            table.add({{-90, -95, -60}, {-75, 0, 60}}, color);
            table.add({{75, -95, -60}, {90, 0, 60}}, color);
            add(0, table.contents());
            add(30, box(35, 30, 80, next_color()));
        } else {
            add(1, square(90, next_color()));
            add(41, box(40, 40, 40, next_color()));
        }
    }
    return sectors;
}

/// Walkers that carry a pole over their heads, and carts whose load sits between their sides.
std::string RandomScene::movers(int count) {
    std::string aliens;
    for (int i = 0; i < count; ++i) {
        const auto part = [&](const char* position, const std::string& contents) {
            return fmt::format("<sector position='{}'>{}</sector>", position, contents);
        };
        std::string parts;
        if (i % 2 == 0) {
            parts = part("0 -60 0", box(25, 60, 15, next_color()));
            parts += part("0 -138 0", box(15, 18, 15, next_color()));
            parts += part("0 -162 0", box(65, 6, 6, next_color()));
        } else {
            BoxMesh cart;
            const std::string color = next_color();
            cart.add({{-40, -30, -45}, {40, -15, 45}}, color);
            cart.add({{-40, -80, -45}, {-30, -30, 45}}, color);
            cart.add({{30, -80, -45}, {40, -30, 45}}, color);
            parts = part("0 0 0", cart.contents());
            parts += part("0 -65 0", box(22, 35, 30, next_color()));
            parts += part("46 -22 0", box(6, 22, 22, next_color()));
            parts += part("-46 -22 0", box(6, 22, 22, next_color()));
        }
        mover_places_.push_back(take_place(70, 170));
        const int heading = random_.between(0, 359);
        aliens += fmt::format("<alien position='{}' rotation='0 {} 0'>{}</alien>", text_of(mover_places_.back()),
                              heading, parts);
    }
    return aliens;
}

/// The ring of corners just outside the yard is high, so hills stand both before the yard and behind it.
std::string RandomScene::terrain() {
    std::string heights;
    for (int z = 0; z <= square_size; z += cell_size) {
        for (int x = 0; x <= square_size; x += cell_size) {
            const bool is_in_yard = std::min(x, z) >= yard_start && std::max(x, z) <= yard_end;
            heights += fmt::format("{} ", is_in_yard ? 0 : random_.between(0, highest_hill));
        }
    }
    return fmt::format("<terrain cells='{}' detail='255' colors='#406040' heights='{}'/>", terrain_cells, heights);
}

Frame RandomScene::camera(Random& random) const {
    constexpr double clearance = 40;
    for (;;) {
        // One in four is outside the yard, where it is higher than any hill.
        const bool is_outside = random.below(4) == 0;
        const int margin = is_outside ? 0 : yard_start;
        const int x = random.between(margin, square_size - margin);
        const int z = random.between(margin, square_size - margin);
        const int height = random.between(50, 330) + (is_outside && has_terrain_ ? highest_hill : 0);
        const Vec position(x, -height, z);
        const Vec mover = mover_places_[random.below(mover_places_.size())];
        const Vec target = mover + random_xyz(random) * 150.0;
        if (is_free({position - clearance, position + clearance}))
            return {position, looking_along(target - position)};
    }
}

} // namespace wild::test
