// The syntax tree that XML, WABL and imported models all become. Its fields are still text, and nothing in it has been
// checked against the schema.
#pragma once

#include "base/report.hpp"
#include "base/text.hpp"
#include "front/parse/intrusive_list.hpp"
#include "geometry/mesh.hpp"

#include <cstdint>
#include <deque>
#include <memory_resource>
#include <span>
#include <string_view>

namespace wild {

struct Picture;

/// A field of a node, such as `position="0 0 60"`. The offsets are into the source's text, for diagnostics.
struct Field {
    std::string_view word; ///< The name of the field, in any letter case.
    std::string_view value;
    std::uint32_t word_offset = 0;
    std::uint32_t value_offset = 0;
    Field* next = nullptr;
};

/// The mesh of a sector, or the picture of a texture, that comes from a model and so is not written as text.
struct ImportedData {
    Mesh mesh{};
    bool bake = true;
    bool keep_whole = false; ///< The model has a limit on its faces, so the link stage may not cut them further.
    const Picture* picture = nullptr;
};

/// An XML element or a WABL object, such as `<sector name="Hull">`.
struct Node {
    std::string_view word; ///< The name of the node's type, in any letter case.
    std::string_view name; ///< Empty if the node has no name.
    Location at;
    IntrusiveList<Field> fields{};
    IntrusiveList<Node> children{};
    Node* next = nullptr;
    const ImportedData* imported = nullptr;

    bool is(std::string_view type_word) const { return same_word(word, type_word); }

    /// Returns the first field with this word, or null.
    const Field* find_field(std::string_view field_word) const;
};

/// Owns a source, its syntax tree, and all the text that the tree points to.
class Document {
public:
    explicit Document(Source source) : source_(std::move(source)) {}

    Source& source() { return source_; }
    const Source& source() const { return source_; }
    const Node* root() const { return root_; }

    Location location(std::size_t offset) const { return {&source_, static_cast<std::uint32_t>(offset)}; }

    // The next two functions are inline because a large scene calls them millions of times. They copy no text, so the
    // text must live as long as the document.

    /// Adds a last child to `parent`. If that is null, the node becomes the root.
    Node& add_node(Node* parent, std::string_view word, std::string_view name, std::size_t offset) {
        Node& node = nodes_.emplace_back(Node{.word = word, .name = name, .at = location(offset)});
        if (parent == nullptr)
            root_ = &node;
        else
            parent->children.append(node);
        return node;
    }

    void add_field(Node& node, const Field& field) {
        Field& added = fields_.emplace_back(field);
        node.fields.append(added);
    }

    // Each of these returns a copy that lives as long as the syntax tree.
    std::span<char> keep_writable_text(std::string_view text);
    std::string_view keep_text(std::string_view text);
    const ImportedData& keep_imported(ImportedData data);

    /// Frees everything but the source, which diagnostics still need.
    void drop_tree();

private:
    Source source_;
    std::pmr::monotonic_buffer_resource text_memory_;
    std::deque<Node> nodes_;
    std::deque<Field> fields_;
    std::deque<ImportedData> imported_;
    Node* root_ = nullptr;
};

/// Stops the run if `depth`, which is 1 for a root, is past the format's limit on nesting.
void check_depth(Report& report, Location at, std::size_t depth);

} // namespace wild
