#include "drive.hpp"

#include <wild_drawing.hpp>

namespace wild::test {
namespace {

void mix(WildU32& hash, WildU32 value) {
    hash = (hash << 5U | hash >> 27U) + value;
}

struct Recorder : WildPainter {
    WildU32 hash;
    bool has_strayed;

    static void record(WildPainter* painter, const WildDrawing* drawing) {
        auto& self = *static_cast<Recorder*>(painter);
        for (const WildPolygon* const polygon : polygons_of(*drawing)) {
            mix(self.hash, WildU32{polygon->face} << 16U | WildU32{polygon->level} << 8U | polygon->slot);
            for_each_side(*drawing, *polygon, [&](WildSpot spot, WildSpot /*next*/, std::uint16_t /*edge*/) {
                mix(self.hash, static_cast<WildU32>(spot.x * 1024 + spot.y));
                self.has_strayed = self.has_strayed || spot.x < driven_window.left || spot.x > driven_window.right ||
                                   spot.y < driven_window.top || spot.y > driven_window.bottom;
            });
        }
    }
};

struct Game {
    WildEngine* engine;
    WildObject shot;
    long heading;
};

void on_step(WildNode* node, long left) {
    WildRef ref;
    wild_node_ref(node, &ref);
    wild_node_place(node, ref.o.x + (ref.k.x >> 12), ref.o.y, ref.o.z + (ref.k.z >> 12));
    if (left != 0)
        wild_post(node, 3, on_step, left - 1);
}

void on_spent(WildNode* node, long /*value*/) {
    wild_node_delete(node);
}

void on_action(WildNode* node, const char* action, long amount) {
    Game& game = *static_cast<Game*>(*wild_node_user(node));
    if (*action == 'w' && amount != 0)
        on_step(node, 4);
    if (*action == 't')
        wild_node_turn(node, 0, game.heading += 40 * amount, 0);
    if (WildNode* const shot =
            *action == 'f' && amount != 0 ? wild_node_spawn(wild_world(game.engine), &game.shot, nullptr) : nullptr) {
        WildRef ref;
        wild_node_ref(node, &ref);
        wild_node_set_ref(shot, &ref);
        wild_post(shot, 60, on_spent, 0);
    }
    if (WildNode* const shot = *action == 'r' ? wild_node_find(wild_world(game.engine), "Shot") : nullptr)
        wild_node_delete(shot);
}

WildS32* tell(WildNode* node, WildS32* out) {
    for (; node != nullptr; node = wild_node_brother(node)) {
        wild_node_ref(node, reinterpret_cast<WildRef*>(out));
        out = tell(wild_node_child(node), out + sizeof(WildRef) / sizeof *out);
    }
    return out;
}

WildS32 look(WildEngine* engine, WildPainter* painter) {
    Recorder recorder{};
    recorder.draw = Recorder::record;
    recorder.bitmap = {nullptr, 320, 256, 4, 0};
    wild_render(engine, painter != nullptr ? painter : &recorder);
    const auto* bits = painter != nullptr ? reinterpret_cast<const format::U32*>(painter->bitmap.planes) : nullptr;
    for (int row = 0; bits != nullptr && row < 4 * 256; ++row, bits += 10) {
        WildU32 all = 0;
        for (const WildU32 each : std::span(bits, 10)) {
            recorder.hash += (recorder.hash >> 3U) + each;
            all |= each;
        }
        const bool is_within = row / 4 >= driven_window.top && row / 4 < driven_window.bottom;
        recorder.has_strayed =
            recorder.has_strayed ||
            (is_within ? bits[0] >> (32 - driven_window.left) | bits[9] << driven_window.right % 32 : all) != 0;
    }
    return recorder.has_strayed ? strayed : static_cast<WildS32>(recorder.hash >> 1U);
}

} // namespace
} // namespace wild::test

long test_drive(WildEngine* engine, const WildFile* file, const WildS32* script, WildS32* out, WildPainter* painter) {
    using namespace wild::test;
    const WildS32* const start = out;
    WildWindow window{
        driven_window,       WILD_USUAL_NEAR, 0,       0,       0, WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT,
        wild_camera(engine), nullptr,         nullptr, nullptr, 0};
    WildNode* const view = wild_window_add(engine, &window, "View");
    WildWindow beside;
    WildNode* other_view = nullptr;
    Game game{engine, {}, 0};
    if (WildNode* const hero = wild_control(engine, nullptr, on_action);
        hero != nullptr && wild_path(file, "Room.Shot", &game.shot) != 0) {
        *wild_node_user(hero) = &game;
        long code = 0;
        for (const char* action : {"walk", "turn", "fire", "remove"})
            wild_bind(engine, ++code, action);
        wild_bind(engine, WILD_CODE_MOUSE_X, "turn");
    }
    for (WildS32 step = *script++; step != Stop; step = *script++) {
        if (step == Look) {
            wild_node_set_ref(wild_camera(engine), reinterpret_cast<const WildRef*>(script));
            script += sizeof(WildRef) / sizeof *script;
            *out++ = look(engine, painter);
        } else if (step == Give) {
            const WildInput input{static_cast<WildU16>(script[0]), static_cast<WildU16>(script[1]),
                                  static_cast<WildS16>(script[2]), static_cast<WildS16>(script[3])};
            script += 4;
            wild_input(engine, &input);
        } else if (step == Wait) {
            wild_frame_move(engine, *script++);
        } else if (step == Flags) {
            window.flags = static_cast<WildU32>(*script++);
            wild_window_changed(view);
        } else if (step == Halve) {
            beside = window;
            beside.rect.left = window.rect.right = 160;
            other_view = wild_window_add(engine, &beside, "Beside");
        } else {
            long face = 0;
            *out++ = wild_pick(view, 155, 120, &face) != nullptr ? static_cast<WildS32>(face) : -1;
            *out++ = static_cast<WildS32>(wild_time(engine));
            out = tell(wild_world(engine), out);
        }
    }
    wild_node_delete(view);
    if (other_view != nullptr)
        wild_node_delete(other_view);
    return out - start;
}
