// From a compiled scene back to a source.
#include "analyse/dump/source.hpp"

#include "analyse/dump/values.hpp"
#include "base/text.hpp"
#include "geometry/arrays.hpp"
#include "geometry/frame.hpp"
#include "graph/source_names.hpp"
#include "link/link.hpp"
#include "picture/pixels.hpp"
#include "script/compile_scripts.hpp"

#include <wild/problem.hpp>

#include <fmt/core.h>
#include <fmt/format.h>
#include <glm/trigonometric.hpp>
#include <xxhash.h>

#include <map>
#include <set>

namespace wild {
namespace {

namespace fs = std::filesystem;

/// With `rotation` if a hundredth of a degree is exact enough.
void add_frame(Entry& entry, const format::Ref& ref, bool needs_position) {
    const Frame frame = from_ref(ref);
    const auto text = [](const glm::dvec3& v) { return fmt::format("{} {} {}", v.x + 0.0, v.y + 0.0, v.z + 0.0); };
    if (needs_position || frame.origin != glm::dvec3(0))
        entry.set("position", text(frame.origin));
    if (frame.axes == glm::dmat3(1))
        return;
    const glm::dmat3& m = frame.axes;
    const bool is_steep = m[0].x == 0 && m[0].y == 0;
    const glm::dvec3 radians(is_steep ? std::atan2(-m[2].y, m[1].y) : std::atan2(m[1].z, m[2].z),
                             std::atan2(-m[0].z, std::hypot(m[0].x, m[0].y)),
                             is_steep ? 0 : std::atan2(m[0].y, m[0].x));
    const glm::dvec3 degrees = glm::round(glm::degrees(radians) * 100.0) / 100.0;
    if (std::ranges::equal(bytes_of(to_ref({frame.origin, rotation_from_degrees(degrees)})), bytes_of(ref)))
        return entry.set("rotation", text(degrees));
    for (const auto& [word, axis] : {std::pair("i", &ref.i), {"j", &ref.j}, {"k", &ref.k}})
        entry.set(word, text(from_vector(*axis)));
}

class SourceWriter {
public:
    SourceWriter(const Inspection& file, fs::path path)
        : file_(file), graph_(file.graph), files_{{std::move(path), {}}} {}

    std::vector<OutputFile> run(Spelling spelling) {
        if (graph_.is_part || graph_[Graph::root].type != type::Scene)
            throw Problem("only a whole, linked scene has a source", "give the file that wildlink made");
        Entry root = entry_of(Graph::root);
        const std::vector<Entry> types = declarations();
        root.children.insert(root.children.begin(), types.begin(), types.end());
        append(files_[0].bytes, as_bytes(spell_source(std::move(root), spelling)));
        return std::move(files_);
    }

private:
    /// Returns its name, which comes from its bytes, so it never replaces another file.
    std::string side_file(ByteSpan bytes, std::string_view extension) {
        const auto [known, is_new] = names_.try_emplace(Bytes(bytes.begin(), bytes.end()));
        if (is_new) {
            known->second = fmt::format("{}-{:016x}.{}", files_[0].path.stem().string(),
                                        XXH3_64bits(bytes.data(), bytes.size()), extension);
            files_.push_back({files_[0].path.parent_path() / known->second, known->first});
        }
        return known->second;
    }

    std::vector<Entry> declarations() const {
        std::set<std::pair<TypeId, Tag>> in_chip;
        for (const ObjectIndex object : graph_.walk())
            for (const Attribute& attribute : graph_[object].attributes)
                if (graph_[attribute.value].bank == Bank::Chip)
                    in_chip.emplace(graph_[object].type, attribute.tag);
        std::vector<Entry> entries;
        for (const TypeSpec& type : file_.schema.types()) {
            Entry own{"Type", type.word};
            for (const FieldSpec& field : type.fields) {
                if (!field.declared || (!type.is_game() && type.id != type::Sector))
                    continue;
                Entry& entry = type.is_game() ? own.add(field.kind == Kind::Friend ? "Friend" : "Field", field.word)
                                              : entries.emplace_back(Entry{"Property", field.word});
                if (field.kind != Kind::Friend || !field.targets.empty())
                    entry.set("type", field.kind == Kind::Friend ? field.targets : std::string(kind_name(field.kind)));
                if (type.is_game() && in_chip.contains({type.id, field.tag}))
                    entry.set("chip", "true");
            }
            if (type.is_game())
                entries.push_back(std::move(own));
        }
        return entries;
    }

    std::string text_of(ByteSpan bytes, const FieldSpec& spec) {
        const auto convert = [&]<class Held>(const Held& held) -> std::string {
            if constexpr (std::is_same_v<Held, Opaque>)
                return side_file(bytes, "bin");
            else if constexpr (std::is_same_v<Held, ColorValue>)
                return fmt::format("#{:06x}", held.rgb);
            else if constexpr (std::is_same_v<Held, std::vector<std::int32_t>>)
                return fmt::format("{}", fmt::join(held, " "));
            else
                return fmt::format("{}", held);
        };
        return std::visit(convert, decode_value(bytes, &spec));
    }

    void add_fields(Entry& entry, ObjectIndex index, const TypeSpec& type) {
        for (const Attribute& attribute : graph_[index].attributes) {
            const FieldSpec* const spec = type.field(attribute.tag);
            const Bytes& bytes = graph_[attribute.value].bytes;
            if (spec == nullptr)
                throw Problem(fmt::format("{} has the attribute {}, which no source can give",
                                          quote(graph_.path(index)), field_word(spec, attribute.tag)));
            if (attribute.tag == tag::Ref) {
                add_frame(entry, records<format::Ref>(bytes)[0], type.is_game());
            } else if (attribute.tag == tag::Flags && type.id == type::Sector) {
                if (const std::uint32_t own = bytes[0] & ~derived_flags; own != 0)
                    entry.set("flags", std::to_string(own));
            } else if (!spec->word.empty() && std::ranges::count(written_elsewhere, attribute.tag) == 0) {
                entry.set(spec->word, text_of(bytes, *spec));
            }
        }
        for (const Friend& each : graph_[index].friends)
            if (const FieldSpec* const spec = type.field(each.tag);
                spec != nullptr && !spec->word.empty() &&
                (each.tag != tag::Parent || each.target != graph_[index].parent))
                entry.set(spec->word, source_path(graph_, each.target));
    }

    void add_texture(Entry& entry, ObjectIndex texture) {
        constexpr std::array layouts{"argb", "chunky", "planes", "interleaved"};
        Picture picture = load_pixels(graph_, texture);
        const bool is_remapped = !picture.slots.empty() && !graph_.attribute(texture, tag::Palette);
        if (is_remapped && graph_.attribute(texture, tag::Mask) && std::ranges::all_of(picture.pixels, is_opaque))
            picture.slots.clear(); // or its colour 0 would become clear
        const std::uint32_t frames = graph_.attribute_as<format::U16>(texture, tag::Frames).value_or(1);
        const bool fits_png = has_alpha_by_slot(picture);
        entry.set("image", fits_png ? side_file(write_png(picture), "png") : side_file(write_ilbm(picture), "iff"));
        entry.set("layout", layouts.at(graph_.attribute_as<std::uint8_t>(texture, tag::Layout).value_or(0) & 3U));
        if (frames > 1)
            entry.set("frame", fmt::format("{} {}", picture.width, picture.height / frames));
        if (graph_.attribute(texture, tag::Mask))
            entry.set("mask", "true");
        if (is_remapped)
            entry.set("remap", "true");
        entry.set("chip", has_chip_value(texture) ? "true" : "false");
    }

    bool has_chip_value(ObjectIndex object) const {
        return std::ranges::any_of(graph_[object].attributes,
                                   [&](const Attribute& each) { return graph_[each.value].bank == Bank::Chip; });
    }

    void add_terrain(Entry& entry, ObjectIndex terrain) const {
        const auto array = [&](Tag tag) { return graph_.attribute(terrain, tag).value_or(ByteSpan()); };
        std::vector<int> heights;
        for (const std::int16_t y : records<format::S16>(array(tag::Heights)))
            heights.push_back(-y);
        entry.set("heights", fmt::format("{}", fmt::join(heights, " ")));
        const auto bands = records<format::S16>(array(tag::Bands));
        std::string colors;
        for (std::size_t band = 0; const std::uint32_t color : records<format::U32>(array(tag::Colors))) {
            colors +=
                fmt::format("#{:06x}{}", color & ~opaque, band < bands.size() ? fmt::format(" {} ", -bands[band]) : "");
            ++band;
        }
        entry.set("colors", colors);
    }

    /// With a subtree selected, what holds it is there too, but nothing else of that.
    bool is_wanted(ObjectIndex object) const {
        const auto holds = [&](ObjectIndex outer, std::optional<ObjectIndex> inner) {
            while (inner && inner != outer)
                inner = graph_[*inner].parent;
            return inner.has_value();
        };
        return file_.top == Graph::root || holds(object, file_.top) || holds(file_.top, object);
    }

    Entry entry_of(ObjectIndex index) {
        const TypeId id = graph_[index].type;
        const TypeSpec* const type = file_.schema.find(id);
        if (type == nullptr)
            throw Problem(fmt::format("{} is of type {}, which the file does not declare", quote(graph_.path(index)),
                                      type_word(file_, index)));
        const std::string_view own_name = as_text(graph_.attribute(index, tag::Name).value_or(ByteSpan()));
        Entry entry{type->word, id > type::World ? source_name(graph_, index)
                                                 : std::string(own_name.substr(0, own_name.find('\0')))};
        add_fields(entry, index, *type);
        if (const auto palette = graph_.attribute(index, tag::Palette); palette && id != type::Texture)
            entry.set("palette", side_file(*palette, "pal"));
        if (const auto camera = graph_.attribute_as<format::Ref>(index, tag::Camera))
            add_frame(entry.add("Camera"), *camera, true);
        if (const auto code = graph_.attribute(index, tag::Code))
            entry.set("code", side_file(seal_code(graph_, *code), "code"));
        if (id == type::Sector)
            add_geometry(entry, graph_, index);
        else if (id == type::Texture)
            add_texture(entry, index);
        else if (id == type::Move)
            add_steps(entry, graph_, index);
        else if (id == type::Terrain)
            add_terrain(entry, index);
        else if (id == type::Data)
            entry.fields.insert(entry.fields.end(),
                                {{"file", side_file(graph_.attribute(index, tag::Bytes).value_or(ByteSpan()), "bin")},
                                 {"unpack", "false"},
                                 {"chip", has_chip_value(index) ? "true" : "false"}});
        for (const ObjectIndex child : graph_[index].children)
            if ((graph_[child].type < type::Nebula || graph_[child].type > type::Shell) && is_wanted(child))
                entry.children.push_back(entry_of(child));
        return entry;
    }

    static constexpr std::array written_elsewhere{tag::Bounds, tag::Width, tag::Height, tag::Code};

    const Inspection& file_;
    const Graph& graph_;
    std::vector<OutputFile> files_;
    std::map<Bytes, std::string> names_;
};

} // namespace

Result<std::vector<OutputFile>> dump_source(const Inspection& file, Spelling spelling, const fs::path& path) {
    return guarded([&] { return SourceWriter(file, path).run(spelling); });
}

} // namespace wild
