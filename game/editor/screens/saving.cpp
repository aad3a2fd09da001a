#include "editor/screens/saving.hpp"

#include "base/file_names.hpp"
#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "editor/model/library.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "ui/prompt.hpp"
#include "ui/questions.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace ledgehop::editor {

namespace fs = std::filesystem;

namespace {

/// Finishes a save, with the settings that belong in pack.toml and differ from `listed`.
void note_saved(EditorSession& session, const maps::StageSettings& listed,
                const ui::Callback& then) {
    if (session.pack)
        session.pack->refresh();
    if (const std::optional<std::size_t> stage = session.stage_index())
        session.pack->set_settings(*stage, listed, session.document.settings());
    session.reload_files();
    // A file may give a setting that was left empty, as a title from its name.
    session.document.set_settings(session.store.map().settings);
    session.document.commit();
    session.autosave.discard();
    note_opened(session.data.launch.data_folder, session.store.files().map);
    session.ui.notices.tell(tr("Saved {}", session.store.files().map.string()));
    if (then)
        then();
}

/// The map's own folder if it is writable, or else the user's maps folder.
fs::path folder_for_copies(const EditorSession& session) {
    const fs::path folder = session.store.files().map.parent_path();
    return !files::as_zipped(folder / "map") && os::may_write(folder / ".")
               ? folder
               : own_maps_folder(session.data.launch);
}

/// A dialog has no room for a long path.
std::string without_folder(const EditorSession& session, const std::string& message) {
    return boost::replace_all_copy(message, session.store.files().map.string(),
                                   session.file_name());
}

ui::Answer copy_as_tmj(EditorSession& session, const ui::Callback& then) {
    const fs::path& map = session.store.files().map;
    const fs::path folder = folder_for_copies(session);
    const fs::path copy = unused_name(folder, map.stem().string() + "-copy", ".tmj");
    const std::optional<std::size_t> stage =
        folder == map.parent_path() ? session.stage_index() : std::nullopt;
    return {stage ? tr("Save a copy as {}, for the pack", copy.filename().string())
                  : tr("Save a copy as {}", copy.filename().string()),
            [&session, copy, stage, then] {
                const maps::StageSettings listed =
                    session.store.files().listing.value_or(maps::StageSettings{});
                session.store.save_as(copy, stage ? &session.pack->pack() : nullptr,
                                      session.document.contents(), session.ui.art);
                if (stage)
                    session.ui.notices.try_or_warn([&] { session.pack->redirect(*stage, copy); });
                note_saved(session, listed, then);
            }};
}

void write_or_offer_copy(EditorSession& session, const ui::Callback& then,
                         bool accepts_guess = false) {
    const maps::StageSettings before = session.store.map().settings;
    try {
        session.store.save(session.document.contents(), session.ui.art, accepts_guess);
    } catch (const files::GuessedEncoding& error) {
        return ui::ask(
            session.ui,
            {"guessed encoding",
             tr("Not saved"),
             tr("{} is not Unicode, and was read as {}. If its text looks wrong here, saving "
                "would spoil it: set map.encoding in its legend first.",
                error.file.filename().string(), error.guess),
             {copy_as_tmj(session, then),
              {tr("The text is right: save it as UTF-8"),
               [&session, then] { write_or_offer_copy(session, then, true); }}}});
    } catch (const std::runtime_error& error) {
        return ui::ask(session.ui, {"not saved",
                                    tr("Not saved"),
                                    tr("{}. A .tmj keeps all of the stage, and Tiled opens it.",
                                       without_folder(session, error.what())),
                                    {copy_as_tmj(session, then)}});
    }
    note_saved(session, before, then);
}

void ask_what_to_keep(EditorSession& session, const ui::Callback& then) {
    std::vector<ui::Answer> answers{copy_as_tmj(session, then),
                                    {tr("Overwrite the other program's changes"),
                                     [&session, then] { write_or_offer_copy(session, then); }}};
    if (!session.store.is_broken())
        answers.push_back({tr("Load its version (Ctrl+Z brings mine back)"),
                           [&session] { session.load_file(); }});
    ui::ask(session.ui,
            {"changed elsewhere", tr("Not saved"),
             tr("Another program has changed {}.", session.file_name()), std::move(answers)});
}

} // namespace

std::string file_name_for(const std::string& title) {
    std::string name{base::cut_text(base::normalize(title), 100)};
    std::ranges::replace_if(
        name, [](char letter) { return letter == ' ' || letter == '.'; }, '-');
    return name.empty() ? name : base::portable_file_name(name);
}

fs::path own_maps_folder(const app::Launch& launch) {
    fs::path folder = launch.data_folder / "maps";
    files::make_folder(folder);
    return folder;
}

void save(EditorSession& session, const ui::Callback& then) {
    session.bench.release();
    session.notice_changes(true);
    if (session.store.is_new() && session.is_unnamed)
        return save_as(session, then);
    if (!session.store.is_new() && !session.has_unsaved_work())
        return then ? then() : session.ui.notices.tell(tr("{} is up to date", session.file_name()));
    if (session.store.has_changed_elsewhere())
        return ask_what_to_keep(session, then);
    write_or_offer_copy(session, then);
}

void save_as(EditorSession& session, const ui::Callback& then) {
    const fs::path folder = folder_for_copies(session);
    const fs::path& map = session.store.files().map;
    fs::path name =
        session.store.is_new() ? map : unused_name(folder, map.stem().string() + "-copy", ".tmj");
    if (const fs::path titled =
            folder / (file_name_for(session.document.settings().title) + ".tmj");
        session.is_unnamed && session.store.is_new() && titled.has_extension() &&
        !has_namesake(titled))
        name = titled;
    ui::open_prompt(session.ui,
                    {tr("Save as"),
                     tr("In {}. A .tmj keeps everything; a .txt or a .csv has one thing in a cell.",
                        fs::absolute(folder / "").string()),
                     name.filename().string(), [&session, folder, then](const std::string& typed) {
                         fs::path file = boost::trim_copy(typed);
                         if (!file.has_filename())
                             throw std::runtime_error{tr("give it a name")};
                         if (!file.has_extension())
                             file += ".tmj";
                         session.store.save_as(folder / file, nullptr, session.document.contents(),
                                               session.ui.art);
                         session.ui.notices.try_or_warn(
                             [&] { note_saved(session, session.document.settings(), then); });
                     }});
}

void confirm_leaving(EditorSession& session, const ui::Callback& go) {
    session.bench.release();
    session.notice_changes(true);
    if (!session.has_unsaved_work())
        return go();
    ui::ask(session.ui, {"unsaved",
                         tr("Save first?"),
                         tr("{} has changes that are not saved.", session.file_name()),
                         {{tr("Save"), [&session, go] { save(session, go); }},
                          {tr("Don't save"), [&session, go] {
                               session.drops_work = true;
                               go();
                           }}}});
}

} // namespace ledgehop::editor
