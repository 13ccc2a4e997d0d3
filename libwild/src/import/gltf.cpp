// Works around assimp's glTF reader. This parses the file's JSON, refuses the features that assimp would misread,
// collects the names, properties, cameras and material settings that assimp loses, and writes a file that it can read.
#include "import/gltf.hpp"

#include "base/text.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>
#include <nlohmann/json.hpp>

namespace wild {
namespace {

using Json = nlohmann::json;

constexpr std::size_t glb_header = 20;
constexpr int deepest = 100;
constexpr std::size_t deepest_node = 1000;
constexpr int float_component = 5126;

std::size_t little_long(ByteSpan bytes, std::size_t offset) {
    std::size_t number = 0;
    for (std::size_t i = 0; i < sizeof(std::uint32_t); ++i)
        number |= std::size_t{bytes[offset + i]} << (8 * i);
    return number;
}

void set_little_long(Bytes& bytes, std::size_t offset, std::size_t number) {
    for (std::size_t i = 0; i < sizeof(std::uint32_t); ++i)
        bytes[offset + i] = static_cast<std::uint8_t>(number >> (8 * i));
}

/// Null if it is absent, which loops take as empty.
const Json& member(const Json& object, const char* key) {
    static const Json absent;
    return object.contains(key) ? object[key] : absent;
}

void add_properties(std::vector<CustomProperty>& out, const std::string& word, const Json& value) {
    if (value.is_object()) {
        for (const auto& [key, inner] : value.items())
            add_properties(out, word.empty() ? key : fmt::format("{}.{}", word, key), inner);
    } else if (word.empty() || value.is_null() || std::ranges::count(out, word, &CustomProperty::name) != 0) {
        return;
    } else if (value.is_boolean()) {
        out.push_back({word, value.get<bool>() ? "1" : "0", Kind::Bool});
    } else if (!value.empty() && std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_number))) {
        out.push_back(number_property(word, std::vector<double>(value.begin(), value.end())));
    } else {
        out.push_back({word, value.is_string() ? value.get<std::string>() : value.dump(), Kind::String});
    }
}

Problem version_1() {
    return Problem("it is glTF 1", "export it as glTF 2");
}

void check_extensions(const Json& json) {
    if (member(json, "nodes").is_object())
        throw version_1();
    for (const Json& node : member(json, "nodes"))
        if (member(node, "extensions").contains("EXT_mesh_gpu_instancing"))
            throw Problem(
                fmt::format("node {} uses GPU instancing (EXT_mesh_gpu_instancing), so its copies would be missing",
                            quote(node.value("name", ""))),
                "export it without GPU instances");
    for (const Json& entry : member(json, "extensionsRequired"))
        if (const auto name = entry.get<std::string>();
            !name.starts_with("KHR_materials_") && name != "KHR_lights_punctual" && name != "KHR_texture_transform" &&
            name != "KHR_draco_mesh_compression")
            throw Problem(fmt::format("it needs the glTF extension {}", quote(name)),
                          "export it without compression or quantization");
}

/// assimp ties a camera or a light to one node, so each node gets a copy.
void unshare(Json& list, Json& number) {
    list.push_back(Json(list.at(number.get<std::size_t>())));
    number = list.size() - 1;
}

void check_nesting(const Json& json, int depth) {
    if (depth > deepest)
        throw Problem(fmt::format("its JSON is nested deeper than the limit of {}", deepest));
    if (json.is_structured())
        for (const Json& inner : json)
            check_nesting(inner, depth + 1);
}

/// assimp goes down the tree by recursion.
void check_depth(const Json& nodes) {
    std::vector<std::optional<std::size_t>> parents(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i)
        for (const Json& child : member(nodes[i], "children"))
            if (child.get<std::size_t>() >= nodes.size() || std::exchange(parents[child.get<std::size_t>()], i))
                throw Problem(fmt::format("not valid glTF: node {} is missing, or has two parents", child.dump()));
    for (std::optional<std::size_t> node : parents)
        for (std::size_t depth = 1; node; node = parents[*node])
            if (++depth > deepest_node)
                throw Problem(fmt::format("its nodes are nested deeper than the limit of {}", deepest_node));
}

/// assimp would take whole numbers for the bits of floats.
void need_floats(const Json& json, const Json& accessor, std::string_view what) {
    if (json.at("accessors").at(accessor.get<std::size_t>()).at("componentType") != float_component)
        throw Problem(fmt::format("its {} are quantized", what), "export it without quantization");
}

/// Takes the texture's transform out, since assimp scales about another point than glTF does.
MaterialNote read_material(Json& material) {
    MaterialNote result;
    if (const Json& glow = member(member(material, "extensions"), "KHR_materials_emissive_strength"); glow.is_object())
        result.glow = glow.value("emissiveStrength", 1.0);
    const Json transform =
        member(member(member(member(material, "pbrMetallicRoughness"), "baseColorTexture"), "extensions"),
               "KHR_texture_transform");
    if (!transform.is_object())
        return result;
    Json& texture = material["pbrMetallicRoughness"]["baseColorTexture"];
    texture["texCoord"] = transform.value("texCoord", texture.value("texCoord", 0));
    texture.erase("extensions");
    const auto offset = transform.value("offset", std::array{0.0, 0.0});
    const auto scale = transform.value("scale", std::array{1.0, 1.0});
    const double turn = transform.value("rotation", 0.0);
    result.offset = {offset[0], offset[1]};
    result.axes = {glm::dvec2(std::cos(turn), -std::sin(turn)) * scale[0],
                   glm::dvec2(std::sin(turn), std::cos(turn)) * scale[1]};
    return result;
}

void read_materials(Json& json, Gltf& gltf) {
    for (std::size_t i = 0; i < member(json, "materials").size(); ++i) {
        Json& material = json["materials"].at(i);
        gltf.materials[std::to_string(i)] = read_material(material);
        material["name"] = std::to_string(i);
    }
    for (const Json& mesh : member(json, "meshes"))
        for (const Json& part : member(mesh, "primitives"))
            for (const auto& [word, accessor] : member(part, "attributes").items())
                if (word.starts_with("TEXCOORD") && json.contains("textures"))
                    need_floats(json, accessor, "texture coordinates");
}

void read_animations(Json& json, Gltf& gltf) {
    bool has_curves = false;
    for (std::size_t number = 0; number < member(json, "animations").size(); ++number) {
        const Json& animation = json["animations"].at(number);
        for (const Json& channel : member(animation, "channels")) {
            const Json& sampler = animation.at("samplers").at(channel.at("sampler").get<std::size_t>());
            const Json& target = channel.at("target");
            if (!target.contains("node") || target.value("path", "") == "weights")
                continue;
            need_floats(json, sampler.at("output"), "keyframes");
            has_curves = has_curves || sampler.value("interpolation", "") == "CUBICSPLINE";
            if (sampler.value("interpolation", "") == "STEP")
                gltf.steps.emplace(number, target["node"].dump(), target.value("path", ""));
            // Or assimp would take what is not animated from the node's matrix, where a mirror looks like a turn.
            if (Json& node = json.at("nodes").at(target["node"].get<std::size_t>()); !node.contains("matrix"))
                node.emplace("rotation", Json{0, 0, 0, 1});
        }
    }
    if (has_curves)
        gltf.warnings.emplace_back("the curves between its keyframes become straight lines",
                                   "export it with sampled animations");
}

ModelCamera camera_of(const Json& camera) {
    const Json& lens = member(camera, "perspective");
    return {{},
            lens.is_object()
                ? glm::degrees(2 * std::atan(std::tan(lens.value("yfov", 0.0) / 2) * lens.value("aspectRatio", 1.0)))
                : 0};
}

Gltf read_json(Json& json) {
    check_extensions(json);
    check_depth(member(json, "nodes"));
    Gltf gltf;
    if (member(json, "scenes").size() > 1)
        gltf.warnings.emplace_back("it has several scenes, and only the default one is read");
    for (std::size_t i = 0; i < member(json, "nodes").size(); ++i) {
        Json& node = json["nodes"].at(i);
        const Json mesh =
            node.contains("mesh") ? json.at("meshes").at(node["mesh"].get<std::size_t>()) : Json::object();
        ModelNode& known = gltf.nodes[std::to_string(i)] = {.name = node.value("name", mesh.value("name", ""))};
        add_properties(known.properties, "", member(node, "extras"));
        add_properties(known.properties, "", member(mesh, "extras"));
        node["name"] = std::to_string(i);
        if (node.contains("camera")) {
            unshare(json.at("cameras"), node["camera"]);
            known.camera = camera_of(json["cameras"].back());
        }
        if (member(node, "extensions").contains("KHR_lights_punctual"))
            unshare(json.at("extensions").at("KHR_lights_punctual").at("lights"),
                    node["extensions"]["KHR_lights_punctual"].at("light"));
    }
    for (const Json& skin : member(json, "skins"))
        for (const Json& joint : member(skin, "joints"))
            gltf.joints.insert(joint.dump());
    read_materials(json, gltf);
    read_animations(json, gltf);
    return gltf;
}

} // namespace

Gltf read_gltf(ByteSpan bytes) {
    const bool binary = as_text(bytes).starts_with("glTF");
    if (binary && bytes.size() >= glb_header && little_long(bytes, 4) == 1)
        throw version_1();
    if (binary && (bytes.size() < glb_header || little_long(bytes, 8) > bytes.size() ||
                   little_long(bytes, 12) > bytes.size() - glb_header))
        throw Problem("the file is cut short");
    const ByteSpan text = binary ? bytes.subspan(glb_header, little_long(bytes, 12)) : bytes;
    try {
        Json json = Json::parse(text.begin(), text.end());
        check_nesting(json, 0);
        Gltf gltf = read_json(json);
        append(gltf.file, bytes.first(binary ? glb_header : 0));
        append(gltf.file, as_bytes(json.dump()));
        gltf.file.resize(round_up(gltf.file.size(), 4), ' ');
        if (binary) {
            set_little_long(gltf.file, 12, gltf.file.size() - glb_header);
            append(gltf.file, bytes.subspan(glb_header + text.size()));
            set_little_long(gltf.file, 8, gltf.file.size());
        }
        return gltf;
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw Problem(fmt::format("not valid glTF:{}", printable(message.substr(message.find(']') + 1, 200))));
    }
}

} // namespace wild
