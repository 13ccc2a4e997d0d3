// Writes the XML of the hills.
#include "hills.hpp"

namespace wild::test::hills {
namespace {

/// The terrain of the piece whose least corner is (left, top).
std::string terrain_source(int left, int top) {
    std::string heights;
    for (int row = 0; row <= cells_across; ++row) {
        for (int column = 0; column <= cells_across; ++column)
            heights += fmt::format("{} ", height_at(left + column * cell_size, top + row * cell_size));
    }
    return fmt::format("<terrain cells='{}' colors='#20c020' heights='{}'/>", cells_across, heights);
}

std::string pillar_source(Random& random, int number) {
    const int z = random.between(0, piece_size);
    const int x = random.between(0, piece_size);
    return fmt::format("<sector name='S{}' whole='true' position='{} 0 {}'>{}</sector>", number, x, z,
                       box(pillar_half_width, 300, pillar_half_width));
}

} // namespace

int height_at(int x, int z) {
    const double swell = 70 * std::sin(x * 0.004) * std::cos(z * 0.003);
    const double ripple = 14 * std::sin(x * 0.03 + z * 0.021);
    return static_cast<int>(std::lround(swell + ripple));
}

Compiled compile_world(int pillars, std::string_view more_arenas) {
    Random random(6);
    std::string arenas;
    for (int piece = 0; piece < piece_count; ++piece) {
        const int x = piece % pieces_across * piece_size - half_size;
        const int z = piece / pieces_across * piece_size - half_size;
        std::string contents = terrain_source(x, z);
        for (int number = 0; number < pillars; ++number)
            contents += pillar_source(random, number);
        arenas += fmt::format("<arena name='P{}' streamed='true' position='{} 0 {}'>{}</arena>", piece, x, z, contents);
    }
    return compile_game(fmt::format("<scene><world piece-size='{}' hex-cells='{}'>{}{}</world></scene>", piece_size,
                                    cells_across, arenas, more_arenas));
}

} // namespace wild::test::hills
