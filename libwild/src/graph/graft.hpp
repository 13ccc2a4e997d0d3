// Copies objects from one graph into another.
#pragma once

#include <wild/graph.hpp>

#include <functional>

namespace wild {

class Graft {
public:
    Graft(const Graph& from, Graph& into) : from_(from), into_(into) {}

    /// Without its children and friends.
    ObjectIndex copy(ObjectIndex object, std::optional<ObjectIndex> parent) {
        const ObjectIndex twin = into_.add(parent, from_[object].type, from_[object].id);
        for (const Attribute& attribute : from_[object].attributes)
            into_[twin].attributes.push_back({attribute.tag, value(attribute.value)});
        copied_.emplace_back(object, twin);
        return twins_[object] = twin;
    }

    ValueIndex value(ValueIndex original) {
        const auto [known, is_new] = values_.try_emplace(original);
        return is_new ? known->second = into_.store(from_[original].bytes, from_[original].bank) : known->second;
    }

    /// Says what stands for an object or a value that is not copied.
    void map(ObjectIndex object, ObjectIndex twin) { twins_[object] = twin; }
    void map(ValueIndex original, ValueIndex twin) { values_[original] = twin; }

    std::optional<ObjectIndex> twin(ObjectIndex object) const {
        const auto found = twins_.find(object);
        return found != twins_.end() ? std::optional(found->second) : std::nullopt;
    }

    /// Gives the copies their friends. `outside` hears of each that leads to an object with no twin.
    void add_friends(const std::function<void(ObjectIndex twin, const Friend&)>& outside = {}) {
        for (const auto& [object, copy] : copied_) {
            for (const Friend& entry : from_[object].friends) {
                if (const auto target = twin(entry.target))
                    into_[copy].friends.push_back({entry.tag, *target});
                else if (outside)
                    outside(copy, entry);
            }
        }
    }

private:
    const Graph& from_;
    Graph& into_;
    std::vector<std::pair<ObjectIndex, ObjectIndex>> copied_;
    std::unordered_map<ObjectIndex, ObjectIndex> twins_;
    std::unordered_map<ValueIndex, ValueIndex> values_;
};

} // namespace wild
