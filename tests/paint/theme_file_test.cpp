// What a theme's theme.toml does to its backdrop.
#include "paint/backdrop.hpp"
#include "paint/enemy_sheets.hpp"
#include "paint/scenery.hpp"
#include "support/drawings.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

class OwnThemeFile : public testing::Test {
protected:
    OwnThemeFile() {
        for (const char* picture : maps::theme_pictures)
            home.copy_in(source_file("assets/themes/meadow") / picture,
                         fs::path{"themes/mine"} / picture);
        home.write("themes/mine/sprites/bird.2.png", plain_png({14, 5}, {}));
    }

    maps::MapLook look_with(const std::string& settings) {
        home.write("themes/mine/theme.toml", "version = 1\n" + settings);
        return {"mine", "", home.path()};
    }

    static std::vector<paint::Quad> quads_of(const paint::Theme& theme, Point scroll, int time,
                                             maps::Mood mood = {}) {
        paint::Canvas canvas{{960, 540}};
        paint::paint_backdrop(canvas, theme, scroll, mood, time);
        return canvas.quads();
    }

    Scratch home;
    paint::Art art{source_file("assets")};
};

TEST_F(OwnThemeFile, ASpriteDriftsSpinsScrollsWithItsLayerAndWrapsRound) {
    const paint::Theme theme =
        art.theme(look_with("[[sprite]]\npicture = 'bird.2.png'\nlayer = 'middle'\nat = [100, 50]\n"
                            "speed = [-10, 0]\nspin = 0.25"));
    const auto bird = [&](Point scroll, int time) {
        for (const paint::Quad& quad : quads_of(theme, scroll, time))
            if (quad.source.w == 7 && quad.target.x >= 0)
                return quad;
        return paint::Quad{};
    };
    EXPECT_EQ(bird({}, 0).target.center(), (Point{200, 100}));
    EXPECT_EQ(bird({}, 60).target.center(), (Point{180, 100}));
    EXPECT_EQ(bird({}, 60).style.turns, 0.25F);
    EXPECT_NE(bird({}, 10).source, bird({}, 0).source);
    EXPECT_EQ(bird({400, 0}, 0).target.center().x, 100);
    EXPECT_EQ(bird({}, 12 * 60).target.center().x, 920);
}

TEST_F(OwnThemeFile, AnIndoorSkyScrollsAndHasNoSunset) {
    const paint::Theme indoors = art.theme(look_with("indoors = true"));
    EXPECT_EQ(quads_of(indoors, {320, 0}, 0).front().target.x, -20);
    EXPECT_EQ(quads_of(indoors, {}, 0, {maps::Light::dusk}).size(),
              quads_of(indoors, {}, 0).size());
    const paint::Theme outdoors = art.theme({});
    EXPECT_EQ(quads_of(outdoors, {320, 0}, 0).front().target.x, 0);
    EXPECT_GT(quads_of(outdoors, {}, 0, {maps::Light::dusk}).size(),
              quads_of(outdoors, {}, 0).size());
}

TEST_F(OwnThemeFile, AMistakeIsNamedAndTheStageGetsTheDefaultTheme) {
    const auto problems_of = [&](const std::string& settings) {
        paint::Art fresh{source_file("assets")};
        return paint::Scenery{fresh, look_with(settings), {}}.problems();
    };
    using testing::Contains;
    using testing::HasSubstr;
    EXPECT_THAT(problems_of("[[sprite]]\npicture = 'bird.2.png'\nlayer = 'far'"),
                Contains(HasSubstr("theme.toml: line 2: the key 'at' is missing")));
    EXPECT_THAT(problems_of("[[sprite]]\npicture = 'fish.png'\nlayer = 'far'\nat = [0, 0]"),
                Contains(HasSubstr("fish.png: there is no such file")));
    EXPECT_THAT(problems_of("indoor = true"), Contains(HasSubstr("did you mean 'indoors'")));
}

/// As when a maker scrolls through the whole of the editor's palette.
TEST(BundledThemes, AllTheirPiecesFitInTheAtlasAtOnceBesideEveryEnemy) {
    paint::Art art{source_file("assets")};
    const level::Catalog& catalog = test_plugins().catalog;
    const paint::EnemySheets sheets{art, catalog};
    for (std::size_t kind = 0; kind < catalog.kinds.size(); ++kind)
        static_cast<void>(sheets[kind]);
    const paint::Scenery scenery{art, {.home = source_file("maps/adventure")}, {}};
    for (const maps::DecorLayer layer : {maps::DecorLayer::walls, maps::DecorLayer::behind})
        for (const maps::PieceFile& piece : scenery.pieces().files(layer))
            static_cast<void>(scenery.pieces().find(layer, piece.name));
    EXPECT_THAT(scenery.pieces().take_problems(), testing::IsEmpty());
    EXPECT_LT(art.atlas().filled(), paint::Atlas::largest.h * 7 / 8) << "room for another theme";
}

TEST(BundledThemes, EachSaysWhereItIsAndHasSomethingThatMoves) {
    paint::Art art{source_file("assets")};
    for (const std::string& name : maps::theme_names(source_file("assets"))) {
        const paint::Theme theme = art.theme({name});
        EXPECT_TRUE(theme.is_indoors.has_value()) << name;
        EXPECT_TRUE(std::ranges::any_of(theme.sprites, [](const auto& each) {
            return each.first.speed != Vec2{} || each.first.spin != 0;
        })) << name;
    }
}

} // namespace
} // namespace ledgehop::test
