#include "base/iff.hpp"
#include "import/model.hpp"

#include <map>

namespace wild {
namespace {

constexpr std::uint32_t luminous = 0x1;
constexpr std::uint32_t double_sided = 0x100;

class LwobReader {
public:
    Model read(ByteSpan bytes) {
        IffReader::of_form(bytes).for_each_chunk([&](std::string_view key, IffReader chunk) {
            if (key == "LAYR") {
                chunk.bytes(4);
                layer_ = chunk.text();
            } else if (key == "PNTS") {
                read_points(chunk);
            } else if (key == "POLS" || key == "PCHS") {
                read_polygons(chunk);
            } else if (key == "SURF") {
                read_surface(chunk);
            } else if (key == "CRVS") {
                model_.warnings.emplace_back("its curves are left out", "freeze them into polygons");
            }
            while (key == "SRFS" && !chunk.empty())
                names_.push_back(chunk.text());
        });
        for (ModelMesh& mesh : model_.meshes) {
            for (Face& face : mesh.faces) {
                const std::size_t surface = face.look.color;
                face.look = surface >= 1 && surface <= names_.size() ? looks_[names_[surface - 1]] : Look();
            }
        }
        return std::move(model_);
    }

private:
    void read_points(IffReader chunk) {
        model_.nodes.push_back({.name = std::string(layer_), .mesh = model_.meshes.size()});
        ModelMesh& mesh = model_.meshes.emplace_back();
        const auto real = [&]() -> double { return std::bit_cast<float>(std::uint32_t{chunk.take<format::U32>()}); };
        while (!chunk.empty())
            mesh.positions.push_back(Vec{real(), -real(), real()}); // LightWave's +Y is up, and its +Z is ours
    }

    /// Until the surfaces are read, a face's colour is its surface's number.
    void read_polygons(IffReader chunk) {
        while (!chunk.empty()) {
            Face face;
            for (std::size_t count = chunk.take<format::U16>(); count != 0; --count) {
                face.corners.push_back({chunk.take<format::U16>()});
                if (model_.meshes.empty() || face.corners.back().point >= model_.meshes.back().positions.size())
                    throw Problem(
                        fmt::format("a polygon uses point {}, which the file lacks", face.corners.back().point));
            }
            const std::int32_t surface = chunk.take<format::S16>();
            face.look.color = static_cast<Rgb>(std::abs(surface));
            chunk.bytes(surface < 0 ? 2 : 0); // counts the detail polygons, which follow like any others
            if (face.corners.size() >= 3) {
                std::reverse(face.corners.begin() + 1, face.corners.end()); // they run clockwise
                model_.meshes.back().faces.push_back(std::move(face));
            } else if (face.corners.size() == 2) {
                model_.meshes.back().lines.push_back({face.corners[0].point, face.corners[1].point});
            } else if (face.corners.size() == 1) {
                model_.meshes.back().dots.push_back(face.corners[0].point);
            }
        }
    }

    void read_surface(IffReader chunk) {
        Look& look = looks_[chunk.text()];
        chunk.for_each_chunk<format::U16>([&](std::string_view key, IffReader part) {
            if (key == "COLR") {
                look.color = part.take<format::U32>() >> 8U;
            } else if (key == "FLAG") {
                const std::uint32_t flags = part.take<format::U16>();
                look.flags = static_cast<std::uint8_t>(((flags & luminous) != 0 ? format::face_full_bright : 0) |
                                                       ((flags & double_sided) != 0 ? format::face_two_sided : 0));
            }
        });
    }

    Model model_;
    std::string_view layer_;
    std::vector<std::string_view> names_;
    std::map<std::string_view, Look> looks_;
};

} // namespace

Model read_lwob(ByteSpan bytes) {
    return LwobReader().read(bytes);
}

} // namespace wild
