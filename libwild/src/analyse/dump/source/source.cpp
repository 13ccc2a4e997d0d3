// Decompiles a scene into a source. Each object becomes an element with the fields that the schema gives it, and
// decompile.hpp has the functions for values that are stored in another form than a source gives them.
#include "analyse/dump/source/decompile.hpp"
#include "analyse/dump/values.hpp"
#include "analyse/queries.hpp"
#include "base/text.hpp"
#include "geometry/arrays.hpp"
#include "graph/source_names.hpp"
#include "script/compile_scripts.hpp"

#include <wild/problem.hpp>

namespace wild {
namespace {

/// These attributes have words in the source languages, but are not written as plain fields. Bounds go with a sector's
/// mesh, a texture's size is that of its picture, and code needs a checksum.
constexpr std::array specially_written_attributes{tag::Bounds, tag::Width, tag::Height, tag::Code};

/// A visitor that turns a DecodedValue into the text that a source has for it.
struct ValueToSourceText {
    ByteSpan bytes;
    SideFiles& side_files;

    std::string operator()(OpaqueValue /*unused*/) const { return side_files.add(bytes, "bin"); }
    std::string operator()(ColorValue color) const { return show_color(color.rgb); }
    std::string operator()(const LongsValue& longs) const { return fmt::format("{}", fmt::join(longs, " ")); }

    /// Booleans, numbers and strings are written as they are.
    template <class Simple>
    std::string operator()(const Simple& value) const {
        return fmt::format("{}", value);
    }
};

/// Returns whether `inner` is `outer` itself or one of its descendants.
bool is_in_subtree(const Graph& graph, ObjectIndex inner, ObjectIndex outer) {
    std::optional<ObjectIndex> ancestor = inner;
    while (ancestor && ancestor != outer)
        ancestor = graph[*ancestor].parent;
    return ancestor.has_value();
}

/// Turns the objects of one file into elements, and collects the side files that those name.
class Decompiler {
public:
    Decompiler(const Inspection& file, SideFiles& side_files)
        : file_(file), graph_(file.graph), side_files_(side_files) {}

    /// Returns the element of an object, with those of its descendants.
    SourceElement decompile(ObjectIndex object) {
        const TypeSpec* const type = file_.schema.find(graph_[object].type);
        if (type == nullptr) {
            throw Problem(fmt::format("{} is of type {}, which the file does not declare", quote(graph_.path(object)),
                                      type_word(file_, object)));
        }

        SourceElement element{.type_word = type->word, .name = element_name(object)};
        if (object == Graph::root)
            decompile_declarations(element, file_);
        for (const Attribute& attribute : graph_[object].attributes)
            add_attribute(element, object, *type, attribute);
        add_friends(element, object, *type);
        add_palette_camera_and_code(element, object);
        add_contents(element, object);

        for (const ObjectIndex child : graph_[object].children) {
            // A sector's nebula, wire and shell have been written with its mesh.
            if (!holds_mesh_arrays(graph_[child].type) && is_selected(child) && !graph_.attribute(child, tag::StandIn))
                element.children.push_back(decompile(child));
        }
        return element;
    }

private:
    /// The source has the file's top object with its descendants, and the ancestors that it needs to stand in.
    bool is_selected(ObjectIndex object) const {
        if (file_.top == Graph::root)
            return true;
        return is_in_subtree(graph_, object, file_.top) || is_in_subtree(graph_, file_.top, object);
    }

    /// The scene and the world are in no path, so they alone need no stand-in for a missing name.
    std::string element_name(ObjectIndex object) const {
        const TypeId type = graph_[object].type;
        if (type == type::Scene || type == type::World)
            return std::string(text_before_nul(as_text(attribute_or_empty(graph_, object, tag::Name))));
        return source_name(graph_, object);
    }

    void add_attribute(SourceElement& element, ObjectIndex object, const TypeSpec& type, const Attribute& attribute) {
        const FieldSpec* const spec = type.field(attribute.tag);
        if (spec == nullptr) {
            throw Problem(fmt::format("{} has the attribute {}, which no source can give", quote(graph_.path(object)),
                                      field_word(spec, attribute.tag)));
        }
        const ByteSpan bytes = graph_[attribute.value].bytes;

        if (attribute.tag == tag::Ref) {
            // An object of a game's type has a frame only if its source gives one.
            const ZeroPosition zero_position = type.is_game() ? ZeroPosition::Write : ZeroPosition::Omit;
            decompile_frame(element, records<format::Ref>(bytes)[0], zero_position);
            return;
        }
        if (attribute.tag == tag::Flags && type.id == type::Sector) {
            const std::uint32_t given_flags = bytes[0] & ~derived_flags;
            if (given_flags != 0)
                element.set("flags", std::to_string(given_flags));
            return;
        }

        const bool is_made_by_compiler = spec->word.empty();
        const bool is_special = std::ranges::count(specially_written_attributes, attribute.tag) != 0;
        if (!is_made_by_compiler && !is_special)
            element.set(spec->word, std::visit(ValueToSourceText{bytes, side_files_}, decode_value(bytes, spec)));
    }

    void add_friends(SourceElement& element, ObjectIndex object, const TypeSpec& type) const {
        for (const auto& [tag, target] : graph_[object].friends) {
            const FieldSpec* const spec = type.field(tag);
            const bool has_word = spec != nullptr && !spec->word.empty();
            const bool is_implied_by_nesting = tag == tag::Parent && target == graph_[object].parent;
            if (has_word && !is_implied_by_nesting)
                element.set(spec->word, source_path(graph_, target));
        }
    }

    void add_palette_camera_and_code(SourceElement& element, ObjectIndex object) {
        // A texture's palette goes in its picture file.
        const auto palette = graph_.attribute(object, tag::Palette);
        if (palette && graph_[object].type != type::Texture)
            element.set("palette", side_files_.add(*palette, "pal"));
        if (const auto camera = graph_.attribute_as<format::Ref>(object, tag::Camera))
            decompile_frame(element.add_child("Camera"), *camera, ZeroPosition::Write);
        if (const auto code = graph_.attribute(object, tag::Code))
            element.set("code", side_files_.add(seal_code(graph_, *code), "code"));
    }

    /// Adds what only one type of object holds.
    void add_contents(SourceElement& element, ObjectIndex object) {
        const TypeId type = graph_[object].type;
        if (type == type::Sector)
            decompile_mesh(element, graph_, object);
        else if (type == type::Texture)
            decompile_texture(element, graph_, object, side_files_);
        else if (type == type::Move)
            decompile_move(element, graph_, object);
        else if (type == type::Terrain)
            decompile_terrain(element, graph_, object);
        else if (type == type::Data)
            decompile_data(element, graph_, object, side_files_);
    }

    const Inspection& file_;
    const Graph& graph_;
    SideFiles& side_files_;
};

std::vector<OutputFile> decompile_scene(const Inspection& file, Spelling spelling, const std::filesystem::path& path) {
    if (!is_whole_linked_scene(file.graph))
        throw Problem("only a whole, linked scene has a source", "give the file that wildlink made");

    SideFiles side_files(path);
    SourceElement root = Decompiler(file, side_files).decompile(Graph::root);
    const std::string text = serialize_source(std::move(root), spelling);

    std::vector<OutputFile> files = side_files.take_files();
    files.insert(files.begin(), OutputFile{.path = path, .bytes = Bytes(text.begin(), text.end())});
    return files;
}

} // namespace

Result<std::vector<OutputFile>> dump_source(const Inspection& file, Spelling spelling,
                                            const std::filesystem::path& path) {
    return guarded([&] { return decompile_scene(file, spelling, path); });
}

} // namespace wild
