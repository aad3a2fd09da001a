#include "solver/search_job.hpp"

#include "host/worker/wire.hpp"

namespace ledgehop::solver {

template <class Archive>
void serialize(Archive& archive, Result& result) {
    auto& [solution, status, exits] = result;
    archive(solution, exits);
    host::flat(archive, status);
}

namespace {

struct SearchJob {
    using Output = Result;

    Limits limits; ///< The steady clock is the same in every process.
    std::string exit;

    void operator()(const sim::Rules& rules, const host::Post<Result>& post) const {
        post(solve(
            rules, limits,
            [&](const Status& status) {
                post({std::nullopt, status});
            },
            exit));
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(exit);
        host::flat(archive, limits);
    }
};

} // namespace

host::RunningJob start_search(const host::Game& game, Limits limits,
                              std::function<void(const Result&)> on_update,
                              const std::string& exit) {
    return {game, SearchJob{limits, exit}, std::move(on_update)};
}

} // namespace ledgehop::solver
