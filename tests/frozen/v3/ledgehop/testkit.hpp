// Tests for enemies: sketch a stage in text, step it with the game's real simulation, and look at
// what happened. It needs no window.
//
//     TEST(Walker, TurnsAtALedge) {
//         Scene scene{"..e..",
//                     ".###."};
//         scene.run(40);
//         EXPECT_EQ(scene.enemy().facing, Facing::right);
//         EXPECT_EQ(scene.count(Event::turn), 1);
//     }
//
// Plugins run in the test's own process, so a debugger stops in them. A bad sketch or a plugin's
// fault throws std::runtime_error, which fails the test with the game's own message.
#pragma once

#include <ledgehop/body.hpp>
#include <ledgehop/event.hpp>
#include <ledgehop/input.hpp>
#include <ledgehop/tick.hpp>

#include <functional>
#include <initializer_list>
#include <iosfwd>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// ledgehop_add_plugin_test() in CMake defines this as the library under test.
#ifndef LEDGEHOP_PLUGIN_UNDER_TEST
#define LEDGEHOP_PLUGIN_UNDER_TEST ""
#endif

#ifndef _WIN32
#pragma GCC visibility push(default)
#endif
namespace ledgehop {

struct SceneOptions {
    /// More characters for the sketch: `{{'f', "walker speed=300"}}`.
    std::map<char, std::string> legend{};
    /// The text of a tuning file.
    std::string tuning{};
    /// A library, or a folder of them, that is searched before the game's own plugins.
    std::string plugins = LEDGEHOP_PLUGIN_UNDER_TEST; // NOLINT(*-redundant-string-init)
    int players = 1;                                  ///< With 2, both start at `P`.
};

/// A copy of an enemy's body, with its id, parent, kind and animation.
struct SceneEnemy : Body {
    Id id = 0;
    Id parent = 0;
    std::string kind;
    std::string animation;
};

/// One thing that an enemy draws.
struct SceneDrawing {
    Id id = 0;
    /// The function of Canvas: "frame", "tiled", "line", "fill", "circle", "text", "bubble" or
    /// "light". `tick.draw` gives a "frame".
    std::string shape;
    Point from;   ///< The centre, the anchor, a line's start or an area's top left corner.
    Point to;     ///< A line's end or an area's bottom right corner; otherwise `from`.
    int size = 0; ///< A width or a radius.
    int frame = 0;
    float turns = 0;
    uint32_t color = LH_WHITE;
    std::string text;
    bool on_screen = false;
};

class Scene {
public:
    /// The rows are those of a text map, in which `e` is the first kind of the library under test.
    /// The player, `P`, may be left out.
    Scene(std::initializer_list<std::string_view> rows)
        : Scene{std::vector<std::string>(rows.begin(), rows.end()), SceneOptions{}} {}
    Scene(const std::vector<std::string>& rows, const SceneOptions& options);

    /// A copy continues independently from the same tick.
    Scene(const Scene& other);
    Scene& operator=(const Scene& other);
    ~Scene();

    /// Steps with these keys held: `scene.run(30, {.right = true})`.
    void run(int ticks, Input keys = {});
    /// With each player's keys. The second player joins if need be, and stays for later steps.
    void run(int ticks, Input first, Input second);
    /// Takes player 1 or 2 out of the game on the next step. Keys for that player bring it back.
    void leave(int player_number);
    /// Steps until `done()`. Returns false if `done()` is still false after `limit` ticks.
    [[nodiscard]] bool run_until(const std::function<bool()>& done, Input keys = {},
                                 int limit = 600);
    /// Steps until the next tick on which the event happens to any body.
    [[nodiscard]] bool run_until(Event event, Input keys = {}, int limit = 600);

    /// Enemies count from 1 in reading order. Throws if there is none with that id now.
    [[nodiscard]] SceneEnemy enemy(Id id = 1) const;
    [[nodiscard]] bool alive(Id id = 1) const;
    /// The enemies of one kind, or all enemies, by rising id.
    [[nodiscard]] std::vector<SceneEnemy> enemies(std::string_view kind = {}) const;

    /// Change the player's body to set up a situation: `scene.player().velocity.y = 600`.
    [[nodiscard]] Body& player();
    /// Player 1 or 2. Throws if that player is not in the game.
    [[nodiscard]] Body& player(int number);
    /// Makes `player()`, `drop_player_on` and the questions about "the player" mean that player.
    void select_player(int number);
    /// Puts the player just above an enemy and steps until the enemy is stomped or hurts the
    /// player.
    void drop_player_on(Id id = 1);

    /// How often the event has happened so far, to any body or to the body `id`. The player's id is
    /// 0.
    [[nodiscard]] int count(Event event) const;
    [[nodiscard]] int count(Event event, Id id) const;
    /// All notes and all sounds so far, in order.
    [[nodiscard]] const std::vector<std::string>& notes() const;
    [[nodiscard]] const std::vector<std::string>& sounds() const;

    /// The last number that an enemy watched or published under that name. Throws if there is none.
    [[nodiscard]] double watched(std::string_view name, Id id = 1) const;

    /// The body that the body `id` stands on, or 0. The player's id is 0.
    [[nodiscard]] Id on(Id id = 0) const;
    /// The player's mode: "walk", "climb", "swim" or "slide"; with two players also "down" or
    /// "bubble".
    [[nodiscard]] std::string mode() const;
    /// By the sketch's column and row, from 0.
    [[nodiscard]] Tile tile_at(int column, int row) const;
    [[nodiscard]] bool signal(int channel) const;
    void set_signal(int channel, bool on);
    /// The line of text that an enemy is showing, if any.
    [[nodiscard]] std::string said() const;

    /// The label beside the action key, or "" if no enemy offers an action.
    [[nodiscard]] std::string offered() const;
    /// The pose that an enemy has given the player, or "".
    [[nodiscard]] std::string pose() const;
    /// The body that holds the body `id`, or 0. The player's id is 0.
    [[nodiscard]] Id held_by(Id id = 0) const;

    /// Runs the `draw` hooks with the whole sketch in view, and returns the drawings of one shape,
    /// or all of them. Throws if the game would drop a drawing with a warning.
    [[nodiscard]] std::vector<SceneDrawing> drawings(std::string_view shape = {}) const;
    /// What `draw` hooks give to `darken`.
    [[nodiscard]] float darkness() const;
    /// The box that the camera keeps within: an arena, a room, or else the map.
    [[nodiscard]] Rect camera_limits() const;
    /// The tint of the body `id`, from any hook or hold. The player's id is 0.
    [[nodiscard]] uint32_t tint(Id id = 1) const;
    /// All effects so far, in order: each burst's name, and "shake".
    [[nodiscard]] const std::vector<std::string>& effects() const;

    /// The coins that have been found, and those of them that `take_coins` has left.
    [[nodiscard]] int coins() const;
    [[nodiscard]] int coins_in_hand() const;
    [[nodiscard]] int lives() const;
    [[nodiscard]] int tick() const;
    [[nodiscard]] int deaths() const;
    [[nodiscard]] bool cleared() const;
    /// The named exit by which the stage was cleared, or "".
    [[nodiscard]] std::string exit() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

// These make a failed assertion readable.
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, Vec2 vector);
std::ostream& operator<<(std::ostream& out, Rect box);
std::ostream& operator<<(std::ostream& out, Facing facing);

} // namespace ledgehop
#ifndef _WIN32
#pragma GCC visibility pop
#endif
