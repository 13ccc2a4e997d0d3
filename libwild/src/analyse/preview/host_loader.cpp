// The loader's C functions for the host, so that the engine runs there unchanged. They read an image through the
// ImageView that a WildFile's `user` points to.
#include "analyse/preview/host.hpp"

namespace {

using namespace wild;

const ImageView& image_of(const WildFile* file) {
    return *static_cast<const ImageView*>(file->user);
}

ObjectView view_of(const WildObject* object) {
    return {image_of(object->file), reinterpret_cast<const std::uint8_t*>(object->head)};
}

/// Answers as the loader does: it returns 1 and sets `found`, or returns 0 if there is no such object.
long answer(const WildFile* file, ObjectView view, WildObject* found) {
    if (!view)
        return 0;
    *found = {reinterpret_cast<const WildHead*>(view.address()), file};
    return 1;
}

} // namespace

long wild_root(const WildFile* file, WildObject* found) {
    return answer(file, root(image_of(file)), found);
}

long wild_path(const WildFile* file, const char* path, WildObject* found) {
    return answer(file, find(image_of(file), path), found);
}

long wild_find(const WildFile* file, WildU32 id, WildObject* found) {
    return answer(file, find(image_of(file), ObjectId{id}), found);
}

// An image on the host has all its pieces in it.
long wild_link_load(const WildObject* /*link*/) {
    return WILD_OK;
}

void wild_link_unload(const WildObject* /*link*/) {}

long wild_child(const WildObject* object, WildObject* found) {
    return answer(object->file, view_of(object).first_child(), found);
}

long wild_brother(const WildObject* object, WildObject* found) {
    return answer(object->file, view_of(object).next_brother(), found);
}

long wild_friend(const WildObject* object, WildU32 tag, WildObject* found) {
    return answer(object->file, view_of(object).find_friend(Tag{tag}), found);
}

const void* wild_attribute(const WildObject* object, WildU32 tag, WildU32* length) {
    const ByteSpan value = view_of(object).attribute(Tag{tag}).value_or(ByteSpan());
    if (length != nullptr)
        *length = static_cast<WildU32>(value.size());
    return value.data();
}
