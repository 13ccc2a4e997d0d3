// Makes up distinct names, and formats the values of a model as the text of fields.
#include "front/model/node_writer.hpp"

#include "front/parse/spelling.hpp"

namespace wild {

// A model has no text, so the offset of each node is an index into Source::node_names, which names the node for
// diagnostics. The root has index 0 and no name. Its word is never read, since the object that names the model takes
// the root's place.
NodeWriter::NodeWriter(Document& document) : document_(document), root_(document.add_node(nullptr, "Alien", {}, 0)) {
    document_.source().node_names.emplace_back();
}

std::string_view NodeWriter::unique_name(std::string_view wanted, std::string_view fallback) {
    std::string stem = sanitize_name(wanted);
    if (stem.empty())
        stem = fallback;

    // The second Door becomes Door_2.
    std::size_t& repeats = repeats_[stem];
    std::string name = stem;
    while (used_names_.contains(name)) {
        ++repeats;
        name = fmt::format("{}_{}", stem, repeats + 1);
    }
    used_names_.insert(name);
    return document_.keep_text(name);
}

Node& NodeWriter::add_node(Node& parent, std::string_view word, std::string_view name) {
    std::vector<std::string>& node_names = document_.source().node_names;
    const std::size_t offset = node_names.size();
    node_names.emplace_back(name.empty() ? parent.name : name);
    return document_.add_node(&parent, word, name, offset);
}

void NodeWriter::set(Node& node, std::string_view word, std::string_view value) {
    const Field field{.word = document_.keep_text(word),
                      .value = document_.keep_text(value),
                      .word_offset = node.at.offset,
                      .value_offset = node.at.offset};
    document_.add_field(node, field);
}

void NodeWriter::set_vector(Node& node, std::string_view word, const Vec& vector) {
    // Adding zero turns -0 into +0, which prints without a sign.
    const Vec rounded = glm::round(vector) + 0.0;
    set(node, word, fmt::format("{:.0f} {:.0f} {:.0f}", rounded.x, rounded.y, rounded.z));
}

void NodeWriter::set_frame(Node& node, const Frame& frame) {
    set_vector(node, "position", frame.origin);
    set_vector(node, "i", frame.axes[0] * one_in_16_16);
    set_vector(node, "j", frame.axes[1] * one_in_16_16);
    set_vector(node, "k", frame.axes[2] * one_in_16_16);
}

const ImportedData& NodeWriter::keep_mesh(Mesh mesh, const ModelOptions& options) {
    return document_.keep_imported(
        {.mesh = std::move(mesh), .bake = options.bake, .keep_whole = options.max_faces.has_value()});
}

} // namespace wild
