// Chooses a palette by weighted k-means clustering (Lloyd's algorithm) in Oklab. The palette's colours are the centres
// of the clusters. Each round assigns every colour of the histogram to its nearest centre, and then moves each centre
// to the mean of its cluster.
//
// It differs from plain k-means in three ways. Locked colours are centres that never move. Every other centre is
// rounded to a colour that the screen can show. And centres are seeded greedily, not at random, so the result is
// repeatable.
#include "picture/quantize.hpp"

#include "picture/weighted_lab.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace wild {
namespace {

/// The clustering stops after this many rounds even if the centres still move.
constexpr int most_clustering_rounds = 12;

/// A colour of the histogram. Positions and errors are in weighted Oklab.
struct ColorSample {
    Lab position;
    double weight = 0;
    Rgb displayable = 0;     ///< The colour as the screen would show it, if it were in the palette itself.
    double least_error = 0;  ///< The squared distance to `displayable`.
    std::size_t cluster = 0; ///< The index of the nearest centre.
    double error = 0;        ///< The squared distance to that centre.

    /// How much this sample's weighted error would fall if it became a centre.
    double gain() const { return weight * (error - least_error); }
};

/// The running total from which the mean of a cluster is found.
struct ClusterSum {
    Lab weighted_positions{0};
    double weight = 0;
};

/// One run of k-means over a histogram.
class ColorClusters {
public:
    ColorClusters(const Histogram& wanted, std::vector<Rgb> locked, bool twelve_bits)
        : centres_(std::move(locked)), locked_count_(centres_.size()), twelve_bits_(twelve_bits) {
        for (const auto& [color, weight] : wanted) {
            const Lab position = to_weighted_lab(color);
            const Rgb displayable = round_for_display(color);
            samples_.push_back({.position = position,
                                .weight = weight,
                                .displayable = displayable,
                                .least_error = distance_squared(position, to_weighted_lab(displayable))});
        }
    }

    /// Finds up to `size` centres in all, and returns those that are not locked.
    std::vector<Rgb> find_centres(std::size_t size) {
        for (int round = 0; round < most_clustering_rounds; ++round) {
            const std::vector<Rgb> previous = centres_;
            assign_samples();
            seed_centres(size);
            move_centres_to_means();
            if (centres_ == previous)
                break;
        }
        // The last move may have dropped centres, which leaves room for others.
        assign_samples();
        seed_centres(size);
        const auto unlocked = std::span(centres_).subspan(locked_count_);
        return {unlocked.begin(), unlocked.end()};
    }

private:
    Rgb round_for_display(Rgb color) const {
        if (!twelve_bits_)
            return color;
        constexpr double highest_level = 15; // Of a channel with four bits.
        const glm::dvec3 levels = glm::round(channels_of(color) * highest_level);
        return from_channels(levels / highest_level);
    }

    /// Assigns each sample to its nearest centre.
    void assign_samples() {
        for (ColorSample& sample : samples_)
            sample.error = std::numeric_limits<double>::infinity();
        for (std::size_t cluster = 0; cluster < centres_.size(); ++cluster)
            claim_nearer_samples(cluster);
    }

    /// Moves into a cluster the samples that are nearer to its centre than to their own.
    void claim_nearer_samples(std::size_t cluster) {
        const Lab centre = to_weighted_lab(centres_[cluster]);
        for (ColorSample& sample : samples_) {
            const double error = distance_squared(sample.position, centre);
            if (error < sample.error) {
                sample.cluster = cluster;
                sample.error = error;
            }
        }
    }

    /// Makes a centre of the sample that has the most to gain, until there are `size` centres or no sample would gain.
    void seed_centres(std::size_t size) {
        while (centres_.size() < size) {
            const auto best = std::ranges::max_element(samples_, {}, [](const auto& sample) { return sample.gain(); });
            if (best == samples_.end() || best->gain() <= 0)
                return;
            centres_.push_back(best->displayable);
            claim_nearer_samples(centres_.size() - 1);
        }
    }

    /// Moves each unlocked centre. A centre is dropped if its cluster is empty, or if it lands on another centre.
    void move_centres_to_means() {
        std::vector<ClusterSum> sums(centres_.size());
        for (const ColorSample& sample : samples_) {
            sums[sample.cluster].weighted_positions += sample.position * sample.weight;
            sums[sample.cluster].weight += sample.weight;
        }
        centres_.resize(locked_count_);
        for (const ClusterSum& sum : std::span(sums).subspan(locked_count_)) {
            if (sum.weight <= 0)
                continue;
            const Lab mean = sum.weighted_positions / sum.weight;
            const Rgb centre = round_for_display(from_weighted_lab(mean));
            if (std::ranges::find(centres_, centre) == centres_.end())
                centres_.push_back(centre);
        }
    }

    std::vector<ColorSample> samples_;
    std::vector<Rgb> centres_; ///< The locked ones come first.
    std::size_t locked_count_;
    bool twelve_bits_;
};

/// Orders colours by their lightness in Oklab, and those of equal lightness by their packed values.
bool is_darker(Rgb a, Rgb b) {
    const double lightness_a = to_lab(a).x;
    const double lightness_b = to_lab(b).x;
    if (lightness_a != lightness_b)
        return lightness_a < lightness_b;
    return a < b;
}

/// Puts the locked colours in their slots, and the chosen ones in the free slots. Any slot left over is black.
std::vector<Rgb> fill_slots(const std::map<std::size_t, Rgb>& locks, std::span<const Rgb> chosen) {
    const std::size_t last_locked_slot = locks.rbegin()->first;
    std::vector<Rgb> palette(std::max(locks.size() + chosen.size(), last_locked_slot + 1));
    std::size_t next_chosen = 0;
    for (std::size_t slot = 0; slot < palette.size(); ++slot) {
        if (locks.contains(slot)) {
            palette[slot] = locks.at(slot);
        } else if (next_chosen < chosen.size()) {
            palette[slot] = chosen[next_chosen];
            ++next_chosen;
        }
    }
    return palette;
}

} // namespace

std::vector<Rgb> choose_palette(const Histogram& wanted, const std::map<std::size_t, Rgb>& locks, std::size_t size,
                                bool twelve_bits) {
    std::vector<Rgb> locked;
    locked.reserve(locks.size());
    for (const auto& [slot, color] : locks)
        locked.push_back(color);
    std::vector<Rgb> chosen = ColorClusters(wanted, std::move(locked), twelve_bits).find_centres(size);
    std::ranges::sort(chosen, is_darker);
    return fill_slots(locks, chosen);
}

} // namespace wild
