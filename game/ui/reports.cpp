#include "ui/reports.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "ui/dialog_screen.hpp"
#include "ui/drawing.hpp"
#include "ui/geometry.hpp"

namespace ledgehop::ui {
namespace {

class ReportScreen : public DialogScreen {
public:
    ReportScreen(ScreenContext& ui, Report report) : DialogScreen{ui}, report_{std::move(report)} {
        for (const auto& [severity, message] : std::exchange(report_.lines, {}))
            for (std::string_view rest = message; !rest.empty();)
                for (std::string& line :
                     ui.art.font().wrap(base::take_until(rest, '\n'), 1, width - 24))
                    report_.lines.push_back({severity, std::move(line)});
    }

    [[nodiscard]] std::string name() const override { return report_.name; }

private:
    static constexpr int width = 800;

    void compose(Widgets& widgets) override {
        constexpr std::array colors{paint::color::cream, paint::color::gold, paint::color::coral};
        constexpr int line_height = 14;
        const int all = static_cast<int>(report_.lines.size());
        const int shown = std::min(all, 26);
        first_row_ = std::clamp(first_row_, 0, all - shown);
        const int height = 80 + shown * line_height;
        const Rect box{(screen.w - width) / 2, (status_bar.y - height) / 2, width, height};
        widgets.panel(box);
        widgets.heading(report_.heading, {box.x + 12, box.y + 8}, width - 24);
        Point position{box.x + 12, box.y + 36};
        for (const auto& [severity, line] : std::span{report_.lines}.subspan(
                 static_cast<std::size_t>(first_row_), static_cast<std::size_t>(shown))) {
            widgets.text(line, position, width - 24, colors.at(static_cast<std::size_t>(severity)));
            position.y += line_height;
        }
        position.y += 12;
        for (const Answer& answer : report_.answers)
            widgets.button(position, {answer.label, [&ui = ui_, action = answer.action] {
                                          ui.screens.pop();
                                          action();
                                      }});
        widgets.button(position, close_button(tr("Close")));
        if (first_row_ + shown < all)
            widgets.button(position, {tr("More"), [this, shown] { first_row_ += shown; }});
    }

    Report report_;
};

class WaitingScreen : public Screen {
public:
    WaitingScreen(ScreenContext& ui, std::string text, std::function<bool()> is_done, Callback then)
        : ui_{ui}, text_{std::move(text)}, is_done_{std::move(is_done)}, then_{std::move(then)} {}

    [[nodiscard]] std::string name() const override { return "waiting"; }
    void press(const Press& /*press*/) override {}

    void tick(bool on_top) override {
        ++ticks_;
        if (!on_top || ticks_ <= least_ticks || !is_done_())
            return;
        ui_.screens.pop();
        ui_.notices.try_or_warn(then_);
    }

    void draw(paint::Canvas& canvas, float /*part*/, bool /*on_top*/) override {
        const int width = ui_.art.font().width(text_, 2) + 80;
        const Rect box{(screen.w - width) / 2, 230, width, 56};
        canvas.fill(whole_screen, paint::color::ink.faded(110));
        draw_panel(canvas, box);
        const paint::Strip coin = paint::strip_of(level::tile::coin.front().picture);
        draw_counter(canvas, ui_.art, {coin.at(ticks_ / 7)}, text_, {box.x + 20, box.y + 12});
    }

private:
    /// More than a frame can run, so the text is on screen before `then_` holds up a browser's
    /// page.
    static constexpr int least_ticks = 6;

    ScreenContext& ui_;
    std::string text_;
    std::function<bool()> is_done_;
    Callback then_;
    int ticks_ = 0;
};

} // namespace

void show_report(ScreenContext& ui, Report report) {
    ui.screens.push(std::make_shared<ReportScreen>(ui, std::move(report)));
}

void wait_until(ScreenContext& ui, std::string text, std::function<bool()> is_done, Callback then) {
    ui.screens.push(
        std::make_shared<WaitingScreen>(ui, std::move(text), std::move(is_done), std::move(then)));
}

} // namespace ledgehop::ui
