#include "host/job.hpp"

#include "host/worker.hpp"

namespace ledgehop::host {

void run_job(const Game& game, const Job& job, const Post& on_post) {
    if (game.isolation == Isolation::in_process) {
        Activity unwatched;
        job(make_rules(game, unwatched), on_post);
        return;
    }
    const auto main = [&](const Channel& parent, Activity& activity) {
        job(make_rules(game, activity), [&](std::string_view bytes) { parent.send(bytes); });
    };
    Worker worker{main, sim::names_of(game.level->catalog.kinds), patience_in_batch};
    while (const std::optional<std::string> bytes = worker.receive())
        on_post(*bytes);
}

} // namespace ledgehop::host
