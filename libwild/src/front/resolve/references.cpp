// The half of Outline that finds objects, and copies instances as soon as a path leads through one.
#include "front/resolve/outline.hpp"

namespace wild {
namespace {

/// Instances that wait for other instances.
constexpr std::size_t longest_wait = 1000;

bool holds(const Element& ancestor, const Element& element) {
    const Element* each = &element;
    while (each->depth > ancestor.depth)
        each = each->parent;
    return each == &ancestor;
}

/// The element at the same place below `to` as `element` is below `from`.
const Element& counterpart(const Element& element, const Element& from, const Element& to) {
    return &element == &from ? to : *counterpart(*element.parent, from, to).children[element.place];
}

} // namespace

const Scope* Outline::scope_of(const Given& where) {
    const auto layer =
        std::ranges::find(where.author->layers, where.source, [](const Layer& each) { return each.node->at.source; });
    return layer->scope;
}

Element* Outline::child(Element& parent, std::string_view name) {
    expand(parent);
    if (parent.type == nullptr)
        throw AlreadyReported();
    const auto found = children_.find({&parent, name});
    return found != children_.end() ? found->second : nullptr;
}

Element* Outline::descend(Element* from, std::string_view path) {
    for (bool more = true; more && from != nullptr;) {
        const std::string_view name = path.substr(0, path.find('.'));
        more = name.size() != path.size();
        path.remove_prefix(name.size() + (more ? 1 : 0));
        from = child(*from, name);
    }
    return from;
}

const Element* Outline::find_target(const Given& reference, std::string_view types) {
    try {
        const Element& target = find(reference);
        if (!types.empty() && !target.type->is_in(types))
            throw Problem(fmt::format("{} is of type {}, and it must be: {}", quote(target.path()),
                                      spell(target.type->word, reference.at()), types));
        return &target;
    } catch (const AlreadyReported&) {
        return nullptr;
    }
}

Element* Outline::look_up(std::string_view path, const Given& where) {
    const Scope& scope = *scope_of(where);
    const std::string_view first = path.substr(0, path.find('.'));
    if (!first.empty() && first == scope.root_name && scope.root->depth > world_->depth)
        if (Element* const own = first == path ? scope.root : descend(scope.root, path.substr(first.size() + 1)))
            return own;
    return descend(world_, path);
}

Element& Outline::find(const Given& reference) {
    return find(trim(reference.field->value), reference);
}

Element& Outline::find(std::string_view reference, const Given& where) {
    // The nodes of a model know each other by name.
    if (where.source->dialect == Dialect::Model)
        if (const auto node = written_.find({scope_of(where), usable_name(reference)});
            node != written_.end() && node->second->type != nullptr)
            return *node->second;
    const std::size_t bar = reference.find('|');
    if (const TypeSpec* type = bar != std::string_view::npos ? schema_.find(reference.substr(0, bar)) : nullptr)
        return find_by_type(*type, reference.substr(bar + 1), where);

    Element* found = look_up(reference, where);
    if (found == nullptr)
        found = reference == world_->name ? world_ : reference == scene().name ? &scene() : nullptr;
    if (found != nullptr)
        expand(*found);
    if (other_parts_ && where.spec->kind == Kind::Friend && (found == nullptr || found->is(type::Link)))
        throw NotHere();
    if (found == nullptr)
        not_found(reference, where);
    if (found->type == nullptr)
        throw AlreadyReported();
    return *found;
}

Element& Outline::find_by_type(const TypeSpec& type, std::string_view name, const Given& where) {
    std::vector<Element*> candidates;
    for (auto [each, end] = written_.equal_range({scope_of(where), name}); each != end; ++each) {
        if (each->second->state == Element::State::Copying)
            continue;
        expand(*each->second);
        if (each->second->type == nullptr)
            throw AlreadyReported();
        if (each->second->type == &type)
            candidates.push_back(each->second);
    }
    const std::string what = fmt::format("{} {}", type.word, quote(name));
    if (!candidates.empty())
        return nearest(candidates, *where.author, what);
    Suggestion suggestion(name);
    for_each_written_with(where, [&](const Element& each) {
        const std::string_view written = each.layers.back().node->name;
        if (each.type == &type || written == name)
            suggestion.consider(written, fmt::format("{}|{}", each.type->word, written));
    });
    throw Problem(fmt::format("this file has no {}", what), suggestion.fix());
}

Element& Outline::nearest(std::span<Element* const> candidates, const Element& from, std::string_view what) {
    for (const Element* around = &from;; around = around->parent) {
        std::vector<Element*> inside;
        std::ranges::copy_if(candidates, std::back_inserter(inside),
                             [&](const Element* each) { return holds(*around, *each); });
        std::ranges::sort(inside, {}, [](const Element* each) { return each->at.offset; });
        if (inside.size() == 1)
            return *inside[0];
        if (inside.size() > 1)
            throw Problem(fmt::format("{} may mean the one at {} or at {}", what, describe(inside[0]->at),
                                      describe(inside[1]->at)),
                          "give a dotted path instead, or rename one");
    }
}

void Outline::not_found(std::string_view path, const Given& where) const {
    Suggestion suggestion(path);
    const std::size_t names = static_cast<std::size_t>(std::ranges::count(path, '.')) + 1;
    for (const Element& element : elements_) {
        if (!element.is_fit_for(*where.spec))
            continue;
        const std::string whole = element.path();
        suggestion.consider(whole);
        // A path that lacks its first names is the commonest slip.
        std::size_t start = whole.size();
        for (std::size_t i = 0; i < names && start != std::string::npos && start != 0; ++i)
            start = whole.rfind('.', start - 1);
        if (start != std::string::npos)
            suggestion.consider(std::string_view(whole).substr(start + 1), whole);
    }
    throw Problem(fmt::format("there is no object {}", quote(path)),
                  suggestion.fix("a path starts with an arena's name, like Room.Ship.Hull"));
}

const Element& Outline::follow(const Element& copy, const Element& author, const Element& target) {
    if (&copy == &author)
        return target;
    const Element& before = follow(*copy.origin, author, target);
    const Element& copied = *copy.instance->origin;
    return holds(copied, before) ? counterpart(before, copied, *copy.instance) : before;
}

void Outline::expand_all(Element& element) {
    expand(element);
    for (Element* each : element.children)
        expand_all(*each);
}

void Outline::expand(Element& element) {
    if (element.state == Element::State::Ready)
        return;
    if (element.state == Element::State::Copying)
        throw Problem(fmt::format("instance {} would be a copy of itself", quote(element.path())),
                      "copy an object that does not hold this instance or depend on it");
    if (++expanding_ > longest_wait)
        report_.fatal(element.at, fmt::format("instances of instances go past the limit of {} in a row", longest_wait));
    element.state = Element::State::Copying;

    const Layer layer = element.layers.back();
    const TypeSpec& instance_type = *schema_.find("instance");
    const Element* original = nullptr;
    bool has_original = false;
    for (const Field& field : layer.node->fields) {
        if (!same_word(field.word, "of") || std::exchange(has_original, true))
            continue;
        const Given given{instance_type.field("of"), &field, layer.node->at.source, &element};
        try {
            Element& found = find(given);
            expand_all(found);
            original = &found;
        } catch (const Problem& problem) {
            report_.error(given.at(), problem);
        } catch (const AlreadyReported&) {
            original = nullptr;
        }
    }
    if (!has_original)
        Record(instance_type, layer.node->at, report_).report_missing("of");

    const TypeSpec* home = element.parent->type;
    if (original != nullptr && !fixed_name(original->type->id).empty())
        report_.error(element.at, fmt::format("a {} cannot be copied alone", lower(original->type->word)),
                      "copy a sector or what holds one");
    else if (original != nullptr &&
             (home == nullptr || check_holds(*home, *original->type, element.at, schema_, report_)))
        become_copy(element, *original);
    element.state = Element::State::Ready;
    --expanding_;
}

/// The instance's own children follow the copied ones, so that those keep their places.
void Outline::become_copy(Element& instance, const Element& original) {
    const std::vector<Element*> own = std::exchange(instance.children, {});
    instance.type = original.type;
    copy_into(instance, original, instance);
    for (Element* each : own) {
        if (each->type != nullptr && !check_holds(*instance.type, *each->type, each->at, schema_, report_))
            each->type = nullptr;
        each->place = instance.children.size();
        instance.children.push_back(each);
    }
    name_children(instance);
}

void Outline::copy_into(Element& copy, const Element& original, const Element& instance) {
    copy.origin = &original;
    copy.instance = &instance;
    copy.layers.insert(copy.layers.end(), original.layers.begin(), original.layers.end());
    for (const Element* each : original.children) {
        Element& child_copy = add(&copy, each->type, instance.at);
        child_copy.at = each->at;
        child_copy.name = each->name;
        children_.emplace(std::pair(&copy, each->name), &child_copy);
        copy_into(child_copy, *each, instance);
    }
}

} // namespace wild
