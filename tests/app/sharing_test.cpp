// Links, dropped files and carried progress, as the screens of any front end handle them.
#include "app/sharing.hpp"
#include "files/zip.hpp"
#include "support/driver.hpp"
#include "ui/drawing.hpp"
#include "ui/file_chooser.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

/// A player, with the links that the game has handed over.
struct Sharer {
    explicit Sharer(const std::function<app::Launch(const Scratch&)>& launch)
        : driver{home, launch(home)} {
        driver.game.ui().front_end.offer_link = [this](const std::string& made) { link = made; };
    }

    void clear_by_running() {
        driver.hold(Key::right, 200);
        driver.frames(100);
        ASSERT_EQ(driver.screen(), "stage clear") << driver.notices();
    }

    void clear_first_stage() {
        driver.game.start_stage(app::choose_stage(driver.game.data().launch,
                                                  driver.game.data().launch.packs.back(), 0));
        clear_by_running();
    }

    [[nodiscard]] bool has_race() {
        driver.frames(30);
        const int ticks =
            links::ghost_of(links::parse_link(driver.game.data().launch.link))->length();
        return driver.find_text("Race the ghost, which takes " + ui::format_time(ticks))
            .has_value();
    }

    void choose(const std::string& file) {
        driver.game.ui().front_end.choose_file = [file](const ui::FileChooser& chooser) {
            chooser.accept(file);
        };
    }

    Scratch home;
    Driver driver;
    std::string link;
};

auto on_link(const std::string& link, bool edits = false) {
    return [=](const Scratch& home) {
        app::Launch launch = launch_pack(home);
        launch.link = link;
        launch.edits = edits;
        launch.site = "https://example.org/";
        return launch;
    };
}

std::string link_of(const links::Link& link) {
    return links::format_link(link, "https://example.org/");
}

TEST(Sharing, AClearBecomesALinkWhoseGhostAnotherPlayerRaces) {
    Sharer first{launch_pack};
    first.driver.game.start_stage(app::choose_stage(first.driver.game.data().launch,
                                                    first.driver.game.data().launch.packs[0], 0));
    first.driver.frames(30);
    first.clear_by_running();
    first.driver.click_on("Share this run");
    first.driver.type("example.org/frog/");
    ASSERT_THAT(first.link, testing::StartsWith("https://example.org/frog/#stage=1."));
    EXPECT_THAT(first.home.read("config/settings.toml"),
                HasSubstr("site = \"https://example.org/frog/\""));

    Sharer second{on_link(first.link)};
    second.clear_by_running();
    EXPECT_TRUE(second.driver.find_text("You beat the ghost!"));
    EXPECT_FALSE(second.driver.game.data().profile.has_records_in("test"));

    second.driver.click_on("Share this run");
    const links::Link answer = links::parse_link(second.link);
    EXPECT_EQ(answer.text_map, links::parse_link(first.link).text_map);
    EXPECT_EQ(links::ghost_of(answer)->length() + 30,
              links::ghost_of(links::parse_link(first.link))->length());
    second.driver.click_on("Quit to the title");
    EXPECT_EQ(second.driver.screen(), "title");
}

TEST(Sharing, ARunThatNeededInvincibilityIsNoGhost) {
    Sharer player{[](const Scratch& home) { return launch_map(home, "P..^..G\n#######\n"); }};
    app::GameData& data = player.driver.game.data();
    data.profile.settings.invincible = true;
    data.profile.settings.site = "example.org";
    player.driver.game.start_stage({data.launch.files, "Spikes"});
    player.clear_by_running();
    player.driver.click_on("Share this run");
    EXPECT_THAT(player.driver.notices(), HasSubstr("the link has no ghost"));
    EXPECT_EQ(links::parse_link(player.link).ghost, "");
}

TEST(Sharing, ALinkNamesAStageOfAPackThatTheSiteHas) {
    const auto published = [](const Scratch& home) {
        app::Launch launch = on_link("")(home);
        launch.is_published = true;
        return launch;
    };
    Sharer first{published};
    first.clear_first_stage();
    first.driver.click_on("Share this run");
    EXPECT_EQ(links::parse_link(first.link).stage, "a.txt");
    EXPECT_TRUE(Sharer{on_link(first.link)}.has_race());

    links::Link other = links::parse_link(first.link);
    other.stage = "../../secret.txt";
    EXPECT_THAT(error_of([&] { Sharer{on_link(link_of(other))}; }), HasSubstr("does not have"));
    other.pack = "another";
    EXPECT_THAT(error_of([&] { Sharer{on_link(link_of(other))}; }),
                HasSubstr("install that first"));
}

TEST(Sharing, AGhostThatDoesNotClearIsLeftOut) {
    Sharer player{on_link(link_of({.text_map = "P...G\n#####\n", .ghost = "60 left"}))};
    EXPECT_THAT(player.driver.notices(), HasSubstr("does not clear this stage"));
    player.clear_by_running();
}

TEST(Sharing, ALinkIsPastedOnThePacksScreenAndADamagedOneSaysSo) {
    Sharer player{launch_pack};
    const std::string link = link_of({.text_map = "P...G\n#####\n"});
    std::string clipboard = link.substr(0, link.size() - 5);
    player.driver.game.ui().front_end.read_clipboard = [&] { return clipboard; };
    player.driver.click_on("Packs");
    player.driver.click_on("Open a link...");
    player.driver.ctrl(Key::v);
    player.driver.tap({Key::enter});
    EXPECT_EQ(player.driver.screen(), "prompt");
    clipboard = link.substr(link.size() - 5) + "\n";
    player.driver.ctrl(Key::v);
    player.driver.tap({Key::enter});
    EXPECT_EQ(player.driver.screen(), "play");
}

TEST(Sharing, TheEditorCopiesALinksStageAndSharesItWithThePlaytestsGhost) {
    Sharer maker{on_link(link_of({.text_map = "P.o.G\n#####\n",
                                  .legend = "map.title = 'Mine'",
                                  .tuning = "player.air_jumps = 2"}),
                         true)};
    ASSERT_EQ(maker.driver.screen(), "editor");
    EXPECT_EQ(maker.driver.notices(), "");
    maker.driver.tap({Key::f5});
    maker.driver.hold(Key::right, 150);
    ASSERT_EQ(maker.driver.screen(), "editor");
    maker.driver.click_on("Share");
    maker.driver.click_on("With my ghost");
    const links::Link made = links::parse_link(maker.link);
    EXPECT_EQ(made.text_map, "P.o.G\n#####\n");
    EXPECT_EQ(made.tuning, "player.air_jumps = 2");
    EXPECT_THAT(made.legend, HasSubstr("Mine"));
    EXPECT_TRUE(Sharer{on_link(maker.link)}.has_race());
}

app::Launch with_installed_pack(const Scratch& home, const std::string& name) {
    app::Launch launch = launch_pack(home);
    home.write("data/packs/" + name + "/a.txt", "P..G\n####\n");
    home.write("data/packs/" + name + "/pack.toml",
               "version = 1\nid = 'caves'\n[[stage]]\nfile = 'a.txt'\n");
    launch.list_installed_packs();
    return launch;
}

TEST(CarriedProgress, MergesWithThePlayersOwnAndFindsAPackUnderAnotherName) {
    Sharer first{[](const Scratch& home) { return with_installed_pack(home, "caves"); }};
    first.clear_first_stage();
    first.driver.game.show_title();
    first.choose(first.home / "out.toml");
    for (const char* label : {"Options", "Your data...", "Save progress to a file..."})
        first.driver.click_on(label);
    EXPECT_THAT(first.home.read("out.toml"), testing::Not(HasSubstr(first.home.path().string())));

    Sharer second{[](const Scratch& home) { return with_installed_pack(home, "caves-2"); }};
    app::GameData& data = second.driver.game.data();
    second.driver.game.start_stage(app::choose_stage(data.launch, data.launch.packs[0], 0));
    second.clear_by_running();
    second.driver.game.open_dropped_file(first.home / "out.toml");
    for (const app::ListedPack& pack : data.launch.packs)
        EXPECT_TRUE(data.stage_progress_in(pack, data.catalog_for(pack)).front().is_cleared)
            << pack.id;

    const std::string settled = second.home.read("data/progress.toml");
    second.driver.game.open_dropped_file(first.home / "out.toml");
    EXPECT_EQ(second.home.read("data/progress.toml"), settled);
    second.driver.game.open_dropped_file(
        second.home.write("settings.toml", "version = 1\nflashes = true\n"));
    EXPECT_THAT(second.driver.notices(), HasSubstr("settings.toml"));
    EXPECT_EQ(second.home.read("data/progress.toml"), settled);
}

TEST(DroppedFile, APackIsInstalledAndShownEvenInTheMiddleOfAStage) {
    Sharer player{launch_pack};
    player.clear_first_stage();
    player.driver.game.open_dropped_file(player.home.write("notes.txt", "hello"));
    player.driver.game.open_dropped_file(player.home.write("bad.zip", "hello"));
    EXPECT_THAT(player.driver.notices(),
                testing::AllOf(HasSubstr("notes.txt: is neither"), HasSubstr("bad.zip")));
    EXPECT_EQ(player.driver.screen(), "stage clear");

    player.driver.game.open_dropped_file(player.home.write(
        "hills.zip",
        files::make_zip(
            {{"a.txt", "P.G\n###\n"},
             {"pack.toml", "version = 1\ntitle = 'Hills'\n[[stage]]\nfile = 'a.txt'\n"}})));
    EXPECT_EQ(player.driver.screen(), "stage select");
    EXPECT_TRUE(player.driver.find_text("< Hills >"));
    EXPECT_TRUE(fs::exists(player.home / "data/packs/hills.zip"));
}

TEST(TouchButtons, IgnoreTheBindingsAndNameThemselvesInHints) {
    Sharer player{[](const Scratch& home) { return launch_map(home, "P......G\n########\n"); }};
    app::App& game = player.driver.game;
    game.data().profile.settings.keys["right"] = {};
    game.handle({.type = EventType::touch, .control = "right", .down = true});
    player.driver.frames(10);
    EXPECT_GT(player.driver.player()["vx"], 0);
    EXPECT_EQ(game.ui().controls.with_hints("{jump} {action}"), "[A] [B]");
    game.handle({.type = EventType::touch, .control = "pause", .down = true});
    EXPECT_EQ(player.driver.screen(), "pause");
    player.driver.tap({Key::escape});
    EXPECT_EQ(game.ui().controls.hint_for("jump"), "Z");
}

} // namespace
} // namespace ledgehop::test
