// Writes the XML of the sample scenes, and picks cameras for the hall.
#include "sample_scenes.hpp"

namespace wild::test {
namespace {

enum class BoxFacing : std::uint8_t { Outward, Inward };

/// Bits 0, 1 and 2 of a corner's number are set if it is on the positive side of X, Y and Z.
std::string box_corners(int x, int y, int z) {
    std::string points;
    for (int corner = 0; corner < 8; ++corner) {
        const int corner_x = (corner & 1) != 0 ? x : -x;
        const int corner_y = (corner & 2) != 0 ? y : -y;
        const int corner_z = (corner & 4) != 0 ? z : -z;
        points += fmt::format("<point position='{} {} {}'/>", corner_x, corner_y, corner_z);
    }
    return fmt::format("<nebula>{}</nebula>", points);
}

std::string box_faces(std::string_view color, BoxFacing facing) {
    std::string faces;
    for (std::string corners : {"0 2 3 1", "4 5 7 6", "0 1 5 4", "2 6 7 3", "0 4 6 2", "1 3 7 5"}) {
        // Each number is one digit, so reversing the text reverses the winding.
        if (facing == BoxFacing::Inward)
            std::ranges::reverse(corners);
        faces += fmt::format("<face points='{}'/>", corners);
    }
    return fmt::format("<shell color='{}'>{}</shell>", color, faces);
}

/// The kinds of awkward camera. Two more of the six outcomes of the draw give an ordinary one.
enum class CameraKind : std::uint32_t { InThePost, OnALevelFace, FarAway, SquareToTheWalls };
constexpr std::size_t camera_outcomes = 6;

/// The Y of the hall's floor and ceiling, the step's top and bottom, the post's foot, and the top of the ground.
constexpr std::array hall_levels{400, -400, 50, 150, 300, 800};

} // namespace

std::string box(int x, int y, int z, std::string_view color) {
    return box_corners(x, y, z) + box_faces(color, BoxFacing::Outward);
}

std::string inward_box(int x, int y, int z, std::string_view color) {
    return box_corners(x, y, z) + box_faces(color, BoxFacing::Inward);
}

std::string hall() {
    constexpr std::string_view source = R"(<scene><arena name="Room">
        <light name="Lamp" position="100 -300 -200" intensity="180"/>
        <light intensity="-90"/>
        <sector name="Ground" position="0 900 0">{}</sector>
        <sector name="Walls">{}</sector>
        <sector name="Step" position="-200 100 100" rotation="0 30 0">{}</sector>
        <sector name="Post" position="300 0 0">{}</sector>
        <sector name="Flag" position="0 -200 300" two-sided="true">
          <nebula><point position="0 0 0"/><point position="150 0 0"/><point position="0 90 0"/></nebula>
          <shell color="#ffff00"><face points="0 1 2"/></shell>
        </sector>
    </arena></scene>)";
    const std::string ground = box(20000, 100, 20000, "#208020");
    const std::string walls = inward_box(1000, 400, 1000, "#8080ff");
    const std::string step = box(100, 50, 150, "#ff4020");
    const std::string post = box(30, 300, 30, "#ffffff");
    return fmt::format(source, ground, walls, step, post);
}

glm::dvec3 random_xyz(Random& random) {
    const double x = random.real();
    const double y = random.real();
    const double z = random.real();
    return {x, y, z};
}

Frame awkward_camera(Random& random) {
    // The position starts anywhere in the room or just outside it.
    glm::dvec3 position = random_xyz(random) * glm::dvec3(1100, 500, 1100);
    switch (CameraKind{random.below(camera_outcomes)}) {
    case CameraKind::InThePost:
        position = glm::dvec3(300, 0, 0) + random_xyz(random) * 40.0;
        break;
    case CameraKind::OnALevelFace:
        position.y = hall_levels.at(random.below(hall_levels.size()));
        break;
    case CameraKind::FarAway: {
        const double exponent = 3 + 3 * random.real();
        position *= std::pow(10, exponent);
        const glm::dvec3 target = random_xyz(random) * 300.0;
        return {position, looking_along(target - position)};
    }
    case CameraKind::SquareToTheWalls: {
        const double heading = 90.0 * random.below(4);
        return {position, rotation_from_degrees({0, heading, 0})};
    }
    default:
        break;
    }
    const glm::dvec3 degrees = random_xyz(random) * 180.0;
    return {position, rotation_from_degrees(degrees)};
}

Graph compile_sample(const Sample& sample) {
    const fs::path file = shared_data() / sample.file;
    if (sample.camera == nullptr) {
        CompileOptions options;
        options.placeholders = true;
        return must(compile(file, options)).graph;
    }
    constexpr std::string_view source = R"(<scene>
        <camera {}/>
        <arena name='Box' mesh='{}' scale='2'>
          <light position='556 -1000 -500' intensity='200'/>
          <light intensity='-70'/>
        </arena>
    </scene>)";
    return Scratch().graph(fmt::format(source, sample.camera, fs::absolute(file).string()));
}

} // namespace wild::test
