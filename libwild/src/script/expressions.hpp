// Expressions, checked and turned into bytecode in one pass.
#pragma once

#include "base/text.hpp"
#include "script/program.hpp"

#include <wild/format/script.hpp>
#include <wild_engine.h>

#include <fmt/format.h>

namespace wild::script {

struct NativeRow {
    std::string_view word;
    char result;
    std::string_view parameters;
};

inline constexpr NativeRow natives[] = {
// NOLINT(*-avoid-c-arrays): the rows give the length
#define WILD_NATIVE(name, word, layer, result, parameters) {word, result, parameters},
#include <wild/format/script.def>
};

/// Keeps what an expression has on the interpreter's stack well within it.
inline constexpr int deepest = 24;

/// What an expression has come to. The last step to a variable is not yet taken, so that it may be assigned to.
struct Value {
    enum Place : std::uint8_t { Stack, Local, Property };

    Type type;
    Location at;
    Place place = Stack;
    std::size_t slot = 0;
    bool is_call = false;
    std::optional<ObjectIndex> object{}; ///< That a path has led to.
};

class Expressions {
public:
    Expressions(Program& program, Method& method)
        : program_(program), code_(program.code), method_(method), self_(*method.owner), in_(method.body) {
        for (const Variable& parameter : method.parameters)
            locals_.push_back({parameter.name, parameter.type, static_cast<std::int32_t>(slots_++)});
    }

protected:
    class Deeper {
    public:
        explicit Deeper(Expressions& body) : depth_(++body.depth_) {
            if (depth_ > deepest)
                throw Problem(body.in_.peek().at, fmt::format("this is nested deeper than the limit of {}", deepest));
        }
        Deeper(const Deeper&) = delete;
        Deeper& operator=(const Deeper&) = delete;
        ~Deeper() { --depth_; }

    private:
        int& depth_;
    };

    /// Returns where the last word is.
    template <class... Operands>
    std::size_t emit(Op op, Operands... operands) {
        code_.insert(code_.end(), {std::uint16_t{raw(op)}, static_cast<std::uint16_t>(operands)...});
        return code_.size() - 1;
    }

    void land(std::size_t jump) { code_[jump] = static_cast<std::uint16_t>(code_.size()); }

    void push(std::int32_t number) {
        number == static_cast<std::int16_t>(number) ? emit(Op::Short, number) : emit(Op::Number, number >> 16, number);
    }

    Value load(Value value) {
        if (value.place != Value::Stack)
            emit(value.place == Value::Local ? Op::Local : Op::Get, value.slot);
        if (value.type.kind == Type::Nothing)
            throw Problem(value.at, "this gives no value");
        return {value.type, value.at, Value::Stack, 0, false, value.object};
    }

    void need(const Value& value, const Type& type) { check_fits(load(value).type, type, value.at); }
    void expression(const Type& type) { need(either(), type); }

    /// An object is true unless it is none.
    void truth(const Value& value) {
        value.type.kind == Type::Object ? static_cast<void>(load(value)) : need(value, {});
    }

    /// `a or b`, and within that `a and b`. The second is not worked out if the first decides.
    Value either(bool is_or = true) {
        const auto operand = [&] { return is_or ? either(false) : negation(); };
        Value value = operand();
        while (in_.takes(is_or ? "or" : "and")) {
            truth(value);
            emit(Op::Copy);
            if (is_or)
                emit(Op::Not);
            const std::size_t decided = emit(Op::Unless, 0);
            emit(Op::Drop);
            truth(operand());
            land(decided);
            emit(Op::Not);
            emit(Op::Not);
            value = {{}, value.at};
        }
        return value;
    }

    Value negation() {
        const Deeper deeper(*this);
        const Location at = in_.peek().at;
        if (!in_.takes("not"))
            return comparison();
        truth(negation());
        emit(Op::Not);
        return {{}, at};
    }

    Value comparison() {
        static const std::map<std::string_view, std::pair<Op, bool>> signs{
            {"==", {Op::Equal, false}}, {"!=", {Op::Equal, true}}, {"<", {Op::Less, false}},
            {">=", {Op::Less, true}},   {">", {Op::More, false}},  {"<=", {Op::More, true}}};
        const Value left = arithmetic(true);
        if (in_.peek().kind != Token::Sign || !signs.contains(in_.peek().text))
            return left;
        const auto [op, is_reversed] = signs.at(in_.take().text);
        const Type type =
            op == Op::Equal && left.type.kind >= Type::Object ? Type{Type::Object, program_.object} : Type{};
        need(left, type);
        need(arithmetic(true), type);
        emit(op);
        if (is_reversed)
            emit(Op::Not);
        return {{}, left.at};
    }

    /// Sums, and within them products.
    Value arithmetic(bool is_sum) {
        static const std::map<std::string_view, Op> signs{
            {"+", Op::Add}, {"-", Op::Subtract}, {"*", Op::Multiply}, {"/", Op::Divide}, {"%", Op::Remainder}};
        const auto operand = [&] { return is_sum ? arithmetic(false) : signed_value(); };
        Value value = operand();
        while (in_.peek().kind == Token::Sign && signs.contains(in_.peek().text) &&
               (signs.at(in_.peek().text) <= Op::Subtract) == is_sum) {
            const Op op = signs.at(in_.take().text);
            need(value, {});
            need(operand(), {});
            emit(op);
            value = {{}, value.at};
        }
        return value;
    }

    Value signed_value() {
        const Location at = in_.peek().at;
        if (!in_.takes("-"))
            return postfix();
        push(0);
        need(postfix(), {});
        emit(Op::Subtract);
        return {{}, at};
    }

    /// With `before_call`, it stops at the dot before a method.
    Value postfix(bool before_call = false) {
        Value value = primary();
        while (in_.sees(".") && !(before_call && in_.peek(1).kind == Token::Word && in_.sees("(", 2))) {
            const Value owner = load(value);
            if (owner.type.kind != Type::Object)
                check_fits({owner.type.kind == Type::None ? Type::Nothing : owner.type.kind},
                           {Type::Object, program_.object}, owner.at);
            in_.take();
            value = member_value(*owner.type.definition, in_.name(), owner.object);
        }
        return value;
    }

    [[noreturn]] void no_member(const Definition& definition, const Token& name, std::string_view what,
                                std::optional<ObjectIndex> object) const {
        Suggestion suggestion(name.text);
        for (const Variable& property : definition.properties)
            suggestion.consider(property.name);
        for (const auto& [each, method] : definition.methods)
            suggestion.consider(each);
        for (const ObjectIndex child : object ? program_.graph[*object].children : std::vector<ObjectIndex>())
            suggestion.consider(program_.graph.name(child));
        throw Problem(name.at,
                      object ? fmt::format("{} holds no {}, and has no such {}", quote(program_.graph.path(*object)),
                                           quote(name.text), what)
                             : fmt::format("{} has no {} {}", quote(definition.name), what, quote(name.text)),
                      suggestion.fix());
    }

    const Method& member(const Definition& definition, const Token& name, bool wants_mode,
                         std::optional<ObjectIndex> object = {}) const {
        const auto found = definition.methods.find(name.text);
        if (found == definition.methods.end() || found->second->is_mode != wants_mode)
            no_member(definition, name, wants_mode ? "mode" : "method", object);
        return *found->second;
    }

    /// The object is on the stack.
    Value member_value(const Definition& definition, const Token& name, std::optional<ObjectIndex> object = {}) {
        if (in_.sees("(")) {
            const Method& method = member(definition, name, false, object);
            emit(Op::Call, method.number, arguments(method.parameters));
            return {{}, name.at, Value::Stack, 0, true};
        }
        const auto property = std::ranges::find(definition.properties, name.text, &Variable::name);
        if (property == definition.properties.end())
            no_member(definition, name, "property", object);
        return {property->type, name.at, Value::Property,
                static_cast<std::size_t>(property - definition.properties.begin())};
    }

    template <class Each>
    std::size_t arguments(std::size_t count, const Each& each) {
        const Location at = in_.peek().at;
        in_.expect("(");
        std::size_t given = 0;
        for (; given < count && !in_.sees(")") && (given == 0 || in_.takes(",")); ++given)
            each(given);
        if (given != count || in_.sees(",") || (count == 0 && !in_.sees(")")))
            throw Problem(at, fmt::format("this takes {} argument{}", count, count == 1 ? "" : "s"));
        in_.expect(")");
        return count;
    }

    std::size_t arguments(const std::vector<Variable>& parameters) {
        return arguments(parameters.size(), [&](std::size_t i) { expression(parameters[i].type); });
    }

    Value native(const NativeRow& row, const Token& name) {
        Type result = row.result == 'n' ? Type{} : Type{Type::Nothing};
        const auto argument = [&](std::size_t i) {
            const Token& first = in_.peek();
            if (row.parameters[i] == 'p') {
                const auto found = program_.take_path(in_);
                if (!found || in_.sees(".") || !program_.graph.attribute(found->object, tag::Prototype))
                    throw Problem(first.at, "this is not the path of a prototype");
                result = found->type;
                push(static_cast<std::int32_t>(raw(program_.graph[found->object].id)));
            } else if (row.parameters[i] == 'm') {
                if (!self_.derives_from(program_.director))
                    throw Problem(name.at, "only a Director can command");
                const auto takes_it = [&](const Definition& each) {
                    return each.methods.contains(first.text) && !each.methods.at(first.text)->is_mode &&
                           each.methods.at(first.text)->parameters.size() <= 1;
                };
                if (std::ranges::none_of(program_.definitions, takes_it))
                    throw Problem(first.at, fmt::format("no object has a method {} with at most one parameter",
                                                        quote(first.text)));
                push(program_.message(in_.name().text));
            } else {
                expression(row.parameters[i] == 'o' ? Type{Type::Object, program_.object} : Type{});
            }
        };
        emit(Op::Native, &row - std::begin(natives), arguments(row.parameters.size(), argument));
        return {result, name.at, Value::Stack, 0, true};
    }

    Value primary() {
        const Token& token = in_.peek();
        if (in_.takes("(")) {
            const Value value = load(either());
            in_.expect(")");
            return value;
        }
        if (token.kind == Token::Text) {
            const std::size_t over = emit(Op::Jump, 0);
            const std::size_t address = program_.add_text(in_.take().text);
            land(over);
            push(static_cast<std::int32_t>(address));
            return {{Type::Text}, token.at};
        }
        if (in_.takes("self")) {
            emit(Op::Self);
            return {{Type::Object, &self_}, token.at};
        }
        return token.kind == Token::Word && !is_keyword(token.text) ? named(token) : constant(token);
    }

    Value constant(const Token& token) {
        const Variable value = program_.take_constant(in_);
        push(value.value);
        return {value.type, token.at};
    }

    Value named(const Token& name) {
        const bool is_call = in_.sees("(", 1);
        const auto local = std::ranges::find(locals_, name.text, &Variable::name);
        if (!is_call && local != locals_.end()) {
            in_.take();
            if (method_.is_mode)
                emit(Op::Self);
            return {local->type, name.at, method_.is_mode ? Value::Property : Value::Local,
                    static_cast<std::size_t>(local->value)};
        }
        if (is_call ? self_.methods.contains(name.text)
                    : std::ranges::count(self_.properties, name.text, &Variable::name) != 0) {
            emit(Op::Self);
            return member_value(self_, in_.take());
        }
        if (is_call && program_.externs.contains(name.text)) {
            const Method& method = program_.externs.at(in_.take().text);
            emit(Op::Extern, method.number, arguments(method.parameters));
            return {{}, name.at, Value::Stack, 0, true};
        }
        if (const auto* row = std::ranges::find(natives, name.text, &NativeRow::word);
            is_call && row != std::end(natives))
            return native(*row, in_.take());
        if (!is_call && program_.constants.contains(name.text))
            return constant(name);
        if (const auto found = !is_call ? program_.take_path(in_) : std::nullopt) {
            push(handle_of(*found, program_.graph, name.at));
            return {found->type, name.at, Value::Stack, 0, false, found->object};
        }
        throw Problem(name.at,
                      fmt::format("there is no {} {}",
                                  is_call ? "method or function" : "variable, property, constant or arena",
                                  quote(name.text)),
                      suggestion_for(name));
    }

    std::string suggestion_for(const Token& name) const {
        Suggestion suggestion(name.text);
        for (const auto* list : {&locals_, &std::as_const(self_.properties)})
            for (const Variable& variable : *list)
                suggestion.consider(variable.name);
        for (const auto& [each, method] : self_.methods)
            suggestion.consider(each);
        for (const auto& [each, method] : program_.externs)
            suggestion.consider(each);
        for (const auto& [each, value] : program_.constants)
            suggestion.consider(each);
        for (const NativeRow& row : natives)
            suggestion.consider(in_.sees("(", 1) ? row.word : "");
        for (const ObjectIndex child : program_.graph[program_.graph[Graph::root].children.at(0)].children)
            suggestion.consider(program_.graph.name(child));
        return suggestion.fix();
    }

    Program& program_;
    std::vector<std::uint16_t>& code_;
    Method& method_;
    Definition& self_;
    Cursor in_;
    std::vector<Variable> locals_; ///< Each one's value is its slot.
    std::size_t slots_ = 0;
    int depth_ = 0;
};

} // namespace wild::script
