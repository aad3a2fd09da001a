#pragma once

#include "host/plugins.hpp"

#include <map>
#include <string>
#include <vector>

namespace ledgehop::test {

/// A row of random obstacles, each of which needs a device or a wait.
struct GeneratedStage {
    std::vector<std::string> rows;
    std::map<char, std::string> legend;
    std::string obstacles; ///< Their names, for a failure's message.
    host::Game game;
};

/// A seed always gives the same stage. A script has won it, without the solver.
[[nodiscard]] GeneratedStage winnable_stage(std::uint32_t seed);

} // namespace ledgehop::test
