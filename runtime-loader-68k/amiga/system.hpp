// What start.s and system.s give a program.
#pragma once

#include <cstdint>

extern "C" {
/// The program. Its command line has so many bytes.
std::int32_t amiga_main(std::int32_t bytes, const char* line);
/// The program's handler for input.device's events.
void system_on_input(void* events);

const std::uint8_t* system_last_hunk();
void system_input_handler();
void system_tick_server();

/// Each takes its library, and then what goes in d0, d1, a0 and a1.
using SystemCall = std::uintptr_t(const void* library, std::int32_t d0, std::int32_t d1, const void* a0,
                                  const void* a1);
SystemCall os_AddIntServer, os_RemIntServer, os_AllocMem, os_FreeMem, os_FindTask, os_AllocSignal, os_FreeSignal,
    os_OldOpenLibrary, os_CloseLibrary, os_OpenDevice, os_CloseDevice, os_DoIO, os_LoadView, os_WaitBlit, os_WaitTOF,
    os_OwnBlitter, os_DisownBlitter;
}

namespace wild::amiga {

/// A member of one of the system's records.
template <class Value>
Value member(const void* record, std::uint32_t offset) {
    return *reinterpret_cast<const volatile Value*>(static_cast<const std::uint8_t*>(record) + offset);
}

inline const void* exec() {
    const void* base = nullptr;
    asm("move.l 4.w,%0" : "=r"(base));
    return base;
}

template <class Result = std::uintptr_t>
Result call(SystemCall* function, const void* library, std::int32_t d0 = 0, std::int32_t d1 = 0,
            const void* a0 = nullptr, const void* a1 = nullptr) {
    return reinterpret_cast<Result>(
        function(library, d0, d1, a0, a1)); // NOLINT(performance-no-int-to-ptr): d0 may be either
}

/// Cleared memory, which is given back in the end. Null if there is none.
class Memory {
public:
    enum Kind : std::int32_t { Any = 0x10000, Chip = 0x10002 };

    Memory(std::int32_t bytes, Kind kind)
        : block_(call<std::uint8_t*>(os_AllocMem, exec(), bytes, kind)), bytes_(bytes) {}
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;
    ~Memory() {
        if (block_ != nullptr)
            call(os_FreeMem, exec(), bytes_, 0, nullptr, block_);
    }

    std::uint8_t* get() const { return block_; }

private:
    std::uint8_t* block_;
    std::int32_t bytes_;
};

} // namespace wild::amiga
