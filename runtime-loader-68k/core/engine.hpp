// The engine's state. wild_engine.h is its interface.
#pragma once

#include "core/kernels.hpp"

#include <span>

namespace wild::engine {

struct Memo;
struct Sight;
struct ClipRoom;
struct State;
struct World;

enum class Cover : std::uint8_t { None, Some, All };

/// How a sector's bounds lie in a view.
struct Seen {
    std::uint32_t view_stamp, pose_stamp; ///< That this is for.
    std::uint32_t stamp;                  ///< Changes with the rest.
    Longs centre;
    Long reach; ///< No point is further from the camera along any of its axes.
    Cover cover;
    bool has_box;
    WildRect box; ///< Around it, from the window's middle.
};

/// What a window shows, as it was last drawn.
struct View {
    /// Two opposite borders.
    struct Borders {
        std::array<Word, 3> halves;  ///< From the middle to each, and the less of the two less a pixel.
        std::array<Word, 3> lengths; ///< At least that of each one's normal.
    };

    std::uint32_t stamp;
    const WildWindow* window; ///< Null once any has changed.
    std::uint32_t camera_stamp;
    WildU16 width, height; ///< Of the bitmap.

    WildRect clip;
    Pose camera;
    bool is_turned;
    WildSpot middle;
    Long near, far;
    Borders across, down;
    Longs low, high; ///< A box around all that can show, in the world's frame.
    bool has_box;
    WildPainter* painter;
};

struct Shape {
    const format::Sphere* bounds;
    const std::uint8_t* parts;
    Memo* memo;
    bool has_faces, convex, one_sided, is_centred;
    bool is_solid, is_drawn;
    bool is_static;    ///< It has a place in its arena's baked order.
    bool shows_static; ///< And is drawn there.
    /// The arrays are where the file has them. They are looked up when they are first needed, and this is null until
    /// then.
    const format::Corner* corners;
    Seen seen;
    Long radius;
    Long outer;   ///< No point is further from its origin.
    Longs centre; ///< Of the bounds, in the world's frame.
    std::span<const format::Point> points;
    std::span<const format::Face> faces;
    std::span<const format::Branch> branches;
    const std::uint8_t* colors;
};

/// An arena's baked order.
struct Statics {
    std::span<const format::Static> entries;
    std::span<const format::Branch> branches;
    const format::Plane* planes;
    WildNode** nodes; ///< By entry; null once deleted.
};

/// A child of the World, and what there is to draw in it.
struct Stage {
    WildNode* next;
    WildNode* moving; ///< The sectors that have no baked place.
    WildNode* lamps;
    WildNode* triggers;
    Long ambient;
    Statics statics;
    const format::Box* box;
    WildHandle last_handle; ///< That a node within it has got.
    bool is_lit, has_statics;
    bool is_unseen; ///< It is there, but is not drawn.
};

/// When an event fires. Among those of one tick, what a calendar posts to itself has its piece's number as its order,
/// and the rest count up from `foreign`. So the order is the same whenever the piece gets its time.
struct Moment {
    static constexpr std::uint32_t foreign = 0x10000;

    std::uint32_t time, posted, order;

    bool operator<(const Moment& other) const {
        return time != other.time       ? time < other.time
               : posted != other.posted ? posted < other.posted
                                        : order < other.order;
    }
};

struct Event {
    enum Kind : std::uint8_t { Call, Begin, End, Repeat, Message, Wake };

    Event* next;
    Moment at;
    WildHandle to;
    WildNode* node; ///< Null while its piece is not loaded.
    Kind kind;
    bool is_prompt;
    std::uint16_t message;
    Long value;
    WildHandler handler;
    WildNode* action; ///< That it is a step of.
    WildObject move;
};

/// A move that is running. It is a function of the time since it began, so the frame rate does not matter.
struct Motion {
    Motion* next;
    WildNode* node;
    WildNode* action;
    WildObject move;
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

    void fill(std::span<Record> all) {
        Record* first = free;
        for (Record* record = all.data() + all.size(); record != all.data(); first = record)
            (--record)->next = first;
        free = first;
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

/// All that time passes for.
struct Clock {
    static constexpr std::uint32_t no_piece = UINT32_MAX;

    std::uint32_t time;
    Moment fired;        ///< No event before this is left.
    std::uint32_t piece; ///< Whose event is firing.
    Event* events;       ///< Of all calendars, in the order in which they fire.
    Motion* motions;
    Clock* present = nullptr; ///< The world's, while this is that of a piece that catches up.
};

/// What the optional layers hear of. Each may be null.
struct Hooks {
    void (*on_made)(WildNode& node);
    void (*on_delete)(WildNode& node);
    void (*on_event)(WildEngine& engine, const Event& event);
    /// Takes each event that is for another piece than the one whose event is firing.
    void (*on_foreign)(WildEngine& engine, Event& event);
    long (*on_game)(WildEngine& engine, bool begins);
    WildU32 (*on_backdrop)(WildEngine& engine);
};

struct Binding {
    const char* action;
    Long code;
};

} // namespace wild::engine

struct WildNode {
    // A new node is cleared as far as the stamps in its shape's `seen`.
    WildNode* next; ///< Its brother.
    WildNode* child;
    WildObject object;
    wild::TypeId type;
    std::uint32_t world_stamp; ///< The stamp that `world` is of.
    WildWindow* window;
    wild::engine::State* state;
    void* user;
    wild::Long strength; ///< Of a light: 256 is full, and a negative one is ambient.
    bool is_added;       ///< By the game.
    bool is_marked;
    bool has_moved;
    bool hidden;
    std::uint8_t stale; ///< For a window: a bit for each buffer that does not show it as it is.
    bool alive;
    bool at_rest; ///< Its frame is the world's.
    wild::engine::Shape shape;

    WildNode* holder;
    WildNode* parent; ///< Whose frame it moves with.
    WildEngine* engine;
    WildNode* top;     ///< Its piece's arena, or else the World.
    WildHandle handle; ///< 0 for a window.
    const char* name;
    std::array<char, WILD_LONGEST_NAME + 1> own_name;
    wild::engine::Pose local, world;
    std::uint32_t stamp;       ///< When it or a parent last moved.
    WildNode* next_listed;     ///< In its stage.
    wild::engine::Stage stage; ///< Only of the World and its children.
};

struct WildEngine {
    const WildFile* file;
    const std::uint8_t* shades;
    wild::engine::Hooks hooks;
    wild::engine::World* layers;
    wild::engine::Pool<WildNode> free_nodes;
    WildNode* dead; ///< Deleted while a hook ran, and so not yet free.
    wild::Long busy;
    WildNode *world, *windows, *player, *camera;
    std::uint32_t stamp; ///< Counts changes to the world.
    std::uint32_t drawn_stamp, listed_stamp;
    std::uint32_t seen_stamp;
    wild::engine::View view;
    WildNode* stages;
    WildNode* lit; ///< The stage whose lights serve those that have none.
    bool lists_are_stale, has_statics;

    std::span<WildNode*> static_nodes;
    std::span<std::uint8_t> memos;
    std::uint8_t* next_memo;
    std::span<std::uint16_t> places, sequence;
    WildPolygon** listed;
    wild::engine::Product* products;
    wild::engine::ClipRoom* clip_room;
    std::span<wild::engine::Sight> sights;

    wild::engine::Clock clock;
    std::uint32_t foreign_events;
    bool paused;
    bool is_restoring; ///< What is made does not start.
    wild::engine::Pool<wild::engine::Event> free_events;
    wild::engine::Pool<wild::engine::Motion> free_motions;

    WildSpot pointer;
    WildNode *pointed, *focus, *controlled;
    WildActor actor;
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
    ~Busy() {
        if (--engine_.busy == 0 && engine_.dead != nullptr)
            free_dead();
    }

private:
    void free_dead();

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

template <class Visit>
void for_each_child(const WildObject& object, const Visit& visit) {
    WildObject child;
    for (long more = wild_child(&object, &child); more != 0; more = wild_brother(&child, &child))
        visit(child);
}

inline bool has_flag(const WildObject& object, Tag tag) {
    return value_of<std::uint8_t>(object, tag) != nullptr;
}

/// For a child of the World.
inline bool is_piece(const WildObject& object) {
    return (type_of(object) == type::Arena || type_of(object) == type::Link) && !has_flag(object, tag::Prototype);
}

constexpr std::uint32_t piece_of(WildHandle handle) {
    return handle >> format::key_bits;
}

/// The node after `node` in a walk of all that `top` holds; null at the end.
WildNode* next_within(WildNode* node, const WildNode* top, bool skip_children = false);
/// The node that was made from an object, looked for near to `from` first.
WildNode* node_of(const WildHead* head, WildNode* from);
/// Sets all that does not depend on a holder.
void clear_node(WildNode& node, WildEngine& engine);
/// A last child with nothing in it; null if there is no room or the name is taken. `link` is any in the holder's list.
WildNode* add_node(WildEngine& engine, WildNode* holder, const char* name, WildNode** link = nullptr);
const Pose& composed_pose(WildNode& node);
void list_stages(WildEngine& engine);

void read_arrays(WildNode& sector);

inline const Shape& shape_with_arrays(WildNode& sector) {
    if (sector.shape.corners == nullptr)
        read_arrays(sector);
    return sector.shape;
}

/// Also brings the node's stamp up to date.
inline const Pose& world_pose(WildNode& node) {
    return node.parent->at_rest ? node.local : composed_pose(node);
}

inline bool is_beside(const format::Box* box, const Longs& low, const Longs& high) {
    return box != nullptr &&
           (box->low.x > high[0] || box->high.x < low[0] || box->low.z > high[2] || box->high.z < low[2]);
}

/// For a static sector, a quick test against a box in its arena's frame. It may say no wrongly.
[[gnu::always_inline]] inline bool is_beside(const WildNode& node, const Longs& low, const Longs& high) {
    const Longs& at = node.local.origin;
    const Long outer = node.shape.outer;
    return (plus(at[0], outer) < low[0] || minus(at[0], outer) > high[0] || plus(at[2], outer) < low[2] ||
            minus(at[2], outer) > high[2]) &&
           node.parent == node.top;
}

/// Call after changing what the tree holds or shows.
inline void changed(WildEngine& engine) {
    engine.lists_are_stale = true;
    ++engine.stamp;
}

/// Call after changing a node's local pose.
[[gnu::always_inline]] inline void moved(WildNode& node) {
    node.stamp = ++node.engine->stamp;
    if (!node.has_moved && &node != node.engine->world) {
        node.has_moved = node.engine->lists_are_stale = true;
        node.at_rest = false;
    }
}

/// Makes the nodes of an object and all that it holds, and starts them. Null if there is no room. With a `piece`, it
/// is that piece's arena, and `statics` is room for its baked order.
WildNode* instantiate(WildEngine& engine, const WildObject& object, WildNode* holder, const char* name,
                      std::uint32_t piece = 0, std::span<WildNode*> statics = {});
/// Makes the World's children, perhaps without the streamed arenas.
long make_world(WildEngine& engine, bool with_streamed);
void clear_world(WildEngine& engine);

/// The three entries of NEEDS: all, what is not streamed, and the largest streamed arena.
std::array<format::Needs, 3> needs_of(const WildFile* file);
/// Shares out a block and starts an empty engine in it, or with none only measures. Returns the bytes.
std::size_t set_up(WildEngine* block, const WildFile* file, const format::Needs& needs, std::size_t spare,
                   std::size_t cache_bytes = 0);

/// Gives an event its moment and its place in the calendar. False if there is no room.
bool post(WildEngine& engine, std::uint32_t delay, const Event& wanted);
void insert(Event*& list, Event& event);
/// Fires the clock's events up to a moment.
void run_until(WildEngine& engine, const Moment& end);
void read_keys(Motion& motion);
/// Frees the events and motions of an action, or with none those whose node or action is deleted.
void drop_steps(WildEngine& engine, const WildNode* action);

} // namespace wild::engine
