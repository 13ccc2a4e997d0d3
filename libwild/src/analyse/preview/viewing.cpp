// Drives the host's engine through the same calls that a game would make.
#include "analyse/preview/viewing.hpp"

#include "base/text.hpp"
#include "link/attributes.hpp"
#include "link/queries.hpp"
#include "picture/picture.hpp"

#include <wild/drawable.hpp>
#include <wild/problem.hpp>
#include <wild_inspection.hpp>

#include <fmt/core.h>

#include <bit>

namespace wild {

namespace {

constexpr std::size_t most_colors = 256;
/// Up to this many bitplanes, the viewer shows colours with 12 bits as an A500 does.
constexpr int deepest_ocs_screen = 5;

HostEngine start_engine(const Graph& graph) {
    const Diagnostics problems = check_drawable(graph);
    if (!problems.empty())
        throw Problem(problems[0].message, problems[0].fix);
    if (needs_layers(graph))
        return {graph, HostEngine::Layers{}};
    return HostEngine(graph);
}

/// Keeps the top four bits of each channel, and repeats them below.
std::uint32_t reduced_to_12_bits(std::uint32_t color) {
    const std::uint32_t high_bits = color & 0xf0f0f0U;
    return high_bits | high_bits >> 4U;
}

} // namespace

Viewing::Viewing(const Graph& graph, bool wireframe)
    : graph_(graph), has_layers_(needs_layers(graph)), engine_(start_engine(graph)) {
    window_.rect = {0, 0, width, height};
    window_.near = WILD_USUAL_NEAR;
    window_.flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_SIMPLIFIED | (wireframe ? WILD_WINDOW_WIREFRAME : 0U);
    window_.camera = wild_camera(&engine());
    window_node_ = wild_window_add(&engine(), &window_, "Scene");
    for (const ObjectIndex object : graph.walk())
        by_id_.emplace(raw(graph[object].id), object);
}

void Viewing::look_from(const Frame& camera) {
    window_.camera = wild_camera(&engine());
    engine::place_camera(engine(), to_ref(camera));
}

void Viewing::look_through(const std::string& path) {
    if (has_layers_) {
        const std::string arena = path.substr(0, path.find('.'));
        wild_piece_load(&engine(), wild_piece_named(&engine(), arena.c_str()));
    }
    window_.camera = wild_node_find(wild_world(&engine()), path.c_str());
    if (window_.camera == nullptr)
        throw Problem(fmt::format("the camera {} is neither an object's path nor three whole numbers", quote(path)));
}

void Viewing::show_alone(ObjectIndex top) {
    if (is_scene_or_world(graph_[top].type))
        return;
    top_ = top;
    level_ = engine::show_only(engine(), raw(graph_[child_of_world_around(graph_, top)].id));
    if (frames_.empty())
        frames_ = world_frames(graph_);
    look_from(view_of(graph_, frames_, top));
}

void Viewing::load_pieces_near_camera() {
    if (!has_layers_ || top_ != Graph::root)
        return;
    // A script may delete the camera's object.
    bool is_more_due = true;
    while (is_more_due && window_.camera != nullptr)
        is_more_due = wild_stream(window_.camera) == WILD_MORE;
}

void Viewing::run(std::uint32_t ticks) {
    // What is due at once happens first, since it may place the camera.
    for (const std::uint32_t step : {0U, ticks}) {
        wild_frame_move(&engine(), step);
        load_pieces_near_camera();
    }
    if (ticks != 0 && wild_fault(&engine()) == WILD_ERROR_SCRIPT)
        throw Problem(fmt::format("a script was stopped by tick {}", ticks),
                      "look for a loop with no 'wait', a division by 0, or an object that is none");
}

ObjectIndex Viewing::object_of(const WildNode& node) const {
    return by_id_.at(engine::object_id_near(node));
}

bool Viewing::shows(const WildNode& node) const {
    for (std::optional object = object_of(node); object; object = graph_[*object].parent)
        if (*object == top_)
            return true;
    // The terrain is shown with anything larger than one alien.
    const bool is_terrain = wild_node_object(&node) == nullptr;
    return is_terrain && graph_[top_].type != type::Sector && graph_[top_].type != type::Alien;
}

std::vector<engine::WorkDone> Viewing::render(WildPainter& painter) {
    /// Passes on the drawings of the nodes that are to be shown.
    struct Filter : WildPainter {
        const Viewing* viewing;
        WildPainter* inner;

        static void pass_on(WildPainter* self, const WildDrawing* drawing) {
            const auto& filter = *static_cast<Filter*>(self);
            filter.inner->clip = filter.clip;
            filter.inner->flags = filter.flags;
            if (filter.viewing->shows(*drawing->node))
                filter.inner->draw(filter.inner, drawing);
        }
    };
    Filter filter{{}, this, &painter};
    filter.bitmap = painter.bitmap;
    filter.draw = Filter::pass_on;
    wild_use_palette(&engine(), level_, nullptr);
    wild_window_changed(window_node_);
    return engine::render_and_count(engine(), filter);
}

std::span<const format::U32> Viewing::palette() {
    long count = 0;
    const WildU32* const colors = wild_use_palette(&engine(), level_, &count);
    // They lie in the image, so they are big-endian.
    return {reinterpret_cast<const format::U32*>(colors), std::min(static_cast<std::size_t>(count), most_colors)};
}

int Viewing::depth() {
    const std::size_t colors = std::max<std::size_t>(palette().size(), 2);
    return static_cast<int>(std::bit_width(colors - 1));
}

Bytes Viewing::picture() {
    const int planes = depth();
    HostPainter painter(width, height, planes);
    render(painter);

    Picture picture{width, height};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            picture.slots.push_back(painter.slot(x, y));
    for (const std::uint32_t color : palette())
        picture.palette.push_back(planes <= deepest_ocs_screen ? reduced_to_12_bits(color) : color);
    picture.palette.resize(std::size_t{1} << planes);
    return write_png(picture);
}

} // namespace wild
