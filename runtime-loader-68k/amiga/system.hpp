// Calls to the operating system from C++, through the glue in start.s and system.s. All of them work on Kickstart 1.3.
#pragma once

#include <bit>
#include <cstdint>

extern "C" {
/// start.s calls this with the command line and its length. The result is the return code.
std::int32_t amiga_main(std::int32_t bytes, const char* line);
/// system_input_handler() calls this with input.device's list of events.
void system_on_input(void* events);

/// Where the last hunk of the program's own executable is.
const std::uint8_t* system_last_hunk();

// The system calls these two with their arguments in registers. They are for the `code` of an Interrupt.
void system_input_handler();
void system_tick_server();

/// Each takes its library, and then what goes in d0, d1, a0 and a1.
using SystemCall = std::uintptr_t(const void* library, std::int32_t d0, std::int32_t d1, const void* a0,
                                  const void* a1);
SystemCall os_AddIntServer, os_RemIntServer, os_AllocMem, os_FreeMem, os_FindTask, os_AllocSignal, os_FreeSignal,
    os_OldOpenLibrary, os_CloseLibrary, os_OpenDevice, os_CloseDevice, os_DoIO, os_LoadView, os_WaitTOF, os_OwnBlitter,
    os_DisownBlitter;
}

namespace wild::amiga {

/// The system's Node, with which most of its records start.
struct ListNode {
    ListNode* next;
    ListNode* previous;
    std::uint8_t type;
    std::int8_t priority;
    const char* name;
};

/// The system's record of an interrupt server or an input handler.
struct Interrupt {
    ListNode node;
    volatile void* data;
    void (*code)();
};

inline Interrupt make_interrupt(std::int8_t priority, void (*code)(), volatile void* data) {
    constexpr std::uint8_t interrupt_type = 2;
    return {{nullptr, nullptr, interrupt_type, priority, "Wild"}, data, code};
}

/// Reads the member at an offset in one of the system's records.
template <class Value>
Value member(const void* record, std::uint32_t offset) {
    return *reinterpret_cast<const volatile Value*>(static_cast<const std::uint8_t*>(record) + offset);
}

/// exec.library, whose address is always at 4.
inline const void* exec() {
    const void* base = nullptr;
    asm("move.l 4.w,%0" : "=r"(base));
    return base;
}

/// Calls a function of a library with these values in its registers. Its result, in d0, may be a number or an address.
template <class Result = std::uintptr_t>
Result call(SystemCall* function, const void* library, std::int32_t d0 = 0, std::int32_t d1 = 0,
            const void* a0 = nullptr, const void* a1 = nullptr) {
    return std::bit_cast<Result>(function(library, d0, d1, a0, a1));
}

/// Owns a block of the system's memory, which starts cleared.
class Memory {
public:
    /// The flags of AllocMem, each with MEMF_CLEAR.
    enum Kind : std::int32_t { Any = 0x10000, Chip = 0x10002 };

    Memory() = default;
    Memory(std::int32_t bytes, Kind kind) { allocate(bytes, kind); }
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;
    ~Memory() {
        if (block_ != nullptr)
            call(os_FreeMem, exec(), bytes_, 0, nullptr, block_);
    }

    /// For a Memory that has no block yet. Returns false if there is not enough.
    bool allocate(std::int32_t bytes, Kind kind) {
        block_ = call<std::uint8_t*>(os_AllocMem, exec(), bytes, kind);
        bytes_ = bytes;
        return block_ != nullptr;
    }

    /// Null if there was not enough.
    std::uint8_t* get() const { return block_; }

private:
    std::uint8_t* block_ = nullptr;
    std::int32_t bytes_ = 0;
};

} // namespace wild::amiga
