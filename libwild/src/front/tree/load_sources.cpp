// A depth-first search through the links between sources, which visits each document once.
#include "front/tree/load_sources.hpp"

#include "front/tree/node_types.hpp"

namespace wild {
namespace {

/// Searches documents for declarations and links, and adds what it finds to a LoadedSources.
class SourceSearch {
public:
    SourceSearch(LoadedSources& sources, Inputs& inputs, const Schema& schema, Report& report)
        : sources_(sources), inputs_(inputs), schema_(schema), report_(report) {}

    /// `link_depth` is 1 for the main source, and one more for each link on the way to this document.
    void search_document(const Document& document, std::size_t link_depth) {
        const bool is_new = visited_.insert(&document).second;
        if (is_new)
            search_node(*document.root(), link_depth);
    }

private:
    void search_node(const Node& node, std::size_t link_depth) {
        if (node.is("type") || node.is("property"))
            sources_.declarations.push_back(&node);
        else if (node.is("link"))
            follow_link(node, link_depth);

        // These hold no links or declarations, and skipping geometry skips most of a large file.
        if (is_geometry_node(node) || node.is("type"))
            return;
        for (const Node& child : node.children)
            search_node(child, link_depth);
    }

    void follow_link(const Node& link, std::size_t link_depth) {
        if (is_link_to_part(link)) {
            sources_.has_link_to_part = true;
            return;
        }
        check_depth(report_, link.at, link_depth + 1);
        const Document* const target = read_link_target(link);
        sources_.link_targets[&link] = target;
        if (target != nullptr)
            search_document(*target, link_depth + 1);
    }

    /// Returns null after reporting an error.
    const Document* read_link_target(const Node& link) {
        const Field* const href = link.find_field("href");
        if (href == nullptr) {
            FieldSet(*schema_.find(type::Link), link.at, report_).report_missing("href");
            return nullptr;
        }
        const Source& source = *link.at.source;
        const Document* target = nullptr;
        report_.attempt({&source, href->value_offset},
                        [&] { target = inputs_.document(file_named_in(source, href->value)); });
        return target;
    }

    LoadedSources& sources_;
    Inputs& inputs_;
    const Schema& schema_;
    Report& report_;
    std::set<const Document*> visited_;
};

} // namespace

LoadedSources load_sources(const std::filesystem::path& main, Inputs& inputs, const Schema& schema, Report& report) {
    LoadedSources sources;
    report.attempt(Location(), [&] { sources.main = inputs.document(main); });
    if (sources.main == nullptr)
        report.stop();

    SourceSearch search(sources, inputs, schema, report);
    search.search_document(*sources.main, 1);
    return sources;
}

bool is_link_to_part(const Node& link) {
    const Field* const href = link.find_field("href");
    return href != nullptr && lower(trim(href->value)).ends_with(".wild");
}

} // namespace wild
