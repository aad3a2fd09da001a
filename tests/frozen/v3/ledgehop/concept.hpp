// The interface that an enemy's struct must meet.
#pragma once

#include <ledgehop/body.hpp>
#include <ledgehop/kind.hpp>
#include <ledgehop/tick.hpp>

#include <type_traits>

namespace ledgehop {
namespace detail {

// A hook that takes its body by value would compile, and silently change nothing.
template <class T>
void takes_a_copy(void (T::*)(Body, Tick&));
template <class T>
void takes_a_copy(void (T::*)(Body, Tick&) const);
void takes_a_copy(void (*)(Body, Tick&));

#define LEDGEHOP_DETAIL_HOOK(Name, hook)                                                           \
    struct LH_HIDDEN Name {                                                                        \
        using Context = Tick;                                                                      \
        template <class T>                                                                         \
        static constexpr bool callable = requires(T& enemy, Body& body, Tick& tick) {              \
            enemy.hook(body, tick);                                                                \
        } && !requires { takes_a_copy(&T::hook); };                                                \
        template <class T>                                                                         \
        static constexpr bool absent_or_callable = callable<T> || !requires { &T::hook; };         \
        template <class T>                                                                         \
        static void call(T& enemy, Body& body, Tick& tick) {                                       \
            enemy.hook(body, tick);                                                                \
        }                                                                                          \
    }

LEDGEHOP_DETAIL_HOOK(Update, update);
LEDGEHOP_DETAIL_HOOK(OnSpawn, on_spawn);
LEDGEHOP_DETAIL_HOOK(OnStomp, on_stomp);
LEDGEHOP_DETAIL_HOOK(OnHit, on_hit);
LEDGEHOP_DETAIL_HOOK(OnTouch, on_touch);
LEDGEHOP_DETAIL_HOOK(OnDefeat, on_defeat);
LEDGEHOP_DETAIL_HOOK(OnAction, on_action);
#undef LEDGEHOP_DETAIL_HOOK

class Canvas; // <ledgehop/canvas.hpp> defines it.

/// Without <ledgehop/canvas.hpp>, a function named `draw` is the enemy's own business.
template <class T, class Surface = Canvas>
concept CanDraw = requires { sizeof(Surface); } &&
                  requires(T& enemy, std::conditional_t<std::is_const_v<T>, const Body, Body>& body,
                           Surface& canvas) { enemy.draw(body, canvas); };

template <class T>
concept DrawChangesNothing = CanDraw<const T> || !CanDraw<T>;

template <class... Parameters>
concept IncludeCanvas = (std::is_same_v<std::remove_cvref_t<Parameters>, Canvas> || ...);

template <class T, class... Parameters>
    requires IncludeCanvas<Parameters...>
void takes_a_canvas(void (T::*)(Parameters...));
template <class T, class... Parameters>
    requires IncludeCanvas<Parameters...>
void takes_a_canvas(void (T::*)(Parameters...) const);
template <class... Parameters>
    requires IncludeCanvas<Parameters...>
void takes_a_canvas(void (*)(Parameters...));

/// A `draw` that takes a canvas is meant to be the hook, and in another form would never run.
template <class T>
concept HasValidDraw = CanDraw<T> || !requires { takes_a_canvas(&T::draw); };

template <class T>
concept HasKind = std::is_same_v<decltype(&T::kind), const Kind*>;

template <class T>
concept HasUpdate = Update::callable<T>;

template <class T>
concept HasValidHooks = OnSpawn::absent_or_callable<T> && OnStomp::absent_or_callable<T> &&
                        OnHit::absent_or_callable<T> && OnTouch::absent_or_callable<T>;

template <class T>
concept HasWhatItDeclares = !T::kind.has_on_defeat || OnDefeat::callable<T>;

template <class T>
concept IsPlainData = std::is_trivially_copyable_v<T> && std::is_default_constructible_v<T>;

template <class T>
concept IsSmall = sizeof(T) <= LH_MAX_STATE_SIZE && std::alignment_of_v<T> <= LH_MAX_STATE_ALIGN;

} // namespace detail

/// A plain struct with a `kind` and an `update`. Its fields are its private state, which the game
/// copies, rewinds and sends between processes, so they must hold no pointers.
///
/// These hooks are `void name(Body&, Tick&)`, and all but the first are optional:
///
///     update     every tick
///     on_spawn   once, before the first update; again when the library is reloaded
///     on_stomp   the player landed on the body; without this hook the body loses 1 health
///     on_hit     another enemy hit the body; without this hook the body loses 1 health
///     on_touch   on each tick that the player touches the body without stomping it
///     on_defeat  once, as the body is defeated
///     on_action  the player pressed the key that `tick.offer_action` asked for
///
/// <ledgehop/canvas.hpp> adds the hook `draw`.
template <class T>
concept Enemy = detail::HasKind<T> && detail::HasUpdate<T> && detail::HasValidHooks<T> &&
                detail::HasWhatItDeclares<T> && detail::DrawChangesNothing<T> &&
                detail::HasValidDraw<T> && detail::IsPlainData<T> && detail::IsSmall<T>;

namespace detail {

/// Hides a concept from static_assert, which would print a long explanation of it.
template <bool Requirement>
inline constexpr bool holds = Requirement;

/// Turns the first requirement that `T` misses into one readable error.
template <class T>
constexpr void explain_requirements() {
    if constexpr (!HasKind<T>)
        static_assert(holds<HasKind<T>>,
                      "An enemy needs: static constexpr Kind kind{.name = ...};");
    else if constexpr (!HasUpdate<T>)
        static_assert(holds<HasUpdate<T>>, "An enemy needs a public: void update(Body&, Tick&)");
    else if constexpr (!HasValidHooks<T>)
        static_assert(holds<HasValidHooks<T>>,
                      "on_spawn, on_stomp, on_hit and on_touch must take (Body&, Tick&)");
    else if constexpr (!HasWhatItDeclares<T>)
        static_assert(holds<HasWhatItDeclares<T>>,
                      "With has_on_defeat, an enemy needs: void on_defeat(Body&, Tick&)");
    else if constexpr (!DrawChangesNothing<T>)
        static_assert(holds<DrawChangesNothing<T>>,
                      "draw may change nothing: void draw(const Body&, Canvas&) const");
    else if constexpr (!HasValidDraw<T>)
        static_assert(holds<HasValidDraw<T>>,
                      "draw must have this form: void draw(const Body&, Canvas&) const");
    else if constexpr (!IsPlainData<T>)
        static_assert(holds<IsPlainData<T>>,
                      "An enemy is copied as bytes: give it plain fields with "
                      "defaults, and no string, vector or virtual function");
    else
        static_assert(holds<IsSmall<T>>, "An enemy's fields may take at most 256 bytes");
}

} // namespace detail
} // namespace ledgehop
