// Builds a model from the entities of a DXF file. Each layer becomes a node, and each inserted block is expanded in
// place. Wild reads this format itself, because assimp misplaces its blocks and mistakes its colours.
#include "base/text.hpp"
#include "import/dxf_color.hpp"
#include "import/dxf_records.hpp"
#include "import/model.hpp"

#include <map>
#include <set>

namespace wild {
namespace {

// Blocks can insert blocks, so a small file can ask for any amount of work. These two limits bound it.
constexpr std::size_t max_block_depth = 64;
constexpr std::size_t max_placed_entities = 1 << 22;

/// An entity on this layer takes the layer of the INSERT that places its block.
constexpr std::string_view default_layer = "0";

/// The place, layer and colour of an entity. The entities of a block inherit these from the INSERT that places them.
struct DxfContext {
    Frame frame; ///< Transforms the entity's coordinates to the model's.
    std::string_view layer = default_layer;
    Rgb color = default_color;
    std::size_t block_depth = 0;
};

/// What the flags of a POLYLINE say. Despite its name, the entity also serves for two kinds of mesh.
struct PolylineFlags {
    explicit PolylineFlags(int bits)
        : is_closed((bits & 1) != 0), is_3d((bits & 8) != 0), is_grid((bits & 16) != 0),
          are_columns_closed((bits & 32) != 0), is_polyface((bits & 64) != 0) {}

    bool is_closed;          ///< The last point joins the first. In a grid, the last row joins the first.
    bool is_3d;              ///< The points of the line need not lie in a plane.
    bool is_grid;            ///< The points form rows and columns of quadrilaterals. DXF calls this a polygon mesh.
    bool are_columns_closed; ///< The last column of the grid joins the first.
    bool is_polyface;        ///< Some of the VERTEX records are points, and the others are faces that index them.
};

/// A POLYLINE and the points of the VERTEX records that follow it.
struct Polyline {
    const DxfRecord& record;
    PolylineFlags flags;
    std::size_t rows = 1;    ///< Only a grid uses this.
    std::size_t columns = 1; ///< Only a grid uses this.
    std::vector<Vec> points{};

    /// Throws a Problem if there is no such point.
    Vec point(std::size_t index) const {
        if (index >= points.size())
            throw Problem(fmt::format("the POLYLINE at line {} has no point {}", record.line, index + 1));
        return points[index];
    }

    /// Returns a point of a grid. The row and the column wrap round.
    Vec grid_point(std::size_t row, std::size_t column) const {
        return point((row % rows) * columns + column % columns);
    }
};

/// The number of segments that join a chain of points.
std::size_t segment_count(std::size_t point_count, bool is_closed) {
    if (is_closed || point_count == 0)
        return point_count;
    return point_count - 1;
}

/// Reads a number of rows or columns, which is at least 1.
std::size_t count_in(const DxfRecord& record, int code) {
    return static_cast<std::size_t>(std::max(record.integer(code), 1));
}

/// Returns the object coordinate system of a flat entity, which DXF's arbitrary axis algorithm derives from its normal.
Frame object_coordinate_system(const DxfRecord& entity) {
    constexpr double near_z_axis = 1 / 64.0; // The DXF reference fixes this threshold.
    const Vec world_y(0, 1, 0);
    const Vec world_z(0, 0, 1);
    const Vec normal(entity.real(dxf_code::normal_x), entity.real(dxf_code::normal_y),
                     entity.real(dxf_code::normal_z, 1));
    const Vec z_axis = glm::length(normal) > 0 ? glm::normalize(normal) : world_z;
    const bool is_near_world_z = std::max(std::abs(z_axis.x), std::abs(z_axis.y)) < near_z_axis;
    const Vec reference = is_near_world_z ? world_y : world_z;
    const Vec x_axis = glm::normalize(glm::cross(reference, z_axis));
    const Vec y_axis = glm::cross(z_axis, x_axis);
    return {.axes = glm::dmat3(x_axis, y_axis, z_axis)};
}

/// A 3DFACE or a SOLID that is a triangle may leave out its fourth point, which is then the same as its third.
Vec fourth_point_of(const DxfRecord& entity) {
    if (entity.has(dxf_code::fourth_point))
        return entity.point(dxf_code::fourth_point);
    return entity.point(dxf_code::third_point);
}

/// Returns the corners of a face of a polyface mesh, or none if `vertex` describes a point.
std::vector<Vec> polyface_corners(const Polyline& polyline, const DxfRecord& vertex) {
    std::vector<Vec> corners;
    for (int code = dxf_code::first_face_corner; code <= dxf_code::last_face_corner; ++code) {
        // Points are numbered from 1, and a negative number marks an invisible edge.
        const int number = std::abs(vertex.integer(code));
        if (number == 0)
            break;
        corners.push_back(polyline.point(static_cast<std::size_t>(number) - 1));
    }
    return corners;
}

/// Makes a mesh of one face from three points or more, and a mesh of one line from two.
ModelMesh mesh_of_outline(std::vector<Vec> points, Rgb color) {
    Face face;
    face.appearance.color = color;
    for (std::uint32_t point = 0; point < points.size(); ++point)
        face.corners.push_back({.point = point});
    ModelMesh mesh{.positions = std::move(points)};
    if (face.corners.size() < 3)
        mesh.add_point_or_line(face.corners);
    else
        mesh.faces.push_back(std::move(face));
    return mesh;
}

/// Builds a model from the records of one file.
class DxfReader {
public:
    explicit DxfReader(std::string_view text) : records_(read_dxf_records(text)) {}

    Model read() {
        index_records();
        // DXF's +Z is up and its +Y goes into the screen.
        const Frame to_wild_axes{.axes = glm::dmat3(Vec(1, 0, 0), Vec(0, 0, 1), Vec(0, -1, 0))};
        if (entities_section_)
            add_entities_after(*entities_section_, {.frame = to_wild_axes});

        for (const std::string_view type : unsupported_types_)
            model_.warnings.emplace_back(fmt::format("its entities of type {} are left out", quote(type)),
                                         "turn them into meshes or 3D faces");
        if (model_.nodes.empty())
            throw Problem("it has no faces, meshes or lines", "turn its solids and curves into meshes");
        model_.has_file_points = false;
        return std::move(model_);
    }

private:
    /// Finds the layers, the blocks and the section that holds the drawing itself.
    void index_records() {
        for (std::size_t index = 0; index < records_.size(); ++index) {
            const DxfRecord& record = records_[index];
            if (record.type == "LAYER")
                layers_[lower(record.text(dxf_code::name))] = index;
            else if (record.type == "BLOCK")
                blocks_[lower(record.text(dxf_code::name))] = index;
            else if (record.type == "SECTION" && record.text(dxf_code::name) == "ENTITIES")
                entities_section_ = index;
        }
    }

    /// Adds the entities of the SECTION or the BLOCK whose record has the index `start`.
    void add_entities_after(std::size_t start, const DxfContext& outer) {
        for (std::size_t index = start + 1; index < records_.size(); ++index) {
            const DxfRecord& entity = records_[index];
            if (entity.type == "ENDSEC" || entity.type == "ENDBLK" || entity.type == "EOF")
                return;
            count_placed_entity();
            add_entity(index, context_of(entity, outer, dxf_color_by_layer));
        }
    }

    void add_entity(std::size_t index, const DxfContext& context) {
        const DxfRecord& entity = records_[index];
        if (entity.type == "3DFACE")
            add_3d_face(entity, context);
        else if (entity.type == "SOLID")
            add_solid(entity, context);
        else if (entity.type == "LINE" || entity.type == "3DLINE")
            add_outline({entity.point(dxf_code::first_point), entity.point(dxf_code::second_point)}, context);
        else if (entity.type == "POLYLINE")
            add_polyline(index, context);
        else if (entity.type == "INSERT")
            add_insert(entity, context);
        else if (entity.type != "VERTEX" && entity.type != "SEQEND" && entity.type != "VIEWPORT")
            unsupported_types_.insert(entity.type);
    }

    /// Applies an entity's own layer and colour to the context that it inherits.
    DxfContext context_of(const DxfRecord& entity, const DxfContext& outer, int default_color_index) const {
        DxfContext context = outer;
        const std::string_view layer = entity.text(dxf_code::layer);
        if (!layer.empty() && layer != default_layer)
            context.layer = layer;

        const int color_index = entity.integer(dxf_code::color_index, default_color_index);
        const bool is_by_layer = color_index == dxf_color_by_layer && !entity.has(dxf_code::true_color);
        const std::optional<Rgb> color = is_by_layer ? color_of_layer(context.layer) : stated_dxf_color(entity);
        context.color = color.value_or(outer.color);
        return context;
    }

    std::optional<Rgb> color_of_layer(std::string_view name) const {
        const auto layer = layers_.find(lower(name));
        if (layer == layers_.end())
            return default_color;
        return stated_dxf_color(records_[layer->second]);
    }

    void count_placed_entity() {
        ++placed_entities_;
        if (placed_entities_ > max_placed_entities)
            throw Problem(fmt::format("it places more than the limit of {} entities", max_placed_entities));
    }

    /// Returns the mesh of a layer, and gives the layer a node if it has none yet.
    ModelMesh& mesh_of_layer(std::string_view layer) {
        const auto [entry, is_new] = layer_meshes_.try_emplace(layer, model_.meshes.size());
        if (is_new) {
            model_.nodes.push_back({.name = from_amiga_text(layer), .mesh = entry->second});
            model_.meshes.emplace_back();
        }
        return model_.meshes[entry->second];
    }

    /// Drops repeated points from an outline, and adds what is left as a face or a line. A single point is ignored.
    void add_outline(std::vector<Vec> points, const DxfContext& context) {
        count_placed_entity();
        points.erase(std::unique(points.begin(), points.end()), points.end());
        if (points.size() > 1 && points.front() == points.back())
            points.pop_back();
        if (points.size() < 2)
            return;
        const ModelMesh outline = mesh_of_outline(std::move(points), context.color);
        mesh_of_layer(context.layer).add(outline, context.frame);
    }

    void add_3d_face(const DxfRecord& entity, const DxfContext& context) {
        add_outline({entity.point(dxf_code::first_point), entity.point(dxf_code::second_point),
                     entity.point(dxf_code::third_point), fourth_point_of(entity)},
                    context);
    }

    /// A SOLID is a flat, filled quadrilateral. It lists its points in zigzag order, like a triangle strip.
    void add_solid(const DxfRecord& entity, DxfContext context) {
        context.frame = context.frame * object_coordinate_system(entity);
        add_outline({entity.point(dxf_code::first_point), entity.point(dxf_code::second_point), fourth_point_of(entity),
                     entity.point(dxf_code::third_point)},
                    context);
    }

    void add_polyline(std::size_t index, const DxfContext& context) {
        const DxfRecord& record = records_[index];
        Polyline polyline{.record = record, .flags = PolylineFlags(record.integer(dxf_code::polyline_flags))};
        for (std::size_t vertex = index + 1; records_[vertex].type == "VERTEX"; ++vertex)
            add_vertex(polyline, records_[vertex], context);

        polyline.rows = count_in(record, dxf_code::grid_rows);
        polyline.columns = count_in(record, dxf_code::grid_columns);
        if (polyline.flags.is_grid)
            add_grid(polyline, context);

        // The points of a 2D line lie in the plane of its object coordinate system, at its elevation.
        DxfContext line_context = context;
        if (!polyline.flags.is_3d) {
            const Frame elevated{.origin = Vec(0, 0, record.real(dxf_code::elevation))};
            line_context.frame = context.frame * object_coordinate_system(record) * elevated;
        }
        if (!polyline.flags.is_grid && !polyline.flags.is_polyface)
            add_segments(polyline, line_context);
    }

    /// Adds a VERTEX to its polyline as a point, or to the model if it describes a face of a polyface mesh.
    void add_vertex(Polyline& polyline, const DxfRecord& vertex, const DxfContext& context) {
        std::vector<Vec> corners;
        if (polyline.flags.is_polyface)
            corners = polyface_corners(polyline, vertex);
        if (corners.empty())
            polyline.points.push_back(vertex.point(dxf_code::first_point));
        else
            add_outline(std::move(corners), context_of(vertex, context, dxf_color_by_block));
    }

    void add_grid(const Polyline& grid, const DxfContext& context) {
        if (grid.columns == 1)
            return;
        const std::size_t face_rows = segment_count(grid.rows, grid.flags.is_closed);
        const std::size_t face_columns = segment_count(grid.columns, grid.flags.are_columns_closed);
        for (std::size_t row = 0; row < face_rows; ++row)
            for (std::size_t column = 0; column < face_columns; ++column)
                add_outline({grid.grid_point(row, column), grid.grid_point(row + 1, column),
                             grid.grid_point(row + 1, column + 1), grid.grid_point(row, column + 1)},
                            context);
    }

    void add_segments(const Polyline& polyline, const DxfContext& context) {
        const std::vector<Vec>& points = polyline.points;
        const std::size_t segments = segment_count(points.size(), polyline.flags.is_closed);
        for (std::size_t i = 0; i < segments; ++i)
            add_outline({points[i], points[(i + 1) % points.size()]}, context);
    }

    /// An INSERT places a block once for each cell of an array, which usually has one row and one column.
    void add_insert(const DxfRecord& insert, const DxfContext& context) {
        const std::string_view name = insert.text(dxf_code::name);
        const auto block = blocks_.find(lower(name));
        if (block == blocks_.end() || context.block_depth == max_block_depth)
            throw Problem(fmt::format("the block {} at line {} is missing, or holds itself", quote(name), insert.line));

        const Frame insertion{.origin = insert.point(dxf_code::first_point),
                              .axes = rotation_from_degrees({0, 0, insert.real(dxf_code::rotation_degrees)})};
        const Frame array_frame = context.frame * object_coordinate_system(insert) * insertion;
        glm::dmat3 scale(1);
        scale[0].x = insert.real(dxf_code::scale_x, 1);
        scale[1].y = insert.real(dxf_code::scale_y, 1);
        scale[2].z = insert.real(dxf_code::scale_z, 1);
        const std::size_t rows = count_in(insert, dxf_code::array_rows);
        const std::size_t columns = count_in(insert, dxf_code::array_columns);
        const double row_spacing = insert.real(dxf_code::row_spacing);
        const double column_spacing = insert.real(dxf_code::column_spacing);
        // The block's base point is the one that lands on the insertion point.
        const Frame from_base_point{.origin = -records_[block->second].point(dxf_code::first_point)};

        DxfContext inner = context;
        ++inner.block_depth;
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t column = 0; column < columns; ++column) {
                count_placed_entity();
                const Vec offset(static_cast<double>(column) * column_spacing, static_cast<double>(row) * row_spacing,
                                 0);
                const Frame cell{.origin = offset, .axes = scale};
                inner.frame = array_frame * cell * from_base_point;
                add_entities_after(block->second, inner);
            }
        }
    }

    std::vector<DxfRecord> records_;
    std::map<std::string, std::size_t> layers_;   ///< The index of each LAYER record, by its name in lower case.
    std::map<std::string, std::size_t> blocks_;   ///< The index of each BLOCK record, by its name in lower case.
    std::optional<std::size_t> entities_section_; ///< The index of the record that starts that section.
    std::map<std::string_view, std::size_t> layer_meshes_; ///< The index of each layer's mesh, by the layer's name.
    std::set<std::string_view> unsupported_types_;
    std::size_t placed_entities_ = 0;
    Model model_;
};

} // namespace

Model read_dxf(ByteSpan bytes) {
    return DxfReader(as_text(bytes)).read();
}

} // namespace wild
