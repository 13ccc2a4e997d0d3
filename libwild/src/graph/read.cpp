#include "graph/hash.hpp"

#include <wild/format/check.hpp>
#include <wild/format/expand.hpp>
#include <wild/image.hpp>
#include <wild/problem.hpp>

#include <fmt/core.h>

namespace wild {
namespace {

void require(const Verdict& verdict, ByteSpan image) {
    if (verdict.status == Status::ErrorFormat)
        throw Problem(fmt::format("not a .wild file: {}", verdict.what),
                      as_text(image).starts_with("DOS") ? "this is a floppy image; give the scene that went onto it"
                                                        : "compile a source with wildc first");
    if (verdict.status == Status::ErrorVersion)
        throw Problem(fmt::format("not a .wild file of format version {}: {}", format::format_version, verdict.what));
    if (!verdict.ok())
        throw Problem(fmt::format("the image is damaged at byte {}: {}", verdict.where - image.data(), verdict.what));
}

Chunk copy_of(const ChunkView& view) {
    Chunk chunk{view.key, Bytes(view.data.begin(), view.data.end())};
    for (const ChunkView& child : view.children)
        chunk.children.push_back(copy_of(child));
    return chunk;
}

class GraphReader {
public:
    explicit GraphReader(const ImageView& image) : image_(image) {}

    Graph read() {
        graph_.is_part = (image_.header().flags & format::header_part) != 0;
        add(std::nullopt, root(image_));
        for (std::size_t i = 0; i < views_.size(); ++i)
            for (const format::Friend& entry : views_[i].friends())
                if (entry.tag != raw(tag::Next))
                    graph_[static_cast<ObjectIndex>(i)].friends.push_back(
                        {format::as<Tag>(entry.tag), indices_.at(views_[i].target(entry).address())});
        const ByteSpan whole(image_.image.data(), image_.image.size() + image_.chip.size());
        const ChunkView top = or_throw(read_chunk(whole));
        for (const ChunkView& chunk : top.children)
            if (chunk.key != format::key_objects && chunk.key != format::key_index && chunk.key != format::key_data &&
                chunk.key != format::key_chip)
                graph_.chunks().push_back(copy_of(chunk));
        return std::move(graph_);
    }

private:
    void add(std::optional<ObjectIndex> parent, ObjectView view) {
        const ObjectIndex index = graph_.add(parent, view.type(), view.id());
        views_.push_back(view);
        indices_.emplace(view.address(), index);
        for (const format::Attribute& entry : view.attributes())
            graph_[index].attributes.push_back({format::as<Tag>(entry.tag), value(view, entry)});
        for (ObjectView child = view.first_child(); child; child = child.next_brother())
            add(index, child);
    }

    ValueIndex value(ObjectView owner, const format::Attribute& entry) {
        const auto [known, is_new] = values_.try_emplace(std::uint64_t{entry.offset} << 32U | entry.length);
        if (is_new) {
            if ((value_bytes_ += entry.length) > format::max_image)
                throw Problem("the image's values overlap, and add up to more than the limit of 16 MiB");
            known->second =
                graph_.store(owner.value(entry), (entry.offset & format::chip_offset) != 0 ? Bank::Chip : Bank::Any);
        }
        return known->second;
    }

    const ImageView& image_;
    Graph graph_;
    std::vector<ObjectView> views_;
    std::unordered_map<const std::uint8_t*, ObjectIndex> indices_;
    std::unordered_map<std::uint64_t, ValueIndex> values_;
    std::size_t value_bytes_ = 0;
};

} // namespace

Result<ImageView> view_image(ByteSpan image, const ImageView* main) {
    return guarded([&] {
        ImageView view;
        view.main = main;
        require(check_header(image, view), image);
        if ((view.header().flags & format::header_compact) != 0)
            throw Problem("the image is in the compact layout", "call load_image first");
        require(check_chunks(view), image);
        require(check_objects(view), image);
        return view;
    });
}

Result<Bytes> load_image(Bytes file) {
    return guarded([&] {
        Bytes image = or_throw(unpack(std::move(file)));
        ImageView view;
        require(check_header(image, view), image);
        if ((view.header().flags & format::header_compact) == 0)
            return image;
        require(check_chunks(view), image);
        Bytes room(view.header().room);
        std::ranges::copy(view.image, room.begin());
        const auto size =
            expand_meshes(room, view.image.size(), static_cast<std::size_t>(view.bank.data() - view.image.data()));
        if (!size)
            throw Problem("the image is damaged: its compact geometry does not expand");
        room.resize(*size);
        append(room, view.chip);
        return room;
    });
}

bool hash_matches(const ImageView& image) {
    return image.header().hash == content_hash(image.image, image.chip);
}

Result<Graph> read_graph(const ImageView& image) {
    return guarded([&] { return GraphReader(image).read(); });
}

} // namespace wild
