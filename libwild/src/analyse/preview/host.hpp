// Runs the engine on the host. It is the same code as on the Amiga, built for this processor.
#pragma once

#include <wild/image.hpp>
#include <wild_engine.h>

namespace wild {

/// A scene's image with an engine that runs it. The constructors throw a Problem if the engine cannot start.
class HostEngine {
public:
    /// How to start the engine as a world with every layer.
    struct Layers {
        const WildPlan* plan = nullptr; ///< If null, all is as in the viewer. A plan with no store gets one in memory.
        long reach = 0;                 ///< Of the terrain.
        WildExtern hook = nullptr;      ///< For scripts.
    };

    /// Starts a plain engine with room for `spare` more nodes.
    explicit HostEngine(const Graph& graph, long spare = 16);
    HostEngine(const Graph& graph, const Layers& layers);
    HostEngine(const HostEngine&) = delete;
    HostEngine& operator=(const HostEngine&) = delete;
    ~HostEngine() = default;

    const WildFile* file() const { return &file_; }
    WildEngine* get() { return reinterpret_cast<WildEngine*>(block_.data()); }

private:
    explicit HostEngine(Bytes image);

    Bytes image_;
    ImageView view_;
    WildFile file_{};
    WildPlan plan_{};
    std::vector<std::uint64_t> block_; ///< Its type aligns the engine's records.
};

/// The pixels of row `y` from `left` up to `right`.
struct PixelSpan {
    int y;
    int left;
    int right;
};

/// The pixels that the blitter paints for a polygon.
std::vector<PixelSpan> spans_of(const WildDrawing& drawing, const WildPolygon& polygon);

/// A painter that sets the same pixels as the blitter does. It is the twin of amiga/blitter.cpp, though it
/// simply paints from back to front.
class HostPainter : public WildPainter {
public:
    HostPainter(int width, int height, int depth);
    HostPainter(const HostPainter&) = delete;
    HostPainter& operator=(const HostPainter&) = delete;
    ~HostPainter() = default;

    /// The palette slot of a pixel.
    std::uint8_t slot(int x, int y) const;

private:
    static void clear_rect(WildPainter* painter, const WildRect* rect);
    static void draw_polygons(WildPainter* painter, const WildDrawing* drawing);

    std::size_t byte_at(int x, int y, int plane) const;
    void set(int x, int y, std::uint32_t slot);
    void outline(const WildDrawing& drawing, const WildPolygon& polygon);
    void fill(const WildDrawing& drawing, const WildPolygon& polygon);

    Bytes planes_;
};

} // namespace wild
