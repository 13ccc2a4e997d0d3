// The host's side of the loader's hooks. wild_types.h has their contracts.
#include "loader.hpp"

namespace wild::test {
namespace {

/// The WildFile's `user` pointer, which every hook must be given.
constexpr std::uint32_t hook_user = 0x12345678;

// The room for a walk's transcript is a multiple of the main file's size, up to a limit. A split scene needs a larger
// multiple, since most of it may be in its pieces.
constexpr std::size_t transcript_growth = 64;
constexpr std::size_t split_transcript_growth = 4096;
constexpr std::size_t longest_transcript = 2U << 20U;

} // namespace

Loader::Loader(std::string_view variant, std::uint32_t stack_bytes)
    : Machine(fmt::format("walker{}.o", variant), stack_bytes) {}

/// The loader passes each argument twice: on the stack for hooks in C, and in a register for hooks in assembly. This
/// checks that the two agree, and that the first argument is the `user` pointer.
std::uint32_t Loader::hook_argument(std::uint32_t n, Register also_in) {
    const bool has_user = argument(0) == hook_user && get(A0) == hook_user;
    if (!has_user || argument(n) != get(also_in))
        fail("a hook's stack and registers differ in argument", n);
    return argument(n);
}

std::uint32_t Loader::read_hook() {
    const Address buffer = hook_argument(1, A1);
    const std::uint32_t wanted = hook_argument(2, D0);
    if (!allows(buffer, wanted, Access::Write)) {
        fail("a read into stray memory at", buffer);
        return 0;
    }
    const ByteSpan rest = ByteSpan(source_).subspan(bytes_read_);
    const std::size_t count = std::min({std::size_t{wanted}, rest.size(), longest_read});
    std::ranges::copy(rest.first(count), bytes(buffer, count).begin());
    bytes_read_ += count;
    return static_cast<std::uint32_t>(count);
}

std::uint32_t Loader::alloc_hook() {
    const Block block{.size = hook_argument(2, D0), .kind = hook_argument(1, D1)};
    const bool must_fail = allocations_left == 0;
    --allocations_left; // From 0 it wraps round, so later allocations succeed.
    if (must_fail)
        return 0;
    const Address address = allocate(block.size);
    if (address == 0)
        return 0;
    blocks[address] = block;

    std::size_t bytes_in_use = 0;
    for (const auto& [start, held] : blocks)
        bytes_in_use += held.size;
    peak_bytes = std::max(peak_bytes, bytes_in_use);
    return address;
}

std::uint32_t Loader::free_hook() {
    const Address address = hook_argument(1, A1);
    const std::uint32_t size = hook_argument(2, D0);
    if (!blocks.contains(address) || blocks.at(address).size != size) {
        fail("freeing what is no block at", address);
        return 0;
    }
    protect(address, size, Access::None);
    blocks.erase(address);
    return 0;
}

/// Fails if the file is missing, or if the loader has not closed the last one.
std::uint32_t Loader::open_hook() {
    const auto& wanted = at<format::File>(hook_argument(1, A1));
    const std::string name = &at<char>(wanted.name);
    if (!files.contains(name))
        return 0;
    source_ = files.at(name);
    bytes_read_ = 0;
    ++open_files;
    return open_files == 1 ? 1 : 0;
}

std::uint32_t Loader::close_hook() {
    --open_files;
    return static_cast<std::uint32_t>(open_files); // The loader ignores the result.
}

void Loader::set_files(std::vector<OutputFile> scene_files) {
    files.clear();
    for (OutputFile& scene_file : scene_files)
        files[path_of(scene_file.path.filename().string())] = std::move(scene_file.bytes);
}

void Loader::prepare(ByteSpan contents, From from, std::uint32_t mode) {
    reset();
    blocks.clear();
    peak_bytes = 0;
    source_.assign(contents.begin(), contents.end());
    bytes_read_ = 0;

    // The members that the loader is to set are left as rubbish.
    handle = allocate(sizeof(format::File));
    format::File& record = file();
    record.alloc = alloc_;
    record.free = free_;
    record.open = files.empty() ? 0 : open_;
    record.close = close_;
    record.name = place_text(path_of("main.wild"));
    record.user = hook_user;
    record.source_chip = 0;
    record.mode = mode;
    if (from == From::Reader) {
        record.read = read_;
        record.source = 0;
        record.source_size = 0;
    } else {
        record.read = 0;
        record.source = place(contents);
        record.source_size = static_cast<std::uint32_t>(contents.size());
    }
}

Status Loader::load() {
    return static_cast<Status>(call("wild_load", {handle}));
}

Status Loader::load(ByteSpan contents, From from, std::uint32_t mode) {
    prepare(contents, from, mode);
    return load();
}

Status Loader::load_from_files() {
    return load(ByteSpan(), From::Reader);
}

void Loader::unload() {
    call("wild_unload", {handle});
}

format::Head Loader::head_of(Address object) {
    const Address head = at<format::Object>(object).head;
    return at<format::Head>(head);
}

Bytes Loader::loaded() {
    Bytes all;
    append(all, bytes(file().image, file().image_size));
    append(all, bytes(file().chip, file().chip_size));
    return all;
}

void Loader::protect_blocks(Access access) {
    for (const auto& [address, block] : blocks)
        protect(address, block.size, access);
}

Bytes Loader::walk() {
    // A scene in one file must need nothing but its image and its chip bank. A split scene's pieces are in other
    // blocks.
    const bool is_split = !files.empty();
    protect_blocks(is_split ? Access::Read : Access::None);
    protect(file().image, file().image_size, Access::Read);
    protect(file().chip, file().chip_size, Access::Read);

    const std::size_t growth = is_split ? split_transcript_growth : transcript_growth;
    const Address out = allocate(std::min(growth * std::size_t{file().total}, longest_transcript));
    const auto size = static_cast<std::size_t>(call("test_walk", {handle, out}));
    protect_blocks(Access::Write);

    const ByteSpan written = bytes(out, size);
    return {written.begin(), written.end()};
}

} // namespace wild::test
