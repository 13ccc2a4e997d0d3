// Checks that baked branches nest properly, so that draw_order() gives each face or sector one place.
#include <wild/format/order.hpp>

namespace wild {
namespace {

/// Whether each branch that starts within the first of `branches` lies wholly in one of that branch's two runs. Those
/// branches follow it, in the order of their starts.
bool inner_branches_fit(std::span<const format::Branch> branches) {
    const format::Branch& outer = branches[0];
    const std::size_t back_end = std::size_t{outer.first} + outer.back;
    const std::size_t front_end = outer.first + span_of(outer);
    const std::size_t front_start = front_end - outer.front;
    for (std::size_t i = 1; i < branches.size() && branches[i].first < front_end; ++i) {
        const std::size_t start = branches[i].first;
        const std::size_t run_end = start < front_start ? back_end : front_end;
        if (start < branches[i - 1].first || start + span_of(branches[i]) > run_end)
            return false;
    }
    return true;
}

} // namespace

bool branches_fit(std::span<const format::Branch> branches, std::size_t count) {
    for (std::size_t i = 0; i < branches.size(); ++i) {
        const format::Branch& branch = branches[i];
        const std::size_t span = span_of(branch);
        if (span == 0 || branch.first + span > count || branch.plane > format::plane_listed)
            return false;
        if (!inner_branches_fit(branches.subspan(i)))
            return false;
    }
    return true;
}

} // namespace wild
