#include "front/model/nodes.hpp"

#include "base/text.hpp"
#include "front/model/rigid.hpp"

#include <map>

namespace wild {
namespace {

/// A sun is a point light this many times the model's size away.
constexpr double sun_distance = 16;

std::string text_of(const Vec& vector) {
    const Vec whole = glm::round(vector) + 0.0;
    return fmt::format("{:.0f} {:.0f} {:.0f}", whole.x, whole.y, whole.z);
}

std::string usable_word(std::string_view text) {
    std::string word = text.empty() || (text[0] >= '0' && text[0] <= '9') || text[0] == '-' ? "_" : "";
    for (const char c : text)
        word += (lower(c) >= 'a' && lower(c) <= 'z') || (c >= '0' && c <= '9') || c == '-' ? c : '_';
    return word;
}

class NodeWriter {
public:
    NodeWriter(Document& document, const Model& model, const ModelOptions& options, Schema& schema,
               std::vector<Problem>& warnings)
        : document_(document), model_(model), options_(options), schema_(schema), warnings_(warnings),
          root_(document.add_node(nullptr, "Alien", {}, 0)) {
        document_.source().places.emplace_back();
    }

    void add_one_mesh() {
        Part part{{}, document_.source().path.filename().string()};
        const std::vector<Frame> frames = model_.world_frames();
        for (std::size_t i = 0; i < frames.size(); ++i)
            if (const auto mesh = model_.nodes[i].mesh)
                part.mesh.add(model_.meshes[*mesh], options_.frame() * frames[i]);
        if (!model_.clips.empty())
            warnings_.emplace_back("its animation is left out, as a sector takes a model as one mesh",
                                   "give it to an alien instead");
        root_.imported = &document_.keep({std::move(shape({&part, 1}, options_, model_.own_points, warnings_)[0]),
                                          options_.bake, options_.max_faces.has_value()});
    }

    void add_nodes() {
        rigid_ = make_rigid(model_, options_);
        for (Mesh& mesh : shape(rigid_.parts, options_, model_.own_points, warnings_))
            meshes_.push_back(&document_.keep({std::move(mesh), options_.bake, options_.max_faces.has_value()}));
        for (const RigidNode& node : rigid_.nodes)
            for (const Vec& position : node.part ? rigid_.parts[*node.part].mesh.positions : std::vector<Vec>())
                box_.add(node.world(position));
        // Names that the model gives come first, so that the ones made here never push them aside.
        names_.resize(model_.nodes.size());
        for (const bool named : {true, false})
            for (std::size_t i = 0; i < names_.size(); ++i)
                if (const ModelNode& node = model_.nodes[i]; node.name.empty() != named)
                    names_[i] = unique(node.name, node.mesh     ? "Mesh"
                                                  : node.camera ? "Camera"
                                                  : node.light  ? "Light"
                                                                : "Node");
        std::vector<bool> holds(model_.nodes.size());
        for (const ModelNode& node : model_.nodes)
            if (node.parent)
                holds[*node.parent] = true;
        for (const Clip& clip : model_.clips)
            for (const Track& track : clip.tracks)
                holds[track.node] = holds[track.node] || model_.nodes[track.node].light;
        for (std::size_t i = 0; i < model_.nodes.size(); ++i)
            add_node(i, holds[i]);
        std::set<std::size_t> playing;
        for (const Clip& clip : model_.clips)
            add_action(clip, playing);
    }

    void add_missing_light() {
        const auto has = [&](bool ambient) {
            return std::ranges::any_of(model_.nodes, [&](const ModelNode& node) {
                return node.light && (node.light->shape == ModelLight::Shape::Ambient) == ambient;
            });
        };
        if (!has(false)) {
            Node& sun = add(root_, "Light", unique("Sun"));
            set(sun, "position", text_of(towards_sun({-0.5, -1, -0.8})));
            set(sun, "intensity", "200");
        }
        if (!has(true))
            set(add(root_, "Light", unique("Ambient")), "intensity", "-90");
    }

    void add_textures() {
        if (model_.pictures.size() >= UINT8_MAX)
            throw Problem(fmt::format("it has {} textures, over the limit of 254", model_.pictures.size()));
        for (const ModelPicture& picture : model_.pictures)
            add(root_, "Texture", unique(picture.name, "Texture")).imported =
                &document_.keep({.picture = &picture.picture});
    }

private:
    std::string_view unique(std::string_view given, std::string_view otherwise = {}) {
        const std::string stem = usable_name(given).empty() ? std::string(otherwise) : usable_name(given);
        std::string name = stem;
        for (std::size_t& number = repeats_[stem]; !taken_.insert(name).second;)
            name = fmt::format("{}_{}", stem, ++number + 1);
        return document_.keep_text(name);
    }

    Node& add(Node& parent, std::string_view word, std::string_view name) {
        std::vector<std::string>& places = document_.source().places;
        places.emplace_back(name.empty() ? parent.name : name);
        return document_.add_node(&parent, word, name, places.size() - 1);
    }

    void set(Node& node, std::string_view word, std::string_view value) {
        document_.add_field(node,
                            {document_.keep_text(word), document_.keep_text(value), node.at.offset, node.at.offset});
    }

    void place(Node& node, const Frame& frame) {
        set(node, "position", text_of(frame.origin));
        for (int axis = 0; axis < 3; ++axis)
            set(node, std::array{"i", "j", "k"}.at(static_cast<std::size_t>(axis)),
                text_of(frame.axes[axis] * 65536.0));
    }

    Vec towards_sun(const Vec& way) const {
        return box_.centre() + glm::normalize(way == Vec(0) ? Vec(0, -1, 0) : way) * sun_distance *
                                   std::max(largest(box_.size()), 1000.0);
    }

    /// `outer` is the frame of the object's Parent.
    void fill_light(Node& node, const ModelLight& light, const RigidNode& rigid, const Frame& outer) {
        set(node, "color", fmt::format("#{:06x}", light.color));
        if (light.shape == ModelLight::Shape::Ambient)
            return set(node, "intensity", "-90");
        const Vec position = light.shape == ModelLight::Shape::Sun ? towards_sun(rigid.whole.axes * light.place)
                                                                   : rigid.whole(light.place);
        set(node, "position", text_of(within(outer, {position}).origin));
    }

    void fill_camera(Node& node, const ModelCamera& camera, const RigidNode& rigid, const Frame& outer) {
        const Frame whole = rigid.whole * camera.frame;
        place(node, within(outer, {whole.origin, turn_of(whole.axes)}));
        if (camera.degrees > 0 && camera.degrees < 180)
            set(node, "fov", fmt::format("{:.2f}", camera.degrees));
    }

    const TypeSpec* declared_type(const ModelNode& source, std::string_view name) {
        const auto given =
            std::ranges::find_if(source.properties, [](const Property& each) { return same_word(each.word, "type"); });
        if (given == source.properties.end())
            return nullptr;
        Suggestion suggestion(given->value);
        for (const TypeSpec& type : schema_.types()) {
            if (type.is_game() && same_word(type.word, trim(given->value)))
                return &type;
            suggestion.consider(type.is_game() ? type.word : "");
        }
        if (!suggestion.fix().empty())
            warnings_.emplace_back(
                fmt::format("node {} has the type {}, which is not declared", quote(name), quote(given->value)),
                suggestion.fix());
        return nullptr;
    }

    void add_node(std::size_t number, bool holds) {
        const ModelNode& source = model_.nodes[number];
        const RigidNode& rigid = rigid_.nodes[number];
        const TypeSpec* const type = declared_type(source, names_[number]);
        // A lone light or camera is the node itself. Otherwise it is an object that moves with the node.
        const bool lone =
            type == nullptr && !holds && !rigid.part && source.light.has_value() != source.camera.has_value();
        Node& node = add(root_,
                         type != nullptr ? std::string_view(type->word)
                         : !lone         ? "Sector"
                         : source.light  ? "Light"
                                         : "Camera",
                         names_[number]);
        if (source.parent)
            set(node, "parent", names_[*source.parent]);
        if (!lone)
            place(node, rigid.local);
        if (rigid.part)
            (type != nullptr ? add(node, "Sector", unique(fmt::format("{}_Mesh", node.name))) : node).imported =
                meshes_[*rigid.part];
        const auto holder = [&](std::string_view word) -> Node& {
            if (lone)
                return node;
            Node& extra = add(root_, word, unique(fmt::format("{}_{}", node.name, word)));
            set(extra, "parent", node.name);
            return extra;
        };
        const Frame outer = !lone ? rigid.world : source.parent ? rigid_.nodes[*source.parent].world : Frame();
        if (source.light)
            fill_light(holder("Light"), *source.light, rigid, outer);
        if (source.camera)
            fill_camera(holder("Camera"), *source.camera, rigid, outer);
        for (const Property& property : source.properties)
            add_property(node, property, type);
    }

    void add_property(Node& node, const Property& property, const TypeSpec* type) {
        std::string word = usable_word(property.word);
        if (type != nullptr) {
            // What is nested belongs to some add-on of the modeller.
            if (!same_word(word, "type") &&
                (property.word.find('.') == std::string::npos || type->field(word) != nullptr))
                set(node, word, property.value);
            return;
        }
        const bool steers =
            (same_word(word, "prototype") || same_word(word, "two-sided") || same_word(word, "solid") ||
             same_word(word, "collision-only") || same_word(word, "script") || same_word(word, "with")) &&
            schema_.find(node.word)->field(word) != nullptr;
        const auto is_given = [&] {
            return std::ranges::any_of(
                given_, [&](const auto& each) { return each.first == &node && same_word(each.second, word); });
        };
        while (!steers && (is_given() || !schema_.add_property(word, property.kind)))
            word += '_';
        if (!given_.empty() && given_[0].first != &node)
            given_.clear();
        given_.emplace_back(&node, word);
        set(node, word, property.value);
    }

    /// Blender gives each object an action of its own, so all play but those that would move an object again.
    void add_action(const Clip& clip, std::set<std::size_t>& playing) {
        Node* action = nullptr;
        std::set<std::size_t> moved;
        for (const Track& track : clip.tracks) {
            const Keys keys = reduce_track(track, model_, rigid_, options_);
            if (keys.scales)
                warnings_.emplace_back(
                    fmt::format("the animation of the scale of {} is left out", quote(names_[track.node])));
            if (keys.positions.empty() && keys.rotations.empty())
                continue;
            if (action == nullptr)
                action = &add(root_, "Action", unique(clip.name, "Action"));
            Node& move = add(*action, "Move", {});
            set(move, "target", names_[track.node]);
            set(move, "duration", fmt::format("{}", track.frames.size() - 1));
            const auto key = [&](std::size_t tick) -> Node& {
                Node& node = add(move, "Key", {});
                set(node, "tick", fmt::format("{}", tick));
                return node;
            };
            for (const auto& [tick, position] : keys.positions)
                set(key(tick), "position", text_of(position));
            for (const auto& [tick, turn] : keys.rotations)
                set(key(tick), "quaternion",
                    fmt::format("{:.6f} {:.6f} {:.6f} {:.6f}", turn.x, turn.y, turn.z, turn.w));
            moved.insert(track.node);
        }
        if (action == nullptr)
            return;
        set(*action, "loop", "true");
        if (std::ranges::none_of(moved, [&](std::size_t node) { return playing.contains(node); })) {
            set(*action, "play", "true");
            playing.merge(moved);
        }
    }

    Document& document_;
    const Model& model_;
    const ModelOptions& options_;
    Schema& schema_;
    std::vector<Problem>& warnings_;
    Node& root_;
    RigidModel rigid_;
    Box box_;
    std::vector<const Imported*> meshes_;
    std::vector<std::string_view> names_;
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> repeats_;
    std::vector<std::pair<const Node*, std::string>> given_; ///< The properties of the latest node.
};

} // namespace

std::string usable_name(std::string_view name) {
    std::string text(trim(from_amiga_text(name)));
    std::ranges::replace_if(
        text, [](char c) { return c == '.' || c == ']' || static_cast<unsigned char>(c) < 0x20; }, '_');
    return text;
}

void add_model(Document& document, const Model& model, const ModelOptions& options, ModelUse use, Schema& schema,
               std::vector<Problem>& warnings) {
    NodeWriter writer(document, model, options, schema, warnings);
    if (use == ModelUse::OneMesh)
        writer.add_one_mesh();
    else
        writer.add_nodes();
    if (use == ModelUse::Scene)
        writer.add_missing_light();
    if (options.keep_texels)
        writer.add_textures();
}

} // namespace wild
