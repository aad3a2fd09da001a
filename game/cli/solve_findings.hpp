#pragma once

#include "maps/cell_names.hpp"
#include "solver/solve_report.hpp"

#include <string>
#include <string_view>

namespace ledgehop::cli {

/// As a JSON string.
[[nodiscard]] std::string json_text(std::string_view text);

/// What the review of a route found, as JSON fields that each start with a comma. A part of it that
/// there was no time for has none.
[[nodiscard]] std::string fields_of_review(const solver::SolveReport& found, bool takes_all,
                                           const maps::CellNames& name_of);

void warn_of_review(const solver::SolveReport& found, const std::string& map,
                    const maps::CellNames& name_of);

} // namespace ledgehop::cli
