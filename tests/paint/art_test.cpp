#include "paint/art.hpp"
#include "paint/enemy_sheets.hpp"
#include "paint/figures.hpp"
#include "paint/images/png.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

#include <array>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

std::string blank_png(int width, int height) {
    return paint::encode_png(paint::Image{{width, height}});
}

TEST(Art, ABadImageIsNamedWithItsCause) {
    const Scratch scratch;
    const auto error = [&] { return error_of([&] { const paint::Art art{scratch.path()}; }); };
    EXPECT_THAT(error(), HasSubstr("images/heroes.png: cannot be read: No such file"));
    scratch.write("images/heroes.png", blank_png(128, 24).substr(0, 60));
    EXPECT_THAT(error(), HasSubstr("heroes.png: is not a whole PNG image"));
    scratch.write("images/heroes.png", blank_png(112, 24));
    EXPECT_THAT(error(),
                HasSubstr("heroes.png: is 112 x 24 px, but must be 576 x 192: 36 x 8 cells"));
}

TEST(Art, EveryThemeAndEveryBundledSheetLoads) {
    paint::Art art{source_file("assets")};
    for (const std::string& theme : maps::theme_names(source_file("assets")))
        EXPECT_EQ(art.theme({theme}).tiles.count(), 96);
    EXPECT_THAT(error_of([&] { static_cast<void>(art.theme({"medow"})); }),
                HasSubstr("did you mean 'meadow'"));
    const host::Registry registry = registry_with({}, host::Isolation::guarded);
    const level::Catalog& catalog = registry.plugins().catalog;
    paint::EnemySheets sheets{art, catalog};
    for (std::size_t kind = 0; kind < catalog.kinds.size(); ++kind)
        EXPECT_TRUE(sheets[kind]) << catalog.kinds[kind].name;
    EXPECT_THAT(sheets.take_problems(), testing::IsEmpty());
}

TEST(Art, APluginsSheetThatDoesNotFitItsFramesIsExplained) {
    level::KindInfo kind;
    kind.name = "slime";
    kind.sprite = {"slime.png", {16, 16}, 2, {}, {{"walk", 2, 3}}};
    const auto error = [&](int width) {
        paint::Art art{source_file("assets")};
        const level::Catalog catalog{{kind},
                                     {{"slime.so", 0, {{"slime.png", blank_png(width, 16)}}}}};
        paint::EnemySheets sheets{art, catalog};
        return sheets[0] ? "" : sheets.take_problems().at(0);
    };
    EXPECT_THAT(error(70),
                HasSubstr("is 70 x 16 px, which is not a whole number of slime's 16 x 16 frames"));
    EXPECT_THAT(error(64), HasSubstr("has 4 frames, but slime's animation 'walk' needs 5"));
    EXPECT_EQ(error(80), "");
}

TEST(Hero, UsesItsEightFramesAtTheirPaces) {
    physics::PlayerState player;
    Body& body = player.body;
    body.on_ground = true;
    EXPECT_EQ(paint::hero_frame(player, 19), 0);
    EXPECT_EQ(paint::hero_frame(player, 20), 1);
    body.velocity.x = 100;
    for (int step = 0; step < 8; ++step)
        EXPECT_EQ(paint::hero_frame(player, step * 6), 2 + step % 4);
    body.on_ground = false;
    body.velocity.y = -1;
    EXPECT_EQ(paint::hero_frame(player, 9), 6);
    body.velocity.y = 1;
    EXPECT_EQ(paint::hero_frame(player, 9), 7);
    EXPECT_EQ(paint::hero_sprite_box({100, 200, 24, 30}), (Rect{96, 183, 32, 48}));
}

TEST(EnemySprite, KeepsItsFeetOnTheSurfaceAtEachQuarterTurn) {
    sim::EnemyView enemy;
    enemy.body.box = {100, 100, 24, 24};
    const std::array<Rect, 4> expected{
        {{96, 92, 32, 32}, {100, 96, 32, 32}, {96, 100, 32, 32}, {92, 96, 32, 32}}};
    for (const Rect box : expected) {
        EXPECT_EQ(paint::enemy_quad({}, {{0, 0, 16, 16}, {16, 16}}, enemy, 0).target, box);
        ++enemy.body.quarter_turns;
    }
}

} // namespace
} // namespace ledgehop::test
