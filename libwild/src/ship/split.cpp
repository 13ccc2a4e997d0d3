// A scene as several files. Values that several of them use are in the main file's banks.
#include "base/text.hpp"
#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "graph/files.hpp"
#include "graph/graft.hpp"

#include <wild/ship.hpp>

#include <tbb/parallel_for.h>

#include <map>
#include <set>

namespace wild {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_name = 30;
/// A value this small costs a piece less than it would keep the main file's memory.
constexpr std::size_t largest_copied = sizeof(format::Ref);

bool is_geometry(TypeId type) {
    return type >= type::Nebula && type <= type::Shell;
}

/// Names that AmigaDOS takes, and tells apart without regard to letter case.
class FileNames {
public:
    explicit FileNames(const fs::path& main)
        : stem_(short_stem(main.stem().string())), taken_{lower(main.filename().string())} {
        const std::string name = main.filename().string();
        if (name.size() > longest_name || name.find(':') != std::string::npos)
            throw Problem(fmt::format("AmigaDOS cannot name a file {}", quote(name)),
                          "use at most 30 characters, and no ':'");
    }

    std::string make(std::string_view object) {
        const std::string stem = fmt::format("{}-{}", stem_, object.empty() ? "piece" : plain(object));
        for (std::size_t& number = counts_[lower(stem.substr(0, 20))];;) {
            const std::string end = ++number == 1 ? ".wild" : fmt::format("{}.wild", number);
            if (std::string name = stem.substr(0, longest_name - end.size()) + end; taken_.insert(lower(name)).second)
                return name;
        }
    }

private:
    static std::string plain(std::string_view text) {
        std::string name(text);
        std::ranges::replace_if(
            name, [](char c) { return (lower(c) < 'a' || lower(c) > 'z') && (c < '0' || c > '9') && c != '-'; }, '_');
        return name;
    }

    /// Another scene in the same folder must not get the same one.
    static std::string short_stem(const std::string& stem) {
        return stem.size() <= 16 && plain(stem) == stem
                   ? stem
                   : fmt::format("{:.10}_{:05x}", plain(stem), raw(hash_path(stem)) & 0xfffffU);
    }

    std::string stem_;
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> counts_;
};

struct Piece {
    ObjectIndex root;
    std::string name;
    std::size_t depth = 0;
    std::size_t holder = 0;         ///< The file that links it.
    ObjectIndex link{};             ///< In the holder's graph.
    std::vector<ObjectIndex> own{}; ///< With the roots of the pieces that it links.
    Graph graph{};
};

class Splitter {
public:
    Splitter(const Compiled& scene, const fs::path& path)
        : whole_(scene.graph), path_(path), file_(whole_.size()), frames_(world_frames(whole_)) {
        const std::set<ObjectIndex> linked(scene.linked.begin(), scene.linked.end());
        FileNames names(path);
        pieces_.push_back({Graph::root, path.filename().string()});
        for (const ObjectIndex object : whole_.walk()) {
            const std::size_t holder = file_[raw(object)] = file_[raw(whole_[object].parent.value_or(object))];
            pieces_[holder].own.push_back(object);
            if ((linked.contains(object) || whole_.attribute(object, tag::Streamed)) &&
                whole_[object].type > type::World && pieces_[holder].depth < format::max_link_depth) {
                file_[raw(object)] = pieces_.size();
                pieces_.push_back(
                    {object, names.make(whole_.name(object)), pieces_[holder].depth + 1, holder, {}, {object}});
            }
        }
    }

    std::vector<OutputFile> run(Packing packing) {
        find_shared();
        build(0);
        const std::vector<format::Attribute> places = or_throw(place_kept(pieces_[0].graph));
        for (std::size_t i = 0; i < places.size(); ++i)
            shared_[kept_[i].value] = places[i];
        for (std::size_t file = 1; file < pieces_.size(); ++file)
            build(file);
        // A link holds its piece's hash, so pieces are settled before their holders.
        for (std::size_t file = pieces_.size(); --file != 0;) {
            const Piece& piece = pieces_[file];
            Graph& holder = pieces_[piece.holder].graph;
            format::Link record = holder.attribute_as<format::Link>(piece.link, tag::Link).value_or(format::Link{});
            record.hash = format::at<format::Header>(&or_throw(write_image(piece.graph))[sizeof(format::Chunk)]).hash;
            holder.set(piece.link, tag::Link, bytes_of(record));
        }
        std::vector<OutputFile> files(pieces_.size());
        tbb::parallel_for(std::size_t{0}, files.size(), [&](std::size_t i) {
            files[i] = {path_.parent_path() / pieces_[i].name, or_throw(write_wild(pieces_[i].graph, packing))};
        });
        return files;
    }

private:
    void find_shared() {
        constexpr std::size_t several = SIZE_MAX;
        std::unordered_map<ValueIndex, std::size_t> users;
        const std::vector<ObjectIndex> objects = whole_.walk();
        for (const ObjectIndex object : objects)
            for (const Attribute& attribute : whole_[object].attributes)
                if (std::size_t& user = users.try_emplace(attribute.value, file_[raw(object)]).first->second;
                    user != file_[raw(object)])
                    user = several;
        for (const ObjectIndex object : objects)
            for (const Attribute& attribute : whole_[object].attributes)
                if (users[attribute.value] == several &&
                    (is_geometry(whole_[object].type) || whole_[attribute.value].bytes.size() > largest_copied) &&
                    shared_.try_emplace(attribute.value).second)
                    kept_.push_back(attribute);
    }

    /// Around an arena's sectors, in its own frame.
    format::Sphere bounds_of(ObjectIndex arena) const {
        Box box;
        for (const ObjectIndex object : placed_objects(whole_, arena)) {
            if (const auto bounds = whole_.attribute_as<format::Sphere>(object, tag::Bounds)) {
                const Vec centre = (frames_[raw(object)](from_vector(bounds->centre)) - frames_[raw(arena)].origin) *
                                   frames_[raw(arena)].axes;
                box.add(centre - Vec(+bounds->radius));
                box.add(centre + Vec(+bounds->radius));
            }
        }
        return {to_vector(box.centre()), to_vector(Vec(glm::length(box.size()) / 2 + 1)).x};
    }

    void add_link(Graph& graph, std::optional<ObjectIndex> parent, Piece& piece, std::size_t number) const {
        piece.link = graph.add(parent, type::Link, whole_[piece.root].id);
        set_link(graph, piece.link, number, piece.name);
        if (!whole_.attribute(piece.root, tag::Streamed))
            return;
        for (const Tag tag : {tag::Name, tag::Streamed, tag::Ref, tag::ViewBounds, tag::InitBounds, tag::KillBounds,
                              tag::Address, tag::Blocked, tag::Prompt, tag::Prototype, tag::Sky})
            if (const auto value = whole_.attribute(piece.root, tag))
                graph.set(piece.link, tag, *value);
        graph.set(piece.link, tag::Bounds, bytes_of(bounds_of(piece.root)));
    }

    void build(std::size_t file) {
        Graph& graph = pieces_[file].graph;
        graph.chunks() = whole_.chunks();
        Graft graft(whole_, graph);
        std::size_t links = 0;
        for (const ObjectIndex object : pieces_[file].own) {
            const auto parent =
                object != pieces_[file].root ? graft.twin(whole_[object].parent.value_or(object)) : std::nullopt;
            if (file_[raw(object)] != file) {
                add_link(graph, parent, pieces_[file_[raw(object)]], links++);
                continue;
            }
            for (const Attribute& attribute : whole_[object].attributes)
                if (const auto place = shared_.find(attribute.value); file != 0 && place != shared_.end())
                    graft.map(attribute.value,
                              graph.store(bytes_of(place->second).subspan(sizeof(format::U32)), Bank::Main));
            graft.copy(object, parent);
        }
        std::map<ObjectIndex, Bytes> imports;
        graft.add_friends([&](ObjectIndex object, const Friend& entry) {
            put(imports[object], format::Import{raw(entry.tag), raw(whole_[entry.target].id)});
        });
        for (const auto& [object, bytes] : imports)
            graph.set(object, tag::Imports, bytes);
        if (file != 0)
            append(graph.chunks().emplace_back(Chunk{format::key_main}).data, as_bytes(pieces_[0].name + '\0'));
        for (const Attribute& attribute : file == 0 ? kept_ : std::vector<Attribute>())
            graph.kept.push_back({attribute.tag, graft.value(attribute.value)});
    }

    const Graph& whole_;
    fs::path path_;
    std::vector<std::size_t> file_; ///< By object.
    std::vector<Frame> frames_;
    std::vector<Piece> pieces_;
    std::vector<Attribute> kept_;
    std::unordered_map<ValueIndex, format::Attribute> shared_; ///< Where the main file has each.
};

} // namespace

Result<std::vector<OutputFile>> write_scene(const Compiled& scene, const fs::path& path, Packing packing, bool split) {
    return guarded([&] {
        return split ? Splitter(scene, path).run(packing)
                     : std::vector<OutputFile>{{path, or_throw(write_wild(scene.graph, packing))}};
    });
}

} // namespace wild
