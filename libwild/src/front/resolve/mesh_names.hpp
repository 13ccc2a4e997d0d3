// A symbol table for the points, the edges or the faces of one sector. These are not objects, so NameLookup does not
// know them.
#pragma once

#include "front/parse/document.hpp"

#include <unordered_map>

namespace wild {

/// Numbers one kind of mesh element from 0, in the order of the source, and finds an element's number by its name.
class MeshNameTable {
public:
    /// `type_word` is "point", "edge" or "face".
    MeshNameTable(std::string_view type_word, Report& report) : type_word_(type_word), report_(report) {}

    /// Adds the next element, and reports a name that is already taken.
    void add(const Node& node);

    /// Returns the number of the element that a reference names, or throws a Problem. An element with no name goes by
    /// its number. A reference may start with the type, as `Point|tip` does.
    std::uint32_t find(std::string_view reference) const;

private:
    bool starts_with_type(std::string_view reference) const;
    std::optional<std::uint32_t> find_unnamed(std::string_view reference) const;
    Problem unknown_element(std::string_view reference) const;

    std::string_view type_word_;
    Report& report_;
    std::vector<const Node*> nodes_; ///< By number.
    std::unordered_map<std::string_view, std::uint32_t> numbers_by_name_;
};

} // namespace wild
