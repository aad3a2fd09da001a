#pragma once

#include "app/editor/editor_session.hpp"
#include "app/editor/key_repeat.hpp"
#include "app/editor/palette.hpp"
#include "app/editor/virtual_cursor.hpp"
#include "app/editor/widgets.hpp"

namespace ledgehop::app {

/// Connects a desk to the mouse, the keys and the screen.
class EditorScreen : public PanelScreen {
public:
    /// Throws as EditorSession does.
    EditorScreen(App& app, const maps::LevelFiles& files) : PanelScreen{app}, desk_{app, files} {}

    [[nodiscard]] EditorSession& desk() { return desk_; }

    [[nodiscard]] std::string name() const override { return "editor"; }
    void press(const Press& press) override;
    void point(Point pixel) override;
    void click(Point pixel) override;
    void release() override;
    void notice(const WindowEvent& event) override;
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;
    [[nodiscard]] bool has_unsaved_work() override;
    void ask_to_quit() override;
    void leave() override;

private:
    void compose(Widgets& widgets) override;
    void press_on_map(Point pixel, bool erases);
    void run_key(const std::string& key, bool is_repeat);
    void scroll();
    void follow_pointer();
    void uncover();

    EditorSession desk_;
    Palette palette_;
    KeyRepeat repeat_;
    VirtualCursor steering_;
    bool is_panning_ = false;
    /// The key that ran to the goal is still down, and must not pan.
    bool has_arrow_from_trial_ = false;
    std::string logged_verdict_;
};

} // namespace ledgehop::app
