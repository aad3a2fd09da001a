#include "editor/screens/pack/pack_screen.hpp"

#include "base/messages.hpp"
#include "editor/screens/pack/chart_screen.hpp"
#include "editor/screens/pack/exporting.hpp"
#include "editor/screens/pack/pack_fields.hpp"
#include "editor/screens/pack/stages_tab.hpp"
#include "editor/screens/saving.hpp"
#include "files/encoding.hpp"
#include "files/toml_string.hpp"
#include "maps/legend/legend_file.hpp"
#include "ui/dialog_screen.hpp"
#include "ui/prompt.hpp"
#include "ui/questions.hpp"

namespace ledgehop::editor {
namespace {

void ask_for_new_id(EditorSession& session) {
    ui::ask(session.ui,
            {"new id",
             tr("Make it another pack?"),
             tr("With a new id, it no longer updates the copies that people have, and their "
                "progress does not carry over."),
             {{tr("Give it a new id"), [&session] {
                   PackField{session, {}, "id"}.set(files::toml_string(packs::new_pack_id()));
               }}}});
}

void compose_about(ui::Widgets& widgets, EditorSession& session, Rect area) {
    const packs::Pack& pack = session.pack->pack();
    const auto key = [&](const char* name) { return PackField{session, {}, name}; };
    Point position{area.x, area.y};
    const auto row = [&](const std::string& label, const ui::Button& value) {
        widgets.field(position, label, value, area.w);
    };
    row(tr("Title"), key("title").text(tr("Title"), pack.title, ""));
    row(tr("Author"), key("author").text(tr("Author"), pack.author, ""));
    row(tr("Description"),
        key("description").text(tr("Description"), pack.description, tr("Shown in stage select")));
    row(tr("Endless lives"),
        key("endless_lives").flag(pack.has_endless_lives, tr("Counts deaths instead of lives")));
    position.y += 12;
    row(tr("Kinds needed"), key("requires")
                                .list(tr("Kinds needed"), pack.required_kinds,
                                      tr("Kinds that a player must have, with commas between them. "
                                         "They march through the story.")));
    row(tr("Physics"), key("tuning").tuning_file(pack.tuning, tr("A tuning file for every stage")));
    row(tr("Legend"),
        key("legend").file(tr("Legend"), pack.legend, tr("A legend for every stage"),
                           [&catalog = session.catalog()](const std::filesystem::path& path) {
                               static_cast<void>(
                                   maps::parse_legend(files::read_text(path), path, catalog));
                           }));
    row(tr("Id"),
        {pack.id.empty() ? tr("(none)") : pack.id, [&session] { ask_for_new_id(session); },
         tr("Marks all versions of this pack as one. Change it only in a copy that is to be "
            "another pack.")});
    widgets.text(pack.file().string(), position + Point{0, 12}, area.w, paint::color::steel);
}

/// A card for each page, and one that adds a page.
void add_page_cards(std::vector<ui::Card>& cards, const PackField& field,
                    const std::string& heading, const std::vector<std::string>& pages) {
    for (std::size_t index = 0; index <= pages.size(); ++index) {
        const std::string old = index < pages.size() ? pages[index] : "";
        const auto accept = [field, pages, index](const std::string& typed) {
            std::vector<std::string> changed = pages;
            changed.resize(std::max(pages.size(), index + 1));
            changed[index] = typed;
            std::erase(changed, "");
            field.set_list(changed);
        };
        cards.push_back(
            {tr("{} {}: {}", heading, index + 1, index < pages.size() ? old : tr("(add a page)")),
             [&ui = field.session.ui, heading, old, accept] {
                 ui::open_prompt(ui, {heading, tr("An empty page is removed."), old, accept});
             }});
    }
}

void compose_story(ui::Widgets& widgets, EditorSession& session, Rect area, int& first_row) {
    const packs::Pack& pack = session.pack->pack();
    std::vector<ui::Card> cards;
    add_page_cards(cards, {session, {}, "opening"}, tr("Opening"), pack.opening);
    const ui::Button ending = PackField{session, {}, "ending"}.text(
        tr("Ending"), pack.ending, tr("Shown after the last stage"));
    cards.push_back({tr("{}: {}", tr("Ending"), ending.label), ending.action, ending.tip});
    add_page_cards(cards, {session, {}, "credits"}, tr("Credits"), pack.credits);
    ui::compose_cards(widgets, area, {{area.w, ui::text_card.whole.h}}, first_row, cards.size(),
                      [&](std::size_t index) { return cards[index]; });
}

/// Stage select lists only the packs in the user's folder of packs.
bool is_listed(const EditorSession& session) {
    const app::Launch& launch = session.data.launch;
    return !launch.edits && !launch.data_folder.empty() &&
           session.pack->pack().place().parent_path() == launch.packs_folder();
}

void play_pack(EditorSession& session) {
    confirm_leaving(session, [services = Services{session}, place = session.pack->pack().place()] {
        services.data.reload_packs(services.ui.notices);
        if (const app::ListedPack* listed = services.data.listed_at(place))
            services.router.show_stage_select(*listed, std::nullopt);
    });
}

class PackScreen : public ui::DialogScreen {
public:
    explicit PackScreen(EditorSession& session)
        : DialogScreen{session.ui}, session_{session}, stages_{session} {}

    [[nodiscard]] std::string name() const override { return "pack"; }

    void press(const ui::Press& press) override {
        press.control.id == "P" ? close() : DialogScreen::press(press);
    }

    void tick(bool on_top) override {
        DialogScreen::tick(on_top);
        stages_.tick();
    }

private:
    enum class Tab : std::uint8_t { stages, about, story };

    void undo(bool back) override { undo_pack_change(session_, back); }

    [[nodiscard]] ui::Button tab_button(std::string label, Tab tab) {
        return {std::move(label),
                [this, tab] {
                    tab_ = tab;
                    first_row_ = 0;
                },
                "", tab == tab_};
    }

    [[nodiscard]] ui::Button undo_button(std::string label, bool back, bool is_enabled) {
        return {std::move(label),
                is_enabled ? ui::Callback{[this, back] { undo(back); }} : ui::Callback{},
                tr("Changes here are saved at once, and have their own undo history")};
    }

    void compose(ui::Widgets& widgets) override {
        constexpr Rect box{20, 8, 920, 472};
        constexpr Rect area{box.x + 12, box.y + 66, box.w - 24, box.h - 74};
        const PackStore& store = *session_.pack;
        widgets.panel(box);
        widgets.heading(store.pack().title, {area.x, box.y + 6}, area.w);
        Point position{area.x, box.y + 36};
        for (const ui::Button& button :
             {tab_button(tr("Stages"), Tab::stages), tab_button(tr("About"), Tab::about),
              tab_button(tr("Story"), Tab::story),
              ui::Button{tr("World map"), [this] { open_chart_screen(session_); }}})
            widgets.button(position, button);
        position.x = area.x + 296;
        widgets.button(position, {tr("Export..."), [this] { export_pack(session_); },
                                  tr("Checks the pack, and writes one file to share")});
        widgets.button(position, {tr("Publish..."), [this] { publish_pack(session_); },
                                  tr("Checks the pack, and writes a web site that plays it")});
        if (is_listed(session_))
            widgets.button(position, {tr("Play the pack"), [this] { play_pack(session_); }});
        position.x += 12;
        widgets.button(position, undo_button(tr("Undo (Ctrl+Z)"), true, store.can_undo()));
        widgets.button(position, undo_button(tr("Redo (Ctrl+Y)"), false, store.can_redo()));
        widgets.button(position, close_button(tr("Close (Esc)")));
        widgets.canvas.fill({area.x, area.y - 6, area.w, 1}, paint::color::slate);

        if (tab_ == Tab::stages)
            stages_.compose(widgets, area, first_row_);
        else if (tab_ == Tab::about)
            compose_about(widgets, session_, area);
        else
            compose_story(widgets, session_, area, first_row_);
    }

    EditorSession& session_;
    StagesTab stages_;
    Tab tab_ = Tab::stages;
};

} // namespace

void open_pack_screen(EditorSession& session) {
    if (!session.pack)
        throw std::runtime_error{
            tr("this stage is in no pack; save it, open or make a pack, and choose Add a stage")};
    if (session.pack->refresh())
        session.reload_files();
    session.ui.screens.push(std::make_shared<PackScreen>(session));
}

} // namespace ledgehop::editor
