// Converts the node tree of an assimp scene, and attaches the scene's meshes, lights, cameras and animations to it.
// assimp ties the last three to their nodes by name.
#include "import/assimp_scene.hpp"

#include "base/text.hpp"
#include "import/assimp_mesh.hpp"
#include "import/wavefront.hpp"

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace wild {
namespace {

std::span<aiNode* const> assimp_children(const aiNode& node) {
    return {node.mChildren, node.mNumChildren};
}

/// Returns the rotation that brings a scene upright. An FBX file can say that its Z axis is up.
Frame upright_rotation(const aiScene& scene) {
    constexpr std::int32_t y_axis = 1;
    constexpr std::int32_t z_axis = 2;
    std::int32_t up_axis = y_axis;
    if (scene.mMetaData != nullptr)
        scene.mMetaData->Get("UpAxis", up_axis);
    const double degrees_about_x = up_axis == z_axis ? -90 : 0;
    return {.axes = rotation_from_degrees({degrees_about_x, 0, 0})};
}

/// assimp's colour of a light includes a strength, in units that differ by format. This scales it to full brightness.
Rgb normalized_light_color(const aiColor3D& given) {
    constexpr double least_strength = 1e-9; // This keeps a black light from dividing by zero.
    const Linear color(given.r, given.g, given.b);
    return from_linear(color / std::max(max_component(color), least_strength));
}

/// Returns the frame of a camera. If `forward` and `up` are parallel, the camera is left unturned.
Frame camera_frame(const Vec& position, const Vec& forward, const Vec& up) {
    const Vec right = glm::cross(-up, forward);
    if (right == Vec(0))
        return {.origin = position};
    const Vec down = glm::cross(forward, right);
    return {.origin = position, .axes = glm::dmat3(right, down, forward)};
}

/// Builds the model for one scene.
class AssimpSceneConverter {
public:
    AssimpSceneConverter(const aiScene& scene, const AssimpSource& source)
        : scene_(scene), source_(source), gltf_(source.gltf), mesh_converter_(scene, source, model_) {}

    Model convert() {
        add_root();
        for (const aiLight* light : std::span(scene_.mLights, scene_.mNumLights))
            add_light(*light);
        for (const aiCamera* camera : std::span(scene_.mCameras, scene_.mNumCameras))
            add_camera(*camera);
        for (std::size_t number = 0; number < scene_.mNumAnimations; ++number)
            add_clip(number);
        // For most formats, assimp gives each corner of a face a point of its own.
        model_.has_file_points = false;
        return std::move(model_);
    }

private:
    /// Links a node of assimp's to the node of the model that was made from it.
    struct ConvertedNode {
        std::size_t index; ///< An index into Model::nodes.
        const aiNode* original;
        Frame outer_frame; ///< A transform from above the node that has been folded into the node's own frame.
    };

    bool is_gltf_node(const std::string& name) const { return gltf_ != nullptr && gltf_->nodes.contains(name); }

    /// assimp usually invents a root to hold the file's own nodes. Such a root is left out, and its transform is folded
    /// into those of its children.
    void add_root() {
        const aiNode& root = *scene_.mRootNode;
        const Frame upright = upright_rotation(scene_);
        const bool is_real_node = root.mNumMeshes != 0 || is_gltf_node(root.mName.C_Str());
        if (is_real_node) {
            add_subtree(root, std::nullopt, upright);
            return;
        }
        for (const aiNode* child : assimp_children(root))
            add_subtree(*child, std::nullopt, upright * from_assimp(root.mTransformation));
    }

    /// Returns a node that has its name and its custom properties, and for glTF its camera.
    ModelNode start_node(const aiNode& original) const {
        const std::string name = original.mName.C_Str();
        if (is_gltf_node(name))
            return gltf_->nodes.at(name);
        ModelNode node;
        // assimp puts the names that it invents in angle brackets.
        if (!name.starts_with('<'))
            node.name = wavefront_name(name);
        if (gltf_ == nullptr && original.mMetaData != nullptr)
            node.properties = custom_properties(*original.mMetaData);
        return node;
    }

    void add_subtree(const aiNode& original, std::optional<std::size_t> parent, const Frame& outer_frame) {
        ModelNode node = start_node(original);
        node.parent = parent;
        node.frame = outer_frame * from_assimp(original.mTransformation);
        if (original.mNumMeshes != 0)
            node.mesh = find_or_add_mesh(original, node.name);

        const std::size_t index = model_.nodes.size();
        model_.nodes.push_back(std::move(node));
        const ConvertedNode converted{.index = index, .original = &original, .outer_frame = outer_frame};
        nodes_by_name_.try_emplace(original.mName.C_Str(), converted);
        for (const aiNode* child : assimp_children(original))
            add_subtree(*child, index, Frame());
    }

    /// assimp splits a node's mesh into one for each material. This joins them again, and returns the index of the
    /// result. Nodes that have the same list of assimp's meshes share the result.
    std::size_t find_or_add_mesh(const aiNode& node, std::string_view node_name) {
        const std::vector<unsigned int> submesh_numbers(node.mMeshes, node.mMeshes + node.mNumMeshes);
        const auto [entry, is_new] = meshes_by_submeshes_.try_emplace(submesh_numbers, model_.meshes.size());
        if (!is_new)
            return entry->second;
        ModelMesh mesh;
        for (const unsigned int number : submesh_numbers) {
            const aiMesh& submesh = *scene_.mMeshes[number];
            mesh.add(mesh_converter_.convert(submesh), Frame());
            warn_of_deformation(submesh, node_name);
        }
        model_.meshes.push_back(std::move(mesh));
        return entry->second;
    }

    /// Wild's meshes are rigid.
    void warn_of_deformation(const aiMesh& mesh, std::string_view node_name) {
        if (mesh.HasBones())
            model_.warnings.emplace_back(
                fmt::format("the skin of {} is left out, so it stays in its rest pose", quote(node_name)),
                "to animate it, parent rigid parts to each other instead");
        if (mesh.mNumAnimMeshes != 0)
            model_.warnings.emplace_back(
                fmt::format("the morph targets (shape keys) of {} are left out", quote(node_name)));
    }

    /// Returns the first node that assimp gives this name, or null if there is none.
    ModelNode* find_node(const aiString& name) {
        const auto found = nodes_by_name_.find(name.C_Str());
        return found != nodes_by_name_.end() ? &model_.nodes[found->second.index] : nullptr;
    }

    /// Returns the position of a light or a camera relative to its node. A 3DS file can give the position both to the
    /// node and to the light or camera itself, and it must not count twice.
    Vec position_in_node(const aiVector3D& position, const ModelNode& node) const {
        if (source_.model_format == ModelFormat::Studio3ds && node.frame.origin != Vec(0))
            return Vec(0);
        return from_assimp(position);
    }

    /// Spot lights and area lights become point lights.
    void add_light(const aiLight& original) {
        ModelNode* const node = find_node(original.mName);
        if (node == nullptr)
            return;
        ModelLight light{.type = ModelLight::Type::Point,
                         .color = normalized_light_color(original.mColorDiffuse),
                         .position = position_in_node(original.mPosition, *node),
                         .strength = max_component(
                             Vec(original.mColorDiffuse.r, original.mColorDiffuse.g, original.mColorDiffuse.b))};
        if (original.mType == aiLightSource_AMBIENT) {
            light.type = ModelLight::Type::Ambient;
            light.color = normalized_light_color(original.mColorAmbient);
        } else if (original.mType == aiLightSource_DIRECTIONAL) {
            light.type = ModelLight::Type::Sun;
            light.position = -from_assimp(original.mDirection);
        }
        node->light = light;
    }

    void add_camera(const aiCamera& original) {
        ModelNode* const node = find_node(original.mName);
        if (node == nullptr)
            return;
        // A glTF node has its camera already.
        if (gltf_ == nullptr)
            node->camera = ModelCamera{.frame = frame_of_camera(original, *node),
                                       .horizontal_fov = glm::degrees(double{original.mHorizontalFOV})};
        if (original.mOrthographicWidth != 0)
            model_.warnings.emplace_back(
                fmt::format("the camera {} is orthographic, and becomes a perspective one", quote(node->name)));
    }

    /// Returns the frame of a camera relative to its node.
    Frame frame_of_camera(const aiCamera& camera, const ModelNode& node) {
        const Vec position = position_in_node(camera.mPosition, node);
        Vec forward = from_assimp(camera.mLookAt);
        if (source_.model_format != ModelFormat::Studio3ds)
            return camera_frame(position, forward, from_assimp(camera.mUp));

        // A 3DS camera stands upright in the world, and is aimed by a second node if there is one.
        const glm::dmat3 world_to_node = glm::inverse(node.frame.axes);
        const Vec world_up(0, -1, 0);
        if (const ModelNode* target = find_node(aiString(node.name + ".Target")))
            forward = world_to_node * (target->frame.origin - node.frame(position));
        return camera_frame(position, forward, world_to_node * world_up);
    }

    /// Whether a node and all below it are glTF joints without meshes. Skins are left out, so they would move nothing.
    bool only_deforms_skin(const aiNode& node) const {
        const bool is_joint = gltf_ != nullptr && gltf_->joints.contains(node.mName.C_Str());
        if (!is_joint || node.mNumMeshes != 0)
            return false;
        return std::ranges::all_of(assimp_children(node),
                                   [&](const aiNode* child) { return only_deforms_skin(*child); });
    }

    /// Only glTF has stepped keys.
    SteppedComponents stepped_components(std::size_t animation_number, const std::string& node_name) const {
        if (gltf_ == nullptr)
            return {};
        return {.scale = gltf_->steps.contains({animation_number, node_name, "scale"}),
                .rotation = gltf_->steps.contains({animation_number, node_name, "rotation"}),
                .translation = gltf_->steps.contains({animation_number, node_name, "translation"})};
    }

    void add_clip(std::size_t animation_number) {
        const aiAnimation& animation = *scene_.mAnimations[animation_number];
        Clip clip;
        clip.name = animation.mName.C_Str();
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const std::string node_name = channel->mNodeName.C_Str();
            const auto found = nodes_by_name_.find(node_name);
            if (found == nodes_by_name_.end() || only_deforms_skin(*found->second.original))
                continue;
            const ConvertedNode& node = found->second;
            const SteppedComponents stepped = stepped_components(animation_number, node_name);
            std::vector<Frame> frames = sample_channel(animation, *channel, *node.original, stepped);
            for (Frame& frame : frames)
                frame = node.outer_frame * frame;
            clip.tracks.push_back({.node = node.index, .frames = std::move(frames)});
        }
        if (!clip.tracks.empty())
            model_.clips.push_back(std::move(clip));
    }

    const aiScene& scene_;
    const AssimpSource& source_;
    const Gltf* gltf_; ///< Null unless the file is glTF.
    Model model_;
    AssimpMeshConverter mesh_converter_;
    std::map<std::string, ConvertedNode> nodes_by_name_;                   ///< The names are assimp's.
    std::map<std::vector<unsigned int>, std::size_t> meshes_by_submeshes_; ///< The values index Model::meshes.
};

} // namespace

Model convert_assimp_scene(const aiScene& scene, const AssimpSource& source) {
    return AssimpSceneConverter(scene, source).convert();
}

} // namespace wild
