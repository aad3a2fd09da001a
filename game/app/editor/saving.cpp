#include "app/editor/saving.hpp"

#include "app/editor/prompt.hpp"
#include "app/editor/questions.hpp"
#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace ledgehop::app {

namespace fs = std::filesystem;

namespace {

void note_saved(EditorSession& desk, const Callback& then) {
    desk.take_up_files();
    desk.draft.discard();
    desk.app.tell(tr("Saved {}", desk.store.files().map.string()));
    if (then)
        then();
}

/// Beside the map, if anything can be written there.
fs::path folder_for_copies(const EditorSession& desk) {
    const fs::path folder = desk.store.files().map.parent_path();
    return !files::as_zipped(folder / "map") && os::may_write(folder / ".")
               ? folder
               : own_maps_folder(desk.app);
}

/// A dialog has no room for a long path.
std::string without_folder(const EditorSession& desk, const std::string& message) {
    return boost::replace_all_copy(message, desk.store.files().map.string(), desk.file_name());
}

Answer copy_as_tmj(EditorSession& desk, const Callback& then) {
    const fs::path& map = desk.store.files().map;
    const fs::path folder = folder_for_copies(desk);
    const fs::path copy = editor::unused_name(folder, map.stem().string() + "-copy", ".tmj");
    const std::optional<std::size_t> stage =
        desk.pack && folder == map.parent_path() ? desk.pack->index_of(map) : std::nullopt;
    return {stage ? tr("Save a copy as {}, for the pack", copy.filename().string())
                  : tr("Save a copy as {}", copy.filename().string()),
            [&desk, copy, stage, then] {
                desk.store.save_as(copy, stage.has_value(), desk.stage(), desk.app.art);
                if (stage && desk.pack)
                    attempt(desk.app, [&] { desk.pack->redirect(*stage, copy); });
                note_saved(desk, then);
            }};
}

void write_or_offer_copy(EditorSession& desk, const Callback& then, bool accepts_guess = false) {
    try {
        desk.store.save(desk.stage(), desk.app.art, accepts_guess);
    } catch (const files::GuessedEncoding& error) {
        return ask(
            desk.app,
            {"guessed encoding",
             tr("Not saved"),
             tr("{} is not Unicode, and was read as {}. If its text looks wrong here, saving "
                "would spoil it: set map.encoding in its legend first.",
                error.file.filename().string(), error.guess),
             {copy_as_tmj(desk, then), {tr("The text is right: save it as UTF-8"), [&desk, then] {
                                            write_or_offer_copy(desk, then, true);
                                        }}}});
    } catch (const std::runtime_error& error) {
        return ask(desk.app, {"not saved",
                              tr("Not saved"),
                              tr("{}. A .tmj keeps all of the stage, and Tiled opens it.",
                                 without_folder(desk, error.what())),
                              {copy_as_tmj(desk, then)}});
    }
    note_saved(desk, then);
}

void ask_what_to_keep(EditorSession& desk, const Callback& then) {
    std::vector<Answer> answers{
        copy_as_tmj(desk, then),
        {tr("Overwrite its changes"), [&desk, then] { write_or_offer_copy(desk, then); }}};
    if (!desk.store.is_broken())
        answers.push_back(
            {tr("Load it instead; Ctrl+Z brings mine back"), [&desk] { desk.load_file(); }});
    ask(desk.app, {"changed elsewhere", tr("Not saved"),
                   tr("Another program has changed {}.", desk.file_name()), std::move(answers)});
}

} // namespace

fs::path own_maps_folder(const App& app) {
    fs::path folder = app.launch.data_folder / "maps";
    files::make_folder(folder);
    return folder;
}

void save(EditorSession& desk, const Callback& then) {
    desk.bench.release();
    desk.notice_changes(true);
    if (desk.store.is_new() && desk.is_unnamed)
        return save_as(desk, then);
    if (!desk.store.is_new() && !desk.has_unsaved_work())
        return then ? then() : desk.app.tell(tr("{} is up to date", desk.file_name()));
    if (desk.store.has_changed_elsewhere())
        return ask_what_to_keep(desk, then);
    write_or_offer_copy(desk, then);
}

void save_as(EditorSession& desk, const Callback& then) {
    const fs::path folder = folder_for_copies(desk);
    const fs::path& map = desk.store.files().map;
    const fs::path name = desk.store.is_new()
                              ? map
                              : editor::unused_name(folder, map.stem().string() + "-copy", ".tmj");
    open_prompt(desk.app,
                {tr("Save as"),
                 tr("In {}. A .tmj keeps everything; a .txt or a .csv has one thing in a cell.",
                    fs::absolute(folder / "").string()),
                 name.filename().string(), [&desk, folder, then](const std::string& typed) {
                     fs::path file = boost::trim_copy(typed);
                     if (!file.has_filename())
                         throw std::runtime_error{tr("give it a name")};
                     if (!file.has_extension())
                         file += ".tmj";
                     desk.store.save_as(folder / file, false, desk.stage(), desk.app.art);
                     attempt(desk.app, [&] { note_saved(desk, then); });
                 }});
}

void leave_for(EditorSession& desk, const Callback& go) {
    desk.bench.release();
    desk.notice_changes(true);
    if (!desk.has_unsaved_work())
        return go();
    ask(desk.app, {"unsaved",
                   tr("Save first?"),
                   tr("{} has changes that are not saved.", desk.file_name()),
                   {{tr("Save"), [&desk, go] { save(desk, go); }}, {tr("Don't save"), [&desk, go] {
                                                                        desk.drops_work = true;
                                                                        go();
                                                                    }}}});
}

} // namespace ledgehop::app
