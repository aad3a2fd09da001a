#include "app/progress.hpp"
#include "editor/screens/commands.hpp"
#include "support/speaking.hpp"
#include "ui/input/control_labels.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

/// Whether the frame has those glyphs, one after another.
bool shows_text(Driver& driver, std::string_view text) {
    driver.frames(1);
    paint::Canvas sample{ui::screen};
    driver.game.ui().art.font().draw(sample, text, {10, 10});
    return !std::ranges::search(driver.canvas.quads(), sample.quads(), {}, &paint::Quad::source,
                                &paint::Quad::source)
                .empty();
}

TEST(LanguageOption, ChangesTheOpenScreensAtOnceAndIsSaved) {
    const Speaking system{"en"};
    const Scratch home;
    Driver driver{home, launch_pack(home)};
    driver.frames(1);
    driver.tap({Key::right, Key::enter, Key::up, Key::up, Key::up, Key::up, Key::up});
    EXPECT_TRUE(shows_text(driver, "Auto (English)"));
    driver.tap({Key::right, Key::right});
    EXPECT_TRUE(shows_text(driver, "フルスクリーン"));
    driver.tap({Key::escape});
    EXPECT_TRUE(shows_text(driver, "つくる"));
    EXPECT_EQ(profile_in(home).settings.language, "ja");
    EXPECT_EQ(driver.notices(), "");
}

TEST(LanguageOption, APacksTitlesAndSignsFollowItWithTheirKeys) {
    const Speaking system{"ja"};
    const Scratch home;
    app::Launch launch = launch_in(home);
    home.write("pack/a.csv", "player,\"sign text=\"\"Press {jump}\"\"\",0,goal\n1,1,1,1\n");
    home.write("pack/pack.toml", "version = 1\n[[stage]]\nfile = 'a.csv'\ntitle = 'One'\n");
    home.write("pack/languages/ja.toml", "One = '第一面'\n'Press {jump}' = '{jump} で跳ぶ'\n");
    launch.packs = {
        {"test", packs::read_pack(home / "pack"), packs::read_translations(home / "pack")}};
    Driver driver{home, launch};
    driver.frames(1);
    driver.tap({Key::enter});
    EXPECT_TRUE(shows_text(driver, "第一面"));
    driver.tap({Key::enter});
    driver.frames(30);
    EXPECT_TRUE(shows_text(driver, "[Z] で跳ぶ"));
}

TEST(LanguageOption, APadsButtonKeepsTheWordThatIsPrintedOnIt) {
    const Speaking system{"ja"};
    EXPECT_EQ(ui::label_of("Pad back", ui::PadStyle::xbox), "Back");
    EXPECT_EQ(ui::label_of("Pad start", ui::PadStyle::playstation), "Options");
    EXPECT_EQ(ui::label_of("Pad north", ui::PadStyle::playstation), "△");
}

TEST(LanguageOption, AllTheEditorsKeysAreListedInFullInEveryLanguage) {
    const Scratch home;
    const Speaking system{"en"};
    for (const std::string& code : files::offered_languages()) {
        files::choose_language(code);
        app::Launch launch = launch_map(home, "P..G\n####\n");
        launch.edits = true;
        Driver driver{home, launch};
        driver.tap({Key::h});
        for (const auto& [how, what] : editor::editor_help())
            EXPECT_LT(driver.find_text(what).value_or(Point{0, ui::screen.h}).y,
                      ui::status_bar.y - 16)
                << code << ": " << what;
    }
}

} // namespace
} // namespace ledgehop::test
