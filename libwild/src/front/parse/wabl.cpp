// WABL, the text format of the 1999 engine. Its Ref and Vek objects are values, and become fields here.
#include "base/text.hpp"
#include "front/parse/parse.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/container_hash/hash.hpp>

#include <array>
#include <unordered_map>

namespace wild {
namespace {

struct WablRecord {
    char kind = 0;
    std::string_view word;
    std::string_view value;
    std::uint32_t offset = 0;
    std::uint32_t value_offset = 0;
};

/// An object that has not been closed yet.
struct Open {
    WablRecord record;
    Node* node = nullptr; ///< Takes its fields: for a Vek or a relative Ref, that is the owner.
    bool is_vek = false;
    std::array<std::string_view, 3> parts{};
};

class WablReader {
public:
    WablReader(Document& document, Report& report)
        : document_(document), report_(report), text_(document.source().text) {}

    bool read() {
        if (text_.starts_with("\xFF\xFE") || text_.starts_with("\xFE\xFF"))
            return fail(0, "the file is UTF-16, and WABL is read as UTF-8 or Latin-1", "save it as UTF-8");
        text_ = document_.source().text = from_amiga_text(text_);
        for (std::size_t at = 0; (at = text_.find('!', at)) != std::string_view::npos;) {
            WablRecord record;
            if (!scan(at, record) || !apply(record))
                return false;
        }
        if (!open_.empty()) {
            const WablRecord& last = open_.back().record;
            return fail(last.offset, fmt::format("the file ends before {} is closed", title(last)), close_fix(last));
        }
        return document_.root() != nullptr ||
               fail(0, "the file holds no object", "start XML with <scene>, and WABL with !#Scene/[name]");
    }

private:
    using Key = std::tuple<const Node*, std::string, std::string_view>;

    static std::string title(const WablRecord& record) {
        return fmt::format("{} {}", printable(record.word), quote(record.value));
    }

    static std::string close_fix(const WablRecord& record) {
        return fmt::format("close it with !-{}/[{}]", printable(record.word), printable(record.value.substr(0, 80)));
    }

    bool fail(std::size_t offset, const std::string& message, const std::string& fix) {
        report_.error({&document_.source(), static_cast<std::uint32_t>(offset)}, message, fix);
        return false;
    }

    /// Reads the record at `at`, and moves past it.
    bool scan(std::size_t& at, WablRecord& record) {
        constexpr std::string_view form = "a record reads !#Type/[name], !-Type/[name], !$Field/[value], "
                                          "!&Friend/[Type|name] or !*/[remark]";
        if (at + 1 < text_.size() && std::string_view("#-$&*").find(text_[at + 1]) == std::string_view::npos)
            return fail(at, "this '!' starts no record", fmt::format("remove it from the remark; {}", form));
        const std::size_t slash = text_.find_first_of("/[!", at + 1);
        std::size_t end = text_.find(']', at);
        const std::size_t first_end = end;
        while (end != std::string_view::npos && text_.substr(end, 2) == "]]")
            end = text_.find(']', end + 2);
        if (slash != std::string_view::npos && slash + 1 < text_.size() && text_.substr(slash, 2) != "/[")
            return fail(at, "this record lacks its '/['", std::string(form));
        if (end == std::string_view::npos || end < slash)
            return fail(at, "the file ends inside this record", "it may have been cut short");
        record = {text_[at + 1], trim(text_.substr(at + 2, slash - at - 2)), text_.substr(slash + 2, end - slash - 2),
                  static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(slash + 2)};
        if (end != first_end)
            record.value = document_.keep_text(boost::replace_all_copy(std::string(record.value), "]]", "]"));
        if (record.kind == '#' || record.kind == '-')
            record.value = trim(record.value);
        at = end + 1;
        return true;
    }

    bool apply(const WablRecord& record) {
        if (record.kind == '*')
            return true;
        if (record.kind == '#')
            return open(record);
        if (open_.empty())
            return fail(record.offset, "this record is outside every object", "move it inside one");
        if (record.kind == '-')
            return close(record);
        if (open_.back().is_vek)
            set_part(record);
        else
            set(*open_.back().node, {record.word, record.value, record.offset + 2, record.value_offset});
        return true;
    }

    bool open(const WablRecord& record) {
        Node* const parent = open_.empty() ? nullptr : open_.back().node;
        const bool is_vek = same_word(record.word, "Vek");
        const bool is_ref = same_word(record.word, "Ref");
        if ((parent == nullptr && (is_vek || is_ref)) || (parent != nullptr && open_.back().is_vek))
            return fail(record.offset, fmt::format("{} cannot stand here", title(record)),
                        "a Ref or a Vek belongs in an object, and a Vek holds only X, Y and Z");
        Open entry{record, parent, is_vek};
        if (is_ref && same_word(record.value, "Camera"))
            entry.node = node(parent, "Camera", {}, record);
        else if (is_ref && !same_word(record.value, "Relative"))
            fail(record.value_offset, fmt::format("unknown Ref {}", quote(record.value)), "name it Relative or Camera");
        else if (!is_vek && !is_ref)
            entry.node = node(parent, record.word, record.value, record);
        if (entry.node == nullptr)
            return fail(record.offset, "a second root object", "a file holds one object, and all else in it");
        open_.push_back(entry);
        depth_ += entry.node != parent ? 1 : 0;
        check_depth(report_, {&document_.source(), record.offset}, depth_);
        return true;
    }

    /// Opening a type and name again under one parent continues that object.
    Node* node(Node* parent, std::string_view word, std::string_view name, const WablRecord& record) {
        Node* fresh = nullptr;
        Node*& known = record.value.empty() ? fresh : named_[Key(parent, lower(word), name)];
        if (known == nullptr && (parent != nullptr || document_.root() == nullptr))
            known = &document_.add_node(parent, word, name, record.offset + 2);
        return known;
    }

    bool close(const WablRecord& record) {
        const Open entry = open_.back();
        if (!same_word(record.word, entry.record.word) || (!record.value.empty() && record.value != entry.record.value))
            return fail(record.offset,
                        fmt::format("this closes {}, but {} from {} is still open", title(record), title(entry.record),
                                    describe({&document_.source(), entry.record.offset})),
                        close_fix(entry.record));
        open_.pop_back();
        depth_ -= open_.empty() || open_.back().node != entry.node ? 1U : 0U;
        if (entry.is_vek) {
            const std::string_view slot = entry.record.value;
            const auto part = [&](std::size_t i) { return entry.parts[i].empty() ? "0" : entry.parts[i]; };
            set(*entry.node, {same_word(slot, "O") || same_word(slot, "Coords") ? "position" : slot,
                              document_.keep_text(fmt::format("{} {} {}", part(0), part(1), part(2))),
                              entry.record.value_offset, entry.record.offset});
        }
        return true;
    }

    void set_part(const WablRecord& record) {
        const std::size_t axis = record.word.size() == 1 ? std::string_view("xyz").find(lower(record.word[0])) : 3;
        std::string_view rest = record.value;
        const std::string_view number = take_item(rest);
        if (axis > 2)
            fail(record.offset + 2, fmt::format("a Vek has no field {}", quote(record.word)), "use X, Y or Z");
        else if (!trim(rest).empty())
            fail(record.value_offset, fmt::format("{} is not one number", quote(record.value)), "");
        else
            open_.back().parts.at(axis) = number;
    }

    /// As in 1999, a field that is given again takes the later value.
    void set(Node& node, const Field& field) {
        for (Field& earlier : node.fields) {
            if (!same_word(earlier.word, field.word))
                continue;
            if (earlier.value != field.value)
                report_.warning({&document_.source(), field.word_offset},
                                fmt::format("{} is given again, and this value replaces {}", quote(field.word),
                                            quote(earlier.value)),
                                "remove one");
            earlier = {field.word, field.value, field.word_offset, field.value_offset, earlier.next};
            return;
        }
        document_.add_field(node, field);
    }

    Document& document_;
    Report& report_;
    std::string_view text_;
    std::vector<Open> open_;
    std::size_t depth_ = 0;
    std::unordered_map<Key, Node*, boost::hash<Key>> named_;
};

} // namespace

bool parse_wabl(Document& document, Report& report) {
    return WablReader(document, report).read();
}

} // namespace wild
