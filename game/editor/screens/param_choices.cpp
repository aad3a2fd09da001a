#include "editor/screens/param_choices.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "editor/model/labels.hpp"
#include "editor/screens/palette.hpp"
#include "ui/cards.hpp"
#include "ui/prompt.hpp"

namespace ledgehop::editor {
namespace {

using level::ParamChoice;
using Setter = std::function<void(const std::string&)>;

/// "2: Lever, Gate"
std::string describe_signal(const EditorSession& session, int signal) {
    constexpr std::size_t most_named = 20;
    const auto cells = session.wiring().find(signal);
    if (cells == session.wiring().end())
        return signal < 0 ? tr("(none)") : std::to_string(signal);
    std::vector<std::string> names;
    for (const level::Cell cell :
         std::span{cells->second}.first(std::min(cells->second.size(), most_named)))
        for (const level::Placement& body : session.document.grid().bodies_at(cell))
            if (std::string name = label_of(session.catalog().at(body.kind));
                std::ranges::count(names, name) == 0)
                names.push_back(std::move(name));
    return tr("{}: {}", signal, base::joined(names));
}

std::vector<ui::Card> signal_cards(EditorSession& session, const level::ParamInfo& param,
                                   const Setter& set) {
    std::vector<ui::Card> cards{
        {tr("A new signal"), [&session, param, set] {
             set(std::to_string(unused_number(session.stage(), session.rules(), param)));
         }}};
    if (param.accepts(-1))
        cards.push_back({tr("(none)"), std::bind_front(set, "-1")});
    for (const auto& [signal, cells] : session.wiring())
        cards.push_back(
            {describe_signal(session, signal), std::bind_front(set, std::to_string(signal))});
    return cards;
}

std::vector<ui::Card> word_cards(EditorSession& session, const level::KindInfo& kind,
                                 const level::ParamInfo& param, const Setter& set) {
    const bool takes_kinds = param.display.choice == ParamChoice::kind;
    const std::vector<std::string>& words = param.display.words;
    const auto picture_of = [&session](const PaletteItem& item) {
        return [&session, item](paint::Canvas& canvas, Rect box) {
            paint_item(canvas, session, item, box);
        };
    };
    std::vector<ui::Card> cards;
    for (const std::string& word : words) {
        ui::Card& card =
            cards.emplace_back(ui::Card{label_of(word), std::bind_front(set, word), word});
        const auto item = std::ranges::find(session.palette.items, word, &PaletteItem::word);
        if (takes_kinds && item != session.palette.items.end())
            card.draw_picture = picture_of(*item);
    }
    for (const PaletteItem& item : session.palette.items)
        if (takes_kinds && item.meaning.enemy && !item.group.empty() &&
            std::ranges::count(words, item.word) == 0 &&
            may_hold(kind, session.catalog().at(item.word)))
            cards.push_back({item.label, std::bind_front(set, item.word), item.summary, false,
                             picture_of(item)});
    return cards;
}

} // namespace

bool has_choices(const level::ParamInfo& param) {
    return param.display.choice == ParamChoice::signal ||
           param.display.choice == ParamChoice::kind ||
           (!param.display.words.empty() && param.display.choice != ParamChoice::exit);
}

std::string describe_value(const EditorSession& session, const level::ParamInfo& param,
                           const level::ParamValue& value) {
    if (param.type == level::ParamType::flag)
        return value.value != 0 ? tr("On") : tr("Off");
    if (param.display.choice == ParamChoice::signal)
        return describe_signal(session, static_cast<int>(value.value));
    const std::string text = maps::spell(param, value);
    const std::string word =
        text.empty() && !param.display.words.empty() ? param.display.words.front() : text;
    return has_choices(param) ? label_of(word) : word;
}

void ask_for_value(EditorSession& session, const level::ParamInfo& param, const std::string& text,
                   const Setter& set) {
    ui::open_prompt(session.ui,
                    {label_of(param), tr("{}: {}", param.name, param.describe_range()), text, set});
}

void offer_choices(EditorSession& session, const level::KindInfo& kind,
                   const level::ParamInfo& param, const Setter& set) {
    std::vector<ui::Card> cards = param.display.choice == ParamChoice::signal
                                      ? signal_cards(session, param, set)
                                      : word_cards(session, kind, param, set);
    cards.push_back(
        {tr("Type..."), [&session, param, set] { ask_for_value(session, param, "", set); }});
    ui::open_chooser(session.ui,
                     {"choices", label_of(param),
                      param.display.choice == ParamChoice::kind ? ui::icon_card : ui::text_card,
                      std::move(cards)});
}

} // namespace ledgehop::editor
