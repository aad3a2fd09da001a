#include "editor/screens/help_screen.hpp"

#include "editor/screens/commands.hpp"
#include "ui/dialog_screen.hpp"

namespace ledgehop::editor {
namespace {

class HelpScreen : public ui::DialogScreen {
public:
    using DialogScreen::DialogScreen;

    [[nodiscard]] std::string name() const override { return "help"; }

private:
    void compose(ui::Widgets& widgets) override {
        constexpr Rect box{20, 20, 920, 450};
        constexpr int column_width = box.w / 2 - 12;
        constexpr int key_width = 200;
        const auto help = editor_help();
        const int rows = (static_cast<int>(help.size()) + 1) / 2;
        widgets.panel(box);
        widgets.heading(tr("Keys"), {box.x + 12, box.y + 8}, box.w);
        for (int index = 0; const auto& [how, what] : help) {
            const Point position{box.x + 12 + index / rows * column_width,
                                 box.y + 36 + index % rows * 17};
            widgets.text(how, position, key_width - 4, paint::color::sky);
            widgets.text(what, position + Point{key_width, 0}, column_width - key_width - 4);
            ++index;
        }
        Point corner{box.right() - 94, box.y + 10};
        widgets.button(corner, close_button(tr("Close")), 80);
    }
};

} // namespace

void open_help_screen(ui::ScreenContext& ui) {
    ui.screens.push(std::make_shared<HelpScreen>(ui));
}

} // namespace ledgehop::editor
