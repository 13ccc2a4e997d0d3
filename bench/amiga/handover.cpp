// handover FILE PATH...: for each bare image, which is given inside an XPK file of method NONE, prints the cycles to
// load it in place with no checks and start the engine, to find an object by its path and by its ID, and to get its
// frame.
#include "bench.hpp"

#include <wild_engine.h>

std::int32_t bench_main(char* arguments) {
    static WildFile wrapper;
    static WildFile file;
    alignas(8) static std::array<std::uint8_t, 1024 << 10> block;
    for (auto name = bench::take_word(arguments); !name.empty(); name = bench::take_word(arguments)) {
        const char* const path = bench::take_word(arguments).data();
        wrapper.mode = WILD_MODE_RAW;
        if (wild_dos_load(&wrapper, name.data()) != WILD_OK)
            return 10;
        file.source = wrapper.image;
        file.source_size = wrapper.image_size;
        long status = 0;
        WildObject object{};
        bench::print(bench::cycles([&] {
            status = wild_load(&file);
            status |= wild_engine_start(reinterpret_cast<WildEngine*>(block.data()), block.size(), &file, 0);
        }));
        bench::print(bench::cycles([&] { wild_path(&file, path, &object); }));
        if (status != WILD_OK || object.head == nullptr)
            return 10;
        bench::print(bench::cycles([&] { wild_find(&file, object.head->id, &object); }));
        bench::print(bench::cycles([&] { wild_attribute(&object, WILD_ATTR_REF, nullptr); }));
        bench::print({"\n", 1});
        wild_unload(&wrapper);
    }
    return 0;
}
