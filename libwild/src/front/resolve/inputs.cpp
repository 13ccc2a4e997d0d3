#include "front/resolve/inputs.hpp"

#include "base/text.hpp"
#include "front/model/nodes.hpp"
#include "front/parse/parse.hpp"

#include <wild/file.hpp>
#include <wild/xpk.hpp>

namespace wild {
namespace {

namespace fs = std::filesystem;

Dialect dialect_of(const fs::path& path, std::string_view text) {
    const std::string extension = lower(path.extension().string());
    if (extension == ".xml" || extension == ".wabl")
        return extension == ".xml" ? Dialect::Xml : Dialect::Wabl;
    const std::size_t first = text.find_first_of("<!");
    return first != std::string_view::npos && text[first] == '<' ? Dialect::Xml : Dialect::Wabl;
}

/// The Amiga ignores letter case in file names, so a near miss is common.
std::string similar_file(const fs::path& path) {
    Suggestion suggestion(path.filename().string());
    std::error_code unreadable;
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(path.parent_path() / ".", unreadable))
        names.insert(entry.path().filename().string());
    for (const std::string& name : names)
        suggestion.consider(name);
    return suggestion.fix();
}

} // namespace

fs::path file_named(Text name, const Source& source) {
    std::string text(trim(name.value));
    if (text.empty() || text.find('\0') != std::string::npos)
        throw Problem(fmt::format("{} is not a file's name", quote(text)));
    std::ranges::replace(text, '\\', '/');
    return source.path.parent_path() / text;
}

bool is_missing(const fs::path& path) {
    std::error_code error;
    return fs::status(path, error).type() == fs::file_type::not_found;
}

Bytes Inputs::read(const fs::path& path, bool unpacked) {
    if (is_missing(path))
        throw Problem(fmt::format("there is no file '{}'", printable(path.string())), similar_file(path));
    try {
        Bytes bytes = or_throw(read_file(path));
        files_.push_back(path);
        return unpacked ? or_throw(unpack(std::move(bytes))) : bytes;
    } catch (const Problem& problem) {
        throw Problem(fmt::format("'{}': {}", printable(path.string()), problem.what()), problem.fix());
    }
}

const Document* Inputs::document(const fs::path& path) {
    std::error_code unknown;
    const fs::path key = fs::weakly_canonical(path.parent_path() / ".", unknown) / path.filename();
    if (const auto known = by_path_.find(key); known != by_path_.end())
        return known->second;
    if (is_model_file(path)) {
        Document& document = add({path, {}, Dialect::Model});
        const std::string name = usable_name(path.stem().string());
        document.add_field(
            document.add_node(nullptr, by_path_.empty() ? "Arena" : "Alien", document.keep_text(name), 0),
            {"mesh", "."});
        return by_path_[key] = &document;
    }
    std::string text(as_text(read(path)));
    if ((source_bytes_ += text.size()) > max_source_bytes)
        throw Problem(fmt::format("the sources add up to more than the limit of {} MiB", max_source_bytes >> 20U));
    if (text.starts_with("WILD") && text.find('\0') != std::string::npos)
        throw Problem(fmt::format("'{}' is compiled, and not a source", printable(path.string())),
                      "to link a part, end its name in .wild");
    const Dialect dialect = dialect_of(path, text);
    Document& document = add({path, std::move(text), dialect});
    const bool sound = dialect == Dialect::Xml ? parse_xml(document, report_) : parse_wabl(document, report_);
    return by_path_[key] = sound ? &document : nullptr;
}

} // namespace wild
