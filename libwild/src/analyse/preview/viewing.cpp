#include "analyse/preview/viewing.hpp"

#include "base/text.hpp"
#include "layers/streaming/game.hpp"
#include "link/link.hpp"
#include "picture/picture.hpp"

#include <wild/drawable.hpp>
#include <wild/preview.hpp>
#include <wild/ship.hpp>

namespace wild {
namespace {

const Graph& drawable(const Graph& graph) {
    if (const Diagnostics problems = check_drawable(graph); !problems.empty())
        throw Problem(problems[0].message, problems[0].fix);
    return graph;
}

} // namespace

Viewing::Viewing(const Graph& graph, bool wireframe)
    : graph_(drawable(graph)), has_layers_(needs_layers(graph)),
      engine_(has_layers_ ? HostEngine(graph, HostEngine::Layers{}) : HostEngine(graph)) {
    window_.rect = {0, 0, width, height};
    window_.near = WILD_USUAL_NEAR;
    window_.flags = WILD_WINDOW_GRAPHICS | (wireframe ? WILD_WINDOW_WIREFRAME : 0U);
    window_.camera = wild_camera(&engine());
    wild_window_add(&engine(), &window_, "Scene");
    for (const ObjectIndex object : graph.walk())
        by_id_.emplace(raw(graph[object].id), object);
}

void Viewing::look_from(const Frame& camera) {
    WildNode& node = *(window_.camera = wild_camera(&engine()));
    engine::set_pose(node.local, to_ref(camera));
    engine::moved(node);
}

void Viewing::look_through(const std::string& path) {
    if (has_layers_)
        wild_piece_load(&engine(), wild_piece_named(&engine(), path.substr(0, path.find('.')).c_str()));
    if ((window_.camera = wild_node_find(wild_world(&engine()), path.c_str())) == nullptr)
        throw Problem(fmt::format("the camera {} is neither an object's path nor three whole numbers", quote(path)));
}

void Viewing::show_alone(ObjectIndex top) {
    if (graph_[top].type <= type::World)
        return;
    ObjectIndex arena = top_ = top;
    while (graph_[graph_[arena].parent.value_or(arena)].type > type::World && graph_[arena].parent)
        arena = graph_[arena].parent.value_or(arena);
    for (engine::Piece& piece : has_layers_ ? engine().layers->pieces : std::span<engine::Piece>())
        if (piece.node != nullptr && piece.init.radius != 0)
            wild_piece_unload(&engine(), piece.node->handle);
    for (engine::Piece& piece : has_layers_ ? engine().layers->pieces : std::span<engine::Piece>())
        if (reinterpret_cast<const format::Head*>(piece.link.head)->id == raw(graph_[arena].id))
            engine::load_piece(engine(), piece);
    engine::list_stages(engine());
    level_ = nullptr;
    for (WildNode* node = engine().player->next; node != nullptr; node = node->next) {
        level_ = object_of(*node) == arena ? node : level_;
        wild_node_hide(node, node != level_ && node != engine().lit ? 1 : 0);
    }
    if (frames_.empty())
        frames_ = world_frames(graph_);
    look_from(view_of(graph_, frames_, top));
}

void Viewing::run(std::uint32_t ticks) {
    for (const std::uint32_t step : {0U, ticks}) {
        wild_frame_move(&engine(), step);
        while (has_layers_ && top_ == Graph::root && window_.camera != nullptr &&
               wild_stream(window_.camera) == WILD_MORE) {
        }
    }
    if (ticks != 0 && wild_fault(&engine()) == WILD_ERROR_SCRIPT)
        throw Problem(fmt::format("a script was stopped by tick {}", ticks),
                      "look for a loop with no 'wait', a division by 0, or an object that is none");
}

ObjectIndex Viewing::object_of(const WildNode& node) const {
    const WildObject* const object = wild_node_object(node.object.head != nullptr ? &node : node.top);
    return object != nullptr ? by_id_.at(reinterpret_cast<const format::Head*>(object->head)->id) : Graph::root;
}

bool Viewing::shows(const WildNode& node) const {
    std::optional object = object_of(node);
    while (object && object != top_)
        object = graph_[*object].parent;
    return object ||
           (node.object.head == nullptr && graph_[top_].type != type::Sector && graph_[top_].type != type::Alien);
}

void Viewing::render(WildPainter& painter) {
    struct Filter : WildPainter {
        const Viewing* viewing;
        WildPainter* inner;
    } filter{{}, this, &painter};
    filter.bitmap = painter.bitmap;
    filter.draw = [](WildPainter* self, const WildDrawing* drawing) {
        const auto& own = *static_cast<Filter*>(self);
        own.inner->clip = own.clip;
        own.inner->flags = own.flags;
        if (own.viewing->shows(*drawing->node))
            own.inner->draw(own.inner, drawing);
    };
    palette();
    wild_window_changed(engine().windows);
    wild_render(&engine(), &filter);
}

std::span<const format::U32> Viewing::palette() {
    long count = 0;
    const WildU32* const colors = wild_use_palette(&engine(), level_, &count);
    return {reinterpret_cast<const format::U32*>(colors), std::min<std::size_t>(static_cast<std::size_t>(count), 256)};
}

int Viewing::depth() {
    return static_cast<int>(std::bit_width(std::max<std::size_t>(palette().size(), 2) - 1));
}

Bytes Viewing::picture() {
    HostPainter painter(width, height, depth());
    render(painter);
    Picture picture{width, height};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            picture.slots.push_back(painter.slot(x, y));
    // The viewer shows up to 32 colours with 12 bits.
    for (const std::uint32_t color : palette())
        picture.palette.push_back(painter.bitmap.depth <= 5 ? (color & 0xf0f0f0U) / 16 * 17 : color);
    picture.palette.resize(std::size_t{1} << painter.bitmap.depth);
    return write_png(picture);
}

} // namespace wild
