#include "app/menus/stage_menus.hpp"

#include "app/menus/ending_screen.hpp"
#include "app/menus/menu.hpp"
#include "app/menus/options_menus.hpp"
#include "app/menus/select_screen.hpp"
#include "app/play/play_screen.hpp"
#include "base/messages.hpp"

namespace ledgehop::app {
namespace {

MenuItem restart_item(App& app, const StageChoice& stage, std::string label) {
    return {std::move(label), [&app, stage] { start_stage(app, stage); }};
}

/// Back to where the stage was started from: stage select, or the command line.
MenuItem quit_item(App& app, const StageChoice& stage) {
    if (stage.pack == nullptr)
        return {tr("Quit"), [&app] { app.quit(); }};
    return {tr("Quit to stage select"), [&app, stage] {
                app.go_to(std::make_shared<SelectScreen>(app, *stage.pack, stage.index));
            }};
}

MenuItem onward_item(App& app, const ListedPack& pack, std::size_t cleared) {
    if (cleared + 1 == pack.pack.stages.size())
        return {tr("Continue"),
                [&app, &pack] { app.go_to(std::make_shared<EndingScreen>(app, pack)); }};
    return restart_item(app, choose_stage(app.launch, pack, cleared + 1), tr("Next stage"));
}

} // namespace

void start_stage(App& app, const StageChoice& stage) {
    try {
        if (app.launch.watch)
            app.registry.poll();
        app.go_to(std::make_shared<PlayScreen>(app, stage, std::nullopt));
    } catch (const std::runtime_error& error) {
        app.warn(error.what());
    }
}

void open_pause_menu(App& app, const StageChoice& stage) {
    open_menu(app, {.name = "pause",
                    .heading = tr("Paused"),
                    .lines = {stage.title},
                    .items = {{tr("Resume"), [&app] { app.pop(); }},
                              restart_item(app, stage, tr("Restart")),
                              {tr("Options"), [&app] { open_options(app); }},
                              quit_item(app, stage)}});
}

void open_clear_menu(App& app, const StageChoice& stage, std::vector<std::string> results) {
    const MenuItem quit = quit_item(app, stage);
    std::vector<MenuItem> items{restart_item(app, stage, tr("Play again")), quit};
    if (stage.pack != nullptr)
        items.insert(items.begin(), onward_item(app, *stage.pack, stage.index));
    open_menu(app, {.name = "stage clear",
                    .heading = tr("Stage clear!"),
                    .lines = std::move(results),
                    .items = std::move(items),
                    .width = 440,
                    .back = quit.choose});
}

void open_game_over_menu(App& app, const StageChoice& stage) {
    const auto rewind_instead = [&app](const Press& press) {
        if (press.is(Action::rewind)) {
            app.pop();
            app.controls.hold(press);
        }
        return press.is(Action::rewind);
    };
    const MenuItem quit = quit_item(app, stage);
    open_menu(app, {.name = "game over",
                    .heading = tr("Game over"),
                    .lines = {tr("Hold {} to rewind, or:", app.controls.hint_for("rewind"))},
                    .items = {restart_item(app, stage, tr("Try again")), quit},
                    .back = quit.choose,
                    .intercept = rewind_instead});
}

} // namespace ledgehop::app
