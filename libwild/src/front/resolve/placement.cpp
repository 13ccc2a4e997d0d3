#include "front/resolve/placement.hpp"

#include "front/resolve/typed_mesh.hpp"

#include <glm/matrix.hpp>

namespace wild {

bool is_placed(const Record& record) {
    return std::ranges::any_of(std::array{"position", "rotation", "i", "j", "k", "parent"},
                               [&](const char* word) { return record.find(word) != nullptr; });
}

Frame read_frame(const Record& record, Report& report) {
    const auto vector = [](Text text) { return glm::dvec3(parse_vector(text)); };
    Frame frame{record.read("position", vector).value_or(glm::dvec3(0))};
    if (const auto degrees = record.read("rotation", parse_reals))
        frame.axes = rotation_from_degrees(*degrees);
    record.read("target", [&](Text text) {
        const glm::dvec3 direction = vector(text) - frame.origin;
        if (direction == glm::dvec3(0))
            throw Problem("it is where the camera is", "move one of the two");
        return frame.axes = looking_along(direction);
    });
    int axis = 0;
    for (const char* word : {"i", "j", "k"}) {
        if (const auto fixed = record.read(word, vector))
            frame.axes[axis] = *fixed / 65536.0;
        ++axis;
    }
    if (std::abs(glm::determinant(frame.axes)) < 1e-9)
        report.error(record.at(), "the axes i, j and k span no volume", "they are 16.16 numbers, so 65536 is one unit");
    return frame;
}

Spot find_spot(const Given& reference, Outline& outline, const Schema& schema, Report& report) {
    const std::string_view text = trim(reference.field->value);
    const bool by_type = same_word(text.substr(0, 6), "point|");
    const std::size_t dot = text.rfind('.');
    if (!by_type && dot == std::string_view::npos)
        throw Problem(fmt::format("{} names no point", quote(text)), "write it like Room.Ship.Hull.tip or Point|tip");
    const std::string_view name = text.substr(by_type ? 6 : dot + 1);

    Suggestion suggestion(name);
    std::vector<Element*> sectors;
    std::map<const Element*, const Node*> points;
    const auto search = [&](Element& sector) {
        if (!sector.is(type::Sector))
            return;
        for_each_point(*sector.layers.back().node, [&](std::string_view each, const Node& point) {
            if (each != name)
                suggestion.consider(each);
            else if (points.emplace(&sector, &point).second)
                sectors.push_back(&sector);
        });
    };
    if (by_type) {
        outline.for_each_written_with(reference, search);
    } else {
        Element& owner = outline.find(text.substr(0, dot), reference);
        search(owner.is(type::Nebula) ? *owner.parent : owner);
    }
    if (sectors.empty())
        throw Problem(fmt::format("there is no point {}", quote(text)), suggestion.fix());
    const Element& sector = Outline::nearest(sectors, *reference.author, fmt::format("point {}", quote(name)));
    const Record point(*schema.find("point"), *points.at(&sector), report);
    return {&sector, point.read("position", [](Text position) { return parse_vector(position, Kind::S16); })
                         .value_or(glm::ivec3(0))};
}

} // namespace wild
