// Reads files, and chooses the parser for each source.
#include "front/tree/inputs.hpp"

#include "front/parse/parse.hpp"
#include "front/parse/spelling.hpp"
#include "import/model.hpp"

#include <wild/file.hpp>
#include <wild/xpk.hpp>

namespace wild {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t bytes_in_mebibyte = std::size_t{1024} * 1024;

/// The extension decides. With any other extension, the first character that could start an element or a record does.
Dialect detect_dialect(const fs::path& path, std::string_view text) {
    const std::string extension = lower(path.extension().string());
    if (extension == ".xml")
        return Dialect::Xml;
    if (extension == ".wabl")
        return Dialect::Wabl;
    const std::size_t first = text.find_first_of("<!");
    const bool starts_element = first != std::string_view::npos && text[first] == '<';
    return starts_element ? Dialect::Xml : Dialect::Wabl;
}

bool looks_compiled(std::string_view text) {
    return text.starts_with("WILD") && text.find('\0') != std::string_view::npos;
}

/// Suggests a file in the same folder. The Amiga ignores letter case in file names, so near misses are common.
std::string suggest_similar_file(const fs::path& path) {
    // The names are sorted so that the suggestion does not depend on the order of the directory.
    std::set<std::string> names;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(path.parent_path() / ".", ignored))
        names.insert(entry.path().filename().string());

    Suggestion suggestion(path.filename().string());
    for (const std::string& name : names)
        suggestion.consider(name);
    return suggestion.fix();
}

/// Returns the same key for each spelling of a source's path. A symbolic link to a source is a source of its own, since
/// the files that it names are relative to the link.
fs::path document_key(const fs::path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(path.parent_path() / ".", ignored) / path.filename();
}

} // namespace

Bytes Inputs::read(const fs::path& path, PackedFile packed) {
    if (is_missing_file(path))
        throw Problem(fmt::format("there is no file '{}'", printable(path.string())), suggest_similar_file(path));
    try {
        Bytes bytes = or_throw(read_file(path));
        files_.push_back(path);
        if (packed == PackedFile::Unpack)
            return or_throw(unpack(std::move(bytes)));
        return bytes;
    } catch (const Problem& problem) {
        throw Problem(fmt::format("'{}': {}", printable(path.string()), problem.what()), problem.fix());
    }
}

const Document* Inputs::document(const fs::path& path) {
    const fs::path key = document_key(path);
    const auto known = documents_by_path_.find(key);
    if (known != documents_by_path_.end())
        return known->second;

    const Document* const document = is_model_file(path) ? &wrap_model(path) : parse_source(path);
    documents_by_path_.emplace(key, document);
    return document;
}

const Document* Inputs::parse_source(const fs::path& path) {
    std::string text(as_text(read(path)));
    source_bytes_ += text.size();
    if (source_bytes_ > max_source_bytes) {
        throw Problem(
            fmt::format("the sources add up to more than the limit of {} MiB", max_source_bytes / bytes_in_mebibyte));
    }
    if (looks_compiled(text)) {
        throw Problem(fmt::format("'{}' is compiled, and not a source", printable(path.string())),
                      "to link a part, end its name in .wild");
    }

    const Dialect dialect = detect_dialect(path, text);
    Document& document = add_document({.path = path, .text = std::move(text), .dialect = dialect});
    const bool is_usable = dialect == Dialect::Xml ? parse_xml(document, report_) : parse_wabl(document, report_);
    return is_usable ? &document : nullptr;
}

/// A model that is compiled or linked directly stands for a source with one object, whose `mesh` is that model. The
/// object is an arena if the model is the main source, and an alien if it is linked.
const Document& Inputs::wrap_model(const fs::path& path) {
    const bool is_main_source = documents_by_path_.empty();
    Document& document = add_document({.path = path, .text = {}, .dialect = Dialect::Model});
    const std::string_view name = document.keep_text(sanitize_name(path.stem().string()));
    Node& root = document.add_node(nullptr, is_main_source ? "Arena" : "Alien", name, 0);
    // The value is not read, since ModelLoader takes the document's own path.
    document.add_field(root, {.word = "mesh", .value = "."});
    return document;
}

Document& Inputs::add_document(Source source) {
    documents_.push_back(std::make_unique<Document>(std::move(source)));
    return *documents_.back();
}

void Inputs::drop_trees() {
    for (const auto& document : documents_)
        document->drop_tree();
}

fs::path file_named_in(const Source& source, std::string_view name) {
    std::string relative(trim(name));
    if (relative.empty() || relative.find('\0') != std::string::npos)
        throw Problem(fmt::format("{} is not a file's name", quote(relative)));
    std::ranges::replace(relative, '\\', '/');
    return source.path.parent_path() / relative;
}

bool is_missing_file(const fs::path& path) {
    std::error_code ignored;
    return fs::status(path, ignored).type() == fs::file_type::not_found;
}

} // namespace wild
