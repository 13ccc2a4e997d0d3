// Reads the objects of an image in place. Nothing here checks the bytes, so the image must have passed check.hpp. This
// is the C++ twin of loader/walk.s.
#pragma once

#include <wild/format/format.hpp>

#include <optional>
#include <span>
#include <string_view>

namespace wild {

using ByteSpan = std::span<const std::uint8_t>;

/// Where the chunks of an image are. The functions of check.hpp fill it in.
struct ImageView {
    ByteSpan image;                  ///< All of it but the chip bank.
    ByteSpan chip;                   ///< The data of CHIP: values for the Amiga's chip memory.
    ByteSpan stream;                 ///< The data of OBJS: the objects.
    ByteSpan bank;                   ///< The data of DATA: the values of attributes.
    ByteSpan index;                  ///< The data of INDX: a hash table from ID to object.
    const ImageView* main = nullptr; ///< For a piece of a split scene, the main file, whose values it may use.

    /// The bank that an attribute's offset refers to. It is empty if the offset is in a main file and `main` is null.
    ByteSpan bank_of(std::uint32_t offset) const {
        const ImageView* const owner = (offset & format::main_offset) != 0 ? main : this;
        if (owner == nullptr)
            return {};
        return (offset & format::chip_offset) != 0 ? owner->chip : owner->bank;
    }

    const format::Header& header() const { return format::at<format::Header>(image.data() + sizeof(format::Chunk)); }
};

/// The bits of an attribute's offset that count bytes. The other two choose the bank.
inline constexpr std::uint32_t offset_bits = ~(format::chip_offset | format::main_offset);

/// A handle to an object, valid while its ImageView is. A search that finds nothing gives one that is false.
class ObjectView {
public:
    ObjectView() = default;
    ObjectView(const ImageView& image, const std::uint8_t* head) : image_(&image), head_(head) {}

    explicit operator bool() const { return head_ != nullptr; }
    bool operator==(const ObjectView& other) const { return head_ == other.head_; }

    /// The address of the object's head in the stream.
    const std::uint8_t* address() const { return head_; }
    TypeId type() const { return format::as<TypeId>(format::at<format::Head>(head_).type); }
    ObjectId id() const { return format::as<ObjectId>(format::at<format::Head>(head_).id); }
    /// The name that the object goes by in a dotted path. It is empty if there is none.
    std::string_view name() const;

    std::span<const format::Attribute> attributes() const;
    /// The object's references to other objects.
    std::span<const format::Friend> friends() const;
    /// The bytes of one of this object's attributes.
    ByteSpan value(const format::Attribute& entry) const;
    /// The object that one of this object's friends leads to.
    ObjectView target(const format::Friend& entry) const;

    /// The value of the attribute with this tag, if the object has one.
    std::optional<ByteSpan> attribute(Tag tag) const;
    ObjectView find_friend(Tag tag) const;
    ObjectView first_child() const;
    ObjectView next_brother() const;

private:
    /// The object that comes next in the stream, if the command before it is this one.
    ObjectView following(std::uint32_t command) const;

    const ImageView* image_ = nullptr;
    const std::uint8_t* head_ = nullptr;
};

/// The first object of the stream, which holds all the others.
ObjectView root(const ImageView& image);
/// Looks an ID up in the index.
ObjectView find(const ImageView& image, ObjectId id);
/// Follows a dotted path, which starts below the World.
ObjectView find(const ImageView& image, std::string_view path);

/// The name that every object of this type goes by in a path, or nothing if each has its own.
std::string_view fixed_name(TypeId type);

/// The byte offset in the index at which a search for an ID looks, after `probe` misses. The index uses linear probing,
/// and its size in bytes is a power of two.
constexpr std::size_t index_slot(ObjectId id, std::size_t probe, std::size_t index_size) {
    return ((raw(id) + probe) * sizeof(format::U32)) & (index_size - 1);
}

} // namespace wild
