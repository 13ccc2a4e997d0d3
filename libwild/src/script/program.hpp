// What a scene's scripts declare, and the code that is made of them.
#pragma once

#include "script/tokens.hpp"

#include <wild/graph.hpp>

#include <deque>
#include <map>

namespace wild::script {

struct Definition;

struct Type {
    enum Kind : std::uint8_t { Nothing, Number, Text, Object, None };

    Kind kind = Number;
    const Definition* definition = nullptr; ///< Of an object.

    bool operator==(const Type&) const = default;
};

struct Variable {
    std::string_view name;
    Type type;
    std::int32_t value = 0; ///< At first, or of a constant.
};

/// Or a mode, or an extern.
struct Method {
    std::uint16_t number = 0;
    std::vector<Variable> parameters{};
    bool is_mode = false;
    Definition* owner = nullptr;
    Cursor body{};
    std::size_t address = 0;
};

struct Definition {
    std::string_view name;
    Location at{};
    const Definition* base = nullptr;
    bool is_prompt = false;
    std::vector<Variable> properties{};            ///< Its base's first. A mode's variables follow, with no names.
    std::map<std::string_view, Method*> methods{}; ///< With its base's.

    bool derives_from(const Definition* other) const {
        return this == other || (base != nullptr && base->derives_from(other));
    }
};

/// An object of the scene, as far as a path has led.
struct Found {
    ObjectIndex object;
    Type type;
    std::int32_t handle; ///< 0 within a prototype.
};

class Program {
public:
    explicit Program(const Graph& scene);

    /// Takes as much of a dotted path as leads to objects.
    std::optional<Found> take_path(Cursor& cursor) const;
    Found found_at(ObjectIndex at) const;
    /// A number, a constant, `none` or a path; and outside a body, a text.
    Variable take_constant(Cursor& cursor);
    Type take_type(Cursor& cursor) const;
    const Definition& definition_named(const Token& name) const;
    /// The same name has the same number in all definitions.
    std::uint16_t message(std::string_view name);
    /// Adds it to the code, and returns where.
    std::size_t add_text(std::string_view text);

    const Graph& graph;
    std::deque<Definition> definitions;
    const Definition *object, *world, *piece, *director;
    std::deque<Method> methods;
    std::map<std::string_view, Variable> constants;
    std::map<std::string_view, Method> externs;
    std::vector<std::string_view> messages;
    std::vector<std::uint16_t> code;

private:
    std::vector<std::int32_t> handles_;
};

/// The name of an object's definition; empty if it has none.
std::string_view script_of(const Graph& graph, ObjectIndex object);
std::string describe(const Type& type);
/// Throws a Problem unless a value of one type may stand for the other.
void check_fits(const Type& given, const Type& wanted, Location at);
/// Throws a Problem if the object is in a prototype.
std::int32_t handle_of(const Found& found, const Graph& graph, Location at);

/// Compiles a method's or a mode's body. Throws a Problem.
void compile_body(Program& program, Method& method);

} // namespace wild::script
