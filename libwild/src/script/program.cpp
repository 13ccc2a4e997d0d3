#include "script/program.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace wild::script {
namespace {

constexpr std::int32_t world_handle = 1;
/// World, Windows, Player and Camera.
constexpr std::int32_t own_nodes = 4;

/// As the engine counts.
void add_handles(const Graph& graph, ObjectIndex object, std::int32_t& last, std::vector<std::int32_t>& handles) {
    if (!becomes_node(graph[object].type) || graph.attribute(object, tag::Prototype))
        return;
    handles[raw(object)] = ++last;
    for (const ObjectIndex child : graph[object].children)
        add_handles(graph, child, last, handles);
}

} // namespace

Program::Program(const Graph& scene)
    : graph(scene), object(&definitions.emplace_back(Definition{"Object"})),
      world(&definitions.emplace_back(Definition{"World", {}, object})),
      piece(&definitions.emplace_back(Definition{"Piece", {}, object})),
      director(&definitions.emplace_back(Definition{"Director", {}, object})),
      messages{"Init", "Turn", "Wake", "Sleep", "Enter", "Leave", "Default", ""}, code{0}, handles_(scene.size()) {
    const ObjectIndex top = graph[Graph::root].children.at(0);
    handles_[raw(top)] = world_handle;
    std::int32_t global = own_nodes;
    std::int32_t pieces = 0;
    for (const ObjectIndex child : graph[top].children) {
        const bool is_piece = graph[child].type == type::Arena && !graph.attribute(child, tag::Prototype);
        std::int32_t own = is_piece ? ++pieces << format::key_bits : 0;
        add_handles(graph, child, is_piece ? own : global, handles_);
    }
}

std::optional<Found> Program::take_path(Cursor& cursor) const {
    ObjectIndex at = graph[Graph::root].children.at(0);
    const auto descend = [&](const Token& name) {
        const auto& children = graph[at].children;
        const auto child = std::ranges::find_if(children, [&](ObjectIndex each) {
            return becomes_node(graph[each].type) && graph.name(each) == name.text;
        });
        at = child != children.end() ? *child : at;
        return child != children.end();
    };
    if (!cursor.sees("World") && !descend(cursor.peek()))
        return std::nullopt;
    for (cursor.take(); cursor.sees(".") && descend(cursor.peek(1)); cursor.take())
        cursor.take();
    return found_at(at);
}

Found Program::found_at(ObjectIndex at) const {
    const auto definition = std::ranges::find(definitions, script_of(graph, at), &Definition::name);
    return {at, {Type::Object, definition != definitions.end() ? &*definition : object}, handles_[raw(at)]};
}

Variable Program::take_constant(Cursor& cursor) {
    const Token& token = cursor.peek();
    if (cursor.sees("-") && cursor.peek(1).kind == Token::Number) {
        cursor.take();
        return {{}, {}, static_cast<std::int32_t>(-std::int64_t{cursor.take().number})};
    }
    if (token.kind == Token::Number || cursor.sees("true") || cursor.sees("false"))
        return {{}, {}, cursor.takes("true") ? 1 : cursor.take().number};
    if (token.kind == Token::Text)
        return {{}, {Type::Text}, static_cast<std::int32_t>(add_text(cursor.take().text))};
    if (cursor.takes("none"))
        return {{}, {Type::None}};
    if (token.kind != Token::Word || is_keyword(token.text))
        cursor.refuse("a value");
    if (constants.contains(token.text))
        return constants.at(cursor.take().text);
    if (const auto found = take_path(cursor))
        return {{}, found->type, handle_of(*found, graph, token.at)};
    Suggestion suggestion(token.text);
    for (const auto& [name, constant] : constants)
        suggestion.consider(name);
    for (const ObjectIndex child : graph[graph[Graph::root].children.at(0)].children)
        suggestion.consider(graph.name(child));
    throw Problem(token.at, fmt::format("there is no {}", quote(token.text)), suggestion.fix());
}

const Definition& Program::definition_named(const Token& name) const {
    Suggestion suggestion(name.text);
    for (const Definition& definition : definitions) {
        if (definition.name == name.text)
            return definition;
        suggestion.consider(definition.name);
    }
    throw Problem(name.at, fmt::format("no script defines {}", quote(name.text)),
                  suggestion.fix("this names an 'object' of a module, and <script file=\"...\"/> adds one"));
}

Type Program::take_type(Cursor& cursor) const {
    return cursor.takes("number") ? Type{}
           : cursor.takes("text") ? Type{Type::Text}
                                  : Type{Type::Object, &definition_named(cursor.name())};
}

std::uint16_t Program::message(std::string_view name) {
    if (std::ranges::find(messages, name) == messages.end())
        messages.push_back(name);
    return static_cast<std::uint16_t>(std::ranges::find(messages, name) - messages.begin() + 1);
}

std::size_t Program::add_text(std::string_view text) {
    const std::size_t address = code.size();
    const auto byte = [&](std::size_t i) { return i < text.size() ? static_cast<std::uint8_t>(text[i]) : 0; };
    for (std::size_t i = 0; i <= text.size(); i += 2)
        code.push_back(static_cast<std::uint16_t>(byte(i) << 8U | byte(i + 1)));
    return address;
}

std::string_view script_of(const Graph& graph, ObjectIndex object) {
    const std::string_view text = as_text(graph.attribute(object, tag::Script).value_or(ByteSpan()));
    return trim(text.substr(0, text.find('\0')));
}

std::string describe(const Type& type) {
    constexpr std::array words{"nothing", "a number", "a text", "", "none"};
    return type.kind == Type::Object ? fmt::format("an object of {}", quote(type.definition->name))
                                     : words.at(type.kind);
}

void check_fits(const Type& given, const Type& wanted, Location at) {
    if (wanted.kind == Type::Object ? given.kind != Type::None && (given.kind != Type::Object ||
                                                                   !given.definition->derives_from(wanted.definition))
                                    : given.kind != wanted.kind)
        throw Problem(at, fmt::format("this is {}, and {} is needed", describe(given), describe(wanted)));
}

std::int32_t handle_of(const Found& found, const Graph& graph, Location at) {
    if (found.handle == 0)
        throw Problem(at, fmt::format("{} is a prototype, or in one", quote(graph.path(found.object))),
                      "spawn it, and use what that gives");
    return found.handle;
}

} // namespace wild::script
