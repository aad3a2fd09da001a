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

float Particles::roll() {
    return static_cast<float>(base::next_random(random_) >> 8U) / (1U << 24U);
}

void Particles::add_bit(const paint::Art& art, paint::Strip strip, Point center, Particle motion) {
    motion.start = {art.bit(strip, static_cast<int>(roll() * 64)),
                    Rect{center.x, center.y, 0, 0}.grown(8, 8),
                    {.flip_x = motion.drift.x < 0}};
    motion.ticks_a_turn = 4 + static_cast<int>(roll() * 5);
    add(motion);
}

void Particles::scatter(const paint::Art& art, paint::Strip strip, Point center, int count,
                        float speed) {
    for (int index = 0; index < count; ++index) {
        // Each takes its own part of the fan, so that no two fly together.
        const float across =
            2 * (static_cast<float>(index) + roll()) / static_cast<float>(count) - 1;
        const Vec2 drift{across * speed * 0.6F, -speed * (0.35F + 0.65F * roll())};
        add_bit(art, strip, center + Point{static_cast<int>(across * 12), 0},
                {{}, 1, static_cast<int>(speed * 7), drift, 0.4F});
    }
}

void Particles::celebrate(const paint::Art& art, Point center) {
    for (int count = 0; count < 28; ++count)
        add_bit(art, paint::bit::confetti, center,
                {{}, 1, 70 + count, {5 * roll() - 2.5F, -2.5F - 4 * roll()}, 0.11F});
}

void Particles::waft(const paint::Art& art, paint::Strip strip, Point center, Facing side) {
    add({{art.bit(strip), Rect{center.x, center.y, 0, 0}.grown(8, 8), {}},
         1,
         60,
         {0.3F * side, -0.6F}});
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
        paint::Quad start = particle.start;
        if (particle.ticks_a_turn > 0)
            start.style.quarter_turns = particle.age / particle.ticks_a_turn % 4;
        canvas.draw(start.source.moved(frame * start.source.w, 0),
                    start.target.moved(static_cast<int>(particle.drift.x * time),
                                       static_cast<int>(particle.drift.y * time + drop)),
                    start.style);
    }
}

} // namespace ledgehop::view
