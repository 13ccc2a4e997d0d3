// Reports the renderer's work to the host's tools. On the 68000 these calls compile to nothing.
#pragma once

#include "render/kernels.hpp"

#include <wild_render_work.hpp>

#include <span>

namespace wild::engine {

#ifdef __m68k__

inline void note_sector(const WildNode& /*node*/, RenderWork /*work*/, std::size_t /*count*/ = 1) {}
inline void note_work(RenderWork /*work*/, std::size_t /*count*/) {}
inline void note_faces(const FacingJob& /*job*/) {}
inline void note_listed(const FaceIndex* /*faces*/) {}
inline void note_products(const Word* /*magnitudes*/) {}
inline void note_points(std::span<const WildSpot> /*point_spots*/, bool /*is_tabled*/) {}

#else

/// Counts work for a node, to which the following calls then refer too.
void note_sector(const WildNode& node, RenderWork work, std::size_t count = 1);
void note_work(RenderWork work, std::size_t count);

// These count what a kernel is about to do, or for note_points() has done.
void note_faces(const FacingJob& job);
void note_listed(const FaceIndex* faces);
void note_products(const Word* magnitudes);
void note_points(std::span<const WildSpot> point_spots, bool is_tabled);

#endif

} // namespace wild::engine
