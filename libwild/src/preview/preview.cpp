#include <wild/preview.hpp>

#include "../base/problem.hpp"
#include "../base/text.hpp"
#include "../geometry/frame.hpp"
#include "../resolve/values.hpp"
#include "host.hpp"

#include <wild/link.hpp>

#include <spng.h>

#include <memory>

namespace wild {
namespace {

constexpr int width = 320;
constexpr int height = 256;

Bytes to_png(const HostPainter& painter, std::span<const format::U32> palette) {
    Bytes slots;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            slots.push_back(painter.slot(x, y));
    spng_ihdr header{width, height, 8, SPNG_COLOR_TYPE_INDEXED, 0, 0, 0};
    spng_plte colors{};
    colors.n_entries = 1U << painter.bitmap.depth;
    for (std::size_t i = 0; i < palette.size(); ++i) {
        // The viewer shows up to 32 colours with 12 bits.
        const std::uint32_t color =
            palette.size() <= 32 ? (palette[i] & 0xf0f0f0U) / 16 * 17 : std::uint32_t{palette[i]};
        colors.entries[i] = {static_cast<std::uint8_t>(color >> 16U), static_cast<std::uint8_t>(color >> 8U),
                             static_cast<std::uint8_t>(color), 0};
    }
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_set_option(png.get(), SPNG_ENCODE_TO_BUFFER, 1);
    spng_set_ihdr(png.get(), &header);
    spng_set_plte(png.get(), &colors);
    int error = spng_encode_image(png.get(), slots.data(), slots.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&std::free)> file(spng_get_png_buffer(png.get(), &size, &error), std::free);
    if (!file)
        throw Problem(fmt::format("cannot make the picture: {}", spng_strerror(error)));
    return {static_cast<const std::uint8_t*>(file.get()), static_cast<const std::uint8_t*>(file.get()) + size};
}

Bytes draw(Graph graph, const PreviewOptions& options) {
    const bool is_position = split_items(options.camera).size() == 3 &&
                             options.camera.find_first_not_of("0123456789+-, ") == std::string::npos;
    if (is_position) {
        const glm::dvec3 position(parse_vector({options.camera}));
        const glm::dvec3 way =
            glm::dvec3(parse_vector({options.target.empty() ? "0 0 0" : std::string_view(options.target)})) - position;
        graph.set(Graph::root, tag::Camera,
                  bytes_of(to_ref({position, way != glm::dvec3(0) ? looking_along(way) : Frame().axes})));
    }
    const bool has_layers = needs_layers(graph);
    HostEngine engine = has_layers ? HostEngine(graph, HostEngine::Layers{}) : HostEngine(graph);
    WildWindow window{};
    window.rect = {0, 0, width, height};
    window.near = WILD_USUAL_NEAR;
    window.flags = WILD_WINDOW_GRAPHICS | (options.wireframe ? WILD_WINDOW_WIREFRAME : 0U);
    if (has_layers) // the camera may be in a piece
        wild_piece_load(engine.get(),
                        wild_piece_named(engine.get(), options.camera.substr(0, options.camera.find('.')).c_str()));
    window.camera = is_position || options.camera.empty()
                        ? wild_camera(engine.get())
                        : wild_node_find(wild_world(engine.get()), options.camera.c_str());
    if (window.camera == nullptr)
        throw Problem(
            fmt::format("the camera {} is neither an object's path nor three whole numbers", quote(options.camera)));
    wild_window_add(engine.get(), &window, "Scene");
    for (const std::uint32_t ticks : {0U, options.tick}) {
        wild_frame_move(engine.get(), ticks);
        while (has_layers && window.camera != nullptr && wild_stream(window.camera) == WILD_MORE) {
        }
    }
    const auto palette = records<format::U32>(graph.attribute(Graph::root, tag::Palette).value_or(ByteSpan()));
    HostPainter painter(width, height,
                        static_cast<int>(std::bit_width(std::clamp<std::size_t>(palette.size(), 2, 256) - 1)));
    wild_render(engine.get(), &painter);
    return to_png(painter, palette.first(std::min<std::size_t>(palette.size(), 256)));
}

} // namespace

Result<Bytes> preview_png(const Graph& graph, const PreviewOptions& options) {
    if (Diagnostics problems = check_drawable(graph); !problems.empty())
        return {std::nullopt, std::move(problems)};
    return guarded([&] { return draw(graph, options); });
}

} // namespace wild
