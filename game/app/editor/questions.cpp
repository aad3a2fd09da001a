#include "app/editor/questions.hpp"

#include "app/menus/menu.hpp"
#include "base/messages.hpp"

namespace ledgehop::app {
namespace {

void ask_from(App& app, const Question& question, std::size_t first) {
    constexpr int width = 760;
    constexpr std::size_t most_lines = 7;
    constexpr std::size_t page = 10;
    paint::Font& font = app.art.font();
    MenuScreen::Content content{.name = question.name,
                                .heading = question.heading,
                                .lines = font.wrap(question.text, 2, width - 48),
                                .width = width};
    content.lines.resize(std::min(content.lines.size(), question.text.empty() ? 0 : most_lines));
    const auto offer = [&](const std::string& label, Callback deed) {
        content.items.push_back(
            {font.shorten(label, 2, width - 88), [&app, deed = std::move(deed)] {
                 app.pop();
                 if (deed)
                     attempt(app, deed);
             }});
    };
    const std::size_t end = std::min(first + page, question.answers.size());
    for (std::size_t index = first; index < end; ++index)
        offer(question.answers[index].label, question.answers[index].deed);
    if (end < question.answers.size())
        offer(tr("More..."), [&app, question, end] { ask_from(app, question, end); });
    offer(tr("Cancel"), {});
    // Z jumps, and so confirms; but Ctrl+Z is no answer.
    content.intercept = [&app](const Press& /*press*/) { return app.controls.has_ctrl(); };
    open_menu(app, std::move(content));
}

} // namespace

void ask(App& app, const Question& question) {
    ask_from(app, question, 0);
}

} // namespace ledgehop::app
