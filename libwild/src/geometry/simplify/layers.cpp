// This is an A-buffer: each pixel has a list of fragments, sorted by depth.
#include "geometry/simplify/layers.hpp"

namespace wild::simplifier {

Layers::Layers(const Probe& probe)
    : probe_(probe), nearest_(probe.pixel_count(), no_fragment), backfaces_(probe.pixel_count()) {
    fragments_.reserve(probe.pixel_count());
    for (std::size_t pixel = 0; pixel < nearest_.size(); ++pixel)
        error_ += probe.error_at(pixel, no_shade);
}

/// Calls `visit(pixel, depth, shade)` for each pixel of a patch in every view.
template <class Visit>
void Layers::draw(const Patch& patch, const Visit& visit) const {
    for (const ProbeView& view : probe_.views())
        if (const std::optional<Shade> shade = probe_.shade_in(view, patch))
            view.draw(patch.polygon, patch.plane, [&](std::size_t pixel, float depth) { visit(pixel, depth, *shade); });
}

void Layers::count_backfaces(const Patch& patch, int change) {
    if (!probe_.minds_backfaces() || patch.face.appearance.is_two_sided())
        return;
    for (const ProbeView& view : probe_.views()) {
        if (view.facing(patch.plane) != ProbeView::Facing::Back)
            continue;
        view.draw(patch.polygon, patch.plane, [&](std::size_t pixel, float /*depth*/) {
            const bool is_empty = nearest_[pixel] == no_fragment;
            if (is_empty)
                error_ -= error_at(pixel, no_fragment);
            backfaces_[pixel] = static_cast<std::int16_t>(backfaces_[pixel] + change);
            if (is_empty)
                error_ += error_at(pixel, no_fragment);
        });
    }
}

bool Layers::is_behind(const Fragment& fragment, float depth, double area) const {
    return fragment.depth > depth || (fragment.depth == depth && patches_[fragment.patch].area >= area);
}

int Layers::error_at(std::size_t pixel, std::uint32_t fragment) const {
    if (fragment != no_fragment)
        return probe_.error_at(pixel, fragments_[fragment].shade);
    return probe_.error_at(pixel, backfaces_[pixel] != 0 ? hole_shade : no_shade);
}

std::uint32_t Layers::add(const Patch& patch) {
    const auto number = static_cast<std::uint32_t>(patches_.size());
    const Patch& added = patches_.emplace_back(patch);
    is_replaced_.push_back(0);
    draw(added, [&](std::size_t pixel, float depth, const Shade& shade) {
        const auto fragment = static_cast<std::uint32_t>(fragments_.size());
        fragments_.push_back({.depth = depth, .patch = number, .next = no_fragment, .shade = shade});
        std::uint32_t* link = &nearest_[pixel];
        while (*link != no_fragment && !is_behind(fragments_[*link], depth, added.area))
            link = &fragments_[*link].next;
        if (link == &nearest_[pixel])
            error_ += error_at(pixel, fragment) - error_at(pixel, *link);
        fragments_.back().next = *link;
        *link = fragment;
    });
    count_backfaces(added, 1);
    return number;
}

void Layers::remove(std::uint32_t number) {
    count_backfaces(patches_[number], -1);
    draw(patches_[number], [&](std::size_t pixel, float /*depth*/, const Shade& /*shade*/) {
        std::uint32_t* link = &nearest_[pixel];
        while (*link != no_fragment && fragments_[*link].patch != number)
            link = &fragments_[*link].next;
        if (*link == no_fragment)
            return;
        const std::uint32_t next = fragments_[*link].next;
        if (link == &nearest_[pixel])
            error_ += error_at(pixel, next) - error_at(pixel, *link);
        *link = next;
    });
}

std::int64_t Layers::cost_of_removing(std::uint32_t number) {
    std::int64_t cost = 0;
    draw(patches_[number], [&](std::size_t pixel, float /*depth*/, const Shade& /*shade*/) {
        const std::uint32_t nearest = nearest_[pixel];
        if (nearest != no_fragment && fragments_[nearest].patch == number)
            cost += error_at(pixel, fragments_[nearest].next) - error_at(pixel, nearest);
    });
    return cost;
}

std::int64_t Layers::cost_of_replacing(const PatchNumbers& numbers, const Patch& replacement) {
    for (const std::uint32_t number : numbers)
        is_replaced_[number] = 1;
    std::int64_t cost = 0;
    draw(replacement, [&](std::size_t pixel, float depth, const Shade& shade) {
        const std::uint32_t nearest = nearest_[pixel];
        std::uint32_t kept = nearest;
        while (kept != no_fragment && is_replaced_[fragments_[kept].patch] != 0)
            kept = fragments_[kept].next;
        if (kept == no_fragment || is_behind(fragments_[kept], depth, replacement.area))
            cost += probe_.error_at(pixel, shade) - error_at(pixel, nearest);
        else if (kept != nearest)
            cost += error_at(pixel, kept) - error_at(pixel, nearest);
    });
    for (const std::uint32_t number : numbers)
        is_replaced_[number] = 0;
    return cost;
}

} // namespace wild::simplifier
