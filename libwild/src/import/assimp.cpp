#include "import/assimp.hpp"

#include "base/text.hpp"
#include "import/wavefront.hpp"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <boost/algorithm/string/replace.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <deque>
#include <set>

namespace wild {
namespace {

namespace fs = std::filesystem;

/// Lets assimp read through us, so that its files are unpacked and listed like all others.
class Files : public Assimp::IOSystem {
public:
    Files(fs::path model, ByteSpan bytes, const ModelFiles& files)
        : model_(std::move(model)), bytes_(bytes), files_(files) {}

    bool Exists(const char* name) const override {
        std::error_code unreadable;
        return name == model_ || fs::is_regular_file(name, unreadable);
    }

    char getOsSeparator() const override { return '/'; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        if (!Exists(name))
            return nullptr;
        ByteSpan bytes = name == model_ ? bytes_ : files_.read(name);
        if (same_word(fs::path(name).extension().string(), ".mtl"))
            bytes = as_bytes(materials.emplace_back(tidy_wavefront(as_text(bytes))));
        return new Assimp::MemoryIOStream(bytes.data(), bytes.size());
    }

    void Close(Assimp::IOStream* stream) override { delete stream; }

    std::deque<std::string> materials; ///< The text of each MTL file that was read.

private:
    fs::path model_;
    ByteSpan bytes_;
    const ModelFiles& files_;
};

/// What an FBX file's nodes carry that no user wrote.
bool is_exporters(std::string_view word) {
    static const auto words = split_items(
        "UserProperties IsNull DefaultAttributeIndex InheritType QuaternionInterpolate RotationOffset RotationPivot "
        "RotationOrder RotationActive RotationMin RotationMax RotationSpaceForLimitOnly RotationStiffness "
        "ScalingOffset "
        "ScalingPivot ScalingActive ScalingMin ScalingMax TranslationActive TranslationMin TranslationMax AxisLen "
        "MinDampRange MaxDampRange MinDampStrength MaxDampStrength PreferedAngle Visibility MaxHandle currentUVSet "
        "filmboxTypeID lockInfluenceWeights Show Freeze LODBox NegativePercentShapeSupport");
    return word == "Visibility Inheritance" ||
           std::ranges::count(words, word.substr(0, word.find_last_not_of("XYZ") + 1)) != 0;
}

std::vector<Property> properties_of(const aiMetadata& data) {
    std::vector<Property> properties;
    for (unsigned int i = 0; i < data.mNumProperties; ++i) {
        const std::string word = data.mKeys[i].C_Str();
        const auto read = [&](auto value) {
            return !is_exporters(word) && data.Get(i, value) ? std::optional(value) : std::nullopt;
        };
        if (const auto flag = read(false))
            properties.push_back({word, *flag ? "1" : "0", Kind::Bool});
        else if (const auto text = read(aiString()))
            properties.push_back({word, text->C_Str(), Kind::String});
        else if (const auto whole = read(std::int32_t{}))
            properties.push_back(number_property(word, std::array<double, 1>{static_cast<double>(*whole)}));
        else if (const auto real = read(float{}))
            properties.push_back(number_property(word, std::array<double, 1>{*real}));
        else if (const auto vector = read(aiVector3D()))
            properties.push_back(number_property(word, std::array<double, 3>{vector->x, vector->y, vector->z}));
    }
    return properties;
}

class SceneConverter {
public:
    SceneConverter(const aiScene& scene, const std::optional<Gltf>& gltf, MaterialNotes notes, const fs::path& path,
                   const ModelFiles& files, bool linear)
        : scene_(scene), gltf_(gltf), is_3ds_(same_word(path.extension().string(), ".3ds")),
          meshes_(scene, std::move(notes), path, files, linear, model_) {}

    Model run() {
        // The root is assimp's own invention, unless it has a mesh or is a node of the file.
        const aiNode& top = *scene_.mRootNode;
        std::int32_t up = 1;
        if (scene_.mMetaData != nullptr)
            scene_.mMetaData->Get("UpAxis", up);
        const Frame turn{Vec(0), rotation_from_degrees({up == 2 ? -90 : 0, 0, 0})};
        if (top.mNumMeshes != 0 || (gltf_ && gltf_->nodes.contains(top.mName.C_Str())))
            add(top, std::nullopt, turn);
        else
            for (const aiNode* child : std::span(top.mChildren, top.mNumChildren))
                add(*child, std::nullopt, turn * to_wild(top.mTransformation));
        for (const aiLight* light : std::span(scene_.mLights, scene_.mNumLights))
            add(*light);
        for (const aiCamera* camera : std::span(scene_.mCameras, scene_.mNumCameras))
            add(*camera);
        for (std::size_t i = 0; i < scene_.mNumAnimations; ++i)
            add_clip(i);
        if (gltf_)
            model_.warnings.insert(model_.warnings.end(), gltf_->warnings.begin(), gltf_->warnings.end());
        return std::move(model_);
    }

private:
    struct Known {
        std::size_t number;
        const aiNode* node;
        Frame outer; ///< What is folded into its frame.
    };

    void add(const aiNode& source, std::optional<std::size_t> parent, const Frame& outer) {
        const std::string name = source.mName.C_Str();
        ModelNode node = gltf_ && gltf_->nodes.contains(name)
                             ? gltf_->nodes.at(name)
                             : ModelNode{.name = name.starts_with('<') ? "" : wavefront_name(name)};
        if (!gltf_ && source.mMetaData != nullptr)
            node.properties = properties_of(*source.mMetaData);
        node.parent = parent;
        node.frame = outer * to_wild(source.mTransformation);
        if (source.mNumMeshes != 0)
            node.mesh = mesh_of(source, node.name);
        const std::size_t number = model_.nodes.size();
        model_.nodes.push_back(std::move(node));
        known_.try_emplace(name, Known{number, &source, outer});
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren))
            add(*child, number, {});
    }

    /// assimp has a mesh for each material.
    std::size_t mesh_of(const aiNode& node, std::string_view name) {
        const auto [known, is_new] =
            mesh_numbers_.try_emplace({node.mMeshes, node.mMeshes + node.mNumMeshes}, model_.meshes.size());
        if (!is_new)
            return known->second;
        ModelMesh mesh;
        for (const unsigned int number : known->first) {
            const aiMesh& part = *scene_.mMeshes[number];
            mesh.add(meshes_.convert(part), {});
            if (part.HasBones())
                model_.warnings.emplace_back(
                    fmt::format("the skin of {} is left out, so it stays in its rest pose", quote(name)),
                    "to animate it, parent rigid parts to each other instead");
            if (part.mNumAnimMeshes != 0)
                model_.warnings.emplace_back(
                    fmt::format("the morph targets (shape keys) of {} are left out", quote(name)));
        }
        model_.meshes.push_back(std::move(mesh));
        return known->second;
    }

    ModelNode* node_named(const aiString& name) {
        const auto found = known_.find(name.C_Str());
        return found != known_.end() ? &model_.nodes[found->second.number] : nullptr;
    }

    /// A 3DS file has the place of a light or a camera twice, if it has a node for it.
    Vec offset_of(const aiVector3D& position, const ModelNode& node) const {
        return is_3ds_ && node.frame.origin != Vec(0) ? Vec(0) : to_wild(position);
    }

    void add(const aiLight& light) {
        using Shape = ModelLight::Shape;
        const Shape shape = light.mType == aiLightSource_AMBIENT       ? Shape::Ambient
                            : light.mType == aiLightSource_DIRECTIONAL ? Shape::Sun
                                                                       : Shape::Point;
        const aiColor3D& given = shape == Shape::Ambient ? light.mColorAmbient : light.mColorDiffuse;
        const Linear color(given.r, given.g, given.b); // times a strength in units that mean nothing here
        if (ModelNode* node = node_named(light.mName))
            node->light = {shape, from_linear(color / std::max(largest(color), 1e-9)),
                           shape == Shape::Sun ? -to_wild(light.mDirection) : offset_of(light.mPosition, *node)};
    }

    void add(const aiCamera& camera) {
        ModelNode* node = node_named(camera.mName);
        if (node == nullptr)
            return;
        const Vec position = offset_of(camera.mPosition, *node);
        Vec k = to_wild(camera.mLookAt);
        Vec up = to_wild(camera.mUp);
        if (is_3ds_) {
            const glm::dmat3 back = glm::inverse(node->frame.axes);
            up = back * Vec(0, -1, 0);
            if (const ModelNode* target = node_named(aiString(node->name + ".Target")))
                k = back * (target->frame.origin - node->frame(position));
        }
        const Vec i = glm::cross(-up, k);
        if (!gltf_)
            node->camera = {i == Vec(0) ? Frame{position} : Frame{position, {i, glm::cross(k, i), k}},
                            glm::degrees(double{camera.mHorizontalFOV})};
        if (camera.mOrthographicWidth != 0)
            model_.warnings.emplace_back(
                fmt::format("the camera {} is orthographic, and becomes a perspective one", quote(node->name)));
    }

    /// A joint that only bends a skin has nothing to move.
    bool moves_something(const aiNode& node) const {
        return !gltf_ || !gltf_->joints.contains(node.mName.C_Str()) || node.mNumMeshes != 0 ||
               std::ranges::any_of(std::span(node.mChildren, node.mNumChildren),
                                   [&](const aiNode* child) { return moves_something(*child); });
    }

    void add_clip(std::size_t number) {
        const aiAnimation& animation = *scene_.mAnimations[number];
        Clip clip{animation.mName.C_Str(), {}};
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const auto found = known_.find(channel->mNodeName.C_Str());
            if (found == known_.end() || !moves_something(*found->second.node))
                continue;
            const auto is_stepped = [&](const char* path) {
                return gltf_ && gltf_->steps.contains({number, found->first, path});
            };
            clip.tracks.push_back(
                {found->second.number, sample_channel(animation, *channel, *found->second.node, is_stepped)});
            for (Frame& frame : clip.tracks.back().frames)
                frame = found->second.outer * frame;
        }
        if (!clip.tracks.empty())
            model_.clips.push_back(std::move(clip));
    }

    const aiScene& scene_;
    const std::optional<Gltf>& gltf_;
    bool is_3ds_;
    Model model_;
    MeshConverter meshes_;
    std::map<std::string, Known> known_; ///< By assimp's names.
    std::map<std::vector<unsigned int>, std::size_t> mesh_numbers_;
};

/// assimp would make do without them, and say nothing.
void warn_of_missing_materials(std::string_view text, const std::deque<std::string>& libraries, Model& model) {
    std::set<std::string_view> known;
    for (const std::string& library : libraries)
        for (const std::string_view name : wavefront_values(library, "newmtl"))
            known.insert(name);
    if (const auto named = wavefront_values(text, "mtllib"); libraries.empty() && !named.empty())
        model.warnings.emplace_back(
            fmt::format("there is no file {} with its materials, so its faces are grey", quote(named[0])),
            "put it beside the model, with the same letter case");
    for (const std::string_view name :
         libraries.empty() ? std::vector<std::string_view>() : wavefront_values(text, "usemtl"))
        if (!name.empty() && name != "(null)" && known.insert(name).second)
            model.warnings.emplace_back(
                fmt::format("no MTL file has the material {}, so its faces are grey", quote(name)));
}

} // namespace

Model read_with_assimp(const fs::path& path, const ModelFiles& files) {
    const std::string extension = lower(path.extension().string());
    ByteSpan bytes = files.read(path);
    bytes = bytes.subspan(byte_order_mark_size(as_text(bytes)));
    const std::string tidied = extension == ".obj" ? tidy_wavefront(as_text(bytes)) : "";
    bytes = extension == ".obj" ? as_bytes(tidied) : bytes;
    const std::optional<Gltf> gltf = extension.starts_with(".gl") ? std::optional(read_gltf(bytes)) : std::nullopt;
    if (const std::string_view text = as_text(bytes);
        extension == ".stl" && text.find('\0') == std::string_view::npos &&
        (text.rfind("endsolid") == std::string_view::npos ||
         text.find("endfacet", text.rfind("endsolid")) != std::string_view::npos))
        throw Problem("the file is cut short: it has no 'endsolid'");
    Assimp::Importer importer;
    auto* const reader = new Files(path, gltf ? gltf->file : bytes, files);
    importer.SetIOHandler(reader); // which owns it
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene =
        importer.ReadFile(path.string(), aiProcess_ValidateDataStructure | aiProcess_TransformUVCoords);
    if (scene == nullptr || scene->mRootNode == nullptr)
        throw Problem(fmt::format("cannot read the model: {}", printable(trim(importer.GetErrorString()))));
    // Blender writes its colours as it holds them. Other programs write them to these older formats as they show them.
    const bool linear = gltf || extension == ".fbx" || (extension == ".obj" && as_text(bytes).starts_with("# Blender"));
    Model model =
        SceneConverter(*scene, gltf, gltf ? gltf->materials : wavefront_notes(reader->materials), path, files, linear)
            .run();
    model.own_points = gltf.has_value();
    if (extension == ".obj")
        warn_of_missing_materials(tidied, reader->materials, model);
    if (reader->materials.empty())
        for (const std::string_view name : wavefront_values(tidied, "mtllib "))
            model.missing.push_back(path.parent_path() / boost::replace_all_copy(std::string(name), "\\", "/"));
    return model;
}

} // namespace wild
