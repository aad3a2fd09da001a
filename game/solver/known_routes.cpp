#include "solver/known_routes.hpp"

#include "host/worker/tick_loop.hpp"
#include "solver/search/footing.hpp"

namespace ledgehop::solver {

std::optional<KnownRoute> best_known_route(const sim::Rules& rules, const Request& request) {
    std::optional<KnownRoute> best;
    for (std::size_t index = 0; index < request.known_routes.size(); ++index) {
        KnownRoute route{index, request.known_routes[index], {}};
        // What two players can do together does not show that one can win.
        if (route.keys.length() == 0 || route.keys.is_co_op())
            continue;
        sim::World world = host::start_world(rules);
        host::run_ticks(world, rules, {route.keys, route.keys.length()},
                        [&](const sim::World& now, const sim::TickReport& /*report*/) {
                            route.path.push_back(place_of(now));
                            return now.deaths == 0 && Clock::now() < request.deadline;
                        });
        route.keys.cut(world.tick);
        route.clears = world.outcome == sim::Outcome::cleared && world.deaths == 0;
        route.wins = route.clears && world.exit == request.exit;
        if (route.wins)
            return route;
        if (!best || !best->clears)
            best = std::move(route);
    }
    return best;
}

} // namespace ledgehop::solver
