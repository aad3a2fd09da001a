/* How abi.h applies to a plugin that is a WebAssembly module. `ledgehop plugin build` does all of
 * this by linking the SDK's guest.c, so read on only if you write a module in another language.
 *
 * The structs are those of abi.h, laid out and passed as clang does for wasm32: a pointer takes 4
 * bytes, a struct argument goes by its address, and a struct result is written to the address in an
 * added first argument.
 *
 * A module imports nothing but the functions of calls.h, from "ledgehop". It has one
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

#endif
