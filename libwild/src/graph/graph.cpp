// Builds and queries the object graph. Values are interned: a hash table finds a value that is already stored.
#include <wild/graph.hpp>

#include <xxhash.h>

#include <algorithm>

namespace wild {

ObjectIndex Graph::add(std::optional<ObjectIndex> parent, TypeId type, ObjectId id) {
    const auto index = static_cast<ObjectIndex>(objects_.size());
    objects_.push_back({.type = type, .id = id, .parent = parent});
    if (parent)
        objects_[raw(*parent)].children.push_back(index);
    return index;
}

ValueIndex Graph::store(ByteSpan bytes, Bank bank) {
    const std::uint64_t hash = XXH3_64bits(bytes.data(), bytes.size());
    const auto [first, last] = values_by_hash_.equal_range(hash);
    for (auto candidate = first; candidate != last; ++candidate) {
        const Value& value = values_[raw(candidate->second)];
        if (value.bank == bank && std::ranges::equal(value.bytes, bytes))
            return candidate->second;
    }

    const auto index = static_cast<ValueIndex>(values_.size());
    values_.push_back({.bytes = Bytes(bytes.begin(), bytes.end()), .bank = bank});
    values_by_hash_.emplace(hash, index);
    return index;
}

void Graph::set(ObjectIndex object, Tag tag, ValueIndex value) {
    std::vector<Attribute>& attributes = objects_[raw(object)].attributes;
    const auto existing = std::ranges::find(attributes, tag, &Attribute::tag);
    if (existing != attributes.end())
        existing->value = value;
    else
        attributes.push_back({.tag = tag, .value = value});
}

void Graph::set(ObjectIndex object, Tag tag, ByteSpan bytes, Bank bank) {
    set(object, tag, store(bytes, bank));
}

void Graph::set_name(ObjectIndex object, std::string_view name) {
    set(object, tag::Name, as_bytes(std::string(name) + '\0'));
}

void Graph::set_friend(ObjectIndex object, Tag tag, ObjectIndex target) {
    std::vector<Friend>& friends = objects_[raw(object)].friends;
    const auto existing = std::ranges::find(friends, tag, &Friend::tag);
    if (existing != friends.end())
        existing->target = target;
    else
        friends.push_back({.tag = tag, .target = target});
}

void Graph::remove(ObjectIndex object, Tag tag) {
    const auto has_tag = [tag](const auto& entry) { return entry.tag == tag; };
    std::erase_if(objects_[raw(object)].attributes, has_tag);
    std::erase_if(objects_[raw(object)].friends, has_tag);
}

std::optional<ByteSpan> Graph::attribute(ObjectIndex object, Tag tag) const {
    for (const Attribute& entry : objects_[raw(object)].attributes) {
        if (entry.tag == tag)
            return values_[raw(entry.value)].bytes;
    }
    return std::nullopt;
}

std::optional<ObjectIndex> Graph::find_friend(ObjectIndex object, Tag tag) const {
    for (const Friend& entry : objects_[raw(object)].friends) {
        if (entry.tag == tag)
            return entry.target;
    }
    return std::nullopt;
}

std::optional<ObjectIndex> Graph::child_of_type(ObjectIndex object, TypeId type) const {
    for (const ObjectIndex child : objects_[raw(object)].children) {
        if (objects_[raw(child)].type == type)
            return child;
    }
    return std::nullopt;
}

std::string_view Graph::name(ObjectIndex object) const {
    const std::string_view name_of_type = fixed_name(objects_[raw(object)].type);
    if (!name_of_type.empty())
        return name_of_type;

    const std::optional<ByteSpan> stored = attribute(object, tag::Name);
    if (!stored || stored->empty())
        return "";
    std::string_view text = as_text(*stored);
    text.remove_suffix(1); // Drops the NUL.
    return text;
}

std::string Graph::path(ObjectIndex object) const {
    const std::optional<ObjectIndex> parent = objects_[raw(object)].parent;
    if (!parent)
        return std::string(name(object));
    const TypeId parent_type = objects_[raw(*parent)].type;
    if (parent_type == type::Scene || parent_type == type::World)
        return std::string(name(object));

    std::string result = path(*parent);
    result += '.';
    result += name(object);
    return result;
}

std::vector<ObjectIndex> Graph::walk(ObjectIndex top) const {
    if (objects_.empty())
        return {};
    std::vector<ObjectIndex> order;
    std::vector<ObjectIndex> stack{top};
    while (!stack.empty()) {
        const ObjectIndex object = stack.back();
        stack.pop_back();
        order.push_back(object);
        // The children are pushed in reverse, so that the first one is visited first.
        const std::vector<ObjectIndex>& children = objects_[raw(object)].children;
        stack.insert(stack.end(), children.rbegin(), children.rend());
    }
    return order;
}

} // namespace wild
