#include "solver/appraisal.hpp"

#include "sim/step.hpp"
#include "solver/explorer.hpp"

namespace ledgehop::solver {

void appraise(const sim::Rules& rules, Limits limits,
              const std::function<void(const Appraisal&)>& on_news) {
    Appraisal news;
    news.proof = prove_impossible(*rules.level);
    Explorer explorer{rules, limits.deadline};
    Clock::time_point next_news;
    const Result found =
        explorer.find_route(limits, news.proof.has_value(), [&](const Status& status) {
            if (Clock::now() < next_news)
                return;
            news.status = status;
            news.reached = explorer.reached().cells();
            on_news(news);
            next_news = Clock::now() + progress_interval / 2;
        });
    news.status = found.status;
    news.route = found.solution;
    news.reached = news.route ? std::vector<level::Cell>{} : explorer.reached().cells();
    sim::World world = explorer.start();
    sim::TickReport report;
    while (news.route && world.tick < news.route->length()) {
        sim::step(world, news.route->at(world.tick + 1), rules, report);
        news.path.push_back(world.player.body.box.center());
    }
    news.progress = Appraisal::Progress::done;
    on_news(news);
}

} // namespace ledgehop::solver
