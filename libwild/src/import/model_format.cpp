// Tells a model's format from the extension of its file.
#include "import/model_format.hpp"

#include "base/text.hpp"
#include "import/model.hpp"

#include <array>

namespace wild {
namespace {

struct ModelExtension {
    std::string_view extension;
    ModelFormat format;
};

constexpr std::array model_extensions{
    ModelExtension{".glb", ModelFormat::Gltf},       ModelExtension{".gltf", ModelFormat::Gltf},
    ModelExtension{".obj", ModelFormat::Obj},        ModelExtension{".lwo", ModelFormat::LightWave},
    ModelExtension{".lwob", ModelFormat::LightWave}, ModelExtension{".dxf", ModelFormat::Dxf},
    ModelExtension{".3ds", ModelFormat::Studio3ds},  ModelExtension{".fbx", ModelFormat::Fbx},
    ModelExtension{".ply", ModelFormat::Ply},        ModelExtension{".stl", ModelFormat::Stl},
};

} // namespace

std::optional<ModelFormat> model_format_of(const std::filesystem::path& path) {
    const std::string extension = path.extension().string();
    for (const ModelExtension& known : model_extensions)
        if (same_word(known.extension, extension))
            return known.format;
    return std::nullopt;
}

bool is_model_file(const std::filesystem::path& path) {
    return model_format_of(path).has_value();
}

} // namespace wild
