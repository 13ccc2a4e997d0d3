// Two scenes, compared by what they mean.
#include "analyse/dump/ink.hpp"
#include "analyse/dump/values.hpp"
#include "base/text.hpp"
#include "geometry/arrays.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace wild {
namespace {

/// What the compiler works out from the rest, or what is compared as a mesh.
constexpr std::array derived{tag::Statics, tag::Planes,  tag::Branches, tag::Parts, tag::Needs,
                             tag::Shades,  tag::Reaches, tag::Blocked,  tag::Box};
constexpr std::size_t most_named = 8;

/// A mesh's entries as text, in no order.
struct MeshTexts {
    MeshTexts(const Graph& graph, ObjectIndex sector) {
        const Mesh mesh = read_mesh(graph, sector);
        const auto place = [&](std::uint32_t point) {
            const glm::ivec3& at = mesh.points[point].position;
            return fmt::format("{} {} {}", at.x, at.y, at.z);
        };
        // The numbers of a mesh that was not baked are its user's to rely on.
        const auto number = [&](std::size_t i) { return mesh.order == 0 ? fmt::format(" {}", i) : ""; };
        const auto more = [](std::string_view word, std::uint32_t value) {
            return value != 0 ? fmt::format(", {} ${:x}", word, value) : "";
        };
        for (std::uint32_t i = 0; i < mesh.points.size(); ++i)
            lists[0].insert(fmt::format("point{} at {}{}{}", number(i), place(i), more("colour", mesh.points[i].color),
                                        more("flags", mesh.points[i].flags)));
        for (const Edge& edge : named_edges(mesh))
            lists[1].insert(fmt::format("edge from {} to {}{}", std::min(place(edge.a), place(edge.b)),
                                        std::max(place(edge.a), place(edge.b)), more("flags", edge.flags)));
        const auto& textures = graph[graph.child_of_type(sector, type::Shell).value_or(sector)].friends;
        for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
            const Face& face = mesh.faces[i];
            std::vector<std::string> corners;
            for (const Corner& corner : face.corners)
                corners.push_back(place(corner.point) +
                                  (corner.texel != glm::u16vec2(0)
                                       ? fmt::format(" texel {} {}", corner.texel.x, corner.texel.y)
                                       : ""));
            std::rotate(corners.begin(), mesh.order != 0 ? std::ranges::min_element(corners) : corners.begin(),
                        corners.end());
            const std::size_t texture = face.look.texture;
            lists[2].insert(fmt::format("face{} ({}) #{:06x}{}{}", number(i), fmt::join(corners, ", "), face.look.color,
                                        more("flags", face.look.flags),
                                        texture != 0 && texture <= textures.size()
                                            ? ", texture " + printable(graph.path(textures[texture - 1].target))
                                            : ""));
        }
    }

    std::array<std::multiset<std::string>, 3> lists;
};

class Differ {
public:
    Differ(const Inspection& before, const Inspection& after, Ink ink) : files_{&before, &after}, ink_(ink) {}

    std::string run() {
        compare_texts(files_[0]->top, {declarations_of(*files_[0]), declarations_of(*files_[1])});
        compare({files_[0]->top, files_[1]->top});
        return std::move(out_);
    }

private:
    using Pair = std::array<ObjectIndex, 2>;

    const Graph& graph(std::size_t side) const { return files_.at(side)->graph; }

    std::string title(std::size_t side, ObjectIndex object) const {
        const std::string path = graph(side).path(object);
        return path.empty() || path.ends_with('.') ? fmt::format("{:08X}", raw(graph(side)[object].id))
                                                   : printable(path);
    }

    /// Side 0 has it no longer, 1 has got it, and with 2 it has changed.
    void add(std::size_t side, const std::string& object, std::string_view what) {
        constexpr std::array hues{Hue::Red, Hue::Green, Hue::Yellow};
        out_ += paint(ink_, hues.at(side), fmt::format("{} {}: {}", "-+~"[side], object, what)) + "\n";
    }

    static std::multiset<std::string> declarations_of(const Inspection& file) {
        std::multiset<std::string> lines;
        for (const TypeSpec& type : file.schema.types())
            for (const FieldSpec& field : type.fields)
                if (field.declared && (type.is_game() || type.id == type::Sector))
                    lines.insert(printable(fmt::format("declared field {}.{}, {} {}", type.word, field.word,
                                                       kind_name(field.kind), field.targets)));
        return lines;
    }

    /// True if they differ.
    bool compare_texts(ObjectIndex object, const std::array<std::multiset<std::string>, 2>& texts) {
        for (const std::size_t side : {0U, 1U}) {
            std::vector<std::string> only;
            std::ranges::set_difference(texts.at(side), texts.at(1 - side), std::back_inserter(only));
            for (std::size_t i = 0; i < std::min(only.size(), most_named + 1); ++i)
                add(side, title(0, object), i < most_named ? only[i] : fmt::format("{} more", only.size() - i));
        }
        return texts[0] != texts[1];
    }

    struct Field {
        std::string word, text;
        Bytes bytes;
    };

    std::map<Tag, Field> fields_of(std::size_t side, ObjectIndex index) const {
        std::map<Tag, Field> fields;
        const Object& object = graph(side)[index];
        for (const Attribute& attribute : object.attributes) {
            const FieldSpec* const spec = spec_of(*files_.at(side), index, attribute.tag);
            Value value = graph(side)[attribute.value];
            if (std::ranges::count(derived, attribute.tag) != 0)
                continue;
            for (std::size_t ramp = 0; attribute.tag == tag::Colors && ramp < value.bytes.size();
                 ramp += sizeof(format::U32))
                value.bytes[ramp] = 0;
            if (attribute.tag == tag::Flags && object.type == type::Sector)
                value.bytes[0] &= static_cast<std::uint8_t>(~format::sector_convex);
            fields[attribute.tag] = {field_word(spec, attribute.tag), show_value(value, spec, attribute.tag),
                                     value.bytes};
            fields[attribute.tag].bytes.push_back(raw(value.bank));
        }
        for (const Friend& each : object.friends) {
            Field& field = fields[each.tag];
            field = {field_word(spec_of(*files_.at(side), index, each.tag), each.tag), title(side, each.target), {}};
            put(field.bytes, format::U32{raw(graph(side)[each.target].id)});
        }
        return fields;
    }

    /// Most objects are, and then nothing need be spelt out.
    bool are_identical(const Pair& pair) const {
        const Object& before = graph(0)[pair[0]];
        const Object& after = graph(1)[pair[1]];
        const auto same_value = [&](const Attribute& a, const Attribute& b) {
            return a.tag == b.tag && graph(0)[a.value] == graph(1)[b.value];
        };
        const auto same_friend = [&](const Friend& a, const Friend& b) {
            return a.tag == b.tag && graph(0)[a.target].id == graph(1)[b.target].id;
        };
        return std::ranges::equal(before.attributes, after.attributes, same_value) &&
               std::ranges::equal(before.friends, after.friends, same_friend);
    }

    void compare_fields(const Pair& pair) {
        if (are_identical(pair))
            return;
        const auto before = fields_of(0, pair[0]);
        const auto after = fields_of(1, pair[1]);
        if (std::ranges::equal(before, after, [](const auto& a, const auto& b) {
                return a.first == b.first && a.second.bytes == b.second.bytes;
            }))
            return;
        const std::string object = title(0, pair[0]);
        for (const auto& [tag, field] : before) {
            if (const auto other = after.find(tag); other == after.end())
                add(0, object, printable(field.word) + " " + field.text);
            else if (other->second.bytes != field.bytes)
                add(2, object,
                    other->second.text != field.text
                        ? fmt::format("{} {} -> {}", printable(field.word), field.text, other->second.text)
                        : fmt::format("{} differs from byte {}", printable(field.word),
                                      std::ranges::mismatch(field.bytes, other->second.bytes).in1 -
                                          field.bytes.begin()));
        }
        for (const auto& [tag, field] : after)
            if (!before.contains(tag))
                add(1, object, printable(field.word) + " " + field.text);
    }

    bool have_same_arrays(const Pair& pair) const {
        return read_mesh(graph(0), pair[0]) == read_mesh(graph(1), pair[1]) &&
               std::ranges::all_of(std::array{0U, 1U}, [&](std::size_t side) {
                   return graph(side)[graph(side).child_of_type(pair.at(side), type::Shell).value_or(Graph::root)]
                       .friends.empty();
               });
    }

    void compare(const Pair& pair) {
        if (graph(0)[pair[0]].type != graph(1)[pair[1]].type)
            return add(
                2, title(0, pair[0]),
                printable(fmt::format("{} -> {}", type_word(*files_[0], pair[0]), type_word(*files_[1], pair[1]))));
        compare_fields(pair);
        if (graph(0)[pair[0]].type == type::Sector && !have_same_arrays(pair)) {
            const MeshTexts before(graph(0), pair[0]);
            const MeshTexts after(graph(1), pair[1]);
            // A point that has moved takes its edges and faces with it.
            if (!compare_texts(pair[0], {before.lists[0], after.lists[0]}))
                for (const std::size_t list : {1U, 2U})
                    compare_texts(pair[0], {before.lists.at(list), after.lists.at(list)});
        }
        std::array<std::unordered_map<ObjectId, ObjectIndex>, 2> children;
        std::array<std::vector<ObjectId>, 2> shared;
        for (const std::size_t side : {0U, 1U})
            for (const ObjectIndex child : graph(side)[pair.at(side)].children)
                if (graph(side)[child].type < type::Nebula || graph(side)[child].type > type::Shell)
                    children.at(side).emplace(graph(side)[child].id, child);
        for (const std::size_t side : {0U, 1U}) {
            for (const ObjectIndex child : graph(side)[pair.at(side)].children) {
                const ObjectId id = graph(side)[child].id;
                if (children.at(1 - side).contains(id) && children.at(side).contains(id))
                    shared.at(side).push_back(id);
                else if (children.at(side).contains(id))
                    add(side, title(side, child), printable(type_word(*files_.at(side), child)));
            }
        }
        if (shared[0] != shared[1])
            add(2, title(0, pair[0]), "its children are in another order");
        for (const ObjectId id : shared[0])
            compare({children[0][id], children[1][id]});
    }

    std::array<const Inspection*, 2> files_;
    Ink ink_;
    std::string out_;
};

} // namespace

std::string diff(const Inspection& before, const Inspection& after, Ink ink) {
    return Differ(before, after, ink).run();
}

} // namespace wild
