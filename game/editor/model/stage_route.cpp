#include "editor/model/stage_route.hpp"

#include "saves/stored_route.hpp"

#include <utility>

namespace ledgehop::editor {

void StageRoute::load(const std::filesystem::path& map, const std::filesystem::path& file) {
    stored_ = saves::read_stored_route(file);
    kept_for_ = map;
}

void StageRoute::offer(sim::InputTrack playtest) {
    playtest_ = std::move(playtest);
    winner_.reset();
}

std::vector<sim::InputTrack> StageRoute::begin_version() {
    winner_.reset();
    return {stored_, playtest_, solvers_ != stored_ ? solvers_ : sim::InputTrack{}};
}

void StageRoute::learn(const solver::SolveReport& report) {
    if (!report.route)
        return;
    solvers_ = *report.route;
    if (!winner_)
        winner_ = report.known_route ? static_cast<Route>(*report.known_route) : Route::solvers;
}

void StageRoute::keep(const std::filesystem::path& map, const std::filesystem::path& file) {
    if (std::exchange(winner_, Route::stored) == Route::playtest)
        stored_ = std::exchange(playtest_, {});
    kept_for_ = map;
    saves::write_stored_route(file, stored_);
}

} // namespace ledgehop::editor
