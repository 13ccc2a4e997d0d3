// Writes small glTF files, as a modeller would export them.
#pragma once

#include "support.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {

/// A glTF document that a test can change before writing it.
class GltfWriter {
public:
    /// The cube has three vertices of its own for each of its twelve triangles.
    static constexpr std::size_t cube_vertices = 36;

    /// Starts with mesh 0, a cube one unit wide around the origin, which uses the empty material 0. Accessor 0 has its
    /// positions, and accessor 1 its texture coordinates.
    GltfWriter();

    /// Adds an accessor whose elements have `width` floats each, and returns its index.
    std::size_t accessor(const std::vector<float>& values, std::size_t width);

    /// Writes `name`.gltf and `name`.bin, and returns the path of the first. `nodes` is the JSON array of nodes. Those
    /// that are no other node's children become the scene's roots.
    fs::path write(const Scratch& scratch, std::string_view nodes, const std::string& name = "m");

    nlohmann::json json{{"asset", {{"version", "2.0"}}}, {"scene", 0}};

private:
    Bytes buffer_;
};

} // namespace wild::test
