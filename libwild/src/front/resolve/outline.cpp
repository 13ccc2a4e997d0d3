#include "front/resolve/outline.hpp"

#include "front/parse/parse.hpp"
#include "front/resolve/declarations.hpp"

namespace wild {
namespace {

/// An object with one attribute, and its share of the index, takes 35 bytes.
constexpr std::size_t most_objects = format::max_image / 35;

const Field* field_of(const Node& node, std::string_view word) {
    for (const Field& field : node.fields)
        if (same_word(field.word, word))
            return &field;
    return nullptr;
}

bool links_part(const Node& link) {
    const Field* href = field_of(link, "href");
    return href != nullptr && lower(trim(href->value)).ends_with(".wild");
}

bool is_geometry(const Node& node) {
    return same_word(node.word, "nebula") || same_word(node.word, "wire") || same_word(node.word, "shell");
}

bool is_entry(const Node& node) {
    return std::ranges::any_of(std::array{"set", "add", "key", "lock"},
                               [&](const char* word) { return same_word(node.word, word); });
}

/// Calls `visit` with every node but those inside geometry and type declarations.
template <class Visit>
void for_each_node(const Node& node, const Visit& visit) {
    visit(node);
    if (!is_geometry(node) && !same_word(node.word, "type"))
        for (const Node& child : node.children)
            for_each_node(child, visit);
}

void check_name(std::string_view name) {
    parse_string({name});
    const auto* const bad =
        std::ranges::find_if(name, [](char c) { return c == '.' || c == ']' || static_cast<unsigned char>(c) < 0x20; });
    if (bad != name.end())
        throw Problem(fmt::format("the name {} holds {}, which a path cannot", quote(name), quote({bad, 1})),
                      "use '_' instead");
}

} // namespace

std::string Element::path() const {
    return parent == nullptr || parent->is(type::Scene) || parent->is(type::World)
               ? std::string(name)
               : parent->path() + "." + std::string(name);
}

bool Element::is_instance_of(const Element& author) const {
    return this != &author && (instance == this || origin->is_instance_of(author));
}

Outline::Outline(const std::filesystem::path& source, Inputs& inputs, Models& models, Schema& schema, Report& report)
    : inputs_(inputs), models_(models), schema_(schema), report_(report) {
    const Document* document = nullptr;
    if (!report_.attempt({}, [&] { document = inputs_.document(source); }) || document == nullptr)
        report_.stop();
    std::vector<const Node*> declarations;
    load(*document, declarations, 1);
    declare_types(declarations, schema_, report_);

    const Node& top = *document->root();
    linking_.push_back(document);
    Scope& scope = scopes_.emplace_back(Scope{nullptr, top.name});
    build(nullptr, top, &scope);
    world(top.at);
    for (std::size_t i = 0; i < elements_.size(); ++i)
        if (elements_[i].state == Element::State::Ready)
            name_children(elements_[i]);
    expand_all(scene());
}

/// Reads everything that a document links, so that types are known wherever they are declared.
void Outline::load(const Document& document, std::vector<const Node*>& declarations, std::size_t depth) {
    if (!loaded_.insert(&document).second)
        return;
    for_each_node(*document.root(), [&](const Node& node) {
        if (same_word(node.word, "type") || same_word(node.word, "property"))
            declarations.push_back(&node);
        links_parts_ = links_parts_ || (same_word(node.word, "link") && links_part(node));
        if (!same_word(node.word, "link") || links_part(node))
            return;
        check_depth(report_, node.at, depth + 1);
        if (const Document* target = links_[&node] = linked(node))
            load(*target, declarations, depth + 1);
    });
}

const Document* Outline::linked(const Node& link) {
    const Document* document = nullptr;
    if (const Field* href = field_of(link, "href"))
        report_.attempt({link.at.source, href->value_offset},
                        [&] { document = inputs_.document(file_named({href->value}, *link.at.source)); });
    else
        Record(*schema_.find("link"), link.at, report_).report_missing("href");
    return document;
}

Element& Outline::add(Element* parent, const TypeSpec* type, Location at) {
    if (elements_.size() == most_objects)
        report_.fatal(at, fmt::format("more than {} objects cannot fit the limit of 16 MiB for an image", most_objects),
                      "look for links or instances that multiply");
    Element& element = elements_.emplace_back(Element{.type = type, .at = at, .parent = parent});
    if (type != nullptr)
        element.name = fixed_name(type->id);
    if (parent != nullptr) {
        element.place = parent->children.size();
        element.depth = parent->depth + 1;
        parent->children.push_back(&element);
        check_depth(report_, at, element.depth);
    }
    return element;
}

Element& Outline::world(Location at) {
    if (elements_.empty())
        add(nullptr, schema_.find(type::Scene), at);
    if (world_ == nullptr)
        world_ = &add(&scene(), schema_.find(type::World), at);
    return *world_;
}

/// Where an object really goes: the Scene, the World, and an Arena around a lone root, are implied.
Element* Outline::home_for(Element* parent, const TypeSpec* type, Location at) {
    const TypeId id = type != nullptr ? type->id : TypeId{};
    if (parent != nullptr)
        return parent->is(type::Scene) && id != type::Camera && id != type::World ? &world(at) : parent;
    if (id == type::Scene)
        return nullptr;
    Element& top = world(at);
    if (id == type::World)
        return &scene();
    if (type != nullptr && (type->is_in(top.type->holds) || id == type::Link))
        return &top;
    Element& arena = add(&top, schema_.find(type::Arena), at);
    arena.name = "Arena";
    arena.implied = true;
    return &arena;
}

void Outline::build(Element* parent, const Node& node, Scope* scope) {
    // A link stands for the root of its file, which may be a link again.
    const std::size_t was_linking = linking_.size();
    std::vector<std::pair<const Node*, Scope*>> chain{{&node, scope}};
    const TypeSpec* type = type_of(node, schema_, report_);
    while (type != nullptr && type->id == type::Link && !links_part(*chain.back().first)) {
        const Node& link = *chain.back().first;
        const Document* document = links_.at(&link);
        if (document != nullptr && std::ranges::find(linking_, document) != linking_.end()) {
            report_.error(link.at,
                          fmt::format("the links form a cycle: '{}' leads back here", document->source().path.string()),
                          "remove one of them");
            document = nullptr;
        } else if (document != nullptr && (is_geometry(*document->root()) || is_entry(*document->root()))) {
            report_.error(link.at, fmt::format("a {} cannot be linked alone", lower(document->root()->word)),
                          "link the object that holds it");
            document = nullptr;
        }
        type = document != nullptr ? type_of(*document->root(), schema_, report_) : nullptr;
        if (document != nullptr) {
            linking_.push_back(document);
            chain.emplace_back(document->root(), &scopes_.emplace_back(Scope{nullptr, document->root()->name}));
        }
    }

    if (type == nullptr || (type->word != "Type" && type->word != "Property")) {
        const bool is_instance = type != nullptr && type->word == "Instance";
        Element* const home = home_for(parent, type, node.at);
        if (is_instance || (type != nullptr && home != nullptr && home->type != nullptr &&
                            !check_holds(*home->type, *type, node.at, schema_, report_)))
            type = nullptr;
        Element& element = type != nullptr && type->id == type::World ? world(node.at) : add(home, type, node.at);
        if (!element.layers.empty())
            report_.error(node.at, "a scene has only one world", "put its arenas in the first");
        element.state = is_instance ? Element::State::Waiting : Element::State::Ready;
        for (const auto& [layer, layer_scope] : chain) {
            const std::string_view skip = layer != chain.back().first ? "href" : is_instance ? "of" : "";
            element.layers.push_back({layer, layer_scope, &element, skip});
            if (element.name.empty())
                element.name = layer->name;
            if (layer_scope->root == nullptr)
                layer_scope->root = &element;
            written_.emplace(std::pair(layer_scope, layer->name), &element);
        }
        if (type != nullptr)
            add_model(element);
        if (type != nullptr || is_instance)
            for (auto layer = chain.rbegin(); layer != chain.rend(); ++layer)
                build_children(element, *layer->first, layer->second);
    }
    linking_.resize(was_linking);
}

void Outline::add_model(Element& element) {
    if (element.is(type::Scene))
        models_.set_scene(record(element));
    else if (element.type->field("mesh") != nullptr && !element.type->is_game())
        element.model = models_.import(record(element));
    if (element.is(type::Sector))
        add_geometry(element, element.model != nullptr ? *element.model : *element.layers.back().node);
    if (element.model != nullptr) {
        Scope& scope = scopes_.emplace_back(Scope{&element});
        for (const Node& child : element.model->children)
            build(&element, child, &scope);
    }
}

void Outline::build_children(Element& element, const Node& node, Scope* scope) {
    for (const Node& child : node.children) {
        if (!is_geometry(child) && !is_entry(child))
            build(&element, child, scope);
        else if (check_holds(*schema_.find(node.word), *schema_.find(child.word), child.at, schema_, report_) &&
                 element.model != nullptr)
            report_.error(child.at, "this sector has a 'mesh', so it cannot have geometry of its own too",
                          "move that to another sector");
    }
}

/// What a sector holds decides which of the three it gets, and they always come first and in one order.
void Outline::add_geometry(Element& sector, const Node& node) {
    const auto fills = [&](std::string_view word) {
        if (const Mesh* mesh = node.imported != nullptr ? &node.imported->mesh : nullptr)
            return word == "nebula" ? !mesh->points.empty()
                   : word == "wire" ? !mesh->edges.empty()
                                    : !mesh->faces.empty();
        for (const Node& child : node.children)
            if (same_word(child.word, word) && !child.children.empty())
                return true;
        return false;
    };
    const bool faces = fills("shell");
    if (fills("nebula"))
        add(&sector, schema_.find(type::Nebula), node.at);
    if (faces || fills("wire"))
        add(&sector, schema_.find(type::Wire), node.at);
    if (faces)
        add(&sector, schema_.find(type::Shell), node.at);
}

/// Names that the source gives come first, so that the ones made here never push them aside.
void Outline::name_children(Element& element) {
    std::vector<Element*> nameless;
    for (Element* each : element.children) {
        const auto brother = children_.find({&element, each->name});
        const Element* first = brother != children_.end() ? brother->second : nullptr;
        if (first == each)
            continue;
        if (each->name.empty() ||
            (first != nullptr && each->at.source->dialect == Dialect::Wabl && first->type != each->type))
            nameless.push_back(each);
        else if (first != nullptr)
            report_.error(
                each->at,
                fmt::format("{} is already the name of the object at {}", quote(each->name), describe(first->at)),
                "rename one");
        else if (report_.attempt(each->at, [&] { check_name(each->name); }))
            children_.emplace(std::pair(&element, each->name), each);
    }
    std::map<std::string, std::size_t> counts;
    for (Element* each : nameless) {
        const std::string word = each->type != nullptr ? each->type->word : "Instance";
        const std::string stem = each->name.empty() ? word : fmt::format("{}_{}", each->name, word);
        std::string name = each->name.empty() ? "" : stem;
        while (name.empty() || children_.contains({&element, name}))
            name = fmt::format("{}{}", stem, ++counts[stem]);
        each->name = made_names_.emplace_back(std::move(name));
        children_.emplace(std::pair(&element, each->name), each);
    }
}

Record Outline::record(const Element& element) const {
    Record record(*element.type, element.at, report_);
    for (const Layer& layer : element.layers)
        record.add(*layer.node, layer.author, layer.skip);
    if (const Given* flag = record.find("prototype"); flag != nullptr && element.is_instance_of(*flag->author))
        record.remove("prototype");
    return record;
}

} // namespace wild
