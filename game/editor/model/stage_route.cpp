#include "editor/model/stage_route.hpp"

#include "saves/stored_route.hpp"

#include <utility>

namespace ledgehop::editor {
namespace {

/// The order of the routes in a request.
enum RouteIndex : std::uint8_t { stored_index, playtest_index };

} // namespace

void StageRoute::load(const std::filesystem::path& map, const std::filesystem::path& file) {
    stored_ = saves::read_stored_route(file);
    kept_for_ = map;
}

std::vector<sim::InputTrack> StageRoute::begin_version() {
    wins_ = false;
    return {stored_, playtest_, solvers_ != stored_ ? solvers_ : sim::InputTrack{}};
}

void StageRoute::learn(const solver::SolveReport& report) {
    if (report.route)
        solvers_ = *report.route;
    if (report.known_route == playtest_index && !wins_) {
        stored_ = std::exchange(playtest_, {});
        kept_for_.clear();
    }
    wins_ = report.known_route == stored_index || report.known_route == playtest_index;
}

void StageRoute::keep(const std::filesystem::path& map, const std::filesystem::path& file) {
    kept_for_ = map;
    saves::write_stored_route(file, stored_);
}

} // namespace ledgehop::editor
