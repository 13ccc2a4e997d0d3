#include "front/resolve/typed_mesh.hpp"

#include "geometry/arrays.hpp"
#include "geometry/polygon.hpp"

#include <charconv>
#include <unordered_map>

namespace wild {
namespace {

constexpr std::array<std::string_view, 3> point_words{"PointA", "PointB", "PointC"};
constexpr std::array<std::string_view, 6> texel_words{"TxA", "TyA", "TxB", "TyB", "TxC", "TyC"};

/// The names of one sector's points, edges or faces. One without a name goes by its number.
class Names {
public:
    Names(std::string_view word, Report& report) : word_(word), report_(report) {}

    void add(const Node& node) {
        const auto number = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back(&node);
        if (node.name.empty())
            return;
        if (const auto [first, is_new] = numbers_.try_emplace(node.name, number); !is_new)
            report_.error(node.at,
                          fmt::format("{} is already the name of the {} at {}", quote(node.name), word_,
                                      describe(nodes_[first->second]->at)),
                          "rename one");
    }

    std::uint32_t find(std::string_view reference) const {
        if (const auto found = numbers_.empty() ? numbers_.end() : numbers_.find(reference); found != numbers_.end())
            return found->second;
        if (reference.size() > word_.size() && reference[word_.size()] == '|' &&
            same_word(reference.substr(0, word_.size()), word_))
            return find(reference.substr(word_.size() + 1));
        std::uint32_t number = 0;
        const auto [end, error] = std::from_chars(reference.begin(), reference.end(), number);
        if (error == std::errc() && end == reference.end() && number < nodes_.size() && nodes_[number]->name.empty())
            return number;
        Suggestion suggestion(reference);
        for (const Node* node : nodes_)
            suggestion.consider(node->name);
        throw Problem(fmt::format("this sector has no {} {}", word_, quote(reference)), suggestion.fix());
    }

private:
    std::string_view word_;
    Report& report_;
    std::vector<const Node*> nodes_;
    std::unordered_map<std::string_view, std::uint32_t> numbers_;
};

class MeshReader {
public:
    MeshReader(const Node& sector, MeshDefaults defaults, const TextureFinder& textures, const Schema& schema,
               Report& report)
        : sector_(sector), defaults_(defaults), textures_(textures), schema_(schema), report_(report),
          points_("point", report), edges_("edge", report), faces_("face", report) {}

    Mesh read() {
        for_each_entry(type::Nebula, [&](const Node& node, const Record& point) { add_point(node, point); });
        for_each_entry(type::Wire, [&](const Node& node, const Record& edge) { add_edge(node, edge); });
        for_each_entry(type::Shell, [&](const Node& node, const Record& face) {
            faces_.add(node);
            add_face(face);
        });
        for (const Given& hint : face_hints_)
            check_hint(hint, faces_);
        return std::move(mesh_);
    }

private:
    template <class Visit>
    void for_each_entry(TypeId list, const Visit& visit) {
        const TypeSpec& type = *schema_.find(list);
        for (const Node& node : sector_.children) {
            if (!same_word(node.word, type.word))
                continue;
            const Record owner(type, node, report_);
            shell_color_ = owner.read("color", parse_color);
            if (const Given* root = owner.find("Root"))
                face_hints_.push_back(*root);
            for_each_child(node, type, schema_, report_, [&](const Node& entry, const TypeSpec& entry_type) {
                visit(entry, leaf_record(entry, entry_type, schema_, report_));
            });
        }
    }

    static std::uint8_t flags_of(const Record& record) {
        return static_cast<std::uint8_t>(record.integer("flags").value_or(0));
    }

    void add_point(const Node& node, const Record& record) {
        points_.add(node);
        mesh_.points.push_back(
            {record.read("position", [](Text text) { return parse_vector(text, Kind::S16); }).value_or(glm::ivec3(0)),
             record.read("color", parse_color).value_or(0), flags_of(record)});
    }

    /// The points of an edge, if `count` is 2, or of a face. None after an error.
    Corners read_corners(const Record& record, std::size_t count) {
        Corners corners;
        const std::size_t errors = report_.errors();
        const auto add = [&](const Given& given, std::string_view name) {
            record.read(&given, [&](Text) {
                const std::uint32_t point = points_.find(name);
                if ((defaults_.baked || count == 2) &&
                    std::ranges::find(corners, point, &Corner::point) != corners.end())
                    throw Problem(fmt::format("point {} is used twice", quote(name)));
                corners.push_back({point});
                return true;
            });
        };
        if (record.find(point_words[0]) != nullptr || record.find(point_words[1]) != nullptr) {
            for (const std::string_view word : std::span(point_words).first(count))
                if (const Given* given = record.require(word))
                    add(*given, trim(given->field->value));
        } else if (const Given* given = record.require("points")) {
            std::string_view list = given->field->value;
            std::size_t named = 0;
            for (auto name = take_item(list); !name.empty(); name = take_item(list))
                if (++named <= most_face_corners)
                    add(*given, name);
            if (named < count || named > (count == 2 ? 2 : most_face_corners))
                report_.error(given->at(),
                              count == 2 ? fmt::format("an edge has 2 points, not {}", named)
                                         : fmt::format("a face has 3 to {} points, not {}", most_face_corners, named));
        }
        return report_.errors() == errors ? corners : Corners();
    }

    void add_edge(const Node& node, const Record& record) {
        edges_.add(node);
        const std::uint8_t flags = flags_of(record);
        if (const Corners ends = read_corners(record, 2); !ends.empty())
            mesh_.edges.push_back({ends[0].point, ends[1].point, flags});
    }

    void check_hint(const Given& hint, const Names& names) {
        report_.attempt(hint.at(), [&] { names.find(trim(hint.field->value)); });
    }

    static void read_texels(const Record& record, Corners& corners) {
        record.read("texels", [&](Text text) {
            const auto numbers = split_items(text.value);
            if (numbers.size() != 2 * corners.size())
                throw Problem(fmt::format("{} corners need {} numbers, not {}", corners.size(), 2 * corners.size(),
                                          numbers.size()));
            for (std::size_t i = 0; i < numbers.size(); ++i)
                corners[i / 2].texel[static_cast<int>(i % 2)] =
                    static_cast<std::uint16_t>(parse_integer({numbers[i], text.dialect}, Kind::U16));
            return true;
        });
        const auto is_texel = [](const Given& given) {
            return given.spec->word.starts_with("Tx") || given.spec->word.starts_with("Ty");
        };
        for (std::size_t i = 0; i < texel_words.size() && std::ranges::any_of(record.given(), is_texel); ++i)
            if (const auto texel = record.integer(texel_words[i]))
                corners[i / 2].texel[static_cast<int>(i % 2)] = static_cast<std::uint16_t>(*texel);
    }

    void add_face(const Record& record) {
        Face face{read_corners(record, 3), {.flags = flags_of(record)}};
        if (record.read("two-sided", parse_bool).value_or(defaults_.two_sided))
            face.look.flags |= format::face_two_sided;
        for (const Given& given : record.given()) {
            if (given.spec->word.starts_with("Edge"))
                check_hint(given, edges_);
            else if (given.spec->word == "Plus" || given.spec->word == "Minus")
                face_hints_.push_back(given);
        }
        const Given* named = record.find("texture");
        const auto texture = record.read(named, [&](Text) { return textures_(*named); });
        const auto color = record.read("color", parse_color);
        if (face.corners.empty())
            return;
        if (defaults_.baked && face.corners.size() > 3 && crosses_itself(polygon_of(face.corners, mesh_)) &&
            !is_convex(polygon_of(face.corners, mesh_), deepest_dent))
            report_.error(record.at(), "two sides of this face cross", "list its points in order, round its outline");
        read_texels(record, face.corners);
        face.look.texture = texture ? texture->number : 0;
        if (color || shell_color_)
            face.look.color = color ? *color : *shell_color_;
        else if (texture && texture->color)
            face.look.color = texture->color(face.corners);
        mesh_.faces.push_back(std::move(face));
    }

    const Node& sector_;
    MeshDefaults defaults_;
    const TextureFinder& textures_;
    const Schema& schema_;
    Report& report_;
    Names points_, edges_, faces_;
    std::optional<Rgb> shell_color_;
    std::vector<Given> face_hints_; ///< These may name a face that comes later.
    Mesh mesh_;
};

} // namespace

Mesh read_typed_mesh(const Node& sector, MeshDefaults defaults, const TextureFinder& textures, const Schema& schema,
                     Report& report) {
    return MeshReader(sector, defaults, textures, schema, report).read();
}

void for_each_point(const Node& sector, const std::function<void(std::string_view, const Node&)>& visit) {
    std::size_t number = 0;
    for (const Node& list : sector.children)
        if (same_word(list.word, "nebula"))
            for (const Node& point : list.children) {
                visit(point.name.empty() ? std::to_string(number) : point.name, point);
                ++number;
            }
}

} // namespace wild
