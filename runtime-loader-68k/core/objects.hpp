// Typed access to the objects of a loaded file, on top of the loader's C interface.
#pragma once

#include <wild/format/format.hpp>
#include <wild_engine.h>

#include <span>

namespace wild::engine {

/// An attribute's value, or null if the object has none with this tag.
template <class Record>
const Record* value_of(const WildObject& object, Tag tag) {
    return static_cast<const Record*>(wild_attribute(&object, raw(tag), nullptr));
}

/// The part of array_of() that is the same for every type of record.
const void* find_array(const WildObject& object, Tag tag, std::size_t record_bytes, std::size_t& count);

/// An attribute's value as an array, which is empty if the object has none with this tag.
template <class Record>
std::span<const Record> array_of(const WildObject& object, Tag tag) {
    std::size_t count;
    const void* const first = find_array(object, tag, sizeof(Record), count);
    return {static_cast<const Record*>(first), count};
}

/// Whether the object has an attribute with this tag. A file leaves out a flag that is false.
bool has_flag(const WildObject& object, Tag tag);

inline TypeId type_of(const WildObject& object) {
    return format::as<TypeId>(reinterpret_cast<const format::Head*>(object.head)->type);
}

inline std::uint32_t id_of(const WildObject& object) {
    return reinterpret_cast<const format::Head*>(object.head)->id;
}

/// The first entry in an object's list of attributes, which ends with a tag of 0. One pass over the list is quicker
/// than looking up several tags.
inline const format::Attribute* attributes_of(const WildObject& object) {
    return reinterpret_cast<const format::Attribute*>(object.head + 1);
}

/// Where the value of an entry in that list is. A piece of a split scene keeps shared values in the main file.
inline const std::uint8_t* value_at(const WildObject& object, const format::Attribute& entry) {
    const std::uint32_t offset = entry.offset;
    if (offset < format::main_offset)
        return object.file->bank + offset;
    return object.file->main->bank + (offset & (format::main_offset - 1));
}

template <class Visit>
void for_each_child(const WildObject& object, const Visit& visit) {
    WildObject child;
    for (long more = wild_child(&object, &child); more != 0; more = wild_brother(&child, &child))
        visit(child);
}

/// The World object of a scene, which is the first child of its root.
inline WildObject world_object(const WildFile* file) {
    WildObject object{};
    if (wild_root(file, &object) != 0)
        wild_child(&object, &object);
    return object;
}

/// Whether a child of the World is an arena that is placed in it, or a link to the file of one.
inline bool is_placed_arena(const WildObject& object) {
    const TypeId id = type_of(object);
    return (id == type::Arena || id == type::Link) && !has_flag(object, tag::Prototype);
}

} // namespace wild::engine
