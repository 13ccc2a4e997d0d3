// Arrays back into the entries that a source has for them.
#include "analyse/dump/source.hpp"
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"
#include "graph/source_names.hpp"
#include "link/link.hpp"
#include "script/compile_scripts.hpp"

#include <fmt/format.h>

namespace wild {
namespace {

template <class Vector>
std::string numbers_of(const Vector& vector) {
    return fmt::format("{} {} {}", vector.x, vector.y, vector.z);
}

void add_faces(Entry& shell, const Graph& graph, ObjectIndex object, const Mesh& mesh, bool two_sided) {
    std::vector<ObjectIndex> textures;
    for (const Friend& each : graph[object].friends)
        textures.push_back(each.target);
    const Rgb usual = mesh.faces[0].look.color;
    shell.set("color", fmt::format("#{:06x}", usual));
    for (const Face& face : mesh.faces) {
        Entry& entry = shell.add("Face");
        std::vector<std::uint32_t> points;
        std::vector<std::uint16_t> texels;
        for (const Corner& corner : face.corners) {
            points.push_back(corner.point);
            texels.insert(texels.end(), {corner.texel.x, corner.texel.y});
        }
        entry.set("points", fmt::format("{}", fmt::join(points, " ")));
        if (face.look.color != usual)
            entry.set("color", fmt::format("#{:06x}", face.look.color));
        if (face.look.is_two_sided() != two_sided)
            entry.set("two-sided", two_sided ? "false" : "true");
        if (const std::uint32_t flags = face.look.flags & ~format::face_two_sided; flags != 0)
            entry.set("flags", std::to_string(flags));
        if (face.look.texture != 0 && face.look.texture <= textures.size())
            entry.set("texture", source_path(graph, textures[face.look.texture - 1U]));
        if (std::ranges::count(texels, 0) != std::ssize(texels))
            entry.set("texels", fmt::format("{}", fmt::join(texels, " ")));
    }
}

/// Those of one field follow each other, with their axes in order.
void add_commands(Entry& move, std::span<const format::Command> commands) {
    for (std::size_t i = 0; i < commands.size() && commands[i].opcode != 0;) {
        const std::uint32_t opcode = commands[i].opcode;
        const std::uint32_t order = commands[i].target & (format::move_speed | format::move_acceleration);
        const std::uint32_t quantity = commands[i].target & 7U;
        const std::string word = order == format::move_speed ? "speed" : order != 0 ? "acceleration" : "position";
        Entry& entry = move.add(opcode == format::move_set ? "Set" : "Add");
        if (quantity == format::move_turn) {
            entry.set("turn-" + word, fmt::format("{}", commands[i++].value / 65536.0 * 360 / format::full_turn));
            continue;
        }
        const std::uint32_t first = quantity > format::move_turn ? format::move_turn + 1 : order;
        glm::dvec3 vector(0);
        const std::size_t start = i;
        for (std::uint32_t axis = 0; axis < 3; ++axis)
            if (i < commands.size() && commands[i].opcode == opcode && commands[i].target == first + axis)
                vector[static_cast<int>(axis)] = commands[i++].value / (first == 0 ? 1 : 65536.0);
        i += i == start ? 1 : 0;
        entry.set(quantity > format::move_turn ? "axis" : word, numbers_of(vector));
    }
}

} // namespace

void add_geometry(Entry& entry, const Graph& graph, ObjectIndex sector) {
    const Mesh mesh = read_mesh(graph, sector);
    if (const auto bounds = graph.attribute_as<format::Sphere>(sector, tag::Bounds);
        bounds && (mesh.points.empty() || !std::ranges::equal(bytes_of(*bounds), bytes_of(bounds_of(mesh)))))
        entry.set("bounds", fmt::format("{} {}", numbers_of(from_vector(bounds->centre)), +bounds->radius));
    if (mesh.points.empty())
        return;
    const bool two_sided =
        2 * std::ranges::count_if(mesh.faces, [](const Face& face) { return face.look.is_two_sided(); }) >
        std::ssize(mesh.faces);
    entry.set("two-sided", two_sided ? "true" : "false");
    if (mesh.order == 0)
        entry.set("bake", "false");
    // It has had the cuts that the order between sectors needs.
    if (const auto arena = graph[sector].parent;
        arena && graph.attribute(*arena, tag::Statics).value_or(ByteSpan()).size() > sizeof(format::Static))
        entry.set("whole", "true");
    Entry& nebula = entry.add("Nebula");
    for (const Point& point : mesh.points) {
        Entry& each = nebula.add("Point");
        each.set("position", numbers_of(point.position));
        if (point.color != 0)
            each.set("color", fmt::format("#{:06x}", point.color));
        if (point.flags != 0)
            each.set("flags", std::to_string(point.flags));
    }
    if (const std::vector<Edge> edges = named_edges(mesh); !edges.empty()) {
        Entry& wire = entry.add("Wire");
        for (const Edge& edge : edges) {
            wire.add("Edge").set("points", fmt::format("{} {}", edge.a, edge.b));
            if (edge.flags != 0)
                wire.children.back().set("flags", std::to_string(edge.flags));
        }
    }
    if (const auto shell = graph.child_of_type(sector, type::Shell); shell && !mesh.faces.empty())
        add_faces(entry.add("Shell"), graph, *shell, mesh, two_sided);
}

void add_steps(Entry& entry, const Graph& graph, ObjectIndex move) {
    const auto array = [&](Tag tag) { return graph.attribute(move, tag).value_or(ByteSpan()); };
    add_commands(entry, records<format::Command>(array(tag::Commands)));
    for (const format::PositionKey& key : records<format::PositionKey>(array(tag::PositionKeys)))
        entry.add("Key").fields = {{"tick", std::to_string(key.tick)},
                                   {"position", numbers_of(from_vector(key.position))}};
    const auto part = [](std::int16_t value) { return value / double{format::normal_one}; };
    for (const format::RotationKey& key : records<format::RotationKey>(array(tag::RotationKeys)))
        entry.add("Key").fields = {{"tick", std::to_string(key.tick)},
                                   {"quaternion", fmt::format("{:.6f} {:.6f} {:.6f} {:.6f}", part(key.axis.x),
                                                              part(key.axis.y), part(key.axis.z), part(key.w))}};
}

} // namespace wild
