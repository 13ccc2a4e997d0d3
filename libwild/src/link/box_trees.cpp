// The stage that bakes bounding volume hierarchies for collision: one over a level's static sectors, and one over the
// faces of each large mesh in it. A node has up to four children, which come from halving its items twice.
#include "geometry/arrays.hpp"
#include "link/attributes.hpp"
#include "link/link.hpp"

#include <cmath>

namespace wild {
namespace {

/// With fewer faces, it is as quick to test them all.
constexpr std::size_t fewest_tree_faces = 16;
/// The engine counts a point within a unit of a face as on it, and rounds positions.
constexpr double box_margin = 1;

struct BoxedItem {
    Box box;
    std::size_t number;
};

Box box_around(std::span<const BoxedItem> items) {
    Box box;
    for (const BoxedItem& item : items)
        box.add(item.box);
    return box;
}

double half_surface(const Box& box) {
    const Vec size = box.size();
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

/// Sorts the items along the axis on which their halves overlap least, and returns those halves.
std::array<std::span<BoxedItem>, 2> halve_items(std::span<BoxedItem> items) {
    const std::array halves{items.first(items.size() / 2), items.subspan(items.size() / 2)};
    const auto sort_along = [&](int axis) {
        std::ranges::sort(items, {},
                          [&](const BoxedItem& item) { return std::pair(item.box.centre()[axis], item.number); });
    };
    const auto surface_when_sorted = [&](int axis) {
        sort_along(axis);
        return half_surface(box_around(halves[0])) + half_surface(box_around(halves[1]));
    };
    sort_along(std::ranges::min({0, 1, 2}, {}, surface_when_sorted));
    return halves;
}

class BoxTreeWriter {
public:
    Bytes write(std::vector<BoxedItem> items) {
        const Box all = box_around(items);
        low_ = glm::floor(all.low - box_margin);
        while (max_component(all.high + box_margin - low_) >= std::ldexp(UINT8_MAX + 1, shift_))
            ++shift_;
        add_children(items);

        Bytes bytes;
        put(bytes, format::BoxTree{.low = to_vector(low_),
                                   .shift = static_cast<std::uint16_t>(shift_),
                                   .nodes = static_cast<std::uint16_t>(nodes_.size())});
        append(bytes, bytes_of(nodes_));
        return bytes;
    }

private:
    void add_children(std::span<BoxedItem> items) {
        constexpr std::size_t most_children = 4;
        if (items.size() <= most_children) {
            for (const BoxedItem& item : items)
                add_node(item.box).item = static_cast<std::int16_t>(item.number);
            return;
        }
        for (const std::span<BoxedItem> half : halve_items(items))
            for (const std::span<BoxedItem> quarter : halve_items(half))
                add_subtree(quarter);
    }

    /// Two leaves are tested as quickly with no node above them.
    void add_subtree(std::span<BoxedItem> items) {
        if (items.size() <= 2) {
            add_children(items);
            return;
        }
        const std::size_t node = nodes_.size();
        add_node(box_around(items));
        add_children(items);
        nodes_[node].item = static_cast<std::int16_t>(-static_cast<int>(nodes_.size() - node - 1));
    }

    format::BoxNode& add_node(const Box& box) {
        const auto steps = [&](const Vec& corner) {
            return glm::u8vec3(glm::floor((corner - low_) / std::ldexp(1, shift_)));
        };
        const glm::u8vec3 low = steps(box.low - box_margin);
        const glm::u8vec3 high = steps(box.high + box_margin);
        return nodes_.emplace_back(low.x, high.x, low.z, high.z, low.y, high.y);
    }

    Vec low_{0};
    int shift_ = 0;
    std::vector<format::BoxNode> nodes_;
};

void add_face_tree(Graph& graph, std::span<const ObjectIndex> sectors) {
    const Mesh mesh = read_mesh(graph, sectors.front());
    std::vector<BoxedItem> items;
    items.reserve(mesh.faces.size());
    for (const Face& face : mesh.faces)
        items.push_back({.box = box_of(polygon_of(face.corners, mesh)), .number = items.size()});
    const ValueIndex tree = graph.store(BoxTreeWriter().write(std::move(items)));
    for (const ObjectIndex sector : sectors)
        graph.set(graph.child_of_type(sector, type::Shell).value(), tag::BoxTree, tree);
}

/// A sector that is drawn in parts has several entries in STATICS. The tree names the first.
void add_sector_tree(Graph& graph, ObjectIndex arena, std::span<const Frame> frames) {
    const auto entries = array_attribute<format::Static>(graph, arena, tag::Statics);
    std::set<ObjectIndex> listed;
    std::vector<BoxedItem> items;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const ObjectIndex sector = graph[arena].children[entries[i].child];
        const Frame frame = relative_to(frames[raw(arena)], frames[raw(sector)]);
        if (listed.insert(sector).second)
            items.push_back({.box = box_of_points(graph, sector, frame), .number = i});
    }
    // With more, a node could not count those below it.
    constexpr std::size_t most_items = 16'000;
    if (!items.empty() && items.size() <= most_items)
        graph.set(arena, tag::BoxTree, BoxTreeWriter().write(std::move(items)));
}

} // namespace

void bake_box_trees(Graph& graph, std::span<const WalkedArena> levels) {
    if (levels.empty())
        return;
    const std::vector<Frame> frames = world_frames(graph);
    std::vector<ObjectIndex> sectors;
    for (const WalkedArena& level : levels) {
        add_sector_tree(graph, level.arena, frames);
        sectors.append_range(sectors_with_faces(graph, graph.walk(level.arena)));
    }
    std::erase_if(sectors, [&](ObjectIndex sector) {
        return faces_of(graph, sector).size() < fewest_tree_faces || byte_attribute(graph, sector, tag::Solid, 1) == 0;
    });
    for (const std::vector<ObjectIndex>& users : group_by_mesh(graph, sectors))
        add_face_tree(graph, users);
}

} // namespace wild
