// The headings turn by the golden angle from one place to the next, so that none is favoured.
#include "analyse/estimate/survey.hpp"

#include "analyse/estimate/work.hpp"
#include "base/text.hpp"
#include "link/queries.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace wild {
namespace {

constexpr int headings = 4;
constexpr double golden_degrees = 137.508;
constexpr double ms_in_second = 1000;

/// The cost model is for a camera that turns a little. One that walks also keeps meeting new faces, cells and levels of
/// detail. This is the ratio that walks through levels have on the emulated A500.
constexpr double walking_factor = 1.17;

TimedView time_view(Viewing& viewing, const Frame& camera, Target target) {
    viewing.look_from(camera);
    const Vec ahead = camera({0, 0, Viewing::width});
    const auto whole = [](const Vec& place) {
        return std::array{std::lround(place.x), std::lround(place.y), std::lround(place.z)};
    };
    return {.eye = whole(camera.origin), .target = whole(ahead), .ms = ms_of(count_frame(viewing, target), target)};
}

double rate_of(std::span<const TimedView> views) {
    double ms = 0;
    for (const TimedView& view : views)
        ms += view.ms;
    return ms_in_second * static_cast<double>(views.size()) / ms;
}

} // namespace

std::vector<TimedView> time_views(Viewing& viewing, const Frame& arena, std::span<const Vec> places, Target target) {
    std::vector<TimedView> views;
    double degrees = 0;
    for (const Vec& place : places) {
        for (int heading = 0; heading < headings; ++heading) {
            const Frame camera{.origin = place,
                               .axes = rotation_from_degrees({0, degrees + heading * 360.0 / headings, 0})};
            views.push_back(time_view(viewing, arena * camera, target));
            views.back().ms *= walking_factor;
        }
        degrees += golden_degrees;
    }
    return views;
}

FrameRate frame_rate_of(ObjectIndex object, std::vector<TimedView> views) {
    std::ranges::stable_sort(views, std::greater(), &TimedView::ms);
    const double usual = rate_of(std::span(views).first(views.size() - views.size() / 4));
    const double slow = rate_of(std::span(views).first((views.size() + 7) / 8));
    return {.object = object, .usual = usual, .slowest_eighth = slow, .views = std::move(views)};
}

FrameRate survey_frame_rate(const Graph& graph, ObjectIndex object, std::span<const Vec> places, Target target) {
    Viewing viewing(graph);
    viewing.run(0);
    viewing.show_alone(object);
    const std::vector<Frame> frames = world_frames(graph);
    if (!places.empty())
        return frame_rate_of(object, time_views(viewing, frames[raw(object)], places, target));
    const Frame camera = object == Graph::root ? from_ref(graph.attribute_as<format::Ref>(object, tag::Camera).value())
                                               : view_of(graph, frames, object);
    return frame_rate_of(object, {time_view(viewing, camera, target)});
}

std::string describe(const Graph& graph, const FrameRate& rate, Target target) {
    const std::string subject = rate.object == Graph::root ? "The scene" : quote(graph.path(rate.object));
    if (rate.views.size() == 1)
        return fmt::format("{} runs at about {:.1f} frames a second on an {}, from its camera", subject, rate.usual,
                           name_of(target));
    const TimedView& slowest = rate.views.front();
    return fmt::format(
        "{} runs at about {:.1f} frames a second on an {}, and {:.1f} in the slowest eighth of its views. "
        "The slowest takes {:.0f} ms: --camera '{}' --look-at '{}'",
        subject, rate.usual, name_of(target), rate.slowest_eighth, slowest.ms, fmt::join(slowest.eye, " "),
        fmt::join(slowest.target, " "));
}

} // namespace wild
