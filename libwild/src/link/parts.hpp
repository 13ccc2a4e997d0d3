// Joining the parts that `wildc -c` makes.
#pragma once

#include "graph/files.hpp"
#include "link/link.hpp"

#include <map>
#include <set>

namespace wild {

/// Finds the friends that the objects want.
void supply_friends(Graph& graph, const std::function<std::string(ObjectIndex)>& file_of, ObjectReport& report);

class Joiner {
public:
    /// A link to a file that is missing takes the one of that name among `given`.
    explicit Joiner(std::vector<std::filesystem::path> given = {});

    /// Adds what a part's World holds, and what that links. Its links are relative to `folder`.
    void add(const Graph& part, const std::filesystem::path& name, const std::filesystem::path& folder);
    /// Adds the given files that none of them links.
    void add_given();

    /// Supplies the friends, and takes the graph.
    Compiled finish(ObjectReport& report);

    /// For an object of the joined graph: its file, and the object of the first part that it is or that links it.
    std::pair<std::string, ObjectIndex> origin(ObjectIndex object) const;

    /// The link of the first part that was being followed when a Problem was thrown.
    ObjectIndex blame() const { return blame_; }

private:
    struct Origin {
        std::size_t file;
        ObjectIndex object;
    };

    const Unit& read(const std::filesystem::path& path);
    std::filesystem::path locate(const std::filesystem::path& path) const;
    void add_types(const Graph& part, std::size_t file);
    void add_settings(const Graph& part, ObjectIndex object, ObjectIndex twin, class Graft& graft, std::size_t file);
    std::vector<ObjectIndex> add_part(const Graph& part, const std::filesystem::path& name,
                                      const std::filesystem::path& folder, std::optional<Origin> link,
                                      ObjectIndex holder);
    ObjectIndex add_link(const Graph& part, ObjectIndex link, const LinkTarget& target, Origin origin,
                         ObjectIndex holder);
    void check_names(ObjectReport& report) const;

    std::vector<std::filesystem::path> given_;
    std::map<std::filesystem::path, std::filesystem::path> given_by_name_;
    std::map<std::filesystem::path, Unit> units_;
    std::vector<std::filesystem::path> linking_;
    std::set<std::filesystem::path> used_;
    ObjectIndex blame_{};
    Compiled scene_;
    ObjectIndex world_;
    std::optional<ObjectIndex> implied_arena_;
    std::vector<std::string> files_;
    std::vector<Origin> origins_;                                      ///< By object.
    std::map<std::string, std::pair<std::string, std::size_t>> types_; ///< By word: the declaration and its file.
    std::map<Tag, std::size_t> settings_;                              ///< The file that gave each.
};

} // namespace wild
