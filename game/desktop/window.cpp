#include "desktop/window.hpp"

#include "base/messages.hpp"
#include "desktop/audio.hpp"
#include "desktop/frame_pacer.hpp"
#include "desktop/pads.hpp"
#include "desktop/renderer.hpp"
#include "desktop/sfml_events.hpp"
#include "desktop/sfml_versions.hpp"
#include "host/worker/interruption.hpp"
#include "os/console.hpp"
#include "os/display.hpp"
#include "os/keyboard.hpp"
#include "os/screen_saver.hpp"
#include "paint/images/png.hpp"
#include "trace/diagnostics.hpp"
#include "ui/geometry.hpp"
#include "ui/input/event_queue.hpp"
#include "ui/input/wheel.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>

#include <algorithm>
#include <cstdlib>
#include <thread>
#include <utility>

namespace ledgehop::desktop {
namespace {

using Clock = std::chrono::steady_clock;

/// An unchanged picture is still drawn this often, since the library does not tell when a part of
/// the window has been uncovered.
constexpr std::chrono::milliseconds longest_undrawn{500};
/// Once a frame has waited this long for plugins, the player may interrupt the wait.
constexpr std::chrono::milliseconds longest_wait{200};

/// The clipboard forgets the link when the game ends, so the terminal gets it too.
void copy_link(ui::Notices& notices, const std::string& link) {
    sf::Clipboard::setString(sf::String::fromUtf8(link.begin(), link.end()));
    trace::info(link);
    notices.tell(tr("The link is on the clipboard, with {} characters", link.size()));
}

std::string read_clipboard() {
    const auto text = sf::Clipboard::getString().toUtf8();
    return {text.begin(), text.end()};
}

class GameWindow {
public:
    explicit GameWindow(app::App& app)
        : app_{app}, profile_{app.data().profile},
          icon_{paint::load_png(app.data().launch.assets / "images/icon.png")} {
        open();
        renderer_.emplace(quickest_rasterizer());
        app.ui().front_end.offer_link = std::bind_front(copy_link, std::ref(app.ui().notices));
        app.ui().front_end.read_clipboard = read_clipboard;
    }

    void handle_events() {
        open_or_close_pads();
        collect_events();
        while (const std::optional<ui::WindowEvent> event = events_.pop()) {
            // A new window may lose the focus and get it back at once, which should not pause.
            if (event->type == ui::WindowEvent::Type::focus_lost && window_.hasFocus())
                app_.ui().controls.release_all();
            else if (event->type == ui::WindowEvent::Type::wheel)
                handle_wheel(*event);
            else
                handle(*event);
        }
        if (pads_ && pads_->migrate_bindings(profile_.settings))
            profile_.save_settings();
        if (profile_.settings.full_screen != full_screen_) {
            remember_size();
            open();
        }
    }

    /// Collects events without handling them, so it is safe in the middle of a tick.
    [[nodiscard]] bool is_asked_to_leave() {
        collect_events();
        return events_.asks_to_leave(app_.ui().controls) || os::is_asked_to_stop();
    }

    /// Saves the window's size, if the player has changed it.
    void remember_size() {
        if (full_screen_ || size() == size_at_opening_)
            return;
        profile_.settings.window_width = size().w;
        profile_.settings.window_height = size().h;
        profile_.save_settings();
    }

    /// Keeps the screen saver off during a stage, and for a minute after a press on a pad.
    void block_screen_saver(Clock::time_point now) {
        if (now < next_screen_saver_check_)
            return;
        next_screen_saver_check_ = now + std::chrono::seconds{1};
        if (app_.screen_name() != "play" && now >= pad_is_idle_at_)
            return screen_saver_block_.reset();
        if (!screen_saver_block_)
            screen_saver_block_.emplace();
        screen_saver_block_->renew();
    }

    /// Returns the number of draw calls, which is 0 if the window shows this picture already.
    int present() {
        app_.draw(canvas_);
        const paint::Atlas& atlas = app_.ui().art.atlas();
        const std::pair layout{size(), place()};
        if (renderer_->has_drawn(canvas_, atlas) && layout == drawn_layout_ &&
            Clock::now() < drawn_at_ + longest_undrawn)
            return 0;
        drawn_layout_ = layout;
        drawn_at_ = Clock::now();
        const int calls = renderer_->draw(canvas_, atlas, window_, place());
        window_.display();
        return calls;
    }

    void wait_for_next_frame() { std::this_thread::sleep_until(pacer_.next_frame(Clock::now())); }

private:
    void collect_events() {
        while (std::optional<ui::WindowEvent> event = next_event(window_)) {
            event->pixel = screen_pixel(event->pixel);
            events_.push(*event);
        }
        while (const std::optional<os::NonLatinKeys::KeyEvent> key = non_latin_keys_->next())
            events_.push(
                {.type = ui::WindowEvent::Type::key, .control = {key->key}, .down = key->down});
        if (pads_)
            for (const ui::WindowEvent& event : pads_->poll())
                events_.push(event);
    }

    void handle(const ui::WindowEvent& event) {
        const std::optional<ui::Press> press = app_.handle(event);
        if (press && press->control.on_pad)
            pad_is_idle_at_ = Clock::now() + std::chrono::minutes{1};
        if (press && press->is(ui::Action::screenshot))
            save_screenshot();
        if (press && press->is(ui::Action::full_screen)) {
            profile_.settings.full_screen = !full_screen_;
            profile_.save_settings();
        }
    }

    void handle_wheel(const ui::WindowEvent& event) {
        for (int clicks = std::abs(wheel_.add(event.turn)); clicks > 0; --clicks)
            handle(event);
    }

    void open_or_close_pads() {
        if (profile_.settings.use_pads && !pads_)
            pads_.emplace();
        if (!profile_.settings.use_pads && pads_) {
            pads_.reset();
            app_.ui().controls.release_all();
        }
    }

    void open() {
        using sfml::WindowStyle;
        const saves::Settings& settings = profile_.settings;
        full_screen_ = settings.full_screen;
        const auto [x, y, width, height] = os::primary_monitor();
        const Rect monitor{x, y, width, height};
        // SFML reads past the end of its list of modes when the display offers none.
        if (full_screen_ && sf::VideoMode::getDesktopMode().isValid()) {
            sfml::open_window(window_, sfml::desktop_size(), "Ledgehop", WindowStyle::full_screen);
        } else {
            const Rect box =
                full_screen_
                    ? monitor
                    : window_place(monitor, {settings.window_width, settings.window_height});
            size_at_opening_ = {box.w, box.h};
            sfml::open_window(window_, size_at_opening_, "Ledgehop",
                              full_screen_ ? WindowStyle::none : WindowStyle::usual);
            window_.setPosition({box.x, box.y});
        }
        non_latin_keys_.emplace(sfml::handle_of(window_));
        sfml::set_icon(window_, icon_);
        window_.setKeyRepeatEnabled(false);
        window_.setVerticalSyncEnabled(true);
        pacer_ = FramePacer{os::refresh_rate()};
        drawn_at_ = {};
        app_.ui().controls.release_all(); // The old window would have got the releases.
    }

    [[nodiscard]] Size size() const {
        const sf::Vector2i size{window_.getSize()};
        return {size.x, size.y};
    }

    [[nodiscard]] Rect place() const {
        return ui::fit_screen(size(), profile_.settings.whole_number_scaling);
    }

    [[nodiscard]] Point screen_pixel(Point in_window) const {
        const Rect shown = place();
        return {(in_window.x - shown.x) * ui::screen.w / shown.w,
                (in_window.y - shown.y) * ui::screen.h / shown.h};
    }

    void save_screenshot() {
        std::filesystem::path name;
        std::error_code ignored;
        for (int number = 1;
             name.empty() || std::filesystem::exists(profile_.data_folder() / name, ignored);
             ++number)
            name = "screenshots/ledgehop-" + std::to_string(number) + ".png";
        if (profile_.store(name, paint::encode_png(renderer_->snapshot())))
            app_.ui().notices.tell(tr("Saved {}", (profile_.data_folder() / name).string()));
    }

    app::App& app_;
    saves::Profile& profile_;
    paint::Image icon_;
    sf::RenderWindow window_;
    std::optional<Renderer> renderer_;
    paint::Canvas canvas_{ui::screen};
    FramePacer pacer_{0};
    std::pair<Size, Rect> drawn_layout_; ///< The window's size, and the screen's place in it.
    Clock::time_point drawn_at_;
    std::optional<os::NonLatinKeys> non_latin_keys_;
    std::optional<Pads> pads_;
    ui::EventQueue events_;
    ui::WheelClicks wheel_;
    std::optional<os::ScreenSaverBlock> screen_saver_block_;
    Clock::time_point next_screen_saver_check_;
    Clock::time_point pad_is_idle_at_;
    Size size_at_opening_;
    bool full_screen_ = false;
};

void play_sounds(app::App& app, Audio& audio) {
    const saves::Settings& settings = app.data().profile.settings;
    ui::SoundQueue& sounds = app.ui().sounds;
    audio.set_volumes(settings.music_volume, settings.effects_volume);
    for (const ui::SoundRequest& request : std::exchange(sounds.effects, {}))
        audio.play_effect(request);
    audio.play_music(sounds.music);
    audio.play_ambience(sounds.ambience);
    app.ui().notices.warn_all(audio.take_problems());
}

void run_frames(app::App& app, GameWindow& window, Audio& audio) {
    Clock::time_point last = Clock::now();
    Clock::time_point frame_start = last;
    const host::InterruptScope interruptions{
        [&] { return Clock::now() - frame_start > longest_wait && window.is_asked_to_leave(); }};
    while (app.is_running() && !os::is_asked_to_stop()) {
        frame_start = Clock::now();
        try {
            window.handle_events();
            const Clock::time_point now = Clock::now();
            app.advance(now - std::exchange(last, now));
        } catch (const host::Interrupted&) {
            continue; // The event that interrupted the wait is still queued.
        }
        play_sounds(app, audio);
        window.present();
        window.block_screen_saver(last);
        audio.reconnect(last);
        window.wait_for_next_frame();
    }
}

} // namespace

Size first_window_size(Size desktop) {
    const Rect place = ui::fit_screen({desktop.w * 15 / 16, desktop.h * 15 / 16}, true);
    return {place.w, place.h};
}

Rect window_place(Rect monitor, Size remembered) {
    constexpr Size least{240, 135};
    const Size size = remembered.w > 0 && remembered.h > 0
                          ? Size{std::min(std::max(remembered.w, least.w), monitor.w),
                                 std::min(std::max(remembered.h, least.h), monitor.h)}
                          : first_window_size({monitor.w, monitor.h});
    return {monitor.x + (monitor.w - size.w) / 2, monitor.y + (monitor.h - size.h) / 2, size.w,
            size.h};
}

void run_in_window(app::App& app) {
    os::catch_stop_requests();
    sf::err().rdbuf(nullptr); // Whatever fails is reported in our own words.

    GameWindow window{app};
    const int draw_calls = window.present();
    trace::debug("first frame: " + std::to_string(draw_calls) + " draw calls");
    Audio audio{app.data().launch.assets};
    if (!audio.has_device())
        trace::warn(tr("there is no sound device, so the game is silent"));
    trace::debug("screen: " + app.screen_name());

    try {
        run_frames(app, window, audio);
    } catch (const std::exception&) {
        app.quit(); // Keeps the recording of what led here.
        throw;
    }
    window.remember_size();
    app.quit();
}

} // namespace ledgehop::desktop
