#include "app/menus/stage_menus.hpp"

#include "app/menus/options_menus.hpp"
#include "app/menus/story_screen.hpp"
#include "base/messages.hpp"

namespace ledgehop::app {
namespace {

/// The retry key works in a menu, unless the player has bound a key that menus use.
bool is_retry(const ui::Press& press) {
    return press.actions == std::set{ui::Action::retry};
}

} // namespace

ui::MenuItem StageMenus::restart_item(std::string label) const {
    return {std::move(label), [this] { router_.start_stage(stage_); }};
}

/// Goes back to where the stage was started from: stage select, or the command line.
ui::MenuItem StageMenus::quit_item() const {
    if (stage_.pack == nullptr)
        return {tr("Quit"), [this] { ui_.screens.clear(); }};
    return {tr("Quit to stage select"),
            [this] { router_.show_stage_select(*stage_.pack, stage_.index); }};
}

ui::MenuItem StageMenus::onward_item(const ListedPack& pack) const {
    const std::vector<packs::PackStage>& stages = pack.pack.stages;
    const packs::PackStage& cleared = stages[stage_.index];
    const std::optional<std::size_t> next = pack.pack.stage_after(stage_.index);
    if (!next && !cleared.is_optional())
        return {tr("Continue"), [this, &pack] { show_ending(ui_, router_, data_, pack); }};
    if (next == stage_.index + 1 && stages[*next].world == cleared.world && !cleared.is_optional())
        return {tr("Next stage"), [this, stage = choose_stage(data_.launch, pack, *next)] {
                    router_.start_stage(stage);
                }};
    // At a fork in the road, or the start of a world, the player gets to see the world map.
    return {tr("Continue"), [this, &pack, next] { router_.show_stage_select(pack, next); }};
}

/// After a stage's end there is no checkpoint to go back to, so the retry key restarts the stage.
bool StageMenus::restart_on_retry(const ui::Press& press) const {
    if (is_retry(press))
        router_.start_stage(stage_);
    return is_retry(press);
}

/// Closes the menu, and lets the stage see the key as held.
void StageMenus::pass_to_stage(const ui::Press& press) const {
    ui_.screens.pop();
    ui_.controls.hold(press);
}

ui::Menu StageMenus::pause() const {
    const auto retry_in_play = [this](const ui::Press& press) {
        if (is_retry(press))
            pass_to_stage(press);
        return is_retry(press);
    };
    return {.name = "pause",
            .heading = tr("Paused"),
            .lines = {stage_.shown_title()},
            .items = {ui::closing_item(ui_, tr("Resume")),
                      restart_item(tr("Restart")),
                      {tr("Options"), [this] { open_options(ui_, data_.profile); }},
                      quit_item()},
            .intercept = retry_in_play,
            .rebuild = [this] { return pause(); }};
}

ui::Menu StageMenus::stage_clear(std::vector<std::string> results) const {
    std::vector<ui::MenuItem> items{restart_item(tr("Play again")), quit_item()};
    if (stage_.pack != nullptr)
        items.insert(items.begin(), onward_item(*stage_.pack));
    return {.name = "stage clear",
            .heading = tr("Stage clear!"),
            .lines = std::move(results),
            .items = std::move(items),
            .width = 520,
            .back = quit_item().choose,
            .intercept = [this](const ui::Press& press) { return restart_on_retry(press); }};
}

ui::Menu StageMenus::game_over() const {
    const auto rewind_or_retry = [this](const ui::Press& press) {
        if (press.is(ui::Action::rewind))
            pass_to_stage(press);
        return press.is(ui::Action::rewind) || restart_on_retry(press);
    };
    return {.name = "game over",
            .heading = tr("Game over"),
            .lines = {tr("Hold {} to rewind, or:", ui_.controls.hint_for("rewind"))},
            .items = {restart_item(tr("Try again")), quit_item()},
            .back = quit_item().choose,
            .intercept = rewind_or_retry};
}

} // namespace ledgehop::app
