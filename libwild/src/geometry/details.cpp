// All the levels of a sector are stored as one further mesh, so that the compact layout packs them as it does any.
#include "geometry/details.hpp"

#include "base/text.hpp"
#include "geometry/polygon.hpp"

#include <wild/format/order.hpp>
#include <wild/problem.hpp>

namespace wild {
namespace {

/// The faces of all levels, with no branches.
Mesh join_levels(std::span<const MeshDetail> levels) {
    Mesh joined;
    for (const MeshDetail& level : levels) {
        const auto first_point = static_cast<std::uint32_t>(joined.points.size());
        joined.points.append_range(level.mesh.points);
        for (Face face : level.mesh.faces) {
            for (Corner& corner : face.corners)
                corner.point += first_point;
            joined.faces.push_back(std::move(face));
        }
    }
    return joined;
}

Bytes encode_table(const Mesh& full, std::span<const MeshDetail> levels) {
    Bytes bytes;
    put(bytes, details_header(full, levels));
    std::size_t faces = 0;
    std::size_t points = 0;
    std::vector<format::Branch> branches;
    for (const MeshDetail& level : levels) {
        points += level.mesh.points.size();
        put(bytes, format::Detail{.distance = level.distance,
                                  .first_face = static_cast<std::uint16_t>(faces),
                                  .faces = static_cast<std::uint16_t>(level.mesh.faces.size()),
                                  .points = static_cast<std::uint16_t>(points),
                                  .first_branch = static_cast<std::uint16_t>(branches.size()),
                                  .branches = static_cast<std::uint16_t>(level.mesh.branches.size())});
        faces += level.mesh.faces.size();
        branches.append_range(to_records(level.mesh.branches));
    }
    append(bytes, bytes_of(branches));
    return bytes;
}

/// Returns nothing if the entry does not fit the arrays.
std::optional<MeshDetail> cut_out_level(const format::Detail& entry, std::size_t first_point, const Mesh& joined,
                                        std::span<const format::Branch> all_branches) {
    if (entry.faces == 0 || std::size_t{entry.first_face} + entry.faces > joined.faces.size() ||
        entry.points > joined.points.size() || std::size_t{entry.first_branch} + entry.branches > all_branches.size() ||
        entry.distance > INT16_MAX)
        return std::nullopt;
    const auto branches = all_branches.subspan(entry.first_branch, entry.branches);
    if (!branches_fit(branches, entry.faces))
        return std::nullopt;

    MeshDetail level{.mesh = {}, .distance = entry.distance};
    level.mesh.points.assign_range(std::span(joined.points).first(entry.points));
    level.mesh.faces.assign_range(std::span(joined.faces).subspan(entry.first_face, entry.faces));
    level.mesh.branches = from_records(branches);
    for (const Face& face : level.mesh.faces)
        if (std::ranges::any_of(face.corners, [&](const Corner& corner) {
                return corner.point < first_point || corner.point >= entry.points;
            }))
            return std::nullopt;
    if (std::ranges::contains(level.mesh.branches, format::plane_listed, &Branch::plane))
        return std::nullopt;
    return level;
}

bool is_within_box(const Mesh& mesh, const format::Details& header) {
    const Box box{.low = Vec(+header.low.x, +header.low.y, +header.low.z),
                  .high = Vec(+header.high.x, +header.high.y, +header.high.z)};
    return std::ranges::all_of(mesh.points, [&](const Point& point) { return box.contains(point.position); });
}

} // namespace

bool fit_one_sector(std::span<const MeshDetail> levels) {
    return fits_one_sector(join_levels(levels));
}

format::Details details_header(const Mesh& full, std::span<const MeshDetail> levels) {
    Box box;
    for (const MeshDetail& level : levels)
        for (const Point& point : level.mesh.points)
            box.add(Vec(point.position));
    for (const Point& point : full.points)
        box.add(Vec(point.position));
    const auto record = [](const Vec& corner) {
        return format::Point{.x = static_cast<std::int16_t>(corner.x),
                             .y = static_cast<std::int16_t>(corner.y),
                             .z = static_cast<std::int16_t>(corner.z)};
    };
    return {.low = record(box.low), .high = record(box.high), .count = static_cast<std::uint16_t>(levels.size())};
}

void store_details(Graph& graph, std::span<const MeshDetail> levels, std::span<const ObjectIndex> sectors) {
    const auto shell_of = [&](ObjectIndex sector) { return graph.child_of_type(sector, type::Shell).value(); };
    const Mesh joined = join_levels(levels);
    std::vector<MeshArray> arrays =
        to_detail_arrays(joined, records<format::U32>(graph.attribute(shell_of(sectors.front()), tag::Colors).value()));
    arrays.push_back({type::Shell, tag::Details, encode_table(read_mesh(graph, sectors.front()), levels)});
    for (const MeshArray& array : arrays) {
        const ValueIndex value = graph.store(array.bytes);
        for (const ObjectIndex sector : sectors)
            graph.set(shell_of(sector), array.tag, value);
    }
    // A corner that has been squared off may reach out of the sphere.
    for (const ObjectIndex sector : sectors) {
        const auto sphere = graph.attribute_as<format::Sphere>(sector, tag::Bounds).value();
        graph.set(sector, tag::Bounds, bytes_of(widened(sphere, joined)));
    }
}

std::vector<MeshDetail> read_details(const Graph& graph, ObjectIndex sector) {
    const auto table = graph.attribute(graph.child_of_type(sector, type::Shell).value_or(sector), tag::Details);
    if (!table)
        return {};
    const auto require = [&](bool is_valid) {
        if (!is_valid)
            throw Problem(fmt::format("the levels of detail of {} are damaged", quote(graph.path(sector))));
    };
    require(table->size() >= sizeof(format::Details));
    const format::Details& header = records<format::Details>(*table).front();
    const ByteSpan rest = table->subspan(sizeof header);
    const std::size_t entry_bytes = header.count * sizeof(format::Detail);
    require(header.count != 0 && entry_bytes <= rest.size());

    const Mesh joined = read_detail_mesh(graph, sector);
    const auto bounds = graph.attribute_as<format::Sphere>(sector, tag::Bounds);
    require(joined.points.size() <= most_points && joined.faces.size() <= most_faces);
    require(bounds && widened(*bounds, joined).radius == bounds->radius);
    require(is_within_box(joined, header) && is_within_box(read_mesh(graph, sector), header));

    std::vector<MeshDetail> levels;
    std::size_t faces = 0;
    for (const format::Detail& entry : records<format::Detail>(rest.first(entry_bytes))) {
        std::optional<MeshDetail> level = cut_out_level(entry, levels.empty() ? 0 : levels.back().mesh.points.size(),
                                                        joined, records<format::Branch>(rest.subspan(entry_bytes)));
        require(level && entry.first_face == faces);
        faces += entry.faces;
        levels.push_back(std::move(*level));
    }
    return levels;
}

} // namespace wild
