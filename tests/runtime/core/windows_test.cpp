// Tests windows: when they are drawn, which of them gets each input, and what is left for the player's actions.
#include "engine.hpp"

#include <deque>

namespace wild::test {
namespace {

/// A line for each call of a hook.
using HookLog = std::vector<std::string>;

constexpr WildU16 taken_key = 1;   ///< The tests' windows take this key, and pass on all other input.
constexpr WildU16 closing_key = 2; ///< A window that gets this key deletes itself.
constexpr WildU16 other_key = 9;

void log_for_window(WildNode* window, std::string_view what) {
    auto& log = *static_cast<HookLog*>(wild_window(window)->user);
    log.push_back(fmt::format("{} {}", wild_node_name(window), what));
}

/// A draw hook that logs the columns which it may draw in.
void log_draw(WildNode* window, WildPainter* painter) {
    log_for_window(window, fmt::format("{}-{}", painter->clip.left, painter->clip.right));
}

/// An input hook that logs the kind of input.
long log_input(WildNode* window, const WildInput* input) {
    // These are in the order of the WILD_INPUT_ numbers, which start at 1.
    constexpr std::array kind_names{"", "move", "press", "release", "enter", "leave", "focus", "blur"};
    log_for_window(window, kind_names.at(input->kind));
    if (input->code == closing_key)
        wild_node_delete(window);
    return input->code == taken_key ? 1 : 0;
}

/// An actor for a node whose user pointer is the log.
void log_action(WildNode* node, const char* action, long amount) {
    auto& log = *static_cast<HookLog*>(*wild_node_user(node));
    log.push_back(fmt::format("{} {}", action, amount));
}

/// An engine that starts with no windows. Each function that renders or gives input returns what the hooks have logged
/// since the last such call.
class Windows : public testing::Test {
protected:
    Windows() { wild_node_delete(scene.view); }

    /// The higher its priority, the later a window is drawn. Its priority for input is the opposite, which shows that
    /// the two are independent.
    WildNode* add(const char* name, WildRect rect, WildS16 priority,
                  WildU32 flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT) {
        WildWindow& window = windows_.emplace_back();
        window.rect = rect;
        window.priority = priority;
        window.input_priority = static_cast<WildS16>(-priority);
        window.flags = flags;
        window.on_draw = log_draw;
        window.on_input = log_input;
        window.user = &log;
        return wild_window_add(scene.get(), &window, name);
    }

    HookLog render(WildU16 buffer = 0) {
        painter.bitmap.number = buffer;
        wild_render(scene.get(), &painter);
        return take_log();
    }

    HookLog move_pointer(WildS16 x, WildS16 y) { return give({.kind = WILD_INPUT_MOVE, .code = 0, .x = x, .y = y}); }
    HookLog press(WildU16 code) { return give({.kind = WILD_INPUT_PRESS, .code = code, .x = 0, .y = 0}); }
    HookLog release(WildU16 code) { return give({.kind = WILD_INPUT_RELEASE, .code = code, .x = 0, .y = 0}); }

    long focus(WildNode* window) { return wild_focus(scene.get(), window, /*lock=*/0); }
    long lock_focus(WildNode* window) { return wild_focus(scene.get(), window, /*lock=*/1); }

    RunningScene scene{"<scene><arena name='A'><alien name='Hero'/></arena></scene>"};
    HostPainter painter{view_width, view_height, /*depth=*/2};
    HookLog log;

private:
    HookLog give(const WildInput& input) {
        wild_input(scene.get(), &input);
        return take_log();
    }

    HookLog take_log() { return std::exchange(log, {}); }

    std::deque<WildWindow> windows_; ///< The engine points to these, and a deque never moves them.
};

TEST_F(Windows, AreDrawnByPriorityWithinTheBitmapAndOnlyWhenChanged) {
    WildNode* const top = add("Top", {40, 0, 90, 50}, /*priority=*/5);
    WildNode* const back = add("Back", {-9, 0, 50, 50}, /*priority=*/1);
    add("Side", {300, 0, 400, 50}, /*priority=*/3);
    add("Deaf", {0, 0, 9, 9}, /*priority=*/9, WILD_WINDOW_INPUT);

    // Each buffer is drawn once.
    EXPECT_THAT(render(), ElementsAre("Back 0-50", "Side 300-320", "Top 40-90"));
    EXPECT_THAT(render(), IsEmpty());
    EXPECT_EQ(render(/*buffer=*/1).size(), 3U);

    // A changed window is drawn again, and so are those that lie over it.
    wild_window_changed(top);
    EXPECT_THAT(render(), ElementsAre("Top 40-90"));
    wild_window_changed(back);
    EXPECT_THAT(render(), ElementsAre("Back 0-50", "Top 40-90"));

    // A change to the node that holds the windows has the whole screen drawn again.
    wild_window(top)->flags |= WILD_WINDOW_HIDDEN;
    wild_window(back)->priority = 4;
    wild_window_changed(scene.node("Windows"));
    EXPECT_THAT(render(), ElementsAre("Side 300-320", "Back 0-50"));
    EXPECT_EQ(painter.flags, 0U);
}

TEST_F(Windows, ThePointerGoesToTheFirstThatHoldsIt) {
    add("Second", {0, 0, 100, 100}, /*priority=*/2);
    add("First", {50, 0, 150, 100}, /*priority=*/1);
    add("Blind", {0, 0, 320, 256}, /*priority=*/0, WILD_WINDOW_GRAPHICS);

    EXPECT_THAT(move_pointer(10, 10), ElementsAre("Second enter", "Second move"));
    EXPECT_THAT(move_pointer(50, 10), ElementsAre("Second leave", "First enter", "First move"));
    EXPECT_THAT(move_pointer(150, 10), ElementsAre("First leave"));
}

TEST_F(Windows, KeysGoToTheFocusWhichCanBeLocked) {
    WildNode* const left = add("Left", {0, 0, 100, 100}, /*priority=*/1);
    WildNode* const right = add("Right", {100, 0, 200, 100}, /*priority=*/1);
    EXPECT_THAT(press(other_key), ElementsAre("Left enter", "Left press")) << "with no focus, the pointer decides";

    // A click gives the focus, and keys then go there wherever the pointer is.
    EXPECT_THAT(press(WILD_CODE_MOUSE_LEFT), ElementsAre("Left focus", "Left press"));
    move_pointer(110, 10);
    EXPECT_THAT(release(other_key), ElementsAre("Left release"));

    // Neither a click nor a call moves a locked focus.
    EXPECT_EQ(lock_focus(left), 1);
    EXPECT_THAT(press(WILD_CODE_MOUSE_LEFT), ElementsAre("Right press"));
    EXPECT_EQ(focus(right), 0);

    // Giving the same window the focus again unlocks it.
    focus(left);
    EXPECT_THAT(press(WILD_CODE_MOUSE_LEFT), ElementsAre("Left blur", "Right focus", "Right press"));
}

TEST_F(Windows, AListenerHearsAllAndMayDeleteItself) {
    add("Ear", {}, /*priority=*/1, WILD_WINDOW_ALWAYS);
    lock_focus(add("Box", {50, 50, 60, 60}, /*priority=*/1));
    log.clear();

    EXPECT_THAT(move_pointer(300, 9), ElementsAre("Ear move"));
    EXPECT_THAT(press(closing_key), ElementsAre("Box press", "Ear press"));

    // Both windows are gone, and so is the lock.
    EXPECT_THAT(press(other_key), IsEmpty());
    WildNode* const new_window = add("New", {}, /*priority=*/1);
    EXPECT_EQ(focus(new_window), 1);
}

TEST_F(Windows, ThePlayerSendsNamedActionsForInputThatNoneTakes) {
    WildNode* const hero = scene.node("A.Hero");
    *wild_node_user(hero) = &log;
    wild_control(scene.get(), hero, log_action);
    wild_bind(scene.get(), taken_key, "jump");
    wild_bind(scene.get(), WILD_CODE_MOUSE_X, "turn");

    EXPECT_THAT(press(taken_key), ElementsAre("jump 1"));
    EXPECT_THAT(release(taken_key), ElementsAre("jump 0"));
    EXPECT_THAT(move_pointer(-7, 3), ElementsAre("turn -7"));

    // A binding can be removed.
    wild_bind(scene.get(), WILD_CODE_MOUSE_X, nullptr);
    EXPECT_THAT(move_pointer(9, 3), IsEmpty());

    // A key that a window takes is no action.
    focus(add("Form", {}, /*priority=*/1));
    EXPECT_THAT(press(taken_key), ElementsAre("Form focus", "Form press"));
}

} // namespace
} // namespace wild::test
