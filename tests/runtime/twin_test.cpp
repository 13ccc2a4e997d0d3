// The engine on the 68000, against the engine on the host.
#include "game.hpp"
#include "rig/drive.hpp"

#include <numeric>
#include <set>

namespace wild::test {
namespace {

Bytes big_endian(const Longs& script) {
    Bytes bytes;
    for (const WildS32 value : script)
        put(bytes, format::S32{value});
    return bytes;
}

Longs native(ByteSpan bytes) {
    const auto values = records<format::S32>(bytes);
    return {values.begin(), values.end()};
}

Longs on_host(const Graph& graph, const Longs& script, WildPainter* painter = nullptr) {
    HostEngine engine(graph, 8);
    Longs out(100'000);
    out.resize(static_cast<std::size_t>(test_drive(engine.get(), engine.file(), script.data(), out.data(), painter)));
    return out;
}

Longs on_68000(const Graph& graph, const Longs& script) {
    Loader machine("-engine", 4096);
    EXPECT_EQ(machine.load(must(write_wild(graph, Packing::Nuke)), Loader::From::Memory), Status::Ok);
    const auto bytes = static_cast<std::uint32_t>(machine.call("wild_engine_size", {machine.handle, 8}));
    const Address engine = machine.allocate(bytes);
    EXPECT_EQ(machine.call("wild_engine_start", {engine, bytes, machine.handle, 8}), WILD_OK);
    const Address out = machine.allocate(400'000);
    const auto count = machine.call("test_drive", {engine, machine.handle, machine.place(big_endian(script)), out, 0});
    return native(machine.bytes(out, 4 * static_cast<std::size_t>(count)));
}

void add_look(Longs& script, const Frame& camera) {
    script.push_back(Look);
    std::ranges::copy(native(bytes_of(to_ref(camera))), std::back_inserter(script));
}

Longs cameras(int count) {
    Longs script;
    Random random(11);
    for (int view = 0; view < count; ++view) {
        if (view % 50 == 0 || view % 50 == 45)
            script.insert(script.end(), {Flags, WILD_WINDOW_GRAPHICS | (view % 50 == 0 ? 0 : WILD_WINDOW_WIREFRAME)});
        add_look(script, awkward_camera(random));
    }
    script.push_back(Stop);
    return script;
}

TEST(Twins, AThousandCamerasGiveTheSamePolygonsWithinTheWindow) {
    const Graph graph = Scratch().graph(hall());
    const Longs expected = on_host(graph, cameras(1000));
    EXPECT_THAT(expected, AllOf(testing::SizeIs(1000), Not(testing::Contains(strayed))));
    EXPECT_GT(std::set(expected.begin(), expected.end()).size(), 700U);
    EXPECT_EQ(on_68000(graph, cameras(1000)), expected);
}

/// Not all need be: where rounding makes two faces of a convex sector share a pixel, the blitter mixes their slots.
int frames_that_the_blitter_gets_the_same(const Graph& graph, const Longs& script) {
    const Scratch scratch;
    scratch.write("scene.wild", must(write_wild(graph, Packing::Nuke)));
    scratch.write("script", must(pack_xpk(big_endian(script), Packing::None)));
    HostPainter painter(320, 256, 4);
    const Longs expected = on_host(graph, script, &painter);
    Longs hashes = native(as_bytes(scratch.output("TIMEOUT=400 run-amiga $BUILD/amiga/paint .")));
    EXPECT_THAT(hashes, AllOf(testing::SizeIs(expected.size()), Not(testing::Contains(strayed))));
    hashes.resize(expected.size());
    return std::inner_product(hashes.begin(), hashes.end(), expected.begin(), 0, std::plus(), std::equal_to());
}

TEST(Twins, AThousandCamerasGiveTheSameBitplanesFromTheBlitter) {
    EXPECT_GE(frames_that_the_blitter_gets_the_same(Scratch().graph(hall()), cameras(1000)), 997);
}

TEST(Twins, ALoneConvexSectorLeavesNothingOfItsLastPicture) {
    const Graph graph = Scratch().graph(
        fmt::format("<arena><light position='300 -900 -500'/><sector>{}</sector></arena>", box(60, 90, 40)));
    Longs script;
    Random random(5);
    for (int view = 0; view < 200; ++view) {
        if (view % 40 >= 38)
            script.insert(script.end(), {Flags, WILD_WINDOW_GRAPHICS | (view % 40 == 38 ? WILD_WINDOW_WIREFRAME : 0)});
        // It jumps about, and now and then crosses the border or is out of sight.
        const glm::dvec3 way = glm::normalize(glm::dvec3{random.real(), random.real(), random.real()});
        const glm::dvec3 aside = glm::dvec3{random.real(), random.real(), random.real()} * (view % 9 == 0 ? 0.9 : 0.25);
        add_look(script, {way * (-650 + 300 * random.real()), looking_along(way + aside)});
    }
    script.push_back(Halve);
    add_look(script, {{-300, -500, -900}, looking_along({3, 5, 9})});
    script.push_back(Stop);
    EXPECT_EQ(frames_that_the_blitter_gets_the_same(graph, script), 201);
}

TEST(Twins, TheSamplesGiveTheSamePolygons) {
    NEED_SHARED_DATA();
    for (const Sample& sample : samples) {
        const Graph graph = compile_sample(sample);
        Longs script;
        for (int view = 0; view < 40; ++view) {
            const glm::dvec3 place =
                rotation_from_degrees({0, view * 4.0, 0}) * glm::dvec3(0, -300, 60.0 * view - 2200);
            add_look(script, {place, looking_along(-place)});
        }
        script.push_back(Stop);
        EXPECT_EQ(on_68000(graph, script), on_host(graph, script)) << sample.name;
    }
}

TEST(Twins, RecordedInputGivesTheSameWorld) {
    const Graph graph = Scratch().graph(fmt::format(R"(<scene><world player="Room.Hero"><arena name="Room">
        <light position="0 -900 0"/><alien name="Hero"><sector name="Body">{0}</sector></alien>
        <alien name="Shot" prototype="true"><sector name="Tip">{0}</sector><action play="true"><move>
          <set speed="0.3 -9 4.7" acceleration="0 0.31 0" turn-speed="7" turn-acceleration="-0.1" axis="1 2 3"/></move></action></alien>
        <alien name="Guard"><sector name="Body">{0}</sector><action play="true" loop="true"><move>
          <key tick="0" position="-200 0 99" rotation="0 0 0"/><key tick="37" position="301 0 -7" rotation="20 140 0"/></move></action></alien>
        </arena></world></scene>)",
                                                    box(30, 40, 50)));
    Longs script;
    Random random(2);
    for (int frame = 0; frame < 200; ++frame) {
        script.insert(script.end(), {Give, random.between(WILD_INPUT_MOVE, WILD_INPUT_RELEASE), random.between(1, 4),
                                     random.between(0, 319), 9, Wait, random.between(0, 6), Tell});
        add_look(script, {{0, -200, -800}, looking_along({0, 1, 4})});
    }
    script.push_back(Stop);
    const Longs expected = on_host(graph, script);
    EXPECT_GT(std::set(expected.begin(), expected.end()).size(), 1000U);
    EXPECT_EQ(on_68000(graph, script), expected);
}

TEST(Twins, TheRuntimeIsAtMost48KiB) {
    EXPECT_LE(Machine("wildengine.o").code_size(), 48U << 10U);
}

} // namespace
} // namespace wild::test
