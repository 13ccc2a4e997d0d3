#include <wild/graph.hpp>

#include <xxhash.h>

#include <algorithm>
#include <ranges>

namespace wild {

ObjectIndex Graph::add(std::optional<ObjectIndex> parent, TypeId type, ObjectId id) {
    const auto index = static_cast<ObjectIndex>(objects_.size());
    objects_.push_back({.type = type, .id = id, .parent = parent});
    if (parent)
        (*this)[*parent].children.push_back(index);
    return index;
}

ValueIndex Graph::store(ByteSpan bytes, Bank bank) {
    const std::uint64_t hash = XXH3_64bits(bytes.data(), bytes.size());
    for (auto [same, end] = values_by_hash_.equal_range(hash); same != end; ++same)
        if (const Value& value = (*this)[same->second]; value.bank == bank && std::ranges::equal(value.bytes, bytes))
            return same->second;
    const auto index = static_cast<ValueIndex>(values_.size());
    values_.push_back({Bytes(bytes.begin(), bytes.end()), bank});
    values_by_hash_.emplace(hash, index);
    return index;
}

void Graph::set(ObjectIndex object, Tag tag, ValueIndex value) {
    auto& attributes = (*this)[object].attributes;
    if (const auto found = std::ranges::find(attributes, tag, &Attribute::tag); found != attributes.end())
        found->value = value;
    else
        attributes.push_back({tag, value});
}

void Graph::set(ObjectIndex object, Tag tag, ByteSpan bytes, Bank bank) {
    set(object, tag, store(bytes, bank));
}

void Graph::set_name(ObjectIndex object, std::string_view name) {
    set(object, tag::Name, as_bytes(std::string(name) + '\0'));
}

void Graph::set_friend(ObjectIndex object, Tag tag, ObjectIndex target) {
    auto& friends = (*this)[object].friends;
    if (const auto found = std::ranges::find(friends, tag, &Friend::tag); found != friends.end())
        found->target = target;
    else
        friends.push_back({tag, target});
}

void Graph::remove(ObjectIndex object, Tag tag) {
    std::erase_if((*this)[object].attributes, [&](const Attribute& entry) { return entry.tag == tag; });
    std::erase_if((*this)[object].friends, [&](const Friend& entry) { return entry.tag == tag; });
}

std::optional<ByteSpan> Graph::attribute(ObjectIndex object, Tag tag) const {
    for (const Attribute& entry : (*this)[object].attributes)
        if (entry.tag == tag)
            return (*this)[entry.value].bytes;
    return std::nullopt;
}

std::optional<ObjectIndex> Graph::find_friend(ObjectIndex object, Tag tag) const {
    for (const Friend& entry : (*this)[object].friends)
        if (entry.tag == tag)
            return entry.target;
    return std::nullopt;
}

std::optional<ObjectIndex> Graph::child_of_type(ObjectIndex object, TypeId type) const {
    for (const ObjectIndex child : (*this)[object].children)
        if ((*this)[child].type == type)
            return child;
    return std::nullopt;
}

std::string_view Graph::name(ObjectIndex object) const {
    const std::string_view fixed = fixed_name((*this)[object].type);
    const auto stored = fixed.empty() ? attribute(object, tag::Name) : std::nullopt;
    return stored && !stored->empty() ? as_text(stored->first(stored->size() - 1)) : fixed;
}

std::string Graph::path(ObjectIndex object) const {
    const auto parent = (*this)[object].parent;
    if (!parent || (*this)[*parent].type == type::Scene || (*this)[*parent].type == type::World)
        return std::string(name(object));
    return path(*parent).append(".").append(name(object));
}

std::vector<ObjectIndex> Graph::walk(ObjectIndex top) const {
    std::vector<ObjectIndex> order;
    std::vector<ObjectIndex> waiting;
    if (!objects_.empty())
        waiting.push_back(top);
    while (!waiting.empty()) {
        order.push_back(waiting.back());
        waiting.pop_back();
        const auto& children = (*this)[order.back()].children;
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return order;
}

} // namespace wild
