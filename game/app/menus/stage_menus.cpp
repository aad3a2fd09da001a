#include "app/menus/stage_menus.hpp"

#include "app/menus/menu.hpp"
#include "app/menus/options_menus.hpp"
#include "app/menus/select_screen.hpp"
#include "app/menus/story_screen.hpp"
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
    const std::vector<packs::PackStage>& stages = pack.pack.stages;
    const std::optional<std::size_t> next = pack.pack.stage_after(cleared);
    if (!next && !stages[cleared].is_optional())
        return {tr("Continue"), [&app, &pack] { show_ending(app, pack); }};
    if (next == cleared + 1 && stages[cleared + 1].world == stages[cleared].world &&
        !stages[cleared].is_optional())
        return restart_item(app, choose_stage(app.launch, pack, cleared + 1), tr("Next stage"));
    // At a fork in the road, or the start of a world, the player gets to see where it is.
    return {tr("Continue"),
            [&app, &pack, next] { app.go_to(std::make_shared<SelectScreen>(app, pack, next)); }};
}

/// The retry key works in a menu, unless it has been made a key of menus.
bool is_retry(const Press& press) {
    return press.actions == std::set{Action::retry};
}

/// For the menus that follow a stage's end, where there is no flag to go back to.
std::function<bool(const Press&)> retrying(App& app, const StageChoice& stage) {
    return [&app, stage](const Press& press) {
        if (is_retry(press))
            start_stage(app, stage);
        return is_retry(press);
    };
}

MenuScreen::Content pause_menu(App& app, const StageChoice& stage) {
    const auto retry_in_play = [&app](const Press& press) {
        if (is_retry(press)) {
            app.pop();
            app.controls.hold(press);
        }
        return is_retry(press);
    };
    return {.name = "pause",
            .heading = tr("Paused"),
            .lines = {stage.shown_title()},
            .items = {{tr("Resume"), [&app] { app.pop(); }},
                      restart_item(app, stage, tr("Restart")),
                      {tr("Options"), [&app] { open_options(app); }},
                      quit_item(app, stage)},
            .intercept = retry_in_play,
            .again = [&app, stage] { return pause_menu(app, stage); }};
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
    open_menu(app, pause_menu(app, stage));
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
                    .width = 520,
                    .back = quit.choose,
                    .intercept = retrying(app, stage)});
}

void open_game_over_menu(App& app, const StageChoice& stage) {
    const auto rewind_instead = [&app, retry = retrying(app, stage)](const Press& press) {
        if (press.is(Action::rewind)) {
            app.pop();
            app.controls.hold(press);
        }
        return press.is(Action::rewind) || retry(press);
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
