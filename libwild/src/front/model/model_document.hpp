// Turns an imported model into a syntax tree, so that its nodes are named, placed, checked and copied like the objects
// of any other source.
#pragma once

#include "front/parse/document.hpp"
#include "import/shape.hpp"

namespace wild {

/// What the object that names a model takes from it.
enum class ModelUse : std::uint8_t {
    OneMesh, ///< The root gets all the model's faces as one mesh.
    Nodes,   ///< The root gets the model's nodes and animations as its children.
    Scene,   ///< As Nodes, and the root also gets the lights that the model lacks.
};

/// Fills an empty document, and declares the model's custom properties in the schema. The model must outlive the
/// document's tree. Throws a Problem if the model is past a limit of the format.
void write_model_document(Document& document, const Model& model, const ModelOptions& options, ModelUse use,
                          Schema& schema, std::vector<Problem>& warnings);

} // namespace wild
