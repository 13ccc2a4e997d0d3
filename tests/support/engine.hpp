// A scene that runs on the host's engine, and scenes to run.
#pragma once

#include "analyse/preview/host.hpp"
#include "geometry/frame.hpp"
#include "support.hpp"

namespace wild::test {

/// With one window of 320 by 256 pixels that shows the scene's own view.
class Running : public HostEngine {
public:
    explicit Running(const Graph& graph, long spare = 16);
    explicit Running(std::string_view source, long spare = 16) : Running(Scratch().graph(source), spare) {}

    /// Throws if there is none.
    WildNode* node(const std::string& path);
    bool has(const std::string& path) { return wild_node_find(wild_world(get()), path.c_str()) != nullptr; }
    WildObject object(const std::string& path) const;
    std::array<WildS32, 3> place(const std::string& path);
    void move(long ticks) { wild_frame_move(get(), ticks); }

    WildWindow window{};
    WildNode* view;
};

/// The contents of a sector: a box around the origin, with these half sizes. `inward` makes it a room.
std::string box(int x, int y, int z, std::string_view color = "#cccccc", bool inward = false);

/// A room with boxes in it, within a ground that is 40,000 units wide.
std::string hall();
/// For that: near, inside a box, on a face's plane, or up to a billion units away.
Frame awkward_camera(Random& random);

struct Sample {
    const char* name;
    const char* file;             ///< In the shared data.
    const char* camera = nullptr; ///< Its fields, if not the scene's own view.
};

inline constexpr std::array<Sample, 6> samples{{
    {"Simple", "wabl/simple.wabl"},
    {"Pilka", "models/benchmark/pilka.obj"},
    {"Stairs", "models/kenney/stairs.glb"},
    {"Gate", "models/kenney/wall-gate.glb"},
    {"Cornell", "models/obj/cornell_box.obj", "position='700 -750 -60' target='520 -380 -900'"},
    {"Level", "models/level/scene.glb"},
}};

Graph compile_sample(const Sample& sample);

} // namespace wild::test
