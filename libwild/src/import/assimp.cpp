// Runs assimp on a model's file, and hands the scene that it reads to assimp_scene.cpp. assimp misreads some glTF and
// OBJ files, so those are first rewritten into a form that it reads correctly.
#include "import/assimp.hpp"

#include "base/text.hpp"
#include "import/assimp_scene.hpp"
#include "import/wavefront.hpp"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>

#include <deque>
#include <set>

namespace wild {
namespace {

/// Makes assimp read through ModelFiles, so that its files are unpacked and listed as dependencies like all others.
class AssimpFileSystem : public Assimp::IOSystem {
public:
    /// assimp gets `model_bytes` in place of the file at `model_path`. The text of each MTL file that it opens is added
    /// to `mtl_files`.
    AssimpFileSystem(std::filesystem::path model_path, ByteSpan model_bytes, const ModelFiles& files,
                     std::deque<std::string>& mtl_files)
        : model_path_(std::move(model_path)), model_bytes_(model_bytes), files_(files), mtl_files_(mtl_files) {}

    bool Exists(const char* name) const override {
        std::error_code ignored;
        return name == model_path_ || std::filesystem::is_regular_file(name, ignored);
    }

    char getOsSeparator() const override { return '/'; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        if (!Exists(name))
            return nullptr;
        const std::filesystem::path path = name;
        ByteSpan bytes = model_bytes_;
        if (path != model_path_)
            bytes = files_.read(path);
        if (same_word(path.extension().string(), ".mtl")) {
            mtl_files_.push_back(tidy_wavefront(as_text(bytes)));
            bytes = as_bytes(mtl_files_.back());
        }
        return new Assimp::MemoryIOStream(bytes.data(), bytes.size());
    }

    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    std::filesystem::path model_path_;
    ByteSpan model_bytes_;
    const ModelFiles& files_;
    std::deque<std::string>& mtl_files_;
};

/// Runs assimp, and owns the scene that it reads.
class AssimpImport {
public:
    /// Reads `bytes` as the file at `path`. Throws a Problem if assimp cannot.
    AssimpImport(const std::filesystem::path& path, ByteSpan bytes, const ModelFiles& files) {
        // The importer takes ownership of the file system.
        importer_.SetIOHandler(new AssimpFileSystem(path, bytes, files, mtl_files_));
        // Without these settings, assimp would add helper nodes for FBX pivots, and a mesh to show a bare skeleton.
        importer_.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
        importer_.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
        scene_ = importer_.ReadFile(path.string(), aiProcess_ValidateDataStructure | aiProcess_TransformUVCoords);
        if (scene_ == nullptr || scene_->mRootNode == nullptr)
            throw Problem(fmt::format("cannot read the model: {}", printable(trim(importer_.GetErrorString()))));
    }

    const aiScene& scene() const { return *scene_; }
    /// The tidied text of each MTL file that assimp has read.
    const std::deque<std::string>& mtl_files() const { return mtl_files_; }

private:
    std::deque<std::string> mtl_files_;
    Assimp::Importer importer_;
    const aiScene* scene_ = nullptr;
};

Model read_gltf_model(ByteSpan bytes, AssimpSource source) {
    const Gltf gltf = read_gltf(bytes);
    const AssimpImport imported(source.path, gltf.file, source.files);
    source.gltf = &gltf;
    source.material_notes = gltf.materials;
    source.has_linear_colors = true;

    Model model = convert_assimp_scene(imported.scene(), source);
    model.warnings.insert(model.warnings.end(), gltf.warnings.begin(), gltf.warnings.end());
    model.has_file_points = true;
    return model;
}

/// For an OBJ file none of whose MTL files was found. assimp would make do without them, and say nothing.
void note_missing_mtl_files(std::string_view obj_text, const std::filesystem::path& obj_path, Model& model) {
    const std::vector<std::string_view> names = wavefront_values(obj_text, "mtllib");
    if (!names.empty())
        model.warnings.emplace_back(
            fmt::format("there is no file {} with its materials, so its faces are grey", quote(names[0])),
            "put it beside the model, with the same letter case");
    for (const std::string_view name : wavefront_values(obj_text, "mtllib ")) {
        std::string relative_path(name);
        std::ranges::replace(relative_path, '\\', '/');
        model.missing.push_back(obj_path.parent_path() / relative_path);
    }
}

/// Warns once for each material that an OBJ file uses and none of its MTL files defines.
void warn_of_undefined_materials(std::string_view obj_text, const std::deque<std::string>& mtl_files, Model& model) {
    // Blender writes "(null)" for faces that have no material.
    std::set<std::string_view> known{"", "(null)"};
    for (const std::string& mtl_file : mtl_files)
        for (const std::string_view name : wavefront_values(mtl_file, "newmtl"))
            known.insert(name);
    for (const std::string_view name : wavefront_values(obj_text, "usemtl")) {
        if (known.contains(name))
            continue;
        model.warnings.emplace_back(fmt::format("no MTL file has the material {}, so its faces are grey", quote(name)));
        known.insert(name);
    }
}

Model read_obj_model(ByteSpan bytes, AssimpSource source) {
    const std::string text = tidy_wavefront(as_text(bytes));
    const AssimpImport imported(source.path, as_bytes(text), source.files);
    source.material_notes = wavefront_notes(imported.mtl_files());
    // Blender writes its colours as it holds them, which is linear. Other programs write them as they show them.
    source.has_linear_colors = text.starts_with("# Blender");

    Model model = convert_assimp_scene(imported.scene(), source);
    if (imported.mtl_files().empty())
        note_missing_mtl_files(text, source.path, model);
    else
        warn_of_undefined_materials(text, imported.mtl_files(), model);
    return model;
}

/// assimp accepts a text STL file that stops part of the way through, and so would silently lose faces.
void check_stl_is_complete(std::string_view contents) {
    const bool is_binary = contents.find('\0') != std::string_view::npos;
    if (is_binary)
        return;
    const std::size_t last_end = contents.rfind("endsolid");
    if (last_end == std::string_view::npos || contents.find("endfacet", last_end) != std::string_view::npos)
        throw Problem("the file is cut short: it has no 'endsolid'");
}

} // namespace

Model read_with_assimp(const std::filesystem::path& path, ModelFormat model_format, const ModelFiles& files) {
    ByteSpan bytes = files.read(path);
    bytes = bytes.subspan(byte_order_mark_size(as_text(bytes)));
    AssimpSource source{.path = path, .model_format = model_format, .files = files};
    if (model_format == ModelFormat::Gltf)
        return read_gltf_model(bytes, source);
    if (model_format == ModelFormat::Obj)
        return read_obj_model(bytes, source);

    if (model_format == ModelFormat::Stl)
        check_stl_is_complete(as_text(bytes));
    const AssimpImport imported(path, bytes, files);
    source.has_linear_colors = model_format == ModelFormat::Fbx;
    return convert_assimp_scene(imported.scene(), source);
}

} // namespace wild
