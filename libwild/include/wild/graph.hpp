// A tree of objects with attributes and friends: what an image holds, in a form that can be built and changed.
#pragma once

#include <wild/chunk.hpp>

#include <unordered_map>

namespace wild {

enum class ObjectIndex : std::uint32_t {};
enum class ValueIndex : std::uint32_t {};
/// The bytes of a value in Bank::Main are its offset and length in the main file of a split scene.
enum class Bank : std::uint8_t { Any, Chip, Main };

struct Value {
    Bytes bytes;
    Bank bank = Bank::Any;

    bool operator==(const Value&) const = default;
};

struct Attribute {
    Tag tag;
    ValueIndex value;
};

struct Friend {
    Tag tag;
    ObjectIndex target;
};

struct Object {
    TypeId type{};
    ObjectId id{};
    std::optional<ObjectIndex> parent{};
    std::vector<ObjectIndex> children{};
    std::vector<Attribute> attributes{};
    std::vector<Friend> friends{}; ///< Without NEXT, which the writer adds.
};

class Graph {
public:
    /// The first object added, which alone has no parent.
    static constexpr ObjectIndex root{0};

    /// Adds a last child.
    ObjectIndex add(std::optional<ObjectIndex> parent, TypeId type, ObjectId id = {});

    /// Equal bytes in one bank are stored once.
    ValueIndex store(ByteSpan bytes, Bank bank = Bank::Any);

    /// Adds an attribute, or replaces the one with this tag.
    void set(ObjectIndex object, Tag tag, ValueIndex value);
    void set(ObjectIndex object, Tag tag, ByteSpan bytes, Bank bank = Bank::Any);
    void set_name(ObjectIndex object, std::string_view name);
    void set_friend(ObjectIndex object, Tag tag, ObjectIndex target);
    /// Removes the attribute or the friends with this tag.
    void remove(ObjectIndex object, Tag tag);

    std::optional<ByteSpan> attribute(ObjectIndex object, Tag tag) const;
    std::optional<ObjectIndex> find_friend(ObjectIndex object, Tag tag) const;
    std::optional<ObjectIndex> child_of_type(ObjectIndex object, TypeId type) const;

    /// The attribute, if it has the size of a `Record`.
    template <class Record>
    std::optional<Record> attribute_as(ObjectIndex object, Tag tag) const {
        const auto bytes = attribute(object, tag);
        return bytes && bytes->size() == sizeof(Record) ? std::optional(records<Record>(*bytes)[0]) : std::nullopt;
    }

    /// The object's part of a path.
    std::string_view name(ObjectIndex object) const;
    std::string path(ObjectIndex object) const;

    /// An object and all that it holds, each before its children.
    std::vector<ObjectIndex> walk(ObjectIndex top = root) const;

    std::size_t size() const { return objects_.size(); }
    std::size_t value_count() const { return values_.size(); }
    Object& operator[](ObjectIndex index) { return objects_[raw(index)]; }
    const Object& operator[](ObjectIndex index) const { return objects_[raw(index)]; }
    const Value& operator[](ValueIndex index) const { return values_[raw(index)]; }

    /// More children of the root chunk, such as TYPE.
    std::vector<Chunk>& chunks() { return chunks_; }
    const std::vector<Chunk>& chunks() const { return chunks_; }

    /// Values that are written though no object here may use them, for the pieces of a split scene.
    std::vector<Attribute> kept;
    /// Whether it is still to be linked.
    bool is_part = false;

private:
    std::vector<Object> objects_;
    std::vector<Value> values_;
    std::unordered_multimap<std::uint64_t, ValueIndex> values_by_hash_;
    std::vector<Chunk> chunks_;
};

/// The ID of a path, unless it collides with another's.
ObjectId hash_path(std::string_view path, std::uint32_t attempt = 0);

/// Gives each object the ID of its path. Where paths collide, the one that sorts first keeps it.
void assign_ids(Graph& graph);

} // namespace wild
