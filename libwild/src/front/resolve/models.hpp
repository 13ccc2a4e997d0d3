// The models that `mesh` fields name. Each file is read once, and shaped once for each set of options.
#pragma once

#include "front/model/nodes.hpp"
#include "front/resolve/inputs.hpp"
#include "front/resolve/record.hpp"

#include <wild/compiled.hpp>

namespace wild {

/// The fields that say how a model is taken.
inline constexpr std::array model_words{"mesh", "scale", "up", "max-faces", "keep-texels"};

double parse_scale(Text text);

class Models {
public:
    Models(Inputs& inputs, const CompileOptions& options, Schema& schema, Report& report)
        : inputs_(inputs), options_(options), schema_(schema), report_(report), scale_(options.scale) {}

    /// Takes the scale for the models that give none, unless the command line did.
    void set_scene(const Record& scene);

    /// The root of the model that an object names. Null if it names none, or after an error.
    const Node* import(const Record& owner);

private:
    const Model& read(const std::filesystem::path& path);
    double choose_scale(const Model& model, ModelUse use, std::vector<Problem>& warnings) const;

    Inputs& inputs_;
    const CompileOptions& options_;
    Schema& schema_;
    Report& report_;
    std::optional<double> scale_;
    std::map<std::filesystem::path, Bytes> files_;
    std::map<std::filesystem::path, Model> models_;
    std::map<std::tuple<const Model*, ModelOptions, ModelUse>, const Node*> roots_;
};

} // namespace wild
