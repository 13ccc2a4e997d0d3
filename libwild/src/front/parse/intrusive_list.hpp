// A singly linked list whose items hold their own links, so that appending allocates nothing.
#pragma once

namespace wild {

/// `Item` must have a member `Item* next` that starts as null. The list does not own its items.
template <class Item>
class IntrusiveList {
public:
    /// Supports range-based `for` loops only.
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

    void append(Item& item) {
        if (empty())
            first_ = &item;
        else
            last_->next = &item;
        last_ = &item;
    }

private:
    Item* first_ = nullptr;
    Item* last_ = nullptr;
};

} // namespace wild
