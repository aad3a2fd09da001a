#include "sim/declined.hpp"

#include "base/messages.hpp"

namespace ledgehop::sim {

std::vector<std::string> DeclinedSpawns::new_warnings(const World& world,
                                                      const level::Catalog& catalog) {
    std::vector<std::string> warnings;
    for (std::size_t kind = 0; kind < world.pools.size(); ++kind)
        if (const std::string& name = catalog.kinds[kind].name;
            world.pools[kind].was_declined && told_.insert(name).second)
            warnings.push_back(tr("spawns by enemy '{}' were declined, since the limit of 100,000 "
                                  "enemies was reached",
                                  name));
    return warnings;
}

} // namespace ledgehop::sim
