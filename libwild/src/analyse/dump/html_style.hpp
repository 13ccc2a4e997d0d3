// The style sheet of the page that `wilddump --html` writes. The page has no script.
#pragma once

namespace wild {

/// The greys are translucent so that they suit both a light and a dark background.
inline constexpr const char* html_style_sheet =
    // The page and its headings.
    R"css(
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2rem; border-bottom: 1px solid #8886 })css"

    // The tables of costs. A cell of class "n" holds a number.
    R"css(
td, th { padding: .1rem 1rem .1rem 0; text-align: left; font-weight: normal }
td.n, .row span { text-align: right; font-variant-numeric: tabular-nums })css"

    // Views, textures, the swatches of a palette, and the bars that show shares of the file.
    R"css(
figure { display: inline-block; margin: 0 1rem 1rem 0; vertical-align: top; max-width: 320px }
img { image-rendering: pixelated; display: block; max-width: 100%; outline: 1px solid #8886 }
img.texture { min-width: 64px; max-height: 256px; object-fit: contain; background: #8884 }
.swatch { display: inline-block; width: 2rem; height: 2rem; outline: 1px solid #8886 }
meter { width: 16rem })css"

    // The map of frame times, and its legend.
    R"css(
.map { width: 40rem; max-width: 100%; max-height: 90vh }
.map .sector { fill: #8882; stroke: #8888; vector-effect: non-scaling-stroke }
.key { display: inline-block; width: 1rem; height: 1rem; margin: 0 .3rem 0 1rem; vertical-align: middle })css"

    // The tree of objects. A "row" holds an object's costs, and "heads" holds the headings of those columns.
    R"css(
details details { margin-left: 1.2rem }
summary { cursor: pointer }
summary:hover { background: #8882 }
.row { float: right }
.row span { display: inline-block; width: 6rem }
.fields, small { color: #777; margin: 0 0 .3rem 1.2rem }
.heads { overflow: auto; font-weight: bold })css";

} // namespace wild
