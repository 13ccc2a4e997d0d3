// Runs a scene on the host as the viewer does on the Amiga, for previews and estimates.
#pragma once

#include "analyse/preview/host.hpp"
#include "geometry/frame.hpp"

#include <wild_inspection.hpp>

#include <unordered_map>

namespace wild {

/// An engine with one window that fills the viewer's screen.
class Viewing {
public:
    static constexpr int width = 320;
    static constexpr int height = 256;

    /// Throws a Problem if the engine cannot show the scene. The graph must outlive this.
    explicit Viewing(const Graph& graph, bool wireframe = false);

    void look_from(const Frame& camera);
    /// Uses an object as the camera. Throws a Problem if none has the path.
    void look_through(const std::string& path);
    /// Shows only one object with all that it holds, from its first camera or else from where all of it shows.
    void show_alone(ObjectIndex top);
    /// Lets time pass, and loads the pieces near the camera. Throws a Problem if a script has to be stopped.
    void run(std::uint32_t ticks);

    /// Gives the painter the polygons of one frame, and returns the work that the renderer has done for them.
    std::vector<engine::WorkDone> render(WildPainter& painter);
    /// One frame as an indexed PNG file.
    Bytes picture();

    /// The number of bitplanes that the palette takes.
    int depth();
    WildEngine& engine() { return *engine_.get(); }
    /// The object that a node was made from. The terrain of all arenas is one node, which counts as the World.
    ObjectIndex object_of(const WildNode& node) const;

private:
    std::span<const format::U32> palette();
    bool shows(const WildNode& node) const;
    void load_pieces_near_camera();

    const Graph& graph_;
    bool has_layers_;
    HostEngine engine_;
    WildWindow window_{};
    WildNode* window_node_ = nullptr;
    std::unordered_map<std::uint32_t, ObjectIndex> by_id_;
    std::vector<Frame> frames_;     ///< Of all objects, in the world. They are computed when first needed.
    ObjectIndex top_ = Graph::root; ///< Only what this holds is shown.
    WildNode* level_ = nullptr;     ///< The arena that is shown alone, which may have a palette of its own.
};

} // namespace wild
