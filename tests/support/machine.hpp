// Runs 68000 code within a test, in the Unicorn emulator, with no Amiga around it.
//
// A test loads an object file, puts its data in blocks of the machine's memory, and calls a function by its name. The
// machine keeps the access rights of every byte. It ends the call with a C++ exception if the code touches memory that
// it was not given, uses an odd address, causes a CPU exception, hangs, or breaks the C calling convention.
#pragma once

#include "support.hpp"

#include <functional>
#include <map>

struct uc_struct;

namespace wild::test {

/// An address in the machine's memory.
using Address = std::uint32_t;

/// A 68000 with 12 MiB of memory.
class Machine {
public:
    /// What the 68000 may do with a byte. Each level includes those before it.
    enum class Access : std::uint8_t { None, Read, Write };
    /// The data registers are numbered from 0 to 7, and the address registers from 8 to 15.
    enum Register : std::uint8_t { D0, D1, D2, A0 = 8, A1, A2, A7 = 15 };

    /// Loads the hunk object with this name from the build's amiga folder.
    explicit Machine(std::string_view object, std::uint32_t stack_bytes = 4096);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// Loads a further hunk object, and adds its symbols.
    void load_object(ByteSpan object);
    Address symbol(const std::string& name) const { return symbols_.at(name); }
    /// The bytes in the code and data hunks that have been loaded.
    std::size_t code_size() const { return code_size_; }

    /// Returns a new block, or 0 if memory is full. To show up wrong assumptions, the block is filled with rubbish and
    /// its address, though even, is not always a multiple of 4.
    Address allocate(std::size_t size, Access access = Access::Write);
    /// Returns a new block with a copy of `contents`.
    Address place(ByteSpan contents, Access access = Access::Read);
    /// Returns a new block with a C string.
    Address place_text(const std::string& text);
    void protect(Address block, std::size_t size, Access access);
    bool allows(Address address, std::uint32_t size, Access access) const;
    /// Takes back all blocks, and keeps the object that the constructor loaded.
    void reset();

    /// The host's view of memory, to which the access rights do not apply.
    std::span<std::uint8_t> bytes(Address address, std::size_t size) {
        return std::span(memory_).subspan(address, size);
    }
    template <class Record>
    Record& at(Address address) {
        return format::at<Record>(&memory_.at(address));
    }

    std::uint32_t get(Register which) const;
    void set(Register which, std::uint32_t value);

    /// Calls a function with these arguments on the stack, and returns d0. The function also sees any d0, d1, a0 and a1
    /// that have been set. Throws after a fault, or if the function has changed one of d2-d7 and a2-a6.
    std::int32_t call(const std::string& symbol, std::initializer_list<std::uint32_t> arguments = {});

    /// Returns the address of a routine that the 68000 can call and the host carries out. The result of `body` goes to
    /// d0. The routine overwrites d1, a0 and a1, as any C function may.
    Address routine(std::function<std::uint32_t()> body);
    /// For the body of such a routine: its nth argument on the stack, from 0.
    std::uint32_t argument(std::uint32_t n);
    /// Stops the 68000, and makes the running call throw with this message. Only the first fault is reported.
    void fail(std::string_view what, std::uint64_t address);

private:
    void add_hooks();
    void on_access(Access access, Address address, std::uint32_t size);
    bool is_repeated_read(Address address, std::uint32_t size);
    void on_block(Address address);
    Address begin_call(std::initializer_list<std::uint32_t> arguments);
    void check_registers(Address stack_pointer);

    uc_struct* unicorn_ = nullptr;
    Bytes memory_;
    std::vector<Access> access_; ///< For each byte of memory.
    std::map<std::string, Address> symbols_;
    std::vector<std::function<std::uint32_t()>> routines_;
    std::string fault_; ///< The first fault of the running call.
    Address heap_start_ = 0;
    Address next_free_ = 0;
    std::size_t code_size_ = 0;
    std::uint64_t basic_blocks_run_ = 0; ///< In the running call.
    int repeated_reads_due_ = 0;         ///< See is_repeated_read().
};

} // namespace wild::test
