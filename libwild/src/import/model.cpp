// The operations on a Model and its meshes that several readers share.
#include "import/model.hpp"

#include <fmt/format.h>
#include <glm/matrix.hpp>

namespace wild {
namespace {

bool is_32_bit_integer(double number) {
    return number == std::floor(number) && std::abs(number) <= INT32_MAX;
}

/// Numbers that no numeric kind can hold are kept as a string.
Kind narrowest_kind(std::span<const double> numbers) {
    // A fixed-point number has 16 bits before the point.
    constexpr double fixed_limit = INT16_MAX;
    const bool are_integers = std::ranges::all_of(numbers, is_32_bit_integer);
    if (numbers.size() == 1 && are_integers)
        return Kind::S32;
    if (numbers.size() == 1 && std::abs(numbers[0]) < fixed_limit)
        return Kind::Fixed;
    if (numbers.size() == 3 && are_integers)
        return Kind::Vector;
    return Kind::String;
}

} // namespace

void ModelMesh::add(const ModelMesh& other, const Frame& frame) {
    const auto first_point = static_cast<std::uint32_t>(positions.size());
    const bool is_mirrored = glm::determinant(frame.axes) < 0;
    for (const Vec& position : other.positions)
        positions.push_back(frame(position));
    for (Face face : other.faces) {
        for (Corner& corner : face.corners)
            corner.point += first_point;
        if (is_mirrored)
            std::reverse(face.corners.begin() + 1, face.corners.end());
        faces.push_back(std::move(face));
    }
    for (const Edge& line : other.lines)
        lines.push_back({.a = first_point + line.a, .b = first_point + line.b});
    for (const std::uint32_t point : other.loose_points)
        loose_points.push_back(first_point + point);
}

void ModelMesh::add_point_or_line(const Corners& corners) {
    if (corners.size() == 1)
        loose_points.push_back(corners[0].point);
    else if (corners.size() == 2)
        lines.push_back({.a = corners[0].point, .b = corners[1].point});
}

CustomProperty number_property(std::string name, std::span<const double> numbers) {
    return {
        .name = std::move(name), .value = fmt::format("{}", fmt::join(numbers, " ")), .kind = narrowest_kind(numbers)};
}

std::vector<Frame> Model::world_frames() const {
    std::vector<Frame> frames;
    frames.reserve(nodes.size());
    for (const ModelNode& node : nodes) {
        if (node.parent)
            frames.push_back(frames[*node.parent] * node.frame);
        else
            frames.push_back(node.frame);
    }
    return frames;
}

} // namespace wild
