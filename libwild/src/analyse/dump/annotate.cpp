// Every byte of a file with its meaning, as far as the file is sound.
#include "analyse/dump/ink.hpp"
#include "analyse/dump/values.hpp"
#include "base/text.hpp"
#include "graph/files.hpp"

#include <wild/format/check.hpp>

#include <map>
#include <numeric>

namespace wild {
namespace {

constexpr std::size_t bytes_shown = 8;

/// Goes through bytes from their start. Throws a Problem at the first damage.
class Lister {
public:
    Lister(std::string& out, Ink ink, ByteSpan bytes, std::string_view what)
        : out_(out), ink_(ink), bytes_(bytes), what_(what) {
        out_ += fmt::format("{}{}\n  offset    bytes  {:25} meaning\n", out.empty() ? "" : "\n",
                            paint(ink, Hue::Cyan, fmt::format("The {}: {} bytes", what, bytes.size())), "start");
    }

    /// Nothing from this byte on is listed.
    void stop_at(const Verdict& verdict) { damage_ = verdict; }

    template <class Record>
    const Record& peek(std::string_view meaning) {
        need(sizeof(Record), meaning);
        return format::at<Record>(bytes_.data() + at_);
    }

    ByteSpan take(std::size_t count, std::string_view meaning) {
        need(count, meaning);
        const ByteSpan taken = bytes_.subspan(at_, count);
        if (count != 0)
            out_ += fmt::format("{} {:8}  {:25} {}\n", paint(ink_, Hue::Grey, fmt::format("{:8}", at_)), count,
                                fmt::format("{:02x}{}", fmt::join(taken.first(std::min(count, bytes_shown)), " "),
                                            count > bytes_shown ? ".." : ""),
                                meaning);
        at_ += count;
        return taken;
    }

    /// `meaning` has a place for the number.
    template <class Number = format::U32>
    std::uint32_t number(std::string_view meaning) {
        const std::uint32_t value = peek<Number>(meaning.substr(0, meaning.find(':')));
        take(sizeof(Number), fmt::format(fmt::runtime(meaning), value));
        return value;
    }

    [[noreturn]] void fail(std::size_t where, std::string_view why) const {
        throw Problem(fmt::format("the {} is damaged at byte {}: {}", what_, where, why));
    }

    std::size_t at() const { return at_; }
    std::size_t left() const { return bytes_.size() - at_; }

private:
    void need(std::size_t count, std::string_view meaning) const {
        if (const auto where = static_cast<std::size_t>(damage_.ok() ? 0 : damage_.where - bytes_.data());
            !damage_.ok() && where < at_ + std::min(count, left() + 1))
            fail(where, damage_.what);
        if (count > left())
            fail(bytes_.size(),
                 fmt::format("it ends, and {} needs {} bytes from byte {}", quote(trim(meaning)), count, at_));
    }

    std::string& out_;
    Ink ink_;
    ByteSpan bytes_;
    std::string_view what_;
    std::size_t at_ = 0;
    Verdict damage_;
};

template <class Unit>
std::uint32_t xor_of(ByteSpan bytes) {
    const auto units = records<Unit>(bytes);
    return std::accumulate(units.begin(), units.end(), 0U, std::bit_xor<std::uint32_t>());
}

void list_container(Lister in, ByteSpan file) {
    const auto check_header = [&](std::size_t start) {
        if (xor_of<std::uint8_t>(file.subspan(start, in.at() - start)) != 0)
            in.fail(start, "the bytes of this header do not give its check");
    };
    in.take(4, "XPKF: an XPK container");
    const std::size_t size = in.number("size: {} bytes follow");
    in.take(4, "method: " + printable(as_text(bytes_of(in.peek<format::U32>("method")))));
    std::size_t unpacked = in.number("unpacked: {} bytes");
    in.take(16, "the first unpacked bytes");
    const std::uint32_t flags = in.number<std::uint8_t>("flags: {}");
    in.take(1, "check of this header");
    in.take(2, "versions of the libraries that it needs");
    check_header(0);
    if ((flags & 4U) != 0)
        in.take(in.number<format::U16>("extra header: {} bytes"), "extra header");
    for (std::uint32_t type = 0; type != 15;) {
        const std::size_t start = in.at();
        type = in.peek<std::uint8_t>("a chunk");
        in.take(1, type == 15 ? "last chunk" : type == 0 ? "chunk, stored as it is" : "chunk, packed");
        in.take(1, "  check of its header");
        const std::uint32_t sum = in.number<format::U16>("  checksum of its payload: ${:04x}");
        const auto length = [&](std::string_view meaning) {
            return (flags & 1U) != 0 ? in.number(meaning) : in.number<format::U16>(meaning);
        };
        const std::size_t packed = length("  packed: {} bytes");
        unpacked -= length("  unpacked: {} bytes");
        check_header(start);
        const std::size_t payload = in.at();
        in.take(packed, "  payload");
        in.take(round_up(packed, 4) - packed, "  padding");
        if (xor_of<format::U16>(file.subspan(payload, in.at() - payload)) != sum)
            in.fail(payload, "this payload does not give its checksum");
    }
    if (unpacked != 0 || size + 8 != in.at())
        in.fail(4, "the chunks do not add up to the sizes in the header");
    in.take(in.left(), "after the container");
}

class ImageLister {
public:
    ImageLister(std::string& out, Ink ink, ByteSpan image, const ImageView* main) : in_(out, ink, image, "image") {
        ImageView view;
        view.main = main;
        Verdict verdict = check_header(image, view);
        verdict = verdict.ok() ? check_chunks(view) : verdict;
        // The offsets in a compact image are those of the ready one, which is checked in the end.
        if (verdict.ok() && (view.header().flags & format::header_compact) == 0)
            verdict = check_objects(view);
        if (verdict.status != Status::ErrorRead)
            in_.stop_at(verdict);
        stream_ = view.stream;
        bank_ = view.bank;
        std::vector<Chunk> types;
        if (const auto top = read_chunk(image))
            for (const ChunkView& chunk : top->children)
                if (chunk.key == format::key_types)
                    types.push_back({chunk.key, Bytes(chunk.data.begin(), chunk.data.end())});
        schema_ = Schema::from_chunks(types).value.value_or(Schema());
    }

    void run() {
        list_chunk(0);
        in_.take(in_.left(), "after the image");
    }

private:
    void list_chunk(std::size_t depth) {
        const std::uint32_t key = in_.peek<format::U32>("a chunk");
        const std::size_t start = in_.at();
        in_.take(4, "chunk " + printable(as_text(bytes_of(format::U32{key}))));
        in_.number("  size: {} bytes follow its header");
        const std::size_t end = in_.number("  data: {} bytes") + start + sizeof(format::Chunk);
        const std::uint32_t children = in_.number("  children: {}");
        if (key == format::key_wild && depth == 0)
            list_header();
        else if (key == format::key_objects)
            list_stream();
        else if (key == format::key_index)
            list_index(end);
        else if (key == format::key_data || key == format::key_chip)
            list_bank(key == format::key_chip ? format::chip_offset : 0, end);
        else if (key == format::key_meshes)
            in_.number("  the ready size of DATA: {} bytes");
        if (in_.at() > end || depth > format::max_depth)
            in_.fail(start, "this chunk's contents do not fit it");
        const std::map<std::uint32_t, const char*> rests{{format::key_meshes, "  meshes in the compact layout"},
                                                         {format::key_types, "  type declarations"},
                                                         {format::key_link, "  a piece's file name"},
                                                         {format::key_main, "  the main file's name"}};
        in_.take(end - in_.at(), rests.contains(key)  ? rests.at(key)
                                 : end - in_.at() < 8 ? "  padding"
                                                      : "  data that Wild does not know");
        for (std::uint32_t child = 0; child < children; ++child)
            list_chunk(depth + 1);
    }

    void list_header() {
        in_.number<format::U16>("  format version: {}");
        in_.number<format::U16>("  flags: {} (1 compact, 2 a part)");
        for (const char* meaning :
             {"  hash: {:08X}", "  chip bank: {} bytes", "  room for the rest: {} bytes", "  objects: {}"})
            in_.number(meaning);
    }

    /// Its name, if that can be read already.
    std::string title_of(std::uint32_t id, std::span<const format::Attribute> attributes) const {
        for (const format::Attribute& entry : attributes)
            if (entry.tag == raw(tag::Name) && entry.offset < bank_.size() &&
                entry.length - 1 < bank_.size() - entry.offset)
                return printable(as_text(bank_.subspan(entry.offset, entry.length - 1)));
        return fmt::format("{:08X}", id);
    }

    void list_stream() {
        for (const std::size_t first = in_.at();;) {
            const std::uint32_t command = in_.peek<format::U16>("a command");
            in_.take(2, command == format::command_child ? "  first child"
                                                         : fmt::format("  next brother, {} levels up", command >> 8U));
            if (in_.peek<format::U32>("a type") == 0) {
                in_.take(4, "  end of the stream");
                return;
            }
            const format::Head head = in_.peek<format::Head>("an object");
            const TypeSpec* const type = schema_.find(format::as<TypeId>(head.type));
            const auto rest =
                records<format::Attribute>(stream_.subspan(std::min(in_.at() - first + sizeof head, stream_.size())));
            const std::string title = fmt::format(
                "{} {}", type != nullptr ? printable(type->word) : "object",
                title_of(head.id, {rest.begin(), std::ranges::find(rest, 0U, [](const auto& entry) -> std::uint32_t {
                                       return entry.tag;
                                   })}));
            objects_[in_.at() - first] = title;
            in_.take(sizeof head, fmt::format("    {}: its type, and the ID {:08X}", title, +head.id));
            const auto word = [&](std::uint32_t tag) {
                return printable(field_word(type != nullptr ? type->field(Tag{tag}) : nullptr, Tag{tag}));
            };
            while (in_.peek<format::U32>("an attribute") != 0) {
                const format::Attribute entry = in_.peek<format::Attribute>("an attribute");
                values_.try_emplace(entry.offset, entry.length, fmt::format("  {} of {}", word(entry.tag), title));
                in_.take(sizeof entry, fmt::format("    {}: {} bytes at {} in {}{}", word(entry.tag), +entry.length,
                                                   entry.offset & offset_bits,
                                                   (entry.offset & format::main_offset) != 0 ? "the main file's " : "",
                                                   (entry.offset & format::chip_offset) != 0 ? "CHIP" : "DATA"));
            }
            in_.take(4, "    end of its attributes");
            while (in_.peek<format::U32>("a friend") != 0) {
                const format::Friend entry = in_.peek<format::Friend>("a friend");
                in_.take(sizeof entry,
                         fmt::format("    {}: the object at byte {}", word(entry.tag),
                                     static_cast<std::int64_t>(in_.at() + sizeof entry) + entry.distance));
            }
            in_.take(4, "    end of its friends");
        }
    }

    void list_index(std::size_t end) {
        while (in_.at() < end) {
            const std::uint32_t offset = in_.peek<format::U32>("a slot");
            in_.take(4, offset == 0 ? "  free slot"
                                    : "  slot of " + (objects_.contains(offset) ? objects_[offset] : "no object"));
        }
    }

    void list_bank(std::uint32_t bit, std::size_t end) {
        const std::size_t first = in_.at();
        for (auto value = values_.lower_bound(bit); value != values_.end() && (value->first & ~offset_bits) == bit;
             ++value) {
            const std::size_t start = first + (value->first & offset_bits);
            if (start < in_.at() || start + value->second.first > end || value->second.first == 0)
                continue;
            in_.take(start - in_.at(), start - in_.at() < 8 ? "  padding" : "  values for the pieces");
            in_.take(value->second.first, value->second.second);
        }
        in_.take(end - in_.at(), end - in_.at() < 8 ? "  padding" : "  values for the pieces");
    }

    Lister in_;
    Schema schema_;
    ByteSpan stream_, bank_;
    std::map<std::size_t, std::string> objects_;
    std::map<std::uint32_t, std::pair<std::uint32_t, std::string>> values_; ///< By their offsets: length and meaning.
};

} // namespace

Result<std::string> annotate(const std::filesystem::path& path, Ink ink) {
    std::string out;
    const auto list = [&] {
        const Bytes file = or_throw(read_file(path));
        if (as_text(file).starts_with("XPKF"))
            list_container({out, ink, file, "file"}, file);
        else if (const std::string packing = packing_name(file); !packing.empty())
            Lister(out, ink, file, "file").take(file.size(), "packed with " + printable(packing));
        const Bytes image = or_throw(unpack(file));
        std::optional<Unit> main;
        if (const auto name = main_file_of(path, image))
            main.emplace(*name, nullptr);
        ImageLister(out, ink, image, main ? &main->view : nullptr).run();
        return or_throw(inspect_file(path)).hash;
    };
    Diagnostics diagnostics = guarded(list).diagnostics;
    return {std::move(out), std::move(diagnostics)};
}

} // namespace wild
