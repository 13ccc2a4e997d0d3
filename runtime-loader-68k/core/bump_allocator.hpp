// Divides a block of memory among arrays. Run without a block, the same code measures how large the block must be.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace wild::engine {

class BumpAllocator {
public:
    /// With a null block, the allocator only measures.
    explicit BumpAllocator(void* block) : block_(static_cast<std::uint8_t*>(block)) {}

    /// The next `count` records, which are not initialised. The span is empty while measuring.
    template <class Record>
    std::span<Record> take(std::size_t count) {
        constexpr std::size_t alignment = alignof(void*);
        const std::size_t start = used_;
        const std::size_t bytes = count * sizeof(std::array<Record, 1>);
        used_ += (bytes + alignment - 1) & ~(alignment - 1);
        if (block_ == nullptr)
            return {};
        return {reinterpret_cast<Record*>(block_ + start), count};
    }

    std::size_t used() const { return used_; }

private:
    std::uint8_t* block_;
    std::size_t used_ = 0;
};

} // namespace wild::engine
