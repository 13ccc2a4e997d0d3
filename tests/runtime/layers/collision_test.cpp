// Tests the collision layer: casts, floors and sliding spheres against floating point, and then flags and triggers.
#include "game.hpp"
#include "triangles.hpp"

namespace wild::test {
namespace {

/// The source of a box of a random size, place and heading. Boxes with odd numbers are tilted as well.
std::string random_box(Random& random, int number) {
    const int half_z = random.between(20, 150);
    const int half_y = random.between(20, 150);
    const int half_x = random.between(20, 150);
    const int heading = random.between(0, 90);
    const int any_tilt = random.between(0, 90);
    const int tilt = number % 2 != 0 ? any_tilt : 0;
    const int z = random.between(-800, 800);
    const int y = random.between(-300, 300);
    const int x = random.between(-800, 800);
    return fmt::format("<alien name='B{}' position='{} {} {}' rotation='{} {} 0'><sector name='S'>{}</sector></alien>",
                       number, x, y, z, tilt, heading, box(half_x, half_y, half_z));
}

/// A closed room that reaches 1,000 units along X and Z, and 500 along Y. It has 12 boxes and a pane that is two units
/// thick.
Compiled cluttered_room() {
    constexpr std::string_view source = R"(<scene><arena name='Room'>
        <sector name='Walls'>{}</sector>
        <sector name='Pane' rotation='0 20 0'>{}</sector>
        {}
    </arena></scene>)";
    Random random(8);
    std::string boxes;
    for (int number = 0; number < 12; ++number)
        boxes += random_box(random, number);
    return compile_game(fmt::format(source, inward_box(1000, 500, 1000, "#8080ff"), box(600, 499, 1), boxes));
}

/// A reach for random_vector that stays in the cluttered room.
constexpr std::int32_t within_room = 980;

/// Its X and Z are at most `reach`, and its Y at most half of that.
WildVector random_vector(Random& random, std::int32_t reach) {
    const WildS32 x = random.between(-reach, reach);
    const WildS32 y = random.between(-reach / 2, reach / 2);
    const WildS32 z = random.between(-reach, reach);
    return {x, y, z};
}

// Casts and floors.

constexpr WildS32 floor_depth = 300;

struct CastQuery {
    WildVector from{};
    WildVector to{};
    bool is_floor = false; ///< It goes straight down by floor_depth, and is for wild_floor.
};

/// A quarter of the queries are for floors, and a quarter go far beyond the room.
CastQuery random_query(Random& random, int trial) {
    CastQuery query;
    query.from = random_vector(random, within_room);
    query.is_floor = trial % 4 == 0;
    if (query.is_floor)
        query.to = {query.from.x, query.from.y + floor_depth, query.from.z};
    else
        query.to = random_vector(random, trial % 4 == 1 ? 9000 : within_room);
    return query;
}

/// The point at which the engine says that the query meets a face.
std::optional<Vec> engine_hit(HostGame& game, const CastQuery& query) {
    if (query.is_floor) {
        WildVector point = query.from;
        if (wild_floor(game.get(), &query.from, floor_depth, nullptr, &point.y) == 0)
            return std::nullopt;
        return as_real(point);
    }
    WildHit hit{};
    if (wild_cast(game.get(), &query.from, &query.to, nullptr, &hit) == 0)
        return std::nullopt;
    return as_real(hit.point);
}

/// One of the eight vectors whose components are each 2 or -2.
Vec nudge(int corner) {
    const Vec bits(corner & 1, (corner >> 1) & 1, (corner >> 2) & 1);
    return bits * 4.0 - 2.0;
}

/// Rounding may decide whether a segment that touches a face meets it. That explains why the engine's cast has ended
/// away from the exact one if the two ends are joined along a face, or if a slightly different segment ends nearer.
bool is_explained_by_rounding(const Triangles& triangles, const CastQuery& query, const Vec& end, const Vec& exact) {
    if (triangles.distance((end + exact) / 2.0) < 2)
        return true;
    const Vec from = as_real(query.from);
    const Vec to = as_real(query.to);
    for (int to_corner = 0; to_corner < 8; ++to_corner) {
        for (int from_corner = 0; from_corner < 8; ++from_corner) {
            const double fraction = triangles.cast(from + nudge(from_corner), to + nudge(to_corner));
            if (glm::distance(end, glm::mix(from, to, fraction)) < glm::distance(end, exact))
                return true;
        }
    }
    return false;
}

TEST(Collision, CastsAndFloorsMatchFloatingPoint) {
    const Compiled scene = cluttered_room();
    HostGame game(scene);
    const Triangles triangles(scene.graph);
    Random random(1);
    int hits = 0;
    int grazes = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const CastQuery query = random_query(random, trial);
        const Vec from = as_real(query.from);
        const Vec to = as_real(query.to);

        const std::optional<Vec> hit = engine_hit(game, query);

        if (hit) {
            ++hits;
            EXPECT_LT(triangles.distance(*hit), 3) << trial;
        }
        const Vec end = hit.value_or(to);
        const Vec exact = glm::mix(from, to, triangles.cast(from, to));
        if (glm::distance(end, exact) < 4)
            continue;
        ++grazes;
        EXPECT_TRUE(is_explained_by_rounding(triangles, query, end, exact)) << trial;
    }
    EXPECT_GT(hits, 1500);
    EXPECT_LT(grazes, 100);
}

// Sliding spheres.

/// One call of wild_slide, and what came of it.
struct Slide {
    WildVector start{};
    WildVector step{};
    std::int32_t radius = 0;
    WildVector end{};
    long met_a_face = 0;
};

Slide slide_on_host(HostGame& game, const WildVector& start, const WildVector& step, std::int32_t radius) {
    Slide slide{.start = start, .step = step, .radius = radius, .end = start};
    slide.met_a_face = wild_slide(game.get(), &slide.end, &step, radius, nullptr);
    return slide;
}

/// Steps are short and middling by turns, and every tenth is longer than the room.
WildVector random_step(Random& random, int trial) {
    if (trial % 10 == 0)
        return random_vector(random, 6000);
    return random_vector(random, trial % 2 != 0 ? 400 : 40);
}

/// How near to a face the sphere's centre would have come if it had gone straight on.
double straight_clearance(const Triangles& triangles, const Slide& slide) {
    double clearance = std::numeric_limits<double>::infinity();
    for (int percent = 0; percent <= 100; ++percent) {
        const Vec centre = as_real(slide.start) + as_real(slide.step) * (percent / 100.0);
        clearance = std::min(clearance, triangles.distance(centre));
    }
    return clearance;
}

void expect_to_end_clear_of_faces(const Triangles& triangles, const Slide& slide) {
    ASSERT_GT(triangles.distance(as_real(slide.end)), slide.radius - 4);
    ASSERT_LT(std::abs(slide.end.x), 1000);
    ASSERT_LT(std::abs(slide.end.y), 500);
    ASSERT_LT(std::abs(slide.end.z), 1000);
}

void expect_to_meet_a_face_only_if_in_the_way(const Triangles& triangles, const Slide& slide) {
    const double clearance = straight_clearance(triangles, slide);
    if (slide.met_a_face == 0) {
        EXPECT_EQ(as_real(slide.end), as_real(slide.start) + as_real(slide.step));
        // The engine moves by half a radius at a time, so it may cut a corner by a sixteenth of that.
        EXPECT_GT(clearance, slide.radius * 0.96 - 3);
    } else {
        // The nearest approach may fall half way between two of straight_clearance's samples.
        const double sampling_error = glm::length(as_real(slide.step)) / 200;
        EXPECT_LT(clearance, slide.radius + 3 + sampling_error);
    }
}

/// `vectors` is a block with room for two WildVectors.
void expect_same_slide_on_68000(AmigaGame& amiga, Address vectors, const Slide& slide) {
    const Address centre = vectors;
    const Address step = vectors + Address{sizeof(format::Vector)};
    amiga.machine.at<format::Vector>(centre) = to_vector(as_real(slide.start));
    amiga.machine.at<format::Vector>(step) = to_vector(as_real(slide.step));

    EXPECT_EQ(CALL(amiga, wild_slide, centre, step, slide.radius, /*ignore=*/0), slide.met_a_face);
    EXPECT_EQ(from_vector(amiga.machine.at<format::Vector>(centre)), as_real(slide.end));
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
            SCOPED_TRACE(fmt::format("radius {}, trial {}", radius, trial));

            const Slide slide = slide_on_host(host, centre, random_step(random, trial), radius);

            ASSERT_NO_FATAL_FAILURE(expect_to_end_clear_of_faces(triangles, slide));
            expect_to_meet_a_face_only_if_in_the_way(triangles, slide);
            if (trial < 60)
                expect_same_slide_on_68000(amiga, vectors, slide);
            if (slide.met_a_face == 0)
                ++free_moves;
            centre = slide.end;
        }
    }
    EXPECT_GT(free_moves, 300);
}

TEST(Collision, NoSpeedTakesASphereThroughAThinWall) {
    // The wall divides the room at Z = 0, and is two units thick.
    constexpr std::string_view source = R"(<scene><arena name='A'>
        <sector name='Room'>{}</sector>
        <sector name='Wall'>{}</sector>
    </arena></scene>)";
    HostGame game(compile_game(fmt::format(source, inward_box(3000, 900, 3000, "#808080"), box(3000, 900, 1))));
    Random random(3);
    for (int trial = 0; trial < 2000; ++trial) {
        const std::int32_t radius = random.between(8, 200);
        const WildVector start{
            .x = random.between(-2700, 2700), .y = random.between(-600, 600), .z = -random.between(radius + 2, 900)};
        const WildVector step{
            .x = random.between(-3000, 3000), .y = random.between(-3000, 3000), .z = random.between(1000, 20'000)};

        const Slide slide = slide_on_host(game, start, step, radius);

        ASSERT_EQ(slide.met_a_face, 1);
        ASSERT_LE(slide.end.z, 2 - radius) << trial;
    }

    const Slide glancing = slide_on_host(game, /*start=*/{0, 0, -100}, /*step=*/{500, 0, 500}, /*radius=*/40);
    EXPECT_LE(glm::distance(as_real(glancing.end), Vec(500, 0, -41)), 2) << "it keeps what is along the wall";
}

// Flags and triggers.

TEST(Collision, FlagsChooseWhatIsSolidAndWhatShows) {
    // The camera looks through Bar at Mist, and the cast comes the other way.
    constexpr std::string_view source = R"(<scene>
        <camera position="0 0 -500"/>
        <arena name="A">
          <sector name="Mist" solid="false">{0}</sector>
          <sector name="Bar" collision-only="true" position="0 0 -200">{0}</sector>
        </arena>
    </scene>)";
    RunningScene scene(compile_game(fmt::format(source, box(50, 50, 50))).graph);
    const WildVector from{0, 0, 500};
    const WildVector to{0, 0, -500};

    WildHit hit{};
    ASSERT_EQ(wild_cast(scene.get(), &from, &to, nullptr, &hit), 1);
    EXPECT_EQ(hit.node, scene.node("A.Bar"));
    EXPECT_EQ(hit.point.z, -150);
    EXPECT_EQ(hit.normal.z, WILD_NORMAL_ONE);

    EXPECT_EQ(wild_cast(scene.get(), &from, &to, /*ignore=*/hit.node, &hit), 0);
    EXPECT_EQ(wild_pick(scene.view, view_width / 2, view_height / 2, nullptr), scene.node("A.Mist"));
}

TEST(Collision, AWalkerClimbsStepsStopsAtWallsAndSetsOffTriggers) {
    // The man walks along Z: over the mat, up the step, and into the wall.
    constexpr std::string_view source = R"(<scene>
        <script file="code.script"/>
        <arena name="A">
          <sector name="Room" position="0 -200 0">{}</sector>
          <sector name="Step" position="0 0 700">{}</sector>
          <trigger name="Mat" script="Mat" position="0 0 300"/>
          <alien name="Man" script="Man"/>
        </arena>
    </scene>)";
    constexpr std::string_view module = R"(
        object Man
            mode Default while true do walk(self, 10, 40) wait 1 end end
        end
        object Mat
            property entered = 0
            property left = 0
            method Enter(who: Object) entered += z(who) end
            method Leave(who: Object) left += z(who) end
        end)";
    HostGame game(compile_game(fmt::format(source, inward_box(900, 200, 900, "#808080"), box(300, 15, 199)), module));

    wild_frame_move(game.get(), 200);

    const Vec man = as_real(origin_of(game.node("A.Man")));
    const WildS32 entered_at = game.value("A.Mat", 0);
    const WildS32 left_at = game.value("A.Mat", 1);
    EXPECT_LE(glm::distance(man, Vec(0, -15, 860)), 2);
    EXPECT_NEAR(entered_at, 205, 10);
    EXPECT_NEAR(left_at, 415, 10);
}

} // namespace
} // namespace wild::test
