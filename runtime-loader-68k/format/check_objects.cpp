// Checks an image's index, and then its object stream in one pass. An image that passes can be walked by view.hpp with
// no further checks: the commands form a tree, each value lies in its bank, and each friend leads to an object.
#include <wild/format/check.hpp>

namespace wild {
namespace {

using format::at;

constexpr std::uint32_t command_size = sizeof(format::U16);
/// The size of the 0 that ends a list or the stream. Each head and list entry starts with a long that is not 0.
constexpr std::uint32_t terminator_size = sizeof(format::U32);

Verdict bad_object(const std::uint8_t* where, const char* what) {
    return {Status::ErrorObjects, where, what};
}

/// Whether an offset in the stream is even, and leaves room for an object and the stream's end.
bool can_hold_object(const ImageView& view, std::uint32_t offset) {
    return offset % 2 == 0 && offset <= view.stream.size() - shortest_stream_tail;
}

/// Whether an object starts at an offset in the stream. The index serves as the set of all objects: the check proves
/// that each object is in it, and that it has no more entries than there are objects.
bool is_object(const ImageView& view, std::uint32_t offset) {
    if (!can_hold_object(view, offset))
        return false;
    const ObjectView object(view, &view.stream[offset]);
    return find(view, object.id()) == object;
}

Verdict check_index(const ImageView& view) {
    std::uint32_t used_slots = 0;
    for (std::size_t slot = 0; slot < view.index.size(); slot += sizeof(format::U32)) {
        const std::uint32_t offset = at<format::U32>(&view.index[slot]);
        if (!can_hold_object(view, offset))
            return bad_object(&view.index[slot], "an index entry points outside the stream");
        if (offset != 0)
            ++used_slots;
    }
    if (used_slots != view.header().objects)
        return bad_object(view.index.data(), "the index miscounts the objects");
    return {};
}

/// Checks the value of the attribute whose entry is at `where`.
Verdict check_value(const ImageView& view, const std::uint8_t* where) {
    const auto& entry = at<format::Attribute>(where);
    if ((entry.offset & format::main_offset) != 0 && view.main == nullptr)
        return bad_object(where, "a value is in the main file of a split scene, and this is one of its pieces");

    const ByteSpan bank = view.bank_of(entry.offset);
    const std::uint32_t offset = entry.offset & offset_bits;
    if (offset % 2 != 0 || offset > bank.size() || entry.length > bank.size() - offset)
        return bad_object(where, "a value lies outside its bank or at an odd offset");

    const ByteSpan value = bank.subspan(offset, entry.length);
    if (entry.tag == raw(tag::Name) && (value.empty() || value.back() != 0))
        return bad_object(where, "a name does not end in NUL");
    return {};
}

/// Walks the stream once. After each step, the stream is known to hold the long that will be read next.
class StreamChecker {
public:
    explicit StreamChecker(const ImageView& view) : view_(view) {}

    Verdict run() {
        if (at<format::U16>(here()) != format::command_child)
            return bad_object(here(), "the stream does not start with a child");
        for (std::uint32_t object_count = 0;; ++object_count) {
            const std::uint16_t command = at<format::U16>(here());
            position_ += command_size;
            if (is_at_terminator())
                return check_end(command, object_count);
            const Verdict verdict = check_object(command);
            if (!verdict.ok())
                return verdict;
        }
    }

private:
    /// Stands for the position of a next brother where an object has no NEXT friend.
    static constexpr std::uint32_t no_next_friend = 0;

    const std::uint8_t* here() const { return view_.stream.data() + position_; }
    bool is_at_terminator() const { return at<format::U32>(here()) == 0; }
    bool has_room_for(std::uint32_t bytes) const { return position_ + bytes <= view_.stream.size(); }

    /// Goes up the tree. Returns false if an object that it leaves has a NEXT friend, which then leads nowhere.
    bool leave_levels(std::uint32_t count) {
        for (std::uint32_t i = 0; i < count; ++i) {
            --depth_;
            if (next_brothers_[depth_] != no_next_friend)
                return false;
        }
        return true;
    }

    /// Moves to the level at which a command puts its object. Returns false if the tree has no such place.
    bool follow_command(std::uint16_t command) {
        if (command == format::command_child) {
            ++depth_;
            return depth_ <= format::max_depth;
        }
        const std::uint32_t kind = command & 0xffU;
        const std::uint32_t levels_up = command >> 8U;
        const bool reaches_root = levels_up + 1 >= depth_; // The root can have no brother.
        if (kind != format::command_brother || reaches_root || !leave_levels(levels_up))
            return false;

        // The brother before must name this object as NEXT. Only one that has no children may leave that out.
        const std::uint32_t named_position = next_brothers_[depth_ - 1];
        return named_position == position_ || (named_position == no_next_friend && levels_up == 0);
    }

    Verdict check_end(std::uint16_t command, std::uint32_t object_count) {
        if (command != format::command_brother || !leave_levels(depth_) || object_count != view_.header().objects)
            return bad_object(here(), "the stream ends early");
        return {};
    }

    Verdict check_object(std::uint16_t command) {
        if (!follow_command(command))
            return bad_object(here(), "a command does not fit the tree");
        if (!is_object(view_, position_))
            return bad_object(here(), "an object is not in the index");
        position_ += sizeof(format::Head);
        const Verdict verdict = check_attributes();
        if (!verdict.ok())
            return verdict;
        return check_friends();
    }

    Verdict check_attributes() {
        while (!is_at_terminator()) {
            const std::uint8_t* const where = here();
            position_ += sizeof(format::Attribute);
            if (!has_room_for(terminator_size))
                return bad_object(where, "the stream ends inside an attribute");
            const Verdict verdict = check_value(view_, where);
            if (!verdict.ok())
                return verdict;
        }
        position_ += terminator_size;
        if (!has_room_for(terminator_size))
            return bad_object(here(), "the stream is cut");
        return {};
    }

    Verdict check_friends() {
        std::uint32_t& next_brother = next_brothers_[depth_ - 1];
        next_brother = no_next_friend;
        const std::uint8_t* const first_entry = here();
        while (!is_at_terminator()) {
            const std::uint8_t* const where = here();
            position_ += sizeof(format::Friend);
            if (!has_room_for(terminator_size))
                return bad_object(where, "the stream ends inside a friend");

            const auto& entry = at<format::Friend>(where);
            const std::uint32_t target = position_ + static_cast<std::uint32_t>(std::int32_t{entry.distance});
            // A NEXT friend is checked later, when the walk arrives at that brother.
            if (where == first_entry && entry.tag == raw(tag::Next) && target != no_next_friend)
                next_brother = target;
            else if (!is_object(view_, target))
                return bad_object(where, "a friend does not lead to an object");
        }
        position_ += terminator_size;
        if (!has_room_for(command_size + terminator_size))
            return bad_object(here(), "the stream is cut");
        return {};
    }

    const ImageView& view_;
    std::uint32_t position_ = 0; ///< In bytes from the stream's start.
    std::uint32_t depth_ = 0;    ///< Of the latest object. The root's is 1.
    /// For the latest object and each of its ancestors, from the root down: the position that its NEXT friend leads to.
    std::array<std::uint32_t, format::max_depth> next_brothers_{};
};

} // namespace

Verdict check_objects(const ImageView& view) {
    const Verdict verdict = check_index(view);
    if (!verdict.ok())
        return verdict;
    return StreamChecker(view).run();
}

} // namespace wild
