// The vocabulary of scenes: which types of object exist, and which fields each has. The built-in ones come from
// <wild/format/schema.def>, and a game may declare more. Words are compared without regard to letter case.
//
// A *type list* is a string of type words separated by spaces. In it, "game" stands for any type that a game declares,
// and "*" for any type that can become an object.
#pragma once

#include <wild/chunk.hpp>
#include <wild/kind.hpp>

#include <deque>

namespace wild {

/// Describes one field of a type. A field is an attribute, a friend, or a setting, which guides the compiler and is not
/// stored. The string views must refer to text that outlives the schema.
struct FieldSpec {
    std::string word{};   ///< The field's name in sources. It is empty if only the compiler can set the field.
    std::string symbol{}; ///< The field's name in dumps and headers. It is empty for a setting.
    Kind kind = Kind::U8;
    Tag tag{};                            ///< Identifies the field in an image. It is 0 for a setting.
    std::string_view fallback{};          ///< The default of a built-in field, as a source would write it.
    std::optional<Bytes> default_value{}; ///< The default of a declared field, as an image stores it.
    std::string targets{};                ///< For a friend, the type list of its targets. Empty allows any.
    bool required = false;                ///< Whether a source must give the field, since it has no default.
    bool chip = false;                    ///< Whether the value is stored in the bank for chip memory.
    bool declared = false;                ///< Whether the field comes from a game or a model, and is not built in.
    std::string_view doc{};               ///< The description in the reference manual.
};

/// Describes one type of object or source element.
struct TypeSpec {
    std::string word{};       ///< The type's name in sources and dumps.
    TypeId id{};              ///< It is 0 for a source element that never becomes an object, such as a face.
    std::string_view holds{}; ///< The type list of the children that it may have.
    std::vector<FieldSpec> fields{};
    std::string_view doc{}; ///< The description in the reference manual.

    /// Returns whether a game declared this type.
    bool is_game() const { return raw(id) >= format::game_range; }
    /// Returns whether a type list includes this type.
    bool is_in(std::string_view list) const;
    /// Returns the field with this word, or null.
    const FieldSpec* field(std::string_view field_word) const;
    /// Returns the first field with this tag, or null.
    const FieldSpec* field(Tag tag) const;
};

/// The built-in types, and those that one scene declares. Pointers to its types stay valid when more are declared.
class Schema {
public:
    /// Makes a schema of the built-in types only.
    Schema();

    /// Returns the type with this word, or null.
    const TypeSpec* find(std::string_view word) const;
    /// Returns the first type with this ID, or null.
    const TypeSpec* find(TypeId id) const;
    /// Returns the built-in types, followed by the declared ones in the order of their declaration.
    const std::deque<TypeSpec>& types() const { return types_; }

    /// Adds a game's type, and fills in the symbol and tag of each field. The type also gets the built-in fields that
    /// all game types have, except where one of its own has the same word. The caller checks that the words are new.
    const TypeSpec& declare(std::string_view word, std::vector<FieldSpec> fields);

    /// Gives sectors, lights and cameras a field for a model's custom property. If the field exists with another kind,
    /// it gets the wider of the two, in the order Bool, S32, Fixed, String. Returns false, and changes nothing, if the
    /// word belongs to a built-in field.
    bool add_property(std::string_view word, Kind kind);

    /// Returns the declared types and custom properties as a TYPE chunk, or nothing if there are none.
    std::optional<Chunk> to_chunk() const;
    /// Returns the built-in types with the declarations of every TYPE chunk among `chunks`. Fails if one is damaged.
    static Result<Schema> from_chunks(std::span<const Chunk> chunks);

private:
    std::deque<TypeSpec> types_;
};

/// The type list of the children that a game's type may have.
inline constexpr std::string_view game_holds = "alien sector light camera texture data action game";

/// Returns a TYPE chunk of these lines, sorted, or nothing if there are none. Each line declares one type, in the form
/// that docs/format.md gives, and has no newline.
std::optional<Chunk> types_chunk(std::vector<std::string> lines);

/// Returns the ID of a game's type. It is a hash of the word in lower case, so files that are compiled apart agree.
TypeId game_type(std::string_view word);
/// Returns the tag of a game's field, which is made from its word in the same way.
Tag game_tag(std::string_view word);

} // namespace wild
