#include "editor/model/drafts.hpp"
#include "editor/model/map_store.hpp"
#include "editor/model/pack_store.hpp"
#include "editor/sketches.hpp"
#include "files/files.hpp"
#include "support/places.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class MapFiles : public testing::Test {
protected:
    /// Paints one cell and saves. Returns the file's bytes, or else why it was left as it was.
    std::string after_painting(const std::string& name, const std::string& bytes, level::Cell cell,
                               const std::string& word, bool shares = false) {
        editor::MapStore store{{home.write(name, bytes), {}, {}}, kinds()};
        Bench bench{store.contents()};
        bench.tools.choose(meaning(word));
        bench.click(cell, false, shares);
        std::string refusal = error_of([&] { store.save(bench.document.contents(), art); });
        if (refusal.empty())
            return home.read(name);
        EXPECT_EQ(home.read(name), bytes);
        return refusal;
    }

    Scratch home;
    paint::Art art{source_file("assets")};
};

TEST_F(MapFiles, ATextMapKeepsItsLineEndsAndItsLegendsNames) {
    home.write("map.legend.toml", "# Mine\nsolid = ['X']\n");
    EXPECT_EQ(after_painting("map.txt", "P..G\r\nXX.X\r\n", {2, 1}, "solid"), "P..G\r\nXXXX\r\n");
    EXPECT_EQ(home.read("map.legend.toml"), "# Mine\nsolid = ['X']\n");
}

TEST_F(MapFiles, ABodyWithNoCharacterGetsALineInTheLegendForAsLongAsItIsUsed) {
    home.write("map.legend.toml", "# Mine\n");
    const std::string with_body = after_painting("map.txt", "P..G\n####\n", {2, 0}, "hopper");
    EXPECT_THAT(home.read("map.legend.toml"), testing::StartsWith("# Mine\n"));
    EXPECT_THAT(home.read("map.legend.toml"), HasSubstr("hopper"));
    const std::string without = after_painting("map.txt", with_body, {2, 0}, "coin");
    EXPECT_EQ(after_painting("map.txt", without, {1, 0}, "coin"), "PooG\n####\n");
    EXPECT_EQ(home.read("map.legend.toml"), "# Mine\n");
}

TEST_F(MapFiles, ASpreadsheetKeepsItsTitleAndItsSeparator) {
    EXPECT_EQ(
        after_painting("map.csv", "My first stage;;\r\nplayer;;goal\r\n1;1;1\r\n", {1, 0}, "coin"),
        "My first stage;;\r\nplayer;coin;goal\r\n1;1;1\r\n");
}

TEST_F(MapFiles, WhatWouldBeLostIsNamedAndTheFileIsLeft) {
    EXPECT_THAT(after_painting("two.txt", "PH.G\n####\n", {1, 0}, "coin", true),
                HasSubstr("two.txt"));
    EXPECT_THAT(after_painting("bad.txt", "P?.G\n####\n", {2, 0}, "coin"), HasSubstr("has errors"));
    home.write("twins.legend.toml", "solid = ['X', 'Y']");
    EXPECT_THAT(after_painting("twins.txt", "P..G\nXXYY\n", {2, 0}, "coin"),
                HasSubstr("one of several ways"));
}

TEST_F(MapFiles, AFileFromAnotherEditorIsNeverStrippedButIsCopied) {
    fs::copy(source_file("maps/tiled"), home.path(), fs::copy_options::recursive);
    EXPECT_THAT(after_painting("example.tmx", home.read("example.tmx"), {1, 1}, "coin"),
                HasSubstr("another editor"));

    editor::MapStore store{{home / "example.tmx", {}, {}}, kinds()};
    const editor::Document document{store.contents()};
    const editor::MapContents stage = document.contents();
    store.save_as(home / "copy.tmj", nullptr, stage, art);
    EXPECT_TRUE(store.holds(stage));
    EXPECT_THAT(error_of([&] { store.save_as(home / "copy.tmj", nullptr, stage, art); }),
                HasSubstr("exists already"));

    std::string with_property = home.read("copy.tmj");
    with_property.insert(1, R"("properties":[{"name":"by","type":"string","value":"me"}],)");
    EXPECT_THAT(after_painting("copy.tmj", with_property, {1, 1}, "coin"),
                HasSubstr("another editor"));
}

TEST_F(MapFiles, ATiledMapAsVersion2WroteItIsOursHoweverItIsLaidOut) {
    const std::string old = files::read_file(source_file("tests/editor/written_by_2.0.0.tmj"));
    const std::string saved = after_painting("old.tmj", old, {3, 0}, "spring");
    EXPECT_THAT(saved, testing::StartsWith("{"));
    EXPECT_NE(saved, old);
    std::string on_one_line = old;
    std::erase(on_one_line, '\n');
    EXPECT_EQ(after_painting("old.tmj", on_one_line, {3, 0}, "spring"), saved);
}

TEST_F(MapFiles, OurTiledMapIsNotSavedOverOnceItHoldsWhatItsStageDoesNot) {
    const std::string old = files::read_file(source_file("tests/editor/written_by_2.0.0.tmj"));
    for (const auto& [was, is] : std::vector<std::pair<std::string, std::string>>{
             {R"("name": "Tiles")", R"("name": "Ground")"},
             {R"("name": "")", R"("name": "Fred")"},
             {R"("opacity": 1)", R"("opacity": 1, "tintcolor": "#ff0000")"},
             {R"("type": "walker")", R"("type": "dragon")"},
             {R"("name": "speed")", R"("name": "mood")"},
             {R"("x": 128)", R"("x": 130)"},
             {"\n1,", "\n2147483649,"}}) {
        std::string changed = old;
        changed.replace(changed.find(was), was.size(), is);
        EXPECT_THAT(after_painting("old.tmj", changed, {3, 0}, "spring"),
                    HasSubstr("another editor"))
            << is;
    }
}

TEST_F(MapFiles, AChangeByAnotherProgramIsToldFromOurOwnAndFromATouch) {
    editor::MapStore store{{home.write("map.txt", "P.G\n###\n"), {}, {}}, kinds()};
    store.save(Bench{"PoG\n###\n"}.document.contents(), art);
    home.write("map.txt", "PoG\n###\n");
    EXPECT_FALSE(store.has_changed_elsewhere());
    home.write("map.txt", "P..G\n####\n");
    EXPECT_TRUE(store.has_changed_elsewhere());
    EXPECT_TRUE(store.refresh());
    EXPECT_TRUE(store.holds(Bench{"P..G\n####\n"}.document.contents()));
    fs::remove(home / "map.txt");
    EXPECT_TRUE(store.refresh());
    EXPECT_FALSE(store.holds(Bench{"P..G\n####\n"}.document.contents()));
}

TEST(Drafts, AreOfferedOnlyOnceTheirEditorIsGone) {
    const Scratch home;
    for (const level::StageMap& stage : {sketched("PwG\n###\n"), sketched("P.w\n")}) {
        {
            editor::Draft draft{home / "drafts"};
            draft.keep(editor::Document{stage}, kinds(), {home / "a b.txt", 77});
            draft.wait();
            EXPECT_TRUE(editor::left_drafts(home / "drafts").empty());
        }
        const std::vector<editor::LeftDraft> drafts = editor::left_drafts(home / "drafts");
        ASSERT_EQ(drafts.size(), 1U);
        EXPECT_EQ(drafts[0].origin.map, home / "a b.txt");
        EXPECT_EQ(drafts[0].origin.base, 77U);
        editor::Document restored{editor::starter_stage()};
        drafts[0].restore(restored, kinds());
        EXPECT_TRUE(*restored.stage() == stage);
        EXPECT_THAT(error_of([&] { drafts[0].restore(restored, {}); }), HasSubstr("walker"));
        drafts[0].discard();
    }
}

void decorate(editor::Document& document) {
    document.set_piece(maps::DecorLayer::front, {1, 0}, maps::Piece{"tree", true});
    maps::StageSettings settings = document.settings();
    settings.title = "\"雨\"";
    settings.mood.weather = maps::Weather::rain;
    settings.medal_seconds = {5, 6, 7};
    settings.player.hearts = 3;
    document.set_settings(settings);
    document.commit();
}

TEST(Drafts, KeepDecorationAndSettingsAndThoseOfVersion2LeaveThemAlone) {
    const Scratch home;
    Bench bench{"PoG\n###\n"};
    decorate(bench.document);
    {
        editor::Draft draft{home / "drafts"};
        draft.keep(bench.document, kinds(), {home / "a.txt", 1});
    }
    const editor::LeftDraft left = editor::left_drafts(home / "drafts").at(0);
    editor::Document restored{editor::starter_stage()};
    left.restore(restored, kinds());
    EXPECT_TRUE(restored.contents() == bench.document.contents());

    fs::remove(left.folder / "stage.legend.toml");
    fs::remove(left.folder / "stage.decor.toml");
    restored.set({1, 0}, {});
    left.restore(restored, kinds());
    EXPECT_TRUE(restored.contents() == bench.document.contents());
}

TEST_F(MapFiles, DecorationAndSettingsAreSavedBesideAMapOfAnyEditor) {
    fs::copy(source_file("maps/tiled"), home.path(), fs::copy_options::recursive);
    home.write("a.txt", "P.G\n###\n");
    home.write("b.csv", "My title\nplayer,0,goal\n1,1,1\n");
    for (const char* name : {"a.txt", "b.csv", "example.tmx"}) {
        const std::string bytes = home.read(name);
        editor::MapStore store{{home / name, {}, {}}, kinds()};
        editor::Document document{store.contents()};
        decorate(document);
        store.save(document.contents(), art);
        EXPECT_TRUE(editor::MapStore({home / name, {}, {}}, kinds()).holds(document.contents()))
            << name;
        EXPECT_EQ(home.read(name), bytes);

        document.undo();
        store.save(document.contents(), art);
        EXPECT_TRUE(store.holds(document.contents())) << name;
        EXPECT_FALSE(fs::exists(store.files().decoration_path()));
    }
}

TEST_F(MapFiles, ASettingGoesIntoTheLegendAsThatIsWritten) {
    home.write("map.txt", "P.G\nXXX\n");
    for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
             {"solid = ['X'] # Mine\n", "map.theme = \"peak\"\nsolid = ['X'] # Mine\n"},
             {"solid = ['X']\n[map]\n", "solid = ['X']\n[map]\ntheme = \"peak\"\n"},
             {"solid = ['X']\nmap = { theme = 'cave' } # Mine\n",
              "solid = ['X']\nmap = { theme = \"peak\" } # Mine\n"}}) {
        home.write("map.legend.toml", before);
        editor::MapStore store{{home / "map.txt", {}, {}}, kinds()};
        editor::Document document{store.contents()};
        document.set_settings({.theme = "peak"});
        store.save(document.contents(), art);
        EXPECT_EQ(home.read("map.legend.toml"), after);
    }
}

TEST_F(MapFiles, AnotherProgramsChangeToTheDecorationIsNoticed) {
    const editor::MapStore store{{home.write("map.txt", "P.G\n###\n"), {}, {}}, kinds()};
    home.write("map.decor.toml", "[behind]\ntree = [[1, 0]]\n");
    EXPECT_TRUE(store.has_changed_elsewhere());
}

TEST_F(MapFiles, ANewStageHasTallFlagsUnlessThatWouldChangeItsNamesake) {
    home.write("old.txt", "P.G\n###\n");
    for (const auto& [name, is_tall] : {std::pair{"new.csv", true}, {"old.csv", false}}) {
        editor::MapStore store{{home / name, {}, {}}, kinds()};
        store.save(editor::Document{store.contents()}.contents(), art);
        EXPECT_EQ(maps::read_tuning({home / name, {}, {}}, kinds()).player.tall_flags, is_tall);
    }
}

class PackFiles : public testing::Test {
protected:
    PackFiles() {
        home.write("a.txt", "PG\n##\n");
        home.write("b.txt", "PG\n##\n");
        home.write("pack.toml", first);
    }

    const std::string first = "version = 1 # Keep me\r\n\r\n# The first\r\n[[stage]]\r\n"
                              "file = 'a.txt'\r\n\r\n# The second\r\n[[stage]]\r\n"
                              "file = 'b.txt'\r\ntitle = \"\"\"Two\r\nlines\"\"\"\r\n";
    Scratch home;
};

TEST_F(PackFiles, ChangesKeepCommentsWithTheirStagesAndAreUndoneToTheByte) {
    editor::PackStore store{home.path()};
    const std::string title = "\"Quoted\" \\ 日本 # [[stage]]";
    store.change([](packs::PackText& text) { text.swap_stages(0, 1); });
    store.change([&](packs::PackText& text) { text.set(0, "title", title); });
    store.change([](packs::PackText& text) { text.set(1, "theme", "cave"); });
    store.change([](packs::PackText& text) { text.set(std::nullopt, "title", "Mine"); });
    store.add_new();

    const packs::Pack pack = packs::read_pack(home.path());
    EXPECT_EQ(pack.title, "Mine");
    ASSERT_EQ(pack.stages.size(), 3U);
    EXPECT_EQ(pack.stages[0].title, title);
    EXPECT_EQ(pack.stages[1].file, "a.txt");
    EXPECT_EQ(pack.stages[2].theme, "cave");
    EXPECT_TRUE(maps::read_map({home / pack.stages[2].file, {}, {}}, kinds()).stage ==
                editor::starter_stage());
    EXPECT_THAT(home.read("pack.toml"), HasSubstr("# Keep me\r\n"));
    EXPECT_THAT(home.read("pack.toml"), HasSubstr("# The first\r\n[[stage]]\r\nfile = 'a.txt'"));

    while (store.can_undo())
        store.undo();
    EXPECT_EQ(home.read("pack.toml"), first);
    EXPECT_EQ(store.spare_maps().size(), 1U);
}

TEST_F(PackFiles, AStageFromElsewhereIsCopiedWithAllThatItUses) {
    const Scratch elsewhere;
    elsewhere.write("a.txt", "Ph..G\n#####\n");
    elsewhere.write("a.legend.toml",
                    "hopper = ['h']\nmap.title = 'Mine'\nmap.light = 'dusk'\nmap.hearts = 2\n");
    elsewhere.write("a.decor.toml", "[behind]\nstatue = [[2, 0]]\n");
    elsewhere.copy_in(source_file("assets/images/icon.png"), "props/Statue.png");
    elsewhere.write("replays/a.replay", "60 right\n");
    paint::Art art{source_file("assets")};
    editor::PackStore store{home.path()};
    store.add_copy(elsewhere / "a.txt", kinds(), art);

    const packs::PackStage& added = store.pack().stages.at(2);
    EXPECT_EQ(added.file, "a-1.txt");
    EXPECT_EQ(added.mood.light, maps::Light::dusk);
    const editor::MapStore original{{elsewhere / "a.txt", {}, {}}, kinds()};
    EXPECT_TRUE(
        editor::MapStore(store.pack().files_of(added, {}), kinds()).holds(original.contents()));
    EXPECT_EQ(home.read("props/Statue.png"), elsewhere.read("props/Statue.png"));
    EXPECT_EQ(home.read("replays/a-1.replay"), "60 right\n");
    EXPECT_EQ(home.read("a.txt"), "PG\n##\n");
}

TEST_F(PackFiles, AnExitIsAddedAndRemovedHoweverTheOthersAreWritten) {
    for (const char* exits : {"", "exits = { old = 'b.txt' }\n", "exits.old = 'b.txt'\n",
                              "[stage.exits]\nold = 'b.txt'\n"}) {
        home.write(
            "pack.toml",
            fmt::format("version = 1\n[[stage]]\nfile = 'a.txt'\n{}[[stage]]\nfile = 'b.txt'\n",
                        exits));
        editor::PackStore store{home.path()};
        const std::map<std::string, std::size_t> before = store.pack().stages[0].exits;
        store.change([](packs::PackText& text) { text.set_exit(0, "secret", 1); });
        EXPECT_EQ(store.pack().stages[0].exits.size(), before.size() + 1) << exits;
        EXPECT_EQ(store.pack().stages[0].exits.at("secret"), 1U);
        store.change([](packs::PackText& text) { text.set_exit(0, "secret", std::nullopt); });
        EXPECT_EQ(store.pack().stages[0].exits, before) << exits;
    }
}

TEST_F(PackFiles, AnotherProgramsChangeIsTakenInAndNotOverwritten) {
    editor::PackStore store{home.path()};
    const std::string theirs = "version = 1\n[[stage]]\nfile = 'b.txt'\n";
    home.write("pack.toml", theirs);
    EXPECT_THAT(
        error_of([&] { store.change([](packs::PackText& text) { text.remove_stage(1); }); }),
        HasSubstr("changed by another program"));
    EXPECT_EQ(home.read("pack.toml"), theirs);
    EXPECT_EQ(store.pack().stages.at(0).file, "b.txt");
}

TEST_F(PackFiles, APackGetsAnIdWithItsFirstChangeAndKeepsIt) {
    editor::PackStore store{home.path()};
    store.change([](packs::PackText& text) { text.swap_stages(0, 1); });
    const std::string id = packs::read_pack(home.path()).id;
    EXPECT_NE(id, "");
    editor::PackStore{home.path()}.change([](packs::PackText& text) { text.swap_stages(0, 1); });
    EXPECT_EQ(packs::read_pack(home.path()).id, id);
    EXPECT_THAT(editor::PackStore::create(home / "new", "New").pack().id,
                testing::Not(testing::AnyOf("", id)));
}

TEST_F(PackFiles, AGuessAtTheEncodingIsNeverWrittenBack) {
    const std::string bytes = "title = 'Aten\xE7\xE3o'\n" + first;
    home.write("pack.toml", bytes);
    EXPECT_THAT(error_of([&] { editor::PackStore{home.path()}.add_new(); }),
                HasSubstr("is not Unicode"));
    EXPECT_EQ(home.read("pack.toml"), bytes);
}

} // namespace
} // namespace ledgehop::test
