// bench-load-trusted FILE...
// bench-load-checked FILE...
//
// Times the loader, without or with its checks, on files that are in memory. It prints a line for each file: the name,
// the load's status, the unpacked bytes and the cycles. A file whose name does not end in .wild is only unpacked. Each
// file must be wrapped as read_wrapped describes.
#include "bench.hpp"
#include "from_memory.hpp"

namespace {

bench::BumpAllocator<1536 << 10> allocator;
WildFile wrapper;
WildFile file;

bool is_scene(std::string_view name) {
    using namespace std::literals;
    constexpr std::string_view suffix = ".wild"sv;
    if (name.size() < suffix.size())
        return false;
    name.remove_prefix(name.size() - suffix.size());
    return bench::is_same(name, suffix);
}

/// Times the load of one file, and prints its line. Returns false if the file could not be read.
bool measure(const char* name) {
    if (!bench::read_wrapped(name, wrapper, file))
        return false;
    allocator.reset_for(file);
    file.mode = is_scene(bench::view_of(name)) ? WILD_MODE_SCENE : WILD_MODE_RAW;

    long status = WILD_OK;
    const std::uint32_t cycles = bench::cycles([&] { status = wild_load(&file); });

    bench::print(bench::view_of(name));
    bench::print(static_cast<std::uint32_t>(status));
    bench::print(file.total);
    bench::print(cycles);
    bench::end_line();
    wild_unload(&wrapper);
    return true;
}

} // namespace

std::int32_t bench_main(char* arguments) {
    while (*arguments != '\0') {
        const char* const name = bench::take_word(arguments);
        if (!measure(name))
            return bench::failure;
    }
    return bench::success;
}
