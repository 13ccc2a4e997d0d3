#include "import/shape.hpp"

namespace wild {
namespace {

// In units.
constexpr double least_size = 600;
constexpr double least_thickness = 128;
constexpr double least_edge = 4;
constexpr double most_reach = 16'000;
/// A sheet this much thinner than it is wide is flat, give or take noise.
constexpr double flat = 1e-3;

/// The nearest of 1, 2, 5, 10, 20 and so on: above the number if `way` is 1, and below it if -1.
double round_scale(double number, int way) {
    const auto nth = [](int n) {
        const int power = n >= 0 ? n / 3 : -((2 - n) / 3);
        const double digit = std::array{1.0, 2.0, 5.0}.at(static_cast<std::size_t>(n - 3 * power));
        return power >= 0 ? digit * std::pow(10.0, power) : digit / std::pow(10.0, -power);
    };
    int n = 3 * static_cast<int>(std::floor(std::log10(number))) + (way > 0 ? 0 : 3);
    while ((nth(n) - number) * way < 0)
        n += way;
    return nth(n);
}

} // namespace

double reach_of(const Model& model, bool per_node) {
    const std::vector<Frame> frames = model.world_frames();
    double reach = 0;
    for (std::size_t i = 0; i < frames.size(); ++i)
        if (const auto mesh = model.nodes[i].mesh)
            for (const Vec& position : model.meshes[*mesh].positions)
                reach = std::max(reach, per_node ? glm::length(frames[i].axes * position)
                                                 : largest(glm::abs(frames[i](position))));
    return reach;
}

double pick_scale(const Model& model) {
    const std::vector<Frame> frames = model.world_frames();
    Box box;
    std::vector<double> edges;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        ModelMesh placed;
        if (const auto mesh = model.nodes[i].mesh)
            placed.add(model.meshes[*mesh], frames[i]);
        for (const Vec& position : placed.positions)
            box.add(position);
        for (const Face& face : placed.faces)
            if (const double length =
                    glm::distance(placed.positions[face.corners[0].point], placed.positions[face.corners[1].point]);
                length > 0)
                edges.push_back(length);
    }
    const Vec size = box.size();
    if (!(largest(size) > 1e-30 && largest(size) < 1e30))
        return 100;
    double wanted = least_size / largest(size);
    for (int axis = 0; axis < 3; ++axis)
        if (size[axis] > flat * largest(size))
            wanted = std::max(wanted, least_thickness / size[axis]);
    if (const auto short_edge = edges.begin() + static_cast<std::ptrdiff_t>(edges.size() / 20); !edges.empty()) {
        std::ranges::nth_element(edges, short_edge);
        wanted = std::max(wanted, least_edge / *short_edge);
    }
    return std::min(round_scale(std::min(wanted, 1e30), 1),
                    round_scale(most_reach / std::max(reach_of(model, true), largest(size) / 2), -1));
}

} // namespace wild
