#include "solver/search_job.hpp"

#include "host/worker/wire.hpp"

namespace ledgehop::solver {

template <class Archive>
void serialize(Archive& archive, Result& result) {
    auto& [solution, status] = result;
    archive(solution);
    host::flat(archive, status);
}

namespace {

struct SearchJob {
    Limits limits; ///< The steady clock is the same in every process.

    void operator()(const sim::Rules& rules, const host::Post& post) const {
        const auto post_status = [&](const Status& status) {
            post(host::encode(Result{std::nullopt, status}));
        };
        post(host::encode(solve(rules, limits, post_status)));
    }

    template <class Archive>
    void serialize(Archive& archive) {
        host::flat(archive, limits);
    }
};

} // namespace

host::RunningJob start_search(const host::Game& game, Limits limits,
                              std::function<void(const Result&)> on_news) {
    return {game, SearchJob{limits}, [on_news = std::move(on_news)](std::string_view bytes) {
                on_news(host::decode<Result>(bytes));
            }};
}

} // namespace ledgehop::solver
