// Copies objects from one graph into another.
#pragma once

#include <wild/graph.hpp>

#include <functional>

namespace wild {

/// Copies chosen objects between two graphs, and remembers which object of the destination stands for each object of
/// the source. That object is called its counterpart. Copy all the objects first, and then call `add_friends` once.
class GraphCopier {
public:
    /// Both graphs must outlive this object.
    GraphCopier(const Graph& source, Graph& destination) : source_(source), destination_(destination) {}

    /// Copies an object with its attributes, but without its children and friends. Returns the copy, which becomes the
    /// last child of `parent` in the destination.
    ObjectIndex copy(ObjectIndex object, std::optional<ObjectIndex> parent);

    /// Returns the destination's value for a value of the source, and copies it there first if need be.
    ValueIndex value(ValueIndex original);

    /// These make something that is already in the destination the counterpart of an object or a value, in place of a
    /// copy.
    void map(ObjectIndex object, ObjectIndex counterpart) { object_counterparts_[object] = counterpart; }
    void map(ValueIndex original, ValueIndex counterpart) { value_counterparts_[original] = counterpart; }

    /// Returns the counterpart of an object of the source, if it has been copied or mapped.
    std::optional<ObjectIndex> counterpart(ObjectIndex object) const;

    /// Gives each copy the friends of its original, redirected to their counterparts. A friend whose target has no
    /// counterpart is left out, and is passed to `on_missing_target` together with the copy that should have had it.
    void add_friends(const std::function<void(ObjectIndex copy, const Friend&)>& on_missing_target = {});

private:
    struct CopiedObject {
        ObjectIndex original;
        ObjectIndex copy;
    };

    const Graph& source_;
    Graph& destination_;
    std::vector<CopiedObject> copied_;
    std::unordered_map<ObjectIndex, ObjectIndex> object_counterparts_;
    std::unordered_map<ValueIndex, ValueIndex> value_counterparts_;
};

} // namespace wild
