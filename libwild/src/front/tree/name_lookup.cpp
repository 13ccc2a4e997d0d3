// The scoping rules for references, which docs/sources.md gives under "Names and friends", and the suggestions for a
// reference that leads nowhere.
#include "front/tree/name_lookup.hpp"

#include "front/parse/spelling.hpp"

namespace wild {
namespace {

using LookupStatus = LookupResult::Status;

LookupResult found_object(SceneObject& object) {
    return {.status = LookupStatus::Found, .object = &object};
}

/// Returns the scope that a field is written in. An object has at most one defining node in each source before it is
/// copied, so the source identifies the node.
const FileScope& scope_of(const FieldValue& field) {
    const auto is_in_source = [&](const DefiningNode& defining) { return defining.node->at.source == field.source; };
    return *std::ranges::find_if(field.written_on->defining_nodes, is_in_source)->scope;
}

/// An empty list of types allows any type.
bool is_allowed_target(const SceneObject& object, std::string_view types) {
    return object.type != nullptr && (types.empty() || object.type->is_in(types));
}

/// Returns the last `count` names of a path, or nothing if the path has no more names than that.
std::optional<std::string_view> last_names(std::string_view path, std::size_t count) {
    std::size_t dots = 0;
    for (std::size_t start = path.size(); start > 0; --start) {
        if (path[start - 1] == '.')
            ++dots;
        if (dots == count)
            return path.substr(start);
    }
    return std::nullopt;
}

} // namespace

void NameLookup::expand_instances() {
    instances_.expand_subtree(tree_.scene());
}

/// Expands the object if it is an instance, so that its type and its children are known.
LookupResult NameLookup::enter(SceneObject& object) {
    instances_.expand(object);
    if (object.type == nullptr)
        return {.status = LookupStatus::BrokenObject};
    return found_object(object);
}

/// Follows a dotted path whose first name is that of a child of `start`.
LookupResult NameLookup::descend(SceneObject& start, std::string_view path) {
    LookupResult current = enter(start);
    while (current.status == LookupStatus::Found) {
        const std::size_t dot = path.find('.');
        SceneObject* const child = tree_.find_child(*current.object, path.substr(0, dot));
        if (child == nullptr)
            return {.status = LookupStatus::NotFound};
        current = enter(*child);
        if (dot == std::string_view::npos)
            break;
        path.remove_prefix(dot + 1);
    }
    return current;
}

LookupResult NameLookup::find_path(std::string_view path, const FieldValue& field) {
    // A path may start with the name of its file's root, if that root lies below the World.
    const FileScope& scope = scope_of(field);
    const std::string_view first_name = path.substr(0, path.find('.'));
    const bool starts_at_root = !first_name.empty() && first_name == scope.root_name;
    if (starts_at_root && scope.root->depth > tree_.world().depth) {
        if (first_name == path)
            return enter(*scope.root);
        const LookupResult in_file = descend(*scope.root, path.substr(first_name.size() + 1));
        if (in_file.status != LookupStatus::NotFound)
            return in_file;
    }
    return descend(tree_.world(), path);
}

LookupResult NameLookup::resolve(std::string_view reference, const FieldValue& field) {
    if (SceneObject* const model_node = find_model_node(reference, field))
        return found_object(*model_node);

    const std::size_t bar = reference.find('|');
    if (bar != std::string_view::npos) {
        if (const TypeSpec* const type = schema_.find(reference.substr(0, bar)))
            return resolve_typed_name(*type, reference.substr(bar + 1), field);
    }
    return resolve_path(reference, field);
}

LookupResult NameLookup::resolve_as(const FieldValue& field, std::string_view types) {
    const LookupResult result = resolve(field.trimmed(), field);
    const SceneObject* const object = result.object;
    if (object != nullptr && !is_allowed_target(*object, types)) {
        throw Problem(fmt::format("{} is of type {}, and it must be: {}", quote(object->path()),
                                  spell_word(object->type->word, field.at()), types));
    }
    return result;
}

/// The nodes of a model refer to each other by bare name. Returns null for a field that is not in a model.
SceneObject* NameLookup::find_model_node(std::string_view name, const FieldValue& field) const {
    if (field.source->dialect != Dialect::Model)
        return nullptr;
    const std::vector<SceneObject*> named = tree_.find_written(scope_of(field), sanitize_name(name));
    if (named.empty() || named.front()->type == nullptr)
        return nullptr;
    return named.front();
}

LookupResult NameLookup::resolve_path(std::string_view path, const FieldValue& field) {
    const LookupResult result = find_path(path, field);
    const bool is_missing = result.status == LookupStatus::NotFound;
    if (is_missing && path == tree_.world().name)
        return found_object(tree_.world());
    if (is_missing && path == tree_.scene().name)
        return found_object(tree_.scene());

    // A link to a part is replaced by the part's root, so a friend cannot lead to it yet either.
    const bool is_part_link = result.object != nullptr && result.object->is(type::Link);
    const bool may_lead_into_part = other_parts_ == OtherParts::Expected && field.spec->kind == Kind::Friend;
    if (may_lead_into_part && (is_missing || is_part_link))
        return {.status = LookupStatus::InAnotherPart};

    if (is_missing)
        throw Problem(fmt::format("there is no object {}", quote(path)), suggest_path(path, *field.spec));
    return result;
}

/// Finds the nearest object of this type and name in the field's scope.
LookupResult NameLookup::resolve_typed_name(const TypeSpec& type, std::string_view name, const FieldValue& field) {
    std::vector<SceneObject*> candidates;
    for (SceneObject* const object : tree_.find_written(scope_of(field), name)) {
        // An instance may have the same name as the original that it is looking for.
        if (object->expansion == Expansion::InProgress)
            continue;
        const LookupResult entered = enter(*object);
        if (entered.status == LookupStatus::BrokenObject)
            return entered;
        if (object->type == &type)
            candidates.push_back(object);
    }

    const std::string description = fmt::format("{} {}", type.word, quote(name));
    if (candidates.empty())
        throw Problem(fmt::format("this file has no {}", description), suggest_typed_name(type, name, field));
    return found_object(nearest_object(candidates, *field.written_on, description));
}

std::vector<SceneObject*> NameLookup::objects_in_scope_of(const FieldValue& field) {
    return tree_.objects_written_in(scope_of(field));
}

std::string NameLookup::suggest_path(std::string_view path, const FieldSpec& spec) {
    Suggestion suggestion(path);
    const std::size_t name_count = static_cast<std::size_t>(std::ranges::count(path, '.')) + 1;
    for (const SceneObject& object : tree_.objects()) {
        if (!is_allowed_target(object, spec.targets))
            continue;
        const std::string full_path = object.path();
        suggestion.consider(full_path);
        // The commonest mistake is to leave out the first names of a path.
        if (const auto ending = last_names(full_path, name_count))
            suggestion.consider(*ending, full_path);
    }
    return suggestion.fix("a path starts with an arena's name, like Room.Ship.Hull");
}

/// Suggests a similar name of the same type, or the same name of another type.
std::string NameLookup::suggest_typed_name(const TypeSpec& type, std::string_view name, const FieldValue& field) {
    Suggestion suggestion(name);
    for (const SceneObject* const object : objects_in_scope_of(field)) {
        const std::string_view written_name = object->base().node->name;
        if (object->type == &type || written_name == name)
            suggestion.consider(written_name, fmt::format("{}|{}", object->type->word, written_name));
    }
    return suggestion.fix();
}

SceneObject& nearest_object(std::span<SceneObject* const> candidates, const SceneObject& from,
                            std::string_view description) {
    // The Scene contains every candidate, so the search ends there at the latest.
    std::vector<SceneObject*> nearest;
    for (const SceneObject* ancestor = &from; nearest.empty(); ancestor = ancestor->parent) {
        for (SceneObject* const candidate : candidates) {
            if (ancestor->contains(*candidate))
                nearest.push_back(candidate);
        }
    }
    if (nearest.size() == 1)
        return *nearest.front();

    std::ranges::sort(nearest, {}, [](const SceneObject* object) { return object->at.offset; });
    throw Problem(fmt::format("{} may mean the one at {} or at {}", description, describe(nearest[0]->at),
                              describe(nearest[1]->at)),
                  "give a dotted path instead, or rename one");
}

} // namespace wild
