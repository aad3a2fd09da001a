#pragma once

#include "paint/canvas.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <map>
#include <vector>

namespace ledgehop::desktop {

/// Where the screen goes in a window: as large as fits, centred, and with its shape kept.
[[nodiscard]] Rect fit_screen(Size window, bool whole_numbers);

/// Hands a canvas to the graphics card, which needs a display. For a larger window, the canvas is
/// drawn 1:1 into a texture that is then scaled, since scaling each tile would open seams.
class Renderer {
public:
    /// Throws std::runtime_error if the graphics driver cannot draw into a texture.
    Renderer();

    /// Returns the number of draw calls.
    int draw(const paint::Canvas& canvas, const paint::Atlas& atlas, sf::RenderTarget& window,
             Rect place);

    /// Whether the last `draw` drew just this.
    [[nodiscard]] bool has_drawn(const paint::Canvas& canvas, const paint::Atlas& atlas) const;

    /// The canvas, 1:1.
    [[nodiscard]] paint::Image snapshot(const paint::Canvas& canvas, const paint::Atlas& atlas);

private:
    const sf::Texture& texture_of(const paint::Atlas& atlas);
    int draw_quads(const paint::Canvas& canvas, const paint::Atlas& atlas,
                   sf::RenderTarget& target);
    void flush(sf::RenderTarget& target, const sf::RenderStates& states);

    sf::RenderTexture frame_;
    /// Keyed by atlas revision. Only the textures that the last frame used are kept.
    std::map<int, sf::Texture> textures_;
    std::vector<sf::Vertex> vertices_;
    std::vector<paint::Quad> last_quads_;
};

} // namespace ledgehop::desktop
