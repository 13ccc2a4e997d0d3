// Builds the JSON and the binary buffer of a test's glTF file.
#include "gltf.hpp"

#include "cube.hpp"

#include <set>

namespace wild::test {
namespace {

/// glTF's `componentType` for 32-bit floats.
constexpr int gltf_float = 5126;

/// Which of a quad's corners make its two triangles.
constexpr std::array<std::size_t, 6> quad_as_triangles{0, 1, 3, 1, 2, 3};

std::string accessor_type(std::size_t width) {
    if (width == 1)
        return "SCALAR";
    return fmt::format("VEC{}", width);
}

/// Returns the indices of the nodes that are no other node's children.
std::vector<std::size_t> root_nodes(const nlohmann::json& nodes) {
    std::set<std::size_t> children;
    for (const nlohmann::json& node : nodes)
        for (const std::size_t child : node.value("children", std::vector<std::size_t>()))
            children.insert(child);

    std::vector<std::size_t> roots;
    for (std::size_t node = 0; node < nodes.size(); ++node)
        if (!children.contains(node))
            roots.push_back(node);
    return roots;
}

} // namespace

GltfWriter::GltfWriter() {
    std::vector<float> positions;
    std::vector<float> texture_coordinates;
    for (const std::array<int, 4>& side : unit_cube_sides) {
        for (const std::size_t index : quad_as_triangles) {
            const glm::vec3 corner = unit_cube_corner(side.at(index));
            const glm::vec3 position = corner - 0.5F;
            positions.insert(positions.end(), {position.x, position.y, position.z});
            texture_coordinates.insert(texture_coordinates.end(), {corner.x, corner.y});
        }
    }

    nlohmann::json cube;
    cube["attributes"]["POSITION"] = accessor(positions, 3);
    cube["attributes"]["TEXCOORD_0"] = accessor(texture_coordinates, 2);
    cube["material"] = 0;
    json["meshes"][0]["primitives"][0] = cube;
    json["materials"][0] = nlohmann::json::object();
}

std::size_t GltfWriter::accessor(const std::vector<float>& values, std::size_t width) {
    const ByteSpan bytes(reinterpret_cast<const std::uint8_t*>(values.data()), values.size() * sizeof(float));
    const std::size_t view = json["bufferViews"].size();
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}});
    append(buffer_, bytes);

    const std::size_t index = json["accessors"].size();
    json["accessors"].push_back({{"bufferView", view},
                                 {"componentType", gltf_float},
                                 {"count", values.size() / width},
                                 {"type", accessor_type(width)}});
    return index;
}

fs::path GltfWriter::write(const Scratch& scratch, std::string_view nodes, const std::string& name) {
    json["nodes"] = nlohmann::json::parse(nodes);
    json["scenes"][0]["nodes"] = root_nodes(json["nodes"]);
    json["buffers"][0] = {{"uri", name + ".bin"}, {"byteLength", buffer_.size()}};
    scratch.write(name + ".bin", buffer_);
    return scratch.write(name + ".gltf", json.dump());
}

} // namespace wild::test
