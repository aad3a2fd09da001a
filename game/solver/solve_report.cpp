#include "solver/solve_report.hpp"

#include "solver/review/checkpoints.hpp"
#include "solver/review/tidying.hpp"
#include "solver/review/timing.hpp"
#include "solver/review/tour.hpp"

namespace ledgehop::solver {
namespace {

class Appraiser {
public:
    Appraiser(const sim::Rules& rules, Limits limits, Pickups pickups,
              const std::function<void(const SolveReport&)>& on_news)
        : limits_{limits}, pickups_{pickups}, on_news_{on_news}, explorer_{rules, limits.deadline} {
        news_.proof = prove_impossible(*rules.level);
        if (pickups != Pickups::ignored)
            all_pickups_ = list_pickups(*rules.level, explorer_.start());
    }

    void run() {
        find_route();
        try {
            if (news_.route)
                review(InputSequence{*news_.route});
            else if (pickups_ == Pickups::surveyed)
                survey({explorer_, explorer_.start(), {}});
        } catch (const OutOfTime&) {
            // What has been found so far stands.
        }
        news_.progress = SolveReport::Progress::done;
        on_news_(news_);
    }

private:
    void find_route() {
        Limits limits = limits_;
        // A search that finds nothing uses all its time, and the pickups need some.
        if (pickups_ == Pickups::surveyed && !all_pickups_.empty())
            limits.deadline -= share_of_time(limits.deadline, 20);
        Clock::time_point next_news;
        Result found =
            explorer_.find_route(limits, news_.proof.has_value(), [&](const Status& status) {
                if (Clock::now() < next_news)
                    return;
                tell_of_search(status);
                next_news = Clock::now() + progress_interval / 2;
            });
        if (!found.solution)
            return tell_of_search(found.status);
        news_.progress = SolveReport::Progress::reviewing;
        news_.status = found.status;
        news_.route = std::move(found.solution);
        news_.reached.clear();
    }

    void tell_of_search(const Status& status) {
        news_.status = status;
        news_.reached = explorer_.reached().cells();
        on_news_(news_);
    }

    void review(InputSequence first_route) {
        const bool takes_all = pickups_ == Pickups::taken;
        SimulatedRun film = tell_of_route(std::move(first_route));
        if (takes_all)
            film = tell_of_route(
                tour_of(explorer_, film, survey_pickups(explorer_, film, all_pickups_).finds));
        film = tell_of_route(
            tidied(explorer_, film, takes_all ? all_pickups_ : std::vector<Pickup>{}));
        news_.tightest = find_tightest(explorer_, film);
        news_.is_timed = true;
        on_news_(news_);
        news_.dead_checkpoints = find_dead_checkpoints(explorer_, film);
        news_.are_checkpoints_tried = true;
        if (pickups_ == Pickups::surveyed) {
            on_news_(news_);
            survey(film);
        }
    }

    SimulatedRun tell_of_route(InputSequence route) {
        SimulatedRun film{explorer_, explorer_.start(), std::move(route)};
        if (pickups_ == Pickups::taken)
            news_.missed = cells_left_in(film.world_at(film.length()));
        news_.route = film.tape().track();
        news_.path.clear();
        for (int tick = 1; tick <= film.length(); ++tick)
            news_.path.push_back(film.frame(tick).place);
        on_news_(news_);
        return film;
    }

    [[nodiscard]] std::vector<level::Cell> cells_left_in(const sim::World& world) const {
        std::vector<Pickup> left = all_pickups_;
        std::erase_if(left, [&](const Pickup& pickup) { return pickup.is_taken(world); });
        return cells_of(left);
    }

    void survey(const SimulatedRun& film) {
        news_.out_of_reach = cells_of(survey_pickups(explorer_, film, all_pickups_).out_of_reach);
    }

    Limits limits_;
    Pickups pickups_;
    const std::function<void(const SolveReport&)>& on_news_;
    Explorer explorer_;
    std::vector<Pickup> all_pickups_;
    SolveReport news_;
};

} // namespace

void solve_and_review(const sim::Rules& rules, Limits limits, Pickups pickups,
                      const std::function<void(const SolveReport&)>& on_news) {
    Appraiser{rules, limits, pickups, on_news}.run();
}

} // namespace ledgehop::solver
