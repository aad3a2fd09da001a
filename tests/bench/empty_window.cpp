// What any SFML program costs, for the game's start and memory to be measured against.
#include "desktop/sfml_versions.hpp"

#include <cstdio>

int main() {
    namespace sfml = ledgehop::desktop::sfml;
    sf::RenderWindow window;
    sfml::open_window(window, {960, 540}, "Empty", sfml::WindowStyle::usual);
    window.setFramerateLimit(60);
    for (bool first = true; window.isOpen(); first = false) {
        window.clear();
        window.display();
        if (first)
            std::fputs("first frame\n", stderr);
    }
}
