#include "link/order/solids.hpp"

#include <numeric>

namespace wild {
namespace {

using Group = std::vector<std::size_t>;
using Seen = std::vector<const Sighting*>;

/// Of the pieces whose bounds are tried as planes, in one group.
constexpr std::size_t most_bounds = 8;
/// Less than one sighting weighs.
constexpr double trace = 1e-5;

struct Choice {
    std::array<Group, 2> sides{}; ///< Behind, in front.
    std::optional<Knife> knife{}; ///< With none, the first side is always drawn first.
    double error = std::numeric_limits<double>::infinity();
};

class PieceOrderer {
public:
    explicit PieceOrderer(std::span<const Piece> pieces) : pieces_(pieces), side_(pieces.size()) {}

    PieceOrder run(std::span<const Sighting> sightings) {
        std::vector<std::pair<Group, Seen>> tasks{{Group(pieces_.size()), {}}};
        std::iota(tasks[0].first.begin(), tasks[0].first.end(), 0);
        for (const Sighting& sighting : sightings)
            if (sighting.near.piece != sighting.far.piece)
                tasks[0].second.push_back(&sighting);
        PieceOrder order;
        while (!tasks.empty()) {
            const auto [group, seen] = std::move(tasks.back());
            tasks.pop_back();
            if (group.size() == 1) {
                order.pieces.push_back(group[0]);
                continue;
            }
            const Choice by = choose(group, seen);
            if (by.knife)
                order.partings.push_back({order.pieces.size(), by.sides[0].size(), by.sides[1].size(), *by.knife});
            mark(by);
            std::array<Seen, 2> inner;
            for (const Sighting* sighting : seen) {
                if (!crosses(*sighting))
                    inner.at(side_[sighting->near.piece]).push_back(sighting);
                else if (is_wrong(by, *sighting))
                    order.mistakes.push_back(sighting);
            }
            tasks.emplace_back(by.sides[1], std::move(inner[1]));
            tasks.emplace_back(by.sides[0], std::move(inner[0]));
        }
        return order;
    }

private:
    void mark(const Choice& choice) {
        for (const std::size_t side : {0U, 1U})
            for (const std::size_t piece : choice.sides.at(side))
                side_[piece] = side;
    }

    bool crosses(const Sighting& sighting) const { return side_[sighting.near.piece] != side_[sighting.far.piece]; }

    bool is_wrong(const Choice& choice, const Sighting& sighting) const {
        return side_[sighting.near.piece] == (choice.knife && choice.knife->height(sighting.eye) < 0 ? 1 : 0);
    }

    Choice choose(const Group& group, const Seen& seen) {
        Choice best;
        // By the share of the sightings across a choice that it gets wrong.
        const auto consider = [&](Choice choice) {
            if (choice.sides[0].empty() || choice.sides[1].empty())
                return;
            mark(choice);
            double all = 0;
            double wrong = 0;
            for (const Sighting* sighting : seen) {
                all += crosses(*sighting) ? sighting->weight : 0;
                wrong += crosses(*sighting) && is_wrong(choice, *sighting) ? sighting->weight : 0;
            }
            if ((choice.error = (wrong + trace) / (all + 2 * trace)) < best.error)
                best = std::move(choice);
        };
        const auto across = [&](const Knife& knife) {
            Choice choice{.knife = knife};
            for (const std::size_t piece : group)
                choice.sides.at(knife.height(middles_[piece]) > knife_width ? 1 : 0).push_back(piece);
            consider(std::move(choice));
        };
        if (auto [sides, knife] = find_gap(pieces_, group); !sides[0].empty())
            return {std::move(sides), knife};
        for (const std::size_t side : {0U, 1U})
            consider(end_of(group, seen, side));
        for (std::size_t i = 0; i < group.size(); i += group.size() / most_bounds + 1)
            for (int axis = 0; axis < 3; ++axis)
                for (const Vec& corner : {pieces_[group[i]].box.low, pieces_[group[i]].box.high})
                    across(Knife::across(axis, std::round(corner[axis])));
        return best;
    }

    /// The piece that hides the least, always first; or the one that is hidden the least, always last.
    Choice end_of(const Group& group, const Seen& seen, std::size_t side) const {
        std::vector<std::array<double, 2>> weights(pieces_.size(), {trace, trace});
        for (const Sighting* sighting : seen) {
            weights[sighting->near.piece][0] += sighting->weight;
            weights[sighting->far.piece][1] += sighting->weight;
        }
        const std::size_t end = std::ranges::min(
            group, {}, [&](std::size_t piece) { return weights[piece].at(side) / weights[piece].at(1 - side); });
        Choice choice;
        for (const std::size_t piece : group)
            choice.sides.at(piece == end ? side : 1 - side).push_back(piece);
        return choice;
    }

    static std::vector<Vec> middles_of(std::span<const Piece> pieces) {
        std::vector<Vec> middles;
        for (const Piece& piece : pieces) {
            Vec& middle = middles.emplace_back(0);
            for (const Polygon& polygon : piece.polygons)
                middle += centre_of(polygon) / static_cast<double>(piece.polygons.size());
        }
        return middles;
    }

    std::span<const Piece> pieces_;
    std::vector<Vec> middles_ = middles_of(pieces_);
    Group side_; ///< By piece, for the choice that was last marked.
};

} // namespace

std::pair<std::array<Group, 2>, Knife> find_gap(std::span<const Piece> pieces, Group group) {
    std::pair<std::array<Group, 2>, Knife> best{};
    std::size_t balance = 0;
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::sort(group, {},
                          [&](std::size_t piece) { return std::pair(pieces[piece].box.centre()[axis], piece); });
        std::vector<double> lows(group.size() + 1, std::numeric_limits<double>::infinity());
        for (std::size_t i = group.size(); i-- > 0;)
            lows[i] = std::min(lows[i + 1], pieces[group[i]].box.low[axis]);
        std::size_t chosen = 0;
        double high = -std::numeric_limits<double>::infinity();
        for (std::size_t back = 1; back < group.size(); ++back) {
            high = std::max(high, pieces[group[back - 1]].box.high[axis]);
            // Two that lie in one plane must stay in the source's order from both sides.
            const bool stacked = pieces[group[back - 1]].box.low[axis] >= pieces[group[back]].box.high[axis];
            if (high <= lows[back] + knife_width && !stacked && std::min(back, group.size() - back) > balance) {
                chosen = back;
                balance = std::min(back, group.size() - back);
                best.second = Knife::across(axis, std::round((high + lows[back]) / 2));
            }
        }
        if (const auto middle = group.begin() + static_cast<std::ptrdiff_t>(chosen); chosen != 0)
            best.first = {Group(group.begin(), middle), Group(middle, group.end())};
    }
    return best;
}

PieceOrder order_pieces(std::span<const Piece> pieces, std::span<const Sighting> sightings) {
    return PieceOrderer(pieces).run(sightings);
}

} // namespace wild
