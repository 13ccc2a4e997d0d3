// A screen and all input, which are borrowed from the system for as long as the object lasts.
#pragma once

#include "amiga/copper.hpp"
#include "amiga/input_device.hpp"
#include "amiga/sky.hpp"
#include "amiga/system.hpp"

#include <wild_engine.h>

#include <span>

namespace wild::amiga {

struct DisplayMode {
    std::int16_t width = screen_width; ///< One that is narrower, by a multiple of 32, leaves the blitter more time.
    std::int16_t height = pal_lines;   ///< The rows of a buffer.
    bool has_doubled_rows = false;
    /// 2 or 3. With 3, the next frame can begin while a finished one waits for the vertical blank.
    std::uint16_t buffers = 3;
};

/// The cleared chip memory for a display. It has room for one buffer fewer if that is all there is.
class DisplayMemory {
public:
    explicit DisplayMemory(std::size_t colors, const DisplayMode& wanted = {});

    /// Null if there was not enough.
    std::uint8_t* get() const { return block_.get(); }

    DisplayMode mode;

private:
    Memory block_;
};

class Display {
public:
    /// Whether this machine can show so many colours.
    static bool can_show(std::size_t colors);
    /// The lines of this machine's standard screen: 256 on PAL, and 200 on NTSC.
    static std::int16_t standard_lines();

    Display(const DisplayMemory& memory, std::span<const std::uint32_t> palette);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Returns a painter for the back buffer, once that is no longer on the screen. The display owns the
    /// blitter from here until flip(). The floppy drive needs the blitter too, so no file may be used in between.
    WildPainter& painter();
    /// Shows the back buffer from the next video frame on.
    void flip();
    void show_pointer(WildSpot spot);
    /// See wild_screen_sky. The window may be null.
    void set_sky(const WildWindow* window, std::uint32_t zenith, std::uint32_t horizon, std::uint32_t ground);

    const DisplayMode& mode() const { return mode_; }

    /// The fiftieths of a second that have passed since the last call.
    std::int32_t take_ticks();
    /// The video frames since the display began.
    std::uint32_t frames() const { return frames_; }
    /// The raster lines since the display began.
    std::uint32_t lines() const;

private:
    friend DisplayMemory;
    struct ChipData;

    struct Buffer {
        std::uint8_t* planes;
        CopperList* copper_list;
        bool has_bands;
    };

    void give_blitter_back();
    void wait_for_last_flip() const;

    DisplayMode mode_;
    Raster raster_;
    ChipData& chip_;
    std::array<Buffer, 3> buffers_{};
    WildPainter* painter_ = nullptr;
    Sky sky_{};
    std::uint32_t background_; ///< The colour of slot 0.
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
