// The draw hook, in a native plugin and in a module.
#include "host/worker/batch.hpp"
#include "session/attempt.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class DrawHook : public testing::TestWithParam<bool> {
protected:
    static constexpr Rect camera{0, 0, 200, 100};

    [[nodiscard]] host::Game game_with(int mischief) const {
        return game_from(fmt::format("painter mischief={},0,0,0,0,0,0,0,player,chain\n1{}\n",
                                     mischief, repeated(",1", 9)),
                         registry.plugins());
    }

    /// Draws after each of 5 ticks, checks that the run is the same as an unseen one, and returns
    /// the last picture.
    sim::Picture play_and_draw(int mischief) {
        const host::Game game = game_with(mischief);
        session::Attempt attempt{game, {}};
        sim::Picture picture;
        for (int tick = 0; tick < 5; ++tick) {
            attempt.play({});
            picture = attempt.draw(camera, 1);
        }
        problems = attempt.take_problems();
        EXPECT_TRUE(attempt.world() == host::run_batch(game, {}, 5).world);
        EXPECT_FALSE(attempt.was_interrupted());
        return picture;
    }

    host::Registry registry = registry_with(
        {GetParam() ? module_fixture("painter") : fixture("painter")}, host::Isolation::guarded);
    std::vector<std::string> problems;
};

TEST_P(DrawHook, GivesEachShapeThatIsInSight) {
    const sim::Picture picture = play_and_draw(0);
    ASSERT_EQ(picture.drawings.size(), sim::shape_names.size());
    for (std::size_t index = 0; index < picture.drawings.size(); ++index)
        EXPECT_EQ(static_cast<std::size_t>(picture.drawings[index].shape), index);
    EXPECT_EQ(picture.drawings[0].turns, 0.75F);
    EXPECT_EQ(picture.drawings[1].area(), camera);
    EXPECT_TRUE(picture.drawings[3].on_screen);
    EXPECT_EQ(picture.drawings[5].format.in(picture.text), "Lap %d");
    EXPECT_EQ(picture.drawings[6].text.in(picture.text), "Hello");
    EXPECT_EQ(picture.darkness, 0.5F);
    EXPECT_THAT(picture.tints, testing::ElementsAre(sim::Tint{1, 0x11223344}));
    EXPECT_THAT(problems, testing::IsEmpty());
}

TEST_P(DrawHook, SeesTheBodyWhereTheFrameShowsItAlsoAfterARewind) {
    session::Attempt attempt{game_with(0), {}};
    for (int tick = 0; tick < 5; ++tick)
        attempt.play({});
    EXPECT_EQ(attempt.draw(camera, 0.5F).drawings.at(0).from.x, 45);
    attempt.seek(0);
    EXPECT_EQ(attempt.draw(camera, 1).drawings.at(0).from.x, 0);
    attempt.seek(1);
    EXPECT_EQ(attempt.draw(camera, 1).drawings.at(0).from.x, 10);
}

TEST_P(DrawHook, CannotChangeTheRun) {
    EXPECT_EQ(play_and_draw(1).drawings.size(), sim::shape_names.size());
    EXPECT_THAT(problems, testing::IsEmpty());
}

TEST_P(DrawHook, TooMuchIsDroppedWithOneWarning) {
    // Each fill of the whole view counts as 128 of the kind's 20,000 pieces.
    EXPECT_THAT(play_and_draw(2).drawings.size(),
                testing::AllOf(testing::Gt(150U), testing::Lt(170U)));
    EXPECT_THAT(problems,
                testing::ElementsAre(HasSubstr("enemy 'painter' draws more than the limit")));
}

TEST_P(DrawHook, AMistakeIsToldOnceAndWhatCameBeforeIsStillDrawn) {
    EXPECT_EQ(play_and_draw(3).drawings.size(), sim::shape_names.size());
    EXPECT_THAT(problems, testing::ElementsAre(
                              HasSubstr("failed in draw at tick 1: it gave 2 as its darkness")));
}

TEST_P(DrawHook, TheCanvasIsOnlyForDraw) {
    const host::BatchResult run = host::run_batch(game_with(4), {}, 2);
    ASSERT_EQ(run.faults.size(), 1U);
    EXPECT_THAT(run.faults[0].message(), HasSubstr("used the canvas outside its draw hook"));
}

TEST_P(DrawHook, NeitherACrashNorAHangTurnsTheKindOff) {
    // A module may write to its address 0.
    for (int mischief = GetParam() ? 6 : 5; mischief <= 6; ++mischief) {
        static_cast<void>(play_and_draw(mischief));
        EXPECT_THAT(problems,
                    testing::ElementsAre(HasSubstr("enemy 'painter' failed in draw at tick 1")));
    }
}

INSTANTIATE_TEST_SUITE_P(AsAModule, DrawHook, testing::Bool());

TEST(TickDraw, KeepsNothingWhenNoPictureIsWanted) {
    const host::Registry registry =
        registry_with({fixture("old_porter")}, host::Isolation::in_process);
    const host::Game game = game_from("porter,0,player\n1,1,1\n", registry.plugins());
    session::Attempt attempt{game, {}};
    attempt.play({});
    EXPECT_FALSE(attempt.world().presentation.drawings.empty());
    const sim::Presentation unseen = host::run_batch(game, {}, 1).world.presentation;
    EXPECT_TRUE(unseen.drawings.empty() && unseen.tints.empty());
}

TEST(SdkExamples, TheBeaconsBeamTurnsInTheDarkAndKills) {
    Scene scene = scene_with("beacon", {"...b....", "........", "........", "...P....", "########"},
                             {{'b', "beacon"}});
    scene.run(1);
    EXPECT_EQ(scene.darkness(), 0.8F);
    EXPECT_EQ(scene.drawings("light").size(), 2U);
    EXPECT_EQ(scene.drawings("text").at(0).text, "0");
    ASSERT_TRUE(scene.run_until(Event::hurt));
    EXPECT_NEAR(scene.drawings("frame").at(0).turns, 0.22, 0.02);
    EXPECT_EQ(scene.drawings("line").at(0).to.y, 128);
}

} // namespace
} // namespace ledgehop::test
