// Drives Unicorn. Its hooks report each access to memory, each basic block of code and each CPU exception, and all the
// checks are made in those hooks.
#include "machine.hpp"

#include "hunk_object.hpp"

#include <unicorn/unicorn.h>

namespace wild::test {
namespace {

// The map of memory, from the bottom up. The heap follows the code, at the next multiple of heap_alignment.
constexpr Address return_address = 0x1000; ///< A call ends when the 68000 gets here.
constexpr Address routines_start = 0x1100; ///< Each of the host's routines is one rts instruction.
constexpr Address stack_top = 0xf000;
constexpr Address code_start = 0x10006;
constexpr Address heap_alignment = 0x10000;
constexpr Address memory_size = 12U << 20U;

/// The inaccessible bytes after each block. They catch overruns, and are no multiple of 4 so that alignment varies.
constexpr Address guard_bytes = 514;
constexpr std::uint8_t rubbish_byte = 0xa5;
constexpr std::uint32_t rubbish_long = 0xdeadbeef;

constexpr std::uint16_t rts_instruction = 0x4e75;
constexpr std::uint8_t register_count = 16;

/// A call that runs more basic blocks than this is taken to have hung.
constexpr std::uint64_t most_basic_blocks = 200'000'000;

/// Unicorn's named constants for the models are off by one.
constexpr int unicorn_model_68000 = 0;
constexpr Address unicorn_page_size = 4096;

int unicorn_register(Machine::Register which) {
    if (which < Machine::A0)
        return UC_M68K_REG_D0 + int{which};
    return UC_M68K_REG_A0 + (which - Machine::A0);
}

/// Whether this is one of d2-d7 and a2-a6, which a C function must preserve.
bool is_callee_saved(Machine::Register which) {
    const bool is_saved_data = which >= Machine::D2 && which < Machine::A0;
    const bool is_saved_address = which >= Machine::A2 && which < Machine::A7;
    return is_saved_data || is_saved_address;
}

/// What a callee-saved register holds during a call. It differs for each, so that a swap of two shows as well.
std::uint32_t canary_for(Machine::Register which) {
    return 0x91929395U * std::uint32_t{which};
}

/// Has Unicorn call `function` for these events at every address, with the machine as its last argument.
template <class Function>
void add_unicorn_hook(uc_engine* unicorn, int events, Function* function, Machine* machine) {
    // A range that ends before it starts stands for all addresses.
    constexpr std::uint64_t range_start = 1;
    constexpr std::uint64_t range_end = 0;
    uc_hook hook = 0;
    uc_hook_add(unicorn, &hook, events, reinterpret_cast<void*>(function), machine, range_start, range_end);
}

} // namespace

Machine::Machine(std::string_view object, std::uint32_t stack_bytes)
    : memory_(memory_size), access_(memory_size), next_free_(code_start) {
    uc_open(UC_ARCH_M68K, UC_MODE_BIG_ENDIAN, &unicorn_);
    uc_ctl_set_cpu_model(unicorn_, unicorn_model_68000);
    uc_mem_map_ptr(unicorn_, 0, memory_size, UC_PROT_ALL, memory_.data());
    protect(stack_top - stack_bytes, stack_bytes, Access::Write);
    load_object(read(build_dir() / "amiga" / object));
    heap_start_ = static_cast<Address>(round_up(next_free_, heap_alignment));
    next_free_ = heap_start_;
    add_hooks();
}

Machine::~Machine() {
    uc_close(unicorn_);
}

void Machine::add_hooks() {
    const auto access_hook = [](uc_engine*, uc_mem_type kind, std::uint64_t address, int size, std::int64_t /*value*/,
                                Machine* self) {
        const Access access = kind == UC_MEM_WRITE ? Access::Write : Access::Read;
        self->on_access(access, static_cast<Address>(address), static_cast<std::uint32_t>(size));
    };
    const auto block_hook = [](uc_engine*, std::uint64_t address, std::uint32_t /*size*/, Machine* self) {
        self->on_block(static_cast<Address>(address));
    };
    const auto exception_hook = [](uc_engine*, std::uint32_t number, Machine* self) {
        self->fail("exception", number);
    };
    // The + turns a lambda into a pointer to a function.
    add_unicorn_hook(unicorn_, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE, +access_hook, this);
    add_unicorn_hook(unicorn_, UC_HOOK_BLOCK, +block_hook, this);
    add_unicorn_hook(unicorn_, UC_HOOK_INTR, +exception_hook, this);
}

void Machine::load_object(ByteSpan object) {
    const std::vector<ObjectHunk> hunks = read_hunk_object(object);
    std::vector<Address> starts;
    for (const ObjectHunk& hunk : hunks) {
        starts.push_back(place(hunk.bytes, hunk.is_bss ? Access::Write : Access::Read));
        if (!hunk.is_bss)
            code_size_ += hunk.bytes.size();
    }
    for (std::size_t i = 0; i < hunks.size(); ++i) {
        for (const auto& [name, offset] : hunks[i].symbols)
            symbols_[name] = starts[i] + offset;
        for (const ObjectHunk::Relocation& relocation : hunks[i].relocations) {
            auto& pointer = at<format::U32>(starts[i] + relocation.offset);
            pointer = pointer + starts.at(relocation.target);
        }
    }
}

Address Machine::allocate(std::size_t size, Access access) {
    const std::size_t end = round_up(next_free_ + size + guard_bytes, 2);
    if (end > memory_size)
        return 0;
    const Address block = next_free_;
    next_free_ = static_cast<Address>(end);
    std::ranges::fill(bytes(block, size), rubbish_byte);
    protect(block, size, access);
    return block;
}

Address Machine::place(ByteSpan contents, Access access) {
    const Address block = allocate(contents.size(), access);
    std::ranges::copy(contents, &memory_.at(block));
    return block;
}

Address Machine::place_text(const std::string& text) {
    return place(as_bytes(text + '\0'));
}

void Machine::protect(Address block, std::size_t size, Access access) {
    std::fill_n(&access_.at(block), size, access);
}

bool Machine::allows(Address address, std::uint32_t size, Access access) const {
    if (std::size_t{address} + size > memory_size)
        return false;
    const Access* const first = access_.data() + address;
    return std::all_of(first, first + size, [&](Access granted) { return granted >= access; });
}

void Machine::reset() {
    protect(heap_start_, next_free_ - heap_start_, Access::None);
    next_free_ = heap_start_;
}

std::uint32_t Machine::get(Register which) const {
    std::uint32_t value = 0;
    uc_reg_read(unicorn_, unicorn_register(which), &value);
    return value;
}

void Machine::set(Register which, std::uint32_t value) {
    uc_reg_write(unicorn_, unicorn_register(which), &value);
}

Address Machine::routine(std::function<std::uint32_t()> body) {
    const auto address = static_cast<Address>(routines_start + sizeof rts_instruction * routines_.size());
    routines_.push_back(std::move(body));
    at<format::U16>(address) = rts_instruction;
    return address;
}

std::uint32_t Machine::argument(std::uint32_t n) {
    const Address first_argument = get(A7) + 4; // The return address is on top.
    return at<format::U32>(first_argument + 4 * n);
}

void Machine::fail(std::string_view what, std::uint64_t address) {
    if (fault_.empty())
        fault_ = fmt::format("{} ${:x}", what, address);
    uc_emu_stop(unicorn_);
}

/// Unicorn reports a read that crosses the end of a page, and then the two aligned reads that it makes of it. Those two
/// cover bytes that the code never asked for, so they must not be checked. Call this once for every read.
bool Machine::is_repeated_read(Address address, std::uint32_t size) {
    if (repeated_reads_due_ != 0) {
        --repeated_reads_due_;
        return true;
    }
    if (address % unicorn_page_size + size > unicorn_page_size)
        repeated_reads_due_ = 2;
    return false;
}

void Machine::on_access(Access access, Address address, std::uint32_t size) {
    if (access == Access::Read && is_repeated_read(address, size))
        return;
    if (size > 1 && address % 2 != 0)
        fail("odd address", address);
    else if (!allows(address, size, access))
        fail(access == Access::Write ? "stray write" : "stray read", address);
}

/// Is called before each basic block. If the block is one of the host's routines, this runs its body.
void Machine::on_block(Address address) {
    if (address % 2 != 0) {
        fail("odd program counter", address);
        return;
    }
    ++basic_blocks_run_;
    if (basic_blocks_run_ > most_basic_blocks) {
        fail("hang at", address);
        return;
    }
    if (address < routines_start)
        return;
    const std::size_t number = (address - routines_start) / sizeof rts_instruction;
    if (number >= routines_.size())
        return;
    const std::uint32_t result = routines_[number]();
    set(D0, result);
    for (const Register scratch : {D1, A0, A1})
        set(scratch, rubbish_long);
}

/// Sets the stack and the registers as they would be just after a jsr, and returns the stack pointer.
Address Machine::begin_call(std::initializer_list<std::uint32_t> arguments) {
    const auto stack_pointer = static_cast<Address>(stack_top - 4 * (arguments.size() + 1));
    at<format::U32>(stack_pointer) = return_address;
    std::ranges::copy(arguments, &at<format::U32>(stack_pointer + 4));

    // The mode selects which stack pointer a7 is, so it must be set first.
    const std::uint32_t user_mode = 0;
    uc_reg_write(unicorn_, UC_M68K_REG_SR, &user_mode);
    set(A7, stack_pointer);
    for (std::uint8_t number = 0; number < register_count; ++number) {
        const Register which{number};
        if (is_callee_saved(which))
            set(which, canary_for(which));
    }
    fault_.clear();
    basic_blocks_run_ = 0;
    return stack_pointer;
}

/// Fails unless the function has kept the callee-saved registers, and taken just its return address off the stack.
void Machine::check_registers(Address stack_pointer) {
    for (std::uint8_t number = 0; number < register_count; ++number) {
        const Register which{number};
        if (is_callee_saved(which) && get(which) != canary_for(which))
            fail("changed register", which);
    }
    if (get(A7) != stack_pointer + 4)
        fail("changed register", A7);
}

std::int32_t Machine::call(const std::string& symbol, std::initializer_list<std::uint32_t> arguments) {
    const Address stack_pointer = begin_call(arguments);
    const uc_err error = uc_emu_start(unicorn_, symbols_.at(symbol), return_address, /*timeout=*/0, /*count=*/0);
    if (error != UC_ERR_OK)
        fail(uc_strerror(error), 0);
    check_registers(stack_pointer);
    if (!fault_.empty()) {
        std::uint32_t program_counter = 0;
        uc_reg_read(unicorn_, UC_M68K_REG_PC, &program_counter);
        throw std::runtime_error(
            fmt::format("{}: {}, near offset ${:x}", symbol, fault_, program_counter - code_start));
    }
    return static_cast<std::int32_t>(get(D0));
}

} // namespace wild::test
