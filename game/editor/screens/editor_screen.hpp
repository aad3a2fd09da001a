#pragma once

#include "editor/screens/editor_session.hpp"
#include "editor/screens/palette.hpp"
#include "ui/input/key_repeat.hpp"
#include "ui/panel_screen.hpp"
#include "ui/virtual_cursor.hpp"

namespace ledgehop::editor {

/// Connects an EditorSession to the mouse, the keys and the screen.
class EditorScreen : public ui::PanelScreen {
public:
    /// Throws as EditorSession does.
    EditorScreen(const Services& services, const maps::LevelFiles& files)
        : PanelScreen{services.ui}, session_{services, files} {}

    [[nodiscard]] EditorSession& session() { return session_; }

    [[nodiscard]] std::string name() const override { return "editor"; }
    void press(const ui::Press& press) override;
    void point(Point pixel) override;
    void click(Point pixel) override;
    void release() override;
    void handle(const ui::WindowEvent& event) override;
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;
    [[nodiscard]] bool has_unsaved_work() override;
    void ask_to_quit() override;
    void leave() override;

private:
    void compose(ui::Widgets& widgets) override;
    void press_on_map(Point pixel, bool erases);
    void run_key(const std::string& key, bool is_repeat);
    void scroll();
    void follow_pointer();
    void end_any_playtest();

    EditorSession session_;
    Palette palette_;
    ui::KeyRepeat repeat_;
    ui::VirtualCursor cursor_;
    bool is_panning_ = false;
    /// An arrow key is still down from the playtest, and must not pan the view.
    bool is_arrow_held_over_ = false;
    std::string logged_verdict_;
};

} // namespace ledgehop::editor
