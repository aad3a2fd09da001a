#include "solver/request_wire.hpp"
#include "solver/solve_report.hpp"

namespace ledgehop::solver {
namespace {

/// Cells side by side. Sending an area as runs keeps the report of a huge map small.
struct CellRun {
    level::Cell first;
    int count = 0;
};

std::vector<CellRun> runs_of(const std::vector<level::Cell>& cells) {
    std::vector<CellRun> runs;
    for (const level::Cell cell : cells) {
        if (runs.empty() || runs.back().first.row != cell.row ||
            runs.back().first.column + runs.back().count != cell.column)
            runs.push_back({cell});
        ++runs.back().count;
    }
    return runs;
}

std::vector<level::Cell> cells_in(const std::vector<CellRun>& runs) {
    std::vector<level::Cell> cells;
    for (const auto [first, count] : runs)
        for (int step = 0; step < count; ++step)
            cells.push_back({first.column + step, first.row});
    return cells;
}

} // namespace

template <class Archive>
void serialize(Archive& archive, SolveReport& report) {
    auto& [phase, status, route, path, reached, proof, exits, known_route, tightest,
           dead_checkpoints, out_of_reach, missed, is_timed, are_checkpoints_tried] = report;
    std::vector<CellRun> runs = runs_of(reached);
    archive(route, proof, exits, known_route, is_timed, are_checkpoints_tried);
    host::flat(archive, phase, status, path, runs, tightest, dead_checkpoints, out_of_reach,
               missed);
    if constexpr (Archive::is_loading::value)
        reached = cells_in(runs);
}

namespace {

struct SolveReportJob {
    using Output = SolveReport;

    Request request;
    Pickups pickups = Pickups::ignored;

    void operator()(const sim::Rules& rules, const host::Post<Output>& post) const {
        solve_and_review(rules, request, pickups, post);
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(request);
        host::flat(archive, pickups);
    }
};

} // namespace

host::RunningJob start_solve_report(const host::Game& game, const Request& request,
                                    std::function<void(const SolveReport&)> on_update,
                                    Pickups pickups) {
    return {game, SolveReportJob{request, pickups}, std::move(on_update)};
}

} // namespace ledgehop::solver
