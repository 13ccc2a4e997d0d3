// The viewer is an ordinary game on the engine. It has a window for the scene and one for a status line, and its
// controls are actions of the virtual player.
#include "amiga/viewer.hpp"

#include "core/frames.hpp"
#include "render/renderer.hpp"

#include <algorithm>

namespace wild::amiga {
namespace {

using namespace engine;

enum Control : std::uint8_t {
    Forward,
    Back,
    Left,
    Right,
    Up,
    Down,
    TurnLeft,
    TurnRight,
    Look,
    MouseX,
    MouseY,
    Wireframe,
    Pause,
    Status,
    Quit,
    control_count
};

/// The engine names an action by a text, and gives back the same address. The viewer never reads the texts, so each is
/// empty, and its place in this array says which control it is.
constexpr std::array<char, control_count> action_names{};

struct KeyBinding {
    std::uint8_t code;
    Control control;
};

constexpr std::array<KeyBinding, 22> bindings{{
    {0x11, Forward},   // W
    {0x21, Back},      // S
    {0x20, Left},      // A
    {0x22, Right},     // D
    {0x12, Up},        // E
    {0x10, Down},      // Q
    {0x23, Wireframe}, // F
    {0x42, Status},    // Tab
    {WILD_CODE_SPACE, Pause},
    {WILD_CODE_ESCAPE, Quit},
    {WILD_CODE_UP, Forward},
    {WILD_CODE_DOWN, Back},
    {WILD_CODE_LEFT, TurnLeft},
    {WILD_CODE_RIGHT, TurnRight},
    {WILD_CODE_JOYSTICK, Forward},
    {WILD_CODE_JOYSTICK + 1, Back},
    {WILD_CODE_JOYSTICK + 2, TurnLeft},
    {WILD_CODE_JOYSTICK + 3, TurnRight},
    {WILD_CODE_JOYSTICK + 4, Wireframe},
    {WILD_CODE_MOUSE_RIGHT, Look},
    {WILD_CODE_MOUSE_X, MouseX},
    {WILD_CODE_MOUSE_Y, MouseY},
}};

// Angles are in 4096ths of a turn.
constexpr Long turn_per_tick = 12;
constexpr Long turn_per_mouse_step = 3;

// After a slow frame, the camera and the scripts get at most so many ticks.
constexpr Long most_flying_ticks = 50;
constexpr Long most_world_ticks = 25;

constexpr WildS16 status_height = 7;

/// In units a tick. A scene that is seen from further away is taken to be larger.
Word flying_speed(const Pose& camera) {
    return word(std::clamp<Long>(magnitude_bits(camera.origin) >> 7, 2, 200));
}

/// The slot with the most red and green, of which the green counts twice.
Long brightest_slot(std::span<const std::uint32_t> palette) {
    const auto brightness = [](std::uint32_t color) { return (color >> 16U & 0xffU) + 2 * (color >> 8U & 0xffU); };
    return std::ranges::max_element(palette, {}, brightness) - palette.begin();
}

/// Builds one line of text, and cuts it off at the screen's width.
class TextLine {
public:
    void add(const char* text) {
        while (*text != '\0' && length_ < letters_.size() - 1) {
            letters_[length_] = *text;
            ++length_;
            ++text;
        }
    }

    /// Adds a number in five columns, aligned to the right.
    void add_number(std::uint32_t value) {
        std::array<char, 6> columns{"     "};
        Word rest = word(static_cast<Long>(std::min<std::uint32_t>(value, INT16_MAX)));
        char* digit = &columns.back();
        do {
            const Word tens = divide(rest, 10);
            --digit;
            *digit = static_cast<char>('0' + rest - 10 * tens);
            rest = tens;
        } while (rest != 0);
        add(columns.data());
    }

    const char* text() const { return letters_.data(); }

private:
    std::array<char, 80> letters_{};
    std::size_t length_ = 0;
};

class Viewer {
public:
    Viewer(WildEngine& engine, Display& display, std::span<const std::uint32_t> palette)
        : engine_(engine), display_(display), first_axes_(engine.camera->local.axes),
          speed_(flying_speed(engine.camera->local)), text_slot_(brightest_slot(palette)) {
        scene_.rect = {0, 0, screen_width, display.mode().height};
        scene_.near = WILD_USUAL_NEAR;
        scene_.flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT;
        scene_.camera = engine.camera;
        scene_.on_input = pick_on_click;
        scene_.user = this;
        scene_node_ = wild_window_add(&engine, &scene_, "Scene");

        status_.rect = {0, 0, screen_width, status_height};
        status_.priority = 1;
        status_.flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_HIDDEN;
        status_.on_draw = draw_status;
        status_.user = this;
        status_node_ = wild_window_add(&engine, &status_, "Status");

        for (const KeyBinding& binding : bindings)
            wild_bind(&engine, binding.code, &action_names[binding.control]);
        wild_control(&engine, engine.camera, on_action);
        *wild_node_user(engine.camera) = this;
    }

    void run() {
        while (!wants_to_quit_) {
            read_input();
            const Long ticks = display_.take_ticks();
            fly(word(std::min(ticks, most_flying_ticks)));
            if constexpr (viewer_has_layers) {
                wild_stream(engine_.camera);
                wild_frame_move(&engine_, std::min(ticks, most_world_ticks));
            } else {
                wild_frame_move(&engine_, ticks);
            }
            draw();
        }
    }

private:
    static Viewer& of_window(const WildNode* node) { return *static_cast<Viewer*>(wild_window(node)->user); }

    static long pick_on_click(WildNode* node, const WildInput* input) {
        if (input->kind != WILD_INPUT_PRESS || input->code != WILD_CODE_MOUSE_LEFT)
            return 0;
        Viewer& self = of_window(node);
        self.picked_ = wild_pick(node, input->x, input->y, nullptr);
        self.status_.flags &= ~WildU32{WILD_WINDOW_HIDDEN};
        wild_window_changed(self.status_node_);
        return 1;
    }

    static void draw_status(WildNode* node, WildPainter* painter) {
        const Viewer& self = of_window(node);
        // A raster line takes 64 microseconds, which is 131/2048 of a millisecond.
        const std::uint32_t milliseconds = (self.frame_lines_ * 131 + 1024) >> 11U;
        TextLine line;
        line.add_number(milliseconds);
        line.add(" ms ");
        line.add_number(self.scene_.faces);
        line.add(" faces  ");
        if (self.picked_ != nullptr)
            line.add(wild_node_name(self.picked_));
        painter->clear(painter, &painter->clip);
        wild_draw_text(painter, wild_small_font(), line.text(), 1, 1, self.text_slot_);
    }

    static void on_action(WildNode* node, const char* action, long amount) {
        auto& self = *static_cast<Viewer*>(*wild_node_user(node));
        const auto control = static_cast<Control>(action - action_names.data());
        self.is_held_[control] = amount != 0;
        if (amount != 0)
            self.act(control, amount);
    }

    /// Does what a control does at once, rather than for as long as it is held.
    void act(Control control, Long amount) {
        if (control == MouseX && is_held_[Look])
            yaw_ += turn_per_mouse_step * amount;
        if (control == MouseY && is_held_[Look])
            pitch_ -= turn_per_mouse_step * amount;
        if (control == Wireframe)
            scene_.flags ^= WILD_WINDOW_WIREFRAME;
        if (control == Status)
            status_.flags ^= WILD_WINDOW_HIDDEN;
        if (control == Pause)
            wild_pause(&engine_, engine_.is_paused ? 0 : 1);
        if (control == Quit)
            wants_to_quit_ = true;
        if (control >= Wireframe)
            wild_window_changed(engine_.windows);
    }

    void read_input() {
        WildInput input;
        while (take_input(input)) {
            if (input.kind == WILD_INPUT_MOVE)
                move_pointer(input);
            wild_input(&engine_, &input);
        }
    }

    /// Turns a motion of the mouse into a place. While the view follows the mouse, that place may leave the screen.
    void move_pointer(WildInput& input) {
        input.x = word(engine_.input.pointer.x + input.x);
        input.y = word(engine_.input.pointer.y + input.y);
        if (is_held_[Look])
            return;
        input.x = std::clamp<Word>(input.x, 0, screen_width - 1);
        input.y = std::clamp<Word>(input.y, 0, word(display_.mode().height - 1));
        display_.show_pointer({input.x, input.y});
    }

    /// 1 or -1 if only one of two opposite controls is held, and else 0.
    Word direction(Control positive, Control negative) const {
        return word(int{is_held_[positive]} - int{is_held_[negative]});
    }

    void fly(Word ticks) {
        const Word distance = word(multiply(ticks, speed_));
        const Longs step{multiply(direction(Right, Left), distance), multiply(direction(Down, Up), distance),
                         multiply(direction(Forward, Back), distance)};
        yaw_ += turn_per_tick * multiply(direction(TurnRight, TurnLeft), ticks);
        // A camera that is left alone does not make the engine draw again.
        if (same(step, {}) && yaw_ == shown_yaw_ && pitch_ == shown_pitch_)
            return;
        shown_yaw_ = yaw_;
        shown_pitch_ = pitch_;

        // It yaws about the world's vertical, and pitches about its own X.
        Pose& pose = engine_.camera->local;
        pose.axes = compose(from_angles(0, yaw_, 0), compose(first_axes_, from_angles(pitch_, 0, 0)));
        pose.origin = transform_point(pose, step);
        note_move(*engine_.camera);
    }

    /// Draws a frame, and times it if it draws the scene.
    void draw() {
        WildPainter& painter = display_.painter();
        const bool draws_scene =
            start_renderer(engine_).drawn_stamp != engine_.stamp || scene_node_->stale_buffers != 0;
        const std::uint32_t start = display_.lines();
        wild_render(&engine_, &painter);
        if (draws_scene) {
            frame_lines_ = display_.lines() - start;
            wild_window_changed(status_node_);
        }
        display_.flip();
    }

    WildEngine& engine_;
    Display& display_;
    Axes first_axes_; ///< Those of the scene's own view.
    Word speed_;
    Long text_slot_;

    WildWindow scene_{};
    WildWindow status_{};
    WildNode* scene_node_;
    WildNode* status_node_;
    const WildNode* picked_ = nullptr;
    std::uint32_t frame_lines_ = 0; ///< The raster lines that the scene last took.

    std::array<bool, control_count> is_held_{};
    bool wants_to_quit_ = false;
    Long yaw_ = 0;
    Long pitch_ = 0;
    Long shown_yaw_ = 0;
    Long shown_pitch_ = 0;
};

} // namespace

void run_viewer(WildEngine& engine, Display& display, std::span<const std::uint32_t> palette) {
    Viewer(engine, display, palette).run();
}

} // namespace wild::amiga
