#pragma once

#include "paint/triangles.hpp"
#include "web/script.hpp"

#include <map>

namespace ledgehop::web {

/// Draws a canvas 1:1 on the page's own, which the browser then scales. Without a graphics card it
/// draws with `paint::rasterize`, which is quicker than WebGL in software.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Does nothing if the page shows this picture already.
    void draw(const paint::Canvas& canvas, const paint::Atlas& atlas);

private:
    /// Also after the browser has taken the context away, and given it back empty.
    void set_up_webgl();
    void draw_with_webgl(const paint::Canvas& canvas, const paint::Atlas& atlas);
    void draw_batch(int revision, const paint::Image& texture,
                    std::span<const paint::Vertex> vertices);

    val plain_context_ = val::null(); ///< Null while WebGL draws.
    int texture_size_location_ = 0;
    int largest_texture_ = 0;
    /// Keyed by atlas revision. Only the textures that the last frame used are kept.
    std::map<int, unsigned> textures_;
    paint::FrameContents last_;
};

} // namespace ledgehop::web
