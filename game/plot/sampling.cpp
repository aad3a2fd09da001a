#include "plot/sampling.hpp"

#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "plot/marks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledgehop::plot {
namespace {

constexpr std::int64_t most_enemy_samples = 400'000;
constexpr int most_player_samples = 100'000;

int stride_for(std::int64_t samples, std::int64_t budget) {
    return static_cast<int>(std::max<std::int64_t>((samples + budget - 1) / budget, 1));
}

/// Where a plugin has put the body in this tick, if that is far from `before`, as through a door.
std::optional<Point> teleported_to(const sim::World& world, const sim::BodyTick& record,
                                   Point before) {
    const auto is_far = [&](Rect box) {
        const Point way = box.center() - before;
        return std::max(std::abs(way.x), std::abs(way.y)) > tile_size;
    };
    if (!is_far(record.body->box))
        return std::nullopt;
    // Placing a body moves its start too, which no ordinary move does.
    std::optional<Rect> start;
    if (record.hero != nullptr)
        start = record.hero->start;
    else if (const std::optional<sim::Slot> slot = sim::find_enemy(world, record.id))
        start = sim::view_of(world, *slot).meta.start;
    return start && is_far(*start) ? std::optional{start->center()} : std::nullopt;
}

} // namespace

PathSampler::PathSampler(const level::Level& level, int ticks)
    : level_{&level}, ticks_{ticks},
      path_stride_{stride_for(std::ssize(level.stage.enemies()) * ticks, most_enemy_samples)},
      chart_stride_{stride_for(ticks, most_player_samples)}, enemy_budget_{2 * most_enemy_samples},
      event_budget_{most_player_samples} {}

void PathSampler::operator()(const sim::World& world, const sim::TickReport& report,
                             const std::function<void(const PlotSample&)>& emit) {
    if (!report.active)
        return path_ends_.clear(); // Nobody travels back to the start after a death.
    for (const sim::BodyTick& record : records_.of(world, report, level_->catalog)) {
        const bool is_player = record.id == sim::player_id;
        if (!is_player && enemy_budget_ <= 0)
            continue;
        PlotSample sample;
        sample.kind = is_player ? PlotSample::player - record.player
                                : static_cast<int>(level_->catalog.index_of(record.kind).value());
        sample.tick = world.tick;
        const Point center = record.body->box.center();
        sample.to = center;
        const std::int64_t key = is_player ? std::int64_t{sample.kind} : record.id;
        PathEnd& end = path_ends_.try_emplace(key, PathEnd{center, center}).first->second;
        const bool is_due = world.tick % (is_player ? chart_stride_ : path_stride_) == 0;
        if (is_player && !record.hero->is_playing()) { // A bubble's way is no part of the path.
            end.emitted = end.latest = world.player().body.box.center();
        } else {
            if (const std::optional<Point> arrival = teleported_to(world, record, end.latest))
                end.emitted = *arrival;
            if (is_due && end.emitted != center) {
                sample.from = std::exchange(end.emitted, center);
                enemy_budget_ -= is_player ? 0 : 1;
                emit(sample);
            }
            end.latest = center;
        }
        sample.type = PlotSample::Type::event;
        for (const sim::BodyEvent& event : record.events) {
            sample.event = event.event;
            sample.from = event.where.center();
            if (is_marked(event, is_player) && event_budget_-- > 0)
                emit(sample);
        }
    }
    for (const sim::EnemyView& enemy : report.departed)
        path_ends_.erase(enemy.meta.id);
    for (sim::PlayerIndex index = 0; index < sim::most_players; ++index)
        if (world.players[index].is_present())
            sample_velocity(world, index, emit);
}

WatchSampler::WatchSampler(const level::Level& /*level*/, int ticks)
    : stride_{stride_for(ticks, most_player_samples)} {}

void WatchSampler::operator()(const sim::World& world, const sim::TickReport& report,
                              const std::function<void(const WatchSample&)>& emit) {
    for (const sim::Watch& watch : report.watches) {
        const std::string_view name = base::cut_text(report.read(watch.name), 32);
        const auto is_it = [&](const auto& each) {
            return each.first == watch.id && each.second == name;
        };
        const auto index =
            static_cast<std::size_t>(std::ranges::find_if(series_, is_it) - series_.begin());
        if (index == most_series || !(std::abs(watch.value) < 1e9))
            continue;
        if (index == series_.size())
            series_.emplace_back(watch.id, name);
        if (world.tick % stride_ != 0)
            continue;
        WatchSample sample{watch.id, world.tick, static_cast<float>(watch.value)};
        name.copy(sample.name.data(), name.size());
        emit(sample);
    }
}

void PathSampler::sample_velocity(const sim::World& world, sim::PlayerIndex index,
                                  const std::function<void(const PlotSample&)>& emit) {
    const Vec2 now = world.players[index].body.velocity;
    PlotSample sample = velocities_[index].value_or(PlotSample{
        PlotSample::Type::velocity, {}, PlotSample::player - index, 0, {}, {}, now, now});
    sample.tick = world.tick;
    sample.least = {std::min(sample.least.x, now.x), std::min(sample.least.y, now.y)};
    sample.most = {std::max(sample.most.x, now.x), std::max(sample.most.y, now.y)};
    velocities_[index] = sample;
    if (world.tick % chart_stride_ == 0 || world.tick == ticks_ ||
        world.outcome != sim::Outcome::playing)
        emit(*std::exchange(velocities_[index], std::nullopt));
}

} // namespace ledgehop::plot
