#include "solver/search_job.hpp"

#include "host/worker/tick_loop.hpp"
#include "solver/request_wire.hpp"
#include "solver/search/target.hpp"

namespace ledgehop::solver {

template <class Archive>
void serialize(Archive& archive, Result& result) {
    auto& [solution, status, exits, known_route] = result;
    archive(solution, exits, known_route);
    host::flat(archive, status);
}

namespace {

struct SearchJob {
    using Output = Result;

    Request request;

    void operator()(const sim::Rules& rules, const host::Post<Result>& post) const {
        post(solve(rules, request, [&](const Status& status) { post({std::nullopt, status}); }));
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(request);
    }
};

struct ExitsJob {
    using Output = std::optional<std::vector<std::string>>;

    void operator()(const sim::Rules& rules, const host::Post<Output>& post) const {
        const Target target = find_target(rules, host::start_world(rules), "",
                                          Clock::now() + std::chrono::seconds{5});
        post(target.are_all_seen ? Output{{target.seen.begin(), target.seen.end()}} : Output{});
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

} // namespace

host::RunningJob start_search(const host::Game& game, const Request& request,
                              std::function<void(const Result&)> on_update) {
    return {game, SearchJob{request}, std::move(on_update)};
}

std::optional<std::vector<std::string>> all_exits_of(const host::Game& game) {
    return host::run_job(game, ExitsJob{});
}

} // namespace ledgehop::solver
