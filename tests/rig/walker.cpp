// Walks a loaded scene on the 68000 through the functions of wild.h, and writes a transcript of all that it finds.
// Tests compare that with the transcript() that the host makes from the scene's graph.
//
// A transcript is made of longs. For each object, depth first, it has:
// - its type, its ID, and its parent's ID or 0;
// - for each attribute but IMPORTS: the tag, the length, and the value padded with zeros to a whole long;
// - for each friend but NEXT, those in other files last: the tag, and the other object's ID.
//
// Each function here writes at `out`, and returns the end of what it has written.
#include <wild.h>

namespace {

WildU32* put_long(WildU32* out, WildU32 value) {
    *out = value;
    return out + 1;
}

WildU32* put_attribute(WildU32* out, const WildObject& object, WildU32 tag) {
    WildU32 length = 0;
    // This object has no C library. The `volatile` keeps the compiler from turning the loop into a call of memcpy.
    const auto* const value = static_cast<const volatile WildU8*>(wild_attribute(&object, tag, &length));
    out = put_long(out, tag);
    out = put_long(out, length);

    const WildU32 longs = (length + 3) / 4;
    auto* const bytes = reinterpret_cast<WildU8*>(out);
    for (WildU32 i = 0; i < 4 * longs; ++i)
        bytes[i] = i < length ? value[i] : 0;
    return out + longs;
}

/// Writes nothing for a friend that is in a piece that is not loaded.
WildU32* put_friend(WildU32* out, const WildObject& object, WildU32 tag) {
    WildObject other{};
    if (tag == WILD_FRIEND_NEXT || wild_friend(&object, tag, &other) == 0)
        return out;
    out = put_long(out, tag);
    return put_long(out, other.head->id);
}

WildU32* put_imported_friends(WildU32* out, const WildObject& object) {
    WildU32 bytes = 0;
    const auto* const imports = static_cast<const WildImport*>(wild_attribute(&object, WILD_ATTR_IMPORTS, &bytes));
    for (WildU32 i = 0; i < bytes / sizeof(WildImport); ++i)
        out = put_friend(out, object, imports[i].tag);
    return out;
}

/// wild.h cannot list an object's tags, so this reads them from the two lists after its head. A long 0 ends each list.
WildU32* put_attributes_and_friends(WildU32* out, const WildObject& object) {
    const auto* attribute = reinterpret_cast<const WildAttribute*>(object.head + 1);
    for (; attribute->tag != 0; ++attribute) {
        if (attribute->tag != WILD_ATTR_IMPORTS)
            out = put_attribute(out, object, attribute->tag);
    }
    const WildU32* const end_of_attributes = &attribute->tag;
    for (const auto* entry = reinterpret_cast<const WildFriend*>(end_of_attributes + 1); entry->tag != 0; ++entry)
        out = put_friend(out, object, entry->tag);
    return put_imported_friends(out, object);
}

/// The object's ID, or 0 if a search for that ID does not lead back to the object.
WildU32 checked_id(const WildObject& object) {
    WildObject found{};
    if (wild_find(object.file, object.head->id, &found) == 0 || found.head != object.head)
        return 0;
    return object.head->id;
}

/// Writes an object, its later brothers, and all that they hold.
WildU32* put_objects(WildU32* out, WildObject object, WildU32 parent_id) {
    do {
        out = put_long(out, object.head->type);
        out = put_long(out, checked_id(object));
        out = put_long(out, parent_id);
        out = put_attributes_and_friends(out, object);
        WildObject child{};
        if (wild_child(&object, &child) != 0)
            out = put_objects(out, child, object.head->id);
    } while (wild_brother(&object, &object) != 0);
    return out;
}

} // namespace

/// Writes the transcript of a loaded scene to `out`, and returns its size in bytes.
extern "C" long test_walk(const WildFile* file, WildU32* out) {
    WildObject root{};
    wild_root(file, &root);
    const WildU32* const end = put_objects(out, root, 0);
    return (end - out) * long{sizeof(WildU32)};
}
