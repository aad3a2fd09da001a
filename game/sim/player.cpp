#include "sim/player.hpp"

#include "sim/modes.hpp"

#include <array>

namespace ledgehop::sim {

Player player_at(Cell cell) {
    Player player;
    player.body.box = cell.standing(player_hitbox);
    player.body.facing = Facing::right;
    player.start = player.body.box;
    return player;
}

PlayerMove move_player(Player& player, Input input, const Terrain& terrain,
                       const PlayerTuning& tuning) {
    constexpr std::array by_mode{&walk};
    const Facing faced = player.body.facing;
    PlayerMove done =
        by_mode.at(static_cast<std::size_t>(player.mode))(player, input, terrain, tuning);
    done.turned = player.body.facing != faced;
    return done;
}

void launch(Player& player, float speed) {
    player.body.velocity.y = -speed;
    player.body.remainder.y = 0;
    player.body.on_ground = false;
    player.coyote_ticks = 0;
    player.can_cut = false;
}

} // namespace ledgehop::sim
