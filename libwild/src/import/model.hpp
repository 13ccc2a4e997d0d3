// A model as its file has it: in its own units, but in Wild's axes and with a colour for each face.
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

struct ModelMesh {
    std::vector<Vec> positions;
    std::vector<Face> faces{}; ///< Their textures count the model's pictures.
    std::vector<Edge> lines{};
    std::vector<std::uint32_t> dots{};

    /// Adds another mesh as the frame places it. Its faces keep their fronts if that mirrors it.
    void add(const ModelMesh& other, const Frame& frame);
};

struct Property {
    std::string word;
    std::string value;
    Kind kind;
};

struct ModelLight {
    enum class Shape : std::uint8_t { Point, Sun, Ambient } shape;
    Rgb color;
    Vec place; ///< In the node's frame; for a sun, the way to it.
};

struct ModelCamera {
    Frame frame; ///< In the node's.
    double degrees;
};

struct ModelNode {
    std::string name;
    std::optional<std::size_t> parent{}; ///< It comes earlier.
    Frame frame{};
    std::optional<std::size_t> mesh{};
    std::optional<ModelLight> light{};
    std::optional<ModelCamera> camera{};
    std::vector<Property> properties{};
};

struct Track {
    std::size_t node;
    std::vector<Frame> frames; ///< One for each tick.
};

struct Clip {
    std::string name;
    std::vector<Track> tracks;
};

struct ModelPicture {
    std::string name;
    Picture picture;
};

struct Model {
    std::vector<ModelNode> nodes;
    std::vector<ModelMesh> meshes;
    std::deque<ModelPicture> pictures;
    std::vector<Clip> clips;
    bool own_points = true; ///< False where the reader gives each corner a point of its own.
    std::vector<Problem> warnings;
    std::vector<std::filesystem::path> missing{}; ///< The files that it names and was read without.

    std::vector<Frame> world_frames() const;
};

struct ModelFiles {
    /// Throws a Problem if it cannot.
    std::function<const Bytes&(const std::filesystem::path&)> read;
    bool placeholders = false;
};

bool is_model_file(const std::filesystem::path& path);

// Each throws a Problem for a file that it cannot read whole.
Model read_model(const std::filesystem::path& path, const ModelFiles& files);
Model read_with_assimp(const std::filesystem::path& path, const ModelFiles& files);
/// LightWave's objects from before version 6.
Model read_lwob(ByteSpan bytes);
Model read_dxf(ByteSpan bytes);
using PictureFinder = std::function<const Picture*(const std::string& name)>;
ModelMesh read_ply(ByteSpan bytes, const PictureFinder& pictures);

/// Adds a texture of the model at `path`, from the file of that name unless it is embedded.
const Picture& add_picture(Model& model, const std::filesystem::path& path, const std::string& name,
                           const ModelFiles& files, std::optional<ByteSpan> embedded = {});

} // namespace wild
