// Finds room for the sectors' caches by the clock algorithm, and fills in their tables of coordinates.
#include "render/cache.hpp"

#include "core/bump_allocator.hpp"
#include "render/face_boxes.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// A search for room gives up after it has passed so many caches that are in use.
constexpr int most_passes = 3;

/// With fewer points than this, setting a table up takes longer than it saves.
constexpr std::size_t fewest_tabled_points = 6;

/// A magnitude costs a frame about as much as the table saves on a point, since only some of those show.
std::size_t magnitudes_that_pay(const Shape& shape) {
    // A stand-in has many distinct coordinates, and is soon replaced by the next cell's.
    if (used_points(shape).size() < fewest_tabled_points || shape.is_stand_in)
        return 0;
    return std::min(used_points(shape).size(), Projection::most_magnitudes);
}

/// The arrays that follow a SectorCache.
struct CacheLayout {
    CacheLayout(void* block, const Shape& shape) {
        const std::size_t most_magnitudes = magnitudes_that_pay(shape);
        BumpAllocator allocator(block);
        allocator.take<SectorCache>(1);
        states = allocator.take<FaceState>(shape.faces.size());
        boxes = allocator.take<FaceBox>(wants_face_boxes(shape) ? shape.faces.size() : 0);
        product_offsets = allocator.take<format::Point>(most_magnitudes != 0 ? used_points(shape).size() : 0);
        magnitudes = allocator.take<Word>(most_magnitudes + 3); // Each axis also has a count.
        bytes = allocator.used();
    }

    std::span<FaceState> states;
    std::span<FaceBox> boxes;
    std::span<format::Point> product_offsets;
    std::span<Word> magnitudes;
    std::size_t bytes;
};

/// Lists the distinct magnitudes of a mesh's coordinates, and replaces each coordinate with the offset of its product.
class ProductTabler {
public:
    explicit ProductTabler(const CacheLayout& layout) : layout_(layout), next_(layout.magnitudes.data()) {}

    /// Returns false if there are too many.
    bool add_axis(std::span<const format::Point> points, format::S16 format::Point::* axis, std::size_t axes_left) {
        Word* const list = next_; // The count, and then the magnitudes, which are thus numbered from 1.
        const auto room = static_cast<std::size_t>(&layout_.magnitudes.back() - list) - axes_left;
        alignas(2) std::array<std::uint8_t, 256> numbers{}; // A hash table with linear probing, which never fills.
        std::size_t count = 0;
        format::Point* offsets = layout_.product_offsets.data();
        for (const format::Point& point : points) {
            // The lowest word is its own negative, so it takes the positive product of itself.
            const Word value = point.*axis;
            const Word size = word(magnitude(value));
            auto slot = static_cast<std::uint8_t>(size + (size >> 8));
            while (numbers[slot] != 0 && list[numbers[slot]] != size)
                ++slot;
            if (numbers[slot] == 0) {
                if (count == room)
                    return false;
                ++count;
                list[count] = size;
                numbers[slot] = static_cast<std::uint8_t>(count);
            }
            const Word product = word(products_ + 2 * (numbers[slot] - 1) + (value != size ? 1 : 0));
            offsets->*axis = word(multiply(product, sizeof(Homogeneous)));
            ++offsets;
        }
        *list = word(static_cast<Long>(count));
        next_ += 1 + count;
        products_ = word(products_ + 2 * *list);
        return true;
    }

    std::uint16_t magnitude_count() const { return static_cast<std::uint16_t>(products_ / 2); }

private:
    const CacheLayout& layout_;
    Word* next_;
    Word products_ = 0; ///< How many the earlier axes have.
};

void fill_cache(SectorCache& cache, Shape& shape) {
    const CacheLayout layout(&cache, shape);
    cache.states = layout.states.data();
    std::ranges::fill(layout.states, FaceState{});
    cache.visible_faces = nullptr;
    cache.eye = {};
    cache.eye_shift = 0;
    cache.travelled = 0;
    cache.shaded_stamp = 0;
    cache.boxes = layout.boxes.empty() ? nullptr : layout.boxes.data();
    cache.has_boxes = false;

    ProductTabler tabler(layout);
    const bool is_tabled = !layout.product_offsets.empty() &&
                           tabler.add_axis(used_points(shape), &format::Point::x, 2) &&
                           tabler.add_axis(used_points(shape), &format::Point::y, 1) &&
                           tabler.add_axis(used_points(shape), &format::Point::z, 0);
    cache.product_offsets = is_tabled ? layout.product_offsets.data() : nullptr;
    cache.magnitudes = is_tabled ? layout.magnitudes.data() : nullptr;
    cache.magnitude_count = tabler.magnitude_count();
}

} // namespace

void CacheRing::start(std::span<std::uint8_t> room) {
    room_ = room;
    next_ = 0;
    frame_ = 0;
    auto& block = *reinterpret_cast<SectorCache*>(room.data());
    block.owner = nullptr;
    block.bytes = room.size();
}

SectorCache* CacheRing::take_room(std::size_t bytes) {
    const auto block_at = [&](std::size_t offset) { return reinterpret_cast<SectorCache*>(&room_[offset]); };
    std::size_t end = next_;
    for (int passes = 0; end - next_ < bytes;) {
        if (passes == most_passes)
            return nullptr;
        if (end == room_.size()) {
            end = 0;
        } else {
            const SectorCache& block = *block_at(end);
            end += block.bytes;
            if (block.owner == nullptr || frame_ - block.used_in > 1)
                continue;
        }
        next_ = end;
        ++passes;
    }

    for (std::size_t offset = next_; offset != end; offset += block_at(offset)->bytes)
        if (Shape* const owner = block_at(offset)->owner)
            drop_cache(*owner);
    if (end - next_ - bytes >= offsetof(SectorCache, states)) {
        SectorCache& rest = *block_at(next_ + bytes);
        rest.owner = nullptr;
        rest.bytes = end - next_ - bytes;
        end = next_ + bytes;
    }
    SectorCache* const cache = block_at(next_);
    cache->bytes = end - next_;
    next_ = end;
    return cache;
}

SectorCache* CacheRing::cache_of(Shape& shape) {
    if (shape.cache == nullptr) {
        if (shape.is_transient)
            return nullptr;
        shape.cache = take_room(CacheLayout(nullptr, shape).bytes);
        if (shape.cache == nullptr)
            return nullptr;
        shape.cache->owner = &shape;
        fill_cache(*shape.cache, shape);
    }
    shape.cache->used_in = frame_;
    return shape.cache;
}

void drop_cache(Shape& shape) {
    if (shape.cache == nullptr)
        return;
    shape.cache->owner = nullptr;
    shape.cache = nullptr;
}

} // namespace wild::engine
