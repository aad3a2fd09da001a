// Drawing. With this header, an enemy can have one more hook, which may also be static:
//
//     void draw(const Body& body, Canvas& canvas) const {
//         canvas.line(body.box.center(), canvas.player.box.center(), 4, 0xFF2020FF);
//     }
//
// `draw` runs only when a picture is wanted: for each frame of play, in the editor and in `plot`.
// It adds to the body's own sprite, and runs for hidden bodies and those out of sight too. Nothing
// that it does can change a run.
//
// A frame can fall between two ticks. The boxes of the body, the player and other enemies are then
// where the frame shows them, so what is drawn from a box moves as smoothly as its sprite.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/detail/cast.hpp>
#include <ledgehop/detail/format.hpp>
#include <ledgehop/senses.hpp>

namespace ledgehop {
namespace detail {

/// Colours are 0xRRGGBBAA, and angles are in turns. Shapes are drawn in the layer of the kind's
/// sprite, in the order of the calls. Darkness goes over them, and text over darkness.
class Canvas : public Senses {
public:
    struct FrameStyle {
        float turns = 0; ///< Clockwise about the frame's centre, after the flips.
        float scale = 1; ///< From 0 to 64. Multiplies the sprite's own scale.
        bool flip_x = false;
        bool flip_y = false;
        uint32_t tint = LH_WHITE;
    };

    struct TextStyle {
        int scale = 2; ///< From 1 to 8. A line is 12 px high at a scale of 1.
        uint32_t color = 0xFFF4D6FF;
    };

    // NOLINTNEXTLINE(*.UninitializedObject): the analyzer misses the braces that set `player`
    explicit Canvas(LhCall& call, bool on_screen = false) : Senses{call}, on_screen_{on_screen} {}

    /// A canvas whose places are on the 960 x 540 screen, over the whole stage.
    [[nodiscard]] Canvas screen() const { return Canvas{*call_, true}; }

    /// Like `Tick::for_each_player`. Each canvas draws on the map.
    template <class Visit>
    void for_each_player(Visit visit) const {
        Canvas on_map{*call_};
        visit_players(on_map, visit);
    }

    /// Whether the picture is for the editor or `plot`, where a map's maker may want more shown.
    [[nodiscard]] bool is_preview() const { return host().is_preview(call_); }

    /// A frame of the kind's sheet, facing right unless it is flipped.
    void frame(int index, Point center, FrameStyle style) {
        const LhFrame frame{sizeof(LhFrame), index,      to_c(center), style.turns,
                            style.scale,     style.tint, style.flip_x, style.flip_y};
        host().draw_frame(call_, &frame, on_screen_);
    }
    void frame(int index, Point center) { frame(index, center, {}); }

    /// Repeats a frame over an area of any size, from the area's top left corner.
    void tiled(int index, Rect area) { host().draw_tiled(call_, index, to_c(area), on_screen_); }

    /// A line with round ends. Like a circle, it is made of the game's pixels, which are 2 px wide.
    void line(Point from, Point to, int width, uint32_t color) {
        host().draw_line(call_, to_c(from), to_c(to), width, color, on_screen_);
    }

    void fill(Rect area, uint32_t color) { host().draw_fill(call_, to_c(area), color, on_screen_); }

    void circle(Point center, int radius, uint32_t color) {
        host().draw_circle(call_, to_c(center), radius, color, on_screen_);
    }

    /// One line of text, formatted as by printf, of up to 200 bytes. A pack can translate the
    /// format, or the whole text.
    LEDGEHOP_DETAIL_PRINTF(3) void text(Point center, const char* format, ...) {
        LEDGEHOP_DETAIL_FORMAT(words, format);
        write(center, {}, words, format);
    }
    LEDGEHOP_DETAIL_PRINTF(4) void text(Point center, TextStyle style, const char* format, ...) {
        LEDGEHOP_DETAIL_FORMAT(words, format);
        write(center, style, words, format);
    }

    /// A speech bubble whose tail points down at `anchor`. The bubble wraps its text and stays on
    /// the screen. A pack can translate the text.
    void bubble(Point anchor, const char* words) {
        host().draw_bubble(call_, to_c(anchor), words, nullptr, on_screen_);
    }

    /// A bubble whose text is formatted as by printf.
    LEDGEHOP_DETAIL_PRINTF(3) void bubblef(Point anchor, const char* format, ...) {
        LEDGEHOP_DETAIL_FORMAT(words, format);
        host().draw_bubble(call_, to_c(anchor), words, format, on_screen_);
    }

    /// Darkens the stage, from 0 to 1. Of several calls, the darkest counts.
    void darken(float amount) { host().darken(call_, amount); }

    /// Keeps a circle out of the darkness. The light fades toward its rim.
    void light(Point center, int radius) { host().light(call_, to_c(center), radius, on_screen_); }

    /// Multiplies the colours of the body's own sprite, and of the frames that it draws.
    void tint(uint32_t rgba) { host().tint(call_, rgba); }

private:
    void write(Point center, TextStyle style, const char* words, const char* format) {
        host().draw_text(call_, to_c(center), words, format, style.scale, style.color, on_screen_);
    }

    bool on_screen_;
};

} // namespace detail

using detail::Canvas;
/// What a Tick and a Canvas share, for a function that both kinds of hook call.
using detail::Senses;

} // namespace ledgehop
