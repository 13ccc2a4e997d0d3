// Carries out the steps of drive.hpp. This is freestanding C++, since it also runs on the 68000.
#include "drive.hpp"

#include <wild_drawing.hpp>

#include <bit>

namespace wild::test {
namespace {

constexpr WildU16 screen_width = 320;
constexpr WildU16 screen_height = 256;
constexpr WildU16 screen_planes = 4;
constexpr std::size_t longs_in_row = screen_width / 32;
constexpr std::size_t longs_in_ref = sizeof(WildRef) / sizeof(WildS32);

// Hashes of pictures.

/// What is known of one picture.
struct PictureSummary {
    WildU32 hash = 0;
    bool is_outside_window = false;

    void mix(WildU32 value) { hash = std::rotl(hash, 5) + value; }

    WildS32 result() const { return is_outside_window ? outside_window : static_cast<WildS32>(hash >> 1U); }
};

/// A vertex may be on any side of the window, since it is a corner of a pixel.
bool is_in_window(WildSpot spot) {
    return spot.x >= driven_window.left && spot.x <= driven_window.right && spot.y >= driven_window.top &&
           spot.y <= driven_window.bottom;
}

/// A painter that paints nothing, and hashes the polygons that it is given.
struct HashingPainter : WildPainter {
    PictureSummary summary;

    static void hash_polygons(WildPainter* painter, const WildDrawing* drawing) {
        PictureSummary& picture = static_cast<HashingPainter*>(painter)->summary;
        for (const WildPolygon* const polygon : polygons_of(*drawing)) {
            picture.mix(WildU32{polygon->face} << 16U | WildU32{polygon->level} << 8U | polygon->slot);
            for_each_side(*drawing, *polygon, [&](WildSpot spot, WildSpot /*next*/, std::uint16_t /*edge*/) {
                picture.mix(static_cast<WildU32>(spot.x * 1024 + spot.y));
                if (!is_in_window(spot))
                    picture.is_outside_window = true;
            });
        }
    }
};

PictureSummary render_polygons(WildEngine* engine) {
    HashingPainter painter{};
    painter.draw = HashingPainter::hash_polygons;
    painter.bitmap.width = screen_width;
    painter.bitmap.height = screen_height;
    painter.bitmap.depth = screen_planes;
    wild_render(engine, &painter);
    return painter.summary;
}

/// Adds one plane's row of pixels to a summary. The window's sides lie in the row's first and last longs.
void add_row(PictureSummary& picture, std::span<const format::U32> row, int y) {
    WildU32 all_pixels = 0;
    for (const WildU32 pixels : row) {
        picture.hash += (picture.hash >> 3U) + pixels;
        all_pixels |= pixels;
    }
    const WildU32 left_margin = row.front() >> (32 - driven_window.left);
    const WildU32 right_margin = row.back() << (driven_window.right % 32);
    const bool crosses_window = y >= driven_window.top && y < driven_window.bottom;
    const WildU32 pixels_outside = crosses_window ? left_margin | right_margin : all_pixels;
    if (pixels_outside != 0)
        picture.is_outside_window = true;
}

PictureSummary render_bitplanes(WildEngine* engine, WildPainter* painter) {
    wild_render(engine, painter);
    PictureSummary picture;
    const auto* row = reinterpret_cast<const format::U32*>(painter->bitmap.planes);
    for (int y = 0; y < screen_height; ++y) {
        for (int plane = 0; plane < screen_planes; ++plane) {
            add_row(picture, {row, longs_in_row}, y);
            row += longs_in_row;
        }
    }
    return picture;
}

// A small game, which makes input move, spawn and delete nodes through events.

// An actor is given the very pointer that was bound, so these are compared by their addresses.
constexpr char walk_action[] = "walk";
constexpr char turn_action[] = "turn";
constexpr char fire_action[] = "fire";
constexpr char remove_action[] = "remove";

constexpr long further_strides = 4; ///< After the one that a press makes at once.
constexpr long ticks_per_stride = 3;
constexpr int axis_to_stride_shift = 12; ///< An axis is 65,536 long, so a stride is 16 units.
constexpr long turn_per_amount = 40;
constexpr long shot_lifetime = 60;

/// The player's node has this as its user pointer.
struct Game {
    WildEngine* engine = nullptr;
    WildObject shot{};
    long heading = 0;
};

void stride(WildNode* hero, long strides_left) {
    WildRef ref;
    wild_node_ref(hero, &ref);
    const long x = ref.o.x + (ref.k.x >> axis_to_stride_shift);
    const long z = ref.o.z + (ref.k.z >> axis_to_stride_shift);
    wild_node_place(hero, x, ref.o.y, z);
    if (strides_left != 0)
        wild_post(hero, ticks_per_stride, stride, strides_left - 1);
}

void expire(WildNode* shot, long /*value*/) {
    wild_node_delete(shot);
}

void fire_shot(const Game& game, WildNode* hero) {
    WildNode* const shot = wild_node_spawn(wild_world(game.engine), &game.shot, nullptr);
    if (shot == nullptr)
        return;
    WildRef ref;
    wild_node_ref(hero, &ref);
    wild_node_set_ref(shot, &ref);
    wild_post(shot, shot_lifetime, expire, 0);
}

void remove_shot(const Game& game) {
    WildNode* const shot = wild_node_find(wild_world(game.engine), "Shot");
    if (shot != nullptr)
        wild_node_delete(shot);
}

void act(WildNode* hero, const char* action, long amount) {
    Game& game = *static_cast<Game*>(*wild_node_user(hero));
    const bool is_press = amount != 0;
    if (action == walk_action && is_press) {
        stride(hero, further_strides);
    } else if (action == turn_action) {
        game.heading += turn_per_amount * amount;
        wild_node_turn(hero, 0, game.heading, 0);
    } else if (action == fire_action && is_press) {
        fire_shot(game, hero);
    } else if (action == remove_action) {
        remove_shot(game);
    }
}

/// Binds the keys and the mouse, unless the scene lacks what the game needs.
void start_game(Game& game, WildEngine* engine, const WildFile* file) {
    game.engine = engine;
    WildNode* const hero = wild_control(engine, nullptr, act);
    if (hero == nullptr || wild_path(file, "Room.Shot", &game.shot) == 0)
        return;
    *wild_node_user(hero) = &game;
    wild_bind(engine, 1, walk_action);
    wild_bind(engine, 2, turn_action);
    wild_bind(engine, 3, fire_action);
    wild_bind(engine, 4, remove_action);
    wild_bind(engine, WILD_CODE_MOUSE_X, turn_action);
}

// The steps.

/// Reads steps and writes results. The engine has its windows for as long as it lasts.
class Driver {
public:
    Driver(WildEngine* engine, WildPainter* painter, const WildS32* steps, WildS32* out)
        : engine_(engine), painter_(painter), steps_(steps), out_(out) {
        window_.rect = driven_window;
        window_.near = WILD_USUAL_NEAR;
        window_.flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT;
        window_.camera = wild_camera(engine);
        view_ = wild_window_add(engine, &window_, "View");
    }
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    ~Driver() {
        wild_node_delete(view_);
        if (second_view_ != nullptr)
            wild_node_delete(second_view_);
    }

    /// Carries out all the steps, and returns the end of the results.
    WildS32* run() {
        while (true) {
            switch (DriveStep{read()}) {
            case DriveStep::Stop:
                return out_;
            case DriveStep::Render:
                render();
                break;
            case DriveStep::Input:
                give_input();
                break;
            case DriveStep::Advance:
                wild_frame_move(engine_, read());
                break;
            case DriveStep::Report:
                report();
                break;
            case DriveStep::SetFlags:
                window_.flags = static_cast<WildU32>(read());
                wild_window_changed(view_);
                break;
            case DriveStep::SplitWindow:
                split_window();
                break;
            }
        }
    }

private:
    WildS32 read() {
        const WildS32 value = *steps_;
        ++steps_;
        return value;
    }

    void write(WildS32 value) {
        *out_ = value;
        ++out_;
    }

    void render() {
        wild_node_set_ref(wild_camera(engine_), reinterpret_cast<const WildRef*>(steps_));
        steps_ += longs_in_ref;
        if (painter_ != nullptr)
            write(render_bitplanes(engine_, painter_).result());
        else
            write(render_polygons(engine_).result());
    }

    void give_input() {
        WildInput input;
        input.kind = static_cast<WildU16>(read());
        input.code = static_cast<WildU16>(read());
        input.x = static_cast<WildS16>(read());
        input.y = static_cast<WildS16>(read());
        wild_input(engine_, &input);
    }

    void report() {
        constexpr long middle_x = (driven_window.left + driven_window.right) / 2;
        constexpr long middle_y = (driven_window.top + driven_window.bottom) / 2;
        long face = 0;
        const WildNode* const picked = wild_pick(view_, middle_x, middle_y, &face);
        write(picked != nullptr ? static_cast<WildS32>(face) : -1);
        write(static_cast<WildS32>(wild_time(engine_)));
        write_frames(wild_world(engine_));
    }

    /// Writes the frames of a node, its later brothers and all that they hold, depth first.
    void write_frames(WildNode* first) {
        for (WildNode* node = first; node != nullptr; node = wild_node_brother(node)) {
            wild_node_ref(node, reinterpret_cast<WildRef*>(out_));
            out_ += longs_in_ref;
            write_frames(wild_node_child(node));
        }
    }

    void split_window() {
        second_window_ = window_;
        window_.rect.right = screen_width / 2;
        second_window_.rect.left = screen_width / 2;
        second_view_ = wild_window_add(engine_, &second_window_, "Beside");
    }

    WildEngine* engine_;
    WildPainter* painter_;
    const WildS32* steps_; ///< The next long to read.
    WildS32* out_;         ///< Where the next result goes.
    WildWindow window_{};
    WildWindow second_window_{};
    WildNode* view_ = nullptr;
    WildNode* second_view_ = nullptr;
};

} // namespace
} // namespace wild::test

long test_drive(WildEngine* engine, const WildFile* file, const WildS32* steps, WildS32* out, WildPainter* painter) {
    wild::test::Driver driver(engine, painter, steps, out);
    wild::test::Game game;
    wild::test::start_game(game, engine, file);
    const WildS32* const end = driver.run();
    return end - out;
}
