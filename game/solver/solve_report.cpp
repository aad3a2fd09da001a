#include "solver/solve_report.hpp"

#include "solver/review/checkpoints.hpp"
#include "solver/review/tidying.hpp"
#include "solver/review/timing.hpp"
#include "solver/review/tour.hpp"

namespace ledgehop::solver {
namespace {

class ReportBuilder {
public:
    ReportBuilder(const sim::Rules& rules, const Request& request, Pickups pickups,
                  const std::function<void(const SolveReport&)>& on_update)
        : deadline_{request.deadline}, pickups_{pickups}, on_update_{on_update},
          explorer_{rules, request} {
        if (pickups != Pickups::ignored)
            all_pickups_ = list_pickups(*rules.level, explorer_.start());
    }

    /// `so_far` may have a route already.
    void run(std::optional<KnownRoute> known, SolveReport so_far) {
        report_ = std::move(so_far);
        if (!report_.route)
            find_route(std::move(known));
        try {
            if (report_.route)
                review(InputSequence{*report_.route});
            else if (pickups_ == Pickups::checked)
                check_pickups({explorer_, explorer_.start(), {}});
        } catch (const OutOfTime&) {
            // What has been found so far stands.
        }
        report_.phase = SolveReport::Phase::done;
        on_update_(report_);
    }

private:
    void find_route(std::optional<KnownRoute> known) {
        Clock::time_point deadline = deadline_;
        // A search that finds nothing uses all its time, and the pickups need some.
        if (pickups_ == Pickups::checked && !all_pickups_.empty())
            deadline -= share_of_time(deadline, 20);
        Clock::time_point next_update;
        Result found = explorer_.find_route(deadline, report_.proof.has_value(), std::move(known),
                                            [&](const Status& status) {
                                                if (Clock::now() < next_update)
                                                    return;
                                                report_search(status);
                                                next_update = Clock::now() + progress_interval / 2;
                                            });
        report_.exits = std::move(found.exits);
        if (!found.solution)
            return report_search(found.status);
        report_.phase = SolveReport::Phase::reviewing;
        report_.status = found.status;
        report_.route = std::move(found.solution);
        report_.known_route = found.known_route;
        report_.reached.clear();
    }

    void report_search(const Status& status) {
        report_.status = status;
        report_.reached = explorer_.reached().cells();
        on_update_(report_);
    }

    void review(InputSequence first_route) {
        const bool takes_all = pickups_ == Pickups::taken;
        SimulatedRun run = report_route(std::move(first_route));
        if (takes_all)
            run = report_route(tour_of(explorer_, run, all_pickups_));
        run =
            report_route(tidied(explorer_, run, takes_all ? all_pickups_ : std::vector<Pickup>{}));
        report_.tightest = find_tightest(explorer_, run);
        report_.is_timed = true;
        on_update_(report_);
        report_.dead_checkpoints = find_dead_checkpoints(explorer_, run);
        report_.are_checkpoints_tried = true;
        if (pickups_ == Pickups::checked) {
            on_update_(report_);
            check_pickups(run);
        }
    }

    SimulatedRun report_route(InputSequence route) {
        SimulatedRun run{explorer_, explorer_.start(), std::move(route)};
        if (pickups_ == Pickups::taken)
            report_.missed = cells_left_in(run.world_at(run.length()));
        report_.route = run.inputs().track();
        report_.path.clear();
        for (int tick = 1; tick <= run.length(); ++tick)
            report_.path.push_back(run.frame(tick).place);
        on_update_(report_);
        return run;
    }

    [[nodiscard]] std::vector<level::Cell> cells_left_in(const sim::World& world) const {
        std::vector<Pickup> left = all_pickups_;
        std::erase_if(left, [&](const Pickup& pickup) { return pickup.is_taken(world); });
        return cells_of(left);
    }

    void check_pickups(const SimulatedRun& run) {
        report_.out_of_reach = cells_of(find_pickups(explorer_, run, all_pickups_).out_of_reach);
    }

    Clock::time_point deadline_;
    Pickups pickups_;
    const std::function<void(const SolveReport&)>& on_update_;
    Explorer explorer_;
    std::vector<Pickup> all_pickups_;
    SolveReport report_;
};

} // namespace

void solve_and_review(const sim::Rules& rules, const Request& request, Pickups pickups,
                      const std::function<void(const SolveReport&)>& on_update) {
    std::optional<KnownRoute> known =
        request.searches_first ? std::nullopt : best_known_route(rules, request);
    SolveReport report;
    if (known && known->wins) {
        report.phase = SolveReport::Phase::reviewing;
        report.route = known->keys;
        report.path = known->path;
        report.known_route = known->index;
        on_update(report);
    } else {
        report.proof = prove_impossible(*rules.level);
    }
    ReportBuilder{rules, request, pickups, on_update}.run(std::move(known), std::move(report));
}

} // namespace ledgehop::solver
