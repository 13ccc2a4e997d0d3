// Merges the TYPE chunks of parts, which declare a game's own types and the custom properties of models.
#pragma once

#include <wild/graph.hpp>

#include <map>
#include <string>

namespace wild {

class MergedDeclarations {
public:
    /// Takes in what a part declares. Throws a Problem, which names both files, if an earlier part declared the same
    /// word differently.
    void add_part(const Graph& part, const std::string& file);

    /// One TYPE chunk with all the declarations, or nothing if there are none.
    std::optional<Chunk> to_chunk() const;

private:
    struct Declaration {
        std::string text;
        std::string file; ///< The first that had it.
    };

    /// Declarations by the word that they declare, in lower case.
    using Table = std::map<std::string, Declaration>;

    void add_line(std::string_view line, const std::string& file);
    static void declare(Table& table, std::string_view first_item, const Declaration& declaration, const char* fix);

    Table types_;      ///< Each is a whole line of the chunk.
    Table properties_; ///< Each is one `word:kind`.
};

} // namespace wild
