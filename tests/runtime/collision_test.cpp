// Collision against brute force in floating point.
#include "game.hpp"
#include "geometry/arrays.hpp"
#include "geometry/polygon.hpp"

namespace wild::test {
namespace {

/// All solid faces, as triangles in the world.
class Triangles {
public:
    explicit Triangles(const Graph& graph) {
        const std::vector<Frame> frames = world_frames(graph);
        for (const ObjectIndex sector : placed_objects(graph)) {
            const Mesh mesh = graph[sector].type == type::Sector ? read_mesh(graph, sector) : Mesh();
            for (const Face& face : mesh.faces) {
                const Polygon polygon = polygon_of(face.corners, mesh);
                const Frame& frame = frames[raw(sector)];
                for (std::size_t i = 2; i < polygon.size(); ++i)
                    all_.push_back({frame(polygon[0]), frame(polygon[i - 1]), frame(polygon[i])});
            }
        }
    }

    /// How far along it first enters a face, from 0 to 1; or 2.
    double cast(Vec from, Vec to) const {
        double first = 2;
        for (const auto& [a, b, c] : all_) {
            const Vec normal = glm::cross(b - a, c - a);
            const double before = glm::dot(from - a, normal);
            const double after = glm::dot(to - a, normal);
            if (before > 0 && after <= 0 && covers({a, b, c}, glm::mix(from, to, before / (before - after))))
                first = std::min(first, before / (before - after));
        }
        return first;
    }

    double distance(Vec place) const {
        double least = 1e9;
        for (const auto& corners : all_) {
            const auto& [a, b, c] = corners;
            if (covers(corners, place))
                least = std::min(least, std::abs(glm::dot(place - a, glm::normalize(glm::cross(b - a, c - a)))));
            for (const auto& [p, q] : {std::pair(a, b), {b, c}, {c, a}})
                least = std::min(
                    least, glm::distance(place, glm::mix(p, q,
                                                         std::clamp(glm::dot(place - p, q - p) / glm::dot(q - p, q - p),
                                                                    0.0, 1.0))));
        }
        return least;
    }

private:
    static bool covers(const std::array<Vec, 3>& corners, Vec place) {
        const auto& [a, b, c] = corners;
        const auto is_inside = [&, normal = glm::cross(b - a, c - a)](Vec p, Vec q) {
            return glm::dot(glm::cross(q - p, place - p), normal) >= -1e-6;
        };
        return is_inside(a, b) && is_inside(b, c) && is_inside(c, a);
    }

    std::vector<std::array<Vec, 3>> all_;
};

Vec real(const WildVector& vector) {
    return {vector.x, vector.y, vector.z};
}

/// A closed room with turned boxes and a wall that is two units thick.
Compiled cluttered_room() {
    Random random(8);
    std::string boxes;
    for (int i = 0; i < 12; ++i)
        boxes += fmt::format(
            "<{0} name='B{1}' position='{2} {3} {4}' rotation='{5} {6} 0'><sector name='S'>{7}</sector></{0}>", "alien",
            i, random.between(-800, 800), random.between(-300, 300), random.between(-800, 800),
            i % 2 * random.between(0, 90), random.between(0, 90),
            box(random.between(20, 150), random.between(20, 150), random.between(20, 150)));
    return compile_game(fmt::format("<scene><arena name='Room'><sector name='Walls'>{}</sector><sector name='Pane' "
                                    "rotation='0 20 0'>{}</sector>{}</arena></scene>",
                                    box(1000, 500, 1000, "#8080ff", true), box(600, 499, 1), boxes));
}

WildVector any_place(Random& random, std::int32_t reach = 980) {
    return {random.between(-reach, reach), random.between(-reach / 2, reach / 2), random.between(-reach, reach)};
}

TEST(Collision, CastsAndFloorsMatchFloatingPoint) {
    const Compiled scene = cluttered_room();
    HostGame game(scene);
    const Triangles triangles(scene.graph);
    Random random(1);
    int hits = 0;
    int grazes = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const WildVector from = any_place(random);
        const bool is_floor = trial % 4 == 0;
        const WildVector to =
            is_floor ? WildVector{from.x, from.y + 300, from.z} : any_place(random, trial % 4 == 1 ? 9000 : 980);
        WildHit hit{nullptr, 0, from, {}};
        const bool has_hit = (is_floor ? wild_floor(game.get(), &from, 300, nullptr, &hit.point.y)
                                       : wild_cast(game.get(), &from, &to, nullptr, &hit)) != 0;
        const double part = triangles.cast(real(from), real(to));
        const Vec end = has_hit ? real(hit.point) : real(to);
        const Vec expected = glm::mix(real(from), real(to), std::min(part, 1.0));
        hits += has_hit ? 1 : 0;
        EXPECT_LT(has_hit ? triangles.distance(end) : 0, 3) << trial;
        if (glm::distance(end, expected) < 4)
            continue;
        // Rounding may decide whether a segment that touches a face meets it.
        ++grazes;
        double nearest = 1e9;
        for (int way = 0; way < 64; ++way) {
            const auto nudge = [&](int bits) { return Vec(bits & 1, bits >> 1 & 1, bits >> 2 & 1) * 4.0 - 2.0; };
            const double nudged = triangles.cast(real(from) + nudge(way), real(to) + nudge(way >> 3));
            nearest = std::min(nearest, glm::distance(end, glm::mix(real(from), real(to), std::min(nudged, 1.0))));
        }
        EXPECT_TRUE(nearest < glm::distance(end, expected) || triangles.distance((end + expected) / 2.0) < 2) << trial;
    }
    EXPECT_GT(hits, 1500);
    EXPECT_LT(grazes, 100);
}

TEST(Collision, ASphereSlidesAndNeverEntersAFace) {
    const Compiled scene = cluttered_room();
    HostGame host(scene);
    AmigaGame amiga(scene);
    const Address vectors = amiga.machine.allocate(2 * sizeof(WildVector));
    const Triangles triangles(scene.graph);
    Random random(2);
    int free_moves = 0;
    for (const std::int32_t radius : {12, 40, 90}) {
        WildVector centre{880, -380, 880};
        for (int trial = 0; trial < 700; ++trial) {
            const WildVector step = any_place(random, trial % 10 == 0 ? 6000 : trial % 2 != 0 ? 400 : 40);
            const WildVector start = centre;
            const long has_met = wild_slide(host.get(), &centre, &step, radius, nullptr);
            ASSERT_GT(triangles.distance(real(centre)), radius - 4) << radius << " " << trial;
            ASSERT_LT(std::max({std::abs(centre.x), 2 * std::abs(centre.y), std::abs(centre.z)}), 1000);
            double clearance = 1e9;
            for (int i = 0; i <= 100; ++i)
                clearance = std::min(clearance, triangles.distance(real(start) + real(step) * (i / 100.0)));
            free_moves += has_met == 0 ? 1 : 0;
            EXPECT_EQ(has_met == 0, has_met == 0 && real(centre) == real(start) + real(step));
            // Steps are half a radius, so one may cut a corner by a sixteenth of that.
            EXPECT_TRUE(has_met == 0 ? clearance > radius * 0.96 - 3
                                     : clearance < radius + 3 + glm::length(real(step)) / 200)
                << radius << " " << trial;
            if (trial >= 60)
                continue;
            auto& both = amiga.machine.at<std::array<format::Vector, 2>>(vectors);
            both = {{{start.x, start.y, start.z}, {step.x, step.y, step.z}}};
            EXPECT_EQ(CALL(amiga, wild_slide, vectors, vectors + sizeof step, radius, 0), has_met);
            EXPECT_EQ(from_vector(both[0]), real(centre));
        }
    }
    EXPECT_GT(free_moves, 300);
}

TEST(Collision, NoSpeedTakesASphereThroughAThinWall) {
    HostGame game(compile_game(fmt::format(
        "<scene><arena name='A'><sector name='Room'>{}</sector><sector name='Wall'>{}</sector></arena></scene>",
        box(3000, 900, 3000, "#808080", true), box(3000, 900, 1))));
    Random random(3);
    for (int trial = 0; trial < 2000; ++trial) {
        const std::int32_t radius = random.between(8, 200);
        WildVector centre{random.between(-2700, 2700), random.between(-600, 600), -random.between(radius + 2, 900)};
        const WildVector step{random.between(-3000, 3000), random.between(-3000, 3000), random.between(1000, 20'000)};
        ASSERT_EQ(wild_slide(game.get(), &centre, &step, radius, nullptr), 1);
        ASSERT_LE(centre.z, 2 - radius) << trial;
    }
    WildVector centre{0, 0, -100};
    const WildVector step{500, 0, 500};
    wild_slide(game.get(), &centre, &step, 40, nullptr);
    EXPECT_LE(glm::distance(real(centre), Vec(500, 0, -41)), 2) << "it keeps what is along the wall";
}

TEST(Collision, FlagsChooseWhatIsSolidAndWhatShows) {
    const Compiled scene = compile_game(fmt::format(
        R"(<scene><camera position="0 0 -500"/><arena name="A"><sector name="Mist" solid="false">{0}</sector>
        <sector name="Bar" collision-only="true" position="0 0 -200">{0}</sector></arena></scene>)",
        box(50, 50, 50)));
    Running game(scene.graph);
    const WildVector from{0, 0, 500};
    const WildVector to{0, 0, -500};
    WildHit hit{};
    ASSERT_EQ(wild_cast(game.get(), &from, &to, nullptr, &hit), 1);
    EXPECT_EQ(hit.node, game.node("A.Bar"));
    EXPECT_THAT((std::array<int, 2>{hit.point.z, hit.normal.z}), ElementsAre(-150, WILD_NORMAL_ONE));
    EXPECT_EQ(wild_cast(game.get(), &from, &to, hit.node, &hit), 0);
    EXPECT_EQ(wild_pick(game.view, 160, 128, nullptr), game.node("A.Mist"));
}

TEST(Collision, AWalkerClimbsStepsStopsAtWallsAndSetsOffTriggers) {
    HostGame game(compile_game(
        fmt::format(
            R"(<scene><script file="code.script"/><arena name="A"><sector name="Room" position="0 -200 0">{}</sector>
        <sector name="Step" position="0 0 700">{}</sector><trigger name="Mat" script="Mat" position="0 0 300"/><alien name="Man" script="Man"/></arena></scene>)",
            box(900, 200, 900, "#808080", true), box(300, 15, 199)),
        R"(object Man mode Default while true do walk(self, 10, 40) wait 1 end end end
           object Mat property entered = 0 property left = 0
             method Enter(who: Object) entered += z(who) end  method Leave(who: Object) left += z(who) end end)"));
    CALL(game, wild_frame_move, 200);
    WildRef ref;
    wild_node_ref(game.node("A.Man"), &ref);
    EXPECT_LE(glm::distance(real(ref.o), Vec(0, -15, 860)), 2);
    EXPECT_NEAR(game.value("A.Mat", 0), 205, 10);
    EXPECT_NEAR(game.value("A.Mat", 1), 415, 10);
}

} // namespace
} // namespace wild::test
