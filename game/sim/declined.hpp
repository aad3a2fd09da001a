#pragma once

#include "sim/world.hpp"

#include <set>
#include <string>
#include <vector>

namespace ledgehop::sim {

/// Warns once about each kind whose spawns were declined.
class DeclinedSpawns {
public:
    [[nodiscard]] std::vector<std::string> new_warnings(const World& world,
                                                        const level::Catalog& catalog);

private:
    std::set<std::string> told_;
};

} // namespace ledgehop::sim
