#include "editor/screens/pack/chart_screen.hpp"

#include "app/menus/world_map.hpp"
#include "base/messages.hpp"
#include "editor/model/labels.hpp"
#include "editor/screens/pack/pack_fields.hpp"
#include "files/zipped.hpp"
#include "ui/cards.hpp"
#include "ui/dialog_screen.hpp"
#include "ui/file_chooser.hpp"
#include "ui/navigation.hpp"

namespace ledgehop::editor {
namespace {

namespace fs = std::filesystem;

constexpr Rect chart_top_bar{0, 0, ui::screen.w, 48};
/// Where a stage and the hero on it are clear of stage select's bars, in px of the picture.
constexpr Rect chart_room{10, 46, 460, 170};

Point on_screen(Point place) {
    return {place.x * paint::art_scale, place.y * paint::art_scale};
}

/// Throws std::runtime_error unless the file suits a world map.
Rect load_chart(paint::Art& art, const fs::path& file) {
    return art.chart({.home = file.parent_path()}, file.filename().string());
}

void ask_for_chart(EditorSession& session) {
    const auto use = [&session](const fs::path& file) {
        static_cast<void>(load_chart(session.ui.art, file));
        change_pack(session, [&](PackStore& store) { store.set_chart(file); });
    };
    ui::Chooser chooser{"charts", tr("The world map's picture"), {{176, 118}, {168, 95}}};
    for (const fs::path& file : files::files_in(session.data.launch.assets / "charts"))
        chooser.cards.push_back(
            {label_of(file.stem().string()), std::bind_front(use, file), "", false,
             [picture = load_chart(session.ui.art, file)](paint::Canvas& canvas, Rect box) {
                 canvas.draw(picture, box);
             }});
    chooser.cards.push_back({tr("From a file..."), [&session, use] {
                                 ui::open_file_chooser(session.ui,
                                                       {tr("A picture of 480 x 270 px"),
                                                        session.data.launch.visible_folders,
                                                        {".png"},
                                                        use});
                             }});
    chooser.cards.push_back({tr("No world map"),
                             [&session] {
                                 PackField{session, {}, "chart"}.set(std::nullopt);
                             },
                             tr("Stage select then shows a grid of cards")});
    ui::open_chooser(session.ui, std::move(chooser));
}

class ChartScreen : public ui::DialogScreen {
public:
    explicit ChartScreen(EditorSession& session) : DialogScreen{session.ui}, session_{session} {}

    [[nodiscard]] std::string name() const override { return "world map"; }

    void press(const ui::Press& press) override {
        if (!held_)
            return DialogScreen::press(press);
        if (press.is(ui::Action::confirm))
            release();
        else if (press.is(ui::Action::back))
            held_.reset();
        else
            nudge(ui::direction_of(press.control.id), 4);
        ticks_held_ = 0;
    }

    void point(Point pixel) override {
        if (held_)
            hold_at(
                {(pixel.x - grip_.x) / paint::art_scale, (pixel.y - grip_.y) / paint::art_scale});
        DialogScreen::point(pixel);
    }

    void release() override {
        std::vector<Point> places;
        for (const packs::PackStage& stage : stages_as_shown())
            places.push_back(stage.place);
        const std::optional<Held> dropped = std::exchange(held_, std::nullopt);
        if (dropped && dropped->place != pack().stages[dropped->stage].place)
            ui_.notices.try_or_warn([&] {
                change_pack(session_, [&](PackStore& store) { store.set_places(places); });
            });
    }

    void tick(bool on_top) override {
        constexpr int ticks_until_repeat = 15;
        DialogScreen::tick(on_top);
        if (held_ && ++ticks_held_ > ticks_until_repeat)
            for (const char* key : {"Left", "Right", "Up", "Down"})
                if (ui_.controls.is_down(key))
                    nudge(ui::direction_of(key), 2);
    }

private:
    struct Held {
        std::size_t stage = 0;
        Point place;
    };

    [[nodiscard]] const packs::Pack& pack() const { return session_.pack->pack(); }

    void undo(bool back) override { undo_pack_change(session_, back); }

    void hold_at(Point place) {
        if (held_)
            held_->place = {std::clamp(place.x, chart_room.x, chart_room.right()),
                            std::clamp(place.y, chart_room.y, chart_room.bottom())};
    }

    void nudge(Point way, int pixels) {
        if (!held_ || way == Point{})
            return;
        hold_at(held_->place + Point{way.x * pixels, way.y * pixels});
        pointer_ = on_screen(held_.value().place);
    }

    [[nodiscard]] std::vector<packs::PackStage> stages_as_shown() const {
        std::vector<packs::PackStage> stages = pack().stages;
        if (held_)
            stages[held_->stage].place = held_->place;
        return stages;
    }

    void draw_background(paint::Canvas& canvas) override {
        canvas.fill(ui::whole_screen, paint::color::night);
        // Reloading the stage's art may have dropped the picture from the atlas.
        if (const std::pair now{pack().chart, ui_.art.atlas().revision()};
            std::exchange(shown_, now) != now) {
            picture_.reset();
            if (!pack().chart.empty())
                ui_.notices.try_or_warn(
                    [this] { picture_ = ui_.art.chart(session_.store.map().look, pack().chart); });
        }
        if (picture_)
            canvas.draw_at(*picture_, {});
    }

    void compose_stages(ui::Widgets& widgets) {
        const std::vector<packs::PackStage> stages = stages_as_shown();
        std::vector<app::StageCard> cards(stages.size());
        for (std::size_t index = 0; index < stages.size(); ++index) {
            cards[index].index = index;
            cards[index].stage = &stages[index];
            cards[index].is_open = true;
            for (const auto& [name, opened] : stages[index].exits)
                cards[index].opened.push_back(opened);
        }
        app::draw_stages_on_map(widgets.canvas, ui_.art, cards, 0);
        for (const app::StageCard& card : cards) {
            const Rect box = app::WorldMap::box_of(card);
            const Held held{card.index, card.stage->place};
            const bool is_hot = widgets.hotspot(
                box,
                [this, held] {
                    held_ = held;
                    grip_ = pointer_ - on_screen(held.place);
                },
                card.stage->title);
            const std::string number =
                card.stage->is_hidden ? "?" : std::to_string(pack().number_of(card.index));
            const bool is_held = held_ && held_->stage == card.index;
            widgets.font.draw(widgets.canvas, is_hot ? card.stage->title : number,
                              {box.center().x, box.bottom() - 2},
                              {is_held ? paint::color::gold : paint::color::white, 1,
                               paint::Align::center, true});
        }
    }

    void compose(ui::Widgets& widgets) override {
        if (!pack().chart.empty())
            compose_stages(widgets);
        widgets.panel(app::WorldMap::panel);
        widgets.text(pack().chart.empty()
                         ? tr("This pack has no world map. Choose a picture to give it one.")
                         : tr("Drag each stage into place. With the keyboard: Enter picks a stage "
                              "up, the arrows move it, and Enter puts it down."),
                     {12, app::WorldMap::panel.y + 8}, ui::screen.w - 24, paint::color::silver);
        widgets.panel(chart_top_bar);
        widgets.heading(tr("World map"), {12, 12}, 230);
        Point position{252, 14};
        widgets.button(position, {tr("Choose a picture..."), [this] { ask_for_chart(session_); }});
        widgets.button(position, {tr("Undo (Ctrl+Z)"), session_.pack->can_undo()
                                                           ? ui::Callback{[this] { undo(true); }}
                                                           : ui::Callback{}});
        widgets.button(position, close_button(tr("Close")));
    }

    EditorSession& session_;
    std::optional<Held> held_;
    Point grip_; ///< From the held stage to the pointer.
    int ticks_held_ = 0;
    std::pair<std::string, int> shown_; ///< The chart's file, and the atlas's revision.
    std::optional<Rect> picture_;
};

} // namespace

void open_chart_screen(EditorSession& session) {
    session.ui.screens.push(std::make_shared<ChartScreen>(session));
    if (session.pack->pack().chart.empty())
        ask_for_chart(session);
}

} // namespace ledgehop::editor
