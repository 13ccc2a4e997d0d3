// What the assembly beside this file computes, bit for bit, for the host.
#include "render/kernels.hpp"

#include <algorithm>
#include <span>

namespace wild::engine {
namespace {

Word high(Long value) {
    return word(value >> 16);
}

WildSpot deep_spot(const Lens& lens, Word x, Word y, Word z) {
    const Word reciprocal = kernel_reciprocals[static_cast<std::size_t>(std::max(z, Lens::deep) - Lens::deep) / 16];
    return {word(lens.middle.x + high(x * reciprocal + 0x8000)), word(lens.middle.y + high(y * reciprocal + 0x8000))};
}

Word close_offset(Long sum, Word z) {
    const Long sixteenths = (sum >> 4) / z;
    if (sixteenths != word(sixteenths))
        return word(sum < 0 ? -Lens::aside : Lens::aside);
    return word(((sixteenths >> 3) + 1) >> 1);
}

} // namespace

void kernel_project(const ProjectJob* job, const Lens* lens) {
    for (const Use& use : std::span(job->uses, job->count)) {
        const auto [x, y, depth] = lens->sums(job->points[use.spot - job->spots]);
        const Word z = high(depth);
        if (z < lens->near)
            *use.spot = {Lens::behind, 0};
        else if (z >= Lens::deep)
            *use.spot = deep_spot(*lens, high(x), high(y), z);
        else
            *use.spot = {word(lens->middle.x + close_offset(x, z)), word(lens->middle.y + close_offset(y, z))};
    }
}

void kernel_project_tabled(const ProjectJob* job, const Lens* lens) {
    const auto pack = [](Long x, Long y, Long z) {
        return Product{(static_cast<std::uint32_t>(x) & 0xffff0000U) | static_cast<std::uint32_t>(y) >> 16U, high(z)};
    };
    const Word* size = job->sizes;
    Product* product = job->products + 1;
    for (const Words& axis : lens->axes) {
        for (Word left = *size++; left != 0; --left, ++size) {
            const Product made = *product++ = pack(axis[0] * *size, axis[1] * *size, ((axis[2] + 4) >> 3) * *size);
            *product++ = {~made.xy, word(~made.z)};
        }
    }
    for (const Use& use : std::span(job->uses, job->count)) {
        Product sum = pack(lens->offset[0], lens->offset[1], (lens->offset[2] >> 3) + 0x20000);
        for (const Product* const each : use.products)
            sum = {sum.xy + each->xy, word(sum.z + each->z)};
        *use.spot = deep_spot(*lens, static_cast<Word>(sum.xy >> 16U), static_cast<Word>(sum.xy), word(8 * sum.z));
    }
}

void kernel_project_deep(const ProjectJob* job, const Lens* lens) {
    for (const Use& use : std::span(job->uses, job->count)) {
        const auto row = [&](std::size_t i) {
            const Word a = lens->axes[0][i];
            const Word b = lens->axes[1][i];
            const Long sums = use.ready.xy + b * 65536 + a;
            return word(2 * (high(high(sums) * word(sums) + lens->axes[2][i] * use.ready.z) - use.ready.product +
                             high((lens->offset[i] >> 1) - a * b)));
        };
        *use.spot = deep_spot(*lens, row(0), row(1), row(2));
    }
}

void kernel_count(ProjectJob* job, WildPolygon* const* polygons, WildPolygon* const* end) {
    for (const WildPolygon* polygon : std::span(polygons, end)) {
        for (const format::Corner& corner : std::span(&at_offset(job->corners, polygon->corners), polygon->count)) {
            Tally& tally = at_offset(job->tallies, corner.point);
            if (polygon->front != 0 ? tally.faces++ != 0 : --tally.faces != 0)
                continue;
            const std::uint16_t place = polygon->front != 0 ? job->count++ : --job->count;
            job->tallies[job->uses[place].spot - job->spots].place = tally.place;
            std::swap(job->uses[place], job->uses[tally.place]);
            tally.place = place;
        }
    }
}

WildPolygon** kernel_face(const FacingJob* job, WildPolygon** turned) {
    for (std::size_t i = 0; i < job->count; ++i) {
        if (job->expiries[i] > job->travelled)
            continue;
        const Long height = minus(dot(job->eye, job->faces[i].normal), job->faces[i].distance >> job->shift);
        const auto slack = static_cast<std::uint32_t>(height > 0 ? height : minus(0, height));
        job->expiries[i] = static_cast<std::uint16_t>(job->travelled + std::min(slack >> 14U, 0x7fffU));
        if (const WildU8 front = height > 0 ? 1 : 0; front != job->polygons[i].front)
            (*turned++ = &job->polygons[i])->front = front;
    }
    return turned;
}

void kernel_shade(const ShadeJob* job, WildPolygon* const* polygons, Long count) {
    for (WildPolygon* polygon : std::span(polygons, static_cast<std::size_t>(count))) {
        const format::Face& face = job->faces[polygon->face / sizeof(format::Face)];
        const Long light = dot(job->light, face.normal);
        const bool is_lit = (face.flags & (format::face_no_shading | format::face_full_bright)) == 0;
        const Long level = (job->ambient + std::max(polygon->front != 0 ? light : -light, 0)) >> 16;
        polygon->level = static_cast<WildU8>(is_lit ? std::min(level, 15) : 15);
        polygon->slot = job->shades[job->colors[face.color] * format::shade_levels + polygon->level];
    }
}

} // namespace wild::engine
