#pragma once

#include "host/loading/library_file.hpp"
#include "host/worker/activity.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace ledgehop::host {

enum class Isolation : std::uint8_t {
    guarded,    ///< Plugins run in a worker process, whose crash the game survives.
    in_process, ///< For debuggers and profilers. The results are the same.
};

/// The loaded kinds, and the code behind them.
struct Plugins {
    Isolation isolation = Isolation::guarded;
    level::Catalog catalog;
    std::vector<std::shared_ptr<const LibraryFile>> files; ///< One for each library of the catalog.
};

/// Everything needed to run a stage.
struct Game {
    Game() = default;
    Game(std::shared_ptr<const level::Level> what, const Plugins& plugins)
        : level{std::move(what)}, isolation{plugins.isolation}, files{plugins.files} {}

    std::shared_ptr<const level::Level> level; ///< Made with the plugins' catalog.
    Isolation isolation = Isolation::guarded;
    std::vector<std::shared_ptr<const LibraryFile>> files;
    /// In a worker, an unrepeatable call such as `rand` is a fault.
    bool is_strict = false;
};

/// Rules whose behaviours run in the calling process. A library is loaded when one of its kinds is
/// first needed. `activity` must outlive the rules.
[[nodiscard]] sim::Rules make_rules(const Game& game, Activity& activity);

} // namespace ledgehop::host
