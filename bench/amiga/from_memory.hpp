// Loading a file from memory, so that a benchmark times neither the disk nor the system's allocator.
#pragma once

#include <wild.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace bench {

/// Reads a file into memory, and makes it the source of `file`. On the disk, the file must be inside an XPK file that
/// is not packed, as wrap_on_disk in common.sh leaves it. `wrapper` owns the memory until it is unloaded. Returns
/// whether the file could be read.
inline bool read_wrapped(const char* name, WildFile& wrapper, WildFile& file) {
    wrapper.mode = WILD_MODE_RAW;
    if (wild_dos_load(&wrapper, name) != WILD_OK)
        return false;
    file.source = wrapper.image;
    file.source_size = wrapper.image_size;
    return true;
}

/// Hands out the blocks of a fixed buffer one after another, and frees them only all at once.
template <std::size_t Capacity>
class BumpAllocator {
public:
    /// Frees every block, and has the loader take the memory for `file` from here.
    void reset_for(WildFile& file) {
        used_ = 0;
        file.alloc = alloc_hook;
        file.user = this;
    }

    /// Returns a block, or null if the buffer is full.
    void* allocate(long bytes) {
        std::uint8_t* const block = buffer_.data() + used_;
        used_ += (static_cast<std::size_t>(bytes) + alignment - 1) & ~(alignment - 1);
        return used_ <= Capacity ? block : nullptr;
    }

private:
    static constexpr std::size_t alignment = 8;

    static void* alloc_hook(void* user, long /*kind*/, long bytes) {
        return static_cast<BumpAllocator*>(user)->allocate(bytes);
    }

    std::size_t used_;
    alignas(alignment) std::array<std::uint8_t, Capacity> buffer_;
};

} // namespace bench
