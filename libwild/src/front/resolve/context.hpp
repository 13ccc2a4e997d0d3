// What the functions that read an object's fields share.
#pragma once

#include "front/resolve/assets.hpp"
#include "front/tree/name_lookup.hpp"

namespace wild {

/// The graph that is being filled, and the services that reading a field may need.
struct ResolveContext {
    Graph& graph;
    const Schema& schema;
    NameLookup& lookup;
    Assets& assets;
    Report& report;

    /// Sets an attribute of kind Bool to true.
    void set_true(const SceneObject& object, Tag tag) { graph.set(object.index, tag, bytes_of(std::uint8_t{1})); }
};

} // namespace wild
