// Puts a split scene together again as one graph. Each piece replaces the Link object that names it, and the references
// between files become ordinary friends.
#include "base/text.hpp"
#include "graph/files.hpp"
#include "graph/graph_copier.hpp"
#include "graph/image_layout.hpp"

#include <set>

namespace wild {
namespace {

namespace fs = std::filesystem;

/// Turns each entry of an IMPORTS attribute, which gives its target by ID, into a friend. An entry is dropped if its
/// target is not in the graph, as happens when only one piece of a scene is read.
void resolve_imports(Graph& graph) {
    const std::vector<ObjectIndex> objects = graph.walk();
    std::unordered_map<ObjectId, ObjectIndex> objects_by_id;
    for (const ObjectIndex object : objects)
        objects_by_id.emplace(graph[object].id, object);

    for (const ObjectIndex object : objects) {
        const ByteSpan imports = graph.attribute(object, tag::Imports).value_or(ByteSpan());
        for (const format::Import& entry : records<format::Import>(imports)) {
            const auto target = objects_by_id.find(format::as<ObjectId>(entry.id));
            if (target != objects_by_id.end())
                graph[object].friends.push_back({.tag = format::as<Tag>(entry.tag), .target = target->second});
        }
        graph.remove(object, tag::Imports);
    }
}

/// Returns whether an image's header has another hash than the link expects. If it is too short to have a header, that
/// is left for loading to report.
bool has_other_hash(ByteSpan image, const format::Link& link) {
    const bool has_header = image.size() >= image_header_offset + sizeof(format::Header);
    return has_header && image_header(image).hash != link.hash;
}

/// Returns the words with which every message about a link starts.
std::string describe_link(const CompiledFile& from, const LinkTarget& link) {
    return fmt::format("'{}' links '{}'", printable(from.path.string()), printable(link.file.string()));
}

Problem stale_piece(const CompiledFile& from, const LinkTarget& link) {
    return Problem(fmt::format("{}, which is stale: it comes from another build", describe_link(from, link)),
                   "link the scene again, and ship all its files together");
}

/// Copies a file and, recursively, its pieces into one scene.
class PieceJoiner {
public:
    PieceJoiner(const CompiledFile& main, const std::function<void(const CompiledFile&)>& visit)
        : main_(main), visit_(visit) {}

    Compiled join(const CompiledFile& top) {
        add_file(top, std::nullopt, 0);
        for (const Chunk& chunk : top.graph.chunks()) {
            if (chunk.key != format::key_link)
                scene_.graph.chunks().push_back(chunk);
        }
        resolve_imports(scene_.graph);
        return std::move(scene_);
    }

private:
    /// Copies a file's objects into the scene, under `root_parent`. `depth` is how many links led to the file.
    void add_file(const CompiledFile& file, std::optional<ObjectIndex> root_parent, std::size_t depth) {
        scene_.inputs.push_back(file.path);
        const LinkReader target_of(file.graph, file.path.parent_path());
        GraphCopier copier(file.graph, scene_.graph);
        for (const ObjectIndex index : file.graph.walk()) {
            const Object& object = file.graph[index];
            if (!object.parent) {
                copier.copy(index, root_parent);
                continue;
            }
            // Link objects are the only ones that are not copied.
            const std::optional<ObjectIndex> parent = copier.counterpart(*object.parent);
            if (!parent)
                throw Problem(fmt::format("a link in '{}' has children", printable(file.path.string())));
            if (object.type == type::Link)
                add_piece(file, target_of(index), *parent, depth + 1);
            else
                copier.copy(index, parent);
        }
        copier.add_friends();
    }

    /// Loads the piece that a link in `from` names, checks that it is the right one, and copies it under `parent`.
    void add_piece(const CompiledFile& from, const LinkTarget& link, ObjectIndex parent, std::size_t depth) {
        if (depth > format::max_link_depth || pieces_read_.contains(link.file)) {
            throw Problem(fmt::format("{} a second time, or deeper than the limit of {}", describe_link(from, link),
                                      format::max_link_depth));
        }
        pieces_read_.insert(link.file);

        std::error_code ignored;
        if (!fs::exists(link.file, ignored)) {
            throw Problem(fmt::format("{}, which is missing", describe_link(from, link)),
                          "keep a scene's pieces beside it");
        }

        // The hash is compared first, because a stale piece may not fit the main file and would then seem damaged.
        UnpackedFile unpacked = read_unpacked(link.file);
        if (has_other_hash(unpacked.bytes, link.record))
            throw stale_piece(from, link);
        const CompiledFile piece(link.file, std::move(unpacked), &main_);
        if (raw(piece.graph[Graph::root].id) != link.record.id)
            throw stale_piece(from, link);

        scene_.was_split = true;
        if (visit_)
            visit_(piece);
        // The piece's root is the next object to be added.
        scene_.linked.push_back(static_cast<ObjectIndex>(scene_.graph.size()));
        add_file(piece, parent, depth);
    }

    const CompiledFile& main_;
    const std::function<void(const CompiledFile&)>& visit_;
    Compiled scene_;
    std::set<fs::path> pieces_read_;
};

} // namespace

Compiled join_pieces(const CompiledFile& top, const CompiledFile& main,
                     const std::function<void(const CompiledFile&)>& visit) {
    return PieceJoiner(main, visit).join(top);
}

} // namespace wild
