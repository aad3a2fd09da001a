#include "app/menus/progress_menu.hpp"

#include "app/sharing.hpp"
#include "base/messages.hpp"
#include "files/zipped.hpp"
#include "ui/file_chooser.hpp"
#include "ui/menu.hpp"
#include "ui/questions.hpp"

namespace ledgehop::app {
namespace {

void save_progress(ui::ScreenContext& ui, saves::Profile& profile,
                   const std::filesystem::path& file) {
    const ui::Callback write = [&ui, &profile, file] {
        ui.notices.try_or_warn([&] {
            profile.export_progress(file);
            ui.notices.tell(tr("Saved {}", file.string()));
        });
    };
    if (!files::is_file(file))
        return write();
    ui::ask(ui, {"replace progress",
                 tr("Replace it?"),
                 tr("{} exists already.", file.string()),
                 {{tr("Replace it"), write}}});
}

void import_progress(ui::ScreenContext& ui, GameData& data, const std::filesystem::path& file) {
    data.profile.import_progress(file);
    data.adopt_old_records();
    data.last_map_visit.reset();
    ui.notices.tell(tr("Added the progress in {} to yours", file.filename().string()));
}

} // namespace

void open_progress_menu(ui::ScreenContext& ui, GameData& data) {
    const auto choose = [&ui, &data](std::string heading, const auto& accept,
                                     const char* new_name) {
        return ui::MenuItem{
            heading + "...", [=, &ui, &data] {
                ui::open_file_chooser(
                    ui, {heading, data.launch.visible_folders, {".toml"}, accept, new_name});
            }};
    };
    std::vector<ui::MenuItem> items{
        choose(tr("Save progress to a file"),
               std::bind_front(save_progress, std::ref(ui), std::ref(data.profile)),
               "progress.toml"),
        choose(tr("Load progress from a file"),
               std::bind_front(import_progress, std::ref(ui), std::ref(data)), "")};
    if (data.launch.site.empty())
        items.push_back(
            {tr("The site for links") + "...", [&ui, &data] { ask_for_site(ui, data.profile); }});
    items.push_back(ui::closing_item(ui, tr("Back")));
    ui::open_menu(ui, {.name = "progress",
                       .heading = tr("Your data"),
                       .lines = {tr("Loading adds to your progress, and takes nothing away.")},
                       .items = std::move(items)});
}

void load_progress(ui::ScreenContext& ui, Router& router, GameData& data,
                   const std::filesystem::path& file) {
    import_progress(ui, data, file);
    router.show_title();
    data.last_map_visit.reset();
}

} // namespace ledgehop::app
