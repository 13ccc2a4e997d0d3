// Runs the assembly loader in a Machine.
//
// The loader makes no system calls: it reads, allocates and opens files through the hooks of a WildFile. Here the host
// carries out those hooks. They check their arguments, keep account of what the loader holds, and can be made to fail.
#pragma once

#include "machine.hpp"

#include <wild/file.hpp>

namespace wild::test {

/// A machine that has the loader, and one WildFile for it to load.
class Loader : public Machine {
public:
    /// Where the loader gets a file's bytes: from the WildFile's `source`, or through its read hook.
    enum class From : std::uint8_t { Memory, Reader };

    /// What the loader asked of the alloc hook.
    struct Block {
        std::uint32_t size;
        std::uint32_t kind; ///< A format::memory_ number.
    };

    // tests/CMakeLists.txt builds an object walker<variant>.o for each of these variants. The digits are the loader's
    // switches WILD_CHECKS, WILD_NUKE and WILD_FAST. The objects with digits hold rig/walker.cpp, which walk() needs.
    static constexpr std::string_view complete = "111";
    static constexpr std::string_view without_checks = "011";
    static constexpr std::string_view without_nuke = "101";
    static constexpr std::string_view without_fast = "110";
    static constexpr std::string_view with_engine = "-engine"; ///< Also has the engine, and rig/drive.cpp.
    static constexpr std::string_view with_game = "-game";     ///< Also has every layer, and rig/play.cpp.

    explicit Loader(std::string_view variant = complete, std::uint32_t stack_bytes = 8192);

    /// Takes back all memory of the last load, and makes a WildFile for these bytes.
    void prepare(ByteSpan contents, From from, std::uint32_t mode = format::mode_scene);
    /// Loads the WildFile at `handle`.
    Status load();
    /// Prepares and then loads.
    Status load(ByteSpan contents, From from, std::uint32_t mode = format::mode_scene);
    /// Loads the scene whose main file is main.wild among `files`.
    Status load_from_files();
    void unload();

    /// Replaces `files`. Only the last name of each path counts.
    void set_files(std::vector<OutputFile> scene_files);
    /// The key in `files` of the file with this name. It has a device and a folder, which the loader must keep when it
    /// works out the name of a piece.
    static std::string path_of(const std::string& name) { return "game:data/" + name; }

    format::File& file() { return at<format::File>(handle); }
    /// The start of the object that the WildObject at this address refers to.
    format::Head head_of(Address object);
    /// The loaded image, followed by its chip bank.
    Bytes loaded();
    /// Walks the loaded scene on the 68000 through the C entry points, with the image read-only. The result should
    /// equal the transcript() of the scene's graph.
    Bytes walk();

    Address handle = 0; ///< The address of the WildFile.

    // A test may set these before a load.
    std::map<std::string, Bytes> files;  ///< If there are any, all loads go through the open hook, which gives these.
    std::size_t longest_read = SIZE_MAX; ///< The most bytes that the read hook gives in one call.
    std::size_t allocations_left = SIZE_MAX; ///< Counts down. The one allocation that finds it at 0 fails.

    // The hooks keep these accounts.
    std::map<Address, Block> blocks; ///< Those that have not been freed.
    std::size_t peak_bytes = 0;      ///< The most that the blocks have added up to since prepare().
    int open_files = 0;

private:
    std::uint32_t hook_argument(std::uint32_t n, Register also_in);
    std::uint32_t read_hook();
    std::uint32_t alloc_hook();
    std::uint32_t free_hook();
    std::uint32_t open_hook();
    std::uint32_t close_hook();
    void protect_blocks(Access access);

    Bytes source_;               ///< The file that the read hook is giving.
    std::size_t bytes_read_ = 0; ///< How much of that file it has given.

    // The hooks' addresses on the 68000.
    Address read_ = routine([this] { return read_hook(); });
    Address alloc_ = routine([this] { return alloc_hook(); });
    Address free_ = routine([this] { return free_hook(); });
    Address open_ = routine([this] { return open_hook(); });
    Address close_ = routine([this] { return close_hook(); });
};

} // namespace wild::test
