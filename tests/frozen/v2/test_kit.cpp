// Uses each name that version 2 of the test kit added. It only has to compile.
#include <ledgehop/testkit.hpp>

#include <ostream>

using namespace ledgehop;

void use_the_larger_test_kit(Scene& scene, std::ostream& out) {
    scene.run(1, Input{.up = true, .down = false, .action = true});
    scene.set_signal(1, !scene.signal(2));
    out << scene.watched("sums", 1) << scene.on(0) << scene.mode() << scene.said() << scene.coins()
        << scene.lives() << (scene.tile_at(0, 0) == Tile::brick);
    for (const Event event :
         {Event::wall_jump, Event::smash, Event::crush, Event::grab, Event::splash, Event::stroke})
        out << name_of(event);
}
