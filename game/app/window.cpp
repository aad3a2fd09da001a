#include "app/window.hpp"

#include "base/messages.hpp"
#include "os/console.hpp"
#include "paint/png.hpp"
#include "trace/diagnostics.hpp"
#include "view/renderer.hpp"
#include "view/screen.hpp"
#include "view/sfml_versions.hpp"

#include <SFML/System/Err.hpp>

#include <thread>
#include <utility>

namespace ledgehop::app {
namespace {

using Clock = std::chrono::steady_clock;

/// Vsync may do nothing, so this keeps the loop from spinning. It suits displays up to 250 Hz.
constexpr std::chrono::milliseconds shortest_frame{4};

class Window {
public:
    explicit Window(App& app)
        : app_{app}, icon_{paint::load_png(app.launch.assets / "images/icon.png")} {
        open();
    }

    void handle_events() {
        while (const std::optional<WindowEvent> event = next_event(window_)) {
            // A new window may lose the focus and get it back at once, which should not pause.
            if (event->type == WindowEvent::Type::focus_lost && window_.hasFocus()) {
                app_.controls.release_all();
                continue;
            }
            if (event->type == WindowEvent::Type::click)
                app_.click(screen_pixel(event->pixel));
            const std::optional<Press> press = app_.handle(*event);
            if (press && press->is(Action::screenshot))
                save_screenshot();
            if (press && press->is(Action::full_screen)) {
                app_.profile.settings.full_screen = !full_screen_;
                app_.profile.save_settings();
            }
        }
        if (app_.profile.settings.full_screen != full_screen_)
            open();
    }

    /// Returns the number of draw calls.
    int present() {
        app_.draw(canvas_);
        const int calls = renderer_.draw(canvas_, app_.art.atlas(), window_, place());
        window_.display();
        return calls;
    }

private:
    void open() {
        full_screen_ = app_.profile.settings.full_screen;
        using view::sfml::Frame;
        const Size room = view::sfml::desktop_size();
        const Size size = full_screen_ ? room : first_window_size(room);
        // SFML reads past the end of its list of modes when the display offers none.
        const Frame whole =
            sf::VideoMode::getDesktopMode().isValid() ? Frame::full_screen : Frame::none;
        view::sfml::open_window(window_, size, "Ledgehop", full_screen_ ? whole : Frame::usual);
        if (!full_screen_) // SFML 2.5.1 opens it too low.
            window_.setPosition({(room.w - size.w) / 2, (room.h - size.h) / 2});
        view::sfml::set_icon(window_, icon_);
        window_.setKeyRepeatEnabled(false);
        window_.setVerticalSyncEnabled(true);
        app_.controls.release_all(); // The old window would have got the releases.
    }

    [[nodiscard]] Rect place() const {
        const sf::Vector2i size{window_.getSize()};
        return view::fit_screen({size.x, size.y}, app_.profile.settings.whole_number_scaling);
    }

    [[nodiscard]] Point screen_pixel(Point in_window) const {
        const Rect shown = place();
        return {(in_window.x - shown.x) * view::screen.w / shown.w,
                (in_window.y - shown.y) * view::screen.h / shown.h};
    }

    void save_screenshot() {
        std::filesystem::path name;
        std::error_code ignored;
        for (int number = 1;
             name.empty() || std::filesystem::exists(app_.profile.data_folder() / name, ignored);
             ++number)
            name = "screenshots/ledgehop-" + std::to_string(number) + ".png";
        if (app_.profile.store(name, paint::encode_png(renderer_.snapshot())))
            app_.tell(tr("Saved {}", (app_.profile.data_folder() / name).string()));
    }

    App& app_;
    paint::Image icon_;
    sf::RenderWindow window_;
    view::Renderer renderer_;
    paint::Canvas canvas_{view::screen};
    bool full_screen_ = false;
};

void run_frames(App& app, Window& window) {
    Clock::time_point last = Clock::now();
    while (app.is_running() && !os::is_asked_to_stop()) {
        window.handle_events();
        const Clock::time_point now = Clock::now();
        app.advance(now - std::exchange(last, now));
        window.present();
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

} // namespace

Size first_window_size(Size desktop) {
    const Rect place = view::fit_screen({desktop.w * 15 / 16, desktop.h * 15 / 16}, true);
    return {place.w, place.h};
}

void run_in_window(App& app) {
    os::catch_stop_requests();
    sf::err().rdbuf(nullptr); // Whatever fails is reported in our own words.

    Window window{app};
    const int draw_calls = window.present();
    trace::debug("first frame: " + std::to_string(draw_calls) + " draw calls");
    app.audio = view::Audio{app.launch.assets};
    if (!app.audio.has_device())
        trace::warn(tr("there is no sound device, so the game is silent"));
    trace::debug("screen: " + app.screen_name());

    try {
        run_frames(app, window);
    } catch (const std::exception&) {
        app.quit(); // Keeps the recording of what led here.
        throw;
    }
    app.quit();
}

} // namespace ledgehop::app
