#include "files/zip.hpp"
#include "packs/pack.hpp"
#include "packs/translations.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The pack p/, beside files that it must not read.
class PackPaths : public testing::Test {
protected:
    using Files = std::map<std::string, std::string>;

    PackPaths() {
        home.write("secret.csv", "hunter2,hunter2\n");
        home.write("secret.toml", "hunter2 = 1\n");
        home.write("secret.tsx", "<tileset name='hunter2' tilecount='0' columns='0'/>");
    }

    static std::string listing(const std::string& stage, const std::string& more = "") {
        return "version = 1\n" + more + "\n[[stage]]\nfile = '" + stage + "'\n";
    }

    static std::string tmx_with(const std::string& inner) {
        return "<map width='2' height='1' tilewidth='8' tileheight='8'>" + inner +
               "<layer name='solid' width='2' height='1'><data "
               "encoding='csv'>1,1</data></layer></map>";
    }

    void write_pack(const Files& files) const {
        fs::remove_all(home / "p");
        for (const auto& [name, text] : files)
            home.write("p/" + name, text);
    }

    static maps::LoadedLevel first_stage_of(const std::string& place) {
        const packs::Pack pack = packs::read_pack(place);
        return maps::load_level(pack.files_of(pack.stages[0], {}), test_plugins().catalog);
    }

    static void expect_refused(const std::string& place) {
        EXPECT_THAT(error_of([&] { first_stage_of(place); }),
                    AllOf(HasSubstr("outside the pack"), Not(HasSubstr("hunter2"))));
    }

    Scratch home;
    const std::string map = "P.G\n###\n";
};

TEST_F(PackPaths, NoFileOfAFolderOrAZipMayNameOneOutside) {
    for (const std::string& way :
         {std::string{"../"}, std::string{"..\\"}, std::string{"x/../../"}, home / ""}) {
        const std::vector<Files> packs{
            {{"pack.toml", listing(way + "secret.csv")}},
            {{"pack.toml", listing(way + "secret.ldtk#One")}},
            {{"pack.toml", listing("a.txt", "legend = '" + way + "secret.toml'")}, {"a.txt", map}},
            {{"pack.toml", listing("a.txt") + "tuning = '" + way + "secret.toml'"}, {"a.txt", map}},
            {{"pack.toml", listing("a.level")},
             {"a.level", "version = 1\nlevel = 'One'\nproject = '" + way + "secret.csv'"}},
            {{"pack.toml", listing("a.tmx")},
             {"a.tmx", tmx_with("<tileset firstgid='1' source='" + way + "secret.tsx'/>")}},
            {{"pack.toml", listing("a.tmx")},
             {"a.tmx", tmx_with("<objectgroup><object id='1' template='" + way +
                                "secret.tsx'/></objectgroup>")}}};
        for (const Files& files : packs) {
            SCOPED_TRACE(files.begin()->second);
            write_pack(files);
            expect_refused(home / "p");
            expect_refused(home.write("p.zip", files::make_zip(files)));
        }
    }
}

TEST_F(PackPaths, ALinkMayLeadWithinAFolderButNotOutOfIt) {
    write_pack({{"pack.toml", listing("a.csv")}, {"b.csv", "player,goal\n1,1\n"}});
    fs::create_symlink("../secret.csv", home / "p/a.csv");
    expect_refused(home / "p");

    fs::remove(home / "p/a.csv");
    fs::create_symlink("b.csv", home / "p/a.csv");
    fs::create_directory_symlink("p", home / "link");
    EXPECT_EQ(first_stage_of(home / "link").level->stage.columns(), 2);

    fs::create_symlink("../secret.toml", home / "p/a.legend.toml");
    expect_refused(home / "p");

    fs::create_directory(home / "p/languages");
    fs::create_symlink("../../secret.toml", home / "p/languages/ja.toml");
    EXPECT_THAT(packs::read_translations(home / "p").problems.at(0).message,
                HasSubstr("is outside the pack"));

    write_pack({{"pack.toml", listing("a.tmx")},
                {"a.tmx", tmx_with("<tileset firstgid='1' source='missing/../up/secret.tsx'/>")}});
    fs::create_directory_symlink("..", home / "p/up");
    expect_refused(home / "p");
}

TEST_F(PackPaths, NamesInAFolderMatchInComposedAndDecomposedForm) {
    for (const auto& [written, stored] :
         {std::pair<std::string, std::string>{"\u30AC\u00E9", "\u30AB\u3099e\u0301"},
          {"\u30AB\u3099e\u0301", "\u30AC\u00E9"}}) {
        write_pack({{"pack.toml", listing(written + "/" + written + ".txt") + "music = '" +
                                      written + "'\ntuning = '" + written + ".toml'"},
                    {stored + "/" + stored + ".txt", "PxG\n###\n"},
                    {stored + "/" + written + ".legend.toml", "coin = ['x']"},
                    {stored + ".toml", "[player]\nhearts = 3"},
                    {"music/" + stored + ".ogg", ""}});
        const maps::LoadedLevel loaded = first_stage_of(home / "p");
        EXPECT_EQ(loaded.level->stage.coin_count(), 1);
        EXPECT_EQ(loaded.level->tuning.player.options.hearts, 3);
        EXPECT_TRUE(loaded.look.own_tune());
        EXPECT_EQ(
            packs::with_its_pack({home / ("p/" + written + "/" + written + ".txt"), {}, {}}).pack,
            home / "p");
    }
}

TEST_F(PackPaths, AnErrorInPackTomlIsReportedForItsStagesAndNoOtherMap) {
    write_pack({{"pack.toml", listing("a.txt", "legnd = 'l.toml'")}});
    const auto open = [&](const char* name) {
        return error_of([&] { static_cast<void>(packs::with_its_pack({home / name, {}, {}})); });
    };
    EXPECT_THAT(open("p/a.txt"), HasSubstr("pack.toml: line 2: unknown key 'legnd'"));
    EXPECT_EQ(open("p/other.txt"), "");
}

} // namespace
} // namespace ledgehop::test
