// What the commands must not drop, garble or ship.
#include "cli/command.hpp"
#include "files/zipped.hpp"
#include "packs/pack.hpp"

#include <set>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string western_sign = "player,\"sign text=\"\"Aten\xE7\xE3o\"\"\",goal\r\n1,1,1\r\n";

std::ptrdiff_t lines_in(const std::string& text) {
    return std::ranges::count(text, '\n');
}

TEST_F(Command, AMapThatIsNotUnicodeOpensWithOneMessageUntilItsLegendNamesTheEncoding) {
    home.write("excel.csv", western_sign);
    const Ended guessed = game({"check", "excel.csv"});
    EXPECT_EQ(guessed.status, 0);
    EXPECT_THAT(guessed.err, testing::AllOf(HasSubstr("read as shift-jis"), HasSubstr("as UTF-8"),
                                            HasSubstr("map.encoding")));
    EXPECT_EQ(lines_in(guessed.err), 1);
    for (const std::string name : {"windows-1252", "CP1252", "Latin-1"}) {
        home.write("excel.legend.toml", "map.encoding = '" + name + "'");
        EXPECT_EQ(game({"convert", "excel.csv", "out.csv"}).err, "");
        EXPECT_THAT(home.read("out.csv"), HasSubstr("Aten\u00E7\u00E3o"));
    }
    home.write("excel.legend.toml", "map.encoding = 'klingon'");
    expect_failure({"check", "excel.csv"}, "line 1: there is no encoding 'klingon'");
}

TEST_F(Command, EachFileOfAPackThatIsNotUnicodeGetsOneMessage) {
    home.write("p/pack.toml", "version = 1\ntitle = 'Caf\xE9'\nlegend = 'l.toml'\ntuning = "
                              "'t.toml'\nstage = [{file = 'a.txt'}, {file = 'b.txt'}]");
    home.write("p/t.toml", "# \xE9\n");
    const std::string legend = "'sign text=\"Aten\xE7\xE3o\"' = ['s']\n";
    home.write("p/l.toml", legend);
    home.write("p/a.txt", "PsG\n###\n");
    home.write("p/b.txt", "PsG\n###\n");
    const std::string said = game({"check", "p"}).err;
    EXPECT_EQ(lines_in(said), 3) << said;
    for (const std::string file : {"pack.toml", "t.toml", "l.toml"})
        EXPECT_THAT(said, HasSubstr(file + ": is not Unicode"));

    home.write("p/l.toml", legend + "map.encoding = 'windows-1252'");
    ASSERT_EQ(game({"convert", "p/a.txt", "out.csv"}).status, 0);
    EXPECT_THAT(home.read("out.csv"), HasSubstr("Aten\u00E7\u00E3o"));
}

TEST_F(Command, ConvertKeepsTheTitleThemeAndMusicThroughEveryFormat) {
    home.write("a.csv", "\"The \"\"Deep\"\", part 2\"\nplayer,goal\n1,1\n");
    home.write("a.legend.toml", "map.theme = 'cave'\nmap.music = 'own'");
    home.write("music/own.ogg", "a tune");
    home.write("far/c.legend.toml", "[map]\nart = false\n");
    for (const Words& step :
         {Words{"a.csv", "far/b.tmj"}, {"far/b.tmj", "far/c.txt"}, {"far/c.txt", "far/d.csv"}}) {
        const Ended converted = game(joined({"convert"}, step));
        EXPECT_THAT(converted.err, Not(HasSubstr("warning")));
        const maps::MapFile map = maps::read_map({home / step[1], {}, {}}, {});
        EXPECT_THAT(map.titles, testing::ElementsAre("The \"Deep\", part 2"));
        EXPECT_EQ(map.look.theme, "cave");
        EXPECT_EQ(map.look.read(map.look.own_tune().value()), "a tune");
    }
    EXPECT_EQ(home.read("far/d.csv"), "\"The \"\"Deep\"\", part 2\"\nplayer,goal\n1,1\n");
}

TEST_F(Command, EmptyLinesInsideACsvMapAreReported) {
    home.write("a.csv", "0,goal\n0,1\n\n\n\nplayer,0\n1,1\n\n");
    EXPECT_THAT(game({"sim", "a.csv"}).err,
                HasSubstr("A3: 3 empty lines inside the map are skipped"));
}

TEST_F(Command, ARecordingDoesNotSpellOutTheHomeFolderAndStillFindsItsMap) {
    const auto at_home = [&](const Words& arguments) {
        return run(home, joined({game_program()}, arguments), {"HOME=" + home.path().string()});
    };
    home.write("maps/a.txt", "P.G\n###\n");
    home.write("t.toml", "[player]\nmax_speed = 100\n");
    ASSERT_EQ(at_home({"sim", home / "maps/a.txt", "--ticks", "5", "--tuning", home / "t.toml",
                       "--record", "a.replay"})
                  .status,
              0);
    EXPECT_THAT(home.read("a.replay"),
                testing::AllOf(HasSubstr(" ~/maps/a.txt\n"), Not(HasSubstr(home.path().string()))));
    EXPECT_THAT(at_home({"play", "--replay", "a.replay"}).err, HasSubstr("cannot open its window"));
    fs::remove(home / "maps/a.txt");
    EXPECT_THAT(at_home({"play", "--replay", "a.replay"}).err, HasSubstr(home / "maps/a.txt"));
}

TEST_F(Command, EachNewOrImportedPackHasAnIdOfItsOwn) {
    ASSERT_EQ(game({"pack", "new", "a"}).status, 0);
    ASSERT_EQ(game({"pack", "new", "b"}).status, 0);
    ASSERT_EQ(game({"import", "map.txt", "c"}).status, 0);
    std::set<std::string> ids{""};
    for (const char* pack : {"a", "b", "c"})
        EXPECT_TRUE(ids.insert(packs::read_pack(home / pack).id).second) << pack;
}

TEST_F(Command, ImportWarnsOfAFileFromOutsideTheMapsProject) {
    const auto import_with = [&](const std::string& picture) {
        home.copy_in(source_file("plugins/walker/walker.png"), "game/maps/" + picture);
        home.write("game/maps/a.tmx",
                   "<map width='3' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                   "tilewidth='8' tileheight='8' tilecount='1' columns='1'><image source='" +
                       picture +
                       "'/></tileset><layer name='ground' width='3' height='2'><data "
                       "encoding='csv'>0,0,0,1,1,1</data></layer></map>");
        fs::remove_all(home / "out");
        return game({"import", "game/maps/a.tmx", "out"}).err;
    };
    EXPECT_THAT(import_with("../art/t.png"), Not(HasSubstr("outside")));
    EXPECT_THAT(import_with("../../Pictures/me.png"),
                HasSubstr("me.png lies outside the map's project"));
}

TEST_F(Command, AMissingTemporaryFolderIsNamed) {
    const Ended ended =
        run(home, {game_program(), "import", "map.txt", "out"}, {"TMPDIR=" + home / "gone"});
    EXPECT_THAT(ended.err, testing::AllOf(HasSubstr("TMPDIR must name"), HasSubstr(home / "gone")));
}

} // namespace
} // namespace ledgehop::test
