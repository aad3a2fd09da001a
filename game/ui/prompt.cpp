#include "ui/prompt.hpp"

#include "base/messages.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "ui/input/key_repeat.hpp"
#include "ui/panel_screen.hpp"

namespace ledgehop::ui {
namespace {

namespace color = paint::color;

std::size_t size_of_last_character(std::string_view text) {
    std::size_t size = 0;
    while (!text.empty()) {
        size = text.size();
        base::take_character(text);
    }
    return size;
}

std::size_t size_of_first_character(std::string_view text) {
    std::string_view rest = text;
    if (!rest.empty())
        base::take_character(rest);
    return text.size() - rest.size();
}

class PromptScreen : public PanelScreen, public std::enable_shared_from_this<PromptScreen> {
public:
    PromptScreen(ScreenContext& ui, Prompt prompt)
        : PanelScreen{ui}, prompt_{std::move(prompt)}, caret_{prompt_.text.size()} {}

    [[nodiscard]] std::string name() const override { return "prompt"; }

    void handle(const WindowEvent& event) override {
        // The key that opened the prompt may have typed something too.
        if (event.type == WindowEvent::Type::text && has_ticked_)
            insert(event.control);
    }

    void press(const Press& press) override {
        repeat_.press(press.control.id);
        if (press.control.id == "Enter" || press.control.id == "Pad south")
            accept();
        else if (press.is(Action::back))
            ui_.screens.pop();
        else if (press.control.id == "V" && ui_.controls.has_ctrl() && ui_.front_end.read_clipboard)
            insert(ui_.front_end.read_clipboard());
        else
            edit(press.control.id);
    }

    void tick(bool /*on_top*/) override {
        has_ticked_ = true;
        if (const std::optional<std::string> key = repeat_.tick(ui_.controls))
            edit(*key);
    }

    void click(Point pixel) override { click_and_report(pixel); }

    void draw(paint::Canvas& canvas, float /*part*/, bool /*on_top*/) override {
        draw_as_dialog(canvas);
    }

private:
    void insert(std::string text) {
        constexpr std::size_t most_bytes = 128 * 1024; // A link is the longest thing to be pasted.
        std::erase_if(text, [](unsigned char letter) { return letter < ' '; });
        drop_selected();
        text = base::cut_text(text, most_bytes - std::min(prompt_.text.size(), most_bytes));
        prompt_.text.insert(caret_, text);
        caret_ += text.size();
    }

    void drop_selected() {
        if (std::exchange(is_selected_, false)) {
            prompt_.text.clear();
            caret_ = 0;
        }
    }

    void edit(const std::string& key) {
        std::string& text = prompt_.text;
        if (key == "Backspace" || key == "Delete")
            drop_selected();
        const std::size_t before = size_of_last_character(text.substr(0, caret_));
        const std::size_t after = size_of_first_character(text.substr(caret_));
        if (key == "Backspace")
            text.erase(caret_ -= before, before);
        else if (key == "Delete")
            text.erase(caret_, after);
        else if (key == "Left" || key == "Home")
            caret_ = key == "Left" ? caret_ - before : 0;
        else if (key == "Right" || key == "End")
            caret_ = key == "Right" ? caret_ + after : text.size();
        else
            return;
        is_selected_ = false;
    }

    void accept() {
        const std::shared_ptr<PromptScreen> self = shared_from_this();
        ui_.screens.pop();
        try {
            prompt_.accept(prompt_.text);
        } catch (const std::runtime_error& error) {
            refusal_ = error.what();
            ui_.screens.push(self);
        }
    }

    void draw_field(Widgets& widgets, Rect box) const {
        widgets.canvas.fill(box, color::night);
        // A long text is shown from where its caret fits in.
        constexpr std::size_t most_shown = 1024; // bytes on either side of the caret
        const std::string_view whole = prompt_.text;
        const std::size_t skipped =
            base::cut_text(whole, caret_ - std::min(caret_, most_shown)).size();
        std::string_view shown = base::cut_text(whole.substr(skipped), 2 * most_shown);
        const std::size_t after_caret = skipped + shown.size() - caret_;
        const auto width_to_caret = [&] {
            return widgets.font.width_up_to(shown, shown.size() - after_caret, 2);
        };
        while (width_to_caret() > box.w - 40)
            base::take_character(shown);
        const Point position{box.x + 6, box.y + 4};
        const int caret = position.x + width_to_caret() + 1;
        if (is_selected_)
            widgets.canvas.fill({position.x - 2, position.y, caret - position.x + 2, 24},
                                color::navy);
        widgets.font.draw(widgets.canvas, widgets.font.shorten(shown, 2, box.w - 12), position);
        widgets.canvas.fill({caret, position.y, 2, 24}, color::gold);
    }

    void compose(Widgets& widgets) override {
        const Rect box{130, 170, 700, 170};
        const int room = box.w - 32;
        widgets.panel(box);
        widgets.heading(prompt_.heading, {box.x + 16, box.y + 10}, room);
        draw_field(widgets, {box.x + 16, box.y + 42, room, 32});
        widgets.paragraph(refusal_.empty() ? prompt_.hint : refusal_, {box.x + 16, box.y + 80},
                          room, refusal_.empty() ? color::silver : color::coral);
        Point position{box.x + 16, box.bottom() - 30};
        widgets.button(position, {tr("OK (Enter)"), [this] { accept(); }});
        widgets.button(position, {tr("Cancel (Esc)"), [this] { ui_.screens.pop(); }});
    }

    Prompt prompt_;
    std::size_t caret_;
    bool is_selected_ = true;
    bool has_ticked_ = false;
    std::string refusal_;
    KeyRepeat repeat_;
};

} // namespace

void open_prompt(ScreenContext& ui, Prompt prompt) {
    if (ui.front_end.prompt)
        return ui.front_end.prompt(prompt);
    ui.screens.push(std::make_shared<PromptScreen>(ui, std::move(prompt)));
}

} // namespace ledgehop::ui
