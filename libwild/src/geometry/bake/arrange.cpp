// Sorts faces from back to front by a topological sort, and uses BSP splits only to break its cycles.
//
// The faces are sorted into groups by which can hide which (cycles.hpp). A group of several faces is a cycle, and is
// broken up in one of two ways. If it has faces with all the others on one side of them, those are peeled off, which
// needs no cuts. Otherwise it is split by a plane (splitter.hpp), which cuts the faces that span the plane. Either way
// gives smaller batches of faces, and each batch is sorted again in the same way, until all are single faces.
#include "geometry/bake/cutter.hpp"
#include "geometry/bake/cycles.hpp"
#include "geometry/bake/order.hpp"
#include "geometry/bake/splitter.hpp"

#include <algorithm>
#include <iterator>

namespace wild {
namespace {

/// Faces that will be neighbours in the draw order, but are not yet sorted among themselves.
using Batch = std::vector<Face>;

/// A group of faces, divided by where the rest of the group lies in relation to each face's plane.
struct Peeling {
    FaceGroup first;     ///< No other face reaches behind these, so they can be drawn first.
    FaceGroup remainder; ///< These have other faces on both sides.
    FaceGroup last;      ///< No other face reaches in front of these, so they can be drawn last.
};

Peeling peel(const FaceGroup& group, const SideTable& sides) {
    Peeling peeling;
    for (const std::size_t face : group) {
        SideMask occupied = 0;
        for (const std::size_t other : group)
            occupied |= sides.side_of(other, face);

        if ((occupied & side_front) == 0)
            peeling.last.push_back(face);
        else if ((occupied & side_back) == 0)
            peeling.first.push_back(face);
        else
            peeling.remainder.push_back(face);
    }
    return peeling;
}

/// Divides one batch into smaller batches that are in draw order.
class BatchDivider {
public:
    BatchDivider(Batch faces, const Mesh& mesh, Cutter& cutter)
        : faces_(std::move(faces)), measured_(measure_faces(faces_, mesh)), sides_(measured_, Strictness::Strict),
          cutter_(cutter) {}

    std::vector<Batch> divide() {
        for (const FaceGroup& group : group_by_occlusion(measured_, sides_)) {
            if (group.size() == 1)
                add_each_alone(group);
            else
                break_cycle(group);
        }
        return std::move(batches_);
    }

    /// The number of faces that divide() has added by cutting.
    std::size_t cut_count() const { return cut_count_; }

private:
    void break_cycle(const FaceGroup& group) {
        const Peeling peeling = peel(group, sides_);
        if (peeling.first.empty() && peeling.last.empty()) {
            split(group, choose_splitter(group, measured_, sides_));
            return;
        }
        add_each_alone(peeling.first);
        add_together(peeling.remainder);
        add_each_alone(peeling.last);
    }

    /// Adds the faces behind a plane as one batch, then those in the plane, and then those in front as one batch.
    void split(const FaceGroup& group, const BspSplitter& splitter) {
        Batch back;
        FaceGroup coplanar;
        Batch front;
        for (const std::size_t face : group) {
            const SideMask side = classify(face, splitter);
            if (side == side_coplanar) {
                coplanar.push_back(face);
            } else if (side == side_back) {
                back.push_back(std::move(faces_[face]));
            } else if (side == side_front) {
                front.push_back(std::move(faces_[face]));
            } else {
                // The cut leaves the back fragment in the face's own place.
                Face front_fragment = cutter_.cut(faces_[face], splitter.plane, cut_tolerance(face, splitter));
                front.push_back(std::move(front_fragment));
                back.push_back(std::move(faces_[face]));
                ++cut_count_;
            }
        }
        batches_.push_back(std::move(back));
        add_each_alone(coplanar);
        batches_.push_back(std::move(front));
    }

    /// The sides of a splitting plane to which a face reaches. A face in an axis-aligned plane counts as behind it.
    SideMask classify(std::size_t face, const BspSplitter& splitter) const {
        if (splitter.face)
            return sides_.side_of(face, *splitter.face);
        const Box& box = measured_[face].box;
        if (splitter.plane.signed_distance(box.high) <= 0)
            return side_back;
        if (splitter.plane.signed_distance(box.low) >= 0)
            return side_front;
        return side_spanning;
    }

    /// A face is cut with the same tolerance by which it was classified.
    double cut_tolerance(std::size_t face, const BspSplitter& splitter) const {
        if (!splitter.face)
            return 0;
        return measured_[*splitter.face].tolerance_for(measured_[face], Strictness::Strict);
    }

    /// Adds each face as a batch of its own, which settles its place in the order.
    void add_each_alone(const FaceGroup& group) {
        for (const std::size_t face : group) {
            Batch& batch = batches_.emplace_back();
            batch.push_back(std::move(faces_[face]));
        }
    }

    void add_together(const FaceGroup& group) {
        Batch& batch = batches_.emplace_back();
        for (const std::size_t face : group)
            batch.push_back(std::move(faces_[face]));
    }

    Batch faces_; ///< Each face is moved from here to `batches_`, but its index stays valid in the next two members.
    std::vector<MeasuredFace> measured_;
    SideTable sides_;
    Cutter& cutter_;
    std::vector<Batch> batches_;
    std::size_t cut_count_ = 0;
};

} // namespace

void arrange_faces(Mesh& mesh, std::size_t face_limit) {
    Cutter cutter(mesh);
    std::size_t face_count = mesh.faces.size();
    std::vector<Face> arranged;
    std::vector<Batch> stack; // The batch on top is the next in draw order.
    stack.push_back(std::move(mesh.faces));
    while (!stack.empty()) {
        Batch batch = std::move(stack.back());
        stack.pop_back();
        if (batch.size() <= 1 || face_count > face_limit) {
            std::ranges::move(batch, std::back_inserter(arranged));
            continue;
        }

        // Earlier cuts may have put points on the edges of these faces, which changes their shapes slightly.
        for (Face& face : batch)
            cutter.fix_t_junctions(face);
        BatchDivider divider(std::move(batch), mesh, cutter);
        std::vector<Batch> smaller_batches = divider.divide();
        face_count += divider.cut_count();
        std::move(smaller_batches.rbegin(), smaller_batches.rend(), std::back_inserter(stack));
    }

    for (Face& face : arranged)
        cutter.fix_t_junctions(face);
    mesh.faces = std::move(arranged);
}

} // namespace wild
