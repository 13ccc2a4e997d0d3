// Small glTF files, as a modeller would export them.
#pragma once

#include "support.hpp"

#include <nlohmann/json.hpp>

namespace wild::test {

class GltfWriter {
public:
    /// Mesh 0 is a cube one unit wide, with three points of its own for each triangle.
    GltfWriter() {
        std::vector<float> points;
        std::vector<float> texels;
        for (const std::string_view side : {"021231", "456576", "014154", "263673", "042462", "135375"}) {
            for (const char corner : side) {
                points.insert(points.end(),
                              {static_cast<float>(corner & 1) - 0.5F, static_cast<float>(corner >> 1 & 1) - 0.5F,
                               static_cast<float>(corner >> 2 & 1) - 0.5F});
                texels.insert(texels.end(), {static_cast<float>(corner & 1), static_cast<float>(corner >> 1 & 1)});
            }
        }
        json["meshes"][0]["primitives"][0] = {
            {"attributes", {{"POSITION", accessor(points, 3)}, {"TEXCOORD_0", accessor(texels, 2)}}}, {"material", 0}};
        json["materials"][0] = nlohmann::json::object();
    }

    std::size_t accessor(const std::vector<float>& values, std::size_t width) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data_.size()}, {"byteLength", 4 * values.size()}});
        append(data_, {reinterpret_cast<const std::uint8_t*>(values.data()), 4 * values.size()});
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                     {"componentType", 5126},
                                     {"count", values.size() / width},
                                     {"type", width == 1 ? "SCALAR" : fmt::format("VEC{}", width)}});
        return json["accessors"].size() - 1;
    }

    /// `nodes` is JSON. Those that are nobody's children are the scene's.
    fs::path write(const Scratch& scratch, std::string_view nodes, const std::string& name = "m") {
        json["nodes"] = nlohmann::json::parse(nodes);
        json["scenes"][0]["nodes"] = nlohmann::json::array();
        for (std::size_t i = 0; i < json["nodes"].size(); ++i)
            if (std::ranges::none_of(json["nodes"], [&](const nlohmann::json& node) {
                    return std::ranges::count(node.value("children", std::vector<std::size_t>()), i) != 0;
                }))
                json["scenes"][0]["nodes"].push_back(i);
        json["buffers"][0] = {{"uri", name + ".bin"}, {"byteLength", data_.size()}};
        scratch.write(name + ".bin", data_);
        return scratch.write(name + ".gltf", json.dump());
    }

    nlohmann::json json{{"asset", {{"version", "2.0"}}}, {"scene", 0}};

private:
    Bytes data_;
};

} // namespace wild::test
