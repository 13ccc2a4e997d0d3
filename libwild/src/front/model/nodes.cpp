// Chooses the objects that each node of a model becomes. Most nodes become a sector, with any light or camera as a
// separate object that moves with it. A node that is only a light or only a camera becomes just that object.
#include "front/model/nodes.hpp"

#include "front/model/exposure.hpp"
#include "front/model/properties.hpp"

namespace wild {
namespace {

/// Wild has only point lights, so a sun is placed this many times the model's size away.
constexpr double sun_distance = 16;
/// A smaller model counts as this large when its sun is placed.
constexpr double least_size_for_sun = 1000;

// Intensities are out of 256, and a negative one makes the light ambient.
constexpr std::string_view default_sun_intensity = "200";
constexpr std::string_view ambient_intensity = "-90";

/// A camera's field of view is kept only if it is narrower than this, in degrees.
constexpr double widest_field_of_view = 180;

/// Returns the position of a sun that lies in `direction` from the model. With no direction, it is straight above.
/// Wild's +Y points down.
Vec sun_position(const Box& bounds, Vec direction) {
    if (direction == Vec(0))
        direction = Vec(0, -1, 0);
    const double size = std::max(max_component(bounds.size()), least_size_for_sun);
    return bounds.centre() + glm::normalize(direction) * sun_distance * size;
}

Box bounds_in_world(const RigidModel& rigid) {
    Box bounds;
    for (const RigidNode& node : rigid.nodes) {
        if (!node.mesh_index)
            continue;
        for (const Vec& position : rigid.meshes[*node.mesh_index].mesh.positions)
            bounds.add(node.world(position));
    }
    return bounds;
}

std::string_view default_node_name(const ModelNode& node) {
    if (node.mesh)
        return "Mesh";
    if (node.camera)
        return "Camera";
    if (node.light)
        return "Light";
    return "Node";
}

/// The nodes that have names choose first, so that a made-up name never takes one of theirs.
std::vector<std::string_view> choose_node_names(const Model& model, NodeWriter& writer) {
    std::vector<std::string_view> names(model.nodes.size());
    for (const bool has_name : {true, false}) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const ModelNode& node = model.nodes[i];
            if (has_name == !node.name.empty())
                names[i] = writer.unique_name(node.name, default_node_name(node));
        }
    }
    return names;
}

/// Tells for each node whether it must be a sector even without a mesh. Neither a light nor a camera can be a parent,
/// and a light cannot be the target of a move.
std::vector<bool> find_nodes_that_need_sectors(const Model& model) {
    std::vector<bool> needs_sector(model.nodes.size());
    for (const ModelNode& node : model.nodes) {
        if (node.parent)
            needs_sector[*node.parent] = true;
    }
    for (const Clip& clip : model.clips) {
        for (const Track& track : clip.tracks) {
            if (model.nodes[track.node].light)
                needs_sector[track.node] = true;
        }
    }
    return needs_sector;
}

/// Writes the objects for one node of the model at a time.
class NodeConverter {
public:
    /// Shapes the model's meshes. The conversion must already have its rigid model and its names.
    explicit NodeConverter(ModelConversion& conversion)
        : conversion_(conversion), model_(conversion.model), rigid_(conversion.rigid), writer_(conversion.writer),
          needs_sector_(find_nodes_that_need_sectors(conversion.model)),
          exposure_(model_, rigid_, conversion.options.scale) {
        for (Mesh& mesh : shape_meshes(rigid_.meshes, conversion.options, model_.has_file_points, conversion.warnings))
            meshes_.push_back(&writer_.keep_mesh(std::move(mesh), conversion.options));
    }

    void convert(std::size_t index) {
        const ModelNode& source = model_.nodes[index];
        const TypeSpec* const game_type = find_game_type(conversion_, index);
        if (game_type != nullptr) {
            Node& node = add_framed_object(index, game_type->word);
            write_game_fields(writer_, node, source, *game_type);
            return;
        }

        const bool is_either_light_or_camera = source.light.has_value() != source.camera.has_value();
        const bool is_nothing_else = !source.mesh && !needs_sector_[index];
        Node& node = is_either_light_or_camera && is_nothing_else ? add_light_or_camera(index)
                                                                  : add_framed_object(index, "Sector");
        write_custom_properties(writer_, node, source, conversion_.schema);
    }

private:
    /// Adds the object that has the name and the parent of a model's node.
    Node& add_named_object(std::size_t index, std::string_view type_word) {
        Node& node = writer_.add_node(writer_.root(), type_word, conversion_.node_names[index]);
        if (const auto parent = model_.nodes[index].parent)
            writer_.set(node, "parent", conversion_.node_names[*parent]);
        return node;
    }

    /// Converts a node that is nothing but a light, or nothing but a camera.
    Node& add_light_or_camera(std::size_t index) {
        const ModelNode& source = model_.nodes[index];
        const Frame& exact = rigid_.nodes[index].exact;
        const Frame parent_frame = rigid_parent(source, rigid_, conversion_.options).world;

        Node& node = add_named_object(index, source.light ? "Light" : "Camera");
        if (source.light)
            set_light_fields(node, *source.light, exact, parent_frame);
        else
            set_camera_fields(node, *source.camera, exact, parent_frame);
        return node;
    }

    /// Converts a node into a sector or a game's object, which has the node's frame. Its mesh, light and camera are
    /// attached to that object.
    Node& add_framed_object(std::size_t index, std::string_view type_word) {
        const ModelNode& source = model_.nodes[index];
        const RigidNode& frames = rigid_.nodes[index];
        Node& node = add_named_object(index, type_word);
        writer_.set_frame(node, frames.local);

        if (frames.mesh_index)
            attach_mesh(node, *meshes_[*frames.mesh_index]);
        if (source.light) {
            Node& light = add_attached_object(node, "Light");
            set_light_fields(light, *source.light, frames.exact, frames.world);
        }
        if (source.camera) {
            Node& camera = add_attached_object(node, "Camera");
            set_camera_fields(camera, *source.camera, frames.exact, frames.world);
        }
        return node;
    }

    /// Only a sector can have a mesh, so a game's object gets a sector as its child.
    void attach_mesh(Node& owner, const ImportedData& mesh) {
        if (owner.is("Sector")) {
            owner.imported = &mesh;
            return;
        }
        const std::string_view name = writer_.unique_name(fmt::format("{}_Mesh", owner.name));
        Node& sector = writer_.add_node(owner, "Sector", name);
        sector.imported = &mesh;
    }

    /// Adds a sibling of `owner` that moves with it.
    Node& add_attached_object(const Node& owner, std::string_view type_word) {
        const std::string_view name = writer_.unique_name(fmt::format("{}_{}", owner.name, type_word));
        Node& node = writer_.add_node(writer_.root(), type_word, name);
        writer_.set(node, "parent", owner.name);
        return node;
    }

    // In the next two functions, `exact` is the frame of the model's node, with any scale, mirror and shear.
    // `parent_frame` is that of the object that `node` moves with, which is rigid: it only turns and moves. Both are in
    // the world.

    void set_light_fields(Node& node, const ModelLight& light, const Frame& exact, const Frame& parent_frame) {
        writer_.set(node, "color", fmt::format("#{:06x}", light.color));
        if (light.type == ModelLight::Type::Ambient) {
            writer_.set(node, "intensity", ambient_intensity);
            return;
        }
        const LampFields lamp = exposure_.fields_of(light);
        writer_.set(node, "intensity", fmt::format("{}", lamp.intensity));
        if (lamp.range)
            writer_.set(node, "range", fmt::format("{}", *lamp.range));
        // A sun's position is the direction towards it.
        Frame in_world;
        if (light.type == ModelLight::Type::Sun)
            in_world.origin = sun_position(conversion_.bounds, exact.axes * light.position);
        else
            in_world.origin = exact(light.position);
        writer_.set_vector(node, "position", relative_to(parent_frame, in_world).origin);
    }

    void set_camera_fields(Node& node, const ModelCamera& camera, const Frame& exact, const Frame& parent_frame) {
        const Frame in_world = rigid_frame(exact * camera.frame);
        writer_.set_frame(node, relative_to(parent_frame, in_world));
        if (camera.horizontal_fov > 0 && camera.horizontal_fov < widest_field_of_view)
            writer_.set(node, "fov", fmt::format("{:.2f}", camera.horizontal_fov));
    }

    ModelConversion& conversion_;
    const Model& model_;
    const RigidModel& rigid_;
    NodeWriter& writer_;
    std::vector<bool> needs_sector_; ///< For each node of the model.
    Exposure exposure_;
    std::vector<const ImportedData*> meshes_; ///< Indexed by RigidNode::mesh_index.
};

} // namespace

void write_model_nodes(ModelConversion& conversion) {
    conversion.rigid = make_rigid(conversion.model, conversion.options);
    conversion.bounds = bounds_in_world(conversion.rigid);
    conversion.node_names = choose_node_names(conversion.model, conversion.writer);

    NodeConverter converter(conversion);
    for (std::size_t index = 0; index < conversion.model.nodes.size(); ++index)
        converter.convert(index);
}

void write_missing_lights(ModelConversion& conversion) {
    bool has_direct_light = false;
    bool has_ambient_light = false;
    for (const ModelNode& node : conversion.model.nodes) {
        if (!node.light)
            continue;
        if (node.light->type == ModelLight::Type::Ambient)
            has_ambient_light = true;
        else
            has_direct_light = true;
    }

    NodeWriter& writer = conversion.writer;
    if (!has_direct_light) {
        const Vec left_above_and_in_front(-0.5, -1, -0.8);
        const std::string_view name = writer.unique_name("Sun");
        Node& sun = writer.add_node(writer.root(), "Light", name);
        writer.set_vector(sun, "position", sun_position(conversion.bounds, left_above_and_in_front));
        writer.set(sun, "intensity", default_sun_intensity);
    }
    if (!has_ambient_light) {
        const std::string_view name = writer.unique_name("Ambient");
        Node& ambient = writer.add_node(writer.root(), "Light", name);
        writer.set(ambient, "intensity", ambient_intensity);
    }
}

} // namespace wild
