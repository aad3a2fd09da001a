#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

Scene with_teller(const std::string& teller, const std::string& tuning = "") {
    return scene_with("puppets", {"taz.P", "#####"},
                      {{'t', teller}, {'a', "early"}, {'z', "very_late"}}, tuning);
}

TEST(Publish, OthersSeeTheLatestNumberFromTheNextTickWhateverTheirOrder) {
    Scene scene = with_teller("teller");
    scene.run(3);
    EXPECT_EQ(scene.watched("updates", 1), 3);
    for (const Id listener : {2U, 3U}) {
        EXPECT_EQ(scene.watched("updates", listener), 2);
        EXPECT_EQ(scene.watched("born", listener), 1);
        EXPECT_EQ(scene.watched("nothing", listener), 0);
    }
}

TEST(Publish, TheNumbersGoWithTheirBody) {
    Scene scene = with_teller("teller");
    scene.drop_player_on(1);
    scene.run(1);
    EXPECT_EQ(scene.watched("born", 2), 0);
    EXPECT_THAT(scene.notes(), testing::ElementsAre("defeated"));
}

TEST(Publish, TooManyNamesAreAFaultThatGivesTheLimit) {
    EXPECT_EQ(error_of([] { with_teller("teller names=14").run(3); }), "");
    EXPECT_THAT(error_of([] { with_teller("teller names=15").run(1); }),
                testing::HasSubstr(
                    "failed in update at tick 1: it published numbers under more than 16 names"));
}

TEST(NumberOf, FallsBackOnTheParameterAsItWasGiven) {
    for (const auto& [teller, tuning, pace] : {std::tuple{"teller", "", 5},
                                               {"teller", "[enemy.teller]\npace = 7", 7},
                                               {"teller pace=9", "[enemy.teller]\npace = 7", 9}}) {
        Scene scene = with_teller(teller, tuning);
        scene.run(2);
        EXPECT_EQ(scene.watched("pace", 3), pace);
    }
}

TEST(EnemiesOf, AreTheOthersOfThatKindByRisingId) {
    Scene scene =
        scene_with("puppets", {"p.c.P", "cp...", "#####"}, {{'c', "census"}, {'p', "perch"}});
    scene.run(1);
    EXPECT_THAT(scene.notes(),
                testing::ElementsAre("2 sees census 3", "2 sees perch 1", "2 sees perch 4",
                                     "3 sees census 2", "3 sees perch 1", "3 sees perch 4"));
}

TEST(Helpers, AreTheBodysOwnLivingSpawnsByRisingId) {
    Scene scene =
        scene_with("puppets", {"t.u", "###"}, {{'t', "teller brood=2"}, {'u', "teller brood=1"}});
    scene.run(1);
    EXPECT_THAT(scene.notes(), testing::ElementsAre("helper 3 has pace 20", "helper 4 has pace 21",
                                                    "helper 5 has pace 20"));
}

} // namespace
} // namespace ledgehop::test
