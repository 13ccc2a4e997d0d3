// Reads WABL, the text format of the 1999 engine, into a syntax tree, with a stack of the objects that are open.
//
// WABL writes two kinds of value as if they were objects: a Vek is a vector, and a Ref is a frame made of Veks. Here
// each Vek becomes a field of the object around it, so that the tree is the same as for XML.
#include "front/parse/parse.hpp"
#include "front/parse/wabl_scanner.hpp"

#include <boost/container_hash/hash.hpp>

#include <unordered_map>

namespace wild {
namespace {

/// The most of an object's name that a suggested fix repeats.
constexpr std::size_t longest_name_in_fix = 80;

/// The components of a Vek, as text. One that is empty or absent is 0.
struct VekComponents {
    std::string_view x;
    std::string_view y;
    std::string_view z;
};

/// An object whose closing record has not been read yet.
struct OpenObject {
    WablRecord opening;
    Node* node = nullptr;      ///< The node that receives the object's fields and children.
    bool has_own_node = false; ///< False for a Vek or a relative Ref, which use the node of the object around them.
    std::optional<VekComponents> vek{}; ///< Set only for a Vek.
};

/// Identifies a named object, so that opening it again can continue it.
struct NamedObjectKey {
    const Node* parent;
    std::string lower_case_word;
    std::string_view name;

    bool operator==(const NamedObjectKey&) const = default;
};

std::size_t hash_value(const NamedObjectKey& key) {
    return boost::hash_value(std::tie(key.parent, key.lower_case_word, key.name));
}

/// Describes an object for a message, as in: Sector 'Hull'.
std::string describe_object(const WablRecord& record) {
    return fmt::format("{} {}", printable(record.word), quote(record.value));
}

std::string fix_for_unclosed(const WablRecord& opening) {
    return fmt::format("close it with !-{}/[{}]", printable(opening.word),
                       printable(opening.value.substr(0, longest_name_in_fix)));
}

bool starts_with_utf16_mark(std::string_view text) {
    return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
}

/// Returns the component that a word names, or null.
std::string_view* find_component(VekComponents& vek, std::string_view word) {
    if (same_word(word, "x"))
        return &vek.x;
    if (same_word(word, "y"))
        return &vek.y;
    if (same_word(word, "z"))
        return &vek.z;
    return nullptr;
}

std::string_view zero_if_empty(std::string_view number) {
    return number.empty() ? "0" : number;
}

/// Reports the mistakes that it can read past, and throws a Problem for the others.
class WablParser {
public:
    WablParser(Document& document, Report& report) : document_(document), report_(report) {}

    void parse() {
        std::string& text = document_.source().text;
        if (starts_with_utf16_mark(text))
            fail(0, "the file is UTF-16, and WABL is read as UTF-8 or Latin-1", "save it as UTF-8");
        text = from_amiga_text(text);

        WablScanner scanner(document_);
        while (const std::optional<WablRecord> record = scanner.next())
            apply(*record);

        if (!open_objects_.empty()) {
            const WablRecord& unclosed = open_objects_.back().opening;
            fail(unclosed.offset, fmt::format("the file ends before {} is closed", describe_object(unclosed)),
                 fix_for_unclosed(unclosed));
        }
        if (document_.root() == nullptr)
            fail(0, "the file holds no object", "start XML with <scene>, and WABL with !#Scene/[name]");
    }

private:
    [[noreturn]] void fail(std::size_t offset, const std::string& message, const std::string& fix) const {
        throw Problem(document_.location(offset), message, fix);
    }

    void apply(const WablRecord& record) {
        switch (record.kind) {
        case WablRecord::Kind::Open:
            open_object(record);
            break;
        case WablRecord::Kind::Close:
            close_object(record);
            break;
        case WablRecord::Kind::Field:
        case WablRecord::Kind::Friend:
            read_field(record);
            break;
        case WablRecord::Kind::Remark:
            break;
        }
    }

    /// Returns the innermost open object, which `record` belongs to.
    OpenObject& object_around(const WablRecord& record) {
        if (open_objects_.empty())
            fail(record.offset, "this record is outside every object", "move it inside one");
        return open_objects_.back();
    }

    void open_object(const WablRecord& record) {
        const bool is_vek = same_word(record.word, "Vek");
        const bool is_ref = same_word(record.word, "Ref");
        const bool is_root = open_objects_.empty();
        const bool is_misplaced = is_root ? is_vek || is_ref : open_objects_.back().vek.has_value();
        if (is_misplaced) {
            fail(record.offset, fmt::format("{} cannot stand here", describe_object(record)),
                 "a Ref or a Vek belongs in an object, and a Vek holds only X, Y and Z");
        }

        Node* const parent = is_root ? nullptr : open_objects_.back().node;
        OpenObject object{.opening = record, .node = parent};
        if (is_vek)
            object.vek.emplace();
        else if (is_ref)
            object.node = &node_for_ref(*parent, record);
        else
            object.node = &find_or_add_node(parent, record.word, record.value, record);
        object.has_own_node = object.node != parent;

        open_objects_.push_back(object);
        if (object.has_own_node)
            ++depth_;
        check_depth(report_, document_.location(record.offset), depth_);
    }

    /// A Ref named Camera is a camera in its owner. A Ref named Relative places the owner itself.
    Node& node_for_ref(Node& owner, const WablRecord& record) {
        if (same_word(record.value, "Camera"))
            return find_or_add_node(&owner, "Camera", {}, record);
        if (!same_word(record.value, "Relative")) {
            report_.error(document_.location(record.value_offset), fmt::format("unknown Ref {}", quote(record.value)),
                          "name it Relative or Camera");
        }
        return owner;
    }

    /// Opening the same type and name again under one parent continues the earlier object.
    Node& find_or_add_node(Node* parent, std::string_view word, std::string_view name, const WablRecord& record) {
        if (record.value.empty())
            return add_node(parent, word, name, record);
        Node*& node = named_objects_[{.parent = parent, .lower_case_word = lower(word), .name = name}];
        if (node == nullptr)
            node = &add_node(parent, word, name, record);
        return *node;
    }

    Node& add_node(Node* parent, std::string_view word, std::string_view name, const WablRecord& record) {
        if (parent == nullptr && document_.root() != nullptr)
            fail(record.offset, "a second root object", "a file holds one object, and all else in it");
        return document_.add_node(parent, word, name, record.word_offset);
    }

    void close_object(const WablRecord& record) {
        const OpenObject& object = object_around(record);
        const WablRecord& opening = object.opening;
        const bool name_matches = record.value.empty() || record.value == opening.value;
        if (!same_word(record.word, opening.word) || !name_matches) {
            fail(record.offset,
                 fmt::format("this closes {}, but {} from {} is still open", describe_object(record),
                             describe_object(opening), describe(document_.location(opening.offset))),
                 fix_for_unclosed(opening));
        }

        if (object.vek)
            set_field(*object.node, field_for_vek(opening, *object.vek));
        if (object.has_own_node)
            --depth_;
        open_objects_.pop_back();
    }

    /// The field has the Vek's name, except that a frame's origin O and a point's Coords are both `position`.
    Field field_for_vek(const WablRecord& opening, const VekComponents& vek) {
        std::string_view word = opening.value;
        if (same_word(word, "O") || same_word(word, "Coords"))
            word = "position";
        const std::string value =
            fmt::format("{} {} {}", zero_if_empty(vek.x), zero_if_empty(vek.y), zero_if_empty(vek.z));
        return {.word = word,
                .value = document_.keep_text(value),
                .word_offset = opening.value_offset,
                .value_offset = opening.offset};
    }

    void read_field(const WablRecord& record) {
        OpenObject& object = object_around(record);
        if (object.vek) {
            set_component(*object.vek, record);
            return;
        }
        set_field(*object.node, {.word = record.word,
                                 .value = record.value,
                                 .word_offset = record.word_offset,
                                 .value_offset = record.value_offset});
    }

    void set_component(VekComponents& vek, const WablRecord& record) {
        std::string_view* const component = find_component(vek, record.word);
        if (component == nullptr) {
            report_.error(document_.location(record.word_offset),
                          fmt::format("a Vek has no field {}", quote(record.word)), "use X, Y or Z");
            return;
        }
        std::string_view rest = record.value;
        const std::string_view number = take_item(rest);
        if (!trim(rest).empty()) {
            report_.error(document_.location(record.value_offset),
                          fmt::format("{} is not one number", quote(record.value)));
            return;
        }
        *component = number;
    }

    /// As in the 1999 engine, a field that is given again takes the later value.
    void set_field(Node& node, const Field& field) {
        for (Field& earlier : node.fields) {
            if (same_word(earlier.word, field.word)) {
                replace_field(earlier, field);
                return;
            }
        }
        document_.add_field(node, field);
    }

    void replace_field(Field& earlier, Field later) {
        if (earlier.value != later.value) {
            report_.warning(
                document_.location(later.word_offset),
                fmt::format("{} is given again, and this value replaces {}", quote(later.word), quote(earlier.value)),
                "remove one");
        }
        later.next = earlier.next;
        earlier = later;
    }

    Document& document_;
    Report& report_;
    std::vector<OpenObject> open_objects_; ///< The outermost object is first.
    std::size_t depth_ = 0;                ///< How many of the open objects have nodes of their own.
    std::unordered_map<NamedObjectKey, Node*, boost::hash<NamedObjectKey>> named_objects_;
};

} // namespace

bool parse_wabl(Document& document, Report& report) {
    WablParser parser(document, report);
    return report.attempt(document.location(0), [&] { parser.parse(); });
}

} // namespace wild
