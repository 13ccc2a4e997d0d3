// Reads an image where it lies: the twin of loader/walk.s. Nothing here checks; check.hpp does that once, ahead.
#pragma once

#include <wild/format/format.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace wild {

using ByteSpan = std::span<const std::uint8_t>;

/// Where the parts of an image are.
struct ImageView {
    ByteSpan image; ///< Without the chip bank.
    ByteSpan chip;
    ByteSpan stream;
    ByteSpan bank;
    ByteSpan index;
    const ImageView* main = nullptr; ///< For a piece of a split scene.

    /// The bank that an attribute's offset is in. Empty if that is a main file's and there is none.
    ByteSpan bank_of(std::uint32_t offset) const {
        const ImageView* owner = (offset & format::main_offset) != 0 ? main : this;
        return owner == nullptr ? ByteSpan() : (offset & format::chip_offset) != 0 ? owner->chip : owner->bank;
    }

    const format::Header& header() const { return format::at<format::Header>(image.data() + sizeof(format::Chunk)); }
};

inline constexpr std::uint32_t offset_bits = ~(format::chip_offset | format::main_offset);

/// A handle to an object, valid while its ImageView is. A search that finds nothing gives one that is false.
class ObjectView {
public:
    ObjectView() = default;
    ObjectView(const ImageView& image, const std::uint8_t* head) : image_(&image), head_(head) {}

    explicit operator bool() const { return head_ != nullptr; }
    bool operator==(const ObjectView& other) const { return head_ == other.head_; }

    const std::uint8_t* address() const { return head_; }
    TypeId type() const { return format::as<TypeId>(format::at<format::Head>(head_).type); }
    ObjectId id() const { return format::as<ObjectId>(format::at<format::Head>(head_).id); }
    /// The object's part of a path.
    std::string_view name() const;

    std::span<const format::Attribute> attributes() const;
    std::span<const format::Friend> friends() const;
    ByteSpan value(const format::Attribute& entry) const;
    ObjectView target(const format::Friend& entry) const;

    std::optional<ByteSpan> attribute(Tag tag) const;
    ObjectView find_friend(Tag tag) const;
    ObjectView first_child() const;
    ObjectView next_brother() const;

private:
    /// The object that comes next in the stream, if this command brings it.
    ObjectView following(std::uint32_t command) const;

    const ImageView* image_ = nullptr;
    const std::uint8_t* head_ = nullptr;
};

ObjectView root(const ImageView& image);
ObjectView find(const ImageView& image, ObjectId id);
/// Follows a dotted path, which starts below the World.
ObjectView find(const ImageView& image, std::string_view path);

/// The name that every object of this type goes by in a path, or nothing if each has its own.
std::string_view fixed_name(TypeId type);

/// Where in the index the search for an ID looks on its nth try, in bytes.
constexpr std::size_t index_slot(ObjectId id, std::size_t probe, std::size_t index_size) {
    return ((raw(id) + probe) * sizeof(format::U32)) & (index_size - 1);
}

} // namespace wild
