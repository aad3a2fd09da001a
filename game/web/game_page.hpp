#pragma once

#include "app/app.hpp"
#include "ui/geometry.hpp"
#include "web/audio.hpp"
#include "web/dialogs.hpp"
#include "web/gamepads.hpp"
#include "web/keyboard.hpp"
#include "web/pointers.hpp"
#include "web/renderer.hpp"

namespace ledgehop::web {

/// Runs the game on the page. The browser calls it from then on, so it must never be destroyed.
class GamePage {
public:
    /// Opens the address's link, if there is one.
    explicit GamePage(app::App& app);
    GamePage(const GamePage&) = delete;
    GamePage& operator=(const GamePage&) = delete;

private:
    void listen_to_input();
    void listen_to_the_page();
    void handle(const std::vector<ui::WindowEvent>& events);
    void save_screenshot();
    void open_link();
    void follow_full_screen_setting();
    void note_full_screen();
    void run_frame(double milliseconds);
    void follow_screen();
    void lay_out();

    app::App& app_;
    saves::Settings& settings_;
    Renderer renderer_;
    Audio audio_{app_};
    Dialogs dialogs_{app_};
    Keyboard keyboard_;
    Pointers pointers_;
    Gamepads pads_;
    paint::Canvas canvas_{ui::screen};
    val on_frame_;
    std::optional<double> last_frame_; ///< ms
    std::string screen_name_;
    Rect place_; ///< The screen's, in the display's own px.
    bool wants_full_screen_ = false;
};

} // namespace ledgehop::web
