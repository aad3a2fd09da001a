#include "test_fight.hpp"

#include <gmock/gmock.h>

using namespace ledgehop;
using testing::Contains;
using testing::IsEmpty;

TEST(GreatClock, SleepsUntilThePlayerIsWellInsideAndThenTurnsItsSignalOn) {
    ClockFight fight{1, "signal=3"};
    fight.player().box.x = ClockFight::middle - 430;
    fight.run(100);
    EXPECT_FALSE(fight.signal(3));
    fight.run(40, {.right = true});
    EXPECT_TRUE(fight.signal(3));
    EXPECT_EQ(fight.camera_limits(), (Rect{0, ClockFight::floor - 492, 960, 540}));
}

TEST(GreatClock, StrikesThreeTimesHarmlesslyAndThenShowsItsName) {
    ClockFight fight{1};
    ASSERT_TRUE(fight.run_until([&] { return !fight.drawings("text").empty(); }));
    EXPECT_EQ(fight.drawings("text").at(0).text, "The Great Clock");
    EXPECT_EQ(std::ranges::count(fight.sounds(), "bell"), 3);
    EXPECT_EQ(fight.count(Event::hurt), 0);
}

TEST(GreatClock, FollowsThePlayerWithItsEyes) {
    ClockFight fight{1};
    ASSERT_TRUE(fight.reaches(Act::swing));
    const auto gaze_at = [&](int across) {
        fight.stand_at(across);
        for (const SceneDrawing& drawing : fight.drawings("frame"))
            if (drawing.id == fight.part("face").id && drawing.frame == 1)
                return drawing.from.x;
        return 0;
    };
    EXPECT_LT(gaze_at(-400), gaze_at(400));
}

TEST(GreatClock, ShowsThePendulumsTeethForHalfASecondBeforeTheyHurt) {
    ClockFight fight{1};
    ASSERT_TRUE(fight.reaches(Act::swing));
    fight.stand_at(0);
    fight.run(40);
    EXPECT_FALSE(fight.part("pendulum").harmful);
    EXPECT_TRUE(fight.run_until(Event::hurt, {}, 110));
}

TEST(GreatClock, MarksTheCuckoosPeckInTimeForThePlayerToRun) {
    ClockFight fight{1};
    ASSERT_TRUE(fight.reaches(Act::aim));
    fight.stand_at(200);
    fight.run(45);
    EXPECT_EQ(fight.count(Event::hurt), 0);
    Scene idler = fight;
    EXPECT_TRUE(idler.run_until(Event::hurt, {}, 30));
    fight.run(36, {.right = true});
    EXPECT_EQ(fight.count(Event::hurt), 0);
}

TEST(GreatClock, LetsTheCuckooBeStompedOnlyAfterTheTongueDazesIt) {
    ClockFight fight{1, "tongue_hint=lick"};
    ASSERT_TRUE(fight.reaches(Act::taunt));
    EXPECT_EQ(fight.said(), "") << "a hint could hide a player who is high up";
    fight.stand_at(-300, 100);
    fight.run(1);
    EXPECT_EQ(fight.said(), "lick");
    EXPECT_FALSE(fight.part("cuckoo").stompable);
    ClockFight idler = fight;
    EXPECT_FALSE(idler.reaches(Act::dazed));

    ASSERT_TRUE(fight.dazes_cuckoo());
    fight.stomp(fight.part("cuckoo").id);
    EXPECT_EQ(fight.hits(), 1);
}

TEST(GreatClock, WarnsUnderAWeightForHalfASecondBeforeItDrops) {
    ClockFight fight{2};
    ASSERT_TRUE(fight.reaches(Act::slam));
    fight.stand_at(-100);
    const auto is_warned = [&] {
        return std::ranges::count(fight.drawings("fill"), fight.part("weight").id,
                                  &SceneDrawing::id) > 0;
    };
    ASSERT_TRUE(fight.run_until(is_warned));
    fight.run(30);
    Scene idler = fight;
    EXPECT_TRUE(idler.run_until(Event::hurt, {}, 30));
    EXPECT_EQ(idler.deaths(), 0) << "a weight takes one heart, and never crushes";
    fight.run(30, {.left = true});
    EXPECT_EQ(fight.count(Event::hurt), 0);
}

TEST(GreatClock, SendsSparksFromItsWeightsOnceABellIsLost) {
    for (const int bells_lost : {0, 1}) {
        ClockFight fight{2};
        ASSERT_TRUE(bells_lost == 0 || fight.scores());
        ASSERT_TRUE(fight.reaches(Act::slam));
        fight.stand_at(-100);
        fight.run(50);
        fight.stand_at(-200);
        fight.run(60);
        EXPECT_EQ(fight.count(Event::hurt), bells_lost);
    }
}

TEST(GreatClock, PutsItsBellsBeyondAnAirJumpButAtTheTopOfAShaft) {
    ClockFight fight{2};
    ASSERT_TRUE(fight.reaches(Act::jam));
    fight.stand_at(-420);
    fight.run(50);
    const Rect weight = fight.part("weight").box;
    const int two_jumps = 2 * 129;
    EXPECT_GT(ClockFight::floor - weight.y, two_jumps);
    EXPECT_LT(fight.part("bell").box.y, weight.y);
    EXPECT_GT(ClockFight::floor - weight.bottom(), fight.player().box.h);

    for (const bool is_right : {true, false, true}) {
        fight.run(22, {.left = !is_right, .right = is_right, .jump = true});
        fight.run(4, {.left = !is_right, .right = is_right});
    }
    EXPECT_EQ(fight.count(Event::wall_jump), 2);
    EXPECT_LT(fight.player().box.bottom(), weight.y);
}

TEST(GreatClock, LosesEachBellOnlyOnce) {
    ClockFight fight{2};
    ASSERT_TRUE(fight.scores());
    ASSERT_TRUE(fight.reaches(Act::jam));
    fight.run(2);
    const std::vector<SceneEnemy> bells = fight.enemies("great_clock_bell");
    EXPECT_EQ(std::ranges::count(bells, true, &Body::stompable), 1);
}

TEST(GreatClock, CountsEveryStompThatBreaksABellHoweverLate) {
    ClockFight fight{2, "stun=60"};
    ASSERT_TRUE(fight.reaches(Act::jam));
    fight.hide_for(112);
    for (int late = 0; late < 12; ++late) {
        ClockFight attempt = fight;
        attempt.stand_at(-236, 358);
        attempt.player().velocity.y = 300;
        attempt.run(3);
        EXPECT_EQ(attempt.hits(), 2 + attempt.count(Event::stomp, fight.part("bell").id)) << late;
        fight.hide_for(1);
    }
}

TEST(GreatClock, SweepsAllButTheBottomCornersOfItsFlood) {
    ClockFight fight{3};
    ASSERT_TRUE(fight.reaches(Act::sweep));
    EXPECT_EQ(fight.tile_at(1, ClockFight::floor_row - 4), Tile::water);
    EXPECT_EQ(fight.tile_at(1, ClockFight::floor_row - 5), Tile::air);
    fight.stand_at(0);
    ClockFight swimmer = fight;
    swimmer.run(215, {.right = true});
    EXPECT_EQ(swimmer.count(Event::hurt), 0);

    ClockFight floater = fight;
    const auto is_hurt_at_the_surface = [&] {
        floater.stand_at(400, 100);
        return floater.count(Event::hurt) > 0;
    };
    EXPECT_TRUE(floater.run_until(is_hurt_at_the_surface, {}, 215));

    fight.stand_at(250);
    fight.run(60);
    EXPECT_EQ(fight.count(Event::hurt), 0);
    EXPECT_TRUE(fight.run_until(Event::hurt, {}, 155)) << "the current carries an idler in";
}

TEST(GreatClock, DrainsAndDropsItsMainspringOnlyWhenTheHookIsPulled) {
    ClockFight fight{3};
    ClockFight idler = fight;
    EXPECT_FALSE(idler.reaches(Act::stunned));
    EXPECT_EQ(idler.enemies("great_clock_plug").size(), 1U);

    ASSERT_TRUE(fight.pulls_plug());
    fight.hide_for(60);
    EXPECT_EQ(fight.tile_at(1, ClockFight::floor_row - 1), Tile::air);
    const int height = ClockFight::floor - fight.clock().box.y;
    EXPECT_TRUE(height > 129 && height < 2 * 129) << height;
}

TEST(GreatClock, FloodsAgainWithTheSameHookIfThePlayerMissesTheChance) {
    ClockFight fight{3};
    ASSERT_TRUE(fight.pulls_plug());
    ASSERT_TRUE(fight.reaches(Act::flood));
    ASSERT_TRUE(fight.pulls_plug());
    EXPECT_EQ(fight.enemies("hook").size(), 1U);
}

TEST(GreatClock, GivesAHeartBackForEachStomp) {
    ClockFight fight{2};
    fight.player().health = 1;
    ASSERT_TRUE(fight.scores());
    EXPECT_EQ(fight.player().health, 2);
}

TEST(GreatClock, FallsHarmlesslyAsleepAfterSixStompsAndStaysInView) {
    ClockFight fight{1};
    for (int stomp = 0; stomp < 6; ++stomp)
        ASSERT_TRUE(fight.scores()) << stomp;
    const int hurts = fight.count(Event::hurt);
    fight.run(400);
    EXPECT_FALSE(fight.cleared());
    ASSERT_TRUE(fight.run_until([&] { return fight.cleared(); }));
    EXPECT_EQ(fight.count(Event::hurt), hurts);
    EXPECT_THAT(fight.enemies("great_clock"), IsEmpty());
    EXPECT_THAT(fight.enemies("great_clock_scrap"), IsEmpty());
    EXPECT_THAT(fight.drawings("frame"),
                Contains(testing::Field(&SceneDrawing::id, fight.part("face").id)));
}

TEST(GreatClock, StartsAfreshAndDryAfterADeath) {
    ClockFight fight{3};
    ASSERT_TRUE(fight.run_until([&] { return fight.deaths() == 1; }, {}, 2000));
    fight.run(60);
    EXPECT_EQ(fight.act(), Act::wake);
    EXPECT_EQ(fight.tile_at(1, ClockFight::floor_row - 1), Tile::air);
    EXPECT_EQ(fight.enemies("great_clock_hand").size(), 2U);
}

TEST(GreatClock, LeavesTheMapsOwnTilesAsTheyWere) {
    std::vector<std::string> rows = ClockFight::room();
    rows[ClockFight::floor_row - 1][3] = '~';
    rows[ClockFight::floor_row - 2][26] = '=';
    ClockFight fight{3, "", rows};
    ASSERT_TRUE(fight.pulls_plug());
    fight.hide_for(60);
    EXPECT_EQ(fight.tile_at(3, ClockFight::floor_row - 1), Tile::water);
    EXPECT_EQ(fight.tile_at(26, ClockFight::floor_row - 2), Tile::platform);
}

TEST(GreatClock, FloodsOnlyItsOwnRoom) {
    std::vector<std::string> rows = ClockFight::room();
    for (std::string& row : rows)
        row[3] = row[26] = '#';
    ClockFight fight{3, "", rows};
    ASSERT_TRUE(fight.reaches(Act::swing));
    EXPECT_EQ(fight.tile_at(4, ClockFight::floor_row - 1), Tile::water);
    EXPECT_EQ(fight.tile_at(2, ClockFight::floor_row - 1), Tile::air);
}

TEST(GreatClock, IsSeeThroughInARoomThatIsTooSmall) {
    Scene cupboard{"#######", "#P..e.#", "#######"};
    cupboard.run(900);
    EXPECT_LT(cupboard.tint(cupboard.enemies("great_clock_case").at(0).id) & 0xFFU, 0xFFU);
    const ClockFight fight{1};
    EXPECT_EQ(fight.tint(fight.part("case").id), 0xFFFFFFFFU);
}

TEST(GreatClock, HasPartsThatDoNoHarmWithoutIt) {
    for (const std::string part : {"cuckoo", "flood", "hand", "pendulum", "plug", "weight"}) {
        Scene scene{{".PX.", "####"}, {.legend = {{'X', "great_clock_" + part}}}};
        scene.run(300);
        EXPECT_EQ(scene.count(Event::hurt), 0) << part;
    }
}
