// What the comparisons of `wilddump --diff` share: the objects that they compare, and the text that they write.
#pragma once

#include <wild/dump.hpp>

#include <set>

namespace wild {

/// An object in one of the two files.
struct ComparedObject {
    const Inspection& file;
    ObjectIndex index;

    const Object& object() const { return file.graph[index]; }

    /// Returns another object of the same file.
    ComparedObject other(ObjectIndex other_index) const { return {file, other_index}; }

    /// Returns the object's path, or its ID if its name has been stripped.
    std::string title() const;
};

/// A description of each of several things whose order does not matter.
using Descriptions = std::multiset<std::string>;

/// Collects the lines of the output. Each line has a sign, the title of an object, and what differs about the object.
class DifferenceList {
public:
    explicit DifferenceList(Ink ink) : ink_(ink) {}

    /// Reports something that only the first file has.
    void removed(const ComparedObject& subject, std::string_view what);
    /// Reports something that only the second file has.
    void added(const ComparedObject& subject, std::string_view what);
    /// Reports something that both files have, but not alike.
    void changed(const ComparedObject& subject, std::string_view what);

    /// Reports the descriptions that are only in `before` as removed, and those that are only in `after` as added.
    /// A long list is cut short.
    void compare_sets(const ComparedObject& subject, const Descriptions& before, const Descriptions& after);

    const std::string& text() const { return text_; }

private:
    Ink ink_;
    std::string text_;
};

/// Reports the attributes and friends that differ between two objects of the same type.
void diff_fields(const ComparedObject& before, const ComparedObject& after, DifferenceList& differences);

/// Reports the points, edges and faces that differ between two sectors.
void diff_meshes(const ComparedObject& before, const ComparedObject& after, DifferenceList& differences);

} // namespace wild
