// Stores the contents or the paths of the files that Data, Script and Link objects name.
#include "front/resolve/file_objects.hpp"

#include "front/resolve/placement.hpp"
#include "graph/files.hpp"

namespace wild {
namespace {

namespace fs = std::filesystem;

/// Whether the source names the link, as opposed to the compiler. The part's root then takes that name.
bool renames_part_root(const SceneObject& link) {
    const bool is_instance = link.copied_by == &link;
    const auto has_name = [](const DefiningNode& defining) { return !defining.node->name.empty(); };
    return is_instance || std::ranges::any_of(link.defining_nodes, has_name);
}

/// Stores only what the link overrides, so that the part's root keeps the rest of its own placement and its name.
void store_link_overrides(ResolveContext& context, const SceneObject& link, const FieldSet& fields) {
    const Frame frame = read_frame(fields, context.report);
    if (fields.has("position"))
        context.graph.set(link.index, tag::Position, bytes_of(to_vector(frame.origin)));
    if (has_orientation(fields))
        context.graph.set(link.index, tag::Ref, bytes_of(to_ref(frame)));
    if (renames_part_root(link))
        context.set_true(link, tag::KeepName);
}

/// A part finds the parts that it links relative to its own folder.
fs::path stored_link_path(const fs::path& file, const CompileOptions& options) {
    if (!options.part_folder)
        return file;
    std::error_code ignored;
    return fs::proximate(fs::absolute(file), fs::absolute(*options.part_folder / "."), ignored);
}

} // namespace

void read_data_file(ResolveContext& context, const SceneObject& data, const FieldSet& fields) {
    const Bank bank = fields.read_bool("chip").value_or(false) ? Bank::Chip : Bank::Any;
    const PackedFile packed = fields.read_bool("unpack").value_or(true) ? PackedFile::Unpack : PackedFile::KeepPacked;
    if (const Bytes* const contents = context.assets.read_bytes(fields, fields.require("file"), packed))
        context.graph.set(data.index, tag::Bytes, context.assets.store(context.graph, *contents, bank));
}

void read_script_file(ResolveContext& context, const SceneObject& script, const FieldSet& fields,
                      const CompileOptions& options) {
    // A source that wilddump wrote gives the World its bytecode, and its scripts have no files.
    const bool is_compiled_already = context.graph.attribute(script.parent->index, tag::Code).has_value();
    if (is_compiled_already && !fields.has("file"))
        return;
    const FieldValue* const file = fields.require("file");
    const Bytes* const text = context.assets.read_bytes(fields, file);
    if (text == nullptr)
        return;

    // The name is for diagnostics. A part leaves out the folder, so that its bytes do not depend on where it was built.
    fs::path name = file_named_in(*file->source, file->field->value);
    if (options.part_folder)
        name = name.filename();
    const std::string name_and_text = name.string() + '\0' + std::string(as_text(*text));
    context.graph.set(script.index, tag::Module, as_bytes(name_and_text));
}

void read_part_link(ResolveContext& context, const SceneObject& link, const FieldSet& fields,
                    const CompileOptions& options, std::size_t link_number) {
    store_link_overrides(context, link, fields);
    if (!link.children.empty()) {
        context.report.error(link.children.front()->at, "a link to a part cannot add children to it",
                             "put them beside the link, and give them a 'parent'");
    }
    const FieldValue* const href = fields.find("href");
    fields.process(href, [&](Text text) {
        const fs::path file = file_named_in(*href->source, text.value);
        set_link(context.graph, link.index, link_number, stored_link_path(file, options).string());
    });
}

} // namespace wild
