// The 68000 loader, with hooks that keep account of what it reads and allocates.
#pragma once

#include "machine.hpp"

namespace wild::test {

class Loader : public Machine {
public:
    enum class From : std::uint8_t { Memory, Reader };
    struct Block {
        std::uint32_t size, kind;
    };

    /// The switches of tests/CMakeLists.txt: checks, NUKE, FAST.
    explicit Loader(std::string_view switches = "111", std::uint32_t stack_bytes = 8192);

    /// Forgets the load before, and makes a WildFile for these bytes.
    void prepare(ByteSpan bytes, From from, std::uint32_t mode = format::mode_scene);
    Status load() { return static_cast<Status>(call("wild_load", {handle})); }
    Status load(ByteSpan bytes, From from, std::uint32_t mode = format::mode_scene);
    format::File& file() { return at<format::File>(handle); }
    /// The loaded image, and then its chip bank.
    Bytes loaded();
    /// What a walk through the C entry points sees.
    Bytes walk();

    Address handle = 0;
    std::map<Address, Block> blocks;
    /// If there are any, loads go through the open hook, from the name "game:data/main.wild".
    std::map<std::string, Bytes> files;
    int open_files = 0;
    std::size_t peak = 0;
    std::size_t taken = 0;
    std::size_t longest_read = SIZE_MAX;
    std::size_t allocations_left = SIZE_MAX;

private:
    std::uint32_t hook_argument(std::uint32_t n, Register also);
    std::uint32_t read_hook();
    std::uint32_t alloc_hook();
    std::uint32_t free_hook();
    std::uint32_t open_hook();

    Bytes source_;
    Address read_, alloc_, free_, open_, close_;
};

} // namespace wild::test
