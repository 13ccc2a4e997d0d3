// Picks the user's custom properties out of the metadata of an assimp node. In an FBX file, they are mixed with the
// settings that the exporting program writes for every node.
#include "base/text.hpp"
#include "import/assimp_scene.hpp"

#include <array>

namespace wild {
namespace {

/// The names of the exporters' own settings. Some also come with the letter of an axis added, as in "RotationMinX".
constexpr auto exporter_settings = std::to_array<std::string_view>({"UserProperties",
                                                                    "IsNull",
                                                                    "DefaultAttributeIndex",
                                                                    "InheritType",
                                                                    "QuaternionInterpolate",
                                                                    "RotationOffset",
                                                                    "RotationPivot",
                                                                    "RotationOrder",
                                                                    "RotationActive",
                                                                    "RotationMin",
                                                                    "RotationMax",
                                                                    "RotationSpaceForLimitOnly",
                                                                    "RotationStiffness",
                                                                    "ScalingOffset",
                                                                    "ScalingPivot",
                                                                    "ScalingActive",
                                                                    "ScalingMin",
                                                                    "ScalingMax",
                                                                    "TranslationActive",
                                                                    "TranslationMin",
                                                                    "TranslationMax",
                                                                    "AxisLen",
                                                                    "MinDampRange",
                                                                    "MaxDampRange",
                                                                    "MinDampStrength",
                                                                    "MaxDampStrength",
                                                                    "PreferedAngle",
                                                                    "Visibility",
                                                                    "MaxHandle",
                                                                    "currentUVSet",
                                                                    "filmboxTypeID",
                                                                    "lockInfluenceWeights",
                                                                    "Show",
                                                                    "Freeze",
                                                                    "LODBox",
                                                                    "NegativePercentShapeSupport"});

bool is_exporter_setting(std::string_view name) {
    if (name == "Visibility Inheritance")
        return true;
    while (name.ends_with('X') || name.ends_with('Y') || name.ends_with('Z'))
        name.remove_suffix(1);
    return std::ranges::find(exporter_settings, name) != exporter_settings.end();
}

/// Returns an entry of the metadata, if its type is `Value`.
template <class Value>
std::optional<Value> metadata_value(const aiMetadata& metadata, unsigned int index) {
    Value value{};
    if (!metadata.Get(index, value))
        return std::nullopt;
    return value;
}

/// Returns nothing if Wild has no kind of attribute for the entry's type.
std::optional<CustomProperty> metadata_property(const aiMetadata& metadata, unsigned int index,
                                                const std::string& name) {
    if (const auto flag = metadata_value<bool>(metadata, index))
        return CustomProperty{.name = name, .value = *flag ? "1" : "0", .kind = Kind::Bool};
    if (const auto text = metadata_value<aiString>(metadata, index))
        return CustomProperty{.name = name, .value = text->C_Str(), .kind = Kind::String};
    if (const auto integer = metadata_value<std::int32_t>(metadata, index))
        return number_property(name, std::array{static_cast<double>(*integer)});
    if (const auto real = metadata_value<float>(metadata, index))
        return number_property(name, std::array{double{*real}});
    if (const auto vector = metadata_value<aiVector3D>(metadata, index))
        return number_property(name, std::array<double, 3>{vector->x, vector->y, vector->z});
    return std::nullopt;
}

} // namespace

std::vector<CustomProperty> custom_properties(const aiMetadata& metadata) {
    std::vector<CustomProperty> properties;
    for (unsigned int index = 0; index < metadata.mNumProperties; ++index) {
        const std::string name = metadata.mKeys[index].C_Str();
        if (is_exporter_setting(name))
            continue;
        std::optional<CustomProperty> property = metadata_property(metadata, index, name);
        if (property)
            properties.push_back(std::move(*property));
    }
    return properties;
}

} // namespace wild
