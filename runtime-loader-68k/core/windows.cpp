// A window is a child of the Windows node that has a WildWindow record. The core gives it input, and notes when it has
// changed for whoever shows it.
#include "core/tree.hpp"

namespace {

void mark_changed(WildNode& node) {
    node.stale_buffers = UINT8_MAX;
}

} // namespace

WildNode* wild_window_add(WildEngine* engine, WildWindow* window, const char* name) {
    WildNode* const node = wild::engine::add_node(*engine, engine->windows, name);
    if (node == nullptr)
        return nullptr;
    node->window = window;
    wild_window_changed(engine->windows);
    return node;
}

WildWindow* wild_window(const WildNode* node) {
    return node->window;
}

void wild_window_changed(WildNode* node) {
    mark_changed(*node);
    for (WildNode* child = node->child; child != nullptr; child = child->next)
        mark_changed(*child);
}
