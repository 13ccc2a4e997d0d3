// The vocabulary of scenes: the rows of schema.def, and the types that a game declares.
#pragma once

#include <wild/chunk.hpp>
#include <wild/kind.hpp>

#include <deque>

namespace wild {

struct FieldSpec {
    std::string word{};   ///< In sources. Empty for what only the compiler makes.
    std::string symbol{}; ///< In dumps and headers. Empty for a setting, which is not stored.
    Kind kind = Kind::U8;
    Tag tag{};
    std::string_view fallback{};          ///< A built-in field's default, as a source would write it.
    std::optional<Bytes> default_value{}; ///< A declared field's.
    std::string targets{};                ///< For a friend: a list of types.
    bool required = false;
    bool chip = false;
    bool declared = false; ///< By a game.
    std::string_view doc{};
};

struct TypeSpec {
    std::string word{};
    TypeId id{}; ///< 0 for a word that never becomes an object.
    std::string_view holds{};
    std::vector<FieldSpec> fields{};
    std::string_view doc{};

    bool is_game() const { return raw(id) >= format::game_range; }
    /// Whether a list of types, as in schema.def, takes this one in.
    bool is_in(std::string_view list) const;
    const FieldSpec* field(std::string_view field_word) const;
    const FieldSpec* field(Tag tag) const;
};

class Schema {
public:
    /// The built-in vocabulary.
    Schema();

    const TypeSpec* find(std::string_view word) const;
    const TypeSpec* find(TypeId id) const;
    const std::deque<TypeSpec>& types() const { return types_; }

    /// Adds a game's type. It also gets the built-in fields of all such types, unless its own use their words.
    const TypeSpec& declare(std::string_view word, std::vector<FieldSpec> fields);

    /// Gives sectors, lights and cameras a field for a model's custom property, or widens its kind to take this one.
    /// False if the word is a built-in field's.
    bool add_property(std::string_view word, Kind kind);

    /// The game's declarations as a TYPE chunk; nothing if there are none.
    std::optional<Chunk> to_chunk() const;
    /// The built-in vocabulary and the declarations among these chunks.
    static Result<Schema> from_chunks(std::span<const Chunk> chunks);

private:
    std::deque<TypeSpec> types_;
    std::size_t built_in_ = 0;
};

/// What a game's type may hold.
inline constexpr std::string_view game_holds = "alien sector light camera texture data action game";

/// A TYPE chunk of these declarations; nothing if there are none.
std::optional<Chunk> types_chunk(std::vector<std::string> lines);

/// A game's numbers come from its words, in any letter case, so that files compiled apart agree.
TypeId game_type(std::string_view word);
Tag game_tag(std::string_view word);

} // namespace wild
