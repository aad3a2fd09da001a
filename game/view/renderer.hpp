#pragma once

#include "paint/canvas.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <map>
#include <vector>

namespace ledgehop::view {

/// Where the screen goes in a window: as large as fits, centred, and with its shape kept.
[[nodiscard]] Rect fit_screen(Size window, bool whole_numbers);

/// Hands a canvas to the graphics card. It draws 1:1 into a texture and then scales that, since
/// scaling each tile would open seams between them. It needs a display.
class Renderer {
public:
    /// Throws std::runtime_error if the graphics driver cannot do that.
    Renderer();

    /// Returns the number of draw calls that it made.
    int draw(const paint::Canvas& canvas, const paint::Atlas& atlas, sf::RenderTarget& window,
             Rect place);

    /// The last frame, 1:1.
    [[nodiscard]] paint::Image snapshot() const;

private:
    const sf::Texture& texture_of(const paint::Atlas& atlas);

    sf::RenderTexture frame_;
    /// By the atlas's revision. Only those that the last frame used are kept.
    std::map<int, sf::Texture> textures_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace ledgehop::view
