// The one form into which every model format is read, and the functions that read it. A Model is still in the file's
// own units, but it has Wild's axes (+X right, +Y down, +Z into the screen) and one colour for each face.
#pragma once

#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "picture/picture.hpp"

#include <wild/problem.hpp>
#include <wild/schema.hpp>

#include <fmt/core.h>

#include <deque>
#include <filesystem>
#include <functional>

namespace wild {

/// A mesh with floating-point positions. Its faces may be concave or bent, and each has three corners or more.
struct ModelMesh {
    std::vector<Vec> positions;
    std::vector<Face> faces{}; ///< A face's texture number counts the model's pictures from 1.
    std::vector<Edge> lines{};
    std::vector<std::uint32_t> loose_points{}; ///< Points that are to be kept even if no face or line uses them.

    /// Appends another mesh, transformed by `frame`. If the frame mirrors it, the winding of its faces is reversed so
    /// that their fronts stay their fronts.
    void add(const ModelMesh& other, const Frame& frame);

    /// Adds a polygon that has too few corners to be a face: one corner as a loose point, and two as a line.
    void add_point_or_line(const Corners& corners);
};

/// A custom property, which the user attached to a node in the modeller.
struct CustomProperty {
    std::string name;
    std::string value; ///< The value, as it would be written in a scene's source.
    Kind kind;         ///< The narrowest kind of attribute that can hold the value.
};

/// Makes a property from one number or from a list of them.
CustomProperty number_property(std::string name, std::span<const double> numbers);

/// A light that is attached to a node.
struct ModelLight {
    enum class Type : std::uint8_t { Point, Sun, Ambient };

    Type type;
    Rgb color;
    Vec position; ///< The position in the node's frame. For a sun, this is the direction towards it.
    /// What it gives to a face that looks at it, from one of the model's units away. Only ratios of these mean
    /// anything.
    double strength = 1;
};

/// A camera that is attached to a node.
struct ModelCamera {
    Frame frame;           ///< Relative to the node's frame. The camera looks along the third axis.
    double horizontal_fov; ///< In degrees, or 0 if the file gives none.
};

/// A node of the model's scene graph.
struct ModelNode {
    std::string name;
    std::optional<std::size_t> parent{}; ///< An index into Model::nodes, which is always below this node's own.
    Frame frame{};                       ///< Relative to the parent. It may scale, shear and mirror.
    std::optional<std::size_t> mesh{};   ///< An index into Model::meshes. Nodes may share a mesh.
    std::optional<ModelLight> light{};
    std::optional<ModelCamera> camera{};
    std::vector<CustomProperty> properties{};
};

/// The motion of one node during an animation.
struct Track {
    std::size_t node;          ///< An index into Model::nodes.
    std::vector<Frame> frames; ///< The node's frame at each tick of 1/50 s.
};

/// A named animation.
struct Clip {
    std::string name;
    std::vector<Track> tracks;
};

/// A texture, named after its file.
struct ModelPicture {
    std::string name;
    Picture picture;
};

/// All that Wild uses of a model file.
struct Model {
    std::vector<ModelNode> nodes;
    std::vector<ModelMesh> meshes;
    std::deque<ModelPicture> pictures; ///< This is a deque so that pointers to pictures stay valid as more are added.
    std::vector<Clip> clips;
    /// Whether the points are those that the file lists. It is false if the reader made a point for each corner.
    bool has_file_points = true;
    std::vector<Problem> warnings;
    std::vector<std::filesystem::path> missing{}; ///< Files that the model names, but that were not found.

    /// Returns each node's frame relative to the model as a whole.
    std::vector<Frame> world_frames() const;
};

/// How a reader gets at a model's file, and at the other files that the model names.
struct ModelFiles {
    /// Returns a file's contents, which must stay valid until the model is read. Throws a Problem if it cannot.
    std::function<const Bytes&(const std::filesystem::path&)> read;
    bool placeholders = false; ///< Whether a missing texture gets a stand-in picture instead of being an error.
};

/// Whether a file's extension is that of a model format.
bool is_model_file(const std::filesystem::path& path);

/// Reads a model of any format. This and the readers below throw a Problem for a file that they cannot read whole.
Model read_model(const std::filesystem::path& path, const ModelFiles& files);

/// Reads an object of LightWave before version 6.
Model read_lwob(ByteSpan bytes);

/// Reads the text form of AutoCAD's DXF.
Model read_dxf(ByteSpan bytes);

/// Loads the texture that a file names. It never returns null, and throws a Problem if it cannot load the texture.
using PictureFinder = std::function<const Picture*(const std::string& name)>;

/// Reads Stanford's PLY, as text or binary.
ModelMesh read_ply(ByteSpan bytes, const PictureFinder& find_picture);

} // namespace wild
