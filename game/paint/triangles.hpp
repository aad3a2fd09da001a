// A canvas in the form that a graphics card takes.
#pragma once

#include "paint/canvas.hpp"

#include <functional>
#include <set>
#include <span>
#include <string_view>

namespace ledgehop::paint {

struct Vertex {
    Vec2 place; ///< px of the canvas
    Color tint;
    Vec2 texel; ///< px of the atlas
};

/// Appends the quad's two triangles.
void append_quad(std::vector<Vertex>& vertices, const Quad& quad);

/// Calls `draw` for each run of quads that share an atlas, back to front.
void for_each_batch(const Canvas& canvas, const Atlas& main_atlas,
                    const std::function<void(const Atlas&, std::span<const Vertex>)>& draw);

/// Whether OpenGL's name for its renderer is that of one in software, which `rasterize` outruns.
[[nodiscard]] bool is_software_renderer(std::string_view name);

/// All that decides a frame's pixels. A frame that equals the last one need not be drawn.
struct FrameContents {
    FrameContents() = default;
    FrameContents(const Canvas& canvas, const Atlas& main_atlas);

    std::vector<Quad> quads;
    std::set<int> revisions; ///< Of the atlases that the quads use.

    friend bool operator==(const FrameContents&, const FrameContents&) = default;
};

} // namespace ledgehop::paint
