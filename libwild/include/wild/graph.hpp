// The object graph: what an image holds, in a form that can be built and changed. Objects form a tree. Each has
// attributes, which are tagged strings of bytes, and friends, which are tagged references to other objects.
#pragma once

#include <wild/chunk.hpp>

#include <unordered_map>

namespace wild {

/// Identifies an object within one Graph. Objects are numbered from 0 in the order in which they were added.
enum class ObjectIndex : std::uint32_t {};

/// Identifies a value within one Graph.
enum class ValueIndex : std::uint32_t {};

/// Where a value is stored.
enum class Bank : std::uint8_t {
    Any,  ///< In the image's DATA chunk, which may be loaded into any memory.
    Chip, ///< In the image's CHIP chunk, which is loaded where the Amiga's graphics and sound chips can reach it.
    Main, ///< In the main file of a split scene. The Value's bytes are then two longs: its offset and length there.
};

/// The contents of an attribute. Many attributes may share one value.
struct Value {
    Bytes bytes;
    Bank bank = Bank::Any;

    bool operator==(const Value&) const = default;
};

/// A property of an object. The tag says which property it is.
struct Attribute {
    Tag tag;
    ValueIndex value;
};

/// A reference from one object to another. The tag says what the reference means.
struct Friend {
    Tag tag;
    ObjectIndex target;
};

/// A node of the tree. Its lists are written to the image in the order that they have here.
struct Object {
    TypeId type{};
    ObjectId id{};                       ///< Identifies the object to a game. See `assign_ids`.
    std::optional<ObjectIndex> parent{}; ///< The object that holds this one. This is not the PARENT friend.
    std::vector<ObjectIndex> children{};
    std::vector<Attribute> attributes{};
    std::vector<Friend> friends{}; ///< Does not include NEXT, which is added when the image is written.
};

/// A tree of objects and the values that they use. Nothing is ever deleted, so an index stays valid as long as its
/// graph does. A reference to an Object or a Value lasts only until the next one is added. Indices are not checked.
class Graph {
public:
    /// The first object added, which is the only one without a parent.
    static constexpr ObjectIndex root{0};

    /// Adds an object as the last child of `parent`, or as the root if there is no parent.
    ObjectIndex add(std::optional<ObjectIndex> parent, TypeId type, ObjectId id = {});

    /// Returns the value that has these bytes in this bank, and adds it first if there is none.
    ValueIndex store(ByteSpan bytes, Bank bank = Bank::Any);

    /// Adds an attribute, or replaces the value of the one with this tag.
    void set(ObjectIndex object, Tag tag, ValueIndex value);
    /// Stores the bytes as a value, and sets the attribute to that.
    void set(ObjectIndex object, Tag tag, ByteSpan bytes, Bank bank = Bank::Any);
    /// Sets the NAME attribute. `name` does not include the NUL that is stored after it.
    void set_name(ObjectIndex object, std::string_view name);
    /// Adds a friend, or replaces the target of the first one with this tag.
    void set_friend(ObjectIndex object, Tag tag, ObjectIndex target);
    /// Removes all the object's attributes and friends that have this tag.
    void remove(ObjectIndex object, Tag tag);

    /// Returns the bytes of the object's first attribute with this tag, if it has one.
    std::optional<ByteSpan> attribute(ObjectIndex object, Tag tag) const;
    /// Returns the target of the object's first friend with this tag, if it has one.
    std::optional<ObjectIndex> find_friend(ObjectIndex object, Tag tag) const;
    /// Returns the object's first child of this type, if it has one.
    std::optional<ObjectIndex> child_of_type(ObjectIndex object, TypeId type) const;

    /// Returns an attribute as a `Record`. Returns nothing if it is missing or does not have exactly that size.
    template <class Record>
    std::optional<Record> attribute_as(ObjectIndex object, Tag tag) const {
        const auto bytes = attribute(object, tag);
        if (!bytes || bytes->size() != sizeof(Record))
            return std::nullopt;
        return records<Record>(*bytes).front();
    }

    /// Returns the name that the object has in a path, which is empty if it has none. A Scene, World, Nebula, Wire or
    /// Shell is always named after its type.
    std::string_view name(ObjectIndex object) const;
    /// Returns the object's dotted path, such as "Harbour.Boat.Hull". Paths start below the World.
    std::string path(ObjectIndex object) const;

    /// Returns `top` and all its descendants in depth-first order, each before its children. This is the order of the
    /// objects in an image. An empty graph gives an empty list.
    std::vector<ObjectIndex> walk(ObjectIndex top = root) const;

    /// Returns the number of objects.
    std::size_t size() const { return objects_.size(); }
    /// Returns the number of values, including any that no attribute uses.
    std::size_t value_count() const { return values_.size(); }

    /// These look up an object or a value. Values cannot be changed, since they are shared.
    Object& operator[](ObjectIndex index) { return objects_[raw(index)]; }
    const Object& operator[](ObjectIndex index) const { return objects_[raw(index)]; }
    const Value& operator[](ValueIndex index) const { return values_[raw(index)]; }

    /// The chunks that the image holds besides its objects, index and banks, such as TYPE and LINK.
    std::vector<Chunk>& chunks() { return chunks_; }
    const std::vector<Chunk>& chunks() const { return chunks_; }

    /// Values to be written even if no object of this graph uses them. The main file of a split scene lists here the
    /// values that its pieces share.
    std::vector<Attribute> kept;
    /// Whether the graph is a part, which must be linked before an Amiga can load it.
    bool is_part = false;

private:
    std::vector<Object> objects_;
    std::vector<Value> values_;
    std::unordered_multimap<std::uint64_t, ValueIndex> values_by_hash_;
    std::vector<Chunk> chunks_;
};

/// Returns the XXH32 hash of a path, with `attempt` as the seed. Attempt 0 gives the ID of the object at that path,
/// unless it collides with another object's.
ObjectId hash_path(std::string_view path, std::uint32_t attempt = 0);

/// Gives each object a distinct ID other than 0, which is normally the hash of its path. Where hashes collide, the path
/// that sorts first keeps the ID, and each of the others takes its first attempt that is free.
void assign_ids(Graph& graph);

} // namespace wild
