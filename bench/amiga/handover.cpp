// bench-handover FILE PATH
//
// Times the hand-over of a bare image, which is loading it in place with no checks and starting the engine on it. It
// then times three lookups of the object at PATH: by that path, by its ID, and of its attribute REF. It prints the four
// counts of cycles on one line. The file must be wrapped as read_wrapped describes.
#include "bench.hpp"
#include "from_memory.hpp"

#include <wild_engine.h>

namespace {

WildFile wrapper;
WildFile file;
alignas(8) std::array<std::uint8_t, 1024 << 10> engine_block;

/// Loads the file and starts the engine. Returns WILD_OK or an error.
long hand_over() {
    constexpr long spare_nodes = 0;
    const long status = wild_load(&file);
    if (status != WILD_OK)
        return status;
    auto* const engine = reinterpret_cast<WildEngine*>(engine_block.data());
    return wild_engine_start(engine, engine_block.size(), &file, spare_nodes);
}

} // namespace

std::int32_t bench_main(char* arguments) {
    const char* const name = bench::take_word(arguments);
    const char* const path = bench::take_word(arguments);
    if (!bench::read_wrapped(name, wrapper, file))
        return bench::failure;

    long status = WILD_OK;
    const std::uint32_t handover_cycles = bench::cycles([&] { status = hand_over(); });
    if (status != WILD_OK)
        return bench::failure;

    WildObject object{};
    const std::uint32_t path_cycles = bench::cycles([&] { wild_path(&file, path, &object); });
    if (object.head == nullptr)
        return bench::failure;
    const std::uint32_t id_cycles = bench::cycles([&] { wild_find(&file, object.head->id, &object); });
    const std::uint32_t attribute_cycles = bench::cycles([&] { wild_attribute(&object, WILD_ATTR_REF, nullptr); });

    bench::print(handover_cycles);
    bench::print(path_cycles);
    bench::print(id_cycles);
    bench::print(attribute_cycles);
    bench::end_line();
    wild_unload(&wrapper);
    return bench::success;
}
