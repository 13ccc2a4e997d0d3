// Imports the models that `mesh` fields name. Each file is read once, and converted once for each set of options.
#pragma once

#include "front/model/model_document.hpp"
#include "front/tree/field_set.hpp"
#include "front/tree/inputs.hpp"

#include <wild/compiled.hpp>

namespace wild {

/// The field that names a model, and the fields that have a meaning only beside it.
inline constexpr std::array model_field_words{"mesh", "scale", "up", "max-faces", "keep-texels"};

/// Owns the imported models of one scene, which their syntax trees point into.
class ModelLoader {
public:
    ModelLoader(Inputs& inputs, const CompileOptions& options, Schema& schema, Report& report)
        : inputs_(inputs), options_(options), schema_(schema), report_(report), default_scale_(options.scale) {}

    /// Takes the Scene's `scale` as the default for all models, unless the command line gave one.
    void read_default_scale(const FieldSet& scene);

    /// Returns the root of the syntax tree of the model that an object names. Returns null if the object names no
    /// model, or after reporting an error.
    const Node* load(const FieldSet& object);

private:
    /// All that decides the syntax tree of a model.
    struct ConversionKey {
        const Model* model;
        ModelOptions options;
        ModelUse use;

        auto operator<=>(const ConversionKey&) const = default;
    };

    ModelOptions read_options(const FieldSet& object) const;
    const Model& import_once(const std::filesystem::path& path);
    const Bytes& read_file_once(const std::filesystem::path& path);
    double choose_scale(const Model& model, ModelUse use, std::vector<Problem>& warnings) const;
    const Node* convert_once(const std::filesystem::path& path, const ConversionKey& key,
                             std::vector<Problem>& warnings);

    Inputs& inputs_;
    const CompileOptions& options_;
    Schema& schema_;
    Report& report_;
    std::optional<double> default_scale_;
    std::map<std::filesystem::path, Bytes> files_of_latest_model_;
    std::map<std::filesystem::path, Model> models_;
    std::map<ConversionKey, const Node*> converted_roots_;
};

} // namespace wild
