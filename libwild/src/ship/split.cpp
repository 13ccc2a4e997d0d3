// Writes a scene as one file, or splits it into a main file and pieces. A piece holds one subtree, and a Link object
// takes that subtree's place in the file above. A friend that leads to another file becomes an entry of IMPORTS. Values
// that several files use are stored once, in the main file, which is always loaded.
#include "geometry/frame.hpp"
#include "geometry/polygon.hpp"
#include "graph/files.hpp"
#include "graph/graph_copier.hpp"
#include "ship/piece_names.hpp"

#include <wild/ship.hpp>

#include <tbb/parallel_for.h>

#include <map>
#include <set>

namespace wild {
namespace {

namespace fs = std::filesystem;

/// An index into the files of a split scene.
using FileNumber = std::size_t;
constexpr FileNumber main_file_number = 0;

/// A value up to this size is copied into each file that uses it, since sharing it would keep it in memory for good.
constexpr std::size_t largest_copied_value = sizeof(format::Ref);

/// What the engine must know of a streamed arena while it is not loaded. The arena's Link has copies of these.
constexpr std::array streamed_link_tags{tag::Name,       tag::Streamed,   tag::Ref,     tag::ViewBounds,
                                        tag::InitBounds, tag::KillBounds, tag::Address, tag::Blocked,
                                        tag::Prompt,     tag::Prototype,  tag::Sky};

/// The main file, or a piece.
struct SceneFile {
    std::string name;
    ObjectIndex root{}; ///< In the whole scene.
    /// Its objects in the whole scene, in walk order. They include the roots of the pieces that it links.
    std::vector<ObjectIndex> objects{};
    Graph graph{}; ///< What is written to it.

    // Only a piece has these.
    std::size_t depth = 0; ///< How many links lead from the main file to it.
    FileNumber linked_from = main_file_number;
    ObjectIndex link{}; ///< The Link that stands for it, in the graph of that file.
};

/// A sphere around an arena's sectors, in the arena's frame.
format::Sphere arena_bounds(const Graph& graph, std::span<const Frame> frames, ObjectIndex arena) {
    const Frame& arena_frame = frames[raw(arena)];
    Box box;
    for (const ObjectIndex object : placed_objects(graph, arena)) {
        const auto bounds = graph.attribute_as<format::Sphere>(object, tag::Bounds);
        if (!bounds)
            continue;
        const Vec centre_in_world = frames[raw(object)](from_vector(bounds->centre));
        const Vec centre = (centre_in_world - arena_frame.origin) * arena_frame.axes;
        const double radius = bounds->radius;
        box.add(centre - radius);
        box.add(centre + radius);
    }
    // One more unit makes up for rounding.
    const double radius = glm::length(box.size()) / 2 + 1;
    return {.centre = to_vector(box.centre()), .radius = to_vector(Vec(radius)).x};
}

/// The hash that the header of a graph's image will have.
std::uint32_t image_hash_of(const Graph& graph) {
    const Bytes image = or_throw(write_image(graph));
    return format::at<format::Header>(&image[sizeof(format::Chunk)]).hash;
}

/// Stores a reference to a value of the main file. Its bytes are that value's offset and length.
ValueIndex store_reference(Graph& piece, const format::Attribute& place) {
    Bytes reference;
    put(reference, place.offset);
    put(reference, place.length);
    return piece.store(reference, Bank::Main);
}

class SceneSplitter {
public:
    SceneSplitter(const Compiled& scene, const fs::path& main_path)
        : scene_(scene), whole_(scene.graph), main_path_(main_path), frames_(world_frames(whole_)),
          file_of_(whole_.size(), main_file_number) {}

    std::vector<OutputFile> run(Packing packing) {
        assign_objects_to_files();
        find_shared_values();
        build_main_file();
        for (FileNumber piece = main_file_number + 1; piece < files_.size(); ++piece)
            build_piece(piece);
        store_piece_hashes();

        std::vector<OutputFile> output(files_.size());
        tbb::parallel_for(std::size_t{0}, files_.size(), [&](FileNumber file) {
            output[file].path = main_path_.parent_path() / files_[file].name;
            output[file].bytes = or_throw(write_wild(files_[file].graph, packing));
        });
        return output;
    }

private:
    /// An object goes in the same file as its holder, unless it starts a piece.
    void assign_objects_to_files() {
        const std::set<ObjectIndex> linked(scene_.linked.begin(), scene_.linked.end());
        PieceNamer namer(main_path_);
        files_.push_back({.name = main_path_.filename().string(), .root = Graph::root});
        for (const ObjectIndex object : whole_.walk()) {
            const FileNumber outer = file_of_[raw(whole_[object].parent.value_or(Graph::root))];
            files_[outer].objects.push_back(object);
            file_of_[raw(object)] = outer;

            const bool wants_piece = linked.contains(object) || whole_.attribute(object, tag::Streamed);
            const bool is_below_world = !is_scene_or_world(whole_[object].type);
            if (!wants_piece || !is_below_world || files_[outer].depth == format::max_link_depth)
                continue;
            file_of_[raw(object)] = files_.size();
            files_.push_back({.name = namer.next_name(whole_.name(object)),
                              .root = object,
                              .objects = {object},
                              .depth = files_[outer].depth + 1,
                              .linked_from = outer});
        }
    }

    std::set<ValueIndex> values_of_several_files(std::span<const ObjectIndex> objects) const {
        std::unordered_map<ValueIndex, FileNumber> first_users;
        std::set<ValueIndex> values;
        for (const ObjectIndex object : objects) {
            const FileNumber file = file_of_[raw(object)];
            for (const Attribute& attribute : whole_[object].attributes) {
                const FileNumber first_user = first_users.try_emplace(attribute.value, file).first->second;
                if (first_user != file)
                    values.insert(attribute.value);
            }
        }
        return values;
    }

    /// Of the values that several files use, the large ones and all the arrays of meshes are shared.
    void find_shared_values() {
        const std::vector<ObjectIndex> objects = whole_.walk();
        std::set<ValueIndex> candidates = values_of_several_files(objects);
        for (const ObjectIndex object : objects) {
            for (const Attribute& attribute : whole_[object].attributes) {
                const bool is_large = whole_[attribute.value].bytes.size() > largest_copied_value;
                const bool is_worth_sharing = is_large || holds_mesh_arrays(whole_[object].type);
                if (is_worth_sharing && candidates.contains(attribute.value)) {
                    shared_values_.push_back(attribute);
                    candidates.erase(attribute.value);
                }
            }
        }
    }

    /// Also finds where the shared values will lie, which the pieces need to know.
    void build_main_file() {
        Graph& graph = files_[main_file_number].graph;
        GraphCopier copier(whole_, graph);
        copy_objects(main_file_number, copier);
        for (const Attribute& attribute : shared_values_)
            graph.kept.push_back({attribute.tag, copier.value(attribute.value)});

        const std::vector<format::Attribute> places = or_throw(place_kept(graph));
        for (std::size_t i = 0; i < places.size(); ++i)
            places_in_main_file_[shared_values_[i].value] = places[i];
    }

    void build_piece(FileNumber piece) {
        Graph& graph = files_[piece].graph;
        GraphCopier copier(whole_, graph);
        copy_objects(piece, copier);
        Chunk main_file_name{format::key_main};
        append(main_file_name.data, as_bytes(files_[main_file_number].name + '\0'));
        graph.chunks().push_back(std::move(main_file_name));
    }

    /// Fills a file's graph with its own objects, and with a Link for each piece below it.
    void copy_objects(FileNumber number, GraphCopier& copier) {
        SceneFile& file = files_[number];
        file.graph.chunks() = whole_.chunks();
        std::size_t link_count = 0;
        for (const ObjectIndex object : file.objects) {
            std::optional<ObjectIndex> holder;
            if (object != file.root)
                holder = copier.counterpart(whole_[object].parent.value());
            const FileNumber own_file = file_of_[raw(object)];
            if (own_file != number) {
                add_link(file.graph, holder, files_[own_file], link_count);
                ++link_count;
                continue;
            }
            if (number != main_file_number)
                refer_to_shared_values(object, file.graph, copier);
            copier.copy(object, holder);
        }
        copy_friends(file.graph, copier);
    }

    /// Makes the copier give an object references in place of copies of its shared values.
    void refer_to_shared_values(ObjectIndex object, Graph& piece, GraphCopier& copier) const {
        for (const Attribute& attribute : whole_[object].attributes) {
            const auto place = places_in_main_file_.find(attribute.value);
            if (place != places_in_main_file_.end())
                copier.map(attribute.value, store_reference(piece, place->second));
        }
    }

    /// A friend in another file is named by its ID, in the object's IMPORTS.
    void copy_friends(Graph& graph, GraphCopier& copier) const {
        std::map<ObjectIndex, Bytes> imports;
        copier.add_friends([&](ObjectIndex object, const Friend& outside) {
            put(imports[object], format::Import{.tag = raw(outside.tag), .id = raw(whole_[outside.target].id)});
        });
        for (const auto& [object, entries] : imports)
            graph.set(object, tag::Imports, entries);
    }

    /// Adds the Link that stands for a piece. `link_number` counts the links of this graph.
    void add_link(Graph& graph, std::optional<ObjectIndex> holder, SceneFile& piece, std::size_t link_number) const {
        piece.link = graph.add(holder, type::Link, whole_[piece.root].id);
        set_link(graph, piece.link, link_number, piece.name);
        if (!whole_.attribute(piece.root, tag::Streamed))
            return;
        for (const Tag tag : streamed_link_tags)
            if (const auto value = whole_.attribute(piece.root, tag))
                graph.set(piece.link, tag, *value);
        graph.set(piece.link, tag::Bounds, bytes_of(arena_bounds(whole_, frames_, piece.root)));
    }

    /// A Link holds its piece's hash, so that the loader can tell a stale piece. Storing it changes the hash of the
    /// file that has the Link, so this works from the last piece back.
    void store_piece_hashes() {
        for (FileNumber number = files_.size() - 1; number > main_file_number; --number) {
            const SceneFile& piece = files_[number];
            Graph& outer = files_[piece.linked_from].graph;
            format::Link record = outer.attribute_as<format::Link>(piece.link, tag::Link).value();
            record.hash = image_hash_of(piece.graph);
            outer.set(piece.link, tag::Link, bytes_of(record));
        }
    }

    const Compiled& scene_;
    const Graph& whole_;
    const fs::path& main_path_;
    std::vector<Frame> frames_;       ///< For each object of the whole scene.
    std::vector<FileNumber> file_of_; ///< For each object of the whole scene.
    std::vector<SceneFile> files_;    ///< A piece comes after the file that links it.
    /// One attribute of the whole scene for each value that is shared.
    std::vector<Attribute> shared_values_;
    std::unordered_map<ValueIndex, format::Attribute> places_in_main_file_; ///< Of the shared values.
};

} // namespace

Result<std::vector<OutputFile>> write_scene(const Compiled& scene, const fs::path& path, Packing packing, bool split) {
    return guarded([&] {
        if (split)
            return SceneSplitter(scene, path).run(packing);
        std::vector<OutputFile> files;
        files.push_back({.path = path, .bytes = or_throw(write_wild(scene.graph, packing))});
        return files;
    });
}

} // namespace wild
