// The names of nodes, and finding a node by a dotted path.
#include "core/tree.hpp"

namespace wild::engine {
namespace {

/// Where the first name of a path ends: at its first dot, or at its end.
const char* end_of_name(const char* path) {
    while (*path != '\0' && *path != '.')
        ++path;
    return path;
}

/// Whether the text from `name` to `end` is the node's name. An empty text names no node.
bool is_named(const WildNode& node, const char* name, const char* end) {
    if (name == end)
        return false;
    const char* own = node.name;
    while (name != end && *own == *name) {
        ++own;
        ++name;
    }
    return name == end && *own == '\0';
}

WildNode* child_named(WildNode* holder, const char* name, const char* end) {
    WildNode* child = holder->child;
    while (child != nullptr && !is_named(*child, name, end))
        child = child->next;
    return child;
}

} // namespace

bool is_free_name(WildNode* holder, const char* name) {
    const char* const end = end_of_name(name);
    if (*end != '\0' || end - name > WILD_LONGEST_NAME)
        return false;
    return holder == nullptr || child_named(holder, name, end) == nullptr;
}

void set_name(WildNode& node, const char* name) {
    node.name = node.own_name.data();
    // The rest is filled with zeros, since saves store the whole array.
    for (char& letter : node.own_name) {
        letter = *name;
        if (*name != '\0')
            ++name;
    }
}

} // namespace wild::engine

using namespace wild::engine;

const char* wild_node_name(const WildNode* node) {
    return node->name;
}

long wild_node_rename(WildNode* node, const char* name) {
    // A node may take the name that it has already.
    const char* const old_name = node->name;
    node->name = "";
    const bool is_free = is_free_name(node->holder, name);
    node->name = old_name;
    if (!is_free)
        return 0;
    set_name(*node, name);
    return 1;
}

WildNode* wild_node_find(WildNode* node, const char* path) {
    for (;;) {
        const char* const end = end_of_name(path);
        node = child_named(node, path, end);
        if (node == nullptr || *end == '\0')
            return node;
        path = end + 1;
    }
}
