#include "importer/guessing/markers.hpp"

#include "base/messages.hpp"
#include "importer/cell_set.hpp"

#include <algorithm>

namespace ledgehop::importer {
namespace {

using level::Cell;
using maps::MapItem;
using Basis = Classification::Basis;

/// Things that are no more cells apart than this are in one place.
constexpr int near = 4;

struct Marker {
    const MapItem* item;
    Classification* result;

    [[nodiscard]] Cell cell() const { return item->cells.front(); }

    void become(const char* word, std::string reason, bool is_doubtful = false) const {
        *result = {Basis::own,        Category::word, word,        selector_of(*item),
                   std::move(reason), false,          is_doubtful, result->leads_to};
    }
};

template <class Test>
std::vector<Marker> markers_where(ImportContext& context, Test test) {
    std::vector<Marker> markers;
    context.for_each([&](const MapItem& item, Classification& result) {
        if (test(result))
            markers.push_back({&item, &result});
    });
    return markers;
}

class EndChooser {
public:
    EndChooser(ImportContext& context, const StageOrder& order)
        : context_{context}, order_{order} {}

    std::optional<Cell> run() {
        for (const Marker& door : doors())
            if (stage_after(door) == order_.own && !door.result->leads_to.value().door.empty())
                door.become("door", tr("it leads to the door that it names"));
        start_ = choose_start();
        const std::optional<Cell> entrance = start_ ? std::nullopt : choose_entrance();
        start_ = start_ ? start_ : entrance;
        choose_goal();
        return entrance;
    }

private:
    [[nodiscard]] std::vector<Marker> doors() const {
        return markers_where(context_, [](const Classification& result) {
            return result.basis != Basis::given && (result.category == Category::door ||
                                                    (result.word == "goal" && result.leads_to));
        });
    }

    /// Nothing for a door that names no level of the project.
    [[nodiscard]] std::optional<std::size_t> stage_after(const Marker& door) const {
        const std::optional<Destination>& place = door.result->leads_to;
        return place && place->level ? std::optional{order_.of_levels.at(*place->level)}
                                     : std::nullopt;
    }

    [[nodiscard]] int distance_of(const Marker& marker) const {
        return cells_between(marker.cell(), start_.value_or(Cell{-100'000'000, marker.cell().row}));
    }

    /// The first of the likeliest markers. In a stage of rooms, that is in the first room with any.
    std::optional<Cell> choose_start() {
        const std::vector<Marker> markers = markers_where(
            context_, [](const Classification& result) { return result.word == "player"; });
        if (markers.empty())
            return std::nullopt;
        // A layer of many spawns is less likely to be the player's than a layer of one.
        std::map<std::size_t, int> by_layer;
        for (const Marker& marker : markers)
            ++by_layer[marker.item->layer];
        const auto strength = [&](const Marker& marker) {
            return std::tuple{marker.result->basis, marker.result->category != Category::spawn,
                              marker.result->basis == Basis::layer &&
                                  by_layer[marker.item->layer] == 1};
        };
        // Of two tiles, the start is the one that is used once, or comes first in its tileset.
        const Marker chosen = *std::ranges::max_element(markers, {}, [&](const Marker& marker) {
            return std::tuple{strength(marker), marker.item->cells.size() == 1,
                              marker.item->is_object ? 0 : -marker.item->info.number.value_or(0)};
        });
        if (markers.size() == 1 || chosen.result->basis == Basis::given)
            return chosen.cell();
        const bool has_equals = std::ranges::count(markers, strength(chosen), strength) > 1;
        for (const Marker& other : markers) {
            if (other.result == chosen.result)
                continue;
            if (by_layer[other.item->layer] == 2 && other.item->layer == chosen.item->layer &&
                !other.item->is_object && other.result->basis == Basis::layer) {
                other.become("goal", tr("the other tile in the start's layer"));
                continue;
            }
            other.result->word = "air";
            other.result->reason = tr("something else is more likely the start");
        }
        if (chosen.item->is_object)
            chosen.become("player", tr("the first of the markers that could be the start"),
                          has_equals);
        return chosen.cell();
    }

    /// The door that an earlier stage leads to, or that leads back there. A map that is imported
    /// alone is entered by the leftmost of its ways out.
    [[nodiscard]] std::optional<Cell> choose_entrance() const {
        const auto rank = [&](const Marker& door) {
            return std::tuple{std::ranges::count(order_.entrances, door.item->info.object) == 0,
                              stage_after(door).value_or(SIZE_MAX) >= order_.own,
                              door.cell().column};
        };
        std::vector<Marker> ways_in = doors();
        std::erase_if(ways_in, [&](const Marker& door) {
            return !door.result->leads_to && std::get<0>(rank(door));
        });
        if (ways_in.empty())
            return std::nullopt;
        const Marker best = *std::ranges::min_element(ways_in, {}, rank);
        const bool is_a_guess = std::get<0>(rank(best)) && std::get<1>(rank(best));
        return is_a_guess && (ways_in.size() < 2 || stage_after(best)) ? std::nullopt
                                                                       : std::optional{best.cell()};
    }

    void choose_goal() {
        const std::vector<Marker> all_doors = doors();
        for (const Marker& door : all_doors) {
            door.result->word = "air";
            door.result->reason = tr("a door that is not the stage's way out");
        }
        const std::vector<Marker> goals = markers_where(
            context_, [](const Classification& result) { return result.word == "goal"; });
        if (!goals.empty())
            return keep_furthest_of_a_world(goals);

        // A door to a later stage comes first, and a door that names no place comes last.
        const auto rank = [&](const Marker& door) {
            const std::size_t next = stage_after(door).value_or(order_.own);
            return std::tuple{next == order_.own + 1, next > order_.own,
                              door.result->leads_to && !stage_after(door), distance_of(door)};
        };
        const CellSet floor =
            cells_where(context_, [](const MapItem& /*item*/, const Classification& result) {
                return result.is_floor();
            });
        std::vector<Marker> ways_out = all_doors;
        std::erase_if(ways_out, [&](const Marker& door) {
            if (stage_after(door) > order_.own)
                return false;
            return (distance_of(door) <= (door.result->leads_to ? 1 : near) && is_large()) ||
                   distance_of(door) == 0 ||
                   (!door.result->leads_to && bars_a_passage(*door.item, floor)) ||
                   (has_rooms() && (!door.result->leads_to || stage_after(door)));
        });
        if (ways_out.empty())
            return promote_lone_checkpoint();
        const Marker best = *std::ranges::max_element(ways_out, {}, rank);
        if (best.result->leads_to)
            best.become("goal", tr("it leads to another map"));
        else
            best.become("goal", tr("there is no other goal, and this is a door"), true);
    }

    /// Whether the door fills a gap in a wall, with more of the map on both sides.
    [[nodiscard]] bool bars_a_passage(const MapItem& door, const CellSet& floor) const {
        const Cell foot = door.cells.front();
        const int height = static_cast<int>(std::clamp(std::round(door.size.y), 1.0, 8.0));
        const Cell lintel = foot - Cell{0, height};
        const auto is_open_toward = [&](int way) {
            return !floor.has(foot + Cell{way, 0}) && !floor.has(foot + Cell{2 * way, 0});
        };
        return door.is_object && door.size.x * 1.5 < door.size.y && floor.has(lintel) &&
               is_open_toward(-1) && is_open_toward(1) && foot.column > near &&
               foot.column < columns() - near;
    }

    /// A world's rooms often mark their edges as exits, and the first of them must not end it.
    void keep_furthest_of_a_world(const std::vector<Marker>& goals) const {
        const Marker last = *std::ranges::max_element(
            goals, {}, [&](const Marker& goal) { return distance_of(goal); });
        for (const Marker& goal : goals)
            if (has_rooms() && goal.item->is_object && goal.result->basis != Basis::given &&
                cells_between(goal.cell(), last.cell()) > near)
                goal.become("air", tr("the world goes on beyond it"), true);
    }

    /// Some games call the end of a level its checkpoint. A checkpoint half way along is no end.
    void promote_lone_checkpoint() const {
        const std::vector<Marker> flags = markers_where(
            context_, [](const Classification& result) { return result.word == "checkpoint"; });
        if (start_ && flags.size() == 1 && flags[0].item->cells.size() == 1 &&
            flags[0].result->basis != Basis::given && !has_rooms() &&
            std::int64_t{distance_of(flags[0])} * 10 >= columns() * 6)
            flags[0].become(
                "goal", tr("the map has one checkpoint, far from its start, and no goal"), true);
    }

    [[nodiscard]] bool has_rooms() const { return !context_.inventory.header.rooms.empty(); }
    [[nodiscard]] bool is_large() const { return columns() > std::int64_t{3} * near; }
    [[nodiscard]] std::int64_t columns() const {
        return context_.inventory.header.bounds.value_or(maps::CellBox{}).columns;
    }

    ImportContext& context_;
    const StageOrder& order_;
    std::optional<Cell> start_;
};

} // namespace

std::optional<Cell> choose_ends(ImportContext& context, const StageOrder& order) {
    return EndChooser{context, order}.run();
}

} // namespace ledgehop::importer
