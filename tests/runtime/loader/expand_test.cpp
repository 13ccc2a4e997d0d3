// A packed file holds its geometry in a compact layout, in a MESH chunk that the loader expands. This tests the
// assembly that expands it against its C++ twin, on damaged geometry.
#include "loader.hpp"

namespace wild::test {
namespace {

/// The offset of the header's `room`, which says how much memory the expanded image needs.
constexpr std::size_t room_offset = sizeof(format::Chunk) + offsetof(format::Header, room);

/// Replaces up to two bytes. They are in the MESH chunk, which runs from `mesh_start` to the end of the file, or for
/// every tenth seed in the header's `room`.
Bytes with_damaged_geometry(Bytes file, std::size_t mesh_start, std::uint32_t seed) {
    Random random(seed);
    // A small value is more likely to pass for a count or an index.
    const std::size_t value_limit = seed % 2 == 0 ? 256 : 12;
    for (std::uint32_t i = 0; i < seed % 3; ++i) {
        const auto value = static_cast<std::uint8_t>(random.below(value_limit));
        if (seed % 10 == 0)
            file[room_offset + random.below(sizeof(format::U32))] = value;
        else
            file[mesh_start + random.below(file.size() - mesh_start)] = value;
    }
    return file;
}

TEST(Expanding, TheHostAndThe68000AgreeOnDamagedCompactGeometry) {
    const Graph graph = must(compile(source_dir() / "examples/harbour/scene.xml")).graph;
    const Bytes packed = must(write_wild(graph, Packing::Nuke));
    const Bytes compact = must(unpack(packed));
    const std::size_t mesh_start = as_text(compact).rfind("MESH");
    Loader loader;

    for (std::uint32_t seed = 0; seed < 10'000; ++seed) {
        const Bytes file = with_damaged_geometry(compact, mesh_start, seed);
        const Loader::From from = seed % 2 == 0 ? Loader::From::Memory : Loader::From::Reader;

        const auto host_image = load_image(file);
        const Status status = loader.load(file, from);

        if (status == Status::ErrorMemory)
            continue; // The damaged `room` is more than the 68000 has.
        const bool host_accepts = host_image && view_image(*host_image);
        ASSERT_EQ(status == Status::Ok, host_accepts) << seed;
        if (status == Status::Ok)
            ASSERT_EQ(loader.loaded(), *host_image) << seed;
    }
}

} // namespace
} // namespace wild::test
