// Builds a mesh from the vertices, faces and edges of a PLY file. Wild reads this format itself, because assimp hangs
// on some PLY files, misreads others, and leaves out the colours of faces.
#include "import/paint.hpp"
#include "import/ply_file.hpp"

namespace wild {
namespace {

/// The index of a property in its element's rows, or nothing if the element lacks the property.
using PlyColumn = std::optional<std::size_t>;

/// Where the rows of an element hold each property that Wild uses.
struct PlyColumns {
    PlyColumn x, y, z;
    PlyColumn red, green, blue;
    double full_intensity = 1; ///< The value of a colour channel at its brightest.
    PlyColumn u, v;            ///< The texture coordinates of a vertex.
    PlyColumn face_vertices;   ///< The list of a face's vertex numbers.
    PlyColumn face_uvs;        ///< The list of a face's texture coordinates, with u and v for each corner.
    PlyColumn edge_start, edge_end;
};

/// Programs differ in what they call a property. This finds the first of the names that the element has.
PlyColumn find_column(const PlyElement& element, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        for (std::size_t i = 0; i < element.properties.size(); ++i)
            if (element.properties[i].name == name)
                return i;
    return std::nullopt;
}

double full_intensity_of(PlyType channel_type) {
    if (channel_type.category == PlyType::Category::Float)
        return 1;
    return channel_type.bytes == sizeof(std::uint16_t) ? UINT16_MAX : UINT8_MAX;
}

PlyColumns find_columns(const PlyElement& element) {
    PlyColumns columns;
    columns.x = find_column(element, {"x"});
    columns.y = find_column(element, {"y"});
    columns.z = find_column(element, {"z"});
    columns.red = find_column(element, {"red", "r", "diffuse_red"});
    columns.green = find_column(element, {"green", "g", "diffuse_green"});
    columns.blue = find_column(element, {"blue", "b", "diffuse_blue"});
    if (columns.red)
        columns.full_intensity = full_intensity_of(element.properties[*columns.red].type);
    columns.u = find_column(element, {"s", "u", "texture_u"});
    columns.v = find_column(element, {"t", "v", "texture_v"});
    columns.face_vertices = find_column(element, {"vertex_indices", "vertex_index"});
    columns.face_uvs = find_column(element, {"texcoord"});
    columns.edge_start = find_column(element, {"vertex1"});
    columns.edge_end = find_column(element, {"vertex2"});
    return columns;
}

/// Returns the numbers of a property in a row. There are none if the element lacks the property.
std::span<const double> list_in(const PlyRow& row, PlyColumn column) {
    if (!column)
        return {};
    return row[*column];
}

/// Returns the number that a property has in a row, or 0 if there is none.
double number_in(const PlyRow& row, PlyColumn column) {
    const std::span<const double> numbers = list_in(row, column);
    return numbers.empty() ? 0 : numbers.front();
}

/// Returns a colour channel, clamped to the range from 0 to 1. A NaN counts as 0.
double channel_in(const PlyRow& row, PlyColumn column, double full_intensity) {
    const double value = number_in(row, column);
    return value > 0 ? std::min(value / full_intensity, 1.0) : 0;
}

/// Returns the colour of a vertex or a face, if its element has colours.
std::optional<Linear> color_in(const PlyRow& row, const PlyColumns& columns) {
    if (!columns.red)
        return std::nullopt;
    const double red = channel_in(row, columns.red, columns.full_intensity);
    const double green = channel_in(row, columns.green, columns.full_intensity);
    const double blue = channel_in(row, columns.blue, columns.full_intensity);
    return to_linear(glm::dvec3(red, green, blue));
}

/// Collects the rows of a file into a mesh. Faces and edges can use only the vertices that came before them.
class PlyMeshBuilder {
public:
    /// `texture` is null if the file names none.
    explicit PlyMeshBuilder(const Picture* texture) {
        material_.picture = texture;
        if (texture != nullptr)
            material_.appearance.texture = 1;
    }

    void add_vertex(const PlyRow& row, const PlyColumns& columns) {
        // The file is taken to have +Y up and +Z out of the screen.
        mesh_.positions.emplace_back(number_in(row, columns.x), -number_in(row, columns.y), -number_in(row, columns.z));
        vertices_.push_back({.color = color_in(row, columns).value_or(Linear(1)),
                             .texel = to_texel(number_in(row, columns.u), number_in(row, columns.v))});
    }

    /// A face's own colour and texture coordinates take the place of those of its vertices.
    void add_face(const PlyRow& row, const PlyColumns& columns) {
        const std::optional<Linear> face_color = color_in(row, columns);
        const std::span<const double> vertex_numbers = list_in(row, columns.face_vertices);
        const std::span<const double> uvs = list_in(row, columns.face_uvs);
        Face face;
        std::vector<VertexAttributes> attributes;
        for (std::size_t i = 0; i < vertex_numbers.size(); ++i) {
            const std::uint32_t point = to_point(vertex_numbers[i]);
            VertexAttributes vertex = vertices_[point];
            if (face_color)
                vertex.color = *face_color;
            if (2 * i + 1 < uvs.size())
                vertex.texel = to_texel(uvs[2 * i], uvs[2 * i + 1]);
            face.corners.push_back({.point = point});
            attributes.push_back(vertex);
        }
        if (face.corners.size() < 3) {
            mesh_.add_point_or_line(face.corners);
            return;
        }
        painter_.paint(face, material_, attributes);
        mesh_.faces.push_back(std::move(face));
    }

    void add_edge(const PlyRow& row, const PlyColumns& columns) {
        const std::uint32_t start = to_point(number_in(row, columns.edge_start));
        const std::uint32_t end = to_point(number_in(row, columns.edge_end));
        mesh_.lines.push_back({.a = start, .b = end});
    }

    /// Returns the mesh. A file with no faces and no edges is a point cloud, so all its points are kept.
    ModelMesh finish() {
        if (mesh_.faces.empty() && mesh_.lines.empty())
            for (std::uint32_t point = 0; point < mesh_.positions.size(); ++point)
                mesh_.loose_points.push_back(point);
        return std::move(mesh_);
    }

private:
    /// Throws a Problem if there is no vertex of this number.
    std::uint32_t to_point(double vertex_number) const {
        return static_cast<std::uint32_t>(ply_number_below(vertex_number, vertices_.size()));
    }

    /// Converts texture coordinates, whose origin is at the bottom left, to pixels from the top left.
    glm::dvec2 to_texel(double u, double v) const {
        if (material_.picture == nullptr)
            return glm::dvec2(0);
        return {u * material_.picture->width, (1 - v) * material_.picture->height};
    }

    Material material_;
    FacePainter painter_;
    std::vector<VertexAttributes> vertices_; ///< There is one for each position of the mesh.
    ModelMesh mesh_;
};

/// Reads all the rows of an element. Those of an element that Wild does not use are read only to get past them.
void read_ply_element(PlyParser& parser, const PlyElement& element, PlyMeshBuilder& builder) {
    if (element.name == "tristrips")
        throw Problem("it has triangle strips", "export it with faces");
    if (element.properties.empty())
        return;
    const PlyColumns columns = find_columns(element);
    PlyRow row;
    for (std::size_t i = 0; i < element.row_count; ++i) {
        parser.read_row(element, row);
        if (element.name == "vertex")
            builder.add_vertex(row, columns);
        else if (element.name == "face")
            builder.add_face(row, columns);
        else if (element.name == "edge")
            builder.add_edge(row, columns);
    }
}

} // namespace

ModelMesh read_ply(ByteSpan bytes, const PictureFinder& find_picture) {
    PlyParser parser(bytes);
    const PlyHeader header = parser.read_header(find_picture);
    PlyMeshBuilder builder(header.texture);
    for (const PlyElement& element : header.elements)
        read_ply_element(parser, element, builder);
    return builder.finish();
}

} // namespace wild
