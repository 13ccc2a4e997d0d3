#include "front/resolve/with.hpp"

#include "script/tokens.hpp"

namespace wild {
namespace {

using script::Token;

/// None if the text has a mistake, which the link stage reports.
std::vector<Token> tokens_of(const Source& source) {
    try {
        return script::read_tokens(source);
    } catch (const Problem&) {
        return {};
    }
}

/// Null for what the link stage must settle: a constant, an object of another part, or a mistake.
const Element* target_of(std::string_view path, const Element& element, const Given& given, Outline& outline) {
    if (path == "self")
        return &element;
    try {
        const Element* const found = outline.look_up(path, given);
        if (found == nullptr || found->type == nullptr || !becomes_node(found->type->id))
            return nullptr;
        const Element& own = Outline::follow(element, *given.author, *found);
        return path.find('.') != std::string_view::npos || own.path() != path ? &own : nullptr;
    } catch (const AlreadyReported&) {
        return nullptr;
    }
}

} // namespace

void read_with(Graph& graph, const Element& element, const Record& record, Outline& outline) {
    const Given* const given = record.find("with");
    if (given == nullptr)
        return;
    const Source source{{}, std::string(given->field->value)};
    const std::vector<Token> tokens = tokens_of(source);
    std::string text;
    std::size_t copied = 0;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (tokens[i].kind != Token::Word || tokens[i - 1].text != "=")
            continue;
        const std::size_t start = tokens[i].at.offset;
        std::string path(tokens[i].text);
        for (; tokens[i + 1].kind == Token::Sign && tokens[i + 1].text == "." && tokens[i + 2].kind == Token::Word;
             i += 2)
            path.append(".").append(tokens[i + 2].text);
        if (const Element* const target = target_of(path, element, *given, outline)) {
            graph[element.object].friends.push_back({tag::With, target->object});
            text.append(source.text, copied, start - copied).append("self");
            copied = tokens[i].at.offset + tokens[i].text.size();
        }
    }
    graph.set(element.object, tag::With, as_bytes(text + source.text.substr(copied) + '\0'));
}

} // namespace wild
