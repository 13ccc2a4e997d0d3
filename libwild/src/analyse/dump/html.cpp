// Writes an HTML page that shows a scene: its costs, views of it, its palettes and pictures, and its tree of objects.
#include "analyse/dump/html_element.hpp"
#include "analyse/dump/html_map.hpp"
#include "analyse/dump/html_style.hpp"
#include "analyse/dump/values.hpp"
#include "analyse/preview/viewing.hpp"
#include "base/text.hpp"
#include "geometry/frame.hpp"
#include "picture/pixels.hpp"

#include <wild/estimate.hpp>

#include <cmath>

namespace wild {
namespace {

/// A PAL display refreshes 50 times a second, and a frame stays on it for a whole number of refreshes.
constexpr double pal_refreshes_per_second = 50;
constexpr double pal_refresh_ms = 20;

/// A time shorter than this is shown with tenths of a millisecond.
constexpr double min_ms_without_tenths = 100;

/// In a scene with fewer objects than this, the arenas in the tree start expanded.
constexpr std::size_t small_scene_objects = 200;

std::string show_milliseconds(double ms) {
    if (ms < min_ms_without_tenths)
        return fmt::format("{:.1f} ms", ms);
    return fmt::format("{:.0f} ms", ms);
}

std::string show_rounded(double number) {
    return fmt::format("{:.0f}", number);
}

/// Adds a heading with an empty table below it, and returns the table.
HtmlElement add_titled_table(HtmlElement body, const std::string& heading) {
    body.add("h2", heading);
    return body.add("table");
}

/// Adds a row of three cells to a table, and returns the last cell, which holds the note.
HtmlElement add_table_row(HtmlElement table, const std::string& label, const std::string& amount,
                          const std::string& note = {}) {
    HtmlElement row = table.add("tr");
    row.add("th", label);
    HtmlElement amount_cell = row.add("td", amount);
    amount_cell.set("class", "n");
    return row.add("td", note);
}

void add_time_table(HtmlElement body, const Inspection& file, const Estimates& estimates) {
    const Cost& cost = estimates.objects[raw(file.top)];
    const Totals& totals = file.totals;
    const HtmlElement table =
        add_titled_table(body, fmt::format("On a stock {}, by estimate", name_of(estimates.target)));
    const std::string geometry =
        fmt::format("in {}, with {}", show_count(totals.sectors, "sector"), show_count(totals.points, "point"));
    add_table_row(table, "Faces", std::to_string(totals.faces), geometry);
    add_table_row(table, "Load", show_milliseconds(cost.load_ms), "from a floppy at 20 KB/s");
    if (estimates.can_draw && cost.frame_ms > 0) {
        const double frame_rate = pal_refreshes_per_second / std::ceil(cost.frame_ms / pal_refresh_ms);
        add_table_row(table, "Frame", show_milliseconds(cost.frame_ms),
                      fmt::format("{:.1f} frames a second, at 320 by 256 with the camera moving", frame_rate));
    }
}

void add_memory_table(HtmlElement body, const Inspection& file, const Estimates& estimates) {
    const Cost& cost = estimates.objects[raw(file.top)];
    const HtmlElement table = add_titled_table(body, "Memory, in bytes");
    add_table_row(table, "Scene, in chip memory", show_rounded(cost.chip_bytes));
    add_table_row(table, "Scene, in any memory", show_rounded(cost.memory_bytes - cost.chip_bytes),
                  "with all pieces loaded");
    if (estimates.can_draw) {
        add_table_row(table, "Screen, in chip memory", show_rounded(estimates.screen_bytes),
                      "three buffers and the painter");
        add_table_row(table, "Engine, in any memory", show_rounded(estimates.engine_bytes), "without its code");
    }
}

void add_file_size_table(HtmlElement body, const Inspection& file, const Estimates& estimates) {
    const std::size_t file_bytes = file.totals.file_bytes;
    const HtmlElement table = add_titled_table(body, "Where the file's bytes go");
    for (const auto& [content, bytes] : estimates.packed) {
        HtmlElement note = add_table_row(table, std::string(content), show_rounded(bytes));
        HtmlElement bar = note.add("meter");
        bar.set("value", fmt::format("{:.3f}", bytes / static_cast<double>(file_bytes)));
    }
    add_table_row(table, "all", std::to_string(file_bytes), show_packing(file));
}

/// Adds a picture with a caption, and returns its `img` element.
HtmlElement add_figure(HtmlElement body, ByteSpan png, const std::string& caption) {
    HtmlElement figure = body.add("figure");
    HtmlElement image = figure.add_void("img");
    image.set("src", png_data_url(png));
    image.set("alt", caption);
    figure.add("figcaption", caption);
    return image;
}

/// Adds a view of the top object, and one of each arena within it unless that looks the same.
void add_views(HtmlElement body, const Inspection& file) {
    const Graph& graph = file.graph;
    body.add("h2", "Views");
    Viewing viewing(graph);
    viewing.show_alone(file.top);
    viewing.run(/*ticks=*/0);
    const Bytes top_view = viewing.picture();
    const std::string caption = file.top == Graph::root ? "The scene's own view" : printable(graph.path(file.top));
    add_figure(body, top_view, caption);

    for (const ObjectIndex object : placed_objects(graph, file.top)) {
        if (graph[object].type != type::Arena || object == file.top)
            continue;
        viewing.show_alone(object);
        const Bytes arena_view = viewing.picture();
        if (arena_view != top_view)
            add_figure(body, arena_view, printable(graph.path(object)));
    }
}

/// Adds a paragraph with the path of a palette's owner, and a swatch of each colour.
void add_palette(HtmlElement body, const std::string& owner_path, std::span<const format::U32> colors) {
    HtmlElement paragraph = body.add("p", printable(owner_path));
    HtmlElement swatches = paragraph.add("span");
    swatches.set("style", "display: block");
    for (std::size_t slot = 0; slot < colors.size(); ++slot) {
        const std::string color = show_color(colors[slot] & ~opaque_alpha);
        HtmlElement swatch = swatches.add("span");
        swatch.set("class", "swatch");
        swatch.set("style", "background: " + color);
        swatch.set("title", fmt::format("{}: {}", slot, color));
    }
}

void add_texture_figure(HtmlElement body, const Graph& graph, ObjectIndex texture) {
    Picture picture = load_pixels(graph, texture);
    // Without its palette slots the picture is written in true colour, which can hold any mask.
    picture.slots.clear();
    const std::string caption =
        fmt::format("{}, {} by {}", printable(graph.path(texture)), picture.width, picture.height);
    HtmlElement image = add_figure(body, write_png(picture), caption);
    image.set("class", "texture");
}

/// Adds the palettes of the scene and of all its arenas, and the textures within the top object.
void add_palettes_and_textures(HtmlElement body, const Inspection& file) {
    const Graph& graph = file.graph;
    body.add("h2", "Palette and pictures");
    for (const ObjectIndex object : graph.walk()) {
        const auto palette = graph.attribute(object, tag::Palette);
        if (palette && graph[object].type != type::Texture)
            add_palette(body, graph.path(object), records<format::U32>(*palette));
    }
    for (const ObjectIndex object : graph.walk(file.top)) {
        if (graph[object].type == type::Texture)
            add_texture_figure(body, graph, object);
    }
}

/// Adds the columns that stand at the right of a line in the tree of objects.
void add_cost_columns(HtmlElement line, std::initializer_list<std::string> cells) {
    HtmlElement row = line.add("span");
    row.set("class", "row");
    for (const std::string& cell : cells)
        row.add("span", cell);
}

bool starts_expanded(const Inspection& file, ObjectIndex object) {
    const TypeId type = file.graph[object].type;
    if (object == file.top || type == type::Scene || type == type::World)
        return true;
    return type == type::Arena && file.graph.size() < small_scene_objects;
}

/// Fills the collapsible element of an object with its name, type, costs and fields.
void describe_object(HtmlElement details, const Inspection& file, ObjectIndex object, const Cost& cost) {
    if (starts_expanded(file, object))
        details.set("open", "");

    HtmlElement summary = details.add("summary", printable(file.graph.name(object)));
    summary.add("small", printable(type_word(file, object)));
    const std::string frame_time = cost.frame_ms > 0 ? show_milliseconds(cost.frame_ms) : "-";
    add_cost_columns(summary, {show_rounded(cost.packed_bytes), show_rounded(cost.memory_bytes),
                               show_milliseconds(cost.load_ms), frame_time});

    const std::string id = show_id(file.graph[object].id);
    HtmlElement fields = details.add("p", fmt::format("ID {}; {}", id, fmt::join(show_fields(file, object), "; ")));
    fields.set("class", "fields");
}

/// Appends the markup of an object and its descendants. Each object is built alone in the `scratch` document, because
/// a large scene as one document would take many times the memory of its text.
void append_html_tree(std::string& out, pugi::xml_document& scratch, const Inspection& file, const Estimates& estimates,
                      ObjectIndex object) {
    constexpr std::string_view end_tag = "</details>";
    scratch.reset();
    const HtmlElement details = HtmlElement(scratch).add("details");
    describe_object(details, file, object, estimates.objects[raw(object)]);
    details.write_unclosed(out, end_tag);
    for (const ObjectIndex child : file.graph[object].children)
        append_html_tree(out, scratch, file, estimates, child);
    out += end_tag;
}

void fill_head(HtmlElement head, const std::string& title) {
    HtmlElement meta = head.add_void("meta");
    meta.set("charset", "utf-8");
    head.add("title", title);
    head.add("style", html_style_sheet);
}

/// Adds all that comes before the tree of objects, up to the headings of its columns.
void fill_body(HtmlElement body, const Inspection& file, const Estimates& estimates, const std::string& title) {
    std::string heading = title;
    if (file.top != Graph::root)
        heading += ": " + printable(file.graph.path(file.top));
    body.add("h1", heading);

    add_time_table(body, file, estimates);
    add_memory_table(body, file, estimates);
    add_file_size_table(body, file, estimates);
    if (estimates.can_draw)
        add_views(body, file);
    for (const FrameRate& rate : estimate_frame_rates(file)) {
        body.add("h2", "Frame times in " + printable(file.graph.path(rate.object)));
        body.add("p", describe(file.graph, rate, estimates.target));
        add_frame_time_map(body, file.graph, rate);
    }
    add_palettes_and_textures(body, file);

    body.add("h2", "Objects");
    HtmlElement column_headings = body.add("div");
    column_headings.set("class", "heads");
    add_cost_columns(column_headings, {"Packed", "Memory", "Load", "Frame"});
}

} // namespace

std::string dump_html(const Inspection& file, std::string_view title) {
    const Estimates estimates = estimate(file);
    const std::string page_title = printable(title);

    pugi::xml_document document;
    HtmlElement html = HtmlElement(document).add("html");
    html.set("lang", "en");
    fill_head(html.add("head"), page_title);
    fill_body(html.add("body"), file, estimates, page_title);

    constexpr std::string_view end_tags = "</body></html>";
    std::string out = "<!DOCTYPE html>\n";
    html.write_unclosed(out, end_tags);
    append_html_tree(out, document, file, estimates, file.top);
    out += end_tags;
    out += '\n';
    return out;
}

} // namespace wild
