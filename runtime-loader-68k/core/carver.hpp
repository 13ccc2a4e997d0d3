#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace wild::engine {

/// Shares out a block, or with none only measures it.
class Carver {
public:
    explicit Carver(void* block) : block_(static_cast<std::uint8_t*>(block)) {}

    template <class Record>
    std::span<Record> take(std::size_t count) {
        const std::size_t start = used_;
        used_ += (count * sizeof(std::array<Record, 1>) + alignof(void*) - 1) & ~(alignof(void*) - 1);
        return block_ != nullptr ? std::span(reinterpret_cast<Record*>(block_ + start), count) : std::span<Record>();
    }

    std::size_t used() const { return used_; }

private:
    std::uint8_t* block_;
    std::size_t used_ = 0;
};

} // namespace wild::engine
