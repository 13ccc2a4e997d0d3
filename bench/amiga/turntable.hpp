// The work on which the engine is compared with lib3d: one model that turns before the camera, for 256 frames.
#pragma once

#include "bench.hpp"
#include "drawing.hpp"

#include <wild_engine.h>

#include <algorithm>

namespace bench {

/// The window's width and height.
inline constexpr WildS16 side = 256;
inline constexpr std::int32_t frames = 256;

/// An engine with a scene whose sector Bench.Model, or whose camera, turns from frame to frame.
class Turntable {
public:
    /// Loads the scene and starts the engine, and returns whether that worked. The command line has the scene's file
    /// and a motion:
    ///   turn    The model turns a little about each axis.
    ///   jump    The model jumps to unrelated angles, so that the engine can reuse little of the last frame.
    ///   camera  The model stands still, and the camera circles it.
    bool start(char* arguments) {
        using namespace std::literals;
        const char* const name = take_word(arguments);
        const std::string_view motion = view_of(take_word(arguments));
        if (!start_engine(name))
            return false;

        window_ = camera_window(wild_camera(engine_), side, side);
        wild_window_add(engine_, &window_, "Scene");

        angle_step_ = is_same(motion, "jump"sv) ? jump_step : smooth_step;
        moves_camera_ = is_same(motion, "camera"sv);
        // The Player is at the origin, and carries the camera.
        turning_node_ = wild_node_find(wild_world(engine_), moves_camera_ ? "Player" : "Bench.Model");
        return turning_node_ != nullptr;
    }

    /// Works out a frame's angles. This is apart from draw() so that it is not timed.
    void prepare(long frame) {
        yaw_ = angle_step_ * frame;
        tilt_ = moves_camera_ ? 0 : yaw_;
    }

    /// Turns the model or the camera to the prepared angles, and draws the frame.
    void draw(WildPainter& painter) const {
        wild_node_turn(turning_node_, tilt_, yaw_, tilt_);
        wild_render(engine_, &painter);
    }

private:
    /// The change of angle in a frame, where WILD_ANGLE_TURN is a full turn. The smooth one is that of lib3d's
    /// measurement. The other is a prime near three eighths of a turn, so no angle comes twice.
    static constexpr long smooth_step = 8;
    static constexpr long jump_step = 1531;

    bool start_engine(const char* name) {
        constexpr long spare_nodes = 1; // for the window
        static WildFile file;
        alignas(8) static std::array<std::uint8_t, 160 << 10> block;
        if (wild_dos_load(&file, name) != WILD_OK)
            return false;
        engine_ = reinterpret_cast<WildEngine*>(block.data());
        return wild_engine_start(engine_, block.size(), &file, spare_nodes) == WILD_OK;
    }

    WildEngine* engine_;
    WildWindow window_;
    WildNode* turning_node_;
    bool moves_camera_;
    long angle_step_;
    long yaw_;  ///< The angle about Y.
    long tilt_; ///< The angle about both X and Z.
};

/// Sums up the costs of a turntable's frames. The first frame is kept apart, because it fills the render cache.
class FrameCosts {
public:
    void add(std::uint32_t cost) {
        if (count_ == 0)
            first_ = cost;
        else
            worst_other_ = std::max(worst_other_, cost);
        sum_ += cost;
        ++count_;
    }

    /// Prints a line with the mean of all frames, the first frame, and the worst of the others.
    void print() const {
        bench::print(sum_ / count_);
        bench::print(first_);
        bench::print(worst_other_);
        end_line();
    }

private:
    std::uint32_t count_ = 0;
    std::uint32_t sum_ = 0;
    std::uint32_t first_ = 0;
    std::uint32_t worst_other_ = 0;
};

} // namespace bench
