// The cost model is linear: it counts units of work for each object, and costs.def has the price of each kind.
#pragma once

#include <wild/compiled.hpp>
#include <wild/estimate.hpp>

namespace wild {

enum class Work : std::uint8_t {
#define WILD_COST(name, ...) name,
#include "analyse/estimate/costs.def"
};

/// So many units of one kind of work, done for one object.
struct Counted {
    ObjectIndex object;
    Work work;
    double count;
};

using Counts = std::vector<Counted>;

class Viewing;

/// The price of some work of loading or of drawing, in cycles of the A500's clock.
double cycles_of(const Counts& counts, Target target);
double ms_of(const Counts& counts, Target target);

/// Shares out the bytes of the file and of memory among the objects and the kinds of content, into `estimates`.
void share_bytes(const Inspection& file, Estimates& estimates);
/// The work of expanding the file's meshes from the compact layout.
Counts count_expanding(const Inspection& file);
/// The work of unpacking and checking one object, and of making its node.
Counts count_loading(const Inspection& file, ObjectIndex object, double packed_bytes);
/// The work of one frame after the camera has moved.
Counts count_frame(Viewing& viewing, Target target);
/// What the engine's block holds.
Counts count_memory(Viewing& viewing);

} // namespace wild
