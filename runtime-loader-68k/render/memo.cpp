// Making memos, in a ring where a new one takes the place of the oldest.
#include "render/memo.hpp"

#include "core/bump_allocator.hpp"

#include <algorithm>

namespace wild::engine {
namespace {

/// A size costs a frame about as much as the table saves on a point, half of which show.
std::size_t sizes_that_pay(std::size_t points) {
    return std::min(points, most_sizes);
}

std::size_t lay_out(Memo& memo, void* block, std::size_t points, std::size_t faces, std::size_t branches) {
    BumpAllocator allocator(block);
    allocator.take<Memo>(1);
    memo.project.uses = allocator.take<Use>(points).data();
    memo.drawing.spots = memo.project.spots = allocator.take<WildSpot>(points).data();
    memo.project.tallies = allocator.take<Tally>(points).data();
    memo.project.sizes = allocator.take<Word>(sizes_that_pay(points) + 3).data();
    memo.facing.expiries = allocator.take<std::uint16_t>(faces + 1).data();
    memo.facing.polygons = allocator.take<WildPolygon>(faces).data();
    memo.drawing.polygons = memo.shown = allocator.take<WildPolygon*>(faces).data();
    memo.sequence = allocator.take<std::uint16_t>(faces).data();
    memo.behind = allocator.take<bool>(branches).data();
    return allocator.used();
}

/// Blocks lie end to end up to the ring's end, and each starts like a memo.
Memo& take_room(Renderer& renderer, std::size_t bytes) {
    std::uint8_t* const end = renderer.memos.data() + renderer.memos.size();
    if (bytes > static_cast<std::size_t>(end - renderer.next_memo))
        renderer.next_memo = renderer.memos.data();
    auto& memo = *reinterpret_cast<Memo*>(renderer.next_memo);
    std::size_t freed = 0;
    while (freed < bytes) {
        const Memo& old = at_offset(&memo, freed);
        if (old.owner != nullptr)
            old.owner->memo = nullptr;
        freed += old.bytes;
    }
    if (freed - bytes >= offsetof(Memo, project)) {
        Memo& rest = at_offset(&memo, bytes);
        rest.owner = nullptr;
        rest.bytes = freed - bytes;
        freed = bytes;
    }
    memo = {};
    memo.bytes = freed;
    renderer.next_memo += freed;
    return memo;
}

/// That of the lowest word is taken to be one less, so that it fits.
[[gnu::always_inline]] inline std::uint16_t size_of_word(Word value) {
    const auto size = static_cast<std::uint16_t>(value < 0 ? -value : value);
    return size > INT16_MAX ? INT16_MAX : size;
}

/// Lists the distinct sizes of the coordinates along an axis, after their count. Returns their end, or null if that
/// would be past `limit`.
[[gnu::noinline]] Word* list_sizes(const Memo& memo, std::span<const format::Point> points, std::size_t axis,
                                   Word* count, const Word* limit) {
    alignas(2) std::array<std::uint8_t, most_sizes + 1> numbers{}; // a hash table, which never fills
    const Product* const first = memo.project.products + 2 * (count - memo.project.sizes - static_cast<Long>(axis)) - 1;
    const Product** product = &memo.project.uses->products[axis];
    std::uint8_t found = 0;
    for (const format::S16* value = &points.front().x + axis; value < &points.back().x + 3;
         value += 3, product = &at_offset(product, sizeof(Use))) {
        const std::uint16_t size = size_of_word(*value);
        if (size == 0) {
            *product = memo.project.products;
            continue;
        }
        std::uint16_t slot = size % numbers.size();
        while (numbers[slot] != 0 && count[numbers[slot]] != static_cast<Word>(size))
            slot = (slot + 1U) % numbers.size();
        if (numbers[slot] == 0) {
            if (count + found >= limit)
                return nullptr;
            count[numbers[slot] = ++found] = static_cast<Word>(size);
        }
        *product = &at_offset(first, static_cast<std::uint16_t>(numbers[slot] * (2 * sizeof(Product)) +
                                                                (*value < 0 ? sizeof(Product) : 0)));
    }
    *count = found;
    for (Word& size : std::span(count + 1, found))
        size = word(size << memo.shift);
    return count + 1 + found;
}

std::size_t memo_bytes(const Shape& shape) {
    Memo memo;
    return lay_out(memo, nullptr, shape.points.size(), shape.faces.size(), shape.branches.size());
}

} // namespace

void start_memos(Renderer& renderer) {
    renderer.next_memo = renderer.memos.data();
    auto& room = *reinterpret_cast<Memo*>(renderer.next_memo);
    room.owner = nullptr;
    room.bytes = renderer.memos.size();
}

void drop_memos(Renderer& renderer) {
    renderer.next_memo = renderer.memos.data();
    take_room(renderer, renderer.memos.size());
}

Memo& make_memo(Shape& shape) {
    Renderer& renderer = renderer_of(*shape.node);
    Memo& memo = take_room(renderer, memo_bytes(with_arrays(shape)));
    lay_out(memo, &memo, shape.points.size(), shape.faces.size(), shape.branches.size());
    shape.memo = &memo;
    memo.owner = &shape;
    memo.is_new = true;
    memo.project.points = shape.points.data();
    memo.project.corners = shape.corners;
    memo.project.products = renderer.products;
    memo.shade = {memo.facing.faces = shape.faces.data(), shape.colors, renderer.shades, 0, {}};
    memo.facing.count = static_cast<std::uint16_t>(shape.faces.size());
    memo.drawing.node = shape.node;
    memo.drawing.corners = reinterpret_cast<const WildU8*>(shape.corners);
    memo.drawing.convex = shape.is_convex ? 1 : 0;

    Long bits = 1;
    std::uint16_t number = 0;
    for (const format::Point& point : shape.points) {
        bits |= size_of_word(point.x) | size_of_word(point.y) | size_of_word(point.z);
        memo.project.uses[number].spot = memo.project.spots + number;
        memo.project.tallies[number] = {0, number};
        ++number;
    }
    for (; bits < 0x4000; bits *= 2)
        ++memo.shift;
    Word* sizes = const_cast<Word*>(memo.project.sizes);
    for (std::size_t axis = 0; axis < 3 && sizes != nullptr; ++axis)
        sizes = list_sizes(memo, shape.points, axis, sizes,
                           memo.project.sizes + sizes_that_pay(shape.points.size()) + axis);
    if (sizes == nullptr)
        memo.project.sizes = nullptr;
    for (Use* use = memo.project.uses; const format::Point& point : shape.points.first(
                                           sizes == nullptr && memo.shift != 0 ? shape.points.size() : 0)) {
        const auto half = [shift = memo.shift - 1](Word value) { return word(value << shift); };
        use++->ready = {half(point.x) * 65536 + half(point.y), half(point.z),
                        multiply(half(point.x), half(point.y)) >> 16};
    }
    WildPolygon* polygon = memo.facing.polygons;
    for (std::uint16_t offset = 0; const format::Face& face : shape.faces) {
        *polygon++ = {face.corners, face.count, 0, offset, UINT8_MAX, 0};
        offset += sizeof face;
    }
    return memo;
}

} // namespace wild::engine
