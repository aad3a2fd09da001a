#include "importer/ends.hpp"

#include "base/messages.hpp"
#include "importer/cell_set.hpp"
#include "importer/explorer.hpp"
#include "importer/passages.hpp"

#include <algorithm>

namespace ledgehop::importer {
namespace {

using level::Cell;
using solver::FootholdFinder;

constexpr int most_parts_tried = 200;

struct Moves {
    bool wall_jump = false;
    int air_jumps = 0;
};

/// From the least to the most.
constexpr std::array<Moves, 8> extra_moves{{{false, 0},
                                            {false, 1},
                                            {true, 0},
                                            {true, 1},
                                            {true, 2},
                                            {true, 3},
                                            {true, 5},
                                            {true, level::most_air_jumps}}};

class EndFinder {
public:
    EndFinder(const maps::MapFile& map, const level::Catalog& catalog, LegendDraft& draft)
        : map_{map}, stage_{map.stage}, catalog_{catalog}, draft_{draft},
          explorer_{stage_, catalog} {
        for (const Cell goal : stage_.find(level::tiles::goals))
            goals_.insert(goal);
        for (const level::Placement& enemy : stage_.enemies())
            if (catalog.at(enemy.kind).body.harmful)
                level::for_each_cell(stage_, enemy.cell.box().grown(3 * tile_size, tile_size),
                                     [&](Cell cell) { threatened_.insert(cell); });
        for (int column = 0; column < stage_.columns(); ++column)
            for (int row = stage_.rows() - 1; row >= 0; --row)
                if (is_ground({column, row}) && explorer_.is_in_play({column, row}))
                    places_.push_back({column, row});
        // A place in water or near an enemy is a last resort.
        std::ranges::stable_partition(places_, [&](Cell cell) { return is_safe(cell); });
    }

    void run(const StartClues& clues) {
        const Cell start = settle_start(clues);
        if (level::has_guardian(stage_, catalog_))
            return;
        if (goals_.empty())
            return place_goal(start);
        drop_early_goals(start);
        open_bricks(start, *goals_.begin());
        // A device such as a fan may get the player further than the search can tell.
        const bool has_devices =
            std::ranges::any_of(stage_.enemies(), [&](const level::Placement& body) {
                return body.kind != "door" && catalog_.at(body.kind).is(level::opens_ways);
            });
        if (!has_devices && !give_moves(start, goals_))
            say_out_of_reach(*goals_.begin());
    }

private:
    [[nodiscard]] bool is_ground(Cell cell) const {
        return !stage_.has(cell,
                           level::tiles::terrain | level::tiles::springs | level::tiles::goals) &&
               stage_.has({cell.column, cell.row + 1}, level::tiles::ground);
    }

    [[nodiscard]] bool is_safe(Cell cell) const {
        const auto is_bad = [&](Cell other) { return stage_.has(other, level::tiles::hazards); };
        const bool is_a_perch = !stage_.has(cell + Cell{-1, 1}, level::tiles::ground) &&
                                !stage_.has(cell + Cell{1, 1}, level::tiles::ground);
        return stage_.at(cell).empty() && cell.row > 0 && !is_a_perch &&
               !threatened_.contains(cell) &&
               std::ranges::none_of(level::neighbours_of(cell), is_bad);
    }

    /// The user's own settings stand.
    [[nodiscard]] FootholdFinder finder_with(Moves moves) const {
        maps::PlayerSettings settings = map_.settings.player;
        settings.wall_jump = settings.wall_jump.value_or(moves.wall_jump);
        settings.air_jumps = settings.air_jumps.value_or(moves.air_jumps);
        return explorer_.finder_with(settings);
    }

    void put(const std::string& word, Cell cell, const std::string& reason,
             bool is_doubtful = true) {
        draft_.put(word, cell, map_.name_of, reason, is_doubtful);
    }

    [[nodiscard]] bool is_guessed(std::string_view word) const {
        return std::ranges::any_of(draft_.guesses(), [&](const Guess& guess) {
            return guess.line.key == word && !guess.is_given;
        });
    }

    /// A flag along the way must not end the stage.
    void drop_early_goals(Cell start) {
        constexpr std::size_t most_goals = 200;
        if (!is_guessed("goal") || goals_.size() > most_goals)
            return;
        const auto way_to = [&](Cell goal) { return cells_between(start, goal); };
        const Cell last = *std::ranges::max_element(goals_, {}, way_to);
        std::erase_if(goals_, [&](Cell goal) {
            const bool is_early =
                way_to(goal) * 3 < way_to(last) * 2 && std::abs(goal.column - last.column) > 4;
            if (is_early)
                put("air", goal, tr("it would be a goal, but the stage goes on to a further one"));
            return is_early;
        });
    }

    /// In a map for this game, such bricks wait for a bomb or the like.
    void open_bricks(Cell start, Cell goal) {
        if (!is_guessed("brick"))
            return;
        const std::vector<Cell> bricks = bricks_between(stage_, start, goal);
        for (const Cell cell : bricks)
            put("air", cell, tr("bricks bar the way there, and break only from below"));
        explorer_.open(bricks);
    }

    void give(Moves moves, const std::string& reason) {
        given_ = moves;
        if (moves.wall_jump)
            draft_.set("wall_jump", "true", reason, true);
        if (moves.air_jumps > 0)
            draft_.set("air_jumps", std::to_string(moves.air_jumps), reason, true);
    }

    void say_out_of_reach(Cell goal) {
        give({true, 1}, tr("it may help, since no way was found"));
        draft_.doubts.push_back(
            tr("no way was found to the goal at {}, even with wall jumps and jumps in the air",
               map_.name_of(goal)));
    }

    /// Gives the fewest moves that get the player to one of the cells, and returns that cell.
    std::optional<Cell> give_moves(Cell start, const std::set<Cell>& wanted) {
        const auto reach_with = [&](Moves moves) {
            return explorer_.reach(finder_with(moves), start, wanted);
        };
        if (const std::optional<Cell> found = reach_with(extra_moves.front()))
            return found;
        const std::optional<Cell> at_most = reach_with(extra_moves.back());
        for (std::size_t index = 1; at_most && index < extra_moves.size(); ++index) {
            const Moves moves = extra_moves.at(index);
            const std::optional<Cell> found =
                index + 1 < extra_moves.size() ? reach_with(moves) : at_most;
            if (!found)
                continue;
            give(moves, tr("no way to the goal was found without it"));
            return found;
        }
        return std::nullopt;
    }

    Cell settle_start(const StartClues& clues) {
        std::vector<Cell> markers = stage_.find(level::tile::player);
        std::ranges::stable_sort(markers, {}, &Cell::column);
        const std::optional<Cell> stated = markers.empty() ? clues.entrance : markers.front();
        if (stated && can_start_at(*stated)) {
            if (markers.size() > 1)
                put("player", *stated, tr("the leftmost of the map's {} starts", markers.size()));
            else if (markers.empty())
                put("player", *stated, tr("the player comes in by the door there"), false);
            return *stated;
        }
        if (places_.empty())
            throw base::FileError{map_.problems.file(), "",
                                  tr("has no ground to stand on, as far as its names and its shape "
                                     "tell; say in a legend what is solid")};
        if (!stated) {
            const Cell found = find_start(clues.first_room);
            put("player", found,
                clues.first_room && clues.first_room->contains(found)
                    ? tr("the world has no start, and this is its first level")
                    : tr("the map has no start, and this is one end of it"));
            return found;
        }
        const Cell nearest = *std::ranges::min_element(
            places_, {}, [&](Cell cell) { return cells_between(cell, *stated); });
        put("player", nearest,
            tr("the map's own start, at {}, is in a wall or over a drop", map_.name_of(*stated)));
        return nearest;
    }

    /// A device may save a player who seems to have nowhere to stand.
    [[nodiscard]] bool can_start_at(Cell cell) const {
        return stage_.contains(cell) &&
               !stage_.has(cell, level::tiles::walls | level::tiles::slopes) &&
               (finder_with({}).lands_safely(cell) ||
                (stage_.has(cell, level::tile::player) &&
                 level::places_any(stage_, catalog_, level::opens_ways)));
    }

    /// The ground of the walled-off part of the map that has the most of it. The part that has the
    /// highest ground counts half, since that may be only the roof of the others.
    [[nodiscard]] std::map<Cell, int> largest_part() const {
        const Cell highest = *std::ranges::min_element(places_);
        const auto worth = [&](const std::map<Cell, int>& part) {
            return part.size() * (part.contains(highest) ? 1 : 2);
        };
        std::map<Cell, int> largest;
        std::set<Cell> seen;
        for (int tries = 0; const Cell place : places_) {
            if (seen.contains(place) || ++tries > most_parts_tried)
                continue;
            std::map<Cell, int> part = explorer_.steps_from(place);
            for (const auto& [cell, steps] : part)
                seen.insert(cell);
            if (worth(part) > worth(largest))
                largest = std::move(part);
        }
        return largest;
    }

    /// The furthest place from the goal, where the left counts double; or with no goal, a low place
    /// at the left. In a world, that place is in the first room.
    [[nodiscard]] Cell find_start(std::optional<level::CellRange> first_room) const {
        const Cell goal = goals_.empty() ? Cell{} : std::ranges::max(goals_, {}, &Cell::column);
        std::map<Cell, int> part = largest_part();
        // A start in a pocket with the goal would leave out the stage.
        if (std::map<Cell, int> with_goal = explorer_.steps_from(goal);
            !goals_.empty() && with_goal.size() * 5 >= part.size())
            part = std::move(with_goal);
        const auto worth = [&](Cell cell) -> std::int64_t {
            if (goals_.empty())
                return cell.row - 4 * cell.column;
            const auto [across, down] = cell - goal;
            return std::int64_t{across} * across * (across < 0 ? 4 : 1) + std::int64_t{down} * down;
        };
        return *std::ranges::max_element(places_, {}, [&](Cell cell) {
            return std::tuple{part.contains(cell), first_room && first_room->contains(cell),
                              is_safe(cell), worth(cell)};
        });
    }

    /// The player gets the moves to reach the last tenth of the longest way through the map. The
    /// goal goes as near the very end as those moves reach.
    void place_goal(Cell start) {
        const std::map<Cell, int> on_ground = explorer_.steps_from(start);
        std::map<Cell, int> steps = on_ground; // Of the free cells.
        std::set<Cell> taken;
        for (const level::Placement& body : stage_.enemies())
            taken.insert(body.cell);
        std::erase_if(steps, [&](const auto& each) {
            return !stage_.at(each.first).without(level::tile::water).empty() ||
                   each.first == start || taken.contains(each.first);
        });
        const auto is_wet = [&](const auto& each) {
            return stage_.has(each.first, level::tile::water);
        };
        if (std::ranges::count_if(steps, is_wet) * 2 < std::ssize(steps))
            std::erase_if(steps, is_wet);
        if (steps.empty())
            throw base::FileError{map_.problems.file(), "", tr("has no room for a goal")};
        const auto by_steps = [](const auto& each) { return std::pair{each.second, each.first}; };
        const std::pair<Cell, int> furthest = *std::ranges::max_element(steps, {}, by_steps);
        const auto beyond = [&](int percent) {
            std::set<Cell> cells;
            for (const auto& [cell, count] : steps)
                if (std::int64_t{count} * 100 >= std::int64_t{furthest.second} * percent)
                    cells.insert(cell);
            return cells;
        };

        Cell goal = furthest.first;
        open_bricks(start, goal);
        if (const std::optional<Cell> found = give_moves(start, beyond(90))) {
            std::optional<Cell> further;
            for (int percent = 99; !further && percent > 90; percent -= 3)
                further = explorer_.reach(finder_with(given_), *found, beyond(percent));
            goal = walk_on(further.value_or(*found), on_ground, steps);
        } else {
            say_out_of_reach(goal);
        }
        put("goal", goal,
            goal == furthest.first
                ? tr("the map has none, and this is the ground furthest from the start")
                : tr("the map has none, and this is near its far end"));
    }

    /// Follows the ground for as long as that leads further from the start, to its last free cell.
    [[nodiscard]] static Cell walk_on(Cell cell, const std::map<Cell, int>& steps,
                                      const std::map<Cell, int>& free) {
        Cell last_free = cell;
        for (const Cell way : {Cell{1, 0}, Cell{-1, 0}}) {
            while (steps.contains(cell + way) && steps.at(cell + way) > steps.at(cell)) {
                cell = cell + way;
                last_free = free.contains(cell) ? cell : last_free;
            }
        }
        return last_free;
    }

    const maps::MapFile& map_;
    const level::StageMap& stage_;
    const level::Catalog& catalog_;
    LegendDraft& draft_;
    Explorer explorer_;
    Moves given_;
    std::set<Cell> goals_;
    std::set<Cell> threatened_;
    std::vector<Cell> places_; ///< Cells to stand in: safe cells first, then from left to right.
};

} // namespace

void guess_ends(const maps::MapFile& map, const level::Catalog& catalog, const StartClues& clues,
                LegendDraft& draft) {
    EndFinder{map, catalog, draft}.run(clues);
}

} // namespace ledgehop::importer
