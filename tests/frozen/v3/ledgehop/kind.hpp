// What an enemy declares about itself, as `static constexpr` members.
//
// These types and their variables have hidden visibility. Otherwise the dynamic linker would make
// two plugins that both define `Walker` share one `Walker::kind`.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/geometry.hpp>

#include <type_traits>

namespace ledgehop {

/// Required, as `kind`. Give the fields that you need in this order.
struct LH_HIDDEN Kind {
    /// The word that maps use: up to 32 of a-z, 0-9, _ and -, starting with a letter.
    const char* name = nullptr;
    Size hitbox{28, 28};
    int health = 1;
    bool stompable = true;
    bool harmful = true;
    bool counted = true;       ///< Counts toward "enemies left". A shot should not.
    bool clears_stage = false; ///< Allows `tick.clear_stage()`, and spawning a kind that has this.
    const char* summary = "";  ///< One line for `ledgehop plugin list`.

    bool platform = false; ///< The body is ground from above, and carries what stands on it.
    bool solid = false;    ///< The body blocks on every side, and carries and pushes others.

    // Permissions. To spawn a kind that has `moves_player` or `changes_tiles`, a kind needs that
    // permission too.
    bool moves_player = false;  ///< Allows launching, pushing, placing and holding the player.
    bool changes_tiles = false; ///< Allows `tick.set_tile()` and `tick.break_bricks()`.
    bool reads_keys = false;    ///< Allows `tick.player.keys` and `tick.player.pressed`.
    bool breaks_bricks = false; ///< Allows `tick.break_bricks()`.

    bool sturdy = false; ///< The body ignores hits from other enemies.
    bool pickup = false; ///< `tick.fetch()` runs the body's `on_touch` from a distance.
    /// The HUD counts the bodies of this kind that called `take_for_good()`.
    bool prize = false;
    bool has_on_defeat = false; ///< Makes it an error to lack an `on_defeat` hook.
    bool moves_bodies = false;  ///< Allows placing, launching and holding other bodies.

    // For the level editor's palette.
    const char* label = nullptr; ///< A short name for people. The default is made from `name`.
    const char* group = nullptr; ///< One of the palette's groups, such as "Hazards", or a new one.
    bool spawned_only = false;   ///< Keeps a shot or a boss's part out of the palette's groups.

    /// The kind of something that is not an enemy, such as a lever: `Kind::device({.name = "x"})`.
    /// Its bodies are harmless, unstompable, uncounted and sturdy.
    static constexpr Kind device(Kind kind) {
        kind.harmful = kind.stompable = kind.counted = false;
        kind.sturdy = true;
        return kind;
    }
};

/// Optional, as `sprite`. Frames face right. A frame is drawn centred on the hitbox and standing on
/// the hitbox's bottom edge.
struct LH_HIDDEN Sprite {
    enum class Layer { behind = LH_LAYER_BEHIND, usual = LH_LAYER_USUAL, front = LH_LAYER_FRONT };

    const char* sheet = nullptr; ///< An embedded file's name; NAME.png if not given.
    Size frame{16, 16};          ///< In the sheet's pixels.
    int scale = 2;
    Point offset{}; ///< Moves the picture, in px, when facing right.
    /// `behind` the other enemies, or in `front` of them and the player.
    Layer layer = Layer::usual;
};

/// Frames are numbered from 0, left to right and then down the sheet.
struct LH_HIDDEN Animation {
    const char* name = nullptr;
    int first = 0;
    int count = 1;
    int ticks = 8;     ///< For each frame.
    bool once = false; ///< Stays on its last frame instead of looping.
};

/// Optional, as `animations`. A body starts with the first animation. With none, all the sheet's
/// frames loop.
template <size_t Count>
struct LH_HIDDEN Animations {
    Animation list[Count]; // NOLINT(*-avoid-c-arrays): <array> would slow every rebuild
};

template <class... Each>
Animations(Each...) -> Animations<sizeof...(Each)>;

/// What a parameter's value stands for. The level editor offers fitting values, and sets them when
/// one body is dragged to another.
enum class ParamChoice {
    any = LH_CHOICE_ANY,
    kind = LH_CHOICE_KIND,     ///< A Text that names a kind to spawn.
    signal = LH_CHOICE_SIGNAL, ///< An int that is a signal, or -1 for none.
    pair = LH_CHOICE_PAIR,     ///< An int that the body shares with one other of its kind.
    exit = LH_CHOICE_EXIT,     ///< A Text that names an exit of the stage.
    /// A Path that ends at another body of the kind, which leads back.
    destination = LH_CHOICE_DESTINATION
};

/// How the level editor shows a parameter: `{"Speed", "px/s"}` or `{"Opens", ParamChoice::signal}`.
struct LH_HIDDEN ParamDisplay {
    constexpr ParamDisplay() = default;
    constexpr ParamDisplay(const char* shown, const char* measured_in = nullptr)
        : label{shown}, unit{measured_in} {}
    constexpr ParamDisplay(const char* shown, ParamChoice meaning, const char* offered = nullptr)
        : label{shown}, choice{meaning}, words{offered} {}

    const char* label = nullptr; ///< The default is made from the parameter's name.
    const char* unit = nullptr;
    ParamChoice choice = ParamChoice::any;
    /// Values to offer for a Text, with spaces between them. The first is what an empty Text means.
    const char* words = nullptr;
};

/// A field that maps and tuning files may set. Its initialiser is the default.
template <class Owner, class Value>
struct LH_HIDDEN Param {
    static constexpr bool is_from_map = requires { Value::param_type; };
    static_assert(std::is_same_v<Value, float> || std::is_same_v<Value, int> ||
                      std::is_same_v<Value, bool> || is_from_map,
                  "A parameter must be a float, an int or a bool; or a Text or a Path");

    /// A number from `least` to `most`, both included.
    constexpr Param(const char* word, Value Owner::*member, double least, double most,
                    ParamDisplay shown = {})
        : name{word}, field{member}, min{least}, max{most}, display{shown} {}

    /// A flag, a text or a path.
    constexpr Param(const char* word, Value Owner::*member, ParamDisplay shown = {})
        : Param{word, member, 0, 1, shown} {
        static_assert(std::is_same_v<Value, bool> || is_from_map,
                      "A number needs a range: Param{name, &Enemy::field, min, max}");
    }

    const char* name;
    Value Owner::*field;
    double min;
    double max;
    ParamDisplay display;
};

/// Optional, as `params`: `static constexpr Params params{Param{...}, Param{...}};`
template <class... Each>
struct LH_HIDDEN Params {
    static constexpr size_t count = 0;

    template <class Visit>
    constexpr void for_each(Visit /*visit*/) const {}
};

template <class First, class... Rest>
struct LH_HIDDEN Params<First, Rest...> {
    static constexpr size_t count = 1 + sizeof...(Rest);

    constexpr explicit Params(First head, Rest... tail) : first{head}, rest{tail...} {}

    template <class Visit>
    constexpr void for_each(Visit visit) const {
        visit(first);
        rest.for_each(visit);
    }

    First first;
    Params<Rest...> rest;
};

template <class... Each>
Params(Each...) -> Params<Each...>;

} // namespace ledgehop
