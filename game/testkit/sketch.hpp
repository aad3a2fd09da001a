#pragma once

#include "host/plugins.hpp"

#include <ledgehop/testkit.hpp>

#include <string>
#include <vector>

namespace ledgehop::testkit {

/// The game that a sketch describes, with its plugins in this process.
[[nodiscard]] host::Game game_from_sketch(const std::vector<std::string>& rows,
                                          const SceneOptions& options);

} // namespace ledgehop::testkit
