// The nodes in a swap record. There is an entry for each living node, in the order of the tree, and then a 0. An entry
// starts with a long that has the node's key and a bit for each thing that follows. A node with no entry was deleted.
#include "core/frames.hpp"
#include "core/instantiate.hpp"
#include "core/objects.hpp"
#include "core/tree.hpp"
#include "layers/streaming/record.hpp"

namespace wild::engine {
namespace {

/// The bits in the first long of an entry.
enum Change : std::uint32_t {
    Added = 1U << 24U,    ///< Its holder's handle follows, and the ID of its prototype or 0.
    Named = 1U << 25U,    ///< Its name follows.
    Moved = 1U << 26U,    ///< Its local pose follows.
    Hidden = 1U << 27U,   ///< Nothing follows for this.
    HasState = 1U << 28U, ///< Its state follows.
    Orphaned = 1U << 29U, ///< Its parent was deleted, so it moves with the World. Nothing follows for this.
};

constexpr std::size_t origin_longs = 2;
constexpr std::size_t name_longs = sizeof(WildNode::own_name) / 4;
constexpr std::size_t state_longs = WILD_VALUES + NodeState::layer_longs;

/// The next node in the record of `top`. Windows are in no record, and each arena has its own.
WildNode* next_in_record(WildNode* node, const WildNode& top) {
    node = next_within(node, &top);
    while (node != nullptr && (node->handle == 0 || node->top != &top))
        node = next_after(node, &top);
    return node;
}

std::uint32_t changes_of(const WildNode& node) {
    const WildNode* const world = node.engine->world;
    std::uint32_t changes = 0;
    if (node.is_added)
        changes |= Added;
    if (node.name == node.own_name.data())
        changes |= Named;
    if (node.has_moved)
        changes |= Moved;
    if (node.is_hidden)
        changes |= Hidden;
    if (known_state(node) != nullptr)
        changes |= HasState;
    if (node.parent == world && node.holder != world && &node != world)
        changes |= Orphaned;
    return changes;
}

void transfer_name(Serializer& serializer, WildNode& node) {
    for (std::size_t first = 0; first < node.own_name.size(); first += 4) {
        auto& four_letters = *reinterpret_cast<format::U32*>(&node.own_name[first]);
        const std::uint32_t transferred = serializer.transfer(four_letters);
        if (!serializer.is_writing())
            four_letters = transferred;
    }
    node.own_name.back() = '\0';
    node.name = node.own_name.data();
}

/// A state is stored as a long with a bit for each of its longs that is not 0, and then only those longs.
void transfer_state(Serializer& serializer, NodeState& state) {
    static_assert(offsetof(NodeState, longs) == offsetof(NodeState, values) + sizeof state.values);
    const std::span longs(reinterpret_cast<std::uint32_t*>(&state.values), state_longs);
    std::uint32_t present = 0;
    for (std::size_t i = 0; i < longs.size(); ++i)
        if (longs[i] != 0)
            present |= 1U << i;
    present = serializer.transfer(present);
    for (std::uint32_t& value : longs) {
        if ((present & 1U) != 0)
            serializer.transfer_all(value);
        else if (!serializer.is_writing())
            value = 0;
        present >>= 1U;
    }
}

/// Transfers what follows an entry's first long and its origin. skip_entry() must agree with this.
void transfer_changes(Serializer& serializer, WildNode& node, std::uint32_t changes) {
    if ((changes & Named) != 0)
        transfer_name(serializer, node);
    if ((changes & Moved) != 0)
        serializer.transfer_pose(node.local);
    if ((changes & HasState) == 0)
        return;
    if (NodeState* const state = state_of(node))
        transfer_state(serializer, *state);
    else
        serializer.fail(WILD_ERROR_MEMORY);
}

void skip_entry(Serializer& reader, std::uint32_t changes) {
    if ((changes & Added) != 0)
        reader.take(origin_longs);
    if ((changes & Named) != 0)
        reader.take(name_longs);
    if ((changes & Moved) != 0)
        reader.take(Serializer::pose_longs);
    if ((changes & HasState) == 0)
        return;
    for (std::uint32_t present = reader.transfer(); present != 0; present &= present - 1)
        reader.take(1);
}

/// Writes where a node that the game added came from.
void write_origin(Serializer& writer, const WildNode& node) {
    writer.transfer(node.holder->handle);
    if (node.object.head == nullptr) {
        writer.transfer(0);
        return;
    }
    const std::uint32_t id = id_of(node.object);
    writer.transfer(id);
    WildObject found;
    const bool is_of_this_scene = wild_find(node.engine->file, id, &found) != 0 && found.head == node.object.head;
    if (!is_of_this_scene)
        writer.fail(WILD_ERROR_OBJECTS);
}

/// Reads where a node that the game added came from, and adds it again with the same handle. Returns null if it cannot.
WildNode* add_again(Serializer& reader, WildNode& top, WildHandle handle) {
    WildNode* const holder = wild_node_of(top.engine, reader.transfer());
    const WildU32 id = reader.transfer();
    if (holder == nullptr)
        return nullptr;
    top.last_handle = handle - 1;
    if (id == 0)
        return wild_node_add(holder, nullptr);
    WildObject prototype;
    if (wild_find(top.engine->file, id, &prototype) == 0)
        return nullptr;
    return spawn(*holder, prototype, nullptr, Start::No);
}

void write_nodes(Serializer& writer, WildNode& top) {
    for (WildNode* node = &top; node != nullptr; node = next_in_record(node, top)) {
        const std::uint32_t changes = changes_of(*node);
        writer.transfer(changes | (node->handle & key_mask));
        if (node->is_added)
            write_origin(writer, *node);
        transfer_changes(writer, *node, changes);
    }
    writer.transfer(0);
}

WildHandle handle_in(const WildNode& top, std::uint32_t entry) {
    return (top.handle & ~key_mask) | (entry & key_mask);
}

void delete_unvisited(WildNode& top) {
    WildNode* kept = &top;
    while (WildNode* const node = next_in_record(kept, top)) {
        if (!node->is_visited)
            wild_node_delete(node);
        // The engine's own nodes cannot be deleted.
        if (node->is_alive)
            kept = node;
    }
}

/// Looks ahead through the entries, and deletes the file's nodes that have none.
void delete_missing_nodes(Serializer reader, WildNode& top) {
    for (WildNode* node = &top; node != nullptr; node = next_in_record(node, top))
        node->is_visited = false;
    while (const std::uint32_t entry = reader.transfer()) {
        WildNode* const node = (entry & Added) == 0 ? wild_node_of(top.engine, handle_in(top, entry)) : nullptr;
        if (node != nullptr)
            node->is_visited = true;
        skip_entry(reader, entry);
    }
    if (!reader.failed())
        delete_unvisited(top);
}

void read_nodes(Serializer& reader, WildNode& top) {
    // Deleting comes first, since the nodes that were added may need the room.
    delete_missing_nodes(reader, top);
    while (const std::uint32_t entry = reader.transfer()) {
        const bool is_added = (entry & Added) != 0;
        const WildHandle handle = handle_in(top, entry);
        WildNode* const node = is_added ? add_again(reader, top, handle) : wild_node_of(top.engine, handle);
        if (node == nullptr) {
            reader.fail(is_added ? WILD_ERROR_MEMORY : WILD_ERROR_SAVE);
            return;
        }
        node->is_visited = true;
        node->is_hidden = (entry & Hidden) != 0;
        transfer_changes(reader, *node, entry);
        if ((entry & Orphaned) != 0)
            node->parent = top.engine->world;
        if ((entry & Moved) != 0)
            note_move(*node);
    }
    // A node that was spawned again has come with all its children, and some of those may have been deleted.
    if (!reader.failed())
        delete_unvisited(top);
}

} // namespace

void transfer_nodes(Serializer& serializer, WildNode& top) {
    if (serializer.is_writing())
        write_nodes(serializer, top);
    else
        read_nodes(serializer, top);
}

bool has_original_nodes(WildNode& arena) {
    // A gap in the handles shows that a node was deleted. An action may have been stopped, which leaves no trace.
    WildHandle expected = arena.handle;
    for (WildNode* node = &arena; node != nullptr; node = next_in_record(node, arena)) {
        if (changes_of(*node) != 0 || node->type == type::Action || node->handle != expected)
            return false;
        ++expected;
    }
    return expected - 1 == arena.last_handle;
}

} // namespace wild::engine
