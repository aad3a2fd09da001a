#include "editor/screens/pack_screen.hpp"

#include "base/messages.hpp"
#include "editor/screens/opening.hpp"
#include "editor/screens/saving.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "ui/panel_screen.hpp"
#include "ui/prompt.hpp"
#include "ui/questions.hpp"
#include "ui/virtual_cursor.hpp"

#include <set>

namespace ledgehop::editor {
namespace {

constexpr std::size_t stages_on_a_page = 15;

void start_export(EditorSession& session, const std::filesystem::path& folder,
                  const std::filesystem::path& zip) {
    const app::Launch& launch = session.data.launch;
    session.exporting =
        check::start_export(folder, zip, launch.plugin_folders, launch.is_playable_tune);
}

void ask_where_to_export(EditorSession& session, const packs::Pack& pack) {
    // A zip among the installed packs would be listed beside its own folder.
    const bool is_installed =
        files::is_within(pack.place(), session.data.launch.data_folder / "packs");
    const std::filesystem::path zip =
        (is_installed ? session.data.launch.data_folder
                      : std::filesystem::canonical(pack.place()).parent_path()) /
        (pack.name() + ".zip");
    ui::open_prompt(session.ui,
                    {tr("Export as"),
                     tr("The pack is checked first. A zip of that name is replaced."), zip.string(),
                     [&session, folder = pack.place()](const std::string& typed) {
                         start_export(session, folder, typed);
                     }});
}

class PackScreen : public ui::PanelScreen {
public:
    PackScreen(EditorSession& session, PackStore& store)
        : PanelScreen{session.ui}, session_{session}, store_{store} {}

    [[nodiscard]] std::string name() const override { return "pack"; }

    void press(const ui::Press& press) override {
        if (cursor_.press(press, *this, pointer_))
            return;
        const std::string& key = press.control.id;
        if (ui_.controls.has_ctrl() && (key == "Z" || key == "Y"))
            ui_.notices.try_or_warn(travel(key == "Z" && !ui_.controls.has_shift()));
        else if (press.is(ui::Action::back) || key == "P")
            ui_.screens.pop();
        else if (press.is(ui::Action::down))
            ++first_;
        else if (press.is(ui::Action::up) && first_ > 0)
            --first_;
    }

    void click(Point pixel) override { click_and_report(pixel); }

    void tick(bool on_top) override {
        if (on_top)
            cursor_.tick(ui_.controls, *this, pointer_);
    }

    void draw(paint::Canvas& canvas, float /*part*/, bool /*on_top*/) override {
        draw_as_dialog(canvas);
        cursor_.draw(canvas, pointer_);
    }

private:
    [[nodiscard]] ui::Callback changing(ui::Callback action) const {
        return [&session = session_, action = std::move(action)] {
            action();
            session.reload_files();
        };
    }

    [[nodiscard]] ui::Callback editing(std::function<void(packs::PackText&)> how) const {
        return changing([&store = store_, how = std::move(how)] { store.change(how); });
    }

    [[nodiscard]] ui::Callback travel(bool back) const {
        return changing([&store = store_, back] { back ? store.undo() : store.redo(); });
    }

    [[nodiscard]] ui::Callback setting(std::optional<std::size_t> stage, const char* key,
                                       const std::string& value) const {
        return editing([=](packs::PackText& text) { text.set(stage, key, value); });
    }

    [[nodiscard]] ui::Button text_field(std::optional<std::size_t> stage, const char* key,
                                        const std::string& heading,
                                        const std::string& value) const {
        return {value, [=, this] {
                    ui::open_prompt(ui_, {heading, "", value, [=, this](const std::string& typed) {
                                              setting(stage, key, typed)();
                                          }});
                }};
    }

    void ask_for_theme(std::size_t stage) const {
        std::set<std::string> names;
        for (const std::filesystem::path& home :
             {session_.data.launch.assets, store_.pack().place()})
            std::ranges::copy(maps::theme_names(home), std::inserter(names, names.end()));
        ui::Question question{"theme", tr("Theme"), "", {}};
        for (const std::string& theme : names)
            question.answers.push_back({theme, setting(stage, "theme", theme)});
        ui::ask(ui_, question);
    }

    void ask_what_to_add() {
        first_ = store_.pack().stages.size();
        ui::Question question{"add a stage", tr("Add"), "", {{tr("A new stage"), changing([this] {
                                                                  store_.add_new();
                                                              })}}};
        for (const std::filesystem::path& map : store_.spare_maps())
            question.answers.push_back(
                {map.filename().string(), changing([this, map] { store_.add(map); })});
        question.answers.size() == 1 ? question.answers.front().action() : ui::ask(ui_, question);
    }

    void compose_stage(ui::Widgets& widgets, std::size_t index, Point position) {
        const packs::Pack& pack = store_.pack();
        const packs::PackStage& stage = pack.stages[index];
        const auto swap_with = [&](std::size_t other) {
            // A hidden stage cannot be the first.
            return other >= pack.stages.size() ||
                           (std::min(index, other) == 0 && pack.stages[1].is_hidden)
                       ? ui::Callback{}
                       : editing([=](packs::PackText& text) { text.swap_stages(index, other); });
        };
        const bool is_open = store_.index_of(session_.store.files().map) == index;
        widgets.text(stage.is_hidden ? "?" : std::to_string(pack.number_of(index)), position, 26,
                     paint::color::silver);
        position.x += 26;
        widgets.button(position, text_field(index, "title", tr("The stage's title"), stage.title),
                       230);
        widgets.button(position, {stage.theme, [this, index] { ask_for_theme(index); }}, 100);
        widgets.button(position,
                       {tr("Edit {}", stage.file),
                        [this, is_open, map = pack.path_of(stage.file)] {
                            is_open ? ui_.screens.pop() : switch_to(session_, map);
                        },
                        "", is_open},
                       200);
        widgets.button(position, {tr("Up"), swap_with(index - 1)});
        widgets.button(position, {tr("Down"), swap_with(index + 1)});
        widgets.button(position, {tr("Remove"), pack.stages.size() == 1 ||
                                                        (index == 0 && pack.stages[1].is_hidden)
                                                    ? ui::Callback{}
                                                    : editing([index](packs::PackText& text) {
                                                          text.remove_stage(index);
                                                      })});
    }

    void compose_foot(ui::Widgets& widgets, Point position) {
        const ui::Callback ask_where = [this] { ask_where_to_export(session_, store_.pack()); };
        const ui::Callback export_it = [this, ask_where] {
            session_.has_unsaved_work() ? save(session_, ask_where) : ask_where();
        };
        widgets.button(position, {tr("Add a stage"), [this] { ask_what_to_add(); }});
        widgets.button(position, {session_.exporting.valid()    ? tr("Exporting...")
                                  : session_.has_unsaved_work() ? tr("Save and export the zip")
                                                                : tr("Export the zip"),
                                  session_.exporting.valid() ? ui::Callback{} : export_it});
        widgets.button(position,
                       {tr("Undo (Ctrl+Z)"), store_.can_undo() ? travel(true) : ui::Callback{}});
        widgets.button(position,
                       {tr("Redo (Ctrl+Y)"), store_.can_redo() ? travel(false) : ui::Callback{}});
        widgets.button(position, {tr("Close (Esc)"), [this] { ui_.screens.pop(); }});
    }

    void compose(ui::Widgets& widgets) override {
        const packs::Pack& pack = store_.pack();
        const std::size_t count = std::min(pack.stages.size(), stages_on_a_page);
        first_ = std::min(first_, pack.stages.size() - count);
        const Rect box{110, 30, 740, 172 + static_cast<int>(count) * ui::Widgets::row_height};
        widgets.panel(box);
        Point position{box.x + 12, box.y + 8};
        widgets.heading(tr("Pack"), position, box.w);
        widgets.text(pack.file().string(), position + Point{80, 3}, box.w - 110,
                     paint::color::silver);
        position.y += 30;
        for (const auto& [key, label, value] :
             {std::tuple{"title", tr("Title"), pack.title},
              {"author", tr("Author"), pack.author},
              {"description", tr("Description"), pack.description}}) {
            widgets.text(label, position, 90);
            Point field = position + Point{90, 0};
            widgets.button(field, text_field(std::nullopt, key, label, value), box.w - 114);
            position.y += ui::Widgets::row_height;
        }
        position.y += 10;
        for (std::size_t index = first_; index < first_ + count; ++index) {
            compose_stage(widgets, index, position);
            position.y += ui::Widgets::row_height;
        }
        compose_foot(widgets, position + Point{0, 10});
        std::string note = tr("Changes here are saved at once. Removing a stage does not delete "
                              "its file. Tab: use the keyboard.");
        if (count < pack.stages.size())
            note +=
                " " + tr("Scroll with the wheel, Up or Down to see all {}.", pack.stages.size());
        widgets.text(note, position + Point{0, 36}, box.w - 24, paint::color::silver);
    }

    EditorSession& session_;
    PackStore& store_;
    ui::VirtualCursor cursor_;
    std::size_t first_ = 0; ///< The first stage that is shown.
};

} // namespace

void open_pack_screen(EditorSession& session) {
    if (!session.pack)
        throw std::runtime_error{tr("this map is not in a pack; choose Open to make a new pack")};
    if (session.pack->refresh())
        session.reload_files();
    session.ui.screens.push(std::make_shared<PackScreen>(session, session.pack.value()));
}

} // namespace ledgehop::editor
