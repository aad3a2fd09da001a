#include "app/app.hpp"

#include "app/editor/opening.hpp"
#include "app/menus/title_screen.hpp"
#include "app/play/play_screen.hpp"
#include "app/stage_records.hpp"
#include "files/languages.hpp"
#include "session/pack_plugins.hpp"
#include "trace/diagnostics.hpp"
#include "view/widgets.hpp"

#include <utility>

namespace ledgehop::app {
namespace {

constexpr int wipe_ticks = 16;

} // namespace

App::App(Launch launched, host::Registry plugins)
    : profile{launched.config_folder, launched.data_folder},
      launch{with_progress_keys(std::move(launched), profile)}, registry{std::move(plugins)},
      art{launch.assets} {
    choose_font();
    for (const std::string& problem : launch.problems)
        warn(problem);
    adopt_old_records(*this);
    if (launch.edits)
        start_editing(*this, launch.files);
    else if (launch.files.map.empty())
        screens_.push_back(std::make_shared<TitleScreen>(*this));
    else
        screens_.push_back(std::make_shared<PlayScreen>(
            *this, choose_map(launch, registry.plugins().catalog), launch.replay));
}

std::optional<Press> App::handle(const WindowEvent& event) {
    using Type = WindowEvent::Type;
    if (is_running())
        top()->notice(event);
    if (event.type == Type::closed)
        close();
    if (event.type == Type::focus_gained || (event.type == Type::key && event.down))
        focused_ = true;
    if (event.type == Type::focus_lost) {
        focused_ = false;
        controls.release_all();
        // Someone who watches files is in their editor, and wants to see the stage go on.
        if (!launch.watch)
            interrupt();
    }
    if (event.type == Type::pad_unplugged && controls.is_pad_in_use(event.pad))
        interrupt();

    if (event.type == Type::pointer_moved && is_running())
        top()->point(event.pixel);
    if (event.type == Type::click && is_running())
        top()->click(event.pixel);
    if ((event.type == Type::release || event.type == Type::focus_lost) && is_running())
        top()->release();

    // A pad's events arrive whichever window has the focus.
    if (!focused_ && event.type != Type::pad_unplugged)
        return std::nullopt;
    std::optional<Press> press = controls.handle(event);
    if (press && press->is(Action::debug))
        shows_debug = !shows_debug;
    else if (press && is_running())
        top()->press(*press);
    return press;
}

void App::close() {
    const auto found = std::ranges::find_if(screens_, &Screen::has_unsaved_work);
    if (found == screens_.end())
        return quit();
    const std::shared_ptr<Screen> keeper = *found;
    while (top() != keeper)
        pop();
    keeper->ask_to_quit();
}

void App::interrupt() {
    if (is_running())
        top()->interrupt();
}

void App::advance(std::chrono::duration<double> elapsed) {
    const bool slowed = is_running() && screens_.back()->follows_game_speed();
    for (int due = clock_.advance(elapsed, slowed ? profile.settings.game_speed : 100); due > 0;
         --due)
        tick();
    finish_frame();
}

void App::tick() {
    const std::vector<std::shared_ptr<Screen>> screens = screens_;
    for (const std::shared_ptr<Screen>& screen : screens)
        screen->tick(screen == screens.back());
    notices.advance();
    ticks_since_wipe_ = std::min(ticks_since_wipe_ + 1, wipe_ticks);
}

void App::finish_frame() {
    audio.set_volumes(profile.settings.music_volume, profile.settings.effects_volume);
    audio.play_music(music);
    for (const std::vector<std::string>& problems :
         {profile.take_problems(), audio.take_problems(), art.font().take_problems()})
        for (const std::string& problem : problems)
            warn(problem);
    try {
        if (log)
            log->flush();
    } catch (const std::runtime_error& error) {
        log.reset();
        fail(error.what());
    }
}

void App::draw(paint::Canvas& canvas) {
    canvas.clear();
    for (const std::shared_ptr<Screen>& screen : screens_) {
        screen->draw(canvas, clock_.part(), screen == screens_.back());
        canvas.look_from({});
    }
    if (ticks_since_wipe_ < wipe_ticks)
        view::draw_wipe(canvas,
                        (static_cast<float>(ticks_since_wipe_) + clock_.part()) / wipe_ticks);
    notices.draw(canvas, art.font());
}

void App::push(std::shared_ptr<Screen> screen) {
    screens_.push_back(std::move(screen));
    note_new_top();
}

void App::pop() {
    screens_.back()->leave();
    screens_.pop_back();
    note_new_top();
}

void App::go_to(std::shared_ptr<Screen> screen) {
    quit();
    ticks_since_wipe_ = 0;
    push(std::move(screen));
}

void App::quit() {
    for (; !screens_.empty(); screens_.pop_back())
        screens_.back()->leave();
    finish_frame();
}

void App::note_new_top() {
    controls.forget_presses();
    trace::debug("screen: " + screen_name());
}

std::string App::screen_name() const {
    return is_running() ? screens_.back()->name() : "none";
}

level::Catalog App::catalog_for(const ListedPack& pack) const {
    try {
        return session::plugins_for(registry, pack.pack.place()).plugins.catalog;
    } catch (const base::FileError&) {
        return registry.plugins().catalog;
    }
}

void App::choose_font() {
    art.font().use_file_for_all(files::wanted_languages().back() != files::english);
}

void App::choose_language(const std::string& code) {
    profile.settings.language = code;
    files::choose_language(code);
    choose_font();
    notices = {};
    for (const std::shared_ptr<Screen>& screen : screens_)
        screen->reword();
}

void App::tell(const std::string& news) {
    trace::info(news);
    notices.add(news, false);
}

void App::warn(const std::string& problem) {
    trace::warn(problem);
    notices.add(problem, true);
}

void App::fail(const std::string& problem) {
    failed_ = true;
    trace::error(problem);
    notices.add(problem, true);
}

} // namespace ledgehop::app
