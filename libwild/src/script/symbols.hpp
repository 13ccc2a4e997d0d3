// The global symbol table: the types, constants, externs, definitions and methods that a scene's scripts declare.
// All names point into the text of the scripts.
#pragma once

#include "base/text.hpp"
#include "script/token_cursor.hpp"

#include <deque>
#include <map>
#include <optional>

namespace wild::script {

struct Definition;

enum class TypeKind : std::uint8_t {
    Void,   ///< The result of a function that gives no value.
    Number, ///< A 32-bit integer, which also serves as a truth value.
    Text,   ///< A string, held as its address in the code.
    Object, ///< A reference to an object of the scene, held as its handle.
    None    ///< The type of the literal `none`, which can stand for any object.
};

/// The static type of a value. At run time, every value is 32 bits.
struct Type {
    TypeKind kind = TypeKind::Number;
    const Definition* definition = nullptr; ///< The class of an Object. It is null for the other kinds.

    bool operator==(const Type&) const = default;
};

inline constexpr Type void_type{TypeKind::Void};
inline constexpr Type number_type{TypeKind::Number};
inline constexpr Type text_type{TypeKind::Text};
inline constexpr Type none_type{TypeKind::None};

inline Type object_type(const Definition& definition) {
    return {.kind = TypeKind::Object, .definition = &definition};
}

/// A value that is known at compile time.
struct Constant {
    Type type;
    std::int32_t value = 0;
};

struct Parameter {
    std::string_view name;
    Type type;
};

/// A member variable of a definition.
struct Property {
    std::string_view name;
    Type type;
    std::int32_t initial_value = 0;
};

/// A function that the game provides, and that a script declares with `extern`.
struct Extern {
    std::uint16_t number = 0; ///< The game's hook gets this number. Externs count from 0 in order of declaration.
    std::vector<Parameter> parameters;
};

/// A method runs to its end at once. A mode is a coroutine: it can wait, and it has no parameters.
enum class MethodKind : std::uint8_t { Method, Mode };

/// A method or a mode.
struct Method {
    MethodKind kind = MethodKind::Method;
    std::uint16_t message = 0; ///< The number that calls use in place of the name. See SymbolTable::message_number.
    std::vector<Parameter> parameters;
    const Definition* owner = nullptr; ///< The definition that declares the method.
    TokenCursor body;                  ///< The position of the first statement.
    std::size_t address = 0;           ///< Where the code starts, once the body has been compiled.

    bool is_mode() const { return kind == MethodKind::Mode; }
};

/// A class, which a script declares with `object Name ... end`. Inheritance is single.
struct Definition {
    std::string_view name;
    const Definition* base = nullptr; ///< Null for `Object`, and for others until their members are parsed.
    bool is_prompt = false;           ///< Whether an object's piece is to be loaded in time for the object's events.
    /// The inherited properties come first. A property's index is its slot among the values of an object.
    std::vector<Property> properties{};
    std::map<std::string_view, const Method*> methods{}; ///< Includes modes, and all that is inherited.

    /// Whether this definition is `ancestor`, or inherits from it.
    bool derives_from(const Definition& ancestor) const;
    /// Returns the slot of the property with this name, if there is one.
    std::optional<std::size_t> find_property(std::string_view property_name) const;
    /// Returns null unless there is a method of this name and kind.
    const Method* find_method(std::string_view method_name, MethodKind kind) const;

    /// Offers the names of the properties as corrections of a misspelt name.
    void suggest_properties(Suggestion& suggestion) const;
    /// Offers the names of the properties, methods and modes as corrections of a misspelt name.
    void suggest_members(Suggestion& suggestion) const;
};

/// Everything that is declared outside the bodies of methods. All the modules of a scene share one namespace.
class SymbolTable {
public:
    /// Starts with the built-in definitions and the engine's own messages.
    SymbolTable();
    SymbolTable(const SymbolTable&) = delete;
    SymbolTable& operator=(const SymbolTable&) = delete;

    /// Returns null if there is no definition of this name.
    const Definition* find_definition(std::string_view name) const;
    /// Throws a Problem at `at` if there is no definition of this name.
    const Definition& require_definition(std::string_view name, Location at) const;

    /// The type that every object has.
    Type any_object() const { return object_type(object_definition); }

    /// Returns the number for the name of a method or a mode, and allots one if the name is new. A name has the same
    /// number in all definitions, and the interpreter looks that number up in the definition of the receiver.
    std::uint16_t message_number(std::string_view name);
    /// The names of the messages, starting with that of number 1.
    std::span<const std::string_view> message_names() const { return message_names_; }

    // Symbols point to each other, so these two are deques, whose elements do not move as more are added.
    std::deque<Definition> definitions;
    std::deque<Method> methods;
    std::map<std::string_view, Constant> constants;
    std::map<std::string_view, Extern> externs;

    const Definition& object_definition;   ///< `Object`, from which all others derive.
    const Definition& world_definition;    ///< `World`, the base for the world's script.
    const Definition& piece_definition;    ///< `Piece`, the base for an arena's script.
    const Definition& director_definition; ///< `Director`, the base for objects that command others.

private:
    const Definition& add_built_in(std::string_view name, const Definition* base);

    std::vector<std::string_view> message_names_;
};

} // namespace wild::script
