// From a scene's modules to its CODE, and each scripted object's DEFINITION.
#include "base/report.hpp"
#include "base/text.hpp"
#include "graph/source_names.hpp"
#include "script/compile_scripts.hpp"
#include "script/program.hpp"

#include <wild/format/script.hpp>
#include <wild_engine.h>

#include <set>

namespace wild {
namespace script {
namespace {

constexpr std::size_t most_parameters = 8;
constexpr std::size_t most_methods = 1000;
static_assert(most_methods < WILD_MESSAGE_OWN);

class Modules {
public:
    Modules(Graph& graph, ObjectReport& report) : graph_(graph), program_(graph), objects_report_(report) {}

    void run() {
        report_.run([&] {
            for (const ObjectIndex object : graph_.walk())
                if (const auto module = graph_.attribute(object, tag::Module))
                    attempt([&] { read_module(as_text(*module)); });
            for (auto& [cursor, is_extern] : globals_)
                attempt([&, &in = cursor, is_extern = is_extern] { read_global(in, is_extern); });
            for (auto& [definition, cursor] : report_.failed() ? decltype(heads_)() : heads_)
                attempt([&, own = definition, in = cursor] { read_members(*own, in); });
            if (!report_.failed())
                for (Method& method : program_.methods)
                    attempt([&] { compile_body(program_, method); });
        });
        objects_report_.run_report().merge(report_);
        if (!report_.failed())
            bind_objects();
    }

private:
    template <class Work>
    void attempt(const Work& work) {
        report_.attempt({}, work);
    }

    const Token* tokens_of(Source source) {
        return tokens_.emplace_back(read_tokens(sources_.emplace_back(std::move(source)))).data();
    }

    /// Up to the `end` of what `opener` has opened.
    static void skip_block(Cursor& in, const Token& opener) {
        for (std::vector open{&opener}; !open.empty(); in.take()) {
            if (in.peek().kind == Token::End || in.sees("object") ||
                ((in.sees("method") || in.sees("mode")) && open.back()->text != "object"))
                throw Problem(open.back()->at, fmt::format("this {} has no 'end'", quote(open.back()->text)));
            if (in.sees("if") || in.sees("while") || in.sees("method") || in.sees("mode"))
                open.push_back(&in.peek());
            else if (in.sees("end"))
                open.pop_back();
        }
    }

    /// Finds the names first, so that anything may name what comes later.
    void read_module(std::string_view module) {
        const std::size_t end = std::min(module.find('\0'), module.size() - 1);
        for (Cursor in(tokens_of({module.substr(0, end), std::string(module.substr(end + 1))}));
             in.peek().kind != Token::End;) {
            if (in.sees("const") || in.sees("extern")) {
                const bool is_extern = in.take().text == "extern";
                globals_.emplace_back(in, is_extern);
                while (in.peek().kind != Token::End && !(is_keyword(in.peek().text) && in.peek().starts_line))
                    in.take();
                continue;
            }
            const bool is_prompt = in.takes("prompt");
            const Token& opener = in.peek();
            if (!in.takes("object"))
                in.refuse("'object', 'const' or 'extern'");
            const Token& name = in.name();
            if (std::ranges::count(program_.definitions, name.text, &Definition::name) != 0)
                throw Problem(name.at, fmt::format("{} is already defined", quote(name.text)));
            heads_.emplace_back(&program_.definitions.emplace_back(Definition{name.text, name.at, nullptr, is_prompt}),
                                in);
            skip_block(in, opener);
        }
    }

    std::vector<Variable> read_parameters(Cursor& in) const {
        std::vector<Variable> parameters;
        in.expect("(");
        while (!in.takes(")")) {
            if (!parameters.empty())
                in.expect(",");
            const Token& name = in.name();
            if (parameters.size() == most_parameters || std::ranges::count(parameters, name.text, &Variable::name) != 0)
                throw Problem(name.at, fmt::format("there can be {} parameters, with distinct names", most_parameters));
            parameters.push_back({name.text, in.takes(":") ? program_.take_type(in) : Type{}});
        }
        return parameters;
    }

    void read_global(Cursor& in, bool is_extern) {
        const Token& name = in.name();
        if (program_.externs.contains(name.text) || program_.constants.contains(name.text))
            throw Problem(name.at, fmt::format("{} is already declared", quote(name.text)));
        if (is_extern) {
            program_.externs.emplace(name.text,
                                     Method{static_cast<std::uint16_t>(program_.externs.size()), read_parameters(in)});
        } else {
            in.expect("=");
            program_.constants.emplace(name.text, program_.take_constant(in));
        }
        if (!in.peek().starts_line || (in.peek().kind != Token::End && !is_keyword(in.peek().text)))
            in.refuse("the next declaration");
    }

    void read_property(Definition& definition, Cursor& in) {
        const Token& name = in.name();
        const std::optional<Type> given = in.takes(":") ? std::optional(program_.take_type(in)) : std::nullopt;
        const Location at = in.peek(1).at;
        Variable property{{}, given.value_or(Type{})};
        if (in.takes("="))
            property = program_.take_constant(in);
        else if (property.type.kind == Type::Text)
            property.value = static_cast<std::int32_t>(program_.add_text(""));
        const Type type =
            given.value_or(property.type.kind == Type::None ? Type{Type::Object, program_.object} : property.type);
        if (property.type.kind != Type::Object)
            check_fits(property.type, type, at);
        else // its definition may not have been read yet
            later_.emplace_back(property.type, type, at);
        property = {name.text, type, property.value};
        const auto inherited = std::ranges::find(definition.properties, name.text, &Variable::name);
        if (inherited != definition.properties.end()) {
            later_.emplace_back(type, inherited->type, name.at);
            inherited->value = property.value;
        } else if (definition.properties.push_back(property); definition.properties.size() > WILD_VALUES) {
            throw Problem(name.at, fmt::format("the properties are over the limit of {}", WILD_VALUES));
        }
    }

    void read_method(Definition& definition, Cursor& in) {
        const Token& opener = in.take();
        const Token& name = in.name();
        for (const std::string_view known : std::span(program_.messages).first(default_mode))
            if (known != name.text && same_word(known, name.text))
                throw Problem(
                    name.at,
                    fmt::format("the engine knows {}, and would never start {}", quote(known), quote(name.text)),
                    "names match by letter case");
        const bool is_mode = opener.text == "mode";
        Method& method = program_.methods.emplace_back(Method{program_.message(name.text),
                                                              is_mode ? std::vector<Variable>() : read_parameters(in),
                                                              is_mode, &definition, in});
        skip_block(in, opener);
        if (method.number <= resume) {
            const bool has_visitor = method.number == WILD_MESSAGE_ENTER || method.number == WILD_MESSAGE_LEAVE;
            if (is_mode != (method.number == default_mode) || method.parameters.size() != (has_visitor ? 1 : 0) ||
                (has_visitor && method.parameters[0].type != Type{Type::Object, program_.object}))
                throw Problem(name.at, fmt::format("the engine knows this as '{} {}{}'",
                                                   method.number == default_mode ? "mode" : "method", name.text,
                                                   method.number == default_mode ? ""
                                                   : has_visitor                 ? "(who: Object)"
                                                                                 : "()"));
        }
        const Method* const before = std::exchange(definition.methods[name.text], &method);
        if (before != nullptr && before->owner == &definition)
            throw Problem(name.at, fmt::format("{} already has {}", quote(definition.name), quote(name.text)));
        if (before != nullptr &&
            (before->is_mode != is_mode ||
             !std::ranges::equal(before->parameters, method.parameters, {}, &Variable::type, &Variable::type)))
            throw Problem(name.at, fmt::format("this differs from the {} of {}, which it replaces", quote(name.text),
                                               quote(before->owner->name)));
        if (program_.messages.size() > most_methods)
            throw Problem(name.at,
                          fmt::format("the names of methods and modes are over the limit of {}", most_methods));
    }

    void read_members(Definition& definition, Cursor in) {
        const Token* const base = in.takes(":") ? &in.name() : nullptr;
        const Definition& found = base != nullptr ? program_.definition_named(*base) : *program_.object;
        if (base != nullptr && found.base == nullptr && &found != program_.object)
            throw Problem(base->at, fmt::format("{} must be defined before what derives from it", quote(base->text)));
        definition.base = &found;
        definition.is_prompt = definition.is_prompt || found.is_prompt;
        definition.properties = found.properties;
        definition.methods = found.methods;
        while (!in.takes("end")) {
            if (in.takes("property"))
                read_property(definition, in);
            else if (in.sees("method") || in.sees("mode"))
                read_method(definition, in);
            else
                in.refuse("'property', 'method', 'mode' or 'end'");
        }
        if (&definition == heads_.back().first)
            for (const auto& [given, wanted, at] : later_)
                attempt([given = given, wanted = wanted, at = at] { check_fits(given, wanted, at); });
    }

    std::vector<std::int32_t> first_values(const Definition& definition, ObjectIndex object) {
        std::vector<std::int32_t> values;
        for (const Variable& property : definition.properties)
            values.push_back(property.value);
        const std::string_view with = as_text(graph_.attribute(object, tag::With).value_or(ByteSpan()));
        const std::vector<Friend>& friends = graph_[object].friends;
        auto path = friends.begin();
        const auto take_value = [&](Cursor& in) {
            path = std::ranges::find(path, friends.end(), tag::With, &Friend::tag);
            if (path == friends.end() || !in.takes("self"))
                return program_.take_constant(in);
            const Found found = program_.found_at((path++)->target);
            return Variable{{}, found.type, handle_of(found, graph_, {})};
        };
        for (Cursor in(tokens_of({{}, std::string(with.substr(0, with.find('\0')))})); in.peek().kind != Token::End;
             in.takes(",")) {
            const Token& name = in.name();
            Suggestion suggestion(name.text);
            const auto property = std::ranges::find_if(definition.properties, [&](const Variable& each) {
                suggestion.consider(each.name);
                return each.name == name.text;
            });
            if (property == definition.properties.end())
                throw Problem(name.at, fmt::format("{} has no property {}", quote(definition.name), quote(name.text)),
                              suggestion.fix());
            in.expect("=");
            const Variable value = take_value(in);
            if (in.sees("."))
                throw Problem(name.at,
                              fmt::format("the path for {} leads to no {}", quote(name.text), quote(in.peek(1).text)));
            check_fits(value.type, property->type, name.at);
            values[static_cast<std::size_t>(property - definition.properties.begin())] = value.value;
        }
        return values;
    }

    void bind(ObjectIndex object) {
        const Definition& definition = program_.definition_named({Token::Word, script_of(graph_, object)});
        for (const auto& [base, needed] : {std::pair(program_.world, type::World), {program_.piece, type::Arena}})
            if (definition.derives_from(base) && graph_[object].type != needed)
                throw Problem(fmt::format("{} derives from {}, so only {} can have it", quote(definition.name),
                                          base->name, needed == type::World ? "the world" : "an arena"));
        const std::vector<std::int32_t> values = first_values(definition, object);
        std::vector<std::uint16_t>& code = program_.code;
        const auto [known, is_new] = written_.try_emplace({&definition, values}, code.size());
        const auto add = [&](auto word) { code.push_back(static_cast<std::uint16_t>(word)); };
        if (is_new) {
            add(definition.methods.size() | (definition.is_prompt ? is_prompt : 0));
            for (const auto& [name, method] : definition.methods) {
                add(method->number);
                add(method->address);
            }
            add(values.size());
            for (const std::int32_t value : values) {
                add(value >> 16);
                add(value);
            }
        }
        graph_.set(object, tag::Definition, bytes_of(format::U16{static_cast<std::uint16_t>(known->second)}));
        for (std::optional each = object; definition.is_prompt && each; each = graph_[*each].parent)
            if (graph_[*each].type == type::Arena)
                graph_.set(*each, tag::Prompt, bytes_of(std::uint8_t{1}));
    }

    void bind_objects() {
        for (const ObjectIndex object : graph_.walk()) {
            try {
                if (!script_of(graph_, object).empty())
                    bind(object);
                else if (graph_.attribute(object, tag::With))
                    throw Problem("there is none for 'with' to give values to");
            } catch (const Problem& problem) {
                objects_report_.error(object, fmt::format("script: {}", problem.what()), problem.fix());
            }
        }
        std::vector<std::uint16_t>& code = program_.code;
        std::vector<std::uint16_t> names{static_cast<std::uint16_t>(program_.messages.size())};
        for (const std::string_view name : program_.messages)
            names.push_back(static_cast<std::uint16_t>(program_.add_text(name)));
        code[0] = static_cast<std::uint16_t>(code.size());
        code.insert(code.end(), names.begin(), names.end());
        code.push_back(0);
        if (code.size() > UINT16_MAX)
            throw Problem(fmt::format("the scripts take {} words, over the limit of {}", code.size(), UINT16_MAX));
        for (const ObjectIndex object : graph_.walk())
            for (const Tag source : {tag::Script, tag::With, tag::Module})
                graph_.remove(object, source);
        if (!written_.empty())
            graph_.set(graph_[Graph::root].children.at(0), tag::Code,
                       bytes_of(std::vector<format::U16>(code.begin(), code.end())));
    }

    Graph& graph_;
    Program program_;
    ObjectReport& objects_report_;
    Report report_;
    std::deque<Source> sources_;
    std::deque<std::vector<Token>> tokens_;
    std::vector<std::pair<Cursor, bool>> globals_; ///< And whether each is an extern.
    std::vector<std::pair<Definition*, Cursor>> heads_;
    std::vector<std::tuple<Type, Type, Location>> later_; ///< To check when all definitions have their bases.
    std::map<std::pair<const Definition*, std::vector<std::int32_t>>, std::size_t> written_;
};

} // namespace
} // namespace script

Bytes seal_code(const Graph& graph, ByteSpan code) {
    std::uint32_t check = 0;
    for (const ObjectIndex object : graph.walk())
        if (becomes_node(graph[object].type) && graph[object].type > type::World)
            check = std::rotl(check, 5) + raw(hash_path(source_path(graph, object))) +
                    (graph.attribute(object, tag::Prototype) ? 1 : 0);
    Bytes file;
    put(file, format::U32{check});
    append(file, code);
    return file;
}

void compile_scripts(Graph& graph, ObjectReport& report) {
    const auto has_any = [&](ObjectIndex object) {
        return graph.attribute(object, tag::Script) || graph.attribute(object, tag::With) ||
               graph.attribute(object, tag::Module);
    };
    const bool has_sources = std::ranges::any_of(graph.walk(), has_any);
    const ObjectIndex world = graph[Graph::root].children.at(0);
    if (const auto file = graph.attribute(world, tag::Code)) {
        const ByteSpan code = file->subspan(std::min(file->size(), sizeof(format::U32)));
        if (has_sources || !std::ranges::equal(seal_code(graph, code), *file))
            report.error(world, "code: it was compiled for other objects than these, or there are script sources too",
                         "name the scripts' sources instead, and remove 'code', 'definition' and 'prompt'");
        graph.set(world, tag::Code, Bytes(code.begin(), code.end()));
    } else if (has_sources) {
        script::Modules(graph, report).run();
    }
}

} // namespace wild
