// All that changes on the dial: the eyes, the brows, the mouth, the hatch and the cracks.
#pragma once

#include "part.hpp"

#include <array>

namespace great_clock {

struct Face : Part {
    static constexpr Kind kind = Kind::device(
        {.name = "great_clock_face", .summary = "The great clock's face", .spawned_only = true});
    static constexpr Sprite sprite{.frame = {72, 48}, .layer = Sprite::Layer::behind};

    // The sheet's frames. An eye or a brow is the left one.
    enum Frame {
        eye_white,
        pupil,
        spiral,
        eye_shut,
        eye_wincing,
        eye_at_peace,
        lid_angry,
        lid_heavy,
        brow_level,
        brow_angry,
        brow_raised,
        mouth_shut,
        mouth_scowling,
        mouth_roaring,
        mouth_wobbling,
        mouth_yawning,
        mouth_smiling,
        hatch_shut,
        hatch_open,
        hatch_broken,
        first_scar,
        letter_z = first_scar + 6
    };

    struct Expression {
        Frame eye, brow, mouth;
    };

    /// Where each hit leaves its scar, from the hub.
    static constexpr std::array<Point, 6> scars{
        {{104, -112}, {-124, 64}, {-104, -112}, {126, 52}, {-76, 130}, {80, 128}}};

    void on_spawn(Body& body, Tick& tick) { attach(body, tick); }
    void update(Body& /*body*/, Tick& tick) { listen(tick); }

    [[nodiscard]] Expression expression() const {
        if (cue.act == Act::sleep || (cue.act == Act::wake && cue.age < eyes_open))
            return {eye_shut, brow_level, mouth_shut};
        if (cue.act == Act::wake && cue.age < roar_start)
            return {pupil, brow_raised, mouth_shut};
        if (cue.is_reeling())
            return {eye_wincing, brow_raised, mouth_roaring};
        if (cue.is_past(Act::collapse, asleep_again))
            return {eye_at_peace, brow_raised, mouth_smiling};
        if (cue.is_past(Act::collapse, asleep_again - 70))
            return {eye_shut, brow_raised, mouth_yawning};
        if (cue.act == Act::collapse)
            return {lid_heavy, brow_raised, mouth_wobbling};
        if (cue.act == Act::stunned)
            return {spiral, brow_raised, mouth_wobbling};
        if (cue.act == Act::dazed || cue.act == Act::jam)
            return {pupil, brow_raised, mouth_wobbling};
        const bool roars = cue.act == Act::wake || cue.act == Act::peck || cue.act == Act::flood ||
                           cue.act == Act::sweep;
        return {lid_angry, brow_angry, roars ? mouth_roaring : mouth_scowling};
    }

    void draw(const Body& /*body*/, Canvas& canvas) const {
        fade_if_cramped(canvas);
        const Point hub = cue.hub();
        int scar = 0;
        for (const Point place : scars)
            if (scar < cue.hits)
                canvas.frame(first_scar + scar++, hub + place);

        const bool is_cuckoo_out = cue.act >= Act::aim && cue.act <= Act::dazed;
        canvas.frame(cue.hits >= 2   ? hatch_broken
                     : is_cuckoo_out ? hatch_open
                                     : hatch_shut,
                     cue.hatch());
        const Expression look = expression();
        canvas.frame(look.mouth, hub + Point{0, 68});
        for (const int side : {-1, 1}) {
            const Point eye = hub + Point{62 * side, -34};
            draw_eye(look.eye, eye, side > 0, canvas);
            canvas.frame(look.brow, eye + Point{0, -30}, {.flip_x = side > 0});
        }
        if (look.eye == eye_at_peace)
            for (int letter = 0; letter < 3 && cue.age >= asleep_again + 18 * letter; ++letter)
                canvas.frame(letter_z, hub + Point{150 + 44 * letter, -60 - 46 * letter},
                             {.scale = 1 + 0.5F * static_cast<float>(letter)});
    }

    /// An open eye is its white, a pupil that follows the player, and perhaps a lid.
    void draw_eye(Frame eye, Point center, bool is_right, Canvas& canvas) const {
        const bool has_lid = eye == lid_angry || eye == lid_heavy;
        if (has_lid || eye == pupil || eye == spiral)
            canvas.frame(eye_white, center);
        if (has_lid || eye == pupil) {
            const Vec2 gaze = approach({}, to_vec(canvas.player.box.center() - center) / 12, 16);
            canvas.frame(pupil, center + to_point({gaze.x, gaze.y * 0.6F}));
        }
        const float turns = eye == spiral ? 0.25F * static_cast<float>(cue.age / 6 % 4) : 0;
        if (eye != pupil)
            canvas.frame(eye, center, {.turns = turns, .flip_x = is_right});
    }
};

} // namespace great_clock
