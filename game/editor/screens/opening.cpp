#include "editor/screens/opening.hpp"

#include "base/file_names.hpp"
#include "base/messages.hpp"
#include "base/text.hpp"
#include "editor/screens/editor_screen.hpp"
#include "editor/screens/pack_screen.hpp"
#include "editor/screens/saving.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/other_start.hpp"
#include "ui/prompt.hpp"
#include "ui/questions.hpp"

#include <algorithm>

namespace ledgehop::editor {

namespace fs = std::filesystem;

namespace {

/// The command line's legend applies only to the map or pack that the command line named.
maps::LevelFiles files_for(const Services& services, const fs::path& place) {
    const maps::LevelFiles& launched = services.data.launch.files;
    const bool is_as_launched =
        !launched.map.empty() && (place == launched.map || fs::absolute(launched.map) == place ||
                                  files::is_within(place, launched.map));
    maps::LevelFiles files{place, is_as_launched ? launched.legend : "", launched.tunings};
    if (place.empty()) {
        files.map = unused_name(own_maps_folder(services.data.launch), "stage", ".tmj");
        return files;
    }
    if (!packs::names_a_pack(place))
        return packs::with_its_pack(files);
    const packs::Pack pack = packs::read_pack(place);
    return pack.files_of(pack.stages.front(), files);
}

std::shared_ptr<EditorScreen> editor_for(const Services& services, const fs::path& place) {
    auto screen = std::make_shared<EditorScreen>(services, files_for(services, place));
    screen->session().is_unnamed = place.empty();
    return screen;
}

void recover(const Services& services, const LeftDraft& left) {
    std::shared_ptr<EditorScreen> screen;
    // If the draft's map cannot be opened, the draft is recovered into a new stage.
    if (!services.ui.notices.try_or_warn([&] { screen = editor_for(services, left.origin.map); }))
        screen = editor_for(services, "");
    EditorSession& session = screen->session();
    session.is_unnamed = session.is_unnamed || left.origin.base == 0;
    session.document.replace(left.read(session.catalog()));
    session.document.commit();
    session.store.set_base(left.origin.base);
    session.settle_draft();
    left.discard();
    services.ui.screens.go_to(screen);
}

void offer_recovery(const Services& services, const fs::path& place) {
    const fs::path folder = place.filename() == "pack.toml" ? place.parent_path() / "." : place;
    for (const LeftDraft& left : left_drafts(drafts_folder(services.data.launch))) {
        std::error_code missing;
        if (place.empty() || files::is_within(left.origin.map, folder) ||
            fs::equivalent(left.origin.map, place, missing))
            return ui::ask(
                services.ui,
                {"recovery",
                 tr("Unsaved work"),
                 tr("The editor closed before {} was saved.", left.origin.map.filename().string()),
                 {{tr("Recover it"), [services, left] { recover(services, left); }},
                  {tr("Discard it"), [left] { left.discard(); }}}});
    }
}

EditorSession& open_next(EditorSession& from, const fs::path& place) {
    const std::shared_ptr<EditorScreen> screen = editor_for(from, place);
    EditorSession& session = screen->session();
    session.bench.clipboard = from.bench.clipboard;
    session.bench.forget_unless(
        [&](const level::Placement& body) { return level::fits(body, session.catalog()); });
    session.ui.screens.go_to(screen);
    return session;
}

void ask_for_new_pack(EditorSession& session) {
    const fs::path packs = session.data.launch.data_folder / "packs";
    ui::open_prompt(
        session.ui,
        {tr("The new pack's title"),
         tr("The pack is saved in {}, and appears in stage select when you next start the game.",
            packs.string()),
         tr("My pack"), [&session, packs](const std::string& title) {
             std::string name = base::normalize(title);
             std::ranges::replace_if(
                 name, [](char letter) { return letter == ' ' || letter == '.'; }, '-');
             name = base::portable_file_name(name);
             if (name.empty())
                 throw std::runtime_error{tr("give it a name")};
             static_cast<void>(PackStore::create(packs / name, title));
             confirm_leaving(session, [&session, folder = packs / name] {
                 open_pack_screen(open_next(session, folder));
             });
         }});
}

} // namespace

void start_editing(ui::ScreenContext& ui, app::Router& router, app::GameData& data) {
    const Services services{ui, router, data};
    const maps::LevelFiles& files = data.launch.files;
    const std::shared_ptr<EditorScreen> screen = editor_for(services, files.map);
    EditorSession& session = screen->session();
    if (!files.start.empty()) {
        maps::MapFile map = session.store.map();
        maps::move_start(map, files.start);
        session.playtest_start = map.stage.start();
        session.view.reveal(map.stage.start().value().box().center());
    }
    services.ui.screens.go_to(screen);
    if (services.data.launch.replay)
        session.start_playtest(session.playtest_start, services.data.launch.replay);
    else
        services.ui.notices.try_or_warn([&] { offer_recovery(services, files.map); });
}

void switch_to(EditorSession& session, const fs::path& place) {
    confirm_leaving(session, [&session, place] {
        const Services& services = open_next(session, place);
        if (!place.empty())
            offer_recovery(services, place);
    });
}

void ask_what_to_open(EditorSession& session) {
    const auto opener = [&session](const fs::path& place) {
        return [&session, place] { switch_to(session, place); };
    };
    std::vector<ui::Answer> answers{
        {tr("A new stage"), opener("")},
        {tr("A new pack..."), [&session] { ask_for_new_pack(session); }},
        {tr("Type the path of a map or a pack..."), [&session] {
             ui::open_prompt(session.ui,
                             {tr("Open"), tr("From {}", fs::current_path().string()), "",
                              [&session](const std::string& path) { switch_to(session, path); }});
         }}};
    for (const fs::path& map : maps_in(own_maps_folder(session.data.launch)))
        answers.push_back({map.filename().string(), opener(map)});
    for (const fs::path& folder : files::folders_in(session.data.launch.data_folder / "packs"))
        answers.push_back({tr("The pack {}", folder.filename().string()), opener(folder)});
    ui::ask(session.ui, {"open", tr("Open"), "", std::move(answers)});
}

void leave_editor(EditorSession& session) {
    confirm_leaving(session, [services = Services{session}] {
        services.data.launch.edits ? services.ui.screens.clear() : services.router.show_title();
    });
}

} // namespace ledgehop::editor
