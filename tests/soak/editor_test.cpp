#include "check/random_stage.hpp"
#include "soak/soak.hpp"
#include "support/driver.hpp"

namespace ledgehop::test {
namespace {

/// Any key, click, drag or typing, on whichever screen has come up.
void fidget(Driver& driver, check::Dice& dice) {
    const auto anywhere = [&] {
        return Point{dice.between(0, view::screen.w - 1), dice.between(0, view::screen.h - 1)};
    };
    const auto any_key = [&] {
        return static_cast<Key>(dice.between(0, static_cast<int>(Key::F10)));
    };
    switch (dice.between(0, 7)) {
    case 0:
        driver.hold(any_key(), dice.between(1, 30));
        break;
    case 1: {
        const Key modifier = dice.one_in(3) ? Key::LShift : Key::LControl;
        driver.down(modifier);
        driver.tap({any_key()});
        driver.up(modifier);
        break;
    }
    case 2:
        driver.game.handle({.type = EventType::text, .control = dice.one_in(2) ? "7" : "蛙"});
        driver.tap({Key::Enter});
        break;
    case 3:
        driver.game.handle({.type = EventType::wheel, .pixel = anywhere(), .down = dice.one_in(2)});
        break;
    default:
        driver.game.handle(
            {dice.one_in(5) ? EventType::right_click : EventType::click, anywhere()});
        if (dice.one_in(2))
            driver.game.handle({EventType::pointer_moved, anywhere()});
        driver.game.handle({EventType::release});
    }
    driver.frames(1);
}

TEST_F(Soak, TheEditorTakesAnyInputAndHoldsOnToNothing) {
    expect_no_growth(3, [](std::uint32_t seed) {
        const Scratch home;
        app::Launch launch = launch_pack(home);
        home.write("pack/a.txt", repeated(std::string(30, '.') + "\n", 12) + "P" +
                                     repeated("...o..w", 4) + "G\n" + std::string(30, '#'));
        launch.edits = true;
        launch.files.map = home / "pack/a.txt";
        check::Dice dice{seed};
        for (int opening = 0; opening < (soaks_briefly ? 1 : 5); ++opening) {
            Driver driver{home, launch};
            for (int count = 0; count < 150 && driver.game.is_running(); ++count)
                fidget(driver, dice);
            EXPECT_FALSE(driver.game.has_failed()) << driver.notices();
        }
    });
}

} // namespace
} // namespace ledgehop::test
