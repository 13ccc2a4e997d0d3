// The file format as C++ types, for the host and the 68000. The constants and records are generated here from the rows
// of layout.def and schema.def. A record has the layout that it has in a file, so it can be read and written in place.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wild {

/// The type of an object. Namespace `type` has the built-in ones.
enum class TypeId : std::uint32_t {};
/// Names an attribute or a friend of an object. Namespace `tag` has the built-in ones.
enum class Tag : std::uint32_t {};
/// Identifies an object within its scene. It is a hash of the object's path.
enum class ObjectId : std::uint32_t {};

/// The number behind a strong type.
template <class Enum>
constexpr std::underlying_type_t<Enum> raw(Enum value) {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

/// The record that is so many bytes into an array.
template <class Record>
Record& at_offset(Record* first, std::size_t bytes) {
    using Byte = std::conditional_t<std::is_const_v<Record>, const std::uint8_t, std::uint8_t>;
    return *reinterpret_cast<Record*>(reinterpret_cast<Byte*>(first) + bytes);
}

namespace type {
#define WILD_TYPE(name, number, ...) inline constexpr TypeId name{number};
#include <wild/format/schema.def>
} // namespace type

namespace tag {
#define WILD_ATTRIBUTE(name, number, ...) inline constexpr Tag name{number};
#define WILD_FRIEND(name, number, ...) inline constexpr Tag name{number};
#include <wild/format/schema.def>
} // namespace tag

/// Whether this is one of the two objects at the top of a scene. The paths of all others start below them.
constexpr bool is_scene_or_world(TypeId id) {
    return id <= type::World;
}

/// Whether this is Nebula, Wire or Shell: the children of a sector that hold its points, edges and faces.
constexpr bool holds_mesh_arrays(TypeId id) {
    return id >= type::Nebula && id <= type::Shell;
}

/// Whether the engine makes a node for an object of this type. Moves, scripts and the three kinds of object that hold a
/// sector's geometry are only data.
constexpr bool becomes_node(TypeId id) {
    return id != type::Move && id != type::Script && !holds_mesh_arrays(id);
}

/// The results of loading and checking a file. Errors are negative.
enum class Status : std::int8_t {
#define WILD_STATUS(name, value, message) name = (value),
#include <wild/format/layout.def>
};

namespace format {

#define WILD_CONSTANT(name, value, doc) inline constexpr std::uint32_t name = value;
#include <wild/format/layout.def>

/// A big-endian integer that a little-endian host can read and write in place.
template <class Integer>
class [[gnu::may_alias]] Swapped {
public:
    Swapped() = default;
    constexpr Swapped(Integer value) {
        for (std::size_t i = 0; i < sizeof(Integer); ++i) {
            const std::size_t bytes_after = sizeof(Integer) - 1 - i;
            bytes_[i] = static_cast<std::uint8_t>(value >> (8 * bytes_after));
        }
    }
    constexpr operator Integer() const {
        std::uint32_t value = 0;
        for (const std::uint8_t byte : bytes_)
            value = value << 8 | byte;
        return static_cast<Integer>(value);
    }

private:
    std::array<std::uint8_t, sizeof(Integer)> bytes_{};
};

/// An integer as a file stores it: big-endian, at any even address. The 68000's own integers are just that.
template <class Integer>
using Big = std::conditional_t<std::endian::native == std::endian::big && alignof(std::uint32_t) == 2, Integer,
                               Swapped<Integer>>;

// The types of members that layout.def names.
using U8 = std::uint8_t;
using U16 = Big<std::uint16_t>;
using S16 = Big<std::int16_t>;
using U32 = Big<std::uint32_t>;
using S32 = Big<std::int32_t>;

// The loader's records hold 68000 addresses, which are longs on any host.
#define WILD_POINTER(name, c_type) using name = U32;
#include <wild/format/layout.def>
using Private = std::array<U32, 26>; ///< The loader's working state.

#define WILD_RECORD(name, doc) struct [[gnu::may_alias]] name {
#define WILD_MEMBER(kind, name, doc) kind name;
#define WILD_END(name)                                                                                                 \
    }                                                                                                                  \
    ;
#include <wild/format/layout.def>

/// Converts a stored long to a strong type.
template <class Enum>
constexpr Enum as(std::uint32_t number) {
    return Enum{number};
}

/// An index as a mesh's arrays hold it: premultiplied, so that the 68000 can use it as an offset into a table of longs.
constexpr std::uint16_t scaled_index(std::size_t index) {
    return static_cast<std::uint16_t>(index * index_scale);
}

/// The record that lies at an address, which must be even.
template <class Record>
const Record& at(const std::uint8_t* address) {
    return *reinterpret_cast<const Record*>(address);
}

template <class Record>
Record& at(std::uint8_t* address) {
    return *reinterpret_cast<Record*>(address);
}

} // namespace format
} // namespace wild
