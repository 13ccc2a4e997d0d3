// A model as a document, so that its nodes are named, placed, checked and copied like any other objects.
#pragma once

#include "base/report.hpp"
#include "front/parse/document.hpp"
#include "import/shape.hpp"

namespace wild {

enum class ModelUse : std::uint8_t {
    OneMesh, ///< The root gets all faces as its mesh.
    Nodes,   ///< The root's children are the model's nodes and actions.
    Scene,   ///< The same, with the light that it lacks.
};

/// Fills the document, and declares the model's custom properties. The model must outlive the document.
void add_model(Document& document, const Model& model, const ModelOptions& options, ModelUse use, Schema& schema,
               std::vector<Problem>& warnings);

/// What a path can hold of a name in a model.
std::string usable_name(std::string_view name);

} // namespace wild
