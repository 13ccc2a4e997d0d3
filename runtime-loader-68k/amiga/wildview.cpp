// wildview [FILE]: flies through the scene in its own last hunk, or else in a file, by default scene.wild.
// With WILD_LAYERS it is wildworld, which also streams pieces, draws terrain and sky, and runs scripts.
#include "amiga/display.hpp"
#include "core/frames.hpp"
#include "core/objects.hpp"
#include "render/renderer.hpp"

#include <wild_viewing.hpp>

#include <algorithm>

namespace wild::amiga {
namespace {

using namespace engine;

constexpr std::int32_t failed = 20;
#ifdef WILD_LAYERS
constexpr bool has_layers = true;
#else
constexpr bool has_layers = false;
#endif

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
    Controls
};

/// The player names an action by its address in here.
constexpr std::array<std::array<char, 12>, Controls> actions{{{"forward"},
                                                              {"back"},
                                                              {"left"},
                                                              {"right"},
                                                              {"up"},
                                                              {"down"},
                                                              {"turn left"},
                                                              {"turn right"},
                                                              {"look"},
                                                              {"mouse x"},
                                                              {"mouse y"},
                                                              {"wireframe"},
                                                              {"pause"},
                                                              {"status"},
                                                              {"quit"}}};

constexpr std::array<std::pair<std::uint8_t, Control>, 22> bindings{{
    {0x11, Forward},
    {0x21, Back},
    {0x20, Left},
    {0x22, Right},
    {0x12, Up},
    {0x10, Down}, // W S A D E Q
    {0x4c, Forward},
    {0x4d, Back},
    {0x4f, TurnLeft},
    {0x4e, TurnRight}, // the cursor keys
    {0x23, Wireframe},
    {0x40, Pause},
    {0x42, Status},
    {0x45, Quit}, // F, space, Tab, Esc
    {WILD_CODE_JOYSTICK, Forward},
    {WILD_CODE_JOYSTICK + 1, Back},
    {WILD_CODE_JOYSTICK + 2, TurnLeft},
    {WILD_CODE_JOYSTICK + 3, TurnRight},
    {WILD_CODE_JOYSTICK + 4, Wireframe},
    {WILD_CODE_MOUSE_RIGHT, Look},
    {WILD_CODE_MOUSE_X, MouseX},
    {WILD_CODE_MOUSE_Y, MouseY},
}};

template <std::size_t Size>
void print(const char (&text)[Size]) { // NOLINT(*-avoid-c-arrays): a literal and its length
    wild_dos_print(text, Size - 1);
}

class Viewer {
public:
    Viewer(WildEngine& engine, Display& display, std::span<const std::uint32_t> palette)
        : engine_(engine), display_(display), start_(engine.camera->local.axes),
          speed_(word(std::clamp<Long>(bits_of(engine.camera->local.origin) >> 7, 2, 200))),
          ink_(std::ranges::max_element(
                   palette, {}, [](std::uint32_t color) { return (color >> 16U & 0xffU) + (color >> 7U & 0x1feU); }) -
               palette.begin()) {
        scene_ = {{0, 0, screen_width, screen_height},
                  WILD_USUAL_NEAR,
                  0,
                  0,
                  0,
                  WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT,
                  engine.camera,
                  nullptr,
                  on_input,
                  this,
                  0};
        status_ = {{0, 0, screen_width, 7},
                   0,
                   0,
                   1,
                   0,
                   WILD_WINDOW_GRAPHICS | WILD_WINDOW_HIDDEN,
                   nullptr,
                   on_draw,
                   nullptr,
                   this,
                   0};
        scene_node_ = wild_window_add(&engine, &scene_, "Scene");
        status_node_ = wild_window_add(&engine, &status_, "Status");
        for (const auto& [code, control] : bindings)
            wild_bind(&engine, code, actions[control].data());
        *wild_node_user(wild_control(&engine, engine.camera, on_action)) = this;
    }

    void run() {
        while (!held_[Quit]) {
            for (WildInput input; take_input(input); wild_input(&engine_, &input))
                if (input.kind == WILD_INPUT_MOVE)
                    point(input);
            const Long ticks = display_.take_ticks();
            fly(word(std::min<Long>(ticks, 50)));
            if constexpr (has_layers)
                wild_stream(engine_.camera);
            wild_frame_move(&engine_, has_layers ? std::min<Long>(ticks, 25) : ticks);
            WildPainter& painter = display_.painter();
            const bool changed =
                start_renderer(engine_).drawn_stamp != engine_.stamp || scene_node_->stale_buffers != 0;
            const std::uint32_t before = display_.lines();
            wild_render(&engine_, &painter);
            if (changed) {
                lines_ = display_.lines() - before;
                wild_window_changed(status_node_);
            }
            display_.flip();
        }
    }

private:
    static long on_input(WildNode* node, const WildInput* input) {
        auto& self = *static_cast<Viewer*>(wild_window(node)->user);
        if (input->kind != WILD_INPUT_PRESS || input->code != WILD_CODE_MOUSE_LEFT)
            return 0;
        self.picked_ = wild_pick(node, input->x, input->y, nullptr);
        self.status_.flags &= ~WildU32{WILD_WINDOW_HIDDEN};
        wild_window_changed(self.status_node_);
        return 1;
    }

    static void on_action(WildNode* node, const char* action, long amount) {
        auto& self = *static_cast<Viewer*>(*wild_node_user(node));
        const auto control = static_cast<Control>(divide(action - actions[0].data(), sizeof actions[0]));
        self.held_[control] = amount != 0 || (control == Quit && self.held_[Quit]);
        if ((control == MouseX || control == MouseY) && self.held_[Look])
            (control == MouseX ? self.yaw_ : self.pitch_) += control == MouseX ? 3 * amount : -3 * amount;
        if (amount == 0 || control < Wireframe)
            return;
        self.scene_.flags ^= control == Wireframe ? WILD_WINDOW_WIREFRAME : 0U;
        self.status_.flags ^= control == Status ? WILD_WINDOW_HIDDEN : 0U;
        wild_pause(&self.engine_, self.engine_.is_paused != (control == Pause) ? 1 : 0);
        wild_window_changed(self.engine_.windows);
    }

    static void on_draw(WildNode* node, WildPainter* painter) {
        const auto& self = *static_cast<const Viewer*>(wild_window(node)->user);
        std::array<char, 80> text;
        char* end = text.data();
        const auto add = [&](const char* words) {
            for (; *words != '\0' && end != &text.back(); ++words)
                *end++ = *words;
        };
        const auto add_number = [&](std::uint32_t value) {
            Word rest = word(static_cast<Long>(std::min<std::uint32_t>(value, INT16_MAX)));
            end += 5;
            for (int place = 1; place <= 5; ++place, rest = divide(rest, 10))
                end[-place] = rest != 0 || place == 1 ? static_cast<char>('0' + rest - 10 * divide(rest, 10)) : ' ';
        };
        add_number((self.lines_ * 131 + 1024) >> 11U); // a line takes 64 microseconds
        add(" ms ");
        add_number(self.scene_.faces);
        add(" faces  ");
        add(self.picked_ != nullptr ? wild_node_name(self.picked_) : "");
        *end = '\0';
        painter->clear(painter, &painter->clip);
        painter->finish(painter);
        wild_draw_text(painter, wild_small_font(), text.data(), 1, 1, self.ink_);
    }

    /// Turns a motion into a place. While the view follows the mouse, the place may leave the screen.
    void point(WildInput& input) {
        input.x = word(engine_.input.pointer.x + input.x);
        input.y = word(engine_.input.pointer.y + input.y);
        if (held_[Look])
            return;
        input.x = std::clamp<Word>(input.x, 0, screen_width - 1);
        input.y = std::clamp<Word>(input.y, 0, screen_height - 1);
        display_.show_pointer({input.x, input.y});
    }

    void fly(Word ticks) {
        const auto amount = [&](Control more, Control less) -> Long {
            return held_[more] == held_[less] ? 0 : held_[more] ? ticks : -ticks;
        };
        const auto step = [&](Control more, Control less) { return multiply(word(amount(more, less)), speed_); };
        const Longs way{step(Right, Left), step(Down, Up), step(Forward, Back)};
        yaw_ += 12 * amount(TurnRight, TurnLeft);
        if (bits_of(way) == 0 && way[0] + way[1] + way[2] == 0 && yaw_ == shown_yaw_ && pitch_ == shown_pitch_)
            return;
        Pose& pose = engine_.camera->local;
        pose.axes =
            compose(from_angles(0, shown_yaw_ = yaw_, 0), compose(start_, from_angles(shown_pitch_ = pitch_, 0, 0)));
        pose.origin = transform_point(pose, way);
        note_move(*engine_.camera);
    }

    WildEngine& engine_;
    Display& display_;
    Axes start_;
    Word speed_;
    Long ink_;
    WildWindow scene_, status_;
    WildNode *scene_node_, *status_node_;
    const WildNode* picked_ = nullptr;
    std::array<bool, Controls> held_{};
    Long yaw_ = 0, pitch_ = 0, shown_yaw_ = 0, shown_pitch_ = 0;
    std::uint32_t lines_ = 0;
};

WildFile file;
std::array<char, 256> name{"scene.wild"};

long load(std::int32_t bytes, const char* line) {
    if (const std::uint8_t* const hunk = system_last_hunk();
        member<std::uint32_t>(hunk, 0) == 0x58504b46 || member<std::uint32_t>(hunk, 0) == format::key_wild) { // XPKF
        wild_dos_memory(&file);
        file.source = hunk;
        file.source_size = member<std::uint32_t>(hunk - 8, 0) - 8;
        return wild_load(&file);
    }
    const auto is_outer = [](char c) { return static_cast<std::uint8_t>(c) <= ' ' || c == '"'; };
    const char* end = line + std::min<std::int32_t>(bytes, name.size() - 1);
    line = std::find_if_not(line, end, is_outer);
    while (end != line && is_outer(end[-1]))
        --end;
    if (end != line)
        *std::copy(line, end, name.data()) = '\0';
    return wild_dos_load(&file, name.data());
}

/// Loads the streamed arenas too.
long load_links(WildObject object) {
    for (long more = wild_child(&object, &object); more != 0; more = wild_brother(&object, &object))
        if (const long status = type_of(object) == type::Link ? wild_link_load(&object) : WILD_OK; status != WILD_OK)
            return status;
    return WILD_OK;
}

std::int32_t view() {
    constexpr long spare = 4;
    static constexpr std::array<std::uint32_t, 2> black_and_white{0, 0xffffff};
    WildObject scene;
    wild_root(&file, &scene);
    std::span palette = array_of<std::uint32_t>(scene, tag::Palette);
    palette = palette.empty() || palette.size() > 256 ? black_and_white : palette;
    if (!Display::can_show(palette.size())) {
        print("This scene has more than 32 colours, and needs an AGA Amiga.\n");
        return failed;
    }
    WildPlan plan = has_layers ? viewing_plan(&file) : WildPlan{};
    const long bytes = has_layers ? wild_game_size(&file, &plan) + viewing_store_bytes : wild_engine_size(&file, spare);
    const Memory chip(Display::size(palette.size()), Memory::Chip);
    const Memory block(bytes, Memory::Any);
    auto* const engine = reinterpret_cast<WildEngine*>(block.get());
    const auto start = [&] {
        if constexpr (!has_layers)
            return wild_engine_start(engine, bytes, &file, spare);
        const long own = bytes - viewing_store_bytes;
        plan.store = wild_memory_store(block.get() + own, viewing_store_bytes);
        const long status = wild_game_start(engine, own, &file, &plan, viewing_reach, nullptr);
        return status == WILD_OK ? begin_viewing(*engine) : status;
    };
    if (chip.get() == nullptr || engine == nullptr || start() != WILD_OK) {
        print("There is not enough memory to show this scene.\n");
        return failed;
    }
    Display display(chip.get(), palette);
    Viewer(*engine, display, palette).run();
    return 0;
}

} // namespace
} // namespace wild::amiga

std::int32_t amiga_main(std::int32_t bytes, const char* line) {
    using namespace wild::amiga;
    long status = load(bytes, line);
    if (WildObject world;
        !has_layers && status == WILD_OK && wild_root(&file, &world) != 0 && wild_child(&world, &world) != 0)
        status = load_links(world);
    if (status == WILD_ERROR_MEMORY)
        print("There is not enough memory to load this scene.\n");
    else if (status != WILD_OK)
        print("The scene is missing or damaged: wilddump --check says how.\n");
    const std::int32_t result = status == WILD_OK ? view() : failed;
    wild_unload(&file);
    return result;
}
