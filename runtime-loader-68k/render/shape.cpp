// Makes the shapes of sectors from their objects.
#include "render/shape.hpp"

#include "core/objects.hpp"
#include "render/renderer.hpp"

#include <algorithm>

namespace wild::engine {

namespace {

void read_shape_attributes(Shape& shape) {
    const WildObject& object = shape.node->object;
    for (const format::Attribute* entry = attributes_of(object); entry->tag != 0; ++entry) {
        const Tag tag = format::as<Tag>(entry->tag);
        const std::uint8_t* const value = value_at(object, *entry);
        if (tag == tag::Bounds) {
            shape.bounds = &format::at<format::Sphere>(value);
        } else if (tag == tag::Flags) {
            shape.is_convex = (*value & format::sector_convex) != 0;
        } else if (tag == tag::Parts) {
            shape.parts = value;
        } else if (tag == tag::Solid) {
            shape.is_solid = *value != 0;
        } else if (tag == tag::CollisionOnly) {
            shape.is_drawn = false;
        }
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

void measure_box(Shape& shape) {
    Words low{INT16_MAX, INT16_MAX, INT16_MAX};
    Words high{INT16_MIN, INT16_MIN, INT16_MIN};
    for (const format::Point& point : shape.points) {
        const Words place{point.x, point.y, point.z};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], place[axis]);
            high[axis] = std::max(high[axis], place[axis]);
        }
    }
    shape.has_box = true;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        shape.middle[axis] = word((low[axis] + high[axis]) >> 1);
        shape.half_size[axis] = word((high[axis] - low[axis]) >> 1);
    }
}

void read_arrays(Shape& shape) {
    for_each_child(shape.node->object, [&](const WildObject& child) {
        if (type_of(child) == type::Nebula) {
            shape.points = array_of<format::Point>(child, tag::Points);
        } else if (type_of(child) == type::Shell) {
            shape.faces = array_of<format::Face>(child, tag::Faces);
            shape.branches = array_of<format::Branch>(child, tag::Branches);
            shape.corners = value_of<format::Corner>(child, tag::Corners);
            shape.colors = value_of<std::uint8_t>(child, tag::Colors);
        }
    });
}

} // namespace wild::engine
