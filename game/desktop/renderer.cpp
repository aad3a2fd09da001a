#include "desktop/renderer.hpp"

#include "base/messages.hpp"
#include "desktop/sfml_versions.hpp"
#include "paint/images/rasterize.hpp"
#include "ui/geometry.hpp"

#include <SFML/Window/Context.hpp>

#include <algorithm>
#include <stdexcept>

namespace ledgehop::desktop {
namespace {

void draw_triangles(sf::RenderTarget& target, std::span<const paint::Vertex> vertices,
                    const sf::RenderStates& states) {
    std::vector<sf::Vertex> converted;
    converted.reserve(vertices.size());
    for (const auto& [place, tint, texel] : vertices)
        converted.push_back({{place.x, place.y},
                             sf::Color{tint.red, tint.green, tint.blue, tint.alpha},
                             {texel.x, texel.y}});
    target.draw(converted.data(), converted.size(), sf::PrimitiveType::Triangles, states);
}

} // namespace

Rasterizer quickest_rasterizer() {
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string =
        reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
    const char* const name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return name != nullptr && paint::is_software_renderer(name) ? Rasterizer::processor
                                                                : Rasterizer::graphics_card;
}

Renderer::Renderer(Rasterizer rasterizer) {
    if (!(rasterizer == Rasterizer::graphics_card ? sfml::resize(drawn_.emplace(), ui::screen)
                                                  : sfml::resize(uploaded_, ui::screen)))
        throw std::runtime_error{tr("the graphics driver cannot draw into a texture")};
}

const sf::Texture& Renderer::texture_of(const paint::Atlas& atlas) {
    const auto [entry, is_new] = textures_.try_emplace(atlas.revision());
    if (is_new) {
        if (!sfml::resize(entry->second, atlas.image().size()))
            throw std::runtime_error{
                tr("the graphics driver cannot hold the game's pictures in one texture")};
        entry->second.update(atlas.image().bytes());
    }
    return entry->second;
}

int Renderer::draw_quads(const paint::Canvas& canvas, const paint::Atlas& atlas) {
    if (!drawn_) {
        uploaded_.update(paint::rasterize(canvas, atlas, {0, 0, 0}).bytes());
        return 0;
    }
    int calls = 0;
    drawn_->clear();
    paint::for_each_batch(canvas, atlas,
                          [&](const paint::Atlas& used, std::span<const paint::Vertex> vertices) {
                              draw_triangles(*drawn_, vertices, &texture_of(used));
                              ++calls;
                          });
    drawn_->display();
    std::erase_if(textures_,
                  [&](const auto& each) { return !last_.revisions.contains(each.first); });
    return calls;
}

int Renderer::draw(const paint::Canvas& canvas, const paint::Atlas& atlas, sf::RenderTarget& window,
                   Rect place) {
    last_ = {canvas, atlas};
    const int calls = draw_quads(canvas, atlas);

    // At other scales, unfiltered pixels would come out in uneven widths.
    const bool is_smooth = place.w % ui::screen.w != 0;
    drawn_ ? drawn_->setSmooth(is_smooth) : uploaded_.setSmooth(is_smooth);
    std::vector<paint::Vertex> vertices;
    paint::append_quad(vertices, {ui::whole_screen, place, {}});
    window.setView(sf::View{sf::FloatRect{{0, 0}, sf::Vector2f{window.getSize()}}});
    sf::RenderStates opaque{&frame()};
    opaque.blendMode = sf::BlendNone;
    window.clear();
    draw_triangles(window, vertices, opaque);
    return calls + 1;
}

bool Renderer::has_drawn(const paint::Canvas& canvas, const paint::Atlas& atlas) const {
    return last_ == paint::FrameContents{canvas, atlas};
}

paint::Image Renderer::snapshot() const {
    const sf::Image drawn = frame().copyToImage();
    paint::Image image{ui::screen};
    std::copy_n(drawn.getPixelsPtr(), sizeof(paint::Color) * ui::screen.w * ui::screen.h,
                image.bytes());
    return image;
}

} // namespace ledgehop::desktop
