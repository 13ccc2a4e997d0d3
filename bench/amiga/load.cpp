// For each file named, prints: its name, its status, its unpacked bytes and the cycles to load it from memory.
// Each is given inside an XPK file of method NONE. A name that does not end in .wild is only unpacked.
#include "bench.hpp"

namespace {

alignas(8) std::array<std::uint8_t, 1536 << 10> heap;

void* allocate(void* user, long /*kind*/, long bytes) {
    auto*& next = *static_cast<std::uint8_t**>(user);
    std::uint8_t* const block = next;
    next += (bytes + 7) & ~7;
    return next <= heap.end() ? block : nullptr;
}

WildFile wrapper;
WildFile file;

} // namespace

std::int32_t bench_main(char* arguments) {
    for (auto name = bench::take_word(arguments); !name.empty(); name = bench::take_word(arguments)) {
        wrapper.mode = WILD_MODE_RAW;
        if (wild_dos_load(&wrapper, name.data()) != WILD_OK)
            return 10;
        std::uint8_t* next = heap.data();
        file.alloc = allocate;
        file.user = static_cast<void*>(&next);
        file.source = wrapper.image;
        file.source_size = wrapper.image_size;
        file.mode = name.back() == 'd' ? WILD_MODE_SCENE : WILD_MODE_RAW;
        long status = 0;
        const std::uint32_t cycles = bench::cycles([&] { status = wild_load(&file); });
        bench::print(name);
        bench::print(static_cast<std::uint32_t>(status));
        bench::print(file.total);
        bench::print(cycles);
        bench::print({"\n", 1});
        wild_unload(&wrapper);
    }
    return 0;
}
