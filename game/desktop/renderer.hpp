#pragma once

#include "paint/triangles.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <map>
#include <optional>

namespace ledgehop::desktop {

/// What turns a canvas's quads into pixels.
enum class Rasterizer : std::uint8_t { graphics_card, processor };

/// The processor if OpenGL is itself drawn in software, which is slower than
/// `paint::rasterize`. Needs an open window.
[[nodiscard]] Rasterizer quickest_rasterizer();

/// Shows a canvas in a window, which needs a display. The canvas is drawn 1:1 into a texture that
/// is then scaled, since scaling each tile would open seams between tiles.
class Renderer {
public:
    /// Throws std::runtime_error if the graphics driver cannot draw into a texture.
    explicit Renderer(Rasterizer rasterizer);

    /// Returns the number of draw calls.
    int draw(const paint::Canvas& canvas, const paint::Atlas& atlas, sf::RenderTarget& window,
             Rect place);

    /// Whether the last `draw` drew just this.
    [[nodiscard]] bool has_drawn(const paint::Canvas& canvas, const paint::Atlas& atlas) const;

    /// The last frame, 1:1.
    [[nodiscard]] paint::Image snapshot() const;

private:
    const sf::Texture& texture_of(const paint::Atlas& atlas);
    int draw_quads(const paint::Canvas& canvas, const paint::Atlas& atlas);
    [[nodiscard]] const sf::Texture& frame() const {
        return drawn_ ? drawn_->getTexture() : uploaded_;
    }

    // The frame is in one of these two.
    std::optional<sf::RenderTexture> drawn_;
    sf::Texture uploaded_;
    /// Keyed by atlas revision. Only the textures that the last frame used are kept.
    std::map<int, sf::Texture> textures_;
    paint::FrameContents last_;
};

} // namespace ledgehop::desktop
