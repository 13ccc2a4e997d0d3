// Joins parts, the files that `wildc -c` makes, into the graph of one scene.
//
// A part has a Scene and a World of its own. A *top-level* part adds what its World holds to the scene's World. A part
// may also have Link objects, each of which stands for the one object in another part's World.
#pragma once

#include "graph/object_report.hpp"
#include "link/parts/declarations.hpp"
#include "link/parts/part_files.hpp"

namespace wild {

/// Add the top-level parts, and then call `finish` once. Adding throws a Problem if the parts do not fit together.
class PartLinker {
public:
    /// `given` are the parts that the command line names, if any.
    explicit PartLinker(std::vector<std::filesystem::path> given = {});

    /// Adds a top-level part and all that it links. `name` is its file, and its links are relative to `folder`.
    void add_top_level(const Graph& part, const std::filesystem::path& name, const std::filesystem::path& folder);

    /// Adds as a top-level part each given file that no other part links.
    void add_given_parts();

    /// Resolves the friends between parts, and hands over the scene. It reports the friends that cannot be resolved,
    /// and the names that two parts both use.
    Compiled finish(ObjectReport& report);

    // These say where to report a problem. They still work after `finish`.

    /// The name of the file that an object of the scene came from.
    const std::string& file_of(ObjectIndex object) const;

    /// For an object of the scene, the object of a top-level part that it is a copy of, or the Link that brought it in.
    ObjectIndex top_level_origin(ObjectIndex object) const { return origins_.at(raw(object)).top_level_object; }

    /// The Link of a top-level part that was followed last. If adding a part throws, this is the place to blame.
    ObjectIndex last_followed_link() const { return last_followed_link_; }

private:
    /// Where an object of the scene came from.
    struct Origin {
        std::size_t file = 0; ///< An index into `file_names_`.
        ObjectIndex top_level_object{};
    };

    /// Where a part's objects go.
    struct Destination {
        ObjectIndex holder{};                        ///< In the scene. It takes the place of the part's World.
        std::optional<ObjectIndex> top_level_link{}; ///< The Link that led to the part, unless the part is top-level.
    };

    struct PartCopy;

    std::vector<ObjectIndex> add_part(const Graph& part, const std::filesystem::path& name,
                                      const std::filesystem::path& folder, const Destination& destination);
    void merge_settings(PartCopy& copy, ObjectIndex object, ObjectIndex merged);
    void add_object(PartCopy& copy, ObjectIndex object);
    std::optional<ObjectIndex> stand_in_for_implied_arena(const Destination& destination) const;
    ObjectIndex follow_link(const PartCopy& copy, ObjectIndex link, const Origin& origin, ObjectIndex holder);
    void check_can_follow(const std::filesystem::path& path, const std::string& description) const;
    void check_distinct_names(ObjectReport& report) const;

    PartFiles files_;
    MergedDeclarations declarations_;
    Graph graph_;                              ///< The scene so far.
    ObjectIndex world_{};                      ///< In `graph_`.
    std::optional<ObjectIndex> implied_arena_; ///< In `graph_`. The top-level parts share it.

    std::vector<std::string> file_names_;           ///< For messages. A part has an entry for each time it is added.
    std::vector<Origin> origins_;                   ///< For each object of `graph_`.
    std::map<Tag, std::size_t> file_of_setting_;    ///< Which file first gave each attribute of the Scene or the World.
    std::vector<std::filesystem::path> open_parts_; ///< The `part_identity` of those being added, outermost first.
    std::set<std::filesystem::path> added_parts_;   ///< The `part_identity` of all that have been added.
    ObjectIndex last_followed_link_{};
};

} // namespace wild
