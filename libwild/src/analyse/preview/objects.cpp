// The loader's C entry points on the host, where a WildFile's user is an ImageView, so that the engine runs here
// unchanged.
#include "analyse/preview/host.hpp"

namespace {

using namespace wild;

ObjectView view_of(const WildObject* object) {
    return {*static_cast<const ImageView*>(object->file->user), reinterpret_cast<const std::uint8_t*>(object->head)};
}

long give(const WildFile* file, ObjectView view, WildObject* found) {
    if (view)
        *found = {reinterpret_cast<const WildHead*>(view.address()), file};
    return view ? 1 : 0;
}

} // namespace

long wild_root(const WildFile* file, WildObject* found) {
    return give(file, root(*static_cast<const ImageView*>(file->user)), found);
}

long wild_path(const WildFile* file, const char* path, WildObject* found) {
    return give(file, find(*static_cast<const ImageView*>(file->user), path), found);
}

long wild_find(const WildFile* file, WildU32 id, WildObject* found) {
    return give(file, find(*static_cast<const ImageView*>(file->user), ObjectId{id}), found);
}

// An image on the host has all its pieces in it.
long wild_link_load(const WildObject* /*link*/) {
    return WILD_OK;
}

void wild_link_unload(const WildObject* /*link*/) {}

long wild_child(const WildObject* object, WildObject* found) {
    return give(object->file, view_of(object).first_child(), found);
}

long wild_brother(const WildObject* object, WildObject* found) {
    return give(object->file, view_of(object).next_brother(), found);
}

long wild_friend(const WildObject* object, WildU32 tag, WildObject* found) {
    return give(object->file, view_of(object).find_friend(Tag{tag}), found);
}

const void* wild_attribute(const WildObject* object, WildU32 tag, WildU32* length) {
    const ByteSpan value = view_of(object).attribute(Tag{tag}).value_or(ByteSpan());
    if (length != nullptr)
        *length = static_cast<WildU32>(value.size());
    return value.data();
}
