// Access to the Amiga's custom chips.
#pragma once

#include <cstdint>

namespace wild::amiga {

/// Offsets from $DFF000, with the names that the hardware manual has.
enum Register : std::uint16_t {
    Dmaconr = 0x002,
    Vposr = 0x004,
    Joy1dat = 0x00c,
    Bltcon0 = 0x040,
    Bltcon1 = 0x042,
    Bltafwm = 0x044,
    Bltcpt = 0x048,
    Bltbpt = 0x04c,
    Bltapt = 0x050,
    Bltaptl = 0x052,
    Bltdpt = 0x054,
    Bltsize = 0x058,
    Bltcmod = 0x060,
    Bltbmod = 0x062,
    Bltamod = 0x064,
    Bltdmod = 0x066,
    Bltbdat = 0x072,
    Bltadat = 0x074,
    Lisaid = 0x07c,
    Cop1lc = 0x080,
    Diwstrt = 0x08e,
    Diwstop = 0x090,
    Ddfstrt = 0x092,
    Ddfstop = 0x094,
    Dmacon = 0x096,
    Bplpt = 0x0e0,
    Bplcon0 = 0x100,
    Bplcon1 = 0x102,
    Bplcon2 = 0x104,
    Bplcon3 = 0x106,
    Bpl1mod = 0x108,
    Bpl2mod = 0x10a,
    Bplcon4 = 0x10c,
    Sprpt = 0x120,
    Color = 0x180,
    Fmode = 0x1fc,
};

/// Reads and writes the registers. It hides their base address from the compiler, which then keeps that in an address
/// register and uses short instructions.
class Chips {
public:
    Chips() { asm("lea 0xdff000,%0" : "=a"(base_)); }

    std::uint16_t read(Register which) const { return at<std::uint16_t>(which); }
    std::uint32_t read_long(Register which) const { return at<std::uint32_t>(which); }
    void set(Register which, std::int32_t value) const { at<std::uint16_t>(which) = static_cast<std::uint16_t>(value); }
    void set(Register which, const void* address) const { at<const void*>(which) = address; }
    /// Sets this register from the high word, and the next from the low one.
    void set_two(Register which, std::uint32_t values) const { at<std::uint32_t>(which) = values; }

    bool is_blitter_busy() const {
        constexpr std::uint16_t busy = 0x4000;
        read(Dmaconr); // The first version of Agnus needs one access before its busy bit is right.
        return (read(Dmaconr) & busy) != 0;
    }

    /// While the processor has nothing else to do, the blitter gets every cycle.
    void wait_for_blitter() const {
        constexpr std::int32_t set_bits = 0x8000;
        constexpr std::int32_t blitter_priority = 0x0400;
        set(Dmacon, set_bits | blitter_priority);
        // This makes the extra access too. What the blitter has written is new to the compiler.
        asm volatile("tst.b %0\n1: btst #6,%0\njne 1b" : : "m"(at<std::uint8_t>(Dmaconr)) : "cc", "memory");
        set(Dmacon, blitter_priority);
    }

private:
    template <class Value>
    volatile Value& at(Register which) const {
        return *reinterpret_cast<volatile Value*>(base_ + which);
    }

    std::uint8_t* base_;
};

} // namespace wild::amiga
