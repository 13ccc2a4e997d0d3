// A page that shows a scene and what it costs.
#include "analyse/dump/values.hpp"
#include "analyse/preview/viewing.hpp"
#include "base/text.hpp"
#include "picture/pixels.hpp"

#include <wild/estimate.hpp>
#include <wild/problem.hpp>

#include <boost/beast/core/detail/base64.hpp>
#include <fmt/core.h>
#include <fmt/format.h>
#include <pugixml.hpp>

namespace wild {
namespace {

constexpr const char* style = R"(
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2rem; border-bottom: 1px solid #8886 }
td, th { padding: .1rem 1rem .1rem 0; text-align: left; font-weight: normal }
td.n, .row span { text-align: right; font-variant-numeric: tabular-nums }
figure { display: inline-block; margin: 0 1rem 1rem 0; vertical-align: top; max-width: 320px }
img { image-rendering: pixelated; display: block; max-width: 100%; outline: 1px solid #8886 }
img.texture { min-width: 64px; max-height: 256px; object-fit: contain; background: #8884 }
.swatch { display: inline-block; width: 2rem; height: 2rem; outline: 1px solid #8886 }
meter { width: 16rem }
details details { margin-left: 1.2rem }
summary { cursor: pointer }
summary:hover { background: #8882 }
.row { float: right }
.row span { display: inline-block; width: 6rem }
.fields, small { color: #777; margin: 0 0 .3rem 1.2rem }
.heads { overflow: auto; font-weight: bold })";

std::string milliseconds(double ms) {
    return fmt::format("{:.{}f} ms", ms, ms < 100 ? 1 : 0);
}

std::string rounded(double number) {
    return fmt::format("{:.0f}", number);
}

/// pugixml escapes all text, so no name can become markup.
class Page : pugi::xml_writer {
public:
    explicit Page(const Inspection& file) : file_(file), graph_(file.graph), estimates_(estimate(file)) {}

    std::string run(const std::string& title) {
        const pugi::xml_node html = document_.append_child("html");
        html_attribute(html, "lang", "en");
        const pugi::xml_node head = add(html, "head");
        html_attribute(add(head, "meta"), "charset", "utf-8");
        add(head, "title", title);
        add(head, "style", style);
        body_ = add(html, "body");
        add(body_, "h1", file_.top == Graph::root ? title : title + ": " + printable(graph_.path(file_.top)));
        add_costs();
        add_views();
        add_pictures();
        add(body_, "h2", "Objects");
        add_row(with_class(add(body_, "div"), "heads"), {"Packed", "Memory", "Load", "Frame"});
        constexpr std::string_view end = "</body></html>";
        write_open(html, end);
        add_object(file_.top, 0);
        return std::move(out_.append(end).append("\n"));
    }

private:
    void write(const void* text, std::size_t size) override { out_.append(static_cast<const char*>(text), size); }

    /// Writes all but its end, and frees it. As one tree, a large scene would take many times its text's memory.
    void write_open(pugi::xml_node node, std::string_view end) {
        node.print(*this, "", pugi::format_raw);
        out_.resize(out_.size() - end.size());
        document_.remove_child(node);
    }

    /// HTML has no short form for an element that is empty, so all but those that never hold anything get a text.
    static pugi::xml_node add(pugi::xml_node parent, const std::string& tag, const std::string& text = {}) {
        pugi::xml_node node = parent.append_child(tag.c_str());
        if (tag != "img" && tag != "meta")
            node.append_child(pugi::node_pcdata).set_value(text.c_str());
        return node;
    }

    static pugi::xml_node html_attribute(pugi::xml_node node, const char* name, const std::string& value) {
        node.append_attribute(name) = value.c_str();
        return node;
    }

    static pugi::xml_node with_class(pugi::xml_node node, const std::string& name) {
        return html_attribute(node, "class", name);
    }

    static void add_row(pugi::xml_node parent, const std::array<std::string, 4>& cells) {
        const pugi::xml_node row = with_class(add(parent, "span"), "row");
        for (const std::string& cell : cells)
            add(row, "span", cell);
    }

    pugi::xml_node add_figure(ByteSpan png, const std::string& caption) {
        namespace base64 = boost::beast::detail::base64;
        std::string text(base64::encoded_size(png.size()), '\0');
        base64::encode(text.data(), png.data(), png.size());
        const pugi::xml_node figure = add(body_, "figure");
        const pugi::xml_node image =
            html_attribute(html_attribute(add(figure, "img"), "src", "data:image/png;base64," + text), "alt", caption);
        add(figure, "figcaption", caption);
        return image;
    }

    void add_costs() {
        const Cost& cost = estimates_.objects[raw(file_.top)];
        const Totals& totals = file_.totals;
        pugi::xml_node table;
        const auto line = [&](std::string_view what, const std::string& amount, const std::string& note = {}) {
            const pugi::xml_node row = add(table, "tr");
            add(row, "th", std::string(what));
            with_class(add(row, "td", amount), "n");
            return add(row, "td", note);
        };
        const auto section = [&](const char* heading) {
            add(body_, "h2", heading);
            table = add(body_, "table");
        };
        section("On a stock A500, by estimate");
        line("Faces", std::to_string(totals.faces),
             fmt::format("in {}, with {}", counted(totals.sectors, "sector"), counted(totals.points, "point")));
        line("Load", milliseconds(cost.load_ms), "from a floppy at 20 KB/s");
        if (estimates_.can_draw && cost.frame_ms > 0)
            line("Frame", milliseconds(cost.frame_ms),
                 fmt::format("{:.1f} frames a second, at 320 by 256 with the camera moving",
                             50 / std::ceil(cost.frame_ms / 20)));
        section("Memory, in bytes");
        line("Scene, in chip memory", rounded(cost.chip_bytes));
        line("Scene, in any memory", rounded(cost.memory_bytes - cost.chip_bytes), "with all pieces loaded");
        if (estimates_.can_draw) {
            line("Screen, in chip memory", rounded(estimates_.screen_bytes), "two buffers and the painter");
            line("Engine, in any memory", rounded(estimates_.engine_bytes), "without its code");
        }
        section("Where the file's bytes go");
        for (const auto& [what, bytes] : estimates_.packed)
            html_attribute(add(line(what, rounded(bytes)), "meter"), "value",
                           fmt::format("{:.3f}", bytes / static_cast<double>(totals.file_bytes)));
        line("all", std::to_string(totals.file_bytes), file_.packing.empty() ? "not packed" : printable(file_.packing));
    }

    void add_views() {
        if (!estimates_.can_draw)
            return;
        add(body_, "h2", "Views");
        Viewing viewing(graph_);
        viewing.show_alone(file_.top);
        viewing.run(0);
        const Bytes first = viewing.picture();
        add_figure(first, file_.top == Graph::root ? "The scene's own view" : printable(graph_.path(file_.top)));
        for (const ObjectIndex arena : placed_objects(graph_, file_.top)) {
            if (graph_[arena].type == type::Arena && arena != file_.top) {
                viewing.show_alone(arena);
                if (const Bytes own = viewing.picture(); own != first)
                    add_figure(own, printable(graph_.path(arena)));
            }
        }
    }

    void add_pictures() {
        add(body_, "h2", "Palette and pictures");
        for (const ObjectIndex owner : graph_.walk()) {
            const auto palette = graph_.attribute(owner, tag::Palette);
            if (!palette || graph_[owner].type == type::Texture)
                continue;
            const pugi::xml_node list = add(add(body_, "p", printable(graph_.path(owner))), "span");
            html_attribute(list, "style", "display: block");
            for (std::size_t slot = 0; const std::uint32_t color : records<format::U32>(*palette))
                html_attribute(html_attribute(with_class(add(list, "span"), "swatch"), "style",
                                              fmt::format("background: #{:06x}", color & ~opaque)),
                               "title", fmt::format("{}: #{:06x}", slot++, color & ~opaque));
        }
        for (const ObjectIndex texture : graph_.walk(file_.top)) {
            if (graph_[texture].type != type::Texture)
                continue;
            Picture picture = load_pixels(graph_, texture);
            picture.slots.clear();
            with_class(add_figure(write_png(picture), fmt::format("{}, {} by {}", printable(graph_.path(texture)),
                                                                  picture.width, picture.height)),
                       "texture");
        }
    }

    void add_object(ObjectIndex object, std::size_t depth) {
        const pugi::xml_node details = add(document_, "details");
        if (graph_[object].type <= type::World || depth == 0 ||
            (graph_[object].type == type::Arena && graph_.size() < 200))
            html_attribute(details, "open", "");
        const Cost& cost = estimates_.objects[raw(object)];
        const pugi::xml_node summary = add(details, "summary", printable(graph_.name(object)));
        add(summary, "small", printable(type_word(file_, object)));
        add_row(summary, {rounded(cost.packed_bytes), rounded(cost.memory_bytes), milliseconds(cost.load_ms),
                          cost.frame_ms > 0 ? milliseconds(cost.frame_ms) : "-"});
        with_class(
            add(details, "p",
                fmt::format("ID {:08X}; {}", raw(graph_[object].id), fmt::join(show_fields(file_, object), "; "))),
            "fields");
        constexpr std::string_view end = "</details>";
        write_open(details, end);
        for (const ObjectIndex child : graph_[object].children)
            add_object(child, depth + 1);
        out_ += end;
    }

    const Inspection& file_;
    const Graph& graph_;
    Estimates estimates_;
    pugi::xml_document document_;
    pugi::xml_node body_;
    std::string out_ = "<!DOCTYPE html>\n";
};

} // namespace

std::string dump_html(const Inspection& file, std::string_view title) {
    return Page(file).run(printable(title));
}

} // namespace wild
