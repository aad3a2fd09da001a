#include "editor/screens/pack/exits.hpp"

#include "base/messages.hpp"
#include "editor/screens/pack/pack_fields.hpp"
#include "ui/cards.hpp"

namespace ledgehop::editor {
namespace {

void ask_what_exit_opens(EditorSession& session, std::size_t stage, const std::string& name) {
    const std::vector<packs::PackStage>& stages = session.pack->pack().stages;
    const auto opening = [&](std::optional<std::size_t> opened) {
        return [&session, stage, name, opened] {
            edit_pack_text(session,
                           [&](packs::PackText& text) { text.set_exit(stage, name, opened); });
        };
    };
    const auto add_hidden = [&session, stage, name, added = stages.size()] {
        change_pack(session, [&](PackStore& store) {
            store.add_new([&](packs::PackText& text) {
                text.set_toml(added, "hidden", "true");
                text.set_exit(stage, name, added);
            });
        });
    };
    ui::Chooser chooser{
        "exit",
        tr("The exit opens"),
        ui::text_card,
        {{tr("A new hidden stage"), add_hidden}, {tr("(none)"), opening(std::nullopt)}}};
    for (std::size_t other = 0; other < stages.size(); ++other)
        if (other != stage)
            chooser.cards.push_back({stages[other].title, opening(other), stages[other].file});
    ui::open_chooser(session.ui, std::move(chooser));
}

} // namespace

ui::Button exit_button(EditorSession& session, std::size_t stage, const std::string& name) {
    const std::vector<packs::PackStage>& stages = session.pack->pack().stages;
    const auto exit = stages[stage].exits.find(name);
    const bool opens_one = exit != stages[stage].exits.end();
    return {opens_one ? stages[exit->second].title : tr("(none)"),
            [&session, stage, name] { ask_what_exit_opens(session, stage, name); },
            tr("The stage that this exit opens. The choice is saved at once."), false, !opens_one};
}

} // namespace ledgehop::editor
