#include "app/editor/opening.hpp"

#include "app/editor/editor_screen.hpp"
#include "app/editor/pack_screen.hpp"
#include "app/editor/prompt.hpp"
#include "app/editor/questions.hpp"
#include "app/editor/saving.hpp"
#include "app/menus/title_screen.hpp"
#include "base/file_names.hpp"
#include "base/messages.hpp"
#include "base/text.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/other_start.hpp"

#include <algorithm>

namespace ledgehop::app {

namespace fs = std::filesystem;

namespace {

/// The launch's legend is for what the launch named.
maps::LevelFiles files_for(const App& app, const fs::path& place) {
    const maps::LevelFiles& launched = app.launch.files;
    const bool is_as_launched =
        !launched.map.empty() && (place == launched.map || fs::absolute(launched.map) == place ||
                                  files::is_within(place, launched.map));
    maps::LevelFiles files{place, is_as_launched ? launched.legend : "", launched.tunings};
    if (place.empty()) {
        files.map = editor::unused_name(own_maps_folder(app), "stage", ".tmj");
        return files;
    }
    if (!packs::names_a_pack(place))
        return packs::with_its_pack(files);
    const packs::Pack pack = packs::read_pack(place);
    return pack.files_of(pack.stages.front(), files);
}

std::shared_ptr<EditorScreen> editor_for(App& app, const fs::path& place) {
    auto screen = std::make_shared<EditorScreen>(app, files_for(app, place));
    screen->desk().is_unnamed = place.empty();
    return screen;
}

void recover(App& app, const editor::LeftDraft& left) {
    std::shared_ptr<EditorScreen> screen;
    // The work matters more than the file that it was meant for.
    if (!attempt(app, [&] { screen = editor_for(app, left.origin.map); }))
        screen = editor_for(app, "");
    EditorSession& desk = screen->desk();
    desk.is_unnamed = desk.is_unnamed || left.origin.base == 0;
    desk.document.replace(left.read(desk.catalog()));
    desk.document.commit();
    desk.store.set_base(left.origin.base);
    desk.settle_draft();
    left.discard();
    app.go_to(screen);
}

void offer_left_work(App& app, const fs::path& place) {
    const fs::path folder = place.filename() == "pack.toml" ? place.parent_path() / "." : place;
    for (const editor::LeftDraft& left : editor::left_drafts(drafts_folder(app))) {
        std::error_code missing;
        if (place.empty() || files::is_within(left.origin.map, folder) ||
            fs::equivalent(left.origin.map, place, missing))
            return ask(app, {"recovery",
                             tr("Unsaved work"),
                             tr("The editor ended before {} was saved.",
                                left.origin.map.filename().string()),
                             {{tr("Recover it"), [&app, left] { recover(app, left); }},
                              {tr("Throw it away"), [left] { left.discard(); }}}});
    }
}

EditorSession& go_on_to(EditorSession& from, const fs::path& place) {
    const std::shared_ptr<EditorScreen> screen = editor_for(from.app, place);
    EditorSession& desk = screen->desk();
    desk.bench.clipboard = from.bench.clipboard;
    desk.bench.forget_unless(
        [&](const level::Placement& body) { return level::fits(body, desk.catalog()); });
    desk.app.go_to(screen);
    return desk;
}

void ask_for_new_pack(EditorSession& desk) {
    const fs::path packs = desk.app.launch.data_folder / "packs";
    open_prompt(
        desk.app,
        {tr("The new pack's title"),
         tr("It gets a folder in {}, and is in stage select from the next start.", packs.string()),
         tr("My pack"), [&desk, packs](const std::string& title) {
             std::string name = base::normalize(title);
             std::ranges::replace_if(
                 name, [](char letter) { return letter == ' ' || letter == '.'; }, '-');
             name = base::portable_file_name(name);
             if (name.empty())
                 throw std::runtime_error{tr("give it a name")};
             static_cast<void>(editor::PackStore::create(packs / name, title));
             leave_for(desk, [&desk, folder = packs / name] {
                 open_pack_screen(go_on_to(desk, folder));
             });
         }});
}

} // namespace

void start_editing(App& app, const maps::LevelFiles& files) {
    const std::shared_ptr<EditorScreen> screen = editor_for(app, files.map);
    EditorSession& desk = screen->desk();
    if (!files.start.empty()) {
        maps::MapFile map = desk.store.map();
        maps::move_start(map, files.start);
        desk.start_of_trials = map.stage.start();
        desk.view.reveal(map.stage.start().value().box().center());
    }
    app.go_to(screen);
    if (app.launch.replay)
        desk.try_out(desk.start_of_trials, app.launch.replay);
    else
        attempt(app, [&] { offer_left_work(app, files.map); });
}

void switch_to(EditorSession& desk, const fs::path& place) {
    leave_for(desk, [&desk, place] {
        App& app = go_on_to(desk, place).app;
        if (!place.empty())
            offer_left_work(app, place);
    });
}

void ask_what_to_open(EditorSession& desk) {
    const auto opener = [&desk](const fs::path& place) {
        return [&desk, place] { switch_to(desk, place); };
    };
    std::vector<Answer> answers{
        {tr("A new stage"), opener("")},
        {tr("A new pack..."), [&desk] { ask_for_new_pack(desk); }},
        {tr("A map or a pack by its path..."), [&desk] {
             open_prompt(desk.app, {tr("Open"), tr("From {}", fs::current_path().string()), "",
                                    [&desk](const std::string& path) { switch_to(desk, path); }});
         }}};
    for (const fs::path& map : editor::maps_in(own_maps_folder(desk.app)))
        answers.push_back({map.filename().string(), opener(map)});
    for (const fs::path& folder : files::folders_in(desk.app.launch.data_folder / "packs"))
        answers.push_back({tr("The pack {}", folder.filename().string()), opener(folder)});
    ask(desk.app, {"open", tr("Open"), "", std::move(answers)});
}

void leave_editor(EditorSession& desk) {
    leave_for(desk, [&app = desk.app] {
        app.launch.edits ? app.quit() : app.go_to(std::make_shared<TitleScreen>(app));
    });
}

} // namespace ledgehop::app
