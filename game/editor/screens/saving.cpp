#include "editor/screens/saving.hpp"

#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "ui/prompt.hpp"
#include "ui/questions.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace ledgehop::editor {

namespace fs = std::filesystem;

namespace {

void note_saved(EditorSession& session, const ui::Callback& then) {
    session.reload_files();
    session.draft.discard();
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
        session.pack && folder == map.parent_path() ? session.pack->index_of(map) : std::nullopt;
    return {stage ? tr("Save a copy as {}, for the pack", copy.filename().string())
                  : tr("Save a copy as {}", copy.filename().string()),
            [&session, copy, stage, then] {
                session.store.save_as(copy, stage.has_value(), session.stage(), session.ui.art);
                if (stage && session.pack)
                    session.ui.notices.try_or_warn([&] { session.pack->redirect(*stage, copy); });
                note_saved(session, then);
            }};
}

void write_or_offer_copy(EditorSession& session, const ui::Callback& then,
                         bool accepts_guess = false) {
    try {
        session.store.save(session.stage(), session.ui.art, accepts_guess);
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
    note_saved(session, then);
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
    const fs::path name =
        session.store.is_new() ? map : unused_name(folder, map.stem().string() + "-copy", ".tmj");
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
                         session.store.save_as(folder / file, false, session.stage(),
                                               session.ui.art);
                         session.ui.notices.try_or_warn([&] { note_saved(session, then); });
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
