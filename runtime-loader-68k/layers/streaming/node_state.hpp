// What a node keeps for the game and for the layers. It is swapped out and saved with the node.
#pragma once

#include "core/node.hpp"

namespace wild::engine {

struct NodeState {
    /// The format of saves fixes which layer has which long: 0 is for flags, 1 to 4 for scripts, 5 to 7 for the rules
    /// and 8 to 10 for collision. A layer's record names its `first_long`.
    static constexpr std::size_t layer_longs = 11;

    NodeState* next; ///< The world lists them in the order of their nodes' handles.
    WildNode* node;

    // These two are saved as one array.
    std::array<WildS32, WILD_VALUES> values; ///< For the game, or for the node's script.
    std::array<Long, layer_longs> longs;

    /// A layer's own view of its longs.
    template <class Record>
    Record& record() {
        static_assert(Record::first_long * sizeof(Long) + sizeof(Record) <= sizeof longs);
        return *reinterpret_cast<Record*>(&longs[Record::first_long]);
    }

    template <class Record>
    const Record& record() const {
        return *reinterpret_cast<const Record*>(&longs[Record::first_long]);
    }

    /// The layers share the first long, in which each has some bits.
    Long& flags() { return longs[0]; }
    Long flags() const { return longs[0]; }
};

/// Null if the node has not needed a state yet.
inline NodeState* known_state(const WildNode& node) {
    return static_cast<NodeState*>(node.manager_record);
}

/// A node's state, which starts as zeros when it is first asked for. Returns null in an engine that is no world, and
/// also, with a fault noted, if there is no room.
NodeState* state_of(WildNode& node);

/// Frees a node's state, if it has one.
void drop_state(WildNode& node);

} // namespace wild::engine
