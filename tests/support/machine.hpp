// A 68000 in Unicorn. It traps odd addresses, every access outside the blocks that it has given out, and hangs.
#pragma once

#include "support.hpp"

#include <functional>
#include <map>

struct uc_struct;

namespace wild::test {

using Address = std::uint32_t;

class Machine {
public:
    enum class Access : std::uint8_t { None, Read, Write };
    enum Register : std::uint8_t { D0, D1, D2, A0 = 8, A1, A2, A7 = 15 };

    /// Loads a hunk object from the build's amiga folder.
    explicit Machine(std::string_view object, std::uint32_t stack_bytes = 4096);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// Filled with rubbish, and at an even address that is not always a multiple of 4.
    Address allocate(std::size_t size, Access access = Access::Write);
    Address place(ByteSpan bytes, Access access = Access::Read);
    void protect(Address block, std::size_t size, Access access);
    bool allows(Address address, std::uint32_t size, Access access) const;
    /// Takes back all blocks.
    void reset();

    std::span<std::uint8_t> bytes(Address address, std::size_t size) {
        return std::span(memory_).subspan(address, size);
    }
    template <class Record>
    Record& at(Address address) {
        return format::at<Record>(&memory_.at(address));
    }

    std::uint32_t get(Register which) const;
    void set(Register which, std::uint32_t value);

    /// A routine that the host carries out. Its result goes to d0, and it spoils d1, a0 and a1.
    Address routine(std::function<std::uint32_t()> body);
    /// Within such a routine, its nth argument on the stack.
    std::uint32_t argument(std::uint32_t n) { return at<format::U32>(get(A7) + 4 + 4 * n); }

    /// Calls with the registers as they are set and these arguments on the stack, and returns d0.
    /// Throws after a fault, or if one of d2-d7 and a2-a6 has changed.
    std::int32_t call(const std::string& symbol, std::initializer_list<std::uint32_t> arguments = {});

    void load_object(ByteSpan object);
    Address symbol(const std::string& name) const { return symbols_.at(name); }
    std::size_t code_size() const { return code_size_; }
    /// Ends the call that is running with an exception.
    void fail(std::string_view what, std::uint64_t address);

private:
    void on_access(bool write, Address address, std::uint32_t size);
    void on_block(Address address);

    uc_struct* engine_ = nullptr;
    Bytes memory_;
    std::vector<Access> access_;
    std::map<std::string, Address> symbols_;
    std::vector<std::function<std::uint32_t()>> routines_;
    std::string fault_;
    Address heap_ = 0;
    Address next_ = 0;
    std::size_t code_size_ = 0;
    std::uint64_t blocks_ = 0;
    int split_reads_ = 0;
};

} // namespace wild::test
