// Runs a scene on the host's build of the engine, with no layers. game.hpp has the rigs for a game with layers.
#pragma once

#include "analyse/preview/host.hpp"
#include "geometry/frame.hpp"
#include "sample_scenes.hpp"
#include "support.hpp"

namespace wild::test {

/// The size in pixels of the window in which tests view a scene.
inline constexpr int view_width = 320;
inline constexpr int view_height = 256;

/// The record of a window of that size, which shows the world from the engine's own camera.
WildWindow full_view(WildEngine* engine);

/// An engine that runs a scene, with one window that is a full_view() and is named View.
class RunningScene : public HostEngine {
public:
    /// The engine has room for `spare` more nodes than the scene needs.
    explicit RunningScene(const Graph& graph, long spare = 16);
    explicit RunningScene(std::string_view source, long spare = 16) : RunningScene(Scratch().graph(source), spare) {}

    bool has(const std::string& path);
    /// The node at a path. Throws if there is none.
    WildNode* node(const std::string& path);
    /// The file's object at a path, such as a prototype. Throws if there is none.
    WildObject object(const std::string& path) const;
    /// The X, Y and Z of a node in the world, in a form that ElementsAre can match.
    std::array<WildS32, 3> position(const std::string& path);
    /// Lets time pass.
    void advance(long ticks) { wild_frame_move(get(), ticks); }

    WildWindow window;
    WildNode* view; ///< The window's node.
};

/// Memory for an engine that a test starts by itself.
class AlignedBlock {
public:
    explicit AlignedBlock(long bytes, std::uint64_t filling = 0);

    WildEngine* engine() { return reinterpret_cast<WildEngine*>(words_.data()); }

private:
    std::vector<std::uint64_t> words_;
};

/// The node at a path from the World. Throws if there is none.
WildNode* node_at(WildEngine* engine, const std::string& path);

/// A node's origin in the world.
WildVector origin_of(WildNode* node);

glm::dvec3 as_real(const WildVector& vector);

} // namespace wild::test
