#include "geometry/bake/bake.hpp"

#include "geometry/arrays.hpp"
#include "geometry/bake/order.hpp"
#include "geometry/bake/tidy.hpp"

#include <tbb/parallel_invoke.h>

namespace wild {
namespace {

/// Ordering takes time with the square of the faces, so a mesh that must be split anyway is split small.
constexpr std::size_t faces_of_a_piece = 400;
/// A round that cuts faces may leave pieces that need another.
constexpr int most_rounds = 4;

/// False if cutting makes the mesh too large.
bool put_in_order(Mesh& mesh) {
    for (int round = 0; fits_one_sector(mesh); ++round) {
        if (find_branches(mesh, round < most_rounds ? Effort::Exact : Effort::Nearest)) {
            renumber(mesh);
            return true;
        }
        arrange_faces(mesh, most_faces);
        make_convex(mesh);
    }
    return false;
}

std::vector<Mesh> only(Mesh mesh) {
    std::vector<Mesh> one;
    one.push_back(std::move(mesh));
    return one;
}

std::vector<Mesh> bake_pieces(Mesh mesh, std::size_t most) {
    make_convex(mesh);
    if (Mesh whole = mesh.faces.size() <= most ? mesh : Mesh(); mesh.faces.size() <= most && put_in_order(whole))
        return only(std::move(whole));
    std::array<Mesh, 2> halves = halve(std::move(mesh));
    std::array<std::vector<Mesh>, 2> pieces;
    const auto bake_half = [&](std::size_t side) {
        if (!halves.at(side).points.empty())
            pieces.at(side) = bake_pieces(std::move(halves.at(side)), faces_of_a_piece);
    };
    tbb::parallel_invoke([&] { bake_half(0); }, [&] { bake_half(1); });
    std::ranges::move(pieces[1], std::back_inserter(pieces[0]));
    return std::move(pieces[0]);
}

} // namespace

std::vector<Mesh> bake_mesh(Mesh mesh) {
    mesh.edges = named_edges(mesh);
    return bake_pieces(std::move(mesh), most_faces);
}

} // namespace wild
