// Picks a scale for a model whose units are unknown. Wild's points are 16-bit integers, so the scale must be large
// enough that rounding does not harm the shape, and small enough that every point fits.
#include "import/shape.hpp"

#include <array>

namespace wild {
namespace {

/// A scaled model should measure at least this many units along its longest axis.
constexpr double min_model_size = 600;
/// It should measure at least this many along each other axis, unless it is flat.
constexpr double min_model_thickness = 128;
/// Its edges should be at least this many units long.
constexpr double min_edge_length = 4;
/// One edge in this many may be shorter, so that a few slivers do not decide the scale.
constexpr std::size_t edges_per_short_edge = 20;
/// A model is flat along an axis if it is this much thinner there than it is long.
constexpr double flat_ratio = 1e-3;
/// No scaled point should be further than this from its origin. It is about half of what 16 bits allow.
constexpr double max_scaled_reach = 16'000;

// A model with a size outside this range, such as an empty one, gets the fallback scale.
constexpr double smallest_sane_number = 1e-30;
constexpr double largest_sane_number = 1e30;
constexpr double fallback_scale = 100;

/// The round numbers are the 1-2-5 series: ..., 0.2, 0.5, 1, 2, 5, 10, 20, ...
constexpr std::array round_digits{1.0, 2.0, 5.0};
constexpr int steps_per_decade = round_digits.size();

/// Returns a round number by its step in the series. Step 0 is the number 1.
double round_number(int step) {
    const int exponent = static_cast<int>(std::floor(static_cast<double>(step) / steps_per_decade));
    const double digit = round_digits.at(static_cast<std::size_t>(step - steps_per_decade * exponent));
    // Negative powers of ten are not exact in binary, so dividing gives a nearer result than multiplying by one.
    if (exponent < 0)
        return digit / std::pow(10.0, -exponent);
    return digit * std::pow(10.0, exponent);
}

/// Returns the step of the greatest power of ten that is not above a number.
int first_step_of_decade(double number) {
    return steps_per_decade * static_cast<int>(std::floor(std::log10(number)));
}

double round_scale_up(double scale) {
    int step = first_step_of_decade(scale);
    while (round_number(step) < scale)
        ++step;
    return round_number(step);
}

double round_scale_down(double scale) {
    int step = first_step_of_decade(scale) + steps_per_decade;
    while (round_number(step) > scale)
        --step;
    return round_number(step);
}

/// The measurements of a model, in its own units, with every mesh in its place.
struct ModelMeasurements {
    Box bounds;
    std::vector<double> edge_lengths; ///< A sample of the edges: the first of each face, unless its length is 0.
};

ModelMeasurements measure_model(const Model& model) {
    const std::vector<Frame> frames = model.world_frames();
    ModelMeasurements measurements;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const ModelNode& node = model.nodes[i];
        if (!node.mesh)
            continue;
        ModelMesh placed;
        placed.add(model.meshes[*node.mesh], frames[i]);
        for (const Vec& position : placed.positions)
            measurements.bounds.add(position);
        for (const Face& face : placed.faces) {
            const Vec& start = placed.positions[face.corners[0].point];
            const Vec& end = placed.positions[face.corners[1].point];
            const double length = glm::distance(start, end);
            if (length > 0)
                measurements.edge_lengths.push_back(length);
        }
    }
    return measurements;
}

/// Returns the least scale at which a model has the minimum size, thickness and edge length.
double scale_for_detail(const Vec& size, std::vector<double> edge_lengths) {
    double scale = min_model_size / max_component(size);
    for (int axis = 0; axis < 3; ++axis) {
        const bool is_flat = size[axis] <= flat_ratio * max_component(size);
        if (!is_flat)
            scale = std::max(scale, min_model_thickness / size[axis]);
    }
    if (!edge_lengths.empty()) {
        const auto short_edge_count = static_cast<std::ptrdiff_t>(edge_lengths.size() / edges_per_short_edge);
        const auto shortest_that_matters = edge_lengths.begin() + short_edge_count;
        std::ranges::nth_element(edge_lengths, shortest_that_matters);
        scale = std::max(scale, min_edge_length / *shortest_that_matters);
    }
    return std::min(scale, largest_sane_number);
}

} // namespace

double model_reach(const Model& model, bool per_node) {
    const std::vector<Frame> frames = model.world_frames();
    double reach = 0;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const ModelNode& node = model.nodes[i];
        if (!node.mesh)
            continue;
        const Frame& frame = frames[i];
        for (const Vec& position : model.meshes[*node.mesh].positions) {
            if (per_node)
                reach = std::max(reach, glm::length(frame.axes * position));
            else
                reach = std::max(reach, max_component(glm::abs(frame(position))));
        }
    }
    return reach;
}

double pick_scale(const Model& model) {
    ModelMeasurements measurements = measure_model(model);
    const Vec size = measurements.bounds.size();
    const bool is_size_sane = max_component(size) > smallest_sane_number && max_component(size) < largest_sane_number;
    if (!is_size_sane)
        return fallback_scale;

    const double wanted = scale_for_detail(size, std::move(measurements.edge_lengths));
    const double reach = std::max(model_reach(model, /*per_node=*/true), max_component(size) / 2);
    const double largest_allowed = max_scaled_reach / reach;
    return std::min(round_scale_up(wanted), round_scale_down(largest_allowed));
}

} // namespace wild
