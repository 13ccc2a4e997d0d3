#include "picture/quantize.hpp"

#include <glm/common.hpp>

#include <set>
#include <unordered_map>

namespace wild {
namespace {

constexpr int rounds = 12;

/// With so few colours, a wrong lightness passes for shading, but a wrong hue stands out.
const Lab emphasis(1, 2, 2);

Lab place_of(Rgb color) {
    return to_lab(color) * emphasis;
}

std::size_t nearest_of(std::span<const Lab> places, const Lab& place) {
    std::size_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (const double distance = distance_squared(places[i], place); distance < least) {
            best = i;
            least = distance;
        }
    }
    return best;
}

/// Weighted k-means, whose centres are always colours that the screen can show.
class Clusters {
public:
    Clusters(const Histogram& wanted, std::vector<Rgb> fixed, bool twelve_bits)
        : colors_(std::move(fixed)), fixed_(colors_.size()), twelve_bits_(twelve_bits) {
        for (const auto& [color, weight] : wanted)
            samples_.push_back({place_of(color), weight, shown(color), place_of(shown(color))});
    }

    std::vector<Rgb> run(std::size_t free) {
        for (int round = 0; round < rounds; ++round) {
            const std::vector<Rgb> before = colors_;
            fill(fixed_ + free);
            move_to_means();
            if (colors_ == before)
                break;
        }
        fill(fixed_ + free);
        return {colors_.begin() + static_cast<std::ptrdiff_t>(fixed_), colors_.end()};
    }

private:
    struct Sample {
        Lab place;
        double weight;
        Rgb shown;
        Lab shown_place;
        std::size_t cluster = 0;
        double error = 0;
    };

    Rgb shown(Rgb color) const {
        return twelve_bits_ ? from_channels(glm::round(channels_of(color) * 15.0) / 15.0) : color;
    }

    void offer(std::size_t cluster) {
        const Lab place = place_of(colors_[cluster]);
        for (Sample& sample : samples_) {
            if (const double error = distance_squared(sample.place, place); cluster == 0 || error < sample.error) {
                sample.cluster = cluster;
                sample.error = error;
            }
        }
    }

    /// Adds the samples that have the most to gain.
    void fill(std::size_t size) {
        for (std::size_t cluster = 0; cluster < colors_.size(); ++cluster)
            offer(cluster);
        const auto gain = [](const Sample& sample) {
            return sample.weight * (sample.error - distance_squared(sample.place, sample.shown_place));
        };
        while (colors_.size() < size) {
            const auto best = std::ranges::max_element(samples_, {}, gain);
            if (best == samples_.end() || gain(*best) <= 0)
                break;
            colors_.push_back(best->shown);
            offer(colors_.size() - 1);
        }
    }

    void move_to_means() {
        std::vector<std::pair<Lab, double>> sums(colors_.size(), {Lab(0), 0});
        for (const Sample& sample : samples_) {
            sums[sample.cluster].first += sample.place * sample.weight;
            sums[sample.cluster].second += sample.weight;
        }
        colors_.resize(fixed_);
        for (const auto& [sum, weight] : std::span(sums).subspan(fixed_))
            if (const Rgb mean = shown(from_lab(sum / weight / emphasis));
                weight > 0 && std::ranges::count(colors_, mean) == 0)
                colors_.push_back(mean);
    }

    std::vector<Sample> samples_;
    std::vector<Rgb> colors_;
    std::size_t fixed_;
    bool twelve_bits_;
};

} // namespace

std::vector<Rgb> choose_palette(const Histogram& wanted, const std::map<std::size_t, Rgb>& locks, std::size_t size,
                                bool twelve_bits) {
    std::vector<Rgb> fixed;
    fixed.reserve(locks.size());
    for (const auto& [slot, color] : locks)
        fixed.push_back(color);
    std::vector<Rgb> chosen = Clusters(wanted, fixed, twelve_bits).run(size - locks.size());
    std::ranges::sort(chosen, {}, [](Rgb color) { return std::pair(to_lab(color).x, color); });
    std::vector<Rgb> palette(std::max(locks.size() + chosen.size(), locks.rbegin()->first + 1));
    auto next = chosen.begin();
    for (std::size_t slot = 0; slot < palette.size(); ++slot)
        palette[slot] = locks.contains(slot) ? locks.at(slot) : next != chosen.end() ? *next++ : 0;
    return palette;
}

Matcher::Matcher(std::span<const Rgb> palette) : palette_(palette) {
    for (const Rgb color : palette)
        places_.push_back(place_of(color));
}

std::uint8_t Matcher::nearest(Rgb color) const {
    return static_cast<std::uint8_t>(nearest_of(places_, place_of(color)));
}

void Matcher::match(Picture& picture, std::size_t frame_height, bool dither) const {
    std::unordered_map<Rgb, std::uint8_t> known;
    std::vector<glm::dvec3> errors;
    picture.slots.assign(picture.pixels.size(), 0);
    for (std::size_t y = 0; y < picture.height; ++y) {
        std::vector<glm::dvec3> row = std::exchange(errors, std::vector(picture.width + 2, glm::dvec3(0)));
        if (y % frame_height == 0)
            row = errors;
        for (std::size_t x = 0, i = y * picture.width; x < picture.width; ++x, ++i) {
            if (!is_opaque(picture.pixels[i]))
                continue;
            const Rgb color = dither ? from_channels(channels_of(picture.pixels[i]) + row[x + 1]) : picture.pixels[i];
            const auto [found, is_new] = known.try_emplace(color);
            picture.slots[i] = found->second = is_new ? nearest(color) : found->second;
            const glm::dvec3 error = (channels_of(color) - channels_of(palette_[found->second])) / 16.0;
            row[x + 2] += 7.0 * error;
            errors[x] += 3.0 * error;
            errors[x + 1] += 5.0 * error;
            errors[x + 2] += error;
        }
    }
}

} // namespace wild
