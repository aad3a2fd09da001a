#pragma once

#include "app/frame_clock.hpp"
#include "app/game_data.hpp"
#include "app/play/debug_state.hpp"
#include "app/router.hpp"
#include "ui/screen_context.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace ledgehop::app {

/// The whole game short of its window: events go in, and quads and sound requests come out.
class App final : public Router {
public:
    /// Opens the level editor, which is built on this part and so cannot be named here.
    /// The last argument is a stage to start from a copy of, or null.
    using OpenEditor =
        std::function<void(ui::ScreenContext&, Router&, GameData&, const StageChoice*)>;

    /// Starts in the editor or on the launch's map or link, or else on the title. Throws if that
    /// screen or the art cannot be loaded.
    App(Launch launch, host::Registry plugins, OpenEditor editor);

    /// Returns the press that the event was, if any, for the window's own keys. The event's `pixel`
    /// must be of the screen.
    std::optional<ui::Press> handle(const ui::WindowEvent& event);
    /// Runs the ticks that are due after a frame of that length.
    void advance(std::chrono::duration<double> elapsed);
    void draw(paint::Canvas& canvas);

    /// Installs a pack's zip, or loads a file of progress. Says what is wrong with any other file.
    void open_dropped_file(const std::filesystem::path& file);

    /// Closes all screens, which ends the game.
    void quit();
    [[nodiscard]] bool is_running() const { return ui_.screens.top() != nullptr; }
    [[nodiscard]] std::string screen_name() const { return ui_.screens.top_name(); }

    // For the front end. A screen is handed the parts that it uses.
    [[nodiscard]] GameData& data() { return data_; }
    [[nodiscard]] DebugState& debug() { return debug_; }
    [[nodiscard]] ui::ScreenContext& ui() { return ui_; }
    [[nodiscard]] const ui::ScreenContext& ui() const { return ui_; }

    void show_title() override;
    void show_stage_select(const ListedPack& pack, std::optional<std::size_t> stage) override;
    void start_stage(const StageChoice& stage) override;
    void push_stage(const StageChoice& stage, const std::optional<saves::Replay>& replay) override;
    void open_editor() override { open_editor_(ui_, *this, data_, nullptr); }
    void edit_copy(const StageChoice& stage) override { open_editor_(ui_, *this, data_, &stage); }

private:
    void open_launched_link();
    void finish_frame();

    GameData data_;
    DebugState debug_;
    ui::ScreenContext ui_;
    OpenEditor open_editor_;
    FrameClock clock_;
    bool focused_ = true;
};

} // namespace ledgehop::app
