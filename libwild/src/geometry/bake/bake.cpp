// The steps of baking a mesh. Its faces are made convex (convex.hpp) and put in draw order (order.hpp), and its points
// are renumbered (renumber.hpp). A mesh that is too large for a sector is halved (halve.hpp), and each half baked in
// turn.
#include "geometry/bake/bake.hpp"

#include "geometry/arrays.hpp"
#include "geometry/bake/convex.hpp"
#include "geometry/bake/halve.hpp"
#include "geometry/bake/order.hpp"
#include "geometry/bake/renumber.hpp"
#include "geometry/junctions.hpp"

#include <tbb/parallel_invoke.h>

#include <iterator>

namespace wild {
namespace {

/// Ordering takes time in proportion to the square of the number of faces. So a mesh that has to be split anyway is
/// split until no submesh has more faces than this.
constexpr std::size_t most_submesh_faces = 400;

/// The corners that a cut makes are rounded to whole units, which can spoil the order and call for another round of
/// arranging. After this many rounds, an order that is nearly right is accepted.
constexpr int most_exact_rounds = 4;

/// Puts convex faces in draw order. Returns false if the mesh is too large for a sector, or cuts make it so.
bool put_in_draw_order(Mesh& mesh) {
    for (int round = 0; fits_one_sector(mesh); ++round) {
        // The order is tested before it is changed, so that a mesh that is already baked stays as it is.
        const Accuracy accuracy = round < most_exact_rounds ? Accuracy::Exact : Accuracy::Approximate;
        if (find_branches(mesh, accuracy))
            return true;
        arrange_faces(mesh, most_faces);
        make_convex(mesh);
    }
    return false;
}

/// Bakes a mesh as a whole if it has no more than `face_limit` faces and fits a sector, and otherwise in halves.
std::vector<Mesh> bake_or_halve(Mesh mesh, std::size_t face_limit) {
    std::vector<Mesh> baked;
    make_convex(mesh);
    if (mesh.faces.size() <= face_limit) {
        // The attempt is made on a copy, so that a failure leaves none of its cuts in the halves.
        Mesh attempt = mesh;
        if (put_in_draw_order(attempt)) {
            renumber(attempt);
            baked.push_back(std::move(attempt));
            return baked;
        }
    }

    Halves<Mesh> halves = halve(std::move(mesh));
    const auto bake_half = [](Mesh& half, std::vector<Mesh>& result) {
        if (!half.points.empty())
            result = bake_or_halve(std::move(half), most_submesh_faces);
    };
    std::vector<Mesh> baked_front;
    tbb::parallel_invoke([&] { bake_half(halves.back, baked); }, [&] { bake_half(halves.front, baked_front); });
    std::ranges::move(baked_front, std::back_inserter(baked));
    return baked;
}

} // namespace

std::vector<Mesh> bake_mesh(Mesh mesh) {
    // Cuts change the sides of faces, so edges that merely repeat those sides would go stale.
    mesh.edges = explicit_edges(mesh);
    close_own_junctions(mesh);
    return bake_or_halve(std::move(mesh), most_faces);
}

} // namespace wild
