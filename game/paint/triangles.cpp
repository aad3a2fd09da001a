#include "paint/triangles.hpp"

#include <algorithm>
#include <array>

namespace ledgehop::paint {
namespace {

Vec2 point_in(Rect box, Vec2 part) {
    return {static_cast<float>(box.x) + static_cast<float>(box.w) * part.x,
            static_cast<float>(box.y) + static_cast<float>(box.h) * part.y};
}

} // namespace

void append_quad(std::vector<Vertex>& vertices, const Quad& quad) {
    constexpr std::array<Vec2, 6> two_triangles{{{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}};
    const Rotation turned{quad.target, quad.style.turns};
    for (const Vec2 corner : two_triangles)
        vertices.push_back({turned(point_in(quad.target, corner)), quad.style.tint,
                            point_in(quad.source, source_point(quad.style, corner))});
}

void for_each_batch(const Canvas& canvas, const Atlas& main_atlas,
                    const std::function<void(const Atlas&, std::span<const Vertex>)>& draw) {
    const std::vector<Quad>& quads = canvas.quads();
    std::vector<Vertex> vertices;
    vertices.reserve(quads.size() * 6);
    for (auto quad = quads.begin(); quad != quads.end(); vertices.clear()) {
        const Atlas* const own = quad->atlas;
        for (; quad != quads.end() && quad->atlas == own; ++quad)
            append_quad(vertices, *quad);
        draw(own != nullptr ? *own : main_atlas, vertices);
    }
}

bool is_software_renderer(std::string_view name) {
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "GDI Generic", "SwiftShader", "Basic Render Driver"},
        [&](const char* known) { return name.find(known) != std::string_view::npos; });
}

FrameContents::FrameContents(const Canvas& canvas, const Atlas& main_atlas)
    : quads{canvas.quads()}, revisions{main_atlas.revision()} {
    for (const Quad& quad : quads)
        if (quad.atlas != nullptr)
            revisions.insert(quad.atlas->revision());
}

} // namespace ledgehop::paint
