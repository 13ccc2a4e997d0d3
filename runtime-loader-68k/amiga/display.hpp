// A double-buffered screen and all input, which are borrowed from the system for as long as the object lasts.
#pragma once

#include "amiga/copper.hpp"
#include "amiga/input_device.hpp"
#include "amiga/system.hpp"

#include <wild_engine.h>

#include <span>

namespace wild::amiga {

class Display {
public:
    /// How many bytes of cleared chip memory a display of the full width needs.
    static std::int32_t size(std::size_t colors);
    /// Whether this machine can show so many colours.
    static bool can_show(std::size_t colors);

    /// A screen that is narrower, by a multiple of 32, leaves the blitter more time.
    Display(std::uint8_t* chip_block, std::span<const std::uint32_t> palette, std::uint16_t width = screen_width);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Waits until the back buffer is no longer on the screen, and returns a painter for it. The display owns the
    /// blitter from here until flip(). The floppy drive needs the blitter too, so no file may be used in between.
    WildPainter& painter();
    /// Shows the back buffer from the next video frame on.
    void flip();
    void show_pointer(WildSpot spot);

    /// The fiftieths of a second that have passed since the last call.
    std::int32_t take_ticks();
    /// The video frames since the display began.
    std::uint32_t frames() const { return frames_; }
    /// The raster lines since the display began.
    std::uint32_t lines() const;

private:
    struct ChipData;

    std::uint8_t* planes_of(std::uint16_t buffer) const;
    void give_blitter_back();

    ChipData& chip_;
    std::uint16_t width_;
    std::uint16_t depth_;
    WildPainter* painter_;
    bool has_blitter_ = false;
    std::uint16_t back_buffer_ = 0;

    // What the system had, to give back.
    const void* graphics_; ///< graphics.library.
    const void* old_view_;
    std::uint16_t old_dma_;

    Interrupt frame_counter_;
    volatile std::uint32_t frames_ = 0; ///< The vertical blank's interrupt counts this up.
    std::uint32_t frames_at_flip_ = 0;
    std::uint32_t frames_at_ticks_ = 0;
    std::int32_t tick_remainder_ = 0; ///< What the last division of frames into ticks has left over.
};

} // namespace wild::amiga
