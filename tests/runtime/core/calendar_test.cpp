// Tests the calendar, which is the engine's queue of timed events.
#include "house.hpp"

namespace wild::test {
namespace {

TEST(Calendar, FiresInTimeOrderAndThenFirstInFirstOut) {
    RunningScene scene(house_source);
    event_log.clear();
    WildNode* const world = wild_world(scene.get());
    WildNode* const cup = scene.node("Room.Cup");
    // Each event's value is its place in the expected order.
    wild_post(world, /*delay=*/5, log_event, 3);
    wild_post(world, /*delay=*/2, log_event, 1);
    wild_post(cup, /*delay=*/5, log_event, 4);
    wild_post(cup, /*delay=*/2, log_event, 2);
    wild_post(cup, /*delay=*/6, log_event, 6);
    wild_post(world, /*delay=*/5, log_event, 5);

    scene.advance(5);
    EXPECT_THAT(event_log, ElementsAre(1, 2, 3, 4, 5));

    // No time passes during a pause.
    wild_pause(scene.get(), 1);
    scene.advance(100);
    EXPECT_EQ(wild_time(scene.get()), 5U);

    wild_pause(scene.get(), 0);
    scene.advance(1);
    EXPECT_EQ(event_log.back(), 6);
}

/// The value of an event that must not fire.
constexpr long never_logged = 9;
constexpr long add_was_refused = 2;

/// A handler that deletes its node, and then logs its value and the results of trying to use the deleted nodes.
void delete_self_and_go_on(WildNode* node, long value) {
    WildNode* const child = wild_node_child(node);
    wild_node_delete(node);
    event_log.push_back(value);

    const long post_status = wild_post(child, /*delay=*/0, log_event, never_logged);
    event_log.push_back(post_status);

    const WildNode* const added = wild_node_add(node, "Late");
    event_log.push_back(added == nullptr ? add_was_refused : never_logged);
}

TEST(Calendar, AnObjectMayDeleteItselfInsideItsOwnEvent) {
    constexpr long for_the_table = 1;
    constexpr long for_the_cup = 3;
    RunningScene scene(house_source);
    event_log.clear();
    wild_post(scene.node("Room.Table"), /*delay=*/1, delete_self_and_go_on, for_the_table);
    wild_post(scene.node("Room.Table"), /*delay=*/1, log_event, never_logged);
    wild_post(scene.node("Room.Cup"), /*delay=*/1, log_event, for_the_cup);

    scene.advance(3);

    EXPECT_THAT(event_log, ElementsAre(for_the_table, WILD_ERROR_OBJECTS, add_was_refused, for_the_cup));
    EXPECT_THAT(names_in(scene.node("Room")), ElementsAre("Cup"));
}

TEST(Calendar, AFullOneSaysSo) {
    RunningScene scene(house_source, /*spare=*/2);

    long status = WILD_OK;
    for (int i = 0; i < 100 && status == WILD_OK; ++i)
        status = wild_post(scene.node("Room"), /*delay=*/1, log_event, 0);

    EXPECT_EQ(status, WILD_ERROR_MEMORY);
}

} // namespace
} // namespace wild::test
