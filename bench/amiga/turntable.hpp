// A scene's sector Bench.Model, turning before the camera.
#pragma once

#include "bench.hpp"

#include <wild_engine.h>

#include <algorithm>

namespace bench {

inline constexpr WildS16 side = 256;
inline constexpr long frames = 256;

class Turntable {
public:
    /// Takes a file and a motion: "turn" by 8/4096 a frame about each axis, "jump" to an unrelated angle, or "camera",
    /// which takes the camera round the origin instead.
    bool start(char* arguments) {
        static WildFile file;
        alignas(8) static std::array<std::uint8_t, 160 << 10> block;
        engine_ = reinterpret_cast<WildEngine*>(block.data());
        if (wild_dos_load(&file, take_word(arguments).data()) != WILD_OK ||
            wild_engine_start(engine_, block.size(), &file, 1) != WILD_OK)
            return false;
        motion_ = arguments[0];
        window_ = {{0, 0, side, side},   WILD_USUAL_NEAR, 0,       0,       0, WILD_WINDOW_GRAPHICS,
                   wild_camera(engine_), nullptr,         nullptr, nullptr, 0};
        wild_window_add(engine_, &window_, "Scene");
        model_ = motion_ == 'c' ? wild_node_find(wild_world(engine_), "Player")
                                : wild_node_find(wild_world(engine_), "Bench.Model");
        return model_ != nullptr;
    }

    void prepare(long frame) {
        turn_ = motion_ == 'j' ? 1531 * frame : 8 * frame;
        tilt_ = motion_ == 'c' ? 0 : turn_;
    }

    void draw(WildPainter& painter) const {
        wild_node_turn(model_, tilt_, turn_, tilt_);
        wild_render(engine_, &painter);
    }

private:
    WildEngine* engine_;
    WildNode* model_;
    WildWindow window_;
    long turn_, tilt_;
    char motion_;
};

struct Totals {
    void add(std::uint32_t cost) {
        (sum == 0 ? first : largest) = std::max(cost, sum == 0 ? 0 : largest);
        sum += cost;
    }

    void print() const {
        for (const std::uint32_t number : {sum, first, largest})
            bench::print(number);
        bench::print({"\n", 1});
    }

    std::uint32_t sum = 0, first = 0, largest = 0;
};

} // namespace bench
