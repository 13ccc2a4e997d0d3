#include "graph/files.hpp"

#include "base/text.hpp"
#include "graph/graft.hpp"

#include <wild/file.hpp>

#include <set>

namespace wild {
namespace {

namespace fs = std::filesystem;

std::string_view text_of(ByteSpan data) {
    return as_text(data).substr(0, as_text(data).find('\0'));
}

class PieceJoiner {
public:
    PieceJoiner(const Unit& main, const std::function<void(const Unit&)>& visit) : main_(main), visit_(visit) {}

    Compiled run(const Unit& top) {
        add_file(top, std::nullopt, 0);
        Graph& graph = scene_.graph;
        std::ranges::copy_if(top.graph.chunks(), std::back_inserter(graph.chunks()),
                             [](const Chunk& chunk) { return chunk.key != format::key_link; });
        std::unordered_map<ObjectId, ObjectIndex> by_id;
        for (const ObjectIndex object : graph.walk())
            by_id.emplace(graph[object].id, object);
        for (const ObjectIndex object : graph.walk()) {
            for (const format::Import& entry :
                 records<format::Import>(graph.attribute(object, tag::Imports).value_or(ByteSpan())))
                if (const auto target = by_id.find(format::as<ObjectId>(entry.id)); target != by_id.end())
                    graph[object].friends.push_back({format::as<Tag>(entry.tag), target->second});
            graph.remove(object, tag::Imports);
        }
        return std::move(scene_);
    }

private:
    void add_file(const Unit& unit, std::optional<ObjectIndex> holder, std::size_t depth) {
        scene_.inputs.push_back(unit.path);
        const LinkReader links(unit.graph, unit.path.parent_path());
        Graft graft(unit.graph, scene_.graph);
        for (const ObjectIndex object : unit.graph.walk()) {
            const auto above = unit.graph[object].parent;
            const auto parent = above ? graft.twin(*above) : holder;
            if (above && !parent)
                throw Problem(fmt::format("a link in '{}' has children", printable(unit.path.string())));
            if (unit.graph[object].type == type::Link && above)
                add_piece(unit, links(object), *parent, depth + 1);
            else
                graft.copy(object, parent);
        }
        graft.add_friends();
    }

    void add_piece(const Unit& from, const LinkTarget& link, ObjectIndex holder, std::size_t depth) {
        const std::string both =
            fmt::format("'{}' links '{}'", printable(from.path.string()), printable(link.file.string()));
        if (depth > format::max_link_depth || !seen_.insert(link.file).second)
            throw Problem(
                fmt::format("{} a second time, or deeper than the limit of {}", both, format::max_link_depth));
        if (std::error_code unreadable; !fs::exists(link.file, unreadable))
            throw Problem(fmt::format("{}, which is missing", both), "keep a scene's pieces beside it");
        const Problem stale(fmt::format("{}, which is stale: it comes from another build", both),
                            "link the scene again, and ship all its files together");
        Unpacked file = read_unpacked(link.file);
        if (const Bytes& image = file.bytes;
            image.size() >= sizeof(format::Chunk) + sizeof(format::Header) &&
            format::at<format::Header>(&image[sizeof(format::Chunk)]).hash != link.record.hash)
            throw Problem(stale);
        const Unit piece(link.file, std::move(file), &main_);
        if (raw(piece.graph[Graph::root].id) != link.record.id)
            throw Problem(stale);
        scene_.was_split = true;
        if (visit_)
            visit_(piece);
        scene_.linked.push_back(static_cast<ObjectIndex>(scene_.graph.size()));
        add_file(piece, holder, depth);
    }

    const Unit& main_;
    const std::function<void(const Unit&)>& visit_;
    Compiled scene_;
    std::set<fs::path> seen_;
};

} // namespace

Unpacked::Unpacked(Bytes file)
    : packing(packing_name(file)), file_bytes(file.size()), bytes(or_throw(unpack(std::move(file)))) {}

Unpacked read_unpacked(const fs::path& file) {
    return or_throw(guarded([&] { return Unpacked(or_throw(read_file(file))); }, file.string()));
}

Unit::Unit(const fs::path& file, const Unit* main) : Unit(file, read_unpacked(file), main) {}

Unit::Unit(fs::path file, Unpacked unpacked, const Unit* main)
    : path(std::move(file)), packing(std::move(unpacked.packing)), file_bytes(unpacked.file_bytes),
      stored_bytes(unpacked.bytes.size()) {
    try {
        image = or_throw(load_image(std::move(unpacked.bytes)));
        view = or_throw(view_image(image, main != nullptr ? &main->view : nullptr));
        graph = or_throw(read_graph(view));
        if (!hash_matches(view))
            throw Problem("the image is damaged: its bytes do not give the hash in its header");
    } catch (const Problem& problem) {
        throw Problem(problem.what(), problem.fix(), path.string());
    }
}

void set_link(Graph& graph, ObjectIndex link, std::size_t number, std::string_view file) {
    graph.set(link, tag::Link, bytes_of(format::Link{static_cast<std::uint32_t>(number), raw(graph[link].id), 0}));
    Chunk chunk{format::key_link};
    append(chunk.data, as_bytes(std::string(file) + '\0'));
    graph.chunks().push_back(std::move(chunk));
}

LinkReader::LinkReader(const Graph& graph, fs::path folder) : graph_(graph), folder_(std::move(folder)) {
    for (const Chunk& chunk : graph.chunks())
        if (chunk.key == format::key_link)
            names_.push_back(text_of(chunk.data));
}

LinkTarget LinkReader::operator()(ObjectIndex link) const {
    const auto record = graph_.attribute_as<format::Link>(link, tag::Link);
    if (!record || record->number >= names_.size())
        throw Problem("a link names no file");
    return {folder_ / names_[record->number], *record};
}

std::optional<fs::path> main_file_of(const fs::path& path, ByteSpan image) {
    if (const auto top = read_chunk(image))
        for (const ChunkView& chunk : top->children)
            if (chunk.key == format::key_main)
                return path.parent_path() / text_of(chunk.data);
    return std::nullopt;
}

Compiled join_pieces(const Unit& top, const Unit& main, const std::function<void(const Unit&)>& visit) {
    return PieceJoiner(main, visit).run(top);
}

} // namespace wild
