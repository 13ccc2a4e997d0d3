// The graphics and input layers, and the virtual player.
#include "engine.hpp"

#include <deque>

namespace wild::test {
namespace {

using Log = std::vector<std::string>;

class Windows : public testing::Test {
protected:
    Windows() { wild_node_delete(game.view); }

    WildNode* add(const char* name, WildRect rect, WildS16 priority,
                  WildU32 flags = WILD_WINDOW_GRAPHICS | WILD_WINDOW_INPUT) {
        const auto on_draw = [](WildNode* node, WildPainter* self) {
            note(node, fmt::format("{}-{}", self->clip.left, self->clip.right));
        };
        const auto on_input = [](WildNode* node, const WildInput* input) -> long {
            note(node, std::array{"", "move", "press", "release", "enter", "leave", "focus", "blur"}.at(input->kind));
            if (input->code == closing)
                wild_node_delete(node);
            return input->code == taken ? 1 : 0;
        };
        return wild_window_add(game.get(),
                               &records.emplace_back(WildWindow{rect, 0, 0, priority, static_cast<WildS16>(-priority),
                                                                flags, nullptr, on_draw, on_input, &log, 0}),
                               name);
    }

    static void note(WildNode* node, std::string_view what) {
        static_cast<Log*>(wild_window(node)->user)->push_back(fmt::format("{} {}", wild_node_name(node), what));
    }

    Log render(WildU16 buffer = 0) {
        painter.bitmap.number = buffer;
        wild_render(game.get(), &painter);
        return std::exchange(log, {});
    }

    Log give(WildU16 kind, WildU16 code, WildS16 x = 0, WildS16 y = 0) {
        const WildInput input{kind, code, x, y};
        wild_input(game.get(), &input);
        return std::exchange(log, {});
    }

    static constexpr WildU16 taken = 1;
    static constexpr WildU16 closing = 2;
    Running game{"<scene><arena name='A'><alien name='Hero'/></arena></scene>"};
    HostPainter painter{320, 256, 2};
    std::deque<WildWindow> records;
    Log log;
};

TEST_F(Windows, AreDrawnByPriorityWithinTheBitmapAndOnlyWhenChanged) {
    WildNode* const top = add("Top", {40, 0, 90, 50}, 5);
    WildNode* const back = add("Back", {-9, 0, 50, 50}, 1);
    add("Side", {300, 0, 400, 50}, 3);
    add("Deaf", {0, 0, 9, 9}, 9, WILD_WINDOW_INPUT);
    EXPECT_THAT(render(), ElementsAre("Back 0-50", "Side 300-320", "Top 40-90"));
    EXPECT_THAT(render(), IsEmpty());
    EXPECT_EQ(render(1).size(), 3U);
    wild_window_changed(top);
    EXPECT_THAT(render(), ElementsAre("Top 40-90"));
    wild_window_changed(back);
    EXPECT_THAT(render(), ElementsAre("Back 0-50", "Top 40-90"));
    wild_window(top)->flags |= WILD_WINDOW_HIDDEN;
    wild_window(back)->priority = 4;
    wild_window_changed(game.node("Windows"));
    EXPECT_THAT(render(), ElementsAre("Side 300-320", "Back 0-50"));
    EXPECT_EQ(painter.flags, 0U);
}

TEST_F(Windows, ThePointerGoesToTheFirstThatHoldsIt) {
    add("Second", {0, 0, 100, 100}, 2);
    add("First", {50, 0, 150, 100}, 1);
    add("Blind", {0, 0, 320, 256}, 0, WILD_WINDOW_GRAPHICS);
    EXPECT_THAT(give(WILD_INPUT_MOVE, 0, 10, 10), ElementsAre("Second enter", "Second move"));
    EXPECT_THAT(give(WILD_INPUT_MOVE, 0, 50, 10), ElementsAre("Second leave", "First enter", "First move"));
    EXPECT_THAT(give(WILD_INPUT_MOVE, 0, 150, 10), ElementsAre("First leave"));
}

TEST_F(Windows, KeysGoToTheFocusWhichCanBeLocked) {
    WildNode* const left = add("Left", {0, 0, 100, 100}, 1);
    WildNode* const right = add("Right", {100, 0, 200, 100}, 1);
    EXPECT_THAT(give(WILD_INPUT_PRESS, 9), ElementsAre("Left enter", "Left press"))
        << "with no focus, the pointer decides";
    EXPECT_THAT(give(WILD_INPUT_PRESS, WILD_CODE_MOUSE_LEFT), ElementsAre("Left focus", "Left press"));
    give(WILD_INPUT_MOVE, 0, 110, 10);
    EXPECT_THAT(give(WILD_INPUT_RELEASE, 9), ElementsAre("Left release"));
    EXPECT_EQ(wild_focus(game.get(), left, 1), 1);
    EXPECT_THAT(give(WILD_INPUT_PRESS, WILD_CODE_MOUSE_LEFT), ElementsAre("Right press"));
    EXPECT_EQ(wild_focus(game.get(), right, 0), 0);
    wild_focus(game.get(), left, 0);
    EXPECT_THAT(give(WILD_INPUT_PRESS, WILD_CODE_MOUSE_LEFT), ElementsAre("Left blur", "Right focus", "Right press"));
}

TEST_F(Windows, AListenerHearsAllAndMayDeleteItself) {
    add("Ear", {}, 1, WILD_WINDOW_ALWAYS);
    wild_focus(game.get(), add("Box", {50, 50, 60, 60}, 1), 1);
    log.clear();
    EXPECT_THAT(give(WILD_INPUT_MOVE, 0, 300, 9), ElementsAre("Ear move"));
    EXPECT_THAT(give(WILD_INPUT_PRESS, closing), ElementsAre("Box press", "Ear press"));
    EXPECT_THAT(give(WILD_INPUT_PRESS, 9), IsEmpty());
    EXPECT_EQ(wild_focus(game.get(), add("New", {}, 1), 0), 1);
}

TEST_F(Windows, ThePlayerSendsNamedActionsForInputThatNoneTakes) {
    WildNode* const hero = game.node("A.Hero");
    *wild_node_user(hero) = &log;
    wild_control(game.get(), hero, [](WildNode* node, const char* action, long amount) {
        static_cast<Log*>(*wild_node_user(node))->push_back(fmt::format("{} {}", action, amount));
    });
    wild_bind(game.get(), taken, "jump");
    wild_bind(game.get(), WILD_CODE_MOUSE_X, "turn");
    EXPECT_THAT(give(WILD_INPUT_PRESS, taken), ElementsAre("jump 1"));
    EXPECT_THAT(give(WILD_INPUT_RELEASE, taken), ElementsAre("jump 0"));
    EXPECT_THAT(give(WILD_INPUT_MOVE, 0, -7, 3), ElementsAre("turn -7"));
    wild_bind(game.get(), WILD_CODE_MOUSE_X, nullptr);
    EXPECT_THAT(give(WILD_INPUT_MOVE, 0, 9, 3), IsEmpty());
    wild_focus(game.get(), add("Form", {}, 1), 0);
    EXPECT_THAT(give(WILD_INPUT_PRESS, taken), ElementsAre("Form focus", "Form press"));
}

std::string row_of(const HostPainter& painter, int y) {
    std::string row;
    for (int x = 0; x < 20; ++x)
        row += static_cast<char>('0' + painter.slot(x, y));
    return row;
}

TEST(DrawnPictures, AreMaskedAndClipped) {
    HostPainter painter(32, 4, 2);
    painter.clip = {0, 0, 32, 4};
    const std::array<WildU8, 8> pixels{0xcc, 0xc0, 0xf0, 0xf0, 0xff, 0xf0, 0x00, 0x00};
    const std::array<WildU8, 8> mask{0xff, 0xf0, 0xff, 0xf0, 0xaa, 0xa0, 0xaa, 0xa0};
    const WildPicture picture{pixels.data(), mask.data(), nullptr, 12, 2, 2, WILD_LAYOUT_INTERLEAVED};
    wild_draw_picture(&painter, &picture, 0, -3, 1);
    painter.clip = {7, 0, 15, 2};
    wild_draw_picture(&painter, &picture, 0, 5, 0);
    EXPECT_EQ(row_of(painter, 0), "00000002211003300000");
    EXPECT_EQ(row_of(painter, 1), "21100331210101000000");
    EXPECT_EQ(row_of(painter, 2), "01010101000000000000");
}

TEST(DrawnPictures, TextFindsItsGlyphs) {
    HostPainter painter(32, 1, 2);
    painter.clip = {0, 0, 32, 1};
    const std::array<WildU8, 4> pixels{0x80, 0, 0xe0, 0};
    const WildPicture font{pixels.data(), nullptr, "iö", 4, 1, 1, WILD_LAYOUT_PLANES};
    wild_draw_text(&painter, &font, "öä i", 1, 0, 2);
    EXPECT_EQ(row_of(painter, 0), "02220000000002000000");
}

} // namespace
} // namespace wild::test
