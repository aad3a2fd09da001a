#include "solver/review/route_subgoals.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace ledgehop::solver {
namespace {

constexpr std::size_t cells_between_waypoints = 44;
constexpr int widest_cluster = 5; // tiles

/// Watches for the first time that each signal is raised, an enemy remembers something, or the
/// player is granted more.
class ObjectiveWatcher {
public:
    ObjectiveWatcher(const level::Level& level, const sim::World& start)
        : level_{level}, signals_{start.state.signals}, granted_{start.state.granted} {
        for (const sim::RememberedNumber memory : start.state.memories)
            remembering_.insert(memory.id);
    }

    void look(const sim::World& world, int tick, std::vector<Subgoal>& subgoals) {
        const auto add = [&](auto is_done) {
            subgoals.push_back({{level::cell_of(place_of(world))},
                                [=](const sim::World& it) { return is_done(it.state) ? 0 : 1; },
                                {},
                                tick});
        };
        using State = sim::StageState;
        if (const std::uint64_t raised = world.state.signals & ~signals_; raised != 0)
            add([raised](const State& state) { return (state.signals & raised) == raised; });
        signals_ |= world.state.signals;
        if (const level::PlayerOptions now = world.state.granted; now != granted_)
            add([now](const State& state) { return state.granted.with(now) == state.granted; });
        granted_ = world.state.granted;
        for (const auto [id, number] : world.state.memories)
            if (number != 0 && remembering_.insert(id).second && may_matter(id))
                add([owner = id](const State& state) {
                    return sim::find_entry(state.memories, owner) != nullptr;
                });
    }

private:
    /// A prize opens no way. A solid is either met in passing, or in the way of the next waypoint.
    [[nodiscard]] bool may_matter(Id id) const {
        const std::string& kind = level_.stage.enemies().at(id - 1).kind;
        return !level_.catalog.at(kind).is(LH_PRIZE | LH_SOLID);
    }

    const level::Level& level_;
    std::uint64_t signals_;
    level::PlayerOptions granted_;
    std::set<Id> remembering_;
};

/// Pickups that lie together and are taken in a row make one subgoal, since one jump takes them.
class PickupWatcher {
public:
    explicit PickupWatcher(std::vector<Pickup> wanted) : wanted_{std::move(wanted)} {}

    void look(const sim::World& world, int tick, std::vector<Subgoal>& subgoals) {
        if (wanted_.empty() || (world.coins == coins_ && world.rewards == rewards_))
            return;
        coins_ = world.coins;
        rewards_ = world.rewards;
        const auto taken = std::ranges::stable_partition(
            wanted_, [&](const Pickup& pickup) { return !pickup.is_taken(world); });
        for (const Pickup& pickup : taken) {
            if (subgoals.size() == subgoals_before_ + 1 && is_in_cluster(pickup))
                subgoals.pop_back();
            else
                cluster_.clear();
            cluster_.push_back(pickup);
            subgoals_before_ = subgoals.size();
            subgoals.push_back(subgoal_for(cluster_, tick));
        }
        wanted_.erase(taken.begin(), taken.end());
    }

private:
    [[nodiscard]] bool is_in_cluster(const Pickup& pickup) const {
        constexpr int reach = widest_cluster * tile_size;
        return !cluster_.empty() &&
               cluster_.front().cell.box().grown(reach, reach).overlaps(pickup.cell.box());
    }

    std::vector<Pickup> wanted_;
    std::vector<Pickup> cluster_;
    std::size_t subgoals_before_ = 0;
    int coins_ = 0;
    std::vector<sim::RewardLedger> rewards_;
};

std::vector<Subgoal> objectives_of(Explorer& explorer, const SimulatedRun& run,
                                   std::vector<Pickup> wanted) {
    sim::World world = run.world_at(0);
    ObjectiveWatcher objectives{explorer.level(), world};
    PickupWatcher pickups{std::move(wanted)};
    std::vector<Subgoal> subgoals;
    for (int tick = 1; tick <= run.length(); ++tick) {
        explorer.step(world, run.inputs().at(tick - 1));
        if (tick < run.length())
            objectives.look(world, tick, subgoals);
        pickups.look(world, tick, subgoals);
    }
    subgoals.push_back({.cells = {}, .tick = run.length()});
    return subgoals;
}

/// One tick for each cell that the run passes between those ticks, leaving out loops.
std::vector<int> direct_way(const SimulatedRun& run, int from, int to) {
    std::vector<int> ticks;
    std::map<level::Cell, std::size_t> positions;
    for (int tick = from; tick < to; ++tick) {
        const auto [known, is_new] =
            positions.try_emplace(level::cell_of(run.frame(tick).place), ticks.size());
        if (is_new)
            ticks.push_back(tick);
        for (; ticks.size() > known->second + 1; ticks.pop_back())
            positions.erase(level::cell_of(run.frame(ticks.back()).place));
        if (run.frame(tick).is_grounded)
            ticks.back() = tick;
    }
    return ticks;
}

} // namespace

std::vector<Subgoal> subgoals_of(Explorer& explorer, const SimulatedRun& run,
                                 std::vector<Pickup> wanted) {
    constexpr std::size_t too_near_the_end = 16; // cells
    std::vector<Subgoal> subgoals;
    int last_tick = 0;
    const auto add = [&](Subgoal subgoal) {
        subgoal.area = run.bounds(std::exchange(last_tick, subgoal.tick), subgoal.tick);
        subgoals.push_back(std::move(subgoal));
    };
    std::size_t cells_gone = 0;
    for (Subgoal& objective : objectives_of(explorer, run, std::move(wanted))) {
        const std::vector<int> way = direct_way(run, last_tick, objective.tick);
        for (std::size_t index = 0; index < way.size(); ++index) {
            const PlayerFrame& frame = run.frame(way[index]);
            if (++cells_gone < cells_between_waypoints || !frame.is_grounded || frame.on != 0 ||
                frame.mode != physics::Mode::walk ||
                (objective.is_win() && index + too_near_the_end > way.size()))
                continue;
            add({.cells = {level::cell_of(frame.place)}, .tick = way[index]});
            cells_gone = 0;
        }
        add(std::move(objective));
    }
    return subgoals;
}

} // namespace ledgehop::solver
