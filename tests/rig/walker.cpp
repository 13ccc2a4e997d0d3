// For the 68000: walks a loaded scene through wild.h, and writes what `transcript` in support.cpp expects.
#include <wild.h>

namespace {

WildU32* put_value(WildU32* out, const WildObject& object, WildU32 tag) {
    WildU32 length = 0;
    const auto* value = static_cast<const volatile WildU8*>(wild_attribute(&object, tag, &length));
    *out++ = tag;
    *out++ = length;
    auto* bytes = reinterpret_cast<WildU8*>(out);
    for (WildU32 i = 0; i < length || i % 4 != 0; ++i)
        *bytes++ = i < length ? value[i] : 0;
    return reinterpret_cast<WildU32*>(bytes);
}

WildU32* put_friend(WildU32* out, const WildObject& object, WildU32 tag) {
    if (WildObject other{}; tag != WILD_FRIEND_NEXT && wild_friend(&object, tag, &other) != 0) {
        *out++ = tag;
        *out++ = other.head->id;
    }
    return out;
}

WildU32* put_brothers(WildU32* out, WildObject object, WildU32 parent) {
    do {
        WildObject other{};
        *out++ = object.head->type;
        *out++ = wild_find(object.file, object.head->id, &other) != 0 && other.head == object.head ? other.head->id : 0;
        *out++ = parent;
        const auto* entry = reinterpret_cast<const WildU32*>(object.head + 1);
        for (; *entry != 0; entry += 3)
            if (*entry != WILD_ATTR_IMPORTS)
                out = put_value(out, object, *entry);
        for (++entry; *entry != 0; entry += 2)
            out = put_friend(out, object, *entry);
        WildU32 bytes = 0;
        const auto* imports = static_cast<const WildImport*>(wild_attribute(&object, WILD_ATTR_IMPORTS, &bytes));
        for (WildU32 i = 0; i < bytes / sizeof(WildImport); ++i)
            out = put_friend(out, object, imports[i].tag);
        if (wild_child(&object, &other) != 0)
            out = put_brothers(out, other, object.head->id);
    } while (wild_brother(&object, &object) != 0);
    return out;
}

} // namespace

extern "C" long test_walk(const WildFile* file, WildU32* out) {
    WildObject top{};
    wild_root(file, &top);
    return (put_brothers(out, top, 0) - out) * 4;
}
