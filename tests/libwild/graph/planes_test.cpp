// Tests the planes of faces. The compact layout leaves them out, so the compiler and the 68000 loader must both derive
// the same ones, in integer arithmetic.
#include "loader.hpp"

#include <wild/format/plane.hpp>

#include <glm/glm.hpp>

namespace wild::test {
namespace {

/// Returns the largest coordinate for a numbered case. It cycles through 3, 7, 15 and so on up to 32,767.
std::int32_t coordinate_limit(int number) {
    constexpr int sizes = 14;
    return (4 << number % sizes) - 1;
}

glm::dvec3 to_doubles(const Triple& triple) {
    return {triple[0], triple[1], triple[2]};
}

/// Returns the XML of a sector with one random triangle. Every fifth lies in the plane Z = 0.
std::string random_triangle_sector(Random& random, int number) {
    const std::int32_t limit = coordinate_limit(number);
    const bool is_flat = number % 5 == 0;
    std::string points;
    for (int point = 0; point < 3; ++point) {
        const std::int32_t z = is_flat ? 0 : random.between(-limit, limit);
        const std::int32_t y = random.between(-limit, limit);
        const std::int32_t x = random.between(-limit, limit);
        points += fmt::format("<point position='{} {} {}'/>", x, y, z);
    }
    return fmt::format("<sector><nebula>{}</nebula><shell><face points='0 1 2'/></shell></sector>", points);
}

TEST(Planes, AgreeWithFloatingPoint) {
    Random random(1);
    for (int number = 0; number < 20'000; ++number) {
        const std::int32_t limit = coordinate_limit(number);
        std::array<Triple, 4> corners{};
        for (Triple& corner : corners)
            for (std::int32_t& coordinate : corner)
                coordinate = random.between(-limit, limit);

        const Plane plane = derive_plane(corners);

        const glm::dvec3 first_diagonal = to_doubles(corners[2]) - to_doubles(corners[0]);
        const glm::dvec3 second_diagonal = to_doubles(corners[3]) - to_doubles(corners[1]);
        const glm::dvec3 exact_normal = glm::cross(first_diagonal, second_diagonal);
        const glm::dvec3 normal = to_doubles(plane.normal);
        if (glm::length(exact_normal) == 0) {
            ASSERT_EQ(glm::length(normal), 0);
            continue;
        }
        ASSERT_NEAR(glm::length(normal) / format::normal_one, 1, 0.005);
        ASSERT_GT(glm::dot(glm::normalize(normal), glm::normalize(exact_normal)), 0.9999);
        ASSERT_EQ(plane.distance, glm::dot(normal, to_doubles(corners[0])));
    }
}

TEST(Planes, ComeBackFromTheCompactLayoutAtEverySize) {
    Random random(2);
    std::string sectors;
    for (int number = 0; number < 140; ++number)
        sectors += random_triangle_sector(random, number);
    const Graph graph = Scratch().graph("<alien>" + sectors + "</alien>");
    const Bytes packed = must(write_wild(graph, Packing::Nuke));
    const Bytes ready = must(write_image(graph));
    EXPECT_LT(must(unpack(packed)).size(), ready.size()) << "the packed file should have the compact layout";

    Loader loader;
    ASSERT_EQ(loader.load(packed, Loader::From::Memory), Status::Ok);

    EXPECT_TRUE(loader.loaded() == ready);
}

} // namespace
} // namespace wild::test
