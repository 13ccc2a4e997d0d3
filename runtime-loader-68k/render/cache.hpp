// What the renderer remembers of a sector from one frame to the next. It changes how long a picture takes, and never
// the picture. A sector for which there is no room is drawn without.
#pragma once

#include "render/kernels.hpp"
#include "render/shape.hpp"

namespace wild::engine {

struct SectorCache {
    // A free block has only these three members.
    Shape* owner; ///< Or null for free room.
    std::size_t bytes;
    std::uint32_t used_in; ///< The number of the frame that last drew it.

    FaceState* states;
    const format::U16* visible_faces; ///< The shape's, when the states were last brought in line with them.
    Words eye;                        ///< Where the eye last was, as for a FacingJob.
    std::uint16_t eye_shift;
    std::uint16_t travelled;
    std::uint32_t shaded_stamp; ///< Identifies the lights and the pose for which the states' shades hold.

    // For a projection by a table of products. Both are null if that would not pay.
    const format::Point* product_offsets; ///< For each of the used points.
    const Word* magnitudes;
    std::uint16_t magnitude_count;

    bool has_boxes; ///< They are measured when the eye first comes close.
    FaceBox* boxes; ///< Null for a sector with few faces.
};

/// The most that a cache takes for each point and for each face.
inline constexpr std::size_t cache_bytes_each_point = sizeof(format::Point) + sizeof(Word);
inline constexpr std::size_t cache_bytes_each_face = sizeof(FaceState) + sizeof(FaceBox);

/// The caches lie end to end in a ring. A new one takes the place of those that the last frames have not used.
class CacheRing {
public:
    /// Makes all the room one free block.
    void start(std::span<std::uint8_t> room);

    void begin_frame() { ++frame_; }

    /// A shape's cache, which is made if need be. Returns null if there is no room for it.
    SectorCache* cache_of(Shape& shape);

private:
    SectorCache* take_room(std::size_t bytes);

    std::span<std::uint8_t> room_;
    std::size_t next_; ///< The offset of the block at which the search for room goes on.
    std::uint32_t frame_;
};

/// Gives up a shape's cache, if it has one.
void drop_cache(Shape& shape);

} // namespace wild::engine
