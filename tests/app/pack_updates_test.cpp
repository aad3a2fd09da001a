#include "app/progress.hpp"
#include "base/wording.hpp"
#include "files/zip.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <unistd.h>

namespace ledgehop::test {
namespace {

using PackFileTexts = std::map<std::string, std::string>;

/// Packs as a player meets them: each call starts the game anew.
class PackUpdates : public testing::Test {
protected:
    /// Each width gives another map, which holding right will clear with one gem.
    static std::string map_of(std::size_t width, char extra = '.') {
        return std::string{"Pg"} + extra + std::string(width, '.') + "G\n" +
               std::string(width + 4, '#') + "\n";
    }

    static PackFileTexts pack_of(const std::string& about, const std::string& stages,
                                 PackFileTexts files) {
        files["pack.toml"] =
            "version = 1\nlegend = 'legend.toml'\n" + about + "\nstage = [" + stages + "]";
        files["legend.toml"] = "gem = ['g']\n'sign text=\"Hello\"' = ['s']";
        return files;
    }

    static PackFileTexts one_stage(const std::string& about, std::size_t width = 1) {
        return pack_of(about, "{file = '1.txt'}", {{"1.txt", map_of(width)}});
    }

    void write_folder(const std::string& folder, const PackFileTexts& files) const {
        fs::remove_all(home / folder);
        for (const auto& [name, text] : files)
            home.write(fs::path{folder} / name, text);
    }

    std::string install(const PackFileTexts& files,
                        packs::Replace replace = packs::Replace::same_pack) const {
        return profile_in(home)
            .install(packs::read_pack(home.write("pack.zip", files::make_zip(files))), replace)
            .file;
    }

    [[nodiscard]] app::Launch launch_at(const std::string& place) const {
        app::Launch launch = launch_in(home);
        launch.packs = {{"", packs::read_pack(home / place)}};
        return launch;
    }

    /// Clears the stage that stage select offers next.
    void clear_next(const std::string& place) const {
        Driver driver{home, launch_at(place)};
        driver.tap({Key::enter});
        clear_selected_stage(driver);
    }

    [[nodiscard]] std::vector<saves::StageProgress> progress(const std::string& place) const {
        Driver driver{home, launch_at(place)};
        const app::ListedPack& pack = driver.game.data().launch.packs.front();
        return driver.game.data().stage_progress_in(pack, driver.game.data().catalog_for(pack));
    }

    [[nodiscard]] std::string shown(const std::string& place) const {
        return base::joined(progress(place), " ", [](const saves::StageProgress& stage) {
            return stage.record    ? (stage.record->has_time() ? "timed" : "cleared")
                   : stage.is_open ? "open"
                                   : "locked";
        });
    }

    Scratch home;
};

TEST_F(PackUpdates, ClearsGemsMedalsAndOpenStagesOutlastAnEditAndTimesDoNot) {
    write_folder("p",
                 pack_of("", "{file = '1.txt', medals = [9, 9, 9]}, {file = '2.txt', gems = 1}",
                         {{"1.txt", map_of(1)}, {"2.txt", map_of(2)}}));
    clear_next("p");
    write_folder("p",
                 pack_of("", "{file = '1.txt', medals = [0, 0, 0]}, {file = '2.txt', gems = 9}",
                         {{"1.txt", map_of(1, 's')}, {"2.txt", map_of(2)}}));
    EXPECT_EQ(shown("p"), "cleared open");
    EXPECT_EQ(progress("p")[0].record, (saves::StageRecord{{}, {}, 0, 0, 1, 1, {}, 3}));
}

TEST_F(PackUpdates, AStageThatIsPutBeforeAnOpenOneDoesNotLockIt) {
    const PackFileTexts maps{
        {"1.txt", map_of(1)}, {"2.txt", map_of(2)}, {"3.txt", map_of(3)}, {"4.txt", map_of(4)}};
    write_folder("p", pack_of("", "{file = '1.txt'}, {file = '3.txt'}, {file = '4.txt'}", maps));
    clear_next("p");
    write_folder(
        "p", pack_of("", "{file = '1.txt'}, {file = '2.txt'}, {file = '3.txt'}, {file = '4.txt'}",
                     maps));
    EXPECT_EQ(shown("p"), "timed open open locked");
}

TEST_F(PackUpdates, AMovedMapKeepsItsTimeAndGhostAndALaterEditKeepsItsClear) {
    write_folder("p", pack_of("", "{file = '1.txt'}, {file = '2.txt'}",
                              {{"1.txt", map_of(1)}, {"2.txt", map_of(1)}}));
    clear_next("p");
    const std::string moved = "{file = 'maps/1.txt'}, {file = 'maps/2.txt'}";
    write_folder("p", pack_of("", moved, {{"maps/1.txt", map_of(1)}, {"maps/2.txt", map_of(1)}}));
    EXPECT_EQ(shown("p"), "timed open") << "a twin of the map is not cleared";
    const saves::StageKey key =
        saves::parse_progress(home.read("data/progress.toml"), "").records.begin()->first;
    EXPECT_EQ(key.file, "maps/1.txt");
    EXPECT_TRUE(profile_in(home).ghost_of(key));

    home.write("p/maps/1.txt", map_of(5));
    EXPECT_EQ(shown("p"), "cleared open");
}

TEST_F(PackUpdates, RenumberedMapsTakeTheirProgressWithThem) {
    write_folder("p", pack_of("", "{file = '1.txt'}, {file = '2.txt'}",
                              {{"1.txt", map_of(1)}, {"2.txt", map_of(2)}}));
    clear_next("p");
    write_folder("p", pack_of("", "{file = '1.txt'}, {file = '2.txt'}, {file = '3.txt'}",
                              {{"1.txt", map_of(9)}, {"2.txt", map_of(1)}, {"3.txt", map_of(2)}}));
    EXPECT_EQ(shown("p"), "open timed open");
    write_folder("p", pack_of("", "{file = '1.txt'}, {file = '2.txt'}",
                              {{"1.txt", map_of(9)}, {"2.txt", map_of(2)}}));
    EXPECT_EQ(shown("p"), "open open") << "a stage does not inherit the clear of a removed one";
}

TEST_F(PackUpdates, FormerlyFollowsAMapThatWasMovedAndChangedAndDoesSoOnce) {
    write_folder("p", one_stage(""));
    clear_next("p");
    const std::string stages = "{file = '1.txt'}, {file = 'new.txt', formerly = '1.txt'}";
    write_folder("p", pack_of("", stages, {{"1.txt", map_of(2)}, {"new.txt", map_of(3)}}));
    EXPECT_EQ(shown("p"), "open cleared");
    clear_next("p");
    write_folder("p", pack_of("", stages, {{"1.txt", map_of(4)}, {"new.txt", map_of(5)}}));
    EXPECT_EQ(shown("p"), "cleared cleared");
    EXPECT_EQ(saves::prizes_in(progress("p")), 2);
}

TEST_F(PackUpdates, ProgressFromVersionTwoOutlastsAnUpdateThatIsInstalledBeforeTheGameStarts) {
    const std::string about = "title = 'Gems'\nauthor = 'Me'";
    home.write(
        "data/packs/gems.zip",
        files::make_zip(pack_of(about, "{file = '1.txt', medals = [1, 9, 9]}, {file = '3.txt'}",
                                {{"1.txt", map_of(1)}, {"3.txt", map_of(3)}})));
    home.write("data/progress.toml",
               "version = 1\n[[stage]]\npack = 'packs/gems'\nfile = '1.txt'\nmap = "
               "'579aa982c8427e5c'\nbest_ticks = 216\nprizes = 7\nprizes_on_stage = 3\n[end]\n");
    const std::string file =
        install(pack_of(about, "{file = '1.txt'}, {file = '2.txt'}, {file = '3.txt'}",
                        {{"1.txt", map_of(1, 's')}, {"2.txt", map_of(2)}, {"3.txt", map_of(3)}}));
    EXPECT_EQ(shown(file), "cleared open open");
    EXPECT_EQ(progress(file)[0].record, (saves::StageRecord{{}, {}, 0, 0, 7, 3, {}, 2}));
}

TEST_F(PackUpdates, UnrelatedPacksWithOneFileNameShareNoProgress) {
    write_folder("a/pack", one_stage("title = 'My pack'", 1));
    write_folder("b/pack", one_stage("title = 'My pack'", 2));
    clear_next("a/pack");
    EXPECT_EQ(shown("b/pack"), "open");

    const std::string first = install(one_stage("title = 'My pack'", 3));
    EXPECT_EQ(shown(first), "open");
    clear_next(first);
    fs::remove(first);
    ASSERT_EQ(install(one_stage("title = 'My pack'", 4)), first);
    EXPECT_EQ(shown(first), "open");
    EXPECT_EQ(shown(install(one_stage("title = 'My pack'", 3))), "timed")
        << "the deleted pack is back";
    EXPECT_EQ(shown("a/pack"), "timed");
}

TEST_F(PackUpdates, AnInstalledPackHasTheFirstClaimToProgressFromVersionTwo) {
    write_folder("data/packs/pack", one_stage("title = 'Mine'"));
    write_folder("downloads/pack", one_stage("title = 'Theirs'", 2));
    home.write("data/progress.toml", "version = 1\n[[stage]]\npack = 'packs/pack'\nfile = "
                                     "'1.txt'\nmap = '0000000000000001'\nbest_ticks = 9\n[end]\n");
    EXPECT_EQ(shown("downloads/pack"), "open");
    EXPECT_EQ(shown("data/packs/pack"), "cleared");
}

TEST_F(PackUpdates, ProgressFollowsAPackThatIsMovedRetitledGivenAnIdOrReplaced) {
    write_folder("p", one_stage("title = 'Draft'"));
    clear_next("p");
    fs::rename(home / "p", home / "q");
    EXPECT_EQ(shown("q"), "timed");
    write_folder("q", one_stage("title = 'Caves'\nid = 'x'"));
    EXPECT_EQ(shown("q"), "timed");
    const std::string file = install(one_stage("title = 'Caves II'\nid = 'x'", 2));
    EXPECT_EQ(shown(file), "cleared");
    ASSERT_EQ(install(one_stage("title = 'Caves II'", 3), packs::Replace::same_title_or_name),
              file);
    EXPECT_EQ(shown(file), "cleared");
}

TEST_F(PackUpdates, TheTitleScreenDoesNotStartAShortReplayOverAndOver) {
    for (const std::string replay : {"", "1 right"}) {
        write_folder("p", one_stage(""));
        home.write("p/replays/1.replay", replay);
        Driver driver{home, launch_at("p")};
        driver.frames(5);
        const std::vector<pid_t> workers = children_of(getpid());
        driver.frames(60);
        EXPECT_EQ(children_of(getpid()), workers);
    }
}

} // namespace
} // namespace ledgehop::test
