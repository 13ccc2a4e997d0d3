#include "machine.hpp"

#include <unicorn/unicorn.h>

namespace wild::test {
namespace {

constexpr Address memory_size = 12U << 20U;
constexpr Address return_address = 0x1000;
constexpr Address routines = 0x1100;
constexpr Address stack_top = 0xf000;
constexpr Address code_start = 0x10006;
constexpr Address gap = 512;
constexpr std::uint64_t most_blocks = 200'000'000;

int number_of(Machine::Register which) {
    return which < Machine::A0 ? UC_M68K_REG_D0 + int{which} : UC_M68K_REG_A0 + (which - Machine::A0);
}

template <class Function>
void add_hook(uc_engine* engine, int kind, Function* function, Machine* machine) {
    uc_hook hook = 0;
    uc_hook_add(engine, &hook, kind, reinterpret_cast<void*>(function), machine, 1, 0);
}

} // namespace

Machine::Machine(std::string_view object, std::uint32_t stack_bytes)
    : memory_(memory_size), access_(memory_size), next_(code_start) {
    uc_open(UC_ARCH_M68K, UC_MODE_BIG_ENDIAN, &engine_);
    uc_ctl_set_cpu_model(engine_, 0); // the named constants are off by one: 0 is the 68000
    uc_mem_map_ptr(engine_, 0, memory_size, UC_PROT_ALL, memory_.data());
    protect(stack_top - stack_bytes, stack_bytes, Access::Write);
    load_object(read(build_dir() / "amiga" / object));
    heap_ = next_ = static_cast<Address>(round_up(next_, 0x10000));
    add_hook(
        engine_, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE,
        +[](uc_engine*, uc_mem_type kind, std::uint64_t address, int size, std::int64_t, Machine* self) {
            self->on_access(kind == UC_MEM_WRITE, static_cast<Address>(address), static_cast<std::uint32_t>(size));
        },
        this);
    add_hook(
        engine_, UC_HOOK_BLOCK,
        +[](uc_engine*, std::uint64_t address, std::uint32_t, Machine* self) {
            self->on_block(static_cast<Address>(address));
        },
        this);
    add_hook(
        engine_, UC_HOOK_INTR,
        +[](uc_engine*, std::uint32_t number, Machine* self) { self->fail("exception", number); }, this);
}

Machine::~Machine() {
    uc_close(engine_);
}

void Machine::load_object(ByteSpan object) {
    std::size_t position = 0;
    const auto next = [&]() -> std::uint32_t { return records<format::U32>(object)[position++]; };
    const auto take = [&](std::size_t longs) {
        return object.subspan(4 * std::exchange(position, position + longs), 4 * longs);
    };
    std::vector<Address> hunks;
    std::vector<std::pair<Address, std::uint32_t>> relocations;
    while (4 * position < object.size()) {
        switch (next() & 0xffffU) {
        case 0x3e7:
        case 0x3e8:
            take(next());
            break;
        case 0x3e9:
        case 0x3ea: {
            const ByteSpan code = take(next());
            hunks.push_back(place(code));
            code_size_ += code.size();
            break;
        }
        case 0x3eb:
            hunks.push_back(place(Bytes(std::size_t{4} * next()), Access::Write));
            break;
        case 0x3ec:
            while (const std::uint32_t count = next())
                for (std::uint32_t i = 0, target = next(); i < count; ++i)
                    relocations.emplace_back(hunks.back() + next(), target);
            break;
        case 0x3ef:
            while (const std::uint32_t length = next() & 0xffffffU) {
                const std::string_view name = as_text(take(length));
                symbols_[std::string(name.substr(0, name.find('\0')))] = hunks.back() + next();
            }
            break;
        default:
            break;
        }
    }
    for (const auto& [address, target] : relocations)
        at<format::U32>(address) = at<format::U32>(address) + hunks.at(target);
}

Address Machine::allocate(std::size_t size, Access access) {
    if (next_ + size + gap > memory_size)
        return 0;
    const Address block = std::exchange(next_, static_cast<Address>(round_up(next_ + size + gap + 2, 2)));
    std::ranges::fill(bytes(block, size), 0xA5);
    protect(block, size, access);
    return block;
}

Address Machine::place(ByteSpan bytes, Access access) {
    const Address block = allocate(bytes.size(), access);
    std::ranges::copy(bytes, &memory_.at(block));
    return block;
}

void Machine::protect(Address block, std::size_t size, Access access) {
    std::fill_n(&access_.at(block), size, access);
}

bool Machine::allows(Address address, std::uint32_t size, Access access) const {
    return std::size_t{address} + size <= memory_size &&
           std::all_of(&access_[address], &access_[address] + size, [&](Access each) { return each >= access; });
}

void Machine::reset() {
    protect(heap_, next_ - heap_, Access::None);
    next_ = heap_;
}

std::uint32_t Machine::get(Register which) const {
    std::uint32_t value = 0;
    uc_reg_read(engine_, number_of(which), &value);
    return value;
}

void Machine::set(Register which, std::uint32_t value) {
    uc_reg_write(engine_, number_of(which), &value);
}

Address Machine::routine(std::function<std::uint32_t()> body) {
    const auto address = static_cast<Address>(routines + 2 * routines_.size());
    routines_.push_back(std::move(body));
    at<format::U16>(address) = 0x4e75; // rts
    return address;
}

void Machine::fail(std::string_view what, std::uint64_t address) {
    if (fault_.empty())
        fault_ = fmt::format("{} ${:x}", what, address);
    uc_emu_stop(engine_);
}

void Machine::on_access(bool write, Address address, std::uint32_t size) {
    // Unicorn reports a read across a page's end, and then the two aligned reads that it makes of it.
    if (!write && std::exchange(split_reads_, split_reads_ != 0              ? split_reads_ - 1
                                              : address % 4096 + size > 4096 ? 2
                                                                             : 0) != 0)
        return;
    if (size > 1 && address % 2 != 0)
        fail("odd address", address);
    else if (!allows(address, size, write ? Access::Write : Access::Read))
        fail(write ? "stray write" : "stray read", address);
}

void Machine::on_block(Address address) {
    if (address % 2 != 0 || ++blocks_ > most_blocks) {
        fail(address % 2 != 0 ? "odd program counter" : "hang at", address);
    } else if (address >= routines && address < routines + 2 * routines_.size()) {
        set(D0, routines_[(address - routines) / 2]());
        for (const Register spoilt : {D1, A0, A1})
            set(spoilt, 0xdeadbeef);
    }
}

std::int32_t Machine::call(const std::string& symbol, std::initializer_list<std::uint32_t> arguments) {
    const auto is_kept = [](std::uint8_t which) { return which % 8 >= 2 && which != A7; };
    const auto pattern = [](std::uint8_t which) { return 0x91929395U * which; };
    const auto top = static_cast<Address>(stack_top - 4 * (arguments.size() + 1));
    at<format::U32>(top) = return_address;
    std::ranges::copy(arguments, &at<format::U32>(top + 4));
    const std::uint32_t user_mode = 0;
    uc_reg_write(engine_, UC_M68K_REG_SR, &user_mode); // this selects the stack pointer, so it comes first
    set(A7, top);
    for (std::uint8_t which = 0; which < 16; ++which)
        if (is_kept(which))
            set(Register{which}, pattern(which));
    fault_.clear();
    blocks_ = 0;
    if (const uc_err error = uc_emu_start(engine_, symbols_.at(symbol), return_address, 0, 0); error != UC_ERR_OK)
        fail(uc_strerror(error), 0);
    for (std::uint8_t which = 0; which < 16; ++which)
        if (is_kept(which) ? get(Register{which}) != pattern(which) : which == A7 && get(A7) != top + 4)
            fail("changed register", which);
    if (!fault_.empty()) {
        std::uint32_t counter = 0;
        uc_reg_read(engine_, UC_M68K_REG_PC, &counter);
        throw std::runtime_error(fmt::format("{}: {}, near offset ${:x}", symbol, fault_, counter - code_start));
    }
    return static_cast<std::int32_t>(get(D0));
}

} // namespace wild::test
