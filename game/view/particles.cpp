#include "view/particles.hpp"

#include "base/numbers.hpp"

#include <algorithm>

namespace ledgehop::view {

void Particles::add(const Particle& particle) {
    constexpr std::size_t most = 512;
    if (all_.size() < most)
        all_.push_back(particle);
}

void Particles::emit(const paint::Art& art, paint::Strip strip, Point center, Vec2 drift) {
    const Rect box = Rect{center.x, center.y, 0, 0}.grown(tile_size / 2, tile_size / 2);
    add({{art.prop(strip), box, {.flip_x = drift.x < 0}}, strip.count, 18, drift});
}

void Particles::burst(const paint::Art& art, paint::Strip strip, Point center, int count) {
    for (int index = 0; index < count; ++index) {
        const float turns = static_cast<float>(index) / static_cast<float>(count);
        emit(art, strip, center, {2 * base::sine(turns), -2 * base::sine(turns + 0.25F)});
    }
}

void Particles::spray(Point center, paint::Color first, paint::Color second) {
    constexpr int count = 10;
    for (int index = 0; index < count; ++index) {
        const float turns = (static_cast<float>(index) + 0.3F) / count;
        const float speed = 1.6F + 0.7F * static_cast<float>(index % 3);
        add({{paint::Atlas::white,
              {center.x - 2, center.y - 2, 4, 4},
              {index % 2 == 0 ? first : second}},
             1,
             14 + 4 * (index % 3),
             {speed * base::sine(turns), speed * base::sine(turns + 0.25F) - 1.6F},
             0.22F});
    }
}

void Particles::play(const paint::Art& art, sim::Effect effect) {
    using Type = sim::Effect::Type;
    const Point center = effect.center;
    if (effect.type == Type::sparks) {
        spray(center, paint::color::gold, paint::color::cream);
    } else if (effect.type == Type::dust) {
        for (const float drift : {-1.4F, -0.5F, 0.5F, 1.4F})
            emit(art, paint::prop::dust, center - Point{0, tile_size / 2}, {drift, -0.2F});
    } else if (effect.type == Type::smoke) {
        for (const Vec2 drift : {Vec2{-0.6F, -0.7F}, Vec2{0, -1.4F}, Vec2{0.6F, -0.8F}})
            emit(art, paint::prop::puff, center, drift);
    } else if (effect.type == Type::splash) {
        emit(art, paint::prop::splash, center - Point{0, tile_size / 2});
        spray(center, paint::color::sky, paint::color::white);
    } else {
        burst(art, paint::prop::sparkle, center, 6);
    }
}

void Particles::shatter(const paint::Art& art, Point center) {
    const Rect box = Rect{center.x, center.y, 0, 0}.grown(tile_size / 2, tile_size / 2);
    for (const int side : {-1, 1})
        for (const int level : {-1, 1})
            add({{art.prop(paint::prop::debris),
                  box.moved(8 * side, 8 * level),
                  {.flip_x = side < 0, .flip_y = level < 0}},
                 1,
                 50,
                 {1.6F * static_cast<float>(side), static_cast<float>(level) - 4.5F},
                 0.45F});
}

void Particles::tumble(paint::Quad sprite) {
    sprite.style.flip_y = !sprite.style.flip_y;
    add({sprite, 1, 70, {sprite.style.flip_x ? 0.8F : -0.8F, -4.5F}, 0.45F});
}

void Particles::advance() {
    for (Particle& particle : all_)
        ++particle.age;
    std::erase_if(all_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(paint::Canvas& canvas, float part) const {
    for (const Particle& particle : all_) {
        const float time = static_cast<float>(particle.age) + part;
        const float drop = particle.gravity * time * time / 2;
        const int frame = particle.age * particle.frames / particle.life;
        const paint::Quad& start = particle.start;
        canvas.draw(start.source.moved(frame * start.source.w, 0),
                    start.target.moved(static_cast<int>(particle.drift.x * time),
                                       static_cast<int>(particle.drift.y * time + drop)),
                    start.style);
    }
}

} // namespace ledgehop::view
