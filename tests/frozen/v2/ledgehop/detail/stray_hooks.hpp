// A misspelt hook compiles, and never runs. C++ cannot list a struct's members, so this asks after
// the likely slips, for `ledgehop plugin check` to report. A warning from the compiler would break
// a source that is built with -Werror.
#pragma once

#include <ledgehop/concept.hpp>

namespace ledgehop::detail {

/// The name of a function that seems meant for a hook that `T` lacks, or null.
template <class T>
constexpr const char* stray_hook() {
#define LEDGEHOP_DETAIL_SLIP(Hook, slip)                                                           \
    if constexpr (!Hook::callable<T> &&                                                            \
                  requires(T& enemy, Body& body, Tick& tick) { enemy.slip(body, tick); })          \
        return #slip;
#define LEDGEHOP_DETAIL_SLIPS(Hook, a, b, c, d, e)                                                 \
    LEDGEHOP_DETAIL_SLIP(Hook, a)                                                                  \
    LEDGEHOP_DETAIL_SLIP(Hook, b)                                                                  \
    LEDGEHOP_DETAIL_SLIP(Hook, c) LEDGEHOP_DETAIL_SLIP(Hook, d) LEDGEHOP_DETAIL_SLIP(Hook, e)

    LEDGEHOP_DETAIL_SLIPS(OnSpawn, on_spawned, onSpawn, onspawn, on_start, on_init)
    LEDGEHOP_DETAIL_SLIPS(OnStomp, on_stomped, onStomp, onstomp, on_stamp, on_stompt)
    LEDGEHOP_DETAIL_SLIPS(OnHit, on_hits, onHit, onhit, on_hurt, on_damage)
    LEDGEHOP_DETAIL_SLIPS(OnTouch, on_touched, onTouch, ontouch, on_contact, on_collide)
    LEDGEHOP_DETAIL_SLIPS(OnDefeat, on_defeated, onDefeat, ondefeat, on_death, on_die)

#undef LEDGEHOP_DETAIL_SLIPS
#undef LEDGEHOP_DETAIL_SLIP
    return OnDefeat::callable<T> && !T::kind.has_on_defeat ? "on_defeat" : nullptr;
}

} // namespace ledgehop::detail
