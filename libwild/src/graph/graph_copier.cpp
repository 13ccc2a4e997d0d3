// Copies objects from one graph into another, translating the indices of their values and friends.
#include "graph/graph_copier.hpp"

namespace wild {

ObjectIndex GraphCopier::copy(ObjectIndex object, std::optional<ObjectIndex> parent) {
    const ObjectIndex added = destination_.add(parent, source_[object].type, source_[object].id);
    for (const Attribute& attribute : source_[object].attributes) {
        const ValueIndex copied_value = value(attribute.value);
        destination_[added].attributes.push_back({.tag = attribute.tag, .value = copied_value});
    }
    copied_.push_back({.original = object, .copy = added});
    map(object, added);
    return added;
}

ValueIndex GraphCopier::value(ValueIndex original) {
    const auto known = value_counterparts_.find(original);
    if (known != value_counterparts_.end())
        return known->second;
    const ValueIndex stored = destination_.store(source_[original].bytes, source_[original].bank);
    map(original, stored);
    return stored;
}

std::optional<ObjectIndex> GraphCopier::counterpart(ObjectIndex object) const {
    const auto known = object_counterparts_.find(object);
    if (known == object_counterparts_.end())
        return std::nullopt;
    return known->second;
}

void GraphCopier::add_friends(const std::function<void(ObjectIndex copy, const Friend&)>& on_missing_target) {
    for (const CopiedObject& object : copied_) {
        for (const Friend& entry : source_[object.original].friends) {
            if (const auto target = counterpart(entry.target))
                destination_[object.copy].friends.push_back({.tag = entry.tag, .target = *target});
            else if (on_missing_target)
                on_missing_target(object.copy, entry);
        }
    }
}

} // namespace wild
