#pragma once

#include "solver/solve_report.hpp"

#include <filesystem>

namespace ledgehop::editor {

/// The routes that the editor knows for a stage, which the solver tries before it searches. A run
/// of the maker's becomes the stored route once it has won a saved map where the stored route does
/// not.
class StageRoute {
public:
    /// Throws FileError.
    void load(const std::filesystem::path& map, const std::filesystem::path& file);
    void offer(sim::InputTrack playtest);

    /// Starts a version of the stage, and returns the routes for the solver's request.
    [[nodiscard]] std::vector<sim::InputTrack> begin_version();
    /// Takes in what the solver has found about that version.
    void learn(const solver::SolveReport& report);

    /// Whether the stored route or the maker's run wins the last version, and has yet to be written
    /// for that map.
    [[nodiscard]] bool is_unkept(const std::filesystem::path& map) const {
        return winner_ == Route::playtest || (winner_ == Route::stored && kept_for_ != map);
    }
    /// Throws FileError. The route counts as kept even then, so that the error comes only once.
    void keep(const std::filesystem::path& map, const std::filesystem::path& file);

private:
    /// In the order of a request.
    enum class Route : std::uint8_t { stored, playtest, solvers };

    sim::InputTrack stored_;
    sim::InputTrack playtest_;
    sim::InputTrack solvers_;
    std::filesystem::path kept_for_; ///< The map whose file holds `stored_`, if any.
    std::optional<Route> winner_;    ///< Of the last version, once the solver has answered.
};

} // namespace ledgehop::editor
