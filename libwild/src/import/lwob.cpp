// Reads LWOB and LWLO, the IFF object formats of LightWave before version 6. Each list of points becomes a node.
//
//   LAYR        The number, the flags and the name of the layer that the following chunks belong to
//   PNTS        Points, each as three floats
//   SRFS        The names of the surfaces, which are LightWave's materials
//   POLS, PCHS  Polygons and patches, each as a count, that many point numbers, and a surface number
//   SURF        The name of one surface, and then its attributes as sub-chunks
#include "base/iff.hpp"
#include "import/model.hpp"

#include <bit>
#include <map>

namespace wild {
namespace {

// The bits of a surface's FLAG sub-chunk.
constexpr std::uint16_t lwob_luminous = 0x1;
constexpr std::uint16_t lwob_double_sided = 0x100;

float take_float(IffReader& chunk) {
    const std::uint32_t bits = chunk.take<format::U32>();
    return std::bit_cast<float>(bits);
}

std::uint8_t face_flags_from_lwob(std::uint16_t surface_flags) {
    std::uint8_t flags = 0;
    if ((surface_flags & lwob_luminous) != 0)
        flags |= format::face_full_bright;
    if ((surface_flags & lwob_double_sided) != 0)
        flags |= format::face_two_sided;
    return flags;
}

/// Builds a model from the chunks of one file.
class LwobReader {
public:
    Model read(ByteSpan bytes) {
        IffReader::of_form(bytes).for_each_chunk([&](std::string_view id, IffReader chunk) { read_chunk(id, chunk); });
        apply_surfaces();
        return std::move(model_);
    }

private:
    /// Records which surface a face has. Surfaces are described after the polygons that use them.
    struct SurfaceUse {
        std::size_t mesh;
        std::size_t face;
        std::size_t surface_number; ///< Counts the names in SRFS from 1.
    };

    void read_chunk(std::string_view id, IffReader chunk) {
        if (id == "LAYR")
            read_layer(chunk);
        else if (id == "PNTS")
            read_points(chunk);
        else if (id == "SRFS")
            read_surface_names(chunk);
        else if (id == "POLS" || id == "PCHS")
            read_polygons(chunk);
        else if (id == "SURF")
            read_surface(chunk);
        else if (id == "CRVS")
            model_.warnings.emplace_back("its curves are left out", "freeze them into polygons");
    }

    void read_layer(IffReader chunk) {
        chunk.take<format::U16>(); // The layer's number is not needed.
        chunk.take<format::U16>(); // Nor are its flags.
        layer_name_ = chunk.text();
    }

    void read_points(IffReader chunk) {
        model_.nodes.push_back({.name = std::string(layer_name_), .mesh = model_.meshes.size()});
        ModelMesh& mesh = model_.meshes.emplace_back();
        while (!chunk.empty()) {
            const double x = take_float(chunk);
            const double y = take_float(chunk);
            const double z = take_float(chunk);
            // LightWave's +Y is up. Its other axes are the same as Wild's.
            mesh.positions.emplace_back(x, -y, z);
        }
    }

    void read_surface_names(IffReader chunk) {
        while (!chunk.empty())
            surface_names_.push_back(chunk.text());
    }

    void read_polygons(IffReader chunk) {
        while (!chunk.empty()) {
            const Corners corners = read_corners(chunk);
            const std::int32_t surface = chunk.take<format::S16>();
            // A negative surface number is followed by a count of detail polygons, which are read like any others.
            if (surface < 0)
                chunk.take<format::U16>();
            if (!corners.empty())
                add_polygon(corners, static_cast<std::size_t>(std::abs(surface)));
        }
    }

    /// Reads a polygon's point numbers, which refer to the latest list of points.
    Corners read_corners(IffReader& chunk) const {
        const std::size_t point_count = model_.meshes.empty() ? 0 : model_.meshes.back().positions.size();
        const std::size_t corner_count = chunk.take<format::U16>();
        Corners corners;
        for (std::size_t i = 0; i < corner_count; ++i) {
            const std::uint32_t point = chunk.take<format::U16>();
            if (point >= point_count)
                throw Problem(fmt::format("a polygon uses point {}, which the file lacks", point));
            corners.push_back({.point = point});
        }
        return corners;
    }

    void add_polygon(const Corners& corners, std::size_t surface_number) {
        ModelMesh& mesh = model_.meshes.back();
        if (corners.size() < 3) {
            mesh.add_point_or_line(corners);
            return;
        }
        surface_uses_.push_back(
            {.mesh = model_.meshes.size() - 1, .face = mesh.faces.size(), .surface_number = surface_number});
        Face& face = mesh.faces.emplace_back();
        face.corners = corners;
        // LightWave's polygons run clockwise, which is the opposite of Wild's faces.
        std::reverse(face.corners.begin() + 1, face.corners.end());
    }

    void read_surface(IffReader chunk) {
        const std::string_view name = chunk.text();
        Appearance& appearance = surfaces_[name];
        chunk.for_each_chunk<format::U16>([&](std::string_view id, IffReader sub_chunk) {
            if (id == "COLR")
                appearance.color = sub_chunk.take<format::U32>() >> 8U; // The bytes are red, green, blue and padding.
            else if (id == "FLAG")
                appearance.flags = face_flags_from_lwob(sub_chunk.take<format::U16>());
        });
    }

    /// Gives each face the colour and the flags of its surface. A face with an unknown surface keeps the defaults.
    void apply_surfaces() {
        for (const SurfaceUse& use : surface_uses_) {
            if (use.surface_number == 0 || use.surface_number > surface_names_.size())
                continue;
            const std::string_view name = surface_names_[use.surface_number - 1];
            model_.meshes[use.mesh].faces[use.face].appearance = surfaces_[name];
        }
    }

    Model model_;
    std::string_view layer_name_;
    std::vector<std::string_view> surface_names_;
    std::map<std::string_view, Appearance> surfaces_; ///< By name.
    std::vector<SurfaceUse> surface_uses_;
};

} // namespace

Model read_lwob(ByteSpan bytes) {
    return LwobReader().read(bytes);
}

} // namespace wild
