/* How abi.h applies to a plugin that is a WebAssembly module. `ledgehop plugin build` does all of
 * this by linking the SDK's guest.c, so read on only if you write a module in another language.
 *
 * The structs are those of abi.h, laid out and passed as clang does for wasm32: a pointer takes 4
 * bytes, a struct argument goes by its address, and a struct result is written to the address in an
 * added first argument.
 *
 * A module imports nothing but the functions of LH_HOST_FUNCTIONS, from "ledgehop". It has one
 * memory, and exports the three functions below. A sheet or a sound is a custom section whose name
 * is LH_ASSET_SECTION and then the file's name.
 */
#ifndef LEDGEHOP_WASM_H
#define LEDGEHOP_WASM_H

#include <ledgehop/abi.h>

#define LH_ASSET_SECTION "ledgehop.asset:"

/* NOLINTBEGIN(modernize-*): this header is C, also when C++ includes it. */

typedef struct LhModule {
    uint32_t abi_version; /* LH_ABI_VERSION */
    const LhHost* host;   /* the module's own table of its imports, for each LhCall */
    void* room;           /* where the game puts a call and its answers: at least 4096 bytes */
    uint32_t room_size;
} LhModule;

#ifdef __wasm__
#ifdef __cplusplus
extern "C" {
#endif
/* Runs first. Each hook finds the memory as it was after this and the calls to ledgehop_kind. */
const LhModule* ledgehop_start(void);
/* As LhPlugin's `kind`. */
const LhKind* ledgehop_kind(uint32_t index);
/* Runs a hook. If a kind's bodies do not all fit in `room`, the game calls this several times. */
void ledgehop_run(LhHook hook, LhCall* call);
#ifdef __cplusplus
}
#endif
#endif

/* NOLINTEND(modernize-*) */

/* All of LhHost but `extension`. */
/* clang-format off */
#define LH_HOST_FUNCTIONS(X) \
    X(is_solid) X(is_ground) X(move_x) X(move_y) X(tile_at) X(raycast) X(move_body) \
    X(drift_body) X(id) X(parent) X(enemy) X(enemies_in) X(random) X(sine) X(spawn) X(hit) \
    X(hurt_player) X(vanish) X(clear_stage) X(animate) X(play_sound) X(note) X(debug_box) \
    X(debug_line) X(fail) X(exact_tile_at) X(is_water) X(set_tile) X(break_bricks) X(set_solid) \
    X(solid_now) X(ridden) X(pushed) X(bumped) X(carry_riders) X(launch_player) X(push_player) \
    X(place_player) X(hold_player) X(keys) X(pressed) X(shield_player) X(offer_coins) \
    X(give_coins) X(give_life) X(give_heart) X(grant) X(take_for_good) X(fetch) X(signal) \
    X(set_signal) X(remember) X(remembered) X(hit_for) X(hit_reason) X(will_spawn) X(home) \
    X(text) X(path_size) X(path_point) X(view) X(lock_view) X(show_health) X(say) X(play_music) \
    X(draw) X(tint) X(watch)
/* clang-format on */

#endif
