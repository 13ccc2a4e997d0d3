// The map is inline SVG, in the world's units. +X is to the right and +Z is up the page.
#include "analyse/dump/html_map.hpp"

#include "link/meshes.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace wild {
namespace {

/// From quick to slow. The colours also get darker, so that they can be told apart without telling hues.
constexpr std::array time_colors{"#fde725", "#f9a242", "#e4625a", "#b12a90", "#5601a4"};

Vec vector_of(const std::array<long, 3>& place) {
    return {place[0], place[1], place[2]};
}

/// Divides the times from the quickest view's to the slowest's into equal bands.
struct TimeScale {
    double quickest;
    double band;

    const char* color_of(double ms) const {
        return time_colors.at(std::min(static_cast<std::size_t>((ms - quickest) / band), time_colors.size() - 1));
    }
};

void add_outline(HtmlElement svg, const Box& box) {
    HtmlElement outline = svg.add("path");
    outline.set("class", "sector");
    outline.set("d", fmt::format("M{:.0f} {:.0f}H{:.0f}V{:.0f}H{:.0f}z", box.low.x, -box.low.z, box.high.x, -box.high.z,
                                 box.low.x));
}

void add_wedge(HtmlElement svg, const TimedView& view, double length, const TimeScale& scale) {
    const Vec eye = vector_of(view.eye);
    const Vec ahead = length * glm::normalize(vector_of(view.target) - eye);
    const Vec aside = 0.8 * Vec(ahead.z, 0, -ahead.x);
    std::string points;
    for (const Vec& corner : {eye, eye + ahead - aside, eye + ahead + aside})
        points += fmt::format("{:.0f},{:.0f} ", corner.x, -corner.z);
    HtmlElement wedge = svg.add("polygon");
    wedge.set("points", points);
    wedge.set("fill", scale.color_of(view.ms));
    wedge.add("title", fmt::format("{:.0f} ms: --camera '{}' --look-at '{}'", view.ms, fmt::join(view.eye, " "),
                                   fmt::join(view.target, " ")));
}

void add_legend(HtmlElement body, const TimeScale& scale) {
    HtmlElement legend =
        body.add("p", "Each wedge is a view, which widens the way that it looks. Milliseconds a frame: ");
    double from = scale.quickest;
    for (const char* const color : time_colors) {
        HtmlElement swatch = legend.add("span");
        swatch.set("class", "key");
        swatch.set("style", fmt::format("background: {}", color));
        legend.add("span", fmt::format("{:.0f} to {:.0f}", from, from + scale.band));
        from += scale.band;
    }
}

} // namespace

void add_frame_time_map(HtmlElement body, const Graph& graph, const FrameRate& rate) {
    const double quickest = rate.views.back().ms;
    const TimeScale scale{.quickest = quickest,
                          .band = std::max((rate.views.front().ms - quickest) / time_colors.size(), 1.0)};
    add_legend(body, scale);

    HtmlElement svg = body.add("svg");
    svg.set("class", "map");
    const std::vector<Frame> frames = world_frames(graph);
    Box bounds;
    for (const ObjectIndex sector : sectors_with_faces(graph, placed_objects(graph, rate.object))) {
        if (graph.attribute(sector, tag::CollisionOnly))
            continue;
        const Box box = box_of_points(graph, sector, frames[raw(sector)]);
        add_outline(svg, box);
        bounds.add(box);
    }
    const Vec size = bounds.size();
    svg.set("viewBox", fmt::format("{:.0f} {:.0f} {:.0f} {:.0f}", bounds.low.x, -bounds.high.z, size.x, size.z));

    const double wedge_length = 0.55 * std::sqrt(size.x * size.z / static_cast<double>(rate.views.size()));
    for (const TimedView& view : rate.views)
        add_wedge(svg, view, wedge_length, scale);
}

} // namespace wild
