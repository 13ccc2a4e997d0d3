// Reads all the points of a sector, then its edges, and then its faces. Most of the time that a large source takes to
// read is spent here, so a point or a face with no error allocates nothing beyond the mesh itself.
#include "front/resolve/inline_mesh.hpp"

#include "front/resolve/mesh_names.hpp"
#include "front/tree/node_types.hpp"
#include "geometry/arrays.hpp"
#include "geometry/polygon.hpp"

namespace wild {
namespace {

constexpr std::size_t points_in_edge = 2;
constexpr std::size_t points_in_triangle = 3;

/// The two things that list points.
enum class MeshElement : std::uint8_t { Edge, Face };

/// The fields of one corner in the spelling of the 1999 engine, whose faces were all triangles. The fields `points` and
/// `texels` say the same for all corners at once.
struct CornerWords {
    std::string_view point;
    std::string_view texel_x;
    std::string_view texel_y;
};

constexpr std::array corner_words{
    CornerWords{"PointA", "TxA", "TyA"},
    CornerWords{"PointB", "TxB", "TyB"},
    CornerWords{"PointC", "TxC", "TyC"},
};

std::uint8_t read_element_flags(const FieldSet& fields) {
    return static_cast<std::uint8_t>(fields.read_integer("flags").value_or(0));
}

/// Parses the field `texels`, which has an X and a Y for each corner.
void parse_texel_list(Text text, Corners& corners) {
    const std::vector<std::string_view> numbers = split_items(text.value);
    const std::size_t expected = 2 * corners.size();
    if (numbers.size() != expected)
        throw Problem(fmt::format("{} corners need {} numbers, not {}", corners.size(), expected, numbers.size()));

    const auto coordinate = [&](std::size_t i) {
        return static_cast<std::uint16_t>(parse_integer({numbers[i], text.dialect}, Kind::U16));
    };
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i].texel.x = coordinate(2 * i);
        corners[i].texel.y = coordinate(2 * i + 1);
    }
}

bool is_corner_texel_field(const FieldValue& value) {
    return value.spec->word.starts_with("Tx") || value.spec->word.starts_with("Ty");
}

void read_face_texels(const FieldSet& fields, Corners& corners) {
    fields.process(fields.find("texels"), [&](Text text) { parse_texel_list(text, corners); });

    // This test saves six searches on nearly every face.
    if (std::ranges::none_of(fields.values(), is_corner_texel_field))
        return;
    for (std::size_t i = 0; i < corner_words.size(); ++i) {
        if (const auto x = fields.read_integer(corner_words[i].texel_x))
            corners[i].texel.x = static_cast<std::uint16_t>(*x);
        if (const auto y = fields.read_integer(corner_words[i].texel_y))
            corners[i].texel.y = static_cast<std::uint16_t>(*y);
    }
}

/// Returns the mean colour of the region of a picture that a face shows.
Rgb mean_texture_color(const Picture& picture, const Corners& corners) {
    constexpr double texel_centre = 0.5;
    std::vector<glm::dvec2> polygon;
    for (const Corner& corner : corners)
        polygon.push_back(glm::dvec2(corner.texel) + texel_centre);
    return from_linear(mean_color(picture, polygon));
}

/// Builds the mesh of one sector. An edge or a face whose points have an error is left out.
class InlineMeshReader {
public:
    InlineMeshReader(InlineMeshOptions options, const FaceTextureFinder& find_texture, const Schema& schema,
                     Report& report)
        : options_(options), find_texture_(find_texture), schema_(schema), report_(report),
          point_names_("point", report), edge_names_("edge", report), face_names_("face", report) {}

    Mesh read(const Node& sector) {
        read_lists(sector, type::Nebula, [&](const Node& node, const FieldSet& fields) { add_point(node, fields); });
        read_lists(sector, type::Wire, [&](const Node& node, const FieldSet& fields) { add_edge(node, fields); });
        read_lists(sector, type::Shell, [&](const Node& node, const FieldSet& fields) { add_face(node, fields); });
        for (const FieldValue& reference : bsp_references_)
            check_exists(reference, face_names_);
        return std::move(mesh_);
    }

private:
    /// Calls `add_element` for each element of each of the sector's lists of one type.
    template <class AddElement>
    void read_lists(const Node& sector, TypeId list_id, const AddElement& add_element) {
        const TypeSpec& list_type = *schema_.find(list_id);
        for (const Node& list : sector.children) {
            if (!list.is(list_type.word))
                continue;
            // Only a shell has these two fields.
            const FieldSet fields(list_type, list, report_);
            shell_color_ = fields.read("color", parse_color);
            if (const FieldValue* const root = fields.find("Root"))
                bsp_references_.push_back(*root);
            for_each_leaf(list, list_type, schema_, report_, add_element);
        }
    }

    void add_point(const Node& node, const FieldSet& fields) {
        point_names_.add(node);
        mesh_.points.push_back({.position = read_point_position(fields),
                                .color = fields.read("color", parse_color).value_or(0),
                                .flags = read_element_flags(fields)});
    }

    void add_edge(const Node& node, const FieldSet& fields) {
        edge_names_.add(node);
        const std::uint8_t flags = read_element_flags(fields);
        const Corners ends = read_corners(fields, MeshElement::Edge);
        if (!ends.empty())
            mesh_.edges.push_back({.a = ends[0].point, .b = ends[1].point, .flags = flags});
    }

    void add_face(const Node& node, const FieldSet& fields) {
        face_names_.add(node);
        Face face{.corners = read_corners(fields, MeshElement::Face),
                  .appearance = {.flags = read_element_flags(fields)}};
        if (fields.read_bool("two-sided").value_or(options_.two_sided))
            face.appearance.flags |= format::face_two_sided;
        check_hand_made_topology(fields);
        const FaceTexture texture = read_face_texture(fields);
        const std::optional<Rgb> own_color = fields.read("color", parse_color);
        if (face.corners.empty())
            return;

        if (options_.bake && has_crossing_sides(face.corners))
            report_.error(fields.at(), "two sides of this face cross", "list its points in order, round its outline");
        read_face_texels(fields, face.corners);
        face.appearance.texture = texture.number;
        if (own_color)
            face.appearance.color = *own_color;
        else if (shell_color_)
            face.appearance.color = *shell_color_;
        else if (texture.picture != nullptr)
            face.appearance.color = mean_texture_color(*texture.picture, face.corners);
        mesh_.faces.push_back(std::move(face));
    }

    FaceTexture read_face_texture(const FieldSet& fields) const {
        const FieldValue* const value = fields.find("texture");
        return fields.read(value, [&](Text) { return find_texture_(*value); }).value_or(FaceTexture());
    }

    /// Sides that cross only because the points were rounded leave the face nearly convex, and do not count.
    bool has_crossing_sides(const Corners& corners) const {
        if (corners.size() <= points_in_triangle)
            return false;
        const auto polygon = polygon_of(corners, mesh_);
        return crosses_itself(polygon) && !is_convex(polygon, convexity_tolerance);
    }

    /// Returns the points of an edge or a face, or no points after an error.
    Corners read_corners(const FieldSet& fields, MeshElement element) {
        const std::size_t errors_before = report_.errors();
        Corners corners;
        if (fields.has(corner_words[0].point) || fields.has(corner_words[1].point))
            read_separate_points(fields, element, corners);
        else
            read_point_list(fields, element, corners);
        if (report_.errors() != errors_before)
            corners.clear();
        return corners;
    }

    /// Reads `PointA`, `PointB` and, for a face, `PointC`.
    void read_separate_points(const FieldSet& fields, MeshElement element, Corners& corners) {
        const std::size_t count = element == MeshElement::Edge ? points_in_edge : points_in_triangle;
        for (const CornerWords& words : std::span(corner_words).first(count)) {
            const FieldValue* const value = fields.require(words.point);
            fields.process(value, [&](Text text) { add_corner(trim(text.value), element, corners); });
        }
    }

    /// Reads the field `points`. Each bad name in it gets an error of its own.
    void read_point_list(const FieldSet& fields, MeshElement element, Corners& corners) {
        const FieldValue* const value = fields.require("points");
        if (value == nullptr)
            return;
        std::size_t count = 0;
        std::string_view rest = value->field->value;
        for (std::string_view name = take_item(rest); !name.empty(); name = take_item(rest)) {
            ++count;
            if (count <= most_face_corners)
                fields.process(value, [&](Text) { add_corner(name, element, corners); });
        }

        if (element == MeshElement::Edge && count != points_in_edge)
            report_.error(value->at(), fmt::format("an edge has 2 points, not {}", count));
        if (element == MeshElement::Face && (count < points_in_triangle || count > most_face_corners))
            report_.error(value->at(), fmt::format("a face has 3 to {} points, not {}", most_face_corners, count));
    }

    void add_corner(std::string_view point_name, MeshElement element, Corners& corners) const {
        const std::uint32_t point = point_names_.find(point_name);
        const bool may_repeat_points = element == MeshElement::Face && !options_.bake;
        if (!may_repeat_points && std::ranges::find(corners, point, &Corner::point) != corners.end())
            throw Problem(fmt::format("point {} is used twice", quote(point_name)));
        corners.push_back({.point = point});
    }

    /// A source for the 1999 engine gives each face its edges, EdgeA to EdgeC, and its children in a BSP tree, Plus and
    /// Minus. The compiler derives its own, so these fields need only name things that exist.
    void check_hand_made_topology(const FieldSet& face) {
        for (const FieldValue& value : face.values()) {
            const std::string_view word = value.spec->word;
            if (word.starts_with("Edge"))
                check_exists(value, edge_names_);
            else if (word == "Plus" || word == "Minus")
                bsp_references_.push_back(value);
        }
    }

    void check_exists(const FieldValue& reference, const MeshNameTable& names) {
        report_.attempt(reference.at(), [&] { names.find(reference.trimmed()); });
    }

    InlineMeshOptions options_;
    const FaceTextureFinder& find_texture_;
    const Schema& schema_;
    Report& report_;
    MeshNameTable point_names_;
    MeshNameTable edge_names_;
    MeshNameTable face_names_;
    std::optional<Rgb> shell_color_;         ///< The `color` of the shell that is being read.
    std::vector<FieldValue> bsp_references_; ///< These are checked last, since they may name a later face.
    Mesh mesh_;
};

} // namespace

Mesh read_inline_mesh(const Node& sector, InlineMeshOptions options, const FaceTextureFinder& find_texture,
                      const Schema& schema, Report& report) {
    InlineMeshReader reader(options, find_texture, schema, report);
    return reader.read(sector);
}

bool has_textured_face(const Node& sector) {
    for (const Node& list : sector.children) {
        if (!list.is("shell"))
            continue;
        for (const Node& face : list.children) {
            if (face.find_field("texture") != nullptr)
                return true;
        }
    }
    return false;
}

glm::ivec3 read_point_position(const FieldSet& point) {
    return point.read("position", [](Text text) { return parse_vector(text, Kind::S16); }).value_or(glm::ivec3(0));
}

} // namespace wild
