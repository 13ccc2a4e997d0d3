// The model formats that Wild reads.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace wild {

enum class ModelFormat : std::uint8_t { Gltf, Obj, LightWave, Dxf, Studio3ds, Fbx, Ply, Stl };

/// Returns the format that a file's extension stands for, in any letter case.
std::optional<ModelFormat> model_format_of(const std::filesystem::path& path);

} // namespace wild
