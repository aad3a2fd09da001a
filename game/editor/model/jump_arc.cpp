#include "editor/model/jump_arc.hpp"

#include "physics/player.hpp"

namespace ledgehop::editor {

std::vector<Point> jump_arc(const level::StageMap& stage, const level::PlayerTuning& tuning,
                            level::Cell from, Facing way) {
    constexpr std::size_t most_ticks = 180;
    const physics::Terrain terrain{stage};
    physics::PlayerState player = physics::player_at(from);
    player.body.velocity.x = tuning.max_speed * way;
    player.body.on_ground = true;
    player.coyote_ticks = std::max(tuning.coyote_ticks, 1);
    const Input keys{.left = way == Facing::left, .right = way == Facing::right, .jump = true};
    std::vector<Point> arc{player.body.box.center()};
    do {
        static_cast<void>(physics::move_player(player, keys, terrain, tuning, {}));
        arc.push_back(player.body.box.center());
    } while (!player.body.on_ground && player.body.box.y < stage.bounds().h &&
             arc.size() < most_ticks);
    return arc;
}

} // namespace ledgehop::editor
