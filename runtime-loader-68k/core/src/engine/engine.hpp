// The engine's state. wild_engine.h is its interface.
#pragma once

#include "pose.hpp"

#include <wild_engine.h>

#include <span>

namespace wild::engine {

/// A sector's arrays, where the file has them.
struct Shape {
    std::span<const format::Point> points;
    std::span<const format::Face> faces;
    std::span<const format::Branch> branches;
    const format::Corner* corners;
    const std::uint8_t* colors;
    const std::uint8_t* parts;
    const format::Sphere* bounds;
    bool convex;
};

/// An arena's baked order.
struct Statics {
    std::span<const format::Static> entries;
    std::span<const format::Branch> branches;
    const format::Plane* planes;
    WildNode** nodes; ///< By entry; null once deleted.
};

struct Lamp {
    Long strength; ///< 256 is full, and a negative one is ambient.
};

struct Event {
    Event* next;
    std::uint32_t time;
    WildNode* calendar; ///< An arena, or null for the global one.
    WildNode* node;
    WildHandler handler;
    Long value;
    WildObject move; ///< For the engine's own events.
};

/// A move that is running. It is a function of the time since it began, so the frame rate does not matter.
struct Motion {
    Motion* next;
    WildNode* node;
    WildNode* action;
    const WildHead* move;
    std::uint32_t began;
    Pose base;
    std::array<Long, 4> speed, acceleration; ///< Along X, Y and Z, and of the turn.
    Longs axis;
    std::span<const format::PositionKey> positions;
    std::span<const format::RotationKey> rotations;
};

/// Records of one size, with those that are free in a list.
template <class Record>
struct Pool {
    Record* free;

    Record* take() {
        Record* const record = free;
        free = record != nullptr ? record->next : nullptr;
        return record;
    }

    void give(Record* record) {
        record->next = free;
        free = record;
    }

    /// Frees the records of a list that a test picks.
    template <class Test>
    void drop(Record*& list, const Test& test) {
        for (Record** link = &list; *link != nullptr;) {
            if (Record* const record = *link; test(*record)) {
                *link = record->next;
                give(record);
            } else {
                link = &record->next;
            }
        }
    }
};

struct Binding {
    const char* action;
    Long code;
};

/// A point as the camera sees it.
struct Vertex {
    Words place;
    WildSpot spot;
    std::uint16_t state;
};

struct Sight;

} // namespace wild::engine

struct WildNode {
    WildNode* next; ///< Its brother.
    WildNode* child;
    WildNode* holder;
    WildNode* parent; ///< Whose frame it moves with.
    WildEngine* engine;
    const char* name;
    WildObject object;
    wild::TypeId type;
    wild::engine::Pose local, world;
    std::uint32_t world_version;
    WildWindow* window;
    WildActor actor;
    void* user;
    bool alive;
    bool is_static;
    bool hidden;
    std::uint8_t stale; ///< For a window: a bit for each buffer that does not show it as it is.
    wild::engine::Shape shape;
    wild::engine::Statics statics;
    wild::engine::Lamp lamp;
};

struct WildEngine {
    const WildFile* file;
    const std::uint8_t* shades;
    std::span<WildNode> nodes;
    wild::engine::Pool<WildNode> free_nodes;
    WildNode* dead; ///< Deleted while a hook ran, and so not yet free.
    wild::Long busy;
    WildNode *world, *windows, *player, *camera;
    std::uint32_t version; ///< Counts changes to the world.
    std::uint32_t drawn_version;

    std::span<WildNode*> static_nodes;
    std::span<wild::engine::Vertex> vertices;
    std::span<wild::engine::Vertex> clipped;
    std::span<WildSpot> spots;
    std::span<std::uint16_t> places, sequence;
    std::span<wild::engine::Sight> sights;

    std::uint32_t time;
    bool paused;
    wild::engine::Event* events;
    wild::engine::Motion* motions;
    wild::engine::Pool<wild::engine::Event> free_events;
    wild::engine::Pool<wild::engine::Motion> free_motions;

    WildSpot pointer;
    WildNode *pointed, *focus, *controlled;
    bool focus_locked;
    std::array<wild::engine::Binding, WILD_MOST_BINDINGS> bindings;
};

namespace wild::engine {

/// While one lasts, a deleted node's memory is not used again.
class Busy {
public:
    explicit Busy(WildEngine& engine) : engine_(engine) { ++engine.busy; }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy();

private:
    WildEngine& engine_;
};

/// An attribute's value; null or empty if there is none.
template <class Record>
const Record* value_of(const WildObject& object, Tag tag) {
    return static_cast<const Record*>(wild_attribute(&object, raw(tag), nullptr));
}

template <class Record>
std::span<const Record> array_of(const WildObject& object, Tag tag) {
    WildU32 bytes = 0;
    const void* const first = wild_attribute(&object, raw(tag), &bytes);
    return {static_cast<const Record*>(first), first != nullptr ? bytes / sizeof(Record) : 0};
}

inline TypeId type_of(const WildObject& object) {
    return format::as<TypeId>(reinterpret_cast<const format::Head*>(object.head)->type);
}

/// The node after `node` in a walk of all that `top` holds; null at the end.
WildNode* next_within(WildNode* node, const WildNode* top, bool skip_children = false);
/// The node that was made from an object, looked for near to `from` first.
WildNode* node_of(const WildHead* head, WildNode* from);
/// A last child with nothing in it; null if there is no room or the name is taken.
WildNode* add_node(WildEngine& engine, WildNode* holder, const char* name);
const Pose& world_pose(WildNode& node);
/// Call after changing a node's local pose.
void moved(WildNode& node);

/// Makes the nodes of an object and all that it holds, and starts their actions. Null if there is no room.
WildNode* instantiate(WildEngine& engine, const WildObject& object, WildNode* holder, const char* name);

} // namespace wild::engine
