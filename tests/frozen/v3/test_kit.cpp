// Uses each name that version 3 of the test kit added. It only has to compile.
#include <ledgehop/testkit.hpp>

#include <ostream>

using namespace ledgehop;

void use_the_test_kit_of_version_3(Scene& scene, SceneOptions& options, std::ostream& out) {
    options.players = 2;
    scene.run(1, Input{.retry = true}, Input{});
    scene.select_player(2);
    scene.player(1).velocity = {};
    scene.leave(2);
    out << scene.offered() << scene.pose() << scene.held_by() << scene.held_by(1)
        << scene.darkness() << scene.camera_limits().w << scene.tint() << scene.tint(0)
        << scene.effects().size() << scene.coins_in_hand() << scene.exit()
        << scene.drawings().size();
    for (const SceneDrawing& each : scene.drawings("line"))
        out << each.id << each.shape << each.from.x << each.to.x << each.size << each.frame
            << each.turns << each.color << each.text << each.on_screen;
    for (const Event event :
         {Event::retry, Event::join, Event::leave, Event::bubble, Event::pop, Event::bounce})
        out << name_of(event);
}
