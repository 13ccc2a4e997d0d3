#include "loader.hpp"

namespace wild::test {
namespace {

constexpr std::uint32_t user = 0x12345678;
constexpr std::size_t longest_transcript = 2U << 20U;

} // namespace

Loader::Loader(std::string_view switches, std::uint32_t stack_bytes)
    : Machine(fmt::format("walker{}.o", switches), stack_bytes), read_(routine([this] { return read_hook(); })),
      alloc_(routine([this] { return alloc_hook(); })), free_(routine([this] { return free_hook(); })),
      open_(routine([this] { return open_hook(); })),
      close_(routine([this] { return static_cast<std::uint32_t>(--open_files); })) {}

std::uint32_t Loader::open_hook() {
    const auto found = files.find(&at<char>(at<format::File>(hook_argument(1, A1)).name));
    if (found == files.end())
        return 0;
    source_ = found->second;
    taken = 0;
    return ++open_files == 1 ? 1 : 0;
}

std::uint32_t Loader::hook_argument(std::uint32_t n, Register also) {
    if (argument(n) != get(also) || argument(0) != user || get(A0) != user)
        fail("a hook's stack and registers differ in argument", n);
    return argument(n);
}

std::uint32_t Loader::read_hook() {
    const std::size_t count = std::min({std::size_t{hook_argument(2, D0)}, source_.size() - taken, longest_read});
    const Address buffer = hook_argument(1, A1);
    if (!allows(buffer, hook_argument(2, D0), Access::Write))
        fail("a read into stray memory at", buffer);
    else
        std::ranges::copy(ByteSpan(source_).subspan(std::exchange(taken, taken + count), count),
                          bytes(buffer, count).begin());
    return static_cast<std::uint32_t>(count);
}

std::uint32_t Loader::alloc_hook() {
    const Block block{hook_argument(2, D0), hook_argument(1, D1)};
    const Address address = allocations_left-- != 0 ? allocate(block.size) : 0;
    if (address != 0)
        blocks[address] = block;
    std::size_t used = 0;
    for (const auto& each : blocks)
        used += each.second.size;
    peak = std::max(peak, used);
    return address;
}

std::uint32_t Loader::free_hook() {
    const auto block = blocks.find(hook_argument(1, A1));
    if (block == blocks.end() || block->second.size != hook_argument(2, D0)) {
        fail("freeing what is no block at", argument(1));
    } else {
        protect(block->first, block->second.size, Access::None);
        blocks.erase(block);
    }
    return 0;
}

void Loader::prepare(ByteSpan bytes, From from, std::uint32_t mode) {
    reset();
    blocks.clear();
    peak = taken = 0;
    handle = allocate(sizeof(format::File));
    source_.assign(bytes.begin(), bytes.end());
    file().open = files.empty() ? 0 : open_;
    file().close = close_;
    file().name = place(as_bytes(std::string("game:data/main.wild") + '\0'));
    file().source_chip = 0;
    file().read = from == From::Reader ? read_ : 0;
    file().alloc = alloc_;
    file().free = free_;
    file().user = user;
    file().source = from == From::Memory ? place(bytes) : 0;
    file().source_size = static_cast<std::uint32_t>(from == From::Memory ? bytes.size() : 0);
    file().mode = mode;
}

Status Loader::load(ByteSpan bytes, From from, std::uint32_t mode) {
    prepare(bytes, from, mode);
    return load();
}

Bytes Loader::loaded() {
    Bytes all;
    append(all, bytes(file().image, file().image_size));
    append(all, bytes(file().chip, file().chip_size));
    return all;
}

Bytes Loader::walk() {
    for (const auto& [address, block] : blocks)
        protect(address, block.size, files.empty() ? Access::None : Access::Read);
    protect(file().image, file().image_size, Access::Read);
    protect(file().chip, file().chip_size, Access::Read);
    const std::size_t size = std::min(longest_transcript, (files.empty() ? 64 : 4096) * std::size_t{file().total});
    const Address out = allocate(size);
    const auto used = bytes(out, static_cast<std::size_t>(call("test_walk", {handle, out})));
    for (const auto& [address, block] : blocks)
        protect(address, block.size, Access::Write);
    return {used.begin(), used.end()};
}

} // namespace wild::test
