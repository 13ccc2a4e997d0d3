#include "support.hpp"

#include <sys/wait.h>

namespace wild::test {

fs::path shared_data() {
    return source_dir().parent_path() / "shared/data";
}

std::string text_of(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
        text += to_string(diagnostic);
    return text;
}

Bytes read(const fs::path& path) {
    return must(read_file(path));
}

std::string read_text(const fs::path& path) {
    return std::string(as_text(read(path)));
}

std::string word(const fs::path& path) {
    std::string result = "'";
    for (const char c : path.string())
        result += c == '\'' ? "'\\''" : std::string(1, c);
    return result + "'";
}

Scratch::Scratch() {
    std::string name = fs::temp_directory_path() / "wild-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throw std::runtime_error("cannot make a scratch folder");
    path_ = fs::path(name) / "files";
    fs::create_directory(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_.parent_path(), ignored);
}

fs::path Scratch::write(const fs::path& name, ByteSpan bytes) const {
    fs::create_directories((path_ / name).parent_path());
    EXPECT_EQ(text_of(write_file(path_ / name, bytes)), "");
    return path_ / name;
}

Outcome Scratch::run(const std::string& command) const {
    const int status = std::system(
        fmt::format("cd {0} && export BUILD={1} PATH={1}/bin:{2}/scripts:\"$PATH\" && ({3}\n) >../out 2>../err",
                    word(path_), word(build_dir()), word(source_dir()), command)
            .c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text(path_ / "../out"), read_text(path_ / "../err")};
}

std::string Scratch::output(const std::string& command) const {
    Outcome outcome = run(command);
    if (outcome.status != 0)
        throw std::runtime_error(fmt::format("{}\ngave {}:\n{}{}", command, outcome.status, outcome.out, outcome.err));
    return std::move(outcome.out);
}

Result<Compiled> Scratch::compile(std::string_view text, const CompileOptions& options) const {
    return wild::compile(write(text.starts_with('!') ? "scene.wabl" : "scene.xml", text), options);
}

Graph Scratch::graph(std::string_view text, const CompileOptions& options) const {
    return must(compile(text, options)).graph;
}

std::string Scratch::errors(std::string_view text, const CompileOptions& options) const {
    return text_of(compile(text, options).diagnostics);
}

ObjectIndex object_at(const Graph& graph, std::string_view path) {
    for (const ObjectIndex object : graph.walk())
        if (graph.path(object) == path)
            return object;
    throw std::runtime_error(fmt::format("there is no object {}", path));
}

std::vector<std::int32_t> numbers(const Graph& graph, std::string_view path, Tag tag, std::size_t size) {
    const ByteSpan bytes = graph.attribute(object_at(graph, path), tag).value_or(ByteSpan());
    std::vector<std::int32_t> result;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (i % size == 0)
            result.push_back(static_cast<std::int8_t>(bytes[i]));
        else
            result.back() = result.back() * 256 + bytes[i];
    }
    return result;
}

std::string friend_path(const Graph& graph, std::string_view path, Tag tag) {
    const auto target = graph.find_friend(object_at(graph, path), tag);
    return target ? graph.path(*target) : "";
}

Bytes Random::bytes(std::size_t size) {
    Bytes result;
    const std::uint32_t alphabet = 1U << (1 + below(8));
    while (result.size() < size) {
        const std::size_t distance =
            result.empty() || below(3) == 0 ? 0 : 1 + below(std::min<std::size_t>(result.size(), 1U << below(16)));
        for (std::size_t count = 1 + below(1U << below(distance != 0 ? 9 : 6)); count != 0; --count)
            result.push_back(distance != 0 ? result[result.size() - distance]
                                           : static_cast<std::uint8_t>(below(alphabet)));
    }
    result.resize(size);
    return result;
}

Graph Random::graph(std::size_t objects, std::size_t largest_value) {
    Graph graph;
    std::vector<ObjectIndex> open{graph.add(std::nullopt, type::Scene)};
    open.push_back(graph.add(open.back(), type::World));
    const bool has_chip = below(3) != 0;
    while (graph.size() < objects) {
        while (open.size() > 2 && (below(2) == 0 || open.size() == format::max_depth))
            open.pop_back();
        open.push_back(graph.add(open.back(), TypeId{format::game_range + below(50)}));
        graph.set_name(open.back(), fmt::format("n{}", graph.size()));
        for (std::uint32_t count = below(4); count != 0; --count)
            graph.set(open.back(), Tag{1 + below(20)}, bytes(below(1 + (largest_value >> below(12)))),
                      has_chip && below(4) == 0 ? Bank::Chip : Bank::Any);
    }
    for (std::size_t count = objects; count != 0; --count)
        graph.set_friend(ObjectIndex{below(objects)}, Tag{100 + below(5)}, ObjectIndex{below(objects)});
    assign_ids(graph);
    return graph;
}

Bytes transcript(const Graph& graph) {
    Bytes out;
    const auto add = [&](std::size_t number) { put(out, format::U32{static_cast<std::uint32_t>(number)}); };
    for (const ObjectIndex index : graph.walk()) {
        const Object& object = graph[index];
        add(raw(object.type));
        add(raw(object.id));
        add(object.parent ? raw(graph[*object.parent].id) : 0);
        for (const Attribute& attribute : object.attributes) {
            if (attribute.tag == tag::Imports)
                continue;
            const ByteSpan value = graph.attribute(index, attribute.tag).value_or(ByteSpan());
            add(raw(attribute.tag));
            add(value.size());
            append(out, value);
            pad_to(out, 4);
        }
        for (const Friend& entry : object.friends) {
            add(raw(entry.tag));
            add(raw(graph[graph.find_friend(index, entry.tag).value_or(index)].id));
        }
    }
    return out;
}

} // namespace wild::test
