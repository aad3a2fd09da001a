#include "cli/solve_findings.hpp"

#include "base/messages.hpp"
#include "solver/input_sequence.hpp"
#include "trace/diagnostics.hpp"
#include "trace/escape.hpp"

#include <fmt/format.h>

namespace ledgehop::cli {
namespace {

std::string json_cell(level::Cell cell, const maps::CellNames& name_of) {
    return json_text(name_of.describe(cell).english());
}

std::string json_cells(const std::vector<level::Cell>& cells, const maps::CellNames& name_of) {
    std::string list;
    for (const level::Cell cell : cells)
        list += (list.empty() ? "" : ",") + json_cell(cell, name_of);
    return '[' + list + ']';
}

std::string json_moment(const solver::TightMoment& moment, const maps::CellNames& name_of) {
    level::Cell cell = level::cell_of(moment.place);
    cell.row = std::max(cell.row, 0); // The sky above a map has no names.
    return fmt::format(
        R"({{"window":{},"early":{},"late":{},"tick":{},"cell":{},"column":{},"row":{}}})",
        moment.window(), moment.early, moment.late, moment.tick, json_cell(cell, name_of),
        cell.column, cell.row);
}

} // namespace

std::string json_text(std::string_view text) {
    std::string quoted;
    trace::append_json_text(quoted, text);
    return quoted;
}

std::string fields_of_review(const solver::SolveReport& found, bool takes_all,
                             const maps::CellNames& name_of) {
    std::string fields;
    if (found.route)
        fields += fmt::format(R"(,"presses":{})", solver::count_presses(*found.route));
    if (found.is_timed)
        fields += R"(,"tightest":)" +
                  (found.tightest ? json_moment(*found.tightest, name_of) : std::string{"null"});
    if (found.are_checkpoints_tried)
        fields += R"(,"dead_checkpoints":)" + json_cells(found.dead_checkpoints, name_of);
    if (takes_all && !found.path.empty())
        fields += R"(,"missed":)" + json_cells(found.missed, name_of);
    return fields;
}

void warn_of_review(const solver::SolveReport& found, const std::string& map,
                    const maps::CellNames& name_of) {
    for (const level::Cell cell : found.dead_checkpoints)
        trace::warn(tr("{}: {}: no way was found to win from this checkpoint after a death", map,
                       name_of(cell)));
    if (!found.missed.empty())
        trace::warn(tr("{}: not every coin and gem was taken; the first that was missed is at {}",
                       map, name_of(found.missed.front())));
    if (!found.are_checkpoints_tried)
        trace::warn(tr("{}: the review of the route was cut short; allow more --seconds", map));
}

} // namespace ledgehop::cli
