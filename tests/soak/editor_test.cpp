#include "check/random_stage.hpp"
#include "editor/screens/editor_screen.hpp"
#include "soak/soak.hpp"
#include "support/driver.hpp"

namespace ledgehop::test {
namespace {

/// Any key, click, drag or typing, on whichever screen has come up.
void fidget(Driver& driver, check::Dice& dice) {
    const auto anywhere = [&] {
        return Point{dice.between(0, ui::screen.w - 1), dice.between(0, ui::screen.h - 1)};
    };
    const auto any_key = [&] {
        return static_cast<Key>(dice.between(0, static_cast<int>(Key::f10)));
    };
    switch (dice.between(0, 7)) {
    case 0:
        driver.hold(any_key(), dice.between(1, 30));
        break;
    case 1: {
        const Key modifier = dice.one_in(3) ? Key::left_shift : Key::left_ctrl;
        driver.down(modifier);
        driver.tap({any_key()});
        driver.up(modifier);
        break;
    }
    case 2:
        driver.game.handle({.type = EventType::text, .control = dice.one_in(2) ? "7" : "蛙"});
        driver.tap({Key::enter});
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

/// Undoes every step, which must give `original`, and redoes them all. Returns their number.
int expect_history_leads_back(editor::EditorSession& session, const level::StageMap& original) {
    session.bench.release();
    const level::StageMap edited = session.stage();
    int steps = 0;
    for (; session.document.can_undo(); ++steps)
        static_cast<void>(session.document.undo());
    EXPECT_TRUE(session.stage() == original) << "after undoing " << steps << " steps";
    for (int step = 0; step < steps; ++step)
        static_cast<void>(session.document.redo());
    EXPECT_TRUE(session.stage() == edited) << "after redoing " << steps << " steps";
    return steps;
}

/// Returns the number of edits to the first map that was opened with no history.
int edit_at_random(Driver& driver, check::Dice& dice) {
    std::shared_ptr<editor::EditorScreen> watched;
    std::optional<level::StageMap> original;
    for (int count = 0; count < 150 && driver.game.is_running(); ++count) {
        const auto top =
            std::dynamic_pointer_cast<editor::EditorScreen>(driver.game.ui().screens.top());
        if (!watched && top && !top->session().document.can_undo()) {
            watched = top;
            original = top->session().stage();
        }
        // Random clicks in the file chooser could reach, and write to, any folder.
        if (driver.screen() == "files")
            driver.tap({Key::escape});
        fidget(driver, dice);
    }
    return watched ? expect_history_leads_back(watched->session(), original.value()) : 0;
}

TEST_F(Soak, LONG_TheEditorCanUndoAnyInputAndHoldsOnToNothing) {
    int edits = 0;
    expect_no_growth(3, [&](std::uint32_t seed) {
        const Scratch home;
        app::Launch launch = launch_pack(home);
        home.write("pack/a.txt", repeated(std::string(30, '.') + "\n", 12) + "P" +
                                     repeated("...o..w", 4) + "G\n" + std::string(30, '#'));
        launch.edits = true;
        launch.files.map = home / "pack/a.txt";
        check::Dice dice{seed};
        for (int opening = 0; opening < (soaks_briefly ? 1 : 5); ++opening) {
            Driver driver{home, launch};
            edits += edit_at_random(driver, dice);
        }
    });
    EXPECT_GT(edits, 0) << "the input never changed a map";
}

} // namespace
} // namespace ledgehop::test
