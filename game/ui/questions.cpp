#include "ui/questions.hpp"

#include "base/messages.hpp"
#include "ui/menu.hpp"

namespace ledgehop::ui {
namespace {

void ask_from(ScreenContext& ui, const Question& question, std::size_t first) {
    constexpr int width = 760;
    constexpr std::size_t most_lines = 7;
    constexpr std::size_t page = 10;
    paint::Font& font = ui.art.font();
    Menu menu{.name = question.name,
              .heading = question.heading,
              .lines = font.wrap(question.text, 2, width - 48),
              .width = width};
    menu.lines.resize(std::min(menu.lines.size(), question.text.empty() ? 0 : most_lines));
    const auto offer = [&](const std::string& label, Callback action) {
        menu.items.push_back(
            {font.shorten(label, 2, width - 88), [&ui, action = std::move(action)] {
                 ui.screens.pop();
                 if (action)
                     ui.notices.try_or_warn(action);
             }});
    };
    const std::size_t end = std::min(first + page, question.answers.size());
    for (std::size_t index = first; index < end; ++index)
        offer(question.answers[index].label, question.answers[index].action);
    if (end < question.answers.size())
        offer(tr("More..."), [&ui, question, end] { ask_from(ui, question, end); });
    offer(tr("Cancel"), {});
    // Z jumps, and so confirms; but Ctrl+Z is no answer.
    menu.intercept = [&ui](const Press& /*press*/) { return ui.controls.has_ctrl(); };
    open_menu(ui, std::move(menu));
}

} // namespace

void ask(ScreenContext& ui, const Question& question) {
    ask_from(ui, question, 0);
}

} // namespace ledgehop::ui
