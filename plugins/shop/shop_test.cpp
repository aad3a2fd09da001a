#include <ledgehop/testkit.hpp>

#include <gtest/gtest.h>

using namespace ledgehop;

namespace {

/// The player starts at the shop, and has picked up three coins.
struct ShopScene : Scene {
    explicit ShopScene(const std::string& parameters)
        : Scene{{"............", "............", "............", "............", "Pooo.s...C..",
                 "############"},
                {.legend = {{'s', "shop " + parameters}}}} {
        go_to_the_shop();
    }

    void go_to_the_shop() {
        const bool is_left = player().box.x < 5 * tile_size;
        EXPECT_TRUE(run_until([&] { return std::abs(player().box.x - 5 * tile_size) < 48; },
                              {.left = !is_left, .right = is_left}));
        player().velocity = {};
        run(2);
    }

    void buy() {
        run(1, {.action = true});
        run(3);
    }

    void die() {
        run(1, {.retry = true});
        run(50);
    }

    void die_after_the_checkpoint() {
        player().box.x = 9 * tile_size;
        run(2);
        EXPECT_EQ(count(Event::checkpoint), 1);
        die();
    }

    [[nodiscard]] bool can_jump_in_the_air() const {
        Scene trial = *this;
        trial.run(10, {.jump = true});
        trial.run(2);
        trial.run(1, {.jump = true});
        return trial.player().velocity.y < -500;
    }

    [[nodiscard]] std::string speech() const { return drawings("bubble").at(0).text; }
};

} // namespace

TEST(Shop, ShowsItsWareAndItsPrice) {
    const ShopScene heart{"price=12 text=hello"};
    EXPECT_EQ(heart.drawings("text").at(0).text, "12");
    EXPECT_EQ(heart.speech(), "hello");
    EXPECT_EQ(heart.offered(), "Buy");
    EXPECT_NE(heart.drawings("frame").at(0).frame,
              ShopScene{"sells=life"}.drawings("frame").at(0).frame);
}

TEST(Shop, RefusesAPlayerWhoHasTooFewCoins) {
    ShopScene scene{"price=5"};
    scene.buy();
    EXPECT_EQ(scene.speech(), "Sorry, friend. Come back with 2 more.");
    EXPECT_EQ(scene.coins_in_hand(), 3);
    EXPECT_EQ(scene.player().health, 1);
}

TEST(Shop, SellsAHeartWheneverOneIsEmpty) {
    ShopScene scene{"price=1"};
    scene.buy();
    EXPECT_EQ(scene.player().health, 2);
    scene.buy();
    EXPECT_EQ(scene.coins_in_hand(), 2);
    scene.player().health = 1;
    scene.buy();
    EXPECT_EQ(scene.player().health, 2);
    EXPECT_EQ(scene.coins_in_hand(), 1);
    EXPECT_EQ(scene.coins(), 3);
}

TEST(Shop, SellsASignalOnce) {
    ShopScene scene{"sells=signal signal=9 price=1"};
    scene.buy();
    scene.buy();
    EXPECT_TRUE(scene.signal(9));
    scene.die_after_the_checkpoint();
    scene.go_to_the_shop();
    EXPECT_EQ(scene.speech(), "Sold out, I'm afraid.");
    EXPECT_EQ(scene.coins_in_hand(), 2);
}

TEST(Shop, NeverTakesCoinsForALifeThatTheGameWouldWithhold) {
    ShopScene scene{"sells=life price=1"};
    const int lives = scene.lives();
    scene.buy();
    EXPECT_EQ(scene.lives(), lives + 1);
    EXPECT_EQ(scene.coins_in_hand(), 2);
    scene.die();
    EXPECT_TRUE(scene.enemies("shop").empty());
}

TEST(Shop, UndoesASaleAtADeathBeforeTheCheckpoint) {
    ShopScene scene{"sells=feather price=3"};
    scene.buy();
    EXPECT_TRUE(scene.can_jump_in_the_air());
    scene.die();
    EXPECT_FALSE(scene.can_jump_in_the_air());
    EXPECT_EQ(scene.coins_in_hand(), 3);
    scene.go_to_the_shop();
    scene.buy();
    EXPECT_TRUE(scene.can_jump_in_the_air());
}

TEST(Shop, KeepsASaleAtADeathAfterTheCheckpoint) {
    ShopScene scene{"sells=feather price=1"};
    scene.buy();
    scene.die_after_the_checkpoint();
    EXPECT_TRUE(scene.can_jump_in_the_air());
    EXPECT_TRUE(scene.enemies("feather").empty());
    scene.go_to_the_shop();
    scene.buy();
    EXPECT_EQ(scene.coins_in_hand(), 2);
}

TEST(Shop, ReplacesAPaidWareThatADeathRemoved) {
    for (const std::string ware : {"crate", "mount", "tongue", "key"}) {
        ShopScene scene{"price=1 sells=" + ware};
        scene.buy();
        scene.die_after_the_checkpoint();
        EXPECT_EQ(scene.enemies(ware).size(), 1U) << ware;
        EXPECT_EQ(scene.coins_in_hand(), 2) << ware;
    }
}

TEST(Shop, FaultsAtOnceIfItsWareIsUnknown) {
    EXPECT_THROW(ShopScene{"sells=fether"}, std::runtime_error);
}
