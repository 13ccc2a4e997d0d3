// Loads compiled files from disk, and reads and writes the chunks by which they name each other.
#include "graph/files.hpp"

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "graph/xpk/filters.hpp"

namespace wild {

namespace fs = std::filesystem;

UnpackedFile::UnpackedFile(Bytes file)
    : packing(packing_name(file)), file_bytes(file.size()), bytes(or_throw(unpack(std::move(file)))) {}

UnpackedFile::UnpackedFile(ByteSpan file)
    : packing(packing_name(file)), file_bytes(file.size()), bytes(unpacked_copy(file)) {}

UnpackedFile read_unpacked(const fs::path& file) {
    const auto read = [&] {
        const InputFile input(file);
        return UnpackedFile(input.bytes());
    };
    // Passing through a Result adds the file's name to any problem.
    return or_throw(guarded(read, file.string()));
}

CompiledFile::CompiledFile(const fs::path& file, const CompiledFile* main)
    : CompiledFile(file, read_unpacked(file), main) {}

CompiledFile::CompiledFile(fs::path file, UnpackedFile unpacked, const CompiledFile* main)
    : path(std::move(file)), packing(std::move(unpacked.packing)), file_bytes(unpacked.file_bytes),
      stored_bytes(unpacked.bytes.size()) {
    const ImageView* const main_view = main != nullptr ? &main->view : nullptr;
    try {
        image = or_throw(load_image(std::move(unpacked.bytes)));
        view = or_throw(view_image(image, main_view));
        graph = or_throw(read_graph(view));
        if (!hash_matches(view))
            throw Problem("the image is damaged: its bytes do not give the hash in its header");
    } catch (const Problem& problem) {
        throw Problem(problem.what(), problem.fix(), path.string());
    }
}

void set_link(Graph& graph, ObjectIndex link, std::size_t number, std::string_view file) {
    const format::Link record{.number = static_cast<std::uint32_t>(number), .id = raw(graph[link].id), .hash = 0};
    graph.set(link, tag::Link, bytes_of(record));

    Chunk chunk{.key = format::key_link};
    append(chunk.data, as_bytes(std::string(file) + '\0'));
    graph.chunks().push_back(std::move(chunk));
}

LinkReader::LinkReader(const Graph& graph, fs::path folder) : graph_(graph), folder_(std::move(folder)) {
    for (const Chunk& chunk : graph.chunks()) {
        if (chunk.key == format::key_link)
            file_names_.push_back(text_before_nul(as_text(chunk.data)));
    }
}

LinkTarget LinkReader::operator()(ObjectIndex link) const {
    const auto record = graph_.attribute_as<format::Link>(link, tag::Link);
    if (!record || record->number >= file_names_.size())
        throw Problem("a link names no file");
    return {.file = folder_ / file_names_[record->number], .record = *record};
}

std::optional<fs::path> main_file_of(const fs::path& path, ByteSpan image) {
    const Result<ChunkView> root_chunk = read_chunk(image);
    if (!root_chunk)
        return std::nullopt;
    for (const ChunkView& chunk : root_chunk->children) {
        if (chunk.key == format::key_main)
            return path.parent_path() / text_before_nul(as_text(chunk.data));
    }
    return std::nullopt;
}

} // namespace wild
