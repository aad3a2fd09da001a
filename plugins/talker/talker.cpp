// Shows speech bubbles, the action key, and a choice that sets a signal.
#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>
#include <ledgehop/params.hpp>

#include <algorithm>
#include <array>

using namespace ledgehop;

struct Talker {
    static constexpr Kind kind =
        Kind::device({.name = "talker",
                      .hitbox = {28, 40},
                      .summary = "Speaks in pages, and asks a question whose yes sets a signal",
                      .reads_keys = true,
                      .group = "Scene"});
    static constexpr Sprite sprite{.frame = {24, 24}, .layer = Sprite::Layer::behind};
    static constexpr Animations animations{
        Animation{.name = "idle", .first = 0, .count = 4, .ticks = 30},
        Animation{.name = "talk", .first = 4, .count = 2, .ticks = 10}};

    // Each page is a parameter of its own, because a pack translates whole parameters.
    Text text, text2, text3, text4, question, if_yes, if_no;
    int signal = 1;
    static constexpr Params params{
        Param{"text", &Talker::text, {"Text"}},
        Param{"text2", &Talker::text2, {"Page 2"}},
        Param{"text3", &Talker::text3, {"Page 3"}},
        Param{"text4", &Talker::text4, {"Page 4"}},
        Param{"question", &Talker::question, {"Question"}},
        Param{"if_yes", &Talker::if_yes, {"If yes"}},
        Param{"if_no", &Talker::if_no, {"If no"}},
        Param{"signal", &Talker::signal, 0, 63, {"Sets signal", ParamChoice::signal}}};

    static constexpr unsigned silent = 0, asking = 5, replying = 6;
    unsigned page = silent;
    bool agrees = true; // where the cursor is

    [[nodiscard]] Text words() const {
        return std::array{
            Text{}, text, text2, text3, text4, question, agrees ? if_yes : if_no}[page];
    }

    void update(Body& body, Tick& tick) {
        if (body.box.grown(page == silent ? 40 : 72, 48).overlaps(tick.player.box)) {
            body.face(tick.player.box.center());
            tick.offer_action(page == silent ? "Talk" : page == asking ? "Answer" : "Next");
        } else {
            page = silent;
        }
        if (page == asking && (tick.player.pressed.up || tick.player.pressed.down)) {
            agrees = !agrees;
            tick.play_sound("menu_move");
        }
        tick.animate(page == silent ? "idle" : "talk");
    }

    void on_action(Body& /*body*/, Tick& tick) {
        tick.play_sound("murmur");
        if (page == silent)
            agrees = true;
        if (page == asking && agrees)
            tick.set_signal(signal, true);
        // Once the player has agreed, the talker only repeats its reply.
        if (page == silent && !question.empty() && !if_yes.empty() && tick.signal(signal))
            page = asking;
        do
            page = (page + 1) % (replying + 1);
        while (page != silent && (words().empty() || (page == replying && question.empty())));
        tick.remember(static_cast<int>(page)); // The solver takes a new number for progress.
    }

    void draw(const Body& body, Canvas& canvas) const {
        if (page != silent)
            canvas.bubble({body.box.center().x, body.box.y - 12}, words().read(canvas));
        if (page != asking)
            return;
        // The answers are drawn over the whole stage, on the side away from the player.
        const Rect view = canvas.view();
        const Point at{std::clamp(body.box.center().x - 124 * body.facing - view.x, 64, 896),
                       std::clamp(body.box.bottom() - view.y, 40, 500)};
        const Rect panel = Rect{at.x, at.y, 0, 0}.grown(56, 32);
        Canvas screen = canvas.screen();
        screen.fill(panel.grown(2, 2), 0xFFF4D6FF);
        screen.fill(panel, 0x1D1830FF);
        screen.text(at + Point{12, -14}, {.color = agrees ? 0xFCC63CFF : 0x8893B3FF}, "Yes");
        screen.text(at + Point{12, 14}, {.color = agrees ? 0x8893B3FF : 0xFCC63CFF}, "No");
        screen.frame(6, at + Point{-40, agrees ? -14 : 14});
    }
};

LEDGEHOP_EXPORT(Talker)
