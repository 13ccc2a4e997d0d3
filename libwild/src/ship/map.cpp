#include "base/text.hpp"

#include <wild/image.hpp>
#include <wild/problem.hpp>
#include <wild/schema.hpp>
#include <wild/ship.hpp>

#include <fmt/core.h>

#include <map>

namespace wild {
namespace {

/// Spans of an image by their offsets: how long each is, and what it holds.
using Spans = std::map<std::size_t, std::pair<std::size_t, std::string>>;

struct Mapped {
    Bytes image;
    ImageView view;
    Spans spans;

    void claim(ByteSpan bytes, const std::string& what) {
        if (!bytes.empty())
            spans.try_emplace(static_cast<std::size_t>(bytes.data() - image.data()), bytes.size(), what);
    }
};

class Mapper {
public:
    explicit Mapper(std::span<const OutputFile> files) : files_(files.size()) {
        for (std::size_t i = 0; i < files.size(); ++i) {
            files_[i].image = or_throw(load_image(files[i].bytes));
            files_[i].view = or_throw(view_image(files_[i].image, i != 0 ? &files_[0].view : nullptr));
        }
        const Graph main = or_throw(read_graph(files_[0].view));
        schema_ = or_throw(Schema::from_chunks(main.chunks()));
        for (Mapped& file : files_) {
            const ChunkView top = or_throw(read_chunk(file.image));
            file.claim(ByteSpan(file.image).first(sizeof(format::Chunk) + top.data.size()), "header");
            for (const ChunkView& chunk : top.children) {
                const bool is_listed =
                    chunk.key == format::key_objects || chunk.key == format::key_data || chunk.key == format::key_chip;
                file.claim({chunk.data.data() - sizeof(format::Chunk),
                            sizeof(format::Chunk) + (is_listed ? 0 : chunk.data.size())},
                           fmt::format("chunk {}", printable(as_text(bytes_of(format::U32{chunk.key})))));
            }
            add(file, root(file.view), paths_[root(file.view).id()]);
        }
    }

    std::string text(std::span<const OutputFile> files) const {
        std::string out;
        for (std::size_t i = 0; i < files.size(); ++i) {
            const Mapped& file = files_[i];
            out += fmt::format(
                "{}{}: {} bytes on disk, {} in memory, of which {} in chip memory\n  offset    bytes  what\n",
                i != 0 ? "\n" : "", printable(files[i].path.filename().string()), files[i].bytes.size(),
                file.image.size(), file.view.chip.size());
            std::size_t at = 0;
            const auto line = [&](std::size_t bytes, std::string_view what) {
                out += bytes != 0 ? fmt::format("{:8} {:8}  {}\n", std::exchange(at, at + bytes), bytes, what) : "";
            };
            for (const auto& [offset, span] : file.spans) {
                line(offset - at, "padding");
                line(span.first, span.second);
            }
            line(file.image.size() - at, "padding");
        }
        return out;
    }

private:
    void add(Mapped& file, ObjectView object, const std::string& above) {
        const std::string path =
            above + (object.name().empty() ? fmt::format("{:08X}", raw(object.id())) : printable(object.name()));
        const TypeSpec* type = schema_.find(object.type());
        const auto friends = object.friends();
        const std::uint8_t* end =
            reinterpret_cast<const std::uint8_t*>(friends.data() + friends.size()) + sizeof(format::U32);
        file.claim({object.address() - sizeof(format::U16), end},
                   fmt::format("{} {}", type != nullptr ? type->word : "object", path));
        if (ByteSpan(end, file.view.stream.data() + file.view.stream.size()).size() <= 8)
            file.claim({end, sizeof(format::U16) + sizeof(format::U32)}, "end of the stream");
        for (const format::Attribute& entry : object.attributes()) {
            const FieldSpec* field = type != nullptr ? type->field(format::as<Tag>(entry.tag)) : nullptr;
            ((entry.offset & format::main_offset) != 0 ? files_[0] : file)
                .claim(object.value(entry),
                       fmt::format("{} of {}", field != nullptr ? field->symbol : "a value", path));
        }
        if (object.type() == type::Link)
            paths_[object.id()] = above;
        for (ObjectView child = object.first_child(); child; child = child.next_brother())
            add(file, child, object.type() <= type::World ? "" : path + ".");
    }

    std::vector<Mapped> files_;
    Schema schema_;
    std::unordered_map<ObjectId, std::string> paths_; ///< Of each link's holder.
};

} // namespace

Result<std::string> write_map(std::span<const OutputFile> files) {
    return guarded([&] { return Mapper(files).text(files); });
}

} // namespace wild
