// A double-buffered screen and all input, borrowed from the system for as long as the object lasts.
#pragma once

#include "amiga/system.hpp"

#include <wild_engine.h>

#include <array>
#include <span>

namespace wild::amiga {

inline constexpr std::int16_t screen_width = 320;
inline constexpr std::int16_t screen_height = 256;

class Display {
public:
    /// Of cleared chip memory, for the full width.
    static std::int32_t size(std::size_t colors);
    static bool can_show(std::size_t colors);

    /// A narrower screen, by a multiple of 32, leaves the blitter more time.
    Display(std::uint8_t* chip_block, std::span<const std::uint32_t> palette, std::uint16_t width = screen_width);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// For the buffer that is not shown. Waits until it no longer is. The blitter is ours from here to the flip, and
    /// the
    /// floppy drive needs it, so no file may be used in between.
    WildPainter& painter();
    /// Shows that buffer from the next frame on.
    void flip();
    void show_pointer(WildSpot spot);

    /// Fiftieths of a second since the last call.
    std::int32_t take_ticks();
    std::uint32_t frames() const { return frames_; }
    /// Raster lines since the display began.
    std::uint32_t lines() const;

private:
    struct Interrupt {
        std::array<void*, 2> links;
        std::uint8_t type;
        std::int8_t priority;
        const char* name;
        volatile void* data;
        void (*code)();
    };

    void give_blitter_back();
    void tell_input_device(std::uint16_t command);
    void write_copper(std::size_t buffer, std::span<const std::uint32_t> palette);

    struct Chip;
    Chip& chip_;
    std::uint16_t width_, depth_;
    WildPainter* painter_;
    std::uint8_t* planes_;
    const void* graphics_;
    const void* old_view_;
    std::uint16_t old_dma_;
    Interrupt tick_server_, input_handler_;
    volatile std::uint32_t frames_ = 0;
    std::uint32_t flipped_ = 0;
    std::uint32_t counted_ = 0;
    std::int32_t remainder_ = 0;
    std::uint16_t hidden_ = 0;
    bool has_blitter_ = false;
};

/// The next key, button or motion, with the joystick's as presses. A move has how far the mouse went.
bool take_input(WildInput& input);

} // namespace wild::amiga
