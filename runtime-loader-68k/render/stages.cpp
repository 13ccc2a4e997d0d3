// The lists of what there is to draw, so that a frame need not walk the tree.
#include "core/engine.hpp"

namespace wild::engine {
namespace {

/// Whether it is still where the compiler saw it, within its arena.
bool is_in_place(const WildNode* node, const WildNode& arena) {
    for (; node != &arena && node != node->parent; node = node->parent)
        if (node->has_moved)
            return false;
    return node == &arena || !arena.has_moved;
}

/// False if it has nothing to draw.
bool list_stage(WildNode& top) {
    Stage& stage = top.stage;
    WildNode** moving = &stage.moving;
    WildNode** lamps = &stage.lamps;
    WildNode** triggers = &stage.triggers;
    stage.ambient = 0;
    stage.is_lit = stage.has_statics = false;
    for (std::size_t i = 0; i < stage.statics.entries.size(); ++i)
        if (WildNode* const node = stage.statics.nodes[i])
            node->shape.shows_static = false;
    for (WildNode* node = &top; node != nullptr; node = next_within(node, &top, node->hidden)) {
        if (node->hidden)
            continue;
        if (node->type == type::Light) {
            stage.is_lit = true;
            if (node->strength < 0)
                stage.ambient -= node->strength;
            else
                lamps = &(*lamps = node)->next_listed;
        } else if (node->type == type::Trigger) {
            triggers = &(*triggers = node)->next_listed;
        } else if (node->shape.has_faces) {
            if (node->shape.is_static && is_in_place(node, top))
                stage.has_statics = node->shape.shows_static = true;
            else
                moving = &(*moving = node)->next_listed;
        }
    }
    *moving = *lamps = *triggers = nullptr;
    return stage.has_statics || stage.moving != nullptr;
}

} // namespace

void list_stages(WildEngine& engine) {
    engine.lists_are_stale = false;
    engine.listed_stamp = ++engine.stamp;
    WildNode** end = &engine.stages;
    engine.has_statics = false;
    engine.lit = nullptr;
    for (WildNode* top = engine.world->child; top != nullptr; top = top->next) {
        if (!top->hidden && list_stage(*top) && !top->stage.is_unseen) {
            end = &(*end = top)->stage.next;
            engine.has_statics = engine.has_statics || top->stage.has_statics;
        }
        if (engine.lit == nullptr && !top->hidden && top->stage.is_lit && !top->stage.is_unseen)
            engine.lit = top;
    }
    *end = nullptr;
}

} // namespace wild::engine
