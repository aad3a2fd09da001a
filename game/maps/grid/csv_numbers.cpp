#include "maps/grid/csv_numbers.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "maps/grid/strangers.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::maps {
namespace {

/// No tileset is this large, so a file with more is not a map.
constexpr std::size_t most_distinct_numbers = 10'000;

bool is_ours(std::int64_t number) {
    return number == -1 || number == 0 ||
           !level::tiles_with(&level::TileType::number, number).empty();
}

} // namespace

std::optional<std::int64_t> number_in_cell(std::string_view text) {
    std::string with_point{text.substr(0, 64)};
    std::ranges::replace(with_point, ',', '.');
    const std::optional<double> number =
        text.size() <= 64 ? base::parse_number(with_point) : std::nullopt;
    if (!number || *number != std::trunc(*number) || std::abs(*number) > 1e15)
        return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

NumberCounts::Tally& NumberCounts::tally_for(std::int64_t number, level::Cell cell,
                                             base::Problems& problems) {
    if (tallies_.size() > most_distinct_numbers)
        problems.fail("", tr("has more than 10,000 different numbers, so it is not a map"));
    return tallies_.emplace(number, Tally{0, cell}).first->second;
}

void NumberCounts::judge(const CellNames& names, base::Problems& problems) const {
    const bool from_tiled = tallies_.contains(-1) && tallies_.size() > 1;
    const auto known = [](const auto& entry) { return is_ours(entry.first); };
    if (!from_tiled && std::ranges::all_of(tallies_, known))
        return;

    std::string message = from_tiled
                              ? tr("has both -1 and other numbers, like Tiled's CSV export, where "
                                   "-1 is empty and 0 is a real tile; here 0 would be air. Open "
                                   "the Tiled map itself, or say what the numbers mean.")
                              : tr("has numbers that mean nothing here (0 is air, 1 solid, 2 a "
                                   "platform), so it may come from another game.");
    std::vector<std::string> unexplained;
    for (const auto& [number, tally] : tallies_) {
        message += "\n  " + tr_count("{1}: {0} cell, first at {2}", "{1}: {0} cells, first at {2}",
                                     tally.count, number, names(tally.first));
        if (number != -1 && (from_tiled || !is_ours(number)))
            unexplained.push_back(std::to_string(number));
    }
    problems.error("", message + "\n" + draft_legend(problems.file(), unexplained));
}

} // namespace ledgehop::maps
