// What any SFML program costs, for the game's start and memory to be measured against.
#include <SFML/Graphics/RenderWindow.hpp>

#include <cstdio>

int main() {
    sf::RenderWindow window{{960, 540}, "Empty"};
    window.setFramerateLimit(60);
    for (bool first = true; window.isOpen(); first = false) {
        window.clear();
        window.display();
        if (first)
            std::fputs("first frame\n", stderr);
    }
}
