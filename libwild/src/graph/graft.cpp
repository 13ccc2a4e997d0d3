// Copies objects from one graph into another, translating the indices of their values and friends.
#include "graph/graft.hpp"

namespace wild {

ObjectIndex Graft::copy(ObjectIndex object, std::optional<ObjectIndex> parent) {
    const ObjectIndex added = destination_.add(parent, source_[object].type, source_[object].id);
    for (const Attribute& attribute : source_[object].attributes) {
        const ValueIndex copied_value = value(attribute.value);
        destination_[added].attributes.push_back({.tag = attribute.tag, .value = copied_value});
    }
    copied_.push_back({.original = object, .copy = added});
    map(object, added);
    return added;
}

ValueIndex Graft::value(ValueIndex original) {
    const auto known = value_twins_.find(original);
    if (known != value_twins_.end())
        return known->second;
    const ValueIndex stored = destination_.store(source_[original].bytes, source_[original].bank);
    map(original, stored);
    return stored;
}

std::optional<ObjectIndex> Graft::twin(ObjectIndex object) const {
    const auto known = object_twins_.find(object);
    if (known == object_twins_.end())
        return std::nullopt;
    return known->second;
}

void Graft::add_friends(const std::function<void(ObjectIndex copy, const Friend&)>& on_missing_target) {
    for (const CopiedObject& object : copied_) {
        for (const Friend& entry : source_[object.original].friends) {
            if (const auto target = twin(entry.target))
                destination_[object.copy].friends.push_back({.tag = entry.tag, .target = *target});
            else if (on_missing_target)
                on_missing_target(object.copy, entry);
        }
    }
}

} // namespace wild
