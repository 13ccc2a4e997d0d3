// Draws the sky, and tells the renderer which pieces to leave out.
#include "layers/streaming/visibility.hpp"

#include "core/frames.hpp"
#include "core/tree.hpp"
#include "layers/streaming/world.hpp"
#include "render/scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

/// The sky is seen from its own origin, so it turns with the camera but never comes nearer.
void draw_sky(WildEngine& engine) {
    const Piece* const piece = world_of(engine).sky;
    if (piece == nullptr)
        return;
    Renderer& renderer = renderer_of(engine);
    WildNode* const sky = piece->node;
    // It has no group while it is not loaded, or is hidden.
    const auto group = std::ranges::find(renderer.groups, sky, &Group::node);
    if (group == renderer.groups.end())
        return;

    View& view = renderer.view;
    const Longs eye = std::exchange(view.camera.origin, world_pose(*sky).origin);
    const Long far = std::exchange(view.far, INT32_MAX);
    for (WildNode* node = sky; node != nullptr; node = next_unless_hidden(node, sky))
        if (node->has_faces && !node->is_hidden)
            draw_alone(shape_of(*node), group->lighting);
    view.camera.origin = eye;
    view.far = far;
}

bool is_out_of_view(const WildNode& top) {
    const Piece* const piece = piece_with(world_of(top), top.handle);
    return piece != nullptr && piece->is_out_of_view;
}

} // namespace

void plug_into_renderer(WildEngine& engine) {
    Renderer& renderer = start_renderer(engine);
    renderer.draw_sky = draw_sky;
    renderer.is_excluded = is_out_of_view;
}

} // namespace wild::engine
