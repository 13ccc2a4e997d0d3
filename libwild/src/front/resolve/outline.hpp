// The scene's tree of objects, with links followed and instances copied, while the fields are still text.
#pragma once

#include "front/resolve/models.hpp"

#include <wild/graph.hpp>

#include <boost/container_hash/hash.hpp>

#include <deque>

namespace wild {

/// One use of a source file. Paths in it may start with the name that it gives its root, wherever that ends up.
struct Scope {
    Element* root = nullptr;
    std::string_view root_name{};
};

/// A node that gives an element fields.
struct Layer {
    const Node* node;
    const Scope* scope;
    const Element* author;
    std::string_view skip; ///< The field that names the next layer: a link's href or an instance's of.
};

struct Element {
    const TypeSpec* type = nullptr; ///< Null if an error left it unknown.
    std::string_view name{};
    Location at{};
    Element* parent = nullptr;
    std::size_t place = 0; ///< Among its brothers.
    std::size_t depth = 1;
    std::vector<Element*> children{};
    boost::container::small_vector<Layer, 1> layers = decltype(layers)(); ///< The overriding one first.
    const Element* origin = nullptr;                                      ///< What it is a copy of.
    const Element* instance = nullptr; ///< The instance that made the copy; may be itself.
    enum class State : std::uint8_t { Ready, Waiting, Copying } state = State::Ready;
    ObjectIndex object{};
    bool implied = false;        ///< An arena that the source does not have.
    const Node* model = nullptr; ///< The root of the model that it names.

    bool is(TypeId id) const { return type != nullptr && type->id == id; }
    /// The element that the source wrote out, and of which this may be a copy.
    const Element& original() const { return origin != nullptr ? origin->original() : *this; }
    /// For a copy of `author`: whether that was copied by itself, and not as part of something larger.
    bool is_instance_of(const Element& author) const;
    std::string path() const;
    /// Whether a friend of this kind may lead here.
    bool is_fit_for(const FieldSpec& spec) const {
        return type != nullptr && (spec.targets.empty() || type->is_in(spec.targets));
    }
};

/// Calls `visit` with the record of each child that is no object, such as a Move's keys.
template <class Visit>
void for_each_entry(const Element& element, const Schema& schema, Report& report, const Visit& visit) {
    for (const Node& child : element.layers.empty() ? Chain<Node>() : element.layers.back().node->children)
        if (const TypeSpec* type = schema.find(child.word);
            type != nullptr && type->id == TypeId{} && type->is_in(element.type->holds))
            visit(leaf_record(child, *type, schema, report));
}

/// Thrown for a path into something whose own error is already reported.
struct AlreadyReported {};

/// Thrown for a path that leads nowhere, when another part may supply it.
struct NotHere {};

class Outline {
public:
    /// Reads `source` and all that it links, and adds the types that they declare to `schema`.
    Outline(const std::filesystem::path& source, Inputs& inputs, Models& models, Schema& schema, Report& report);

    Element& scene() { return elements_.front(); }
    std::size_t size() const { return elements_.size(); }

    /// The element's fields, with overrides applied.
    Record record(const Element& element) const;

    bool links_parts() const { return links_parts_; }
    /// From now on, a dotted path for a friend throws NotHere if it leads nowhere.
    void expect_other_parts() { other_parts_ = true; }

    /// The element below the World that a dotted path means where it is written, or null.
    Element* look_up(std::string_view path, const Given& where);
    /// The element that a dotted path or `Type|name` means where it is written. Throws a Problem if there is none.
    Element& find(const Given& reference);
    Element& find(std::string_view reference, const Given& where);
    /// The same, which must be of one of the types, if any are listed. Null if it lies in something whose own error is
    /// reported.
    const Element* find_target(const Given& reference, std::string_view types);

    /// What a reference written on `author` means for `copy`: references into what was copied lead into the copy.
    static const Element& follow(const Element& copy, const Element& author, const Element& target);

    /// Of elements that share a name, the one that is nearest to `from` in the tree. Throws if two are as near.
    static Element& nearest(std::span<Element* const> candidates, const Element& from, std::string_view what);

    /// Calls `visit` with each element that is written in the same use of the same file as `where`.
    template <class Visit>
    void for_each_written_with(const Given& where, const Visit& visit) {
        const Scope* const scope = scope_of(where);
        for (Element& element : elements_)
            if (element.type != nullptr && element.origin == nullptr && !element.layers.empty() &&
                element.layers.back().scope == scope)
                visit(element);
    }

private:
    // outline.cpp: building the tree.
    void load(const Document& document, std::vector<const Node*>& declarations, std::size_t depth);
    const Document* linked(const Node& link);
    Element& add(Element* parent, const TypeSpec* type, Location at);
    Element& world(Location at);
    Element* home_for(Element* parent, const TypeSpec* type, Location at);
    void build(Element* parent, const Node& node, Scope* scope);
    void build_children(Element& element, const Node& node, Scope* scope);
    void add_model(Element& element);
    void add_geometry(Element& sector, const Node& node);
    void name_children(Element& element);

    // references.cpp: paths and instances.
    static const Scope* scope_of(const Given& where);
    Element* child(Element& parent, std::string_view name);
    Element* descend(Element* from, std::string_view path);
    Element& find_by_type(const TypeSpec& type, std::string_view name, const Given& where);
    [[noreturn]] void not_found(std::string_view path, const Given& where) const;
    void expand(Element& element);
    void expand_all(Element& element);
    void become_copy(Element& instance, const Element& original);
    void copy_into(Element& copy, const Element& original, const Element& instance);

    template <class Owner>
    using ByName = std::unordered_multimap<std::pair<const Owner*, std::string_view>, Element*,
                                           boost::hash<std::pair<const Owner*, std::string_view>>>;

    Inputs& inputs_;
    Models& models_;
    Schema& schema_;
    Report& report_;
    std::deque<Element> elements_;
    std::deque<Scope> scopes_;
    std::deque<std::string> made_names_;
    Element* world_ = nullptr;
    std::unordered_map<const Node*, const Document*> links_;
    std::set<const Document*> loaded_;
    std::vector<const Document*> linking_;
    ByName<Element> children_;
    ByName<Scope> written_;
    std::size_t expanding_ = 0;
    bool links_parts_ = false;
    bool other_parts_ = false;
};

} // namespace wild
