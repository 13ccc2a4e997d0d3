// Compares the meshes of two sectors. Baking renumbers a mesh, so each point, edge and face is described as text in
// terms of positions, and the two sets of descriptions are compared.
#include "analyse/dump/diff/differences.hpp"
#include "analyse/dump/values.hpp"
#include "analyse/queries.hpp"
#include "base/text.hpp"
#include "geometry/arrays.hpp"

namespace wild {
namespace {

/// Returns text such as ", flags $80", or no text if the value is 0.
std::string describe_unless_zero(std::string_view word, std::uint32_t value) {
    if (value == 0)
        return "";
    return fmt::format(", {} ${:x}", word, value);
}

/// Describes the points, edges and faces of one sector.
class MeshDescriber {
public:
    explicit MeshDescriber(const ComparedObject& sector)
        : graph_(sector.file.graph), mesh_(read_mesh(graph_, sector.index)),
          textures_(shell_textures(graph_, sector.index)) {}

    /// Returns true if the descriptions are sure to be equal, without making them. Equal meshes with textures may still
    /// differ, since a texture's number can stand for another picture in each file.
    bool is_surely_same_as(const MeshDescriber& other) const {
        return textures_.empty() && other.textures_.empty() && mesh_ == other.mesh_;
    }

    Descriptions points() const {
        Descriptions descriptions;
        for (std::size_t i = 0; i < mesh_.points.size(); ++i) {
            const Point& point = mesh_.points[i];
            descriptions.insert(fmt::format("{} at {}{}{}", label("point", i), position_of(i),
                                            describe_unless_zero("colour", point.color),
                                            describe_unless_zero("flags", point.flags)));
        }
        return descriptions;
    }

    /// Leaves out the edges that the faces imply.
    Descriptions edges() const {
        Descriptions descriptions;
        for (const Edge& edge : explicit_edges(mesh_)) {
            // An edge has no direction, so its ends are sorted.
            const std::string a = position_of(edge.a);
            const std::string b = position_of(edge.b);
            descriptions.insert(fmt::format("edge from {} to {}{}", std::min(a, b), std::max(a, b),
                                            describe_unless_zero("flags", edge.flags)));
        }
        return descriptions;
    }

    Descriptions faces() const {
        Descriptions descriptions;
        for (std::size_t i = 0; i < mesh_.faces.size(); ++i) {
            const Face& face = mesh_.faces[i];
            descriptions.insert(fmt::format(
                "{} ({}) {}{}{}", label("face", i), describe_corners(face), show_color(face.appearance.color),
                describe_unless_zero("flags", face.appearance.flags), describe_texture(face)));
        }
        return descriptions;
    }

private:
    bool is_baked() const { return mesh_.order_flags != 0; }

    /// A game may rely on the numbering of a mesh that was not baked, so there the number is part of the description.
    std::string label(std::string_view noun, std::size_t number) const {
        if (is_baked())
            return std::string(noun);
        return fmt::format("{} {}", noun, number);
    }

    std::string position_of(std::size_t point) const { return show_xyz(mesh_.points[point].position); }

    std::string describe_corners(const Face& face) const {
        std::vector<std::string> corners;
        for (const Corner& corner : face.corners) {
            std::string text = position_of(corner.point);
            if (corner.texel != glm::u16vec2(0))
                text += fmt::format(" texel {} {}", corner.texel.x, corner.texel.y);
            corners.push_back(std::move(text));
        }
        // Baking may start a face at any corner, so the description starts at the one that sorts first.
        if (is_baked())
            std::ranges::rotate(corners, std::ranges::min_element(corners));
        return fmt::format("{}", fmt::join(corners, ", "));
    }

    std::string describe_texture(const Face& face) const {
        const std::size_t number = face.appearance.texture;
        if (number == 0 || number > textures_.size())
            return "";
        return ", texture " + printable(graph_.path(textures_[number - 1]));
    }

    const Graph& graph_;
    Mesh mesh_;
    std::vector<ObjectIndex> textures_;
};

} // namespace

void diff_meshes(const ComparedObject& before, const ComparedObject& after, DifferenceList& differences) {
    const MeshDescriber old_mesh(before);
    const MeshDescriber new_mesh(after);
    if (old_mesh.is_surely_same_as(new_mesh))
        return;

    // A point that has moved changes the descriptions of all its edges and faces, so only the points are reported.
    const Descriptions old_points = old_mesh.points();
    const Descriptions new_points = new_mesh.points();
    if (old_points != new_points) {
        differences.compare_sets(before, old_points, new_points);
        return;
    }
    differences.compare_sets(before, old_mesh.edges(), new_mesh.edges());
    differences.compare_sets(before, old_mesh.faces(), new_mesh.faces());
}

} // namespace wild
