// The engine on the host.
#pragma once

#include <wild/image.hpp>
#include <wild_engine.h>

namespace wild {

/// A scene with an engine that runs it. Throws a Problem if it cannot.
class HostEngine {
public:
    struct Layers {
        const WildPlan* plan = nullptr; ///< By default all is as in the viewer. One with no store gets one in memory.
        long reach = 0;
        WildExtern hook = nullptr;
    };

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
    std::vector<std::uint64_t> block_;
};

/// Sets the pixels that the blitter does: the twin of amiga/blitter.cpp.
class HostPainter : public WildPainter {
public:
    HostPainter(int width, int height, int depth);
    HostPainter(const HostPainter&) = delete;
    HostPainter& operator=(const HostPainter&) = delete;
    ~HostPainter() = default;

    std::uint8_t slot(int x, int y) const;

private:
    void set(int x, int y, std::uint32_t slot);
    void outline(const WildDrawing& drawing, const WildPolygon& shape);
    void fill(const WildDrawing& drawing, const WildPolygon& shape);

    Bytes planes_;
};

} // namespace wild
