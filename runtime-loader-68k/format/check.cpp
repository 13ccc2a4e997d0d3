#include <wild/format/check.hpp>

namespace wild {
namespace {

using format::at;

constexpr std::size_t headers_size = sizeof(format::Chunk) + sizeof(format::Header);
/// A head with two empty lists, and the command and type 0 that end the stream.
constexpr std::size_t shortest_tail = sizeof(format::Head) + 3 * sizeof(format::U32) + sizeof(format::U16);

Verdict bad_chunk(const std::uint8_t* where, const char* what) {
    return {Status::ErrorChunks, where, what};
}

Verdict bad_object(const std::uint8_t* where, const char* what) {
    return {Status::ErrorObjects, where, what};
}

bool can_hold_object(const ImageView& view, std::uint32_t offset) {
    return offset % 2 == 0 && offset <= view.stream.size() - shortest_tail;
}

/// Every object is found under its own ID and the index has no other entries, so what it finds is an object.
bool is_object(const ImageView& view, std::uint32_t offset) {
    if (!can_hold_object(view, offset))
        return false;
    const ObjectView object(view, &view.stream[offset]);
    return find(view, object.id()) == object;
}

Verdict check_index(const ImageView& view) {
    std::uint32_t used = 0;
    for (std::size_t slot = 0; slot < view.index.size(); slot += sizeof(format::U32)) {
        const std::uint32_t offset = at<format::U32>(&view.index[slot]);
        if (!can_hold_object(view, offset))
            return bad_object(&view.index[slot], "an index entry points outside the stream");
        used += offset != 0 ? 1 : 0;
    }
    return used == view.header().objects ? Verdict() : bad_object(view.index.data(), "the index miscounts the objects");
}

/// Walks the stream once. `position_` always leaves room for the long that is read next.
class StreamCheck {
public:
    explicit StreamCheck(const ImageView& view) : view_(view) {}

    Verdict run() {
        if (at<format::U16>(here()) != format::command_child)
            return bad_object(here(), "the stream does not start with a child");
        for (std::uint32_t objects = 0;; ++objects) {
            const std::uint16_t command = at<format::U16>(here());
            position_ += sizeof(format::U16);
            if (at<format::U32>(here()) == 0)
                return finish(command, objects);
            if (const Verdict verdict = object(command); !verdict.ok())
                return verdict;
        }
    }

private:
    const std::uint8_t* here() const { return view_.stream.data() + position_; }

    bool advance(std::uint32_t bytes, std::uint32_t then) {
        position_ += bytes;
        return position_ + then <= view_.stream.size();
    }

    /// Leaves some levels, whose last objects must not have promised a brother.
    bool climb(std::uint32_t levels) {
        for (; levels != 0; --levels)
            if (next_[--depth_] != 0)
                return false;
        return true;
    }

    Verdict finish(std::uint16_t command, std::uint32_t objects) {
        if (command != format::command_brother || !climb(depth_) || objects != view_.header().objects)
            return bad_object(here(), "the stream ends early");
        return {};
    }

    bool place(std::uint16_t command) {
        if (command == format::command_child)
            return ++depth_ <= format::max_depth;
        const std::uint32_t levels = command >> 8U;
        if ((command & 0xffU) != format::command_brother || levels + 1 >= depth_ || !climb(levels))
            return false;
        return next_[depth_ - 1] == position_ || (next_[depth_ - 1] == 0 && levels == 0);
    }

    Verdict object(std::uint16_t command) {
        if (!place(command))
            return bad_object(here(), "a command does not fit the tree");
        if (!is_object(view_, position_))
            return bad_object(here(), "an object is not in the index");
        position_ += sizeof(format::Head);
        const Verdict verdict = attributes();
        return verdict.ok() ? friends() : verdict;
    }

    Verdict attributes() {
        while (at<format::U32>(here()) != 0) {
            const std::uint8_t* where = here();
            if (!advance(sizeof(format::Attribute), sizeof(format::U32)))
                return bad_object(where, "the stream ends inside an attribute");
            const auto& entry = at<format::Attribute>(where);
            const ByteSpan bank = view_.bank_of(entry.offset);
            const std::uint32_t offset = entry.offset & offset_bits;
            if ((entry.offset & format::main_offset) != 0 && view_.main == nullptr)
                return bad_object(where, "a value is in the main file of a split scene, and this is one of its pieces");
            if (offset % 2 != 0 || offset > bank.size() || entry.length > bank.size() - offset)
                return bad_object(where, "a value lies outside its bank or at an odd offset");
            if (entry.tag == raw(tag::Name) && (entry.length == 0 || bank[offset + entry.length - 1] != 0))
                return bad_object(where, "a name does not end in NUL");
        }
        return advance(sizeof(format::U32), sizeof(format::U32)) ? Verdict() : bad_object(here(), "the stream is cut");
    }

    Verdict friends() {
        next_[depth_ - 1] = 0;
        for (bool first = true; at<format::U32>(here()) != 0; first = false) {
            const std::uint8_t* where = here();
            if (!advance(sizeof(format::Friend), sizeof(format::U32)))
                return bad_object(where, "the stream ends inside a friend");
            const auto& entry = at<format::Friend>(where);
            const std::uint32_t target = position_ + static_cast<std::uint32_t>(std::int32_t{entry.distance});
            // NEXT is proved when the walk arrives at that brother.
            if (first && entry.tag == raw(tag::Next) && target != 0)
                next_[depth_ - 1] = target;
            else if (!is_object(view_, target))
                return bad_object(where, "a friend does not lead to an object");
        }
        const bool room = advance(sizeof(format::U32), sizeof(format::U16) + sizeof(format::U32));
        return room ? Verdict() : bad_object(here(), "the stream is cut");
    }

    const ImageView& view_;
    std::uint32_t position_ = 0;
    std::uint32_t depth_ = 0;
    /// For each open level, where its last object says that its next brother is; 0 if it does not say.
    std::array<std::uint32_t, format::max_depth> next_{};
};

} // namespace

Verdict check_header(ByteSpan whole, ImageView& view) {
    if (whole.size() < sizeof(format::U32) || at<format::U32>(whole.data()) != format::key_wild)
        return {Status::ErrorFormat, whole.data(), "it does not start with WILD"};
    if (whole.size() < headers_size)
        return {Status::ErrorRead, whole.data() + whole.size(), "it ends inside its header"};
    const auto& header = at<format::Header>(whole.data() + sizeof(format::Chunk));
    if (header.version != format::format_version ||
        (header.flags & ~(format::header_compact | format::header_part)) != 0)
        return {Status::ErrorVersion, whole.data() + sizeof(format::Chunk), "its version or flags are unknown"};
    const std::uint32_t size = at<format::Chunk>(whole.data()).size;
    if (size > format::max_image - sizeof(format::Chunk) || size < sizeof(format::Header) ||
        header.chip > size - sizeof(format::Header) || header.room > format::max_image ||
        header.room < size + sizeof(format::Chunk) - header.chip)
        return bad_chunk(whole.data(), "the sizes in the header disagree");
    if (size + sizeof(format::Chunk) > whole.size())
        return {Status::ErrorRead, whole.data() + whole.size(), "it is shorter than its header says"};
    view.image = whole.first(size + sizeof(format::Chunk) - header.chip);
    view.chip = whole.subspan(view.image.size(), header.chip);
    return {};
}

Verdict check_chunks(ImageView& view) {
    const auto& top = at<format::Chunk>(view.image.data());
    ByteSpan rest = view.image.subspan(sizeof(format::Chunk));
    if (top.data % 4 != 0 || top.data < sizeof(format::Header) || top.data > rest.size())
        return bad_chunk(view.image.data(), "the root's data has a wrong size");
    rest = rest.subspan(top.data);
    std::size_t chip_left = view.chip.size();
    std::uint32_t childs = 0;
    for (; !rest.empty(); ++childs) {
        const std::uint8_t* where = rest.data();
        if (rest.size() < sizeof(format::Chunk))
            return bad_chunk(where, "a chunk header is cut");
        const auto& chunk = at<format::Chunk>(where);
        rest = rest.subspan(sizeof(format::Chunk));
        if (chunk.size % 4 != 0 || chunk.data % 4 != 0 || chunk.data > chunk.size)
            return bad_chunk(where, "a chunk's sizes disagree");
        if (chunk.key == format::key_chip) {
            if (!rest.empty() || chunk.size != chip_left || chunk.data != chip_left)
                return bad_chunk(where, "CHIP is not last, or not of the size in the header");
            chip_left = 0;
            continue;
        }
        if (chunk.size > rest.size())
            return bad_chunk(where, "a chunk runs past the root's end");
        if (chunk.key == format::key_objects)
            view.stream = rest.first(chunk.data);
        else if (chunk.key == format::key_data)
            view.bank = rest.first(chunk.data);
        else if (chunk.key == format::key_index)
            view.index = rest.first(chunk.data);
        rest = rest.subspan(chunk.size);
    }
    if (childs != top.childs || chip_left != 0 || view.bank.data() == nullptr ||
        view.stream.size() < sizeof(format::U16) + shortest_tail || !std::has_single_bit(view.index.size()))
        return bad_chunk(view.image.data(), "a chunk is missing or too small");
    return {};
}

Verdict check_objects(const ImageView& view) {
    const Verdict verdict = check_index(view);
    return verdict.ok() ? StreamCheck(view).run() : verdict;
}

} // namespace wild
