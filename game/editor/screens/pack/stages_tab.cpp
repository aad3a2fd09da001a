#include "editor/screens/pack/stages_tab.hpp"

#include "base/messages.hpp"
#include "editor/model/bodies.hpp"
#include "editor/model/library.hpp"
#include "editor/screens/opening.hpp"
#include "editor/screens/pack/exits.hpp"
#include "editor/screens/pack/pack_fields.hpp"
#include "editor/screens/settings_screen.hpp"
#include "level/names.hpp"
#include "maps/writing/rewriting.hpp"
#include "ui/prompt.hpp"

namespace ledgehop::editor {
namespace {

constexpr ui::CardSize stage_row{{280, 22}};

void ask_for_exit_name(EditorSession& session, std::size_t stage) {
    ui::open_prompt(session.ui, {tr("The exit's name"), level::name_rule.text(), "secret",
                                 [&session, stage](const std::string& name) {
                                     if (!level::is_valid_name(name))
                                         throw std::runtime_error{level::name_rule.text()};
                                     exit_button(session, stage, name).action();
                                 }});
}

} // namespace

StagesTab::StagesTab(EditorSession& session)
    : session_{session}, thumbnails_{session.data}, selected_{session.stage_index().value_or(0)} {}

void StagesTab::tick() {
    if (std::exchange(had_unsaved_work_, session_.has_unsaved_work()) && !had_unsaved_work_)
        thumbnails_.forget(session_.store.files().map);
    thumbnails_.tick();
}

void StagesTab::ask_what_to_add() {
    const auto adding = [this](std::function<void(PackStore&)> how) {
        return [this, how = std::move(how)] {
            change_pack(session_, how);
            selected_ = session_.pack->pack().stages.size() - 1;
            reveals_selected_ = true;
        };
    };
    ui::Chooser chooser{
        "add a stage",
        tr("Add a stage"),
        ui::stage_card,
        {{tr("A new stage"), adding([](PackStore& store) { store.add_new(); }), "", false,
          [&art = session_.ui.art](paint::Canvas& canvas, Rect box) {
              art.font().draw(canvas, "+", box.center() - Point{0, 36},
                              {paint::color::lime, 6, paint::Align::center});
          }}},
        [this] { thumbnails_.tick(); }};
    const auto offer = [&](const std::filesystem::path& map, const std::string& note,
                           std::function<void(PackStore&)> how) {
        chooser.cards.push_back({map.filename().string(), adding(std::move(how)), map.string(),
                                 false, thumbnails_.drawer(map), note});
    };
    const std::vector<std::filesystem::path> spare = session_.pack->spare_maps();
    for (const std::filesystem::path& map : spare)
        offer(map, tr("In the pack's folder"), [map](PackStore& store) { store.add(map); });
    for (const LibraryEntry& entry : list_library(session_.data.launch.data_folder))
        if (entry.pack.empty() && maps::can_be_rewritten(entry.map) &&
            !maps::is_inside(session_.pack->pack().place(), entry.map))
            offer(entry.map, tr("The pack gets a copy"),
                  [&session = session_, map = entry.map](PackStore& store) {
                      store.add_copy(map, session.catalog(), session.ui.art);
                  });
    if (chooser.cards.size() == 1)
        chooser.cards.front().action();
    else
        ui::open_chooser(session_.ui, std::move(chooser));
}

std::set<std::string> StagesTab::exit_names() {
    const packs::Pack& pack = session_.pack->pack();
    const maps::LevelFiles files = pack.files_of(pack.stages[selected_], {});
    const auto [known, is_new] = exits_on_maps_.try_emplace(files.map);
    try {
        if (is_new)
            known->second =
                editor::exit_names(session_.stage_index() == selected_
                                       ? session_.stage()
                                       : maps::read_map(files, session_.catalog()).stage,
                                   session_.catalog());
    } catch (const base::FileError& error) {
        session_.ui.notices.warn(error.what());
    }
    std::set<std::string> names = known->second;
    for (const auto& [name, opened] : pack.stages[selected_].exits)
        names.insert(name);
    return names;
}

void StagesTab::compose_actions(ui::Widgets& widgets, Point& position, int room) {
    const packs::Pack& pack = session_.pack->pack();
    const std::size_t index = selected_;
    const auto opening = [&](const std::function<void(EditorSession&)>& then) {
        return [&session = session_, is_open = session_.stage_index() == index,
                map = pack.path_of(pack.stages[index].file), then] {
            if (!is_open)
                return switch_to(session, map, then);
            session.ui.screens.pop();
            if (then)
                then(session);
        };
    };
    // A hidden stage cannot be the first.
    const bool may_lose_first = pack.stages.size() > 1 && !pack.stages[1].is_hidden;
    const auto swapping = [&](std::size_t other) {
        return other >= pack.stages.size() || (std::min(index, other) == 0 && !may_lose_first)
                   ? ui::Callback{}
                   : [this, index, other] {
                         edit_pack_text(session_, [&](packs::PackText& text) {
                             text.swap_stages(index, other);
                         });
                         selected_ = other;
                         reveals_selected_ = true;
                     };
    };
    const ui::Callback remove = [this, index] {
        edit_pack_text(session_, [&](packs::PackText& text) { text.remove_stage(index); });
    };
    widgets.button_rows(position, room,
                        {{tr("Edit"), opening({}), pack.stages[index].file},
                         {tr("Settings"), opening(open_settings_screen),
                          tr("Its theme, light, weather, music and medals")},
                         {tr("Move up"), swapping(index - 1)},
                         {tr("Move down"), swapping(index + 1)},
                         {tr("Remove"), index > 0 || may_lose_first ? remove : ui::Callback{},
                          tr("Takes the stage off the list. Its file is not deleted.")}});
}

void StagesTab::compose_keys(ui::Widgets& widgets, Point position, int room) {
    constexpr std::size_t most_exits_shown = 7;
    const packs::PackStage& stage = session_.pack->pack().stages[selected_];
    const auto key = [&](const char* name) { return PackField{session_, selected_, name}; };
    widgets.field(position, tr("Title"),
                  key("title").text(tr("The stage's title"), stage.title, ""), room);
    widgets.field(position, tr("World"),
                  key("world").text(tr("World"), stage.world,
                                    tr("Starts a world, which includes the following stages too")),
                  room);
    widgets.field(
        position, tr("Gems needed"),
        key("gems").count(
            tr("Gems needed"), stage.prizes_needed,
            tr("Locks the stage until the player has that many gems, and makes it optional")),
        room);
    widgets.field(position, tr("Hidden"),
                  key("hidden").flag(stage.is_hidden,
                                     tr("A hidden stage is not seen until an exit opens it")),
                  room);
    widgets.field(position, tr("Physics"),
                  key("tuning").tuning_file(stage.tuning, tr("A tuning file for this stage")),
                  room);
    widgets.field(position, tr("Earlier files"),
                  key("formerly")
                      .list(tr("Earlier files"), stage.former_files,
                            tr("The map's names in earlier versions, with commas between them. "
                               "Players then keep their progress.")),
                  room);

    position.y += 8;
    for (std::size_t shown = 0; const std::string& name : exit_names())
        if (shown++ < most_exits_shown)
            widgets.field(position, tr("Exit {}", name), exit_button(session_, selected_, name),
                          room);
    widgets.button_rows(
        position, room,
        {{tr("Name another exit..."), [this] { ask_for_exit_name(session_, selected_); },
          tr("Each Exit on the map is listed by itself. This is for a plugin's own exit.")}});
}

void StagesTab::compose(ui::Widgets& widgets, Rect area, int& first_row) {
    const packs::Pack& pack = session_.pack->pack();
    selected_ = std::min(selected_, pack.stages.size() - 1);
    const Rect list{area.x, area.y + 26, stage_row.whole.w, area.h - 26};
    if (const int row = static_cast<int>(selected_); std::exchange(reveals_selected_, false))
        first_row = std::clamp(first_row, row + 2 - list.h / stage_row.whole.h, row);
    ui::compose_cards(
        widgets, list, stage_row, first_row, pack.stages.size(), [&](std::size_t index) {
            const packs::PackStage& stage = pack.stages[index];
            return ui::Card{(stage.is_hidden ? "?" : std::to_string(pack.number_of(index))) + "  " +
                                stage.title,
                            [this, index] { selected_ = index; }, stage.file, index == selected_};
        });
    Point position{area.x, area.y};
    widgets.button(position, {tr("Add a stage"), [this] { ask_what_to_add(); }}, list.w - 2);

    const Size picture = ui::stage_card.picture;
    position = {list.right() + 16, area.y};
    const int room = area.right() - position.x;
    compose_actions(widgets, position, room);
    thumbnails_.drawer(pack.path_of(pack.stages[selected_].file))(
        widgets.canvas, {position.x, position.y + 6, picture.w, picture.h});
    if (session_.stage_index() == selected_ && session_.has_unsaved_work())
        widgets.text(tr("* {} (not saved)", session_.file_name()),
                     position + Point{picture.w + 8, 6}, room - picture.w - 8, paint::color::gold);
    compose_keys(widgets, position + Point{0, picture.h + 12}, room);
}

} // namespace ledgehop::editor
