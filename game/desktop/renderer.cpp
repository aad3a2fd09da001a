#include "desktop/renderer.hpp"

#include "base/messages.hpp"
#include "desktop/sfml_versions.hpp"
#include "paint/images/rasterize.hpp"
#include "ui/geometry.hpp"

#include <SFML/Window/Context.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace ledgehop::desktop {
namespace {

Vec2 point_in(Rect box, Vec2 part) {
    return {static_cast<float>(box.x) + static_cast<float>(box.w) * part.x,
            static_cast<float>(box.y) + static_cast<float>(box.h) * part.y};
}

void append_quad(std::vector<sf::Vertex>& vertices, const paint::Quad& quad) {
    constexpr std::array<Vec2, 6> two_triangles{{{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}};
    const auto [red, green, blue, alpha] = quad.style.tint;
    const paint::Rotation turned{quad.target, quad.style.turns};
    for (const Vec2 corner : two_triangles) {
        const Vec2 place = turned(point_in(quad.target, corner));
        const Vec2 texel = point_in(quad.source, paint::source_point(quad.style, corner));
        vertices.push_back(
            {{place.x, place.y}, sf::Color{red, green, blue, alpha}, {texel.x, texel.y}});
    }
}

std::set<int> revisions_in(const paint::Canvas& canvas, const paint::Atlas& atlas) {
    std::set<int> revisions{atlas.revision()};
    for (const paint::Quad& quad : canvas.quads())
        if (quad.atlas != nullptr)
            revisions.insert(quad.atlas->revision());
    return revisions;
}

} // namespace

Rect fit_screen(Size window, bool whole_numbers) {
    const int whole = std::min(window.w / ui::screen.w, window.h / ui::screen.h);
    Size size{ui::screen.w * whole, ui::screen.h * whole};
    if (!whole_numbers || whole == 0)
        size = {std::min(window.w, window.h * ui::screen.w / ui::screen.h),
                std::min(window.h, window.w * ui::screen.h / ui::screen.w)};
    return {(window.w - size.w) / 2, (window.h - size.h) / 2, std::max(size.w, 1),
            std::max(size.h, 1)};
}

Rasterizer quickest_rasterizer() {
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string =
        reinterpret_cast<const char* (*)(unsigned)>(sf::Context::getFunction("glGetString"));
    const char* const name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    for (const std::string_view software : {"llvmpipe", "softpipe", "GDI Generic"})
        if (name != nullptr && std::string_view{name}.starts_with(software))
            return Rasterizer::processor;
    return Rasterizer::graphics_card;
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

void Renderer::flush(sf::RenderTarget& target, const sf::RenderStates& states) {
    target.draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, states);
    vertices_.clear();
}

int Renderer::draw_quads(const paint::Canvas& canvas, const paint::Atlas& atlas) {
    if (!drawn_) {
        uploaded_.update(paint::rasterize(canvas, atlas, {0, 0, 0}).bytes());
        return 0;
    }
    int calls = 0;
    drawn_->clear();
    const std::vector<paint::Quad>& quads = canvas.quads();
    for (auto quad = quads.begin(); quad != quads.end(); ++calls) {
        const paint::Atlas* const own = quad->atlas;
        for (; quad != quads.end() && quad->atlas == own; ++quad)
            append_quad(vertices_, *quad);
        flush(*drawn_, &texture_of(own != nullptr ? *own : atlas));
    }
    drawn_->display();
    std::erase_if(textures_,
                  [&](const auto& each) { return !last_revisions_.contains(each.first); });
    return calls;
}

int Renderer::draw(const paint::Canvas& canvas, const paint::Atlas& atlas, sf::RenderTarget& window,
                   Rect place) {
    last_quads_ = canvas.quads();
    last_revisions_ = revisions_in(canvas, atlas);
    const int calls = draw_quads(canvas, atlas);

    // At other scales, unfiltered pixels would come out in uneven widths.
    const bool is_smooth = place.w % ui::screen.w != 0;
    drawn_ ? drawn_->setSmooth(is_smooth) : uploaded_.setSmooth(is_smooth);
    append_quad(vertices_, {ui::whole_screen, place, {}});
    window.setView(sf::View{sf::FloatRect{{0, 0}, sf::Vector2f{window.getSize()}}});
    sf::RenderStates opaque{&frame()};
    opaque.blendMode = sf::BlendNone;
    window.clear();
    flush(window, opaque);
    return calls + 1;
}

bool Renderer::has_drawn(const paint::Canvas& canvas, const paint::Atlas& atlas) const {
    return canvas.quads() == last_quads_ && revisions_in(canvas, atlas) == last_revisions_;
}

paint::Image Renderer::snapshot() const {
    const sf::Image drawn = frame().copyToImage();
    paint::Image image{ui::screen};
    std::copy_n(drawn.getPixelsPtr(), sizeof(paint::Color) * ui::screen.w * ui::screen.h,
                image.bytes());
    return image;
}

} // namespace ledgehop::desktop
