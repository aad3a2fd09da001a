// The cuckoo, the weak spot of phase 1. It shoots out of the hatch on a folding arm.
#pragma once

#include "part.hpp"
#include "scrap.hpp"

namespace great_clock {

struct Cuckoo : Part {
    static constexpr Kind kind{.name = "great_clock_cuckoo",
                               .hitbox = {44, 36},
                               .stompable = false,
                               .harmful = false,
                               .counted = false,
                               .summary = "The great clock's cuckoo, which the tongue dazes",
                               .spawned_only = true};
    static constexpr Sprite sprite{.frame = {44, 36}};
    static constexpr int calling_frame = 0, pecking_frame = 2, dazed_frame = 3, asleep_frame = 5,
                         mark_frame = 6;
    static constexpr int aim_ticks = 50, peck_ticks = 34;

    Point mark; // where it will peck

    void on_spawn(Body& body, Tick& tick) {
        attach(body, tick);
        body.box = box_at(cue.hatch(), kind.hitbox);
    }

    void update(Body& body, Tick& tick) {
        listen(tick);
        if (cue.is_at(Act::aim, 0))
            mark = {tick.player.box.center().x, cue.spot(0, kind.hitbox.h / 2).y};
        if (cue.is_at(Act::aim, 0) || (cue.act == Act::taunt && cue.age % 70 == 10))
            tick.play_sound("cuckoo");
        const bool was_at_mark = body.box.center() == mark;
        move(body, tick);
        if (cue.act == Act::peck && !was_at_mark && body.box.center() == mark) {
            tick.play_sound("crush");
            tick.burst(mark, "dust");
            tick.shake(6);
        }
        body.harmful = cue.act == Act::peck || cue.act == Act::taunt;
        body.counted = cue.act == Act::taunt; // The tongue aims only at what is counted.
        body.stompable = cue.act == Act::dazed;
    }

    void move(Body& body, const Tick& tick) const {
        if (cue.act == Act::peck) {
            glide(body, mark, 26);
        } else if (cue.act == Act::taunt) {
            glide(body, mark + Point{0, -44}, 3);
            body.face(tick.player.box.center());
        } else if (cue.act == Act::dazed) {
            glide(body, mark, 6);
        } else {
            glide(body, cue.hatch(), 20);
            body.face(mark);
        }
    }

    static void on_hit(Body& body, Tick& tick) {
        if (!body.counted || !tick.hit_for("tongue"))
            return;
        body.harmful = false;
        tick.hit(tick.parent(), "cuckoo_licked");
        tick.play_sound("twang");
        tick.burst(body.box.center(), "stars");
    }

    static void on_stomp(Body& body, Tick& tick) {
        tick.hit(tick.parent(), "part_stomped");
        Scrap::scatter(body.box.center(), 3, tick);
    }

    void draw(const Body& body, Canvas& canvas) const {
        const Point center = body.box.center();
        if (cue.is_past(Act::collapse, asleep_again))
            return canvas.frame(asleep_frame, cue.hatch());
        if (cue.act != Act::aim && distance(center, cue.hatch()) < 10)
            return;
        draw_arm(to_vec(cue.hatch()), to_vec(center), canvas);
        if (cue.act == Act::aim)
            draw_warning(canvas);
        const bool is_left = body.facing == Facing::left;
        if (cue.act == Act::peck)
            canvas.frame(pecking_frame, center,
                         {.turns = angle_of(to_vec(mark - cue.hatch())), .flip_y = is_left});
        else
            canvas.frame(
                (cue.act == Act::dazed || cue.act == Act::hurt ? dazed_frame : calling_frame) +
                    cue.age / 10 % 2,
                center, {.flip_x = is_left});
        if (cue.act == Act::dazed)
            draw_pointer({center.x, body.box.y - 12}, canvas);
        canvas.light(center, 64);
    }

    void draw_warning(Canvas& canvas) const {
        for (int dot = 2; dot < 12; ++dot) {
            const Point place = to_point(mix(to_vec(cue.hatch()), to_vec(mark), part_of(dot, 12)));
            canvas.circle(place, 6, 0x1D1830FF);
            canvas.circle(place, 4, (cue.age / 3 + 12 - dot) % 4 == 0 ? 0xFFF4D6FF : 0xF76A55FF);
        }
        canvas.frame(mark_frame, mark);
    }

    /// The arm is a row of crossed links, which narrow as it stretches.
    static void draw_arm(Vec2 from, Vec2 to, Canvas& canvas) {
        constexpr int links = 9;
        const Vec2 step = (to - from) / links;
        const Vec2 aside = with_length({step.y, -step.x}, std::max(18 - length(step) / 5, 7.0F));
        for (const auto& [width, color] : {std::pair{6, 0x52333FFFU}, std::pair{2, 0xC48C56FFU}})
            for (int link = 0; link < links; ++link) {
                const Vec2 start = from + step * static_cast<float>(link);
                canvas.line(to_point(start + aside), to_point(start + step - aside), width, color);
                canvas.line(to_point(start - aside), to_point(start + step + aside), width, color);
            }
    }
};

} // namespace great_clock
