#include "physics/player.hpp"

#include "physics/modes.hpp"

#include <array>

namespace ledgehop::physics {

PlayerState player_at(level::Cell cell) {
    PlayerState player;
    player.body.box = cell.standing(player_hitbox);
    player.body.facing = Facing::right;
    player.start = player.body.box;
    return player;
}

PlayerMove move_player(PlayerState& player, Input input, const Terrain& terrain,
                       const level::PlayerTuning& tuning) {
    constexpr std::array by_mode{&walk};
    const Facing faced = player.body.facing;
    PlayerMove done =
        by_mode.at(static_cast<std::size_t>(player.mode))(player, input, terrain, tuning);
    done.turned = player.body.facing != faced;
    return done;
}

void launch(PlayerState& player, float speed) {
    player.body.velocity.y = -speed;
    player.body.remainder.y = 0;
    player.body.on_ground = false;
    player.coyote_ticks = 0;
    player.can_cut = false;
}

} // namespace ledgehop::physics
