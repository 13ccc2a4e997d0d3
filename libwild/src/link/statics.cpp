#include "geometry/arrays.hpp"
#include "geometry/bake/bake.hpp"
#include "geometry/frame.hpp"
#include "geometry/store.hpp"
#include "link/link.hpp"
#include "link/order/solids.hpp"

#include <glm/ext/vector_int3_sized.hpp>

namespace wild {
namespace {

/// Numbers of children and places in STATICS stay positive as words.
constexpr std::size_t most_statics = 0x7fff;

/// A sector's frame within its arena, if nothing between the two can move.
std::optional<Frame> static_frame(const Graph& graph, ObjectIndex sector, ObjectIndex arena,
                                  const std::vector<bool>& moved) {
    Frame frame;
    for (std::optional each = sector; each != arena; each = graph.find_friend(*each, tag::Parent)) {
        const auto ref = each ? graph.attribute_as<format::Ref>(*each, tag::Ref) : std::nullopt;
        if (!ref || graph[*each].type != type::Sector || graph[*each].parent != arena || moved[raw(*each)] ||
            graph.attribute(*each, tag::Prototype))
            return std::nullopt;
        frame = from_ref(*ref) * frame;
    }
    return frame;
}

/// How many sectors have each array of faces.
using Uses = std::unordered_map<const std::uint8_t*, std::size_t>;

format::Plane to_record(const Knife& knife) {
    const glm::i16vec3 normal(glm::round(knife.normal * double{format::normal_one}));
    return {{normal.x, normal.y, normal.z}, to_vector(knife.normal * knife.distance)};
}

Solid solid_of(const Graph& graph, ObjectIndex sector, const Frame& frame, bool is_only_use) {
    Solid solid{[&graph, sector] { return read_mesh(graph, sector); }, frame, {}};
    const ObjectIndex nebula = graph.child_of_type(sector, type::Nebula).value_or(sector);
    for (const auto& [x, y, z] : records<format::Point>(graph.attribute(nebula, tag::Points).value_or(ByteSpan())))
        solid.box.add(frame(Vec(+x, +y, +z)));
    solid.may_cut = is_only_use && graph.attribute_as<std::uint8_t>(sector, tag::Whole) != 1 &&
                    (graph.attribute_as<std::uint8_t>(sector, tag::Flags).value_or(0) & format::sector_ordered) != 0;
    return solid;
}

void order_arena(Graph& graph, ObjectIndex arena, const std::vector<bool>& moved, const Uses& uses) {
    std::vector<Solid> solids;
    std::vector<std::uint16_t> numbers;
    const std::vector<ObjectIndex> children = graph[arena].children;
    for (std::size_t i = 0; i < std::min(children.size(), most_statics); ++i) {
        const auto shell = graph.child_of_type(children[i], type::Shell);
        const auto faces = shell ? graph.attribute(*shell, tag::Faces) : std::nullopt;
        if (const auto frame = faces ? static_frame(graph, children[i], arena, moved) : std::nullopt) {
            solids.push_back(solid_of(graph, children[i], *frame, uses.at(faces->data()) == 1));
            numbers.push_back(static_cast<std::uint16_t>(i));
        }
    }
    if (solids.empty())
        return;
    const SolidOrder order = order_solids(solids);
    if (order.parts.size() > most_statics)
        throw Problem(fmt::format("an arena's static sectors have {} parts, over the limit of {}", order.parts.size(),
                                  most_statics),
                      "split the arena");
    for (std::size_t i = 0; i < solids.size(); ++i) {
        if (const ObjectIndex sector = children[numbers[i]]; !order.splits[i].empty()) {
            const auto [mesh, parts] = apply_splits(solids[i], order.splits[i]);
            graph.set(sector, tag::Parts, parts);
            if (solids[i].may_cut)
                store_mesh(graph, mesh, {&sector, 1});
        }
    }
    std::vector<format::Static> statics;
    for (const auto& [solid, part] : order.parts)
        statics.push_back({numbers[solid], static_cast<std::uint16_t>(part)});
    std::vector<format::Plane> planes(order.planes.size());
    std::ranges::transform(order.planes, planes.begin(), to_record);
    graph.set(arena, tag::Statics, bytes_of(statics));
    if (!order.branches.empty())
        graph.set(arena, tag::Branches, bytes_of(to_records(order.branches)));
    if (!planes.empty())
        graph.set(arena, tag::Planes, bytes_of(planes));
}

} // namespace

void order_statics(Graph& graph) {
    const std::vector<ObjectIndex> objects = graph.walk();
    std::vector<bool> moved(graph.size());
    Uses uses;
    for (const ObjectIndex object : objects) {
        if (const auto target = graph.find_friend(object, tag::Target))
            moved[raw(*target)] = true;
        if (const auto faces = graph.attribute(object, tag::Faces))
            ++uses[faces->data()];
    }
    for (const ObjectIndex object : objects)
        if (graph[object].type == type::Arena)
            order_arena(graph, object, moved, uses);
    for (const ObjectIndex object : objects)
        graph.remove(object, tag::Whole);
}

} // namespace wild
