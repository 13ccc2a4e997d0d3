// Parses the main source and every source that it links, before any object is made. A type can thus be used in any
// file, wherever it is declared.
#pragma once

#include "front/tree/inputs.hpp"

#include <wild/schema.hpp>

#include <unordered_map>

namespace wild {

/// The parsed sources of one scene. The documents belong to the Inputs that read them.
struct LoadedSources {
    const Document* main = nullptr;
    /// For each Link node that names a source, that source's document. It is null if an error was reported instead.
    std::unordered_map<const Node*, const Document*> link_targets;
    /// The Type and Property nodes of all the documents.
    std::vector<const Node*> declarations;
    /// Whether any link names a compiled part, whose objects are not known before the link stage.
    bool has_link_to_part = false;
};

/// Stops the run if the main source cannot be read or parsed.
LoadedSources load_sources(const std::filesystem::path& main, Inputs& inputs, const Schema& schema, Report& report);

/// Whether a Link node names a compiled part, as opposed to a source or a model.
bool is_link_to_part(const Node& link);

} // namespace wild
