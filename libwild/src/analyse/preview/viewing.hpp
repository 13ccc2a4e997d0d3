// A scene as the viewer runs it.
#pragma once

#include "analyse/preview/host.hpp"
#include "geometry/frame.hpp"

namespace wild {

class Viewing {
public:
    static constexpr int width = 320;
    static constexpr int height = 256;

    /// Throws a Problem if the engine cannot show the scene.
    explicit Viewing(const Graph& graph, bool wireframe = false);

    void look_from(const Frame& camera);
    /// Throws a Problem if no object has the path.
    void look_through(const std::string& path);
    /// Shows one object with all that it holds, from its first camera or else from where all of it shows.
    void show_alone(ObjectIndex top);
    void run(std::uint32_t ticks);

    void render(WildPainter& painter);
    /// An indexed PNG file.
    Bytes picture();

    int depth();
    WildEngine& engine() { return *engine_.get(); }
    /// The terrain of all arenas is one node, which counts as the World.
    ObjectIndex object_of(const WildNode& node) const;

private:
    std::span<const format::U32> palette();
    bool shows(const WildNode& node) const;

    const Graph& graph_;
    bool has_layers_;
    HostEngine engine_;
    WildWindow window_{};
    std::unordered_map<std::uint32_t, ObjectIndex> by_id_;
    std::vector<Frame> frames_;
    ObjectIndex top_ = Graph::root;
    WildNode* level_ = nullptr;
};

} // namespace wild
