#include "editor/model/stage_preview.hpp"

#include "base/messages.hpp"
#include "host/worker/wire.hpp"

#include <set>

namespace ledgehop::editor {

template <class Archive>
void serialize(Archive& archive, Figure& figure) {
    host::flat(archive, figure.body, figure.drawings);
    archive(figure.text);
}

template <class Archive>
void serialize(Archive& archive, StagePreview& preview) {
    std::size_t count = preview.stage_problems.size();
    archive(count, preview.figures);
    preview.stage_problems.resize(count);
    for (auto& [cell, text, is_error] : preview.stage_problems) {
        host::flat(archive, cell);
        archive(text, is_error);
    }
    host::flat(archive, preview.patrols);
}

namespace {

// Limits that let the editor decode a preview between two frames.
constexpr std::size_t most_patrol_points = 50'000;
constexpr std::size_t most_stage_problems = 2'000;

/// The problems that `ledgehop check` finds while reading a map.
void check_start_and_goal(const level::Level& level,
                          std::vector<check::StageProblem>& stage_problems) {
    const std::vector<level::Cell> starts = level.stage.find(level::tile::player);
    if (starts.empty())
        stage_problems.push_back(
            {std::nullopt, tr_later("there is no player to start with"), true});
    for (std::size_t extra = 1; extra < starts.size(); ++extra)
        stage_problems.push_back(
            {starts[extra], tr_later("a second player; playing needs one"), true});
    if (!level.stage.tiles_used().has(level::tiles::goals) &&
        !level::has_guardian(level.stage, level.catalog))
        stage_problems.push_back({std::nullopt, tr_later("there is no goal")});
}

std::vector<std::optional<Figure>> figures_in(const sim::World& world, const sim::Rules& rules) {
    const level::StageMap& stage = rules.level->stage;
    std::vector<std::optional<Figure>> figures(std::min(stage.enemies().size(), most_figures));
    for (Id id = 1; id <= figures.size(); ++id)
        if (const std::optional<sim::Slot> slot = sim::find_enemy(world, id))
            figures[id - 1] = {sim::view_of(world, *slot), {}, {}};
    const sim::Picture picture =
        sim::draw_picture(world, rules, {.view = stage.bounds(), .is_preview = true});
    for (const std::vector<sim::Drawing>* drawings :
         {&world.presentation.drawings, &picture.drawings})
        for (sim::Drawing drawing : *drawings) {
            if (drawing.id > figures.size() || drawing.on_screen)
                continue;
            if (std::optional<Figure>& figure = figures[drawing.id - 1]) {
                drawing.text = sim::TextSpan::append(figure->text, drawing.text.in(picture.text));
                figure->drawings.push_back(drawing);
            }
        }
    return figures;
}

StagePreview preview_of(sim::Rules rules) {
    rules.wants_picture = true;
    constexpr int patrol_ticks = 10 * sim::ticks_per_second;
    constexpr int spacing = 8; // px
    StagePreview preview;
    std::set<std::pair<int, int>> seen;
    const auto note_bodies = [&](const sim::World& world, const sim::TickReport& /*report*/) {
        if (world.tick == 1)
            preview.figures = figures_in(world, rules);
        host::for_each_moved_body(world, [&](Id id, Rect box) {
            if (id != sim::player_id && seen.size() < most_patrol_points)
                seen.emplace(box.center().x / spacing, box.center().y / spacing);
        });
        return world.tick < patrol_ticks && seen.size() < most_patrol_points;
    };
    check_start_and_goal(*rules.level, preview.stage_problems);
    std::ranges::move(check::check_stage(rules, note_bodies),
                      std::back_inserter(preview.stage_problems));
    preview.stage_problems.resize(std::min(preview.stage_problems.size(), most_stage_problems));
    for (const auto& [x, y] : seen)
        preview.patrols.push_back({x * spacing + spacing / 2, y * spacing + spacing / 2});
    return preview;
}

struct PreviewJob {
    using Output = StagePreview;

    void operator()(const sim::Rules& rules, const host::Post<Output>& post) const {
        post(preview_of(rules));
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

} // namespace

host::RunningJob start_preview(const host::Game& game,
                               std::function<void(StagePreview)> on_result) {
    return {game, PreviewJob{}, std::move(on_result)};
}

} // namespace ledgehop::editor
