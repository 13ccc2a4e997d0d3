// Encodes the steps for test_drive, and carries them and their results to and from each kind of machine.
#include "drive_steps.hpp"

namespace wild::test {
namespace {

/// rig/paint.cpp gives its engine the same room, so that spawning fails at the same moments.
constexpr std::uint32_t driven_spare_nodes = 8;
constexpr std::size_t most_results = 100'000;

} // namespace

void DriveSteps::add(DriveStep step, const Longs& operands) {
    longs_.push_back(raw(step));
    longs_.insert(longs_.end(), operands.begin(), operands.end());
}

void DriveSteps::render(const Frame& camera) {
    const format::Ref ref = to_ref(camera);
    add(DriveStep::Render, from_big_endian(bytes_of(ref)));
}

void DriveSteps::input(const WildInput& given) {
    add(DriveStep::Input, {given.kind, given.code, given.x, given.y});
}

void DriveSteps::advance(WildS32 ticks) {
    add(DriveStep::Advance, {ticks});
}

void DriveSteps::report() {
    add(DriveStep::Report);
}

void DriveSteps::draw_simplified() {
    add(DriveStep::SetFlags, {WILD_WINDOW_GRAPHICS | WILD_WINDOW_SIMPLIFIED});
}

void DriveSteps::draw_solid() {
    add(DriveStep::SetFlags, {WILD_WINDOW_GRAPHICS});
}

void DriveSteps::draw_wireframe() {
    add(DriveStep::SetFlags, {WILD_WINDOW_GRAPHICS | WILD_WINDOW_WIREFRAME});
}

void DriveSteps::split_window() {
    add(DriveStep::SplitWindow);
}

Longs DriveSteps::longs() const {
    Longs all = longs_;
    all.push_back(raw(DriveStep::Stop));
    return all;
}

Bytes DriveSteps::big_endian() const {
    Bytes bytes;
    for (const WildS32 value : longs())
        put(bytes, format::S32{value});
    return bytes;
}

DriveSteps thousand_awkward_views() {
    DriveSteps steps;
    Random random(11);
    for (int view = 0; view < 1000; ++view) {
        if (view % 50 == 0)
            steps.draw_solid();
        if (view % 50 == 45)
            steps.draw_wireframe();
        steps.render(awkward_camera(random));
    }
    return steps;
}

Longs drive_on_host(const Graph& graph, const DriveSteps& steps, WildPainter* painter) {
    HostEngine engine(graph, driven_spare_nodes);
    const Longs step_longs = steps.longs();
    Longs results(most_results);
    const long count = test_drive(engine.get(), engine.file(), step_longs.data(), results.data(), painter);
    results.resize(static_cast<std::size_t>(count));
    return results;
}

Longs drive_on_68000(const Graph& graph, const DriveSteps& steps) {
    Loader machine(Loader::with_engine, /*stack_bytes=*/4096);
    EXPECT_EQ(machine.load(must(write_wild(graph, Packing::Nuke)), Loader::From::Memory), Status::Ok);

    const Address file = machine.handle;
    const auto engine_bytes = static_cast<std::uint32_t>(machine.call("wild_engine_size", {file, driven_spare_nodes}));
    const Address engine = machine.allocate(engine_bytes);
    EXPECT_EQ(machine.call("wild_engine_start", {engine, engine_bytes, file, driven_spare_nodes}), WILD_OK);

    const Address results = machine.allocate(most_results * sizeof(WildS32));
    const Address step_longs = machine.place(steps.big_endian());
    constexpr Address no_painter = 0;
    const std::int32_t count = machine.call("test_drive", {engine, file, step_longs, results, no_painter});
    return from_big_endian(machine.bytes(results, static_cast<std::size_t>(count) * sizeof(WildS32)));
}

Longs drive_with_blitter(const Graph& graph, const DriveSteps& steps) {
    const Scratch scratch;
    scratch.write("scene.wild", must(write_wild(graph, Packing::Nuke)));
    scratch.write("steps", must(pack_xpk(steps.big_endian(), Packing::None)));
    const std::string output = scratch.output("TIMEOUT=400 run-amiga $BUILD/amiga/paint .");
    return from_big_endian(as_bytes(output));
}

} // namespace wild::test
