// Makes the shapes of sectors from their objects.
#include "render/shape.hpp"

#include "core/objects.hpp"
#include "render/renderer.hpp"

#include <wild/format/detail.hpp>

#include <algorithm>

namespace wild::engine {

namespace {

void read_shape_attributes(Shape& shape) {
    const WildObject& object = shape.node->object;
    bool is_collision_only = false;
    for (const format::Attribute* entry = attributes_of(object); entry->tag != 0; ++entry) {
        const Tag tag = format::as<Tag>(entry->tag);
        const std::uint8_t* const value = value_at(object, *entry);
        if (tag == tag::Bounds) {
            shape.bounds = &format::at<format::Sphere>(value);
        } else if (tag == tag::Flags) {
            shape.full.is_convex = (*value & format::sector_convex) != 0;
        } else if (tag == tag::Parts) {
            shape.parts = value;
        } else if (tag == tag::FaceLight) {
            shape.face_light = {value, entry->length};
        } else if (tag == tag::Solid) {
            shape.is_solid = *value != 0;
        } else if (tag == tag::CollisionOnly) {
            is_collision_only = true;
        } else if (tag == tag::StandIn) {
            shape.is_stand_in = true;
        }
    }
    if (is_collision_only && !shape.is_stand_in)
        shape.is_drawn = false;
}

template <class Record>
std::span<const Record> records_at(const std::uint8_t* value, const format::Attribute& entry) {
    const auto count = divide_unsigned(entry.length, sizeof(Record));
    return {reinterpret_cast<const Record*>(value), static_cast<std::size_t>(count)};
}

/// Reads what a Nebula or a Shell has of the full mesh.
void read_full_mesh(Shape& shape, const WildObject& object) {
    for (const format::Attribute* entry = attributes_of(object); entry->tag != 0; ++entry) {
        const Tag tag = format::as<Tag>(entry->tag);
        const std::uint8_t* const value = value_at(object, *entry);
        if (tag == tag::Points)
            shape.points = records_at<format::Point>(value, *entry);
        else if (tag == tag::Faces)
            shape.faces = records_at<format::Face>(value, *entry);
        else if (tag == tag::Corners)
            shape.corners = &format::at<format::Corner>(value);
        else if (tag == tag::Colors)
            shape.colors = value;
        else if (tag == tag::Branches)
            shape.branches = records_at<format::Branch>(value, *entry);
        else if (tag == tag::BoxTree)
            shape.full.tree = &format::at<format::BoxTree>(value);
        else if (tag == tag::Details)
            shape.details = &format::at<format::Details>(value);
    }
}

/// Puts the shape's level of detail in the place of the full mesh.
void read_level(Shape& shape, const WildObject& shell) {
    const format::Detail& level = *shape.level;
    shape.is_convex = false;
    shape.first_face = level.first_face;
    if (level.first_face != 0)
        shape.first_point = shape.level[-1].points;
    shape.corners = value_of<format::Corner>(shell, tag::DetailCorners);
    shape.points = {value_of<format::Point>(shell, tag::DetailPoints), level.points};
    shape.faces = {value_of<format::Face>(shell, tag::DetailFaces) + level.first_face, level.faces};
    shape.branches = {branches_of(*shape.details) + level.first_branch, level.branches};
}

void set_box(Shape& shape, const Words& low, const Words& high) {
    shape.has_box = true;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        shape.middle[axis] = word((low[axis] + high[axis]) >> 1);
        shape.half_size[axis] = word((high[axis] - low[axis]) >> 1);
    }
}

} // namespace

Shape& shape_of(WildNode& node) {
    if (Shape* const known = known_shape(node))
        return *known;
    // The core allows no more nodes with faces than there are shapes.
    Renderer& renderer = renderer_of(node);
    Shape& shape = *renderer.free_shapes.take();
    node.type_record = &shape;
    shape = {};
    shape.node = &node;
    shape.is_solid = true;
    shape.is_drawn = renderer.shades != nullptr;
    read_shape_attributes(shape);

    const auto& [centre, radius] = *shape.bounds;
    shape.radius = radius + (radius >> 7) + 1;
    shape.outer = shape.radius + magnitude(centre.x) + magnitude(centre.y) + magnitude(centre.z);
    return shape;
}

void place_centre(Shape& shape, const Pose& pose) {
    shape.has_centre = true;
    shape.centre_stamp = shape.node->stamp;
    const format::Vector& centre = shape.bounds->centre;
    shape.centre = transform_point(pose, {centre.x, centre.y, centre.z});
}

void widen_box(Words& low, Words& high, const format::Point& point) {
    const Words place{point.x, point.y, point.z};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], place[axis]);
        high[axis] = std::max(high[axis], place[axis]);
    }
}

void measure_box(Shape& shape) {
    Words low{INT16_MAX, INT16_MAX, INT16_MAX};
    Words high{INT16_MIN, INT16_MIN, INT16_MIN};
    for (const format::Point& point : shape.points)
        widen_box(low, high, point);
    set_box(shape, low, high);
}

void read_arrays(Shape& shape) {
    WildObject shell;
    shape.branches = {};
    shape.first_point = 0;
    for_each_child(shape.node->object, [&](const WildObject& child) {
        if (type_of(child) == type::Shell)
            shell = child;
        if (type_of(child) == type::Shell || type_of(child) == type::Nebula)
            read_full_mesh(shape, child);
    });
    shape.full.faces = shape.faces;
    shape.full.corners = shape.corners;
    shape.full.points = shape.points.data();
    shape.is_convex = shape.full.is_convex;
    if (shape.details == nullptr)
        return;

    const auto& [low, high, count] = *shape.details;
    set_box(shape, {low.x, low.y, low.z}, {high.x, high.y, high.z});
    const format::Detail& finest = levels_of(*shape.details).back();
    shape.first_face = static_cast<std::uint16_t>(finest.first_face + finest.faces);
    if (shape.level != nullptr)
        read_level(shape, shell);
}

} // namespace wild::engine
