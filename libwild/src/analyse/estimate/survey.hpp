// Estimates the frame rate over many views.
#pragma once

#include "analyse/preview/viewing.hpp"
#include "geometry/polygon.hpp"

#include <wild/estimate.hpp>

namespace wild {

/// Estimates a frame for each of four headings from each place. The places are in the frame of an arena, which is
/// shown alone.
std::vector<TimedView> time_views(Viewing& viewing, const Frame& arena, std::span<const Vec> places, Target target);

/// There must be a view.
FrameRate frame_rate_of(ObjectIndex object, std::vector<TimedView> views);

/// The frame rate of a level from all over it, or else of an arena or the whole scene from its own camera. `places` are
/// the level's `standing_places`. Throws a Problem if the engine cannot show the scene.
FrameRate survey_frame_rate(const Graph& graph, ObjectIndex object, std::span<const Vec> places, Target target);

} // namespace wild
