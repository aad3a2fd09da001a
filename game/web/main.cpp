#include "editor/screens/opening.hpp"
#include "files/languages.hpp"
#include "host/folders.hpp"
#include "host/linked/linked_plugins.hpp"
#include "host/worker/worker.hpp"
#include "os/folders.hpp"
#include "saves/settings.hpp"
#include "trace/diagnostics.hpp"
#include "wasm/module.hpp"
#include "web/game_page.hpp"
#include "web/replay_check.hpp"

#include <emscripten/bind.h>

namespace ledgehop::web {
namespace {

app::Launch plan_launch() {
    app::Launch launch;
    launch.assets = host::game_assets_folder();
    launch.config_folder = os::user_config_folder();
    launch.data_folder = os::user_data_folder();
    launch.visible_folders = os::visible_folders();
    launch.plugin_folders = {host::game_plugin_folder()};
    launch.web_build = host::web_site_folder();
    launch.is_playable_tune = looks_like_a_tune;
    launch.can_quit = false;
    launch.site = text_of(page()["address"]);
    const std::string published = text_of(page()["pack"]);
    launch.is_published = !published.empty();
    for (const std::filesystem::path& place :
         launch.is_published ? std::vector<std::filesystem::path>{published}
                             : std::vector{host::adventure_folder(), host::classic_folder()})
        launch.packs.push_back(app::list_pack(packs::read_pack(place)));
    launch.problems = launch.list_installed_packs();
    return launch;
}

void start_game() {
    trace::set_log_level(text_of(page()["logLevel"]));
    files::choose_language(saves::stored_settings(os::user_config_folder()).language);
    // A page cannot wait for a worker, so plugins run in process. They are bundled, or are modules.
    static app::App game{
        plan_launch(), host::Registry{{host::game_plugin_folder()}, {host::Isolation::in_process}},
        editor::make_opener()};
    if (const app::Launch& launch = game.data().launch; launch.is_published)
        game.show_stage_select(launch.packs.front(), std::nullopt);
    static GamePage on_page{game};
}

} // namespace
} // namespace ledgehop::web

int main(int argc, char** argv) {
    using namespace ledgehop;
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    files::follow_system_language(host::game_root() / "share/locale");
    host::module_loader = wasm::load_module;
    host::install_linked_plugins();
    host::serve_if_worker(arguments);
    emscripten::function("checkRecording", &web::check_recording);
    web::function_for([](const web::val& /*nothing*/) { web::start_game(); })(0);
}
