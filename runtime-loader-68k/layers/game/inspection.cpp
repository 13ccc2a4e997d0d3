// Sets an engine up for the host's previews.
#include "core/frames.hpp"
#include "core/objects.hpp"
#include "layers/streaming/loading.hpp"
#include "render/renderer.hpp"

#include <wild_inspection.hpp>

namespace wild::engine {

namespace {

void load_only(WildEngine& engine, std::uint32_t id) {
    const World& world = world_of(engine);
    for (const Piece& piece : world.pieces)
        if (piece.node != nullptr && piece.init.radius != 0)
            wild_piece_unload(&engine, piece.node->handle);
    for (Piece& piece : world.pieces)
        if (id_of(piece.link) == id)
            load_piece(engine, piece, CatchUp::Yes);
}

} // namespace

void place_camera(WildEngine& engine, const format::Ref& frame) {
    set_pose(engine.camera->local, frame);
    note_move(*engine.camera);
}

WildNode* show_only(WildEngine& engine, std::uint32_t id) {
    if (is_world(engine))
        load_only(engine, id);
    current_groups(engine);
    const WildNode* const lit = renderer_of(engine).first_lit.node;
    WildNode* shown = nullptr;
    for (WildNode* node = engine.player->next; node != nullptr; node = node->next) {
        if (object_id_near(*node) == id)
            shown = node;
        wild_node_hide(node, node != shown && node != lit ? 1 : 0);
    }
    return shown;
}

std::uint32_t object_id_near(const WildNode& node) {
    return id_of(node.object.head != nullptr ? node.object : node.top->object);
}

} // namespace wild::engine
