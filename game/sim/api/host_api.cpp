#include "sim/api/host_api.hpp"

namespace ledgehop::sim {

const LhHost& host_api() {
    static const LhHost table = [] {
        LhHost host{};
        host.size = sizeof(LhHost);
        host.extension = [](const char* /*name*/) -> const void* { return nullptr; };
        offer_terrain(host);
        offer_senses(host);
        offer_effects(host);
        offer_spawning(host);
        offer_ground(host);
        offer_player_moves(host);
        offer_rewards(host);
        offer_stage_changes(host);
        offer_presentation(host);
        return host;
    }();
    return table;
}

} // namespace ledgehop::sim
