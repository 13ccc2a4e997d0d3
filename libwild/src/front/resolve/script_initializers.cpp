// Scans the tokens of a `with` field for a dotted path after each '='. All else in the text, including its mistakes, is
// left for the script compiler in the link stage.
#include "front/resolve/script_initializers.hpp"

#include "script/lexer.hpp"

namespace wild {
namespace {

using script::Token;

/// A word or a dotted path that stands after a '='.
struct AssignedPath {
    std::string path;  ///< Without any spaces that the text has around the dots.
    std::size_t start; ///< The offset of its first character in the text.
    std::size_t end;   ///< The offset after its last character.
};

/// Whether the tokens start with a dot and a word. The last token of a list is always an End.
bool continues_path(std::span<const Token> tokens) {
    return tokens[0].kind == Token::Sign && tokens[0].text == "." && tokens[1].kind == Token::Word;
}

/// Reads the path that starts with the first token, which is a word.
AssignedPath read_assigned_path(std::span<const Token> tokens) {
    std::string path(tokens.front().text);
    std::size_t last = 0;
    while (continues_path(tokens.subspan(last + 1))) {
        last += 2;
        path += '.';
        path += tokens[last].text;
    }
    return {.path = std::move(path),
            .start = tokens.front().at.offset,
            .end = tokens[last].at.offset + tokens[last].text.size()};
}

std::vector<AssignedPath> find_assigned_paths(const Source& source) {
    // A text that cannot be split into tokens is stored as it is, and the script compiler reports the mistake. The
    // tokenizer uses no Report, so its Problem is never that of a stopped run.
    const Result<std::vector<Token>> scanned = guarded([&] { return script::read_tokens(source); });
    if (!scanned)
        return {};

    const std::span<const Token> tokens = *scanned;
    std::vector<AssignedPath> paths;
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (tokens[i - 1].text == "=" && tokens[i].kind == Token::Word)
            paths.push_back(read_assigned_path(tokens.subspan(i)));
    }
    return paths;
}

/// Returns the object that a path means for `object`. Returns null for what the link stage must settle: a constant, an
/// object of another part, or a mistake.
const SceneObject* find_assigned_object(NameLookup& lookup, std::string_view path, const SceneObject& object,
                                        const FieldValue& field) {
    if (path == "self")
        return &object;
    const SceneObject* const found = lookup.find_path(path, field).object;
    if (found == nullptr || !becomes_node(found->type->id))
        return nullptr;

    // A single word may also be a script's constant. It can wait for the link stage if it is the target's whole path.
    const SceneObject& target = redirect_into_copy(object, *field.written_on, *found);
    const bool is_single_word = path.find('.') == std::string_view::npos;
    if (is_single_word && target.path() == path)
        return nullptr;
    return &target;
}

} // namespace

void read_script_initializers(ResolveContext& context, const SceneObject& object, const FieldSet& fields) {
    const FieldValue* const field = fields.find("with");
    if (field == nullptr)
        return;

    const Source source{.path = {}, .text = std::string(field->field->value)};
    std::string rewritten;
    std::size_t copied_up_to = 0;
    for (const AssignedPath& assigned : find_assigned_paths(source)) {
        const SceneObject* const target = find_assigned_object(context.lookup, assigned.path, object, *field);
        if (target == nullptr)
            continue;
        context.graph[object.index].friends.push_back({.tag = tag::With, .target = target->index});
        rewritten += source.text.substr(copied_up_to, assigned.start - copied_up_to);
        rewritten += "self";
        copied_up_to = assigned.end;
    }
    rewritten += source.text.substr(copied_up_to);
    rewritten += '\0';
    context.graph.set(object.index, tag::With, as_bytes(rewritten));
}

} // namespace wild
