// Seeded scenes that strain the draw order: rooms with doorways, furniture and rugs, arenas that reach into each other,
// hills, and movers of several parts. Things touch, but none intersects another, so an exact order exists.
#pragma once

#include "geometry/polygon.hpp"
#include "sample_scenes.hpp"

namespace wild::test {

class RandomScene {
public:
    /// A scene with terrain needs an engine with the layers.
    RandomScene(std::uint32_t seed, bool has_terrain);

    /// A camera that is in no solid, and looks towards one of the scene's movers.
    Frame camera(Random& random) const;

    std::string source;

private:
    std::string walls();
    std::string furniture(int count);
    std::string movers(int count);
    std::string terrain();

    /// Finds a free place on the ground for something that reaches so far to each side, and takes it.
    Vec take_place(int reach, int height);
    bool is_free(const Box& box) const;
    std::string next_color();

    Random random_;
    bool has_terrain_;
    std::vector<Box> solids_;
    std::vector<Vec> mover_places_;
};

} // namespace wild::test
