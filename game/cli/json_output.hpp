// The lines of JSON that `sim` and `solve` print for programs. Their texts are always in English.
#pragma once

#include "host/worker/batch.hpp"
#include "maps/cell_names.hpp"
#include "solver/solve_report.hpp"

#include <optional>
#include <string>

namespace ledgehop::cli {

[[nodiscard]] std::string json_of_run(const host::BatchResult& result,
                                      const level::Catalog& catalog);

/// What `solve` found out about one map. The map is solved if the report has a route.
struct SolveOutcome {
    std::optional<std::string> file; ///< Only for a stage of a pack.
    solver::SolveReport report{};
    std::string exit{};   ///< The named exit by which the route ends, if any.
    std::string reason{}; ///< Why there is no route.
    bool is_impossible = false;
    bool lists_missed_pickups = false;
    double seconds = 0;
};

/// Leaves out the fields of any part of the review that was not reached.
[[nodiscard]] std::string json_of_solve(const SolveOutcome& outcome,
                                        const maps::CellNames& name_of);

} // namespace ledgehop::cli
