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
    bool moves_bodies = false;  ///< Allows `tick.place()`, `tick.launch()` and `tick.hold()`.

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

/// A field that maps and tuning files may set. Its initialiser is the default.
template <class Owner, class Value>
struct LH_HIDDEN Param {
    static constexpr bool is_from_map = requires { Value::param_type; };
    static_assert(std::is_same_v<Value, float> || std::is_same_v<Value, int> ||
                      std::is_same_v<Value, bool> || is_from_map,
                  "A parameter must be a float, an int or a bool; or a Text or a Path");

    /// A number from `least` to `most`, both included.
    constexpr Param(const char* word, Value Owner::*member, double least, double most)
        : name{word}, field{member}, min{least}, max{most} {}

    /// A flag, a text or a path.
    constexpr Param(const char* word, Value Owner::*member) : Param{word, member, 0, 1} {
        static_assert(std::is_same_v<Value, bool> || is_from_map,
                      "A number needs a range: Param{name, &Enemy::field, min, max}");
    }

    const char* name;
    Value Owner::*field;
    double min;
    double max;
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
