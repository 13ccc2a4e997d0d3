#include <wild/format/view.hpp>

#include <algorithm>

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

template <class Entry>
const std::uint8_t* after(std::span<const Entry> list) {
    return reinterpret_cast<const std::uint8_t*>(list.data()) + list.size_bytes() + sizeof(format::U32);
}

ObjectView child_named(ObjectView parent, std::string_view name) {
    ObjectView child = parent.first_child();
    while (child && !std::ranges::equal(child.name(), name))
        child = child.next_brother();
    return child;
}

} // namespace

std::string_view fixed_name(TypeId type) {
    using namespace std::string_view_literals;
    switch (raw(type)) {
    case raw(type::Scene):
        return "Scene"sv;
    case raw(type::World):
        return "World"sv;
    case raw(type::Nebula):
        return "Nebula"sv;
    case raw(type::Wire):
        return "Wire"sv;
    case raw(type::Shell):
        return "Shell"sv;
    default:
        return {};
    }
}

std::string_view ObjectView::name() const {
    const std::string_view fixed = fixed_name(type());
    const auto stored = fixed.empty() ? attribute(tag::Name) : std::nullopt;
    return stored ? std::string_view(reinterpret_cast<const char*>(stored->data()), stored->size() - 1) : fixed;
}

std::span<const format::Attribute> ObjectView::attributes() const {
    return list_at<format::Attribute>(head_ + sizeof(format::Head));
}

std::span<const format::Friend> ObjectView::friends() const {
    return list_at<format::Friend>(after(attributes()));
}

ByteSpan ObjectView::value(const format::Attribute& entry) const {
    return image_->bank_of(entry.offset).subspan(entry.offset & offset_bits, entry.length);
}

ObjectView ObjectView::target(const format::Friend& entry) const {
    return {*image_, reinterpret_cast<const std::uint8_t*>(&entry + 1) + std::int32_t{entry.distance}};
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
    const std::uint8_t* end = after(friends());
    const ObjectView next(*image_, end + sizeof(format::U16));
    return at<format::U16>(end) == command && at<format::U32>(next.head_) != 0 ? next : ObjectView();
}

ObjectView ObjectView::first_child() const {
    return following(format::command_child);
}

ObjectView ObjectView::next_brother() const {
    const auto list = friends();
    return !list.empty() && list[0].tag == raw(tag::Next) ? target(list[0]) : following(format::command_brother);
}

ObjectView root(const ImageView& image) {
    return {image, image.stream.data() + sizeof(format::U16)};
}

ObjectView find(const ImageView& image, ObjectId id) {
    for (std::size_t probe = 0; probe < format::max_probes; ++probe) {
        const std::uint32_t offset = at<format::U32>(&image.index[index_slot(id, probe, image.index.size())]);
        if (offset == 0)
            break;
        if (const ObjectView object(image, &image.stream[offset]); object.id() == id)
            return object;
    }
    return {};
}

ObjectView find(const ImageView& image, std::string_view path) {
    ObjectView object = root(image).first_child();
    while (object) {
        const auto length = static_cast<std::size_t>(std::ranges::find(path, '.') - path.begin());
        object = length != 0 ? child_named(object, {path.data(), length}) : ObjectView();
        if (length == path.size())
            break;
        path.remove_prefix(length + 1);
    }
    return object;
}

} // namespace wild
