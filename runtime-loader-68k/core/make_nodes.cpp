// From objects to nodes. Loading a piece waits for this, so it reads each object's lists once.
#include "core/make_nodes.hpp"

#include "render/scene_view.hpp"

#include <algorithm>
#include <utility>

namespace wild::engine {
namespace {

const format::Attribute* attributes_of(const WildObject& object) {
    return reinterpret_cast<const format::Attribute*>(object.head + 1);
}

bool is_prototype(const WildObject& object) {
    const format::Attribute* entry = attributes_of(object);
    while (entry->tag != 0 && entry->tag != raw(tag::Prototype))
        ++entry;
    return entry->tag != 0;
}

/// Returns where the object's friends are.
const format::Friend* read_attributes(WildNode& node, std::uint8_t& flags) {
    Shape& shape = node.shape;
    const std::uint8_t* const bank = node.object.file->bank;
    const format::Attribute* entry = attributes_of(node.object);
    for (; entry->tag != 0; ++entry) {
        const std::uint32_t offset = entry->offset;

        const std::uint8_t* const value = offset < format::main_offset
                                              ? bank + offset
                                              : node.object.file->main->bank + (offset & (format::main_offset - 1));

        // The commonest come first.
        if (const Tag tag = format::as<Tag>(entry->tag); tag == tag::Name) {
            node.name = node.name != node.own_name.data() ? reinterpret_cast<const char*>(value) : node.name;
        } else if (tag == tag::Ref) {
            set_pose(node.local, format::at<format::Ref>(value));
        } else if (tag == tag::Bounds) {
            shape.bounds = &format::at<format::Sphere>(value);
        } else if (tag == tag::Flags) {
            flags = *value;
        } else if (tag == tag::Parts) {
            shape.parts = value;
        } else if (tag == tag::Solid) {
            shape.is_solid = *value != 0;
        } else if (tag == tag::CollisionOnly) {
            shape.is_drawn = false;
        } else if (tag == tag::Play || tag == tag::Definition || tag == tag::Imports) {
            node.is_marked = true;
        }
    }
    return reinterpret_cast<const format::Friend*>(&entry->offset);
}

/// Marks a node whose Parent is not its holder. Returns whether it has children.
bool read_friends(WildNode& node, const format::Friend* entry) {
    for (; entry->tag != 0; ++entry)
        if (entry->tag == raw(tag::Parent) && reinterpret_cast<const std::uint8_t*>(entry + 1) + entry->distance !=
                                                  reinterpret_cast<const std::uint8_t*>(node.holder->object.head))
            node.is_marked = true;
    return format::at<format::U16>(reinterpret_cast<const std::uint8_t*>(entry) + sizeof entry->tag) ==
           format::command_child;
}

void read_lamp(WildNode& node) {
    const auto* position = value_of<format::Vector>(node.object, tag::Position);
    const auto* color = value_of<std::uint8_t>(node.object, tag::Color);
    const auto* intensity = value_of<format::S16>(node.object, tag::Intensity);
    if (position != nullptr)
        node.local.origin = {position->x, position->y, position->z};
    if (color != nullptr && intensity != nullptr)
        node.strength = multiply(*intensity, word(std::max({color[1], color[2], color[3]}) + 1)) >> 8;
}

void finish_sector(WildNode& node, std::uint8_t flags) {
    Shape& shape = node.shape;
    shape.convex = (flags & format::sector_convex) != 0;
    shape.one_sided = (flags & format::sector_one_sided) != 0;
    shape.has_faces = (flags & format::sector_plain) != 0;
    const auto& [centre, radius] = *shape.bounds;
    shape.radius = radius + (radius >> 7) + 1; // for what rounding does to poses
    shape.outer = shape.radius + size_of(centre.x) + size_of(centre.y) + size_of(centre.z);
    shape.is_centred = shape.outer == shape.radius;
}

} // namespace

void read_arrays(WildNode& sector) {
    Shape& shape = sector.shape;
    for_each_child(sector.object, [&](const WildObject& part) {
        if (type_of(part) == type::Nebula)
            shape.points = array_of<format::Point>(part, tag::Points);
        if (type_of(part) != type::Shell)
            return;
        shape.faces = array_of<format::Face>(part, tag::Faces);
        shape.branches = array_of<format::Branch>(part, tag::Branches);
        shape.corners = value_of<format::Corner>(part, tag::Corners);
        shape.colors = value_of<std::uint8_t>(part, tag::Colors);
    });
}

WildNode* NodeMaker::make(const WildObject& object, WildNode& holder, WildNode** link, const char* name) {
    WildNode* const made = add_node(engine_, &holder, name, link);
    if (made == nullptr)
        return nullptr;
    WildNode& node = *made;
    node.object = object;
    node.type = type_of(object);
    node.shape.is_solid = true;
    node.shape.is_drawn = can_draw_;
    std::uint8_t flags = 0;
    const bool has_children = read_friends(node, read_attributes(node, flags));
    if (node.is_marked)
        has_marked = true;
    if (node.shape.bounds != nullptr)
        finish_sector(node, flags);
    else if (node.type == type::Light)
        read_lamp(node);
    else if (node.type == type::Arena)
        node.hidden = (flags & format::arena_hidden) != 0;
    if (node.shape.has_faces || (!has_children && piece == 0) || make_children(node))
        return made;
    wild_node_delete(made);
    return nullptr;
}

/// The entries of an arena's order count its children in the file, which include prototypes.
bool NodeMaker::make_children(WildNode& node) {
    const bool is_arena = piece != 0;
    if (is_arena) {
        --node.holder->stage.last_handle;
        (node.top = &node)->stage.last_handle = node.handle = std::exchange(piece, 0) << format::key_bits | 1U;
        node.at_rest = is_unturned(node.local.axes) && same(node.local.origin, {});
    }
    const std::span by_number(reinterpret_cast<WildNode**>(engine_.sights.data()),
                              is_arena ? engine_.sights.size() : 0);
    WildNode** link = &node.child;
    std::size_t count = 0;
    WildObject child;
    for (long more = wild_child(&node.object, &child); more != 0; more = wild_brother(&child, &child)) {
        WildNode* made = nullptr;
        if (type_of(child) == type::Shell)
            node.shape.has_faces = node.shape.bounds != nullptr && has_flag(child, tag::Faces);
        if (becomes_node(type_of(child)) && !is_prototype(child)) {
            if ((made = make(child, node, link, nullptr)) == nullptr)
                return false;
            link = &made->next;
        }
        if (count < by_number.size())
            by_number[count++] = made;
    }
    if (!is_arena)
        return true;
    Statics& statics = node.stage.statics;
    statics = {array_of<format::Static>(node.object, tag::Statics),
               array_of<format::Branch>(node.object, tag::Branches), value_of<format::Plane>(node.object, tag::Planes),
               room.data()};
    node.stage.box = value_of<format::Box>(node.object, tag::Box);
    node.stage.is_unseen = has_flag(node.object, tag::Sky);
    if (statics.entries.size() > std::min(room.size(), engine_.sequence.size()))
        statics = {};
    for (WildNode** place = statics.nodes; const format::Static& entry : statics.entries) {
        WildNode* const sector = entry.child < count ? by_number[entry.child] : nullptr;
        *place++ = sector != nullptr && sector->shape.has_faces ? sector : nullptr;
        if (place[-1] != nullptr)
            sector->shape.is_static = true;
    }
    return true;
}

} // namespace wild::engine
