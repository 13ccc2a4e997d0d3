// A sky and a ground that cost no painting: the copper changes the colour of slot 0 on the way down the screen.
#pragma once

#include "amiga/copper.hpp"

#include <wild_engine.h>

namespace wild::amiga {

class Sky {
public:
    /// The colours are $00RRGGBB. `background` is the palette's own for slot 0.
    void set(const WildWindow* window, std::uint32_t zenith, std::uint32_t horizon, std::uint32_t ground,
             std::uint32_t background);

    /// The bands for where the window's camera now looks. There are none while there is no window or no camera.
    std::span<const Band> bands(const Raster& raster, bool has_doubled_rows);

private:
    const WildWindow* window_;
    std::array<std::uint16_t, sky_shades> shades_; ///< From the zenith down.
    std::uint16_t ground_;
    std::uint16_t background_;
    std::array<Band, most_bands> bands_;
};

} // namespace wild::amiga
