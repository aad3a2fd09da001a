#include "view/boss_explosion.hpp"

#include "base/numbers.hpp"

namespace ledgehop::view {

bool BossExplosion::advance(const paint::Art& art, Particles& particles) {
    if (age_ == length)
        return false;
    const Rect box = sprite_.target;
    const auto roll = [&](int sides) {
        return static_cast<int>(base::next_random(random_) >> 8U) % sides;
    };
    if (++age_ % 5 == 0)
        particles.emit(art, paint::prop::puff, {box.x + roll(box.w), box.y + roll(box.h)}, {0, -1});
    if (age_ == length) {
        particles.burst(art, paint::prop::puff, box.center(), 10);
        particles.burst(art, paint::prop::sparkle, box.center() - Point{0, 24}, 7);
        particles.scatter(art, paint::bit::chunks, box.center(), 12, 9);
        particles.tumble(sprite_);
    }
    return age_ % 25 == 0;
}

void BossExplosion::draw(paint::Canvas& canvas, bool may_flash) const {
    if (age_ == length)
        return;
    paint::Quad quad = sprite_;
    quad.target =
        quad.target.resized({quad.target.w, quad.target.h - quad.target.h * age_ / length / 5})
            .moved(age_ / 3 % 2 == 0 ? 2 : -2, 0);
    if (may_flash && age_ / 10 % 2 == 0)
        quad.style.tint = paint::color::coral;
    canvas.draw(quad);
}

} // namespace ledgehop::view
