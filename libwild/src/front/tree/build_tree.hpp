// Builds the tree of objects from the syntax trees of a scene's sources.
#pragma once

#include "front/tree/load_sources.hpp"
#include "front/tree/model_loader.hpp"
#include "front/tree/object_tree.hpp"

namespace wild {

/// Follows links, imports models and names the objects. The tree always has a Scene and a World. Its instances are left
/// for NameLookup to expand, since their originals may come later.
ObjectTree build_tree(const LoadedSources& sources, ModelLoader& models, const Schema& schema, Report& report);

} // namespace wild
