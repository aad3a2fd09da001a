#include "files/files.hpp"
#include "files/zipped.hpp"
#include "packs/pack.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <cstring>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;
using ZipFiles = std::map<std::string, std::string>;

class ZippedPack : public testing::Test {
protected:
    static std::string listing(const std::string& stage, const std::string& more = "") {
        return "version = 1\n" + more + "\n[[stage]]\nfile = '" + stage + "'\n";
    }

    std::string zip(const ZipFiles& files, const std::string& name = "caves.zip") const {
        return home.write(name, files::make_zip(files));
    }

    /// Why its first stage does not open, if it does not.
    static std::string trouble_with(const std::string& file) {
        return error_of([&] {
            const packs::Pack pack = packs::read_pack(file);
            static_cast<void>(
                maps::load_level(pack.files_of(pack.stages[0], {}), test_plugins().catalog));
        });
    }

    Scratch home;
    std::string map = "P.G\n###\n";
};

TEST_F(ZippedPack, OpensAsWindowsAndMacOsMakeIt) {
    const std::string composed = "\u30B9\u30C6\u30FC\u30B8.txt";
    for (const auto& [spelled, stored] : std::vector<std::pair<std::string, std::string>>{
             {"a.txt", "a.txt"},
             {"maps/a.txt", "maps\\a.txt"},
             {"One.TXT", "one.txt"},
             {composed, "\u30B9\u30C6\u30FC\u30B7\u3099.txt"},
             {composed, "\x83\x58\x83\x65\x81\x5B\x83\x57.txt"},
             {"\u8868.txt", "\x95\x5C.txt"}, // Its second byte is a backslash.
             {"d\u00E9"
              "but.txt",
              "d\x82"
              "but.txt"}})
        for (const std::string wrapper : {"", "./", "My pack/", "a/b/"})
            EXPECT_EQ(trouble_with(zip({{wrapper + "pack.toml", listing(spelled)},
                                        {wrapper + stored, map},
                                        {"__MACOSX/._pack.toml", "junk"},
                                        {"__MACOSX/pack.toml", "junk"},
                                        {"read me.txt", "junk"}})),
                      "")
                << wrapper << spelled;
    EXPECT_EQ(
        trouble_with(zip({{"\x95\x5C/pack.toml", listing("a.txt")}, {"\x95\x5C/a.txt", map}})), "");
}

TEST_F(ZippedPack, AWesternWrapperMayLookJapaneseInSomeOfItsEntries) {
    EXPECT_EQ(trouble_with(zip({{"H\x94hle/pack.toml", listing("caf\u00E9.txt")},
                                {"H\x94hle/caf\x82.txt", map}})),
              "");
}

TEST_F(ZippedPack, AFolderIsListedWhateverItsLetterCase) {
    const fs::path file = zip({{"pack.toml", listing("a.txt")}, {"Plugins/a.wasm", ""}});
    EXPECT_THAT(files::files_in(file / "plugins"), testing::ElementsAre(file / "plugins/a.wasm"));
}

TEST_F(ZippedPack, ItsLegendsTuningsAndTilesetsAreReadFromInsideIt) {
    const std::string file = zip(
        {{"pack.toml", listing("maps/a.tmx", "legend = 'all.toml'\ntuning = 'slow.toml'")},
         {"all.toml", "solid = ['Rock']\nwalker = ['Foe']"},
         {"maps/a.legend.toml", "hopper = ['foe']"},
         {"slow.toml", "[player]\nmax_speed = 42"},
         {"set.tsx", "<tileset><tile id='0' type='Rock'/><tile id='1' type='player'/><tile id='2' "
                     "type='Foe'/></tileset>"},
         {"maps/a.tmx",
          "<map width='3' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' "
          "source='../set.tsx'/>"
          "<layer width='3' height='2'><data encoding='csv'>2,0,3,1,1,1</data></layer></map>"}});
    const packs::Pack pack = packs::read_pack(file);
    const auto level =
        maps::load_level(pack.files_of(pack.stages[0], {}), test_plugins().catalog).level;
    EXPECT_EQ(pack.title, "caves");
    EXPECT_EQ(level->tuning.player.max_speed, 42);
    EXPECT_EQ(level->stage.enemies().at(0).kind, "hopper") << "the map's own legend wins";
    EXPECT_EQ(packs::with_its_pack({file + "/maps/a.tmx", {}, {}}).pack_legend, file + "/all.toml");
}

TEST_F(ZippedPack, AnErrorNamesTheFileWithinIt) {
    EXPECT_THAT(trouble_with(zip({{"pack.toml", listing("a.txt")}, {"a.txt", "P?G\n###\n"}})),
                HasSubstr("caves.zip/a.txt: line 1, column 2"));
    EXPECT_THAT(trouble_with(zip({{"pack.toml", listing("a.txt")}})),
                HasSubstr("caves.zip/a.txt: is not in the archive"));
    EXPECT_THAT(trouble_with(zip({{"a.txt", map}})), HasSubstr("it has no pack.toml"));
    EXPECT_THAT(trouble_with(home.write("cut.zip", home.read("caves.zip").substr(0, 50))),
                HasSubstr("cut off or damaged"));
}

TEST_F(ZippedPack, NothingMayLeaveIt) {
    for (const std::string name :
         {"../x", "a/../../x", "..\\x", "/tmp/x", "C:/x", "__MACOSX/../../x"})
        EXPECT_THAT(
            trouble_with(zip({{"pack.toml", listing("a.txt")}, {"a.txt", map}, {name, ""}})),
            HasSubstr("leads outside the pack"))
            << name;
    for (const std::string& stage : {std::string{"../a.txt"}, home.write("a.txt", map)})
        EXPECT_THAT(trouble_with(zip({{"pack.toml", listing(stage)}})),
                    HasSubstr("leads outside the pack"));

    home.write("pack.toml", listing("link.txt"));
    fs::create_symlink("a.txt", home / "link.txt");
    ASSERT_EQ(run(home, {"zip", "--symlinks", "linked.zip", "pack.toml", "link.txt"}).status, 0);
    EXPECT_THAT(trouble_with(home / "linked.zip"), HasSubstr("'link.txt': is a link"));
}

TEST_F(ZippedPack, SizesAreHeldToTheLimitsAndToTheTruth) {
    const auto claiming = [&](std::uint32_t size, int entries) {
        ZipFiles files{{"pack.toml", listing("a0.txt")}};
        for (int entry = 0; entry < entries; ++entry)
            files["a" + std::to_string(entry) + ".txt"] = map + std::string(5000, '\n');
        std::string bytes = files::make_zip(files);
        for (std::size_t at = 0; entries-- > 0; ++at) {
            at = bytes.find("PK\1\2", at);
            std::memcpy(&bytes[at + 24], &size, sizeof size);
        }
        return trouble_with(home.write("claims.zip", bytes));
    };
    EXPECT_THAT(claiming(65 << 20, 1), HasSubstr("'a0.txt': is larger than the limit of 64 MiB"));
    EXPECT_THAT(claiming(60 << 20, 5), HasSubstr("more than the limit of 256 MiB"));
    EXPECT_THAT(claiming(1, 4096), HasSubstr("limit of 4096 entries"));
    EXPECT_THAT(claiming(8, 1), HasSubstr("a0.txt: is damaged"));
}

TEST_F(ZippedPack, ItsFilesUnpackAsWritableByTheirOwnerAlone) {
    const std::string listed = run(home, {"unzip", "-Z", zip({{"a.txt", map}})}).out;
    EXPECT_THAT(listed, HasSubstr("-rw-r--r--"));
}

TEST_F(ZippedPack, ATuneAndAThemeAreFoundByADecomposedOrCodePageName) {
    // The second is also valid Shift-JIS, which is the reading that the zip lists.
    for (const std::string name : {"cafe\u0301s", "caf\x82\x81s"}) {
        const std::string wanted = name.starts_with("cafe") ? "caf\u00E9s" : "caf\u00E9\u00FCs";
        const packs::Pack pack = packs::read_pack(zip(
            {{"pack.toml", listing("a.txt") + "music = '" + wanted + "'\ntheme = '" + wanted + "'"},
             {"music/" + name + ".ogg", "tune"},
             {"themes/" + name + "/tiles.png", "tiles"}}));
        const maps::MapLook look = pack.files_of(pack.stages[0], {}).look();
        EXPECT_EQ(look.read(look.own_tune().value()), "tune");
        EXPECT_EQ(look.read(look.own_theme().value() / "tiles.png"), "tiles");
    }
}

} // namespace
} // namespace ledgehop::test
