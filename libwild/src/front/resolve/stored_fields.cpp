// Encodes each attribute according to its Kind, with `encode_value` of base/values.hpp, and looks up each friend.
#include "front/resolve/stored_fields.hpp"

#include "graph/unresolved_friend.hpp"

namespace wild {
namespace {

/// One-byte attributes that are left out of the file when they are 0. A new attribute need not be listed. If it is, all
/// its readers must treat its absence as 0.
constexpr std::array omitted_when_zero{tag::Prototype, tag::Flags, tag::Loop,       tag::Play,          tag::KeepName,
                                       tag::Streamed,  tag::Sky,   tag::OwnPalette, tag::CollisionOnly, tag::Prompt};

/// A field with no word is made by the compiler, and a field with no symbol is a setting.
bool is_stored_as_written(const FieldSpec& spec) {
    return !spec.word.empty() && !spec.symbol.empty();
}

Bank bank_of_field(const FieldSpec& spec) {
    return spec.chip ? Bank::Chip : Bank::Any;
}

/// A declared field has its default as bytes, and a built-in field has it as the text in its row.
void store_default(Graph& graph, ObjectIndex object, const FieldSpec& spec) {
    if (spec.default_value)
        graph.set(object, spec.tag, *spec.default_value, bank_of_field(spec));
    else if (!spec.fallback.empty())
        graph.set(object, spec.tag, encode_value({spec.fallback}, spec.kind));
}

void read_stored_attribute(ResolveContext& context, ObjectIndex object, const FieldSet& fields, const FieldSpec& spec) {
    Graph& graph = context.graph;
    const FieldValue* const value = fields.find(spec);
    if (value == nullptr) {
        if (spec.required)
            fields.report_missing(spec.word);
        else
            store_default(graph, object, spec);
        return;
    }

    if (spec.kind == Kind::File) {
        if (const Bytes* const contents = context.assets.read_bytes(fields, value))
            graph.set(object, spec.tag, context.assets.store(graph, *contents, bank_of_field(spec)));
        return;
    }
    const std::optional<Bytes> bytes = fields.read(value, [&](Text text) { return encode_value(text, spec.kind); });
    if (bytes)
        graph.set(object, spec.tag, *bytes, bank_of_field(spec));
}

/// Records a friend as a path, for the link stage to find among the other parts.
void defer_friend(Graph& graph, ObjectIndex object, const FieldValue& value) {
    const FieldSpec& spec = *value.spec;
    add_unresolved_friend(graph, object,
                          {.tag = spec.tag,
                           .path = std::string(value.trimmed()),
                           .types = spec.targets,
                           .where = fmt::format("{} in {}", spec.word, value.source->path.filename().string())});
}

void store_friend(Graph& graph, const SceneObject& object, const FieldValue& value, const SceneObject& target) {
    // A `parent` that only repeats the nesting is ignored, so that a copy moves with the object that holds the copy.
    const Tag friend_tag = value.spec->tag;
    if (friend_tag == tag::Parent && &target == value.written_on->parent)
        return;
    graph.set_friend(object.index, friend_tag, redirect_into_copy(object, *value.written_on, target).index);
}

void read_stored_friend(ResolveContext& context, const SceneObject& object, const FieldSet& fields,
                        const FieldSpec& spec) {
    // An empty value counts as absent, so that an override can take a friend away.
    const FieldValue* const value = fields.find(spec);
    if (value == nullptr || value->trimmed().empty()) {
        if (spec.required)
            fields.report_missing(spec.word);
        return;
    }

    const std::optional<LookupResult> result =
        fields.read(value, [&](Text) { return context.lookup.resolve_as(*value, spec.targets); });
    if (!result)
        return;
    if (result->status == LookupResult::Status::Found)
        store_friend(context.graph, object, *value, *result->object);
    else if (result->status == LookupResult::Status::InAnotherPart)
        defer_friend(context.graph, object.index, *value);
}

} // namespace

void read_stored_fields(ResolveContext& context, const SceneObject& object, const FieldSet& fields) {
    for (const FieldSpec& spec : object.type->fields) {
        if (!is_stored_as_written(spec))
            continue;
        if (spec.kind == Kind::Friend)
            read_stored_friend(context, object, fields, spec);
        else
            read_stored_attribute(context, object.index, fields, spec);
    }
}

void remove_attributes_that_are_zero(Graph& graph, ObjectIndex object) {
    for (const Tag flag : omitted_when_zero) {
        if (graph.attribute_as<std::uint8_t>(object, flag) == 0)
            graph.remove(object, flag);
    }
}

} // namespace wild
