// What XML and WABL are both parsed into: a tree of typed, named nodes whose fields are still text.
#pragma once

#include "base/source.hpp"
#include "geometry/mesh.hpp"

#include <cstdint>
#include <deque>
#include <filesystem>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>

namespace wild {

struct Picture;

/// A list that runs through its items' `next`.
template <class Item>
class Chain {
public:
    class Iterator {
    public:
        explicit Iterator(Item* item) : item_(item) {}
        Item& operator*() const { return *item_; }
        Iterator& operator++() {
            item_ = item_->next;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        Item* item_;
    };

    Iterator begin() const { return Iterator(first_); }
    Iterator end() const { return Iterator(nullptr); }
    bool empty() const { return first_ == nullptr; }

    Item& append(Item& item) { return *(last_ = (first_ == nullptr ? first_ : last_->next) = &item); }

private:
    Item* first_ = nullptr;
    Item* last_ = nullptr;
};

/// An attribute or a friend; the schema knows which.
struct Field {
    std::string_view word;
    std::string_view value;
    std::uint32_t word_offset = 0;
    std::uint32_t value_offset = 0;
    Field* next = nullptr;
};

/// What a model gives a node instead of text.
struct Imported {
    Mesh mesh{};
    bool bake = true;
    bool whole = false; ///< It has a limit on its faces, so it may not be cut further.
    const Picture* picture = nullptr;
};

struct Node {
    std::string_view word;
    std::string_view name; ///< Empty if it has none.
    Location at;
    Chain<Field> fields{};
    Chain<Node> children{};
    Node* next = nullptr;
    const Imported* imported = nullptr;
};

/// Owns a source and all that is parsed from it.
class Document {
public:
    explicit Document(Source source) : source_(std::move(source)) {}

    Source& source() { return source_; }
    const Source& source() const { return source_; }
    const Node* root() const { return root_; }

    /// With no parent, the node becomes the root.
    Node& add_node(Node* parent, std::string_view word, std::string_view name, std::size_t offset) {
        Node& node = nodes_.emplace_back(Node{word, name, {&source_, static_cast<std::uint32_t>(offset)}});
        return parent != nullptr ? parent->children.append(node) : *(root_ = &node);
    }

    void add_field(Node& node, const Field& field) { node.fields.append(fields_.emplace_back(field)); }

    /// A copy of the text that lives as long as the document.
    std::span<char> keep(std::string_view text) {
        char* const copy = memory().allocate_object<char>(text.size() + 1);
        return {copy, text.copy(copy, text.size())};
    }

    std::string_view keep_text(std::string_view text) { return {keep(text).data(), text.size()}; }

    const Imported& keep(Imported imported) { return imported_.emplace_back(std::move(imported)); }

    /// Frees all but the source, which diagnostics need.
    void drop_tree() {
        root_ = nullptr;
        nodes_.clear();
        fields_.clear();
        imported_.clear();
        memory_.release();
    }

private:
    std::pmr::polymorphic_allocator<> memory() { return &memory_; }

    Source source_;
    std::pmr::monotonic_buffer_resource memory_;
    std::deque<Node> nodes_;
    std::deque<Field> fields_;
    Node* root_ = nullptr;
    std::deque<Imported> imported_;
};

} // namespace wild
