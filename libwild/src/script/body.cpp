// Statements, checked and turned into bytecode in one pass.
#include "script/expressions.hpp"

namespace wild::script {
namespace {

constexpr std::size_t most_locals = 32;

class Body : Expressions {
public:
    using Expressions::Expressions;

    void run() {
        method_.address = code_.size();
        code_.push_back(is_mode);
        block();
        in_.expect("end");
        emit(Op::Short, 0);
        emit(Op::Return);
        if (!method_.is_mode)
            code_[method_.address] =
                static_cast<std::uint16_t>((slots_ - method_.parameters.size()) << 8U | method_.parameters.size());
    }

private:
    void block() {
        const Deeper deeper(*this);
        const std::size_t outer = locals_.size();
        while (!in_.sees("end") && !in_.sees("else") && !in_.sees("elseif"))
            statement();
        locals_.resize(outer);
    }

    void statement() {
        const Token& first = in_.peek();
        if (in_.takes("if")) {
            branches();
        } else if (in_.takes("while")) {
            const std::size_t top = code_.size();
            const std::size_t out = condition("do");
            block();
            in_.expect("end");
            emit(Op::Jump, top);
            land(out);
        } else if (in_.takes("var")) {
            variable();
        } else if (in_.takes("return")) {
            in_.peek().starts_line || in_.sees("end") ? push(0) : expression({});
            emit(Op::Return);
        } else if (in_.takes("wait")) {
            if (!method_.is_mode)
                throw Problem(first.at, "only a mode can wait", "use 'send self.Method() after N', or 'become' a mode");
            expression({});
            emit(Op::Wait);
        } else if (in_.takes("become")) {
            emit(Op::Become, member(self_, in_.name(), true).number);
            if (method_.is_mode) {
                push(0);
                emit(Op::Return);
            }
        } else if (in_.takes("send")) {
            send();
        } else {
            if (first.kind != Token::Word || (is_keyword(first.text) && first.text != "self"))
                in_.refuse("a statement");
            assignment();
        }
    }

    /// Returns the jump that is taken if it does not hold.
    std::size_t condition(std::string_view then) {
        truth(either());
        in_.expect(then);
        return emit(Op::Unless, 0);
    }

    void branches() {
        std::vector<std::size_t> ends;
        do {
            const std::size_t next = condition("then");
            block();
            if (!in_.sees("end"))
                ends.push_back(emit(Op::Jump, 0));
            land(next);
        } while (in_.takes("elseif"));
        if (in_.takes("else"))
            block();
        in_.expect("end");
        for (const std::size_t jump : ends)
            land(jump);
    }

    /// A mode's are kept as properties, since they outlast its waits.
    void variable() {
        const Token& name = in_.name();
        const std::optional<Type> given = in_.takes(":") ? std::optional(program_.take_type(in_)) : std::nullopt;
        in_.expect("=");
        if (method_.is_mode)
            emit(Op::Self);
        const Value value = load(either());
        const Type type =
            given.value_or(value.type.kind == Type::None ? Type{Type::Object, program_.object} : value.type);
        check_fits(value.type, type, value.at);
        if (std::ranges::find(locals_, name.text, &Variable::name) != locals_.end())
            throw Problem(name.at, fmt::format("there is already a variable {}", quote(name.text)));
        // They count down from the last, and so are apart from the properties of every definition that has this mode.
        const std::size_t slot = method_.is_mode ? WILD_VALUES - 1 - locals_.size() : slots_++;
        const auto collides = [&](const Definition& each) {
            return each.derives_from(&self_) && each.properties.size() + locals_.size() >= WILD_VALUES;
        };
        if (method_.is_mode ? std::ranges::any_of(program_.definitions, collides) : slots_ > most_locals)
            throw Problem(
                name.at,
                method_.is_mode
                    ? fmt::format("properties and a mode's variables together are over the limit of {}", WILD_VALUES)
                    : fmt::format("the variables are over the limit of {}", most_locals));
        locals_.push_back({name.text, type, static_cast<std::int32_t>(slot)});
        emit(method_.is_mode ? Op::Set : Op::SetLocal, slot);
    }

    void assignment() {
        const Value target = postfix();
        const Token& sign = in_.peek();
        if (!in_.sees("=") && !in_.sees("+=") && !in_.sees("-=")) {
            if (!target.is_call)
                in_.refuse("'=' or a call");
            emit(Op::Drop);
            return;
        }
        if (target.place == Value::Stack)
            throw Problem(target.at, "only a variable or a property can be assigned to");
        if (in_.take().text != "=") {
            check_fits(target.type, {}, target.at);
            if (target.place == Value::Property)
                emit(Op::Copy);
            load(target);
        }
        expression(target.type);
        if (sign.text != "=")
            emit(sign.text == "+=" ? Op::Add : Op::Subtract);
        emit(target.place == Value::Local ? Op::SetLocal : Op::Set, target.slot);
    }

    void send() {
        const Value target = load(postfix(true));
        check_fits(target.type, {Type::Object, program_.object}, target.at);
        in_.expect(".");
        const Token& name = in_.name();
        const Definition& definition = target.type.kind == Type::Object ? *target.type.definition : *program_.object;
        const Method& method = member(definition, name, false, target.object);
        if (method.parameters.size() > 1)
            throw Problem(name.at, "what is sent can have at most one parameter");
        if (arguments(method.parameters) == 0)
            push(0);
        in_.takes("after") ? expression({}) : push(1);
        emit(Op::Send, method.number | (definition.is_prompt ? is_prompt : 0));
    }
};

} // namespace

void compile_body(Program& program, Method& method) {
    Body(program, method).run();
}

} // namespace wild::script
