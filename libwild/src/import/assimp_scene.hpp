// Converts a scene that assimp has read into a Model. The files named assimp_*.cpp each convert one aspect of it.
#pragma once

#include "import/gltf.hpp"
#include "import/material_note.hpp"
#include "import/model.hpp"
#include "import/model_format.hpp"

#include <assimp/scene.h>

namespace wild {

/// What the conversion must know about the file that a scene came from.
struct AssimpSource {
    const std::filesystem::path& path;
    ModelFormat model_format;
    const ModelFiles& files;
    bool has_linear_colors = false; ///< Whether the file's colours are linear, rather than sRGB.
    MaterialNotes material_notes{};
    const Gltf* gltf = nullptr; ///< What assimp leaves out of a glTF file. It is null for the other formats.
};

/// Throws a Problem if a texture cannot be read, or if an animation is too long.
Model convert_assimp_scene(const aiScene& scene, const AssimpSource& source);

/// Converts a vector from assimp's axes, in which +Y is up and +Z comes out of the screen.
inline Vec from_assimp(const aiVector3D& vector) {
    return {vector.x, -vector.y, -vector.z};
}

/// Converts a transform. Both what it takes and what it gives change their axes, so its Y and Z columns are negated.
inline Frame from_assimp(const aiMatrix4x4& matrix) {
    const Vec x_axis = from_assimp(aiVector3D(matrix.a1, matrix.b1, matrix.c1));
    const Vec y_axis = from_assimp(aiVector3D(matrix.a2, matrix.b2, matrix.c2));
    const Vec z_axis = from_assimp(aiVector3D(matrix.a3, matrix.b3, matrix.c3));
    const Vec origin = from_assimp(aiVector3D(matrix.a4, matrix.b4, matrix.c4));
    return {.origin = origin, .axes = glm::dmat3(x_axis, -y_axis, -z_axis)};
}

/// Returns the custom properties among a node's metadata. This is in assimp_properties.cpp.
std::vector<CustomProperty> custom_properties(const aiMetadata& metadata);

/// Says which components of a node's transform jump from key to key, instead of being interpolated.
struct SteppedComponents {
    bool scale = false;
    bool rotation = false;
    bool translation = false;
};

/// Returns the frame that a channel gives its node at each tick of an animation, including both ends.
/// This is in assimp_animation.cpp.
std::vector<Frame> sample_channel(const aiAnimation& animation, const aiNodeAnim& channel, const aiNode& node,
                                  const SteppedComponents& stepped);

} // namespace wild
