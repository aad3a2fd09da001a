#include "app/menus/cutscene_screen.hpp"

#include "base/messages.hpp"
#include "packs/cutscenes.hpp"
#include "paint/cutscene_painter.hpp"
#include "ui/drawing.hpp"
#include "ui/geometry.hpp"
#include "ui/iris.hpp"
#include "view/audio.hpp"
#include "view/particles.hpp"

namespace ledgehop::app {
namespace {

class CutsceneScreen : public ui::Screen {
public:
    CutsceneScreen(ui::ScreenContext& ui, const GameData& data, const ListedPack& pack,
                   maps::Cutscene script, maps::MapFile map, std::function<void()> then)
        : ui_{ui}, data_{data}, pack_{pack},
          painter_{ui.art, std::move(script), std::move(map), data.catalog_for(pack)},
          then_{std::move(then)}, tune_{view::tune_of(painter_.look(), data.launch.assets)},
          ambience_{view::ambience_of(painter_.look(), data.launch.assets)} {
        ui_.notices.warn_all(painter_.problems());
        begin_steps();
    }

    [[nodiscard]] std::string name() const override { return "cutscene"; }

    void press(const ui::Press& press) override {
        if (press.is(ui::Action::confirm) || press.is(ui::Action::back) ||
            press.is(ui::Action::pause))
            then_();
    }

    void click(Point /*pixel*/) override { then_(); }

    void tick(bool /*on_top*/) override {
        ++ticks_;
        shake_ticks_ = std::max(shake_ticks_ - 1, 0);
        particles_.advance();
        begin_steps();
        ui_.sounds.music = tune_;
        ui_.sounds.ambience = ambience_;
        if (ticks_ == painter_.script().ticks + closing_ticks)
            then_();
    }

    void draw(paint::Canvas& canvas, float part, bool /*on_top*/) override {
        const float time = static_cast<float>(ticks_) + part;
        const bool shakes = data_.profile.settings.screen_shake && shake_ticks_ / 2 % 2 == 1;
        painter_.draw(canvas, time, data_.outfit(), {0, shakes ? 6 : 0});
        particles_.draw(canvas, part);
        painter_.draw_speech(canvas, time, canvas.visible().grown(-8, -bar_height - 4),
                             [&](std::string_view text, std::string_view /*format*/) {
                                 return shown(std::string{text});
                             });
        const auto end = static_cast<float>(painter_.script().ticks);
        ui::draw_iris(canvas, painter_.center_of(std::string{maps::hero_actor}, time),
                      1 - (time - end) / closing_ticks);
        canvas.look_from({});
        draw_bars(canvas);
    }

private:
    static constexpr int bar_height = 56;
    static constexpr int closing_ticks = 30;

    [[nodiscard]] std::string shown(const std::string& text) const {
        return ui_.controls.with_hints(pack_.translations.of(text));
    }

    /// Starts the sounds and effects of the steps that begin on this tick.
    void begin_steps() {
        for (const maps::CutsceneStep& step : painter_.script().steps) {
            const int age = ticks_ - step.start;
            if (!step.actor.empty() && age >= 0 && age % 5 == 0 &&
                age < std::min(step.ticks, static_cast<int>(step.say.size())))
                ui_.sounds.play("chatter");
            if (age != 0)
                continue;
            if (!step.sound.empty())
                ui_.sounds.play(step.sound);
            if (step.music)
                change_music(*step.music);
            if (step.effect == sim::Effect::Type::shake)
                shake_ticks_ = std::max(step.ticks, 20);
            else if (step.effect)
                particles_.play(
                    ui_.art,
                    {*step.effect, painter_.center_of(step.actor, static_cast<float>(ticks_))});
        }
    }

    void change_music(const std::string& name) {
        maps::MapLook look = painter_.look();
        look.music = name;
        ui_.notices.try_or_warn([&] {
            tune_ = name.empty() ? view::Tune{} : view::tune_of(look, data_.launch.assets);
        });
    }

    /// The lower bar holds the narrator's words.
    void draw_bars(paint::Canvas& canvas) {
        paint::Font& font = ui_.art.font();
        canvas.fill({0, 0, ui::screen.w, bar_height}, paint::color::ink);
        canvas.fill({0, ui::screen.h - bar_height, ui::screen.w, bar_height}, paint::color::ink);
        font.draw(canvas, tr("{}: Skip", ui_.controls.hint_for("jump")), {ui::screen.w - 20, 16},
                  {paint::color::steel, 2, paint::Align::right});
        std::vector<std::string> lines;
        for (const maps::CutsceneStep& step : painter_.script().steps)
            if (step.actor.empty() && !step.say.empty() && ticks_ >= step.start &&
                ticks_ < step.start + step.ticks)
                lines = font.wrap(shown(step.say), 2, ui::screen.w - 40);
        const int height = 24 * static_cast<int>(lines.size());
        const int top = ui::screen.h - std::max(height + 8, bar_height);
        canvas.fill({0, top, ui::screen.w, height + 8}, paint::color::ink);
        ui::draw_lines(canvas, font, lines, {ui::screen.w / 2, (top + ui::screen.h - height) / 2},
                       24, {paint::color::cream, 2, paint::Align::center});
    }

    ui::ScreenContext& ui_;
    const GameData& data_;
    const ListedPack& pack_;
    paint::CutscenePainter painter_;
    std::function<void()> then_;
    view::Tune tune_;
    view::Tune ambience_;
    view::Particles particles_;
    int ticks_ = 0;
    int shake_ticks_ = 0;
};

} // namespace

void show_cutscene(ui::ScreenContext& ui, GameData& data, const ListedPack& pack,
                   const std::string& name, const packs::PackStage& stage,
                   const std::function<void()>& then) {
    try {
        packs::PackCutscene cutscene = packs::read_cutscene(pack.pack, name, stage);
        maps::MapFile map = packs::read_scenery(pack.pack, cutscene, data.catalog_for(pack));
        ui.screens.go_to(std::make_shared<CutsceneScreen>(
            ui, data, pack, std::move(cutscene.script), std::move(map), then));
        data.profile.note_seen(pack.id, name);
    } catch (const std::runtime_error& error) {
        ui.notices.warn(error.what());
        then();
    }
}

void enter_stage_by_cutscene(ui::ScreenContext& ui, Router& router, GameData& data,
                             const ListedPack& pack, std::size_t index) {
    const packs::PackStage& stage = pack.pack.stages.at(index);
    show_cutscene(ui, data, pack, stage.cutscene, stage, [&ui, &router, &data, &pack, index] {
        const std::shared_ptr<ui::Screen> before = ui.screens.top();
        router.start_stage(choose_stage(data.launch, pack, index));
        if (ui.screens.top() == before) // The stage could not be loaded.
            router.show_stage_select(pack, index);
    });
}

void enter_stage(ui::ScreenContext& ui, Router& router, GameData& data, const ListedPack& pack,
                 std::size_t index) {
    const std::string& cutscene = pack.pack.stages.at(index).cutscene;
    if (cutscene.empty() || data.profile.has_seen(pack.id, cutscene))
        router.start_stage(choose_stage(data.launch, pack, index));
    else
        enter_stage_by_cutscene(ui, router, data, pack, index);
}

} // namespace ledgehop::app
