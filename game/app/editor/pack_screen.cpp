#include "app/editor/pack_screen.hpp"

#include "app/editor/opening.hpp"
#include "app/editor/prompt.hpp"
#include "app/editor/questions.hpp"
#include "app/editor/saving.hpp"
#include "app/editor/virtual_cursor.hpp"
#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/languages.hpp"
#include "files/zipped.hpp"
#include "view/screen.hpp"

#include <set>

namespace ledgehop::app {
namespace {

constexpr std::size_t stages_on_a_page = 15;

/// Runs the command, so that a zip from here has had the same checks.
void start_export(EditorSession& desk, const std::filesystem::path& folder,
                  const std::filesystem::path& zip) {
    std::vector<std::string> command{desk.app.launch.program.string(),
                                     "pack",
                                     "export",
                                     std::filesystem::absolute(folder).string(),
                                     std::filesystem::absolute(zip).string(),
                                     "--language",
                                     files::wanted_languages().back()};
    std::ranges::copy(desk.app.launch.plugin_options, std::back_inserter(command));
    desk.exporting.emplace(std::move(command));
}

void ask_where_to_export(EditorSession& desk, const packs::Pack& pack) {
    // Among the installed packs, it would be listed beside its own folder.
    const bool is_installed = files::is_within(pack.place(), desk.app.launch.data_folder / "packs");
    const std::filesystem::path zip =
        (is_installed ? desk.app.launch.data_folder
                      : std::filesystem::canonical(pack.place()).parent_path()) /
        (pack.name() + ".zip");
    open_prompt(desk.app,
                {tr("Export as"), tr("The pack is checked first. A zip of that name is replaced."),
                 zip.string(), [&desk, folder = pack.place()](const std::string& typed) {
                     start_export(desk, folder, typed);
                 }});
}

class PackScreen : public PanelScreen {
public:
    PackScreen(EditorSession& desk, editor::PackStore& store)
        : PanelScreen{desk.app}, desk_{desk}, store_{store} {}

    [[nodiscard]] std::string name() const override { return "pack"; }

    void press(const Press& press) override {
        if (steering_.press(press, *this, pointer_))
            return;
        const std::string& key = press.control.id;
        if (app_.controls.has_ctrl() && (key == "Z" || key == "Y"))
            attempt(app_, travel(key == "Z" && !app_.controls.has_shift()));
        else if (press.is(Action::back) || key == "P")
            app_.pop();
        else if (press.is(Action::down))
            ++first_;
        else if (press.is(Action::up) && first_ > 0)
            --first_;
    }

    void tick(bool on_top) override {
        if (on_top)
            steering_.tick(app_.controls, *this, pointer_);
    }

    void draw(paint::Canvas& canvas, float /*part*/, bool /*on_top*/) override {
        canvas.fill(view::whole_screen, paint::color::ink.faded(110));
        draw_panels(canvas);
        steering_.draw(canvas, pointer_);
    }

private:
    [[nodiscard]] Callback changing(Callback deed) const {
        return [&desk = desk_, deed = std::move(deed)] {
            deed();
            desk.take_up_files();
        };
    }

    [[nodiscard]] Callback editing(std::function<void(packs::PackText&)> how) const {
        return changing([&store = store_, how = std::move(how)] { store.change(how); });
    }

    [[nodiscard]] Callback travel(bool back) const {
        return changing([&store = store_, back] { back ? store.undo() : store.redo(); });
    }

    [[nodiscard]] Callback setting(std::optional<std::size_t> stage, const char* key,
                                   const std::string& value) const {
        return editing([=](packs::PackText& text) { text.set(stage, key, value); });
    }

    [[nodiscard]] Button text_field(std::optional<std::size_t> stage, const char* key,
                                    const std::string& heading, const std::string& value) const {
        return {value, [=, this] {
                    open_prompt(app_, {heading, "", value, [=, this](const std::string& typed) {
                                           setting(stage, key, typed)();
                                       }});
                }};
    }

    void ask_for_theme(std::size_t stage) const {
        std::set<std::string> names;
        for (const std::filesystem::path& home : {app_.launch.assets, store_.pack().place()})
            std::ranges::copy(maps::theme_names(home), std::inserter(names, names.end()));
        Question question{"theme", tr("Theme"), "", {}};
        for (const std::string& theme : names)
            question.answers.push_back({theme, setting(stage, "theme", theme)});
        ask(app_, question);
    }

    void ask_what_to_add() {
        first_ = store_.pack().stages.size();
        Question question{"add a stage", tr("Add"), "", {{tr("A new stage"), changing([this] {
                                                              store_.add_new();
                                                          })}}};
        for (const std::filesystem::path& map : store_.spare_maps())
            question.answers.push_back(
                {map.filename().string(), changing([this, map] { store_.add(map); })});
        question.answers.size() == 1 ? question.answers.front().deed() : ask(app_, question);
    }

    void compose_stage(Widgets& widgets, std::size_t index, Point pen) {
        const packs::Pack& pack = store_.pack();
        const packs::PackStage& stage = pack.stages[index];
        const auto swap_with = [&](std::size_t other) {
            return other >= pack.stages.size()
                       ? Callback{}
                       : editing([=](packs::PackText& text) { text.swap_stages(index, other); });
        };
        const bool is_open = store_.index_of(desk_.store.files().map) == index;
        widgets.text(std::to_string(index + 1), pen, 26, paint::color::silver);
        pen.x += 26;
        widgets.button(pen, text_field(index, "title", tr("The stage's title"), stage.title), 230);
        widgets.button(pen, {stage.theme, [this, index] { ask_for_theme(index); }}, 100);
        widgets.button(pen,
                       {tr("Edit {}", stage.file),
                        [this, is_open, map = pack.path_of(stage.file)] {
                            is_open ? app_.pop() : switch_to(desk_, map);
                        },
                        "", is_open},
                       200);
        widgets.button(pen, {tr("Up"), swap_with(index - 1)});
        widgets.button(pen, {tr("Down"), swap_with(index + 1)});
        widgets.button(pen, {tr("Remove"), pack.stages.size() == 1
                                               ? Callback{}
                                               : editing([index](packs::PackText& text) {
                                                     text.remove_stage(index);
                                                 })});
    }

    void compose_foot(Widgets& widgets, Point pen) {
        const Callback ask_where = [this] { ask_where_to_export(desk_, store_.pack()); };
        const Callback export_it = [this, ask_where] {
            desk_.has_unsaved_work() ? save(desk_, ask_where) : ask_where();
        };
        widgets.button(pen, {tr("Add a stage"), [this] { ask_what_to_add(); }});
        widgets.button(pen, {desk_.exporting            ? tr("Exporting...")
                             : desk_.has_unsaved_work() ? tr("Save and export the zip")
                                                        : tr("Export the zip"),
                             desk_.exporting ? Callback{} : export_it});
        widgets.button(pen, {tr("Undo (Ctrl+Z)"), store_.can_undo() ? travel(true) : Callback{}});
        widgets.button(pen, {tr("Redo (Ctrl+Y)"), store_.can_redo() ? travel(false) : Callback{}});
        widgets.button(pen, {tr("Close (Esc)"), [this] { app_.pop(); }});
    }

    void compose(Widgets& widgets) override {
        const packs::Pack& pack = store_.pack();
        const std::size_t count = std::min(pack.stages.size(), stages_on_a_page);
        first_ = std::min(first_, pack.stages.size() - count);
        const Rect box{110, 30, 740, 172 + static_cast<int>(count) * Widgets::row_height};
        widgets.panel(box);
        Point pen{box.x + 12, box.y + 8};
        widgets.font.draw(widgets.canvas, tr("Pack"), pen, {paint::color::gold});
        widgets.text(pack.file().string(), pen + Point{80, 3}, box.w - 110, paint::color::silver);
        pen.y += 30;
        for (const auto& [key, label, value] :
             {std::tuple{"title", tr("Title"), pack.title},
              {"author", tr("Author"), pack.author},
              {"description", tr("Description"), pack.description}}) {
            widgets.text(label, pen, 90);
            Point field = pen + Point{90, 0};
            widgets.button(field, text_field(std::nullopt, key, label, value), box.w - 114);
            pen.y += Widgets::row_height;
        }
        pen.y += 10;
        for (std::size_t index = first_; index < first_ + count; ++index) {
            compose_stage(widgets, index, pen);
            pen.y += Widgets::row_height;
        }
        compose_foot(widgets, pen + Point{0, 10});
        std::string note = tr("Changes here are saved at once. A stage that is removed keeps its "
                              "file. Tab lets the arrows point.");
        if (count < pack.stages.size())
            note += " " + tr("The wheel, Up and Down scroll through all {}.", pack.stages.size());
        widgets.text(note, pen + Point{0, 36}, box.w - 24, paint::color::silver);
    }

    EditorSession& desk_;
    editor::PackStore& store_;
    VirtualCursor steering_;
    std::size_t first_ = 0; ///< Of the stages that are shown.
};

} // namespace

void open_pack_screen(EditorSession& desk) {
    if (!desk.pack)
        throw std::runtime_error{tr("this map is in no pack; Open can make one")};
    if (desk.pack->refresh())
        desk.take_up_files();
    desk.app.push(std::make_shared<PackScreen>(desk, desk.pack.value()));
}

} // namespace ledgehop::app
