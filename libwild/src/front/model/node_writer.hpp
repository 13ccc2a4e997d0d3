// Writes the nodes and fields of a model's syntax tree, with the text that a user would have written in XML.
#pragma once

#include "front/parse/document.hpp"
#include "import/shape.hpp"

#include <map>
#include <set>

namespace wild {

/// Builds the syntax tree of one document, and keeps the names in it distinct.
class NodeWriter {
public:
    /// Gives the empty document its root.
    explicit NodeWriter(Document& document);

    Node& root() { return root_; }

    /// Returns a valid name that is not in use yet, based on `wanted`, or on `fallback` if `wanted` is blank.
    std::string_view unique_name(std::string_view wanted, std::string_view fallback = {});

    /// `word` and `name` are not copied, so they must live as long as the document.
    Node& add_node(Node& parent, std::string_view word, std::string_view name = {});

    void set(Node& node, std::string_view word, std::string_view value);
    /// Rounds the vector to whole numbers.
    void set_vector(Node& node, std::string_view word, const Vec& vector);
    /// Sets the fields `position`, `i`, `j` and `k`.
    void set_frame(Node& node, const Frame& frame);

    /// Stores a mesh in the document, for sectors to point to.
    const ImportedData& keep_mesh(Mesh mesh, const ModelOptions& options);

private:
    Document& document_;
    Node& root_;
    std::set<std::string> used_names_;
    std::map<std::string, std::size_t> repeats_; ///< For each wanted name, how many numbered variants have been tried.
};

} // namespace wild
