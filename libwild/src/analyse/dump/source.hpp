// A scene as the objects and fields of a source, in neither language yet.
#pragma once

#include <wild/dump.hpp>

namespace wild {

struct Entry {
    std::string word;
    std::string name{};
    std::vector<std::pair<std::string, std::string>> fields{};
    std::vector<Entry> children{};

    Entry& add(std::string child_word, std::string child_name = {}) {
        return children.emplace_back(Entry{std::move(child_word), std::move(child_name)});
    }
    void set(std::string field, std::string value) { fields.emplace_back(std::move(field), std::move(value)); }
};

std::string spell_source(Entry root, Spelling spelling);

/// Adds a sector's points, edges and faces, and the fields that go with them.
void add_geometry(Entry& entry, const Graph& graph, ObjectIndex sector);
/// Adds a move's commands and keys.
void add_steps(Entry& entry, const Graph& graph, ObjectIndex move);

} // namespace wild
