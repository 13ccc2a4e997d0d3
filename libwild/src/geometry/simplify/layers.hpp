// A mesh as the probe sees it, with all the faces at each pixel and not only the nearest. So the effect of taking a
// face away or adding one is known from its own pixels alone.
#pragma once

#include "geometry/simplify/probe.hpp"

namespace wild::simplifier {

using PatchNumbers = boost::container::small_vector<std::uint32_t, 2>;

/// Patches count as coplanar if they have the very same plane. The smaller of two such is on top.
class Layers {
public:
    explicit Layers(const Probe& probe);

    /// Patches are numbered from 0 in the order in which they are added.
    const Patch& operator[](std::uint32_t number) const { return patches_[number]; }
    std::uint32_t add(const Patch& patch);
    void remove(std::uint32_t number);

    /// The sum of the errors of all pixels.
    std::int64_t error() const { return error_; }

    /// By how much the error would grow without a patch.
    std::int64_t cost_of_removing(std::uint32_t number);
    /// By how much the error would grow if one patch took the place of some that it covers.
    std::int64_t cost_of_replacing(const PatchNumbers& numbers, const Patch& replacement);

private:
    static constexpr std::uint32_t no_fragment = UINT32_MAX;

    /// What one patch has at one pixel. Those of a pixel are linked, from the nearest on.
    struct Fragment {
        float depth;
        std::uint32_t patch;
        std::uint32_t next;
        Shade shade;
    };

    template <class Visit>
    void draw(const Patch& patch, const Visit& visit) const;
    void count_backfaces(const Patch& patch, int change);
    bool is_behind(const Fragment& fragment, float depth, double area) const;
    int error_at(std::size_t pixel, std::uint32_t fragment) const;

    const Probe& probe_;
    std::vector<Patch> patches_;
    std::vector<std::uint8_t> is_replaced_; ///< For each patch, during cost_of_replacing.
    std::vector<Fragment> fragments_;
    std::vector<std::uint32_t> nearest_;  ///< For each pixel, its first fragment.
    std::vector<std::int16_t> backfaces_; ///< For each pixel, how many cover it.
    std::int64_t error_ = 0;
};

} // namespace wild::simplifier
