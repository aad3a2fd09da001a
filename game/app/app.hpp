#pragma once

#include "app/frame_clock.hpp"
#include "app/input/controls.hpp"
#include "app/launch.hpp"
#include "app/play/physics_log.hpp"
#include "app/screen.hpp"
#include "host/loading/registry.hpp"
#include "paint/art.hpp"
#include "saves/profile.hpp"
#include "session/live_tuning.hpp"
#include "view/audio.hpp"
#include "view/notices.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::app {

/// The whole game short of its window: events go in and a canvas comes out. It holds the stack of
/// screens, and what they share.
class App {
public:
    /// Opens on the editor or the launch's map, or else on the title. Throws if that or the art
    /// cannot be loaded.
    App(Launch launched, host::Registry plugins);
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Returns the press that the event was, for the window's own keys. Its pixel must be of the
    /// screen.
    std::optional<Press> handle(const WindowEvent& event);

    /// Runs the ticks that are due after a frame of that length.
    void advance(std::chrono::duration<double> elapsed);
    void draw(paint::Canvas& canvas);

    void push(std::shared_ptr<Screen> screen);
    void pop();
    /// Leaves all screens for this one, with a wipe.
    void go_to(std::shared_ptr<Screen> screen);
    /// Leaves all screens, which ends the game.
    void quit();
    [[nodiscard]] bool is_running() const { return !screens_.empty(); }
    [[nodiscard]] std::string screen_name() const;

    /// With the pack's own kinds. What is wrong with them is told when a stage starts.
    [[nodiscard]] level::Catalog catalog_for(const ListedPack& pack) const;

    /// For good, and for all the open screens. With no code it follows the system.
    void choose_language(const std::string& code);

    // Each of these goes to the screen and to standard error.
    void tell(const std::string& news);
    void warn(const std::string& problem);
    /// For an output that was asked for and could not be written: the exit status becomes 1.
    void fail(const std::string& problem);
    [[nodiscard]] bool has_failed() const { return failed_; }

    saves::Profile profile;
    const Launch launch;
    host::Registry registry;
    Controls controls{profile.settings};
    paint::Art art;
    view::Audio audio;
    view::Notices notices;
    std::optional<PhysicsLog> log;
    /// The tune that should be playing.
    view::Tune music;
    bool shows_debug = false;
    /// The map on which a slider was last moved, and what they all say. A restart keeps them.
    std::optional<std::pair<std::filesystem::path, session::LiveTuning>> sliders;

private:
    /// A copy, which keeps the screen alive if it leaves the stack during a call.
    [[nodiscard]] std::shared_ptr<Screen> top() const { return screens_.back(); }
    void choose_font();
    void interrupt();
    void close();
    void tick();
    void finish_frame();
    void note_new_top();

    std::vector<std::shared_ptr<Screen>> screens_;
    FrameClock clock_;
    int ticks_since_wipe_ = 0;
    bool focused_ = true;
    bool failed_ = false;
};

} // namespace ledgehop::app
