#include "editor/screens/sharing.hpp"

#include "app/sharing.hpp"
#include "base/messages.hpp"
#include "ui/questions.hpp"

namespace ledgehop::editor {
namespace {

/// The settings that give a stage without a tuning file as much of this tuning as they can.
maps::PlayerSettings settings_for(const level::PlayerTuning& tuning) {
    const level::PlayerTuning usual;
    const auto if_changed = [](auto value, auto by_default) {
        return value != by_default ? std::optional{value} : std::nullopt;
    };
    return {if_changed(tuning.options.wall_jump, usual.options.wall_jump),
            if_changed(tuning.options.air_jumps, usual.options.air_jumps),
            if_changed(tuning.options.hearts, usual.options.hearts),
            if_changed(tuning.tall_flags, usual.tall_flags)};
}

} // namespace

void share_stage(EditorSession& session) {
    const maps::StageSettings& settings = session.document.settings();
    const links::StageLink made =
        links::link_to({session.stage(), session.tuning, session.catalog(), {}}, session.look(),
                       settings.title, settings.medal_seconds);
    const ui::Callback without_ghost = [&session, made] {
        app::offer_link(session.ui, session.data, made);
    };
    const app::Playtest* playtest = session.last_playtest();
    if (playtest == nullptr || !playtest->clean_run)
        return without_ghost();
    if (const level::Level& played = *playtest->game.level; played.stage != session.stage() ||
                                                            played.tuning != session.tuning ||
                                                            played.assists.invincible)
        return without_ghost();
    const ui::Callback with_ghost = [&session, raced = made, run = *playtest->clean_run]() mutable {
        links::add_ghost(raced.link, run);
        app::offer_link(session.ui, session.data, raced);
    };
    ui::ask(session.ui,
            {"share",
             tr("Share"),
             tr("You have cleared this stage. Whoever opens the link can race your ghost."),
             {{tr("With my ghost"), with_ghost}, {tr("Only the stage"), without_ghost}}});
}

void copy_into(EditorSession& session, const app::StageChoice& stage) {
    const maps::MapFile map = maps::read_map(stage.files, session.catalog());
    map.problems.throw_if_failed();
    const level::Tuning tuning = maps::read_tuning(stage.files, session.catalog());
    maps::StageSettings settings = map.settings;
    settings.player = settings_for(tuning.player);
    session.document.replace({map.stage, *map.look.decoration, settings});
    session.document.commit();
    session.follow_document();
    session.show_start();
    if (session.tuning != tuning)
        session.ui.notices.warn(tr("the stage had a tuning of its own, which this copy lacks"));
}

} // namespace ledgehop::editor
