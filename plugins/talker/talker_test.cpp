#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

namespace {

struct TalkerScene : Scene {
    explicit TalkerScene(const std::string& parameters)
        : Scene{{"..............", "..............", "tP......C.....", "##############"},
                {.legend = {{'t', "talker " + parameters}}}} {
        run(2);
    }

    void press(Input key) {
        run(1, key);
        run(1);
    }

    [[nodiscard]] std::string speech() const {
        const auto bubbles = drawings("bubble");
        return bubbles.empty() ? "(silence)" : bubbles.front().text;
    }

    std::string next() {
        press({.action = true});
        return speech();
    }

    void die() {
        run(1, {.retry = true});
        run(50);
    }
};

const char* const talker_offer = "question=ready if_yes=good if_no=pity signal=7";

} // namespace

TEST(Talker, ShowsOneWholePageForEachPress) {
    TalkerScene scene{R"(text="One, two." text2=b text3=c text4=d)"};
    EXPECT_EQ(scene.speech(), "(silence)");
    EXPECT_EQ(scene.offered(), "Talk");
    for (const char* page : {"One, two.", "b", "c", "d", "(silence)", "One, two."})
        EXPECT_EQ(scene.next(), page);
    EXPECT_FALSE(scene.signal(1));
}

TEST(Talker, SkipsPagesThatTheMapLeftOutAndRepliesOnlyToAQuestion) {
    TalkerScene scene{"text3=c if_yes=good"};
    EXPECT_EQ(scene.next(), "c");
    EXPECT_EQ(scene.next(), "(silence)");
    EXPECT_EQ(TalkerScene{""}.next(), "(silence)");
}

TEST(Talker, SetsItsSignalOnYesAndThenOnlyRepeatsItsReply) {
    TalkerScene scene{talker_offer};
    EXPECT_EQ(scene.next(), "ready");
    EXPECT_FALSE(scene.signal(7));
    EXPECT_EQ(scene.next(), "good");
    EXPECT_TRUE(scene.signal(7));
    EXPECT_EQ(scene.next(), "(silence)");
    EXPECT_EQ(scene.next(), "good");
}

TEST(Talker, LeavesItsSignalOffOnNoAndAsksAgain) {
    TalkerScene scene{talker_offer};
    scene.next();
    const int cursor = scene.drawings("frame").at(0).from.y;
    scene.press({.down = true});
    EXPECT_GT(scene.drawings("frame").at(0).from.y, cursor);
    EXPECT_EQ(scene.next(), "pity");
    EXPECT_FALSE(scene.signal(7));
    scene.next();
    EXPECT_EQ(scene.next(), "ready");
}

TEST(Talker, StopsWithNoAnswerWhenThePlayerLeaves) {
    TalkerScene scene{talker_offer};
    scene.next();
    scene.run(40, {.right = true});
    EXPECT_EQ(scene.speech(), "(silence)");
    EXPECT_EQ(scene.offered(), "");
    EXPECT_FALSE(scene.signal(7));
}

TEST(Talker, KeepsAnAnswerThroughADeathOnlyAfterACheckpoint) {
    TalkerScene scene{talker_offer};
    scene.next();
    scene.next();
    scene.die();
    EXPECT_EQ(scene.next(), "ready");
    scene.next();
    ASSERT_TRUE(scene.run_until(Event::checkpoint, {.right = true}));
    scene.die();
    EXPECT_TRUE(scene.signal(7));
}
