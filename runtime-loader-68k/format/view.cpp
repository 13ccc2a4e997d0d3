// Walks the object stream of an image in place. An object is a command word, a head, a list of attributes and a list of
// friends, and a long 0 ends each list. "The object stream" in docs/format.md has the details.
#include <wild/format/view.hpp>

namespace wild {
namespace {

using format::at;

/// The entries from `first` up to the long 0 that ends their list.
template <class Entry>
std::span<const Entry> list_at(const std::uint8_t* first) {
    std::size_t count = 0;
    while (at<format::U32>(first + count * sizeof(Entry)) != 0)
        ++count;
    return {&at<Entry>(first), count};
}

/// The address that follows a list and its closing 0.
template <class Entry>
const std::uint8_t* end_of_list(std::span<const Entry> list) {
    return reinterpret_cast<const std::uint8_t*>(list.data()) + list.size_bytes() + sizeof(format::U32);
}

ObjectView child_named(ObjectView parent, std::string_view name) {
    ObjectView child = parent.first_child();
    while (child && child.name() != name)
        child = child.next_brother();
    return child;
}

} // namespace

std::string_view fixed_name(TypeId type) {
    switch (raw(type)) {
    case raw(type::Scene):
        return "Scene";
    case raw(type::World):
        return "World";
    case raw(type::Nebula):
        return "Nebula";
    case raw(type::Wire):
        return "Wire";
    case raw(type::Shell):
        return "Shell";
    default:
        return {};
    }
}

std::string_view ObjectView::name() const {
    const std::string_view fixed = fixed_name(type());
    if (!fixed.empty())
        return fixed;
    const std::optional<ByteSpan> stored = attribute(tag::Name);
    if (!stored)
        return {};
    const std::size_t length = stored->size() - 1; // Without the NUL.
    return {reinterpret_cast<const char*>(stored->data()), length};
}

std::span<const format::Attribute> ObjectView::attributes() const {
    return list_at<format::Attribute>(head_ + sizeof(format::Head));
}

std::span<const format::Friend> ObjectView::friends() const {
    return list_at<format::Friend>(end_of_list(attributes()));
}

ByteSpan ObjectView::value(const format::Attribute& entry) const {
    return image_->bank_of(entry.offset).subspan(entry.offset & offset_bits, entry.length);
}

ObjectView ObjectView::target(const format::Friend& entry) const {
    const auto* const end_of_entry = reinterpret_cast<const std::uint8_t*>(&entry + 1);
    return {*image_, end_of_entry + std::int32_t{entry.distance}};
}

std::optional<ByteSpan> ObjectView::attribute(Tag tag) const {
    for (const format::Attribute& entry : attributes())
        if (entry.tag == raw(tag))
            return value(entry);
    return std::nullopt;
}

ObjectView ObjectView::find_friend(Tag tag) const {
    for (const format::Friend& entry : friends())
        if (entry.tag == raw(tag))
            return target(entry);
    return {};
}

ObjectView ObjectView::following(std::uint32_t command) const {
    const std::uint8_t* const next_command = end_of_list(friends());
    const std::uint8_t* const next_head = next_command + sizeof(format::U16);
    if (at<format::U16>(next_command) != command)
        return {};
    const bool ends_stream = at<format::U32>(next_head) == 0;
    if (ends_stream)
        return {};
    return {*image_, next_head};
}

ObjectView ObjectView::first_child() const {
    return following(format::command_child);
}

ObjectView ObjectView::next_brother() const {
    // An object with children has its next brother as its first friend. That of any other follows it in the stream.
    const std::span<const format::Friend> list = friends();
    if (!list.empty() && list[0].tag == raw(tag::Next))
        return target(list[0]);
    return following(format::command_brother);
}

ObjectView root(const ImageView& image) {
    const std::uint8_t* const first_command = image.stream.data();
    return {image, first_command + sizeof(format::U16)};
}

ObjectView find(const ImageView& image, ObjectId id) {
    for (std::size_t probe = 0; probe < format::max_probes; ++probe) {
        const std::uint32_t offset = at<format::U32>(&image.index[index_slot(id, probe, image.index.size())]);
        if (offset == 0)
            break;
        const ObjectView object(image, &image.stream[offset]);
        if (object.id() == id)
            return object;
    }
    return {};
}

ObjectView find(const ImageView& image, std::string_view path) {
    ObjectView object = root(image).first_child(); // The World.
    while (object) {
        const std::size_t dot = path.find('.');
        const std::string_view name = path.substr(0, dot);
        if (name.empty())
            return {};
        object = child_named(object, name);
        if (dot == std::string_view::npos)
            break;
        path.remove_prefix(dot + 1);
    }
    return object;
}

} // namespace wild
