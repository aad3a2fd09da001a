#include "links/linked_stage.hpp"
#include "links/stage_link.hpp"
#include "packs/pack.hpp"
#include "saves/recording.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class StageLinks : public testing::Test {
protected:
    links::StageLink link_to(const maps::LevelFiles& files) {
        loaded = maps::load_level(files, catalog);
        return links::link_to(*loaded.level, loaded.look, "Title", {10, 20, 30});
    }

    links::StageLink link_to_sketch(const std::string& map, const std::string& legend = "") {
        home.write("map.legend.toml", legend);
        return link_to({home.write("map.txt", map), {}, {}});
    }

    /// Goes through the address, as a real link does.
    maps::LoadedLevel expect_same_stage(const links::Link& link) {
        const links::LinkedStage opened{links::parse_link(links::format_link(link, "")), catalog};
        EXPECT_EQ(saves::fingerprint_of(opened.level().stage),
                  saves::fingerprint_of(loaded.level->stage));
        EXPECT_EQ(saves::fingerprint_of(opened.level().tuning),
                  saves::fingerprint_of(loaded.level->tuning));
        EXPECT_EQ(opened.title(), "Title");
        return maps::load_level(opened.files(), catalog);
    }

    [[nodiscard]] std::string error_in(const links::Link& link) const {
        return error_of([&] { const links::LinkedStage opened{link, catalog}; });
    }

    Scratch home;
    const level::Catalog& catalog = test_plugins().catalog;
    maps::LoadedLevel loaded;
};

TEST_F(StageLinks, EachClassicStageFitsInAThousandCharacters) {
    const packs::Pack classic = packs::read_pack(source_file("maps/campaign"));
    for (const packs::PackStage& stage : classic.stages) {
        const links::StageLink made = link_to(classic.files_of(stage, {}));
        expect_same_stage(made.link);
        EXPECT_LE(links::format_link(made.link, "https://example.org/ledgehop/").size(), 1000U)
            << stage.file;
    }
}

TEST_F(StageLinks, LONG_EachAdventureStageComesThroughExactly) {
    const packs::Pack adventure = packs::read_pack(source_file("maps/adventure"));
    for (const packs::PackStage& stage : adventure.stages) {
        SCOPED_TRACE(stage.file);
        EXPECT_EQ(expect_same_stage(link_to(adventure.files_of(stage, {})).link).look.theme,
                  stage.theme);
    }
}

TEST_F(StageLinks, HoldsTheLookTheMedalsAndAllThatSharesACell) {
    home.write("map.decor.toml", "version = 1\n[front]\nbush = [[1, 0, 'mirrored'], [3, 0]]\n");
    const links::StageLink made =
        link_to_sketch("P.w.H.G\n#######\n",
                       "map.theme = 'cave'\nmap.weather = 'snow'\nmap.air_jumps = 2\n"
                       "'walker speed=9' = ['w', {cell = [4, 0]}]\ncoin = [{cell = [2, 0]}]\n"
                       "'sign text=\"a, <b> \\\\ 蛙\"' = [{cell = [5, 0]}]\n");
    const maps::LoadedLevel opened = expect_same_stage(made.link);
    EXPECT_EQ(made.link.tiled_map, "");
    EXPECT_EQ(opened.level->stage.enemies().size(), 3U);
    EXPECT_EQ(opened.look.theme, "cave");
    EXPECT_EQ(opened.look.mood, loaded.look.mood);
    EXPECT_EQ(*opened.look.decoration, *loaded.look.decoration);
    EXPECT_THAT(opened.medal_seconds, testing::ElementsAre(10, 20, 30));
    EXPECT_THAT(made.warnings, testing::IsEmpty());
}

TEST_F(StageLinks, KeepsTheOrderOfBodiesThatShareACell) {
    loaded.level = game_from("player,0,goal\n1,1,1", test_plugins()).level;
    level::Level level = *loaded.level;
    level.stage = {
        3,
        level.stage.cells(),
        {{{1, 0}, "walker", {}, {}}, {{1, 0}, "spiny", {}, {}}, {{1, 0}, "bouncer", {}, {}}}};
    loaded.level = std::make_shared<const level::Level>(level);
    const links::Link link = links::link_to(level, {}, "Title", {}).link;
    expect_same_stage(link);
    EXPECT_NE(link.tiled_map, "");
}

TEST_F(StageLinks, LeavesOutTheMakersOwnPicturesAndSaysSo) {
    home.copy_in(source_file("assets/images/icon.png"), "props/statue.png");
    home.write("map.decor.toml", "version = 1\n[behind]\nstatue = [[1, 0]]\nbush = [[2, 0]]\n");
    const links::StageLink made = link_to_sketch("P..G\n####\n");
    EXPECT_THAT(made.warnings, testing::ElementsAre(HasSubstr("own pictures")));
    EXPECT_EQ(expect_same_stage(made.link).look.decoration->size(), 1U);
}

TEST_F(StageLinks, RefusesAKindThatTheReceiverWillNotHave) {
    for (const char* word : {"dummy", "'box gives=dummy'"})
        EXPECT_THAT(
            error_of([&] { link_to_sketch("P.x.G\n#####\n", word + std::string{" = ['x']"}); }),
            HasSubstr("cannot hold the kind 'dummy'"));
}

TEST_F(StageLinks, AStageCanNameNoFileOutsideItsLink) {
    const std::string tileset =
        home.write("secret.tsj", R"({"tiles": [{"id": 0, "type": "solid"}]})");
    EXPECT_THAT(
        error_in(
            {.tiled_map = R"({"type": "map", "orientation": "orthogonal", "width": 1, "height": 1,
            "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "source": ")" +
                          tileset + R"("}],
            "layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [1]}]})"}),
        HasSubstr("outside"));
}

TEST_F(StageLinks, AStageThatCannotPlayOrIsPastALimitSaysWhy) {
    EXPECT_THAT(error_in({.text_map = "..G\n###\n"}),
                testing::StartsWith("the link's stage cannot be played: stage.txt: has no player"));
    EXPECT_THAT(error_in({.text_map = "PG" + std::string(5001, 'w') + "\n"}),
                HasSubstr("5,000 bodies"));
    EXPECT_THAT(error_in({.text_map = "PG" + std::string(999, '.') + repeated("\n#", 1000)}),
                HasSubstr("1,000,000 cells"));
    EXPECT_THAT(error_of([] { static_cast<void>(links::ghost_of({.ghost = "108001 right"})); }),
                HasSubstr("30 minutes"));
}

} // namespace
} // namespace ledgehop::test
