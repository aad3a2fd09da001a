/* The functions of LhHost, as LH_CALL(result, name, parameters). A C plugin calls one like this:
 *
 *     call->host->is_solid(call, area)
 *
 * abi.h makes the struct from this list, and the glue for WebAssembly is made from it too, so the
 * file has no include guard. A new function goes at the end.
 */
#ifdef LH_CALL
/* clang-format off */

/* The map is solid to its left and right, and open above and below. */
LH_CALL(bool, is_solid, (LhCall*, LhRect))
LH_CALL(bool, is_ground, (LhCall*, LhRect)) /* solid or platform */
/* Moves the box until it is flush against the first obstacle. True if the move was cut
 * short. */
LH_CALL(bool, move_x, (LhCall*, LhRect* box, int32_t pixels))
LH_CALL(bool, move_y, (LhCall*, LhRect* box, int32_t pixels))
LH_CALL(int32_t, tile_at, (LhCall*, LhPoint pixel))
/* True if a solid lies on the segment; `hit` then gets its first solid pixel. */
LH_CALL(bool, raycast, (LhCall*, LhPoint from, LhPoint to, LhPoint* hit))
/* Moves a body by one tick of its velocity, with the same collision as the player. Returns
 * LH_HIT_ bits. Moving a copy of the body looks ahead and logs nothing. In a copy, the game
 * touches no field after `hidden`. */
LH_CALL(uint32_t, move_body, (LhCall*, LhBody*))
/* Moves a body by one tick of its velocity, ignoring the terrain. */
LH_CALL(void, drift_body, (LhCall*, LhBody*))

LH_CALL(uint32_t, id, (LhCall*))
LH_CALL(uint32_t, parent, (LhCall*))
/* Null if that enemy was not alive at the tick's start. */
LH_CALL(const LhEnemy*, enemy, (LhCall*, uint32_t id))
/* The other enemies that overlap `area`, by rising id. Valid until the body's hook returns. */
LH_CALL(const LhEnemy* const*, enemies_in, (LhCall*, LhRect area, uint32_t* count))

/* The next number of the body's own random sequence, which is seeded by the body's id. */
LH_CALL(uint32_t, random, (LhCall*))
/* The sine of an angle in whole turns. Unlike sinf, the result has the same bits everywhere. */
LH_CALL(float, sine, (float turns))

/* The new enemy appears at the tick's end and first moves on the next. At the limit of 100,000
 * enemies the spawn is ignored, without a fault. */
LH_CALL(void, spawn, (LhCall*, const LhSpawn*))
/* Runs that enemy's on_hit later in this tick. An enemy takes at most one hit a tick. */
LH_CALL(void, hit, (LhCall*, uint32_t id))
LH_CALL(void, hurt_player, (LhCall*))
/* Removes the body without a defeat. */
LH_CALL(void, vanish, (LhCall*))
/* Wins the stage. Needs LH_CLEARS_STAGE, as does spawning a kind with that trait. */
LH_CALL(void, clear_stage, (LhCall*))
/* Starts one of the kind's animations, unless it is playing already. */
LH_CALL(void, animate, (LhCall*, const char* name))
/* Plays an embedded sound, or else one of the game's own. `name` has no extension. */
LH_CALL(void, play_sound, (LhCall*, const char* name))
/* Adds text to the body's record in the physics log. */
LH_CALL(void, note, (LhCall*, const char* text))
/* Shown by the debug overlay for this tick. */
LH_CALL(void, debug_box, (LhCall*, LhRect))
LH_CALL(void, debug_line, (LhCall*, LhPoint from, LhPoint to))
/* Faults the kind with this cause. The hook should return soon after. */
LH_CALL(void, fail, (LhCall*, const char* cause))

/* Since Ledgehop 2.0.0. The C++ headers document each of these functions. */
LH_CALL(int32_t, exact_tile_at, (LhCall*, LhPoint pixel))
LH_CALL(bool, is_water, (LhCall*, LhPoint pixel))
LH_CALL(void, set_tile, (LhCall*, LhPoint pixel, int32_t tile)) /* needs LH_CHANGES_TILES */
/* needs LH_BREAKS_BRICKS or LH_CHANGES_TILES */
LH_CALL(int32_t, break_bricks, (LhCall*, LhRect area))

/* These need LH_SOLID or LH_PLATFORM. */
LH_CALL(void, set_solid, (LhCall*, bool on))
LH_CALL(bool, solid_now, (LhCall*))
LH_CALL(bool, ridden, (LhCall*))
LH_CALL(uint32_t, pushed, (LhCall*)) /* by the player, as LH_FROM_ bits */
LH_CALL(uint32_t, bumped, (LhCall*)) /* by another body, as LH_FROM_ bits */
LH_CALL(void, carry_riders, (LhCall*, float speed))

/* These need LH_MOVES_PLAYER. */
LH_CALL(void, launch_player, (LhCall*, LhVec2 velocity))
LH_CALL(void, push_player, (LhCall*, LhVec2 velocity))
LH_CALL(bool, place_player, (LhCall*, LhPoint center))
LH_CALL(void, hold_player, (LhCall*, LhPoint center))

/* These need LH_READS_KEYS, and return LH_KEY_ bits. */
LH_CALL(uint32_t, keys, (LhCall*))
LH_CALL(uint32_t, pressed, (LhCall*)) /* held now, and not on the tick before */

LH_CALL(void, shield_player, (LhCall*))
LH_CALL(void, offer_coins, (LhCall*, int32_t count))
LH_CALL(void, give_coins, (LhCall*, int32_t count))
LH_CALL(void, give_life, (LhCall*))
LH_CALL(void, give_heart, (LhCall*))
LH_CALL(void, grant, (LhCall*, const LhOptions*))
LH_CALL(void, take_for_good, (LhCall*))
LH_CALL(bool, fetch, (LhCall*, LhRect area))

LH_CALL(bool, signal, (LhCall*, int32_t channel))
LH_CALL(void, set_signal, (LhCall*, int32_t channel, bool on))
LH_CALL(void, remember, (LhCall*, int32_t number))
LH_CALL(int32_t, remembered, (LhCall*))
LH_CALL(void, hit_for, (LhCall*, uint32_t id, const char* reason))
LH_CALL(const char*, hit_reason, (LhCall*)) /* never null; valid until the hook returns */

LH_CALL(void, will_spawn, (LhCall*, const char* kind))

LH_CALL(LhPoint, home, (LhCall*))
/* `handle` is the value of a text or path parameter. `text` never returns null. */
LH_CALL(const char*, text, (LhCall*, uint32_t handle))
LH_CALL(int32_t, path_size, (LhCall*, uint32_t handle))
LH_CALL(LhPoint, path_point, (LhCall*, uint32_t handle, int32_t index))

LH_CALL(LhRect, view, (LhCall*))
/* The effect of each function below lasts for one tick. */
LH_CALL(void, lock_view, (LhCall*, LhRect arena))
LH_CALL(void, show_health, (LhCall*, int32_t health, int32_t full))
LH_CALL(void, say, (LhCall*, const char* text))
LH_CALL(void, play_music, (LhCall*, const char* name))
LH_CALL(void, draw, (LhCall*, const LhDrawing*))
LH_CALL(void, tint, (LhCall*, uint32_t rgba))
LH_CALL(void, watch, (LhCall*, const char* name, double number))

/* Since Ledgehop 3.0.0. These need LH_MOVES_BODIES. */
LH_CALL(bool, place, (LhCall*, uint32_t id, LhPoint center))
LH_CALL(bool, launch, (LhCall*, uint32_t id, LhVec2 velocity))
LH_CALL(bool, hold, (LhCall*, uint32_t id, LhPoint center, const LhHold*))
LH_CALL(bool, hold_still, (LhCall*, uint32_t id, const LhHold*))

LH_CALL(void, publish, (LhCall*, const char* name, double number))
LH_CALL(double, number_of, (LhCall*, uint32_t id, const char* name))
/* Valid until the body's hook returns. */
LH_CALL(const LhEnemy* const*, helpers, (LhCall*, uint32_t* count))
LH_CALL(const LhEnemy* const*, enemies_of, (LhCall*, const char* kind, uint32_t* count))

LH_CALL(void, tune_player, (LhCall*, const LhFactors*)) /* needs LH_MOVES_PLAYER */
LH_CALL(const LhTuning*, tuning, (LhCall*))             /* valid until the body's hook returns */
/* `pose` may be null, and a `tint` of LH_WHITE changes nothing. */
LH_CALL(void, dress_player, (LhCall*, const char* pose, uint32_t tint, bool flip_y))
LH_CALL(void, kill_player, (LhCall*))
LH_CALL(bool, take_coins, (LhCall*, int32_t count))
LH_CALL(void, return_coins, (LhCall*, int32_t count))
LH_CALL(void, offer_action, (LhCall*, const char* label))
/* Like clear_stage, by a named exit. */
LH_CALL(void, take_exit, (LhCall*, const char* name))

LH_CALL(void, burst, (LhCall*, LhPoint center, const char* name))
LH_CALL(void, shake, (LhCall*, int32_t ticks))
LH_CALL(void, play_sound_at, (LhCall*, const char* name, LhPoint place))
/* Like lock_view, but gives way to it. */
LH_CALL(void, limit_view, (LhCall*, LhRect room))

/* Only for the `draw` hook. With `on_screen`, places are on the screen and not on the map. Colours
 * are 0xRRGGBBAA. */
LH_CALL(void, draw_frame, (LhCall*, const LhFrame*, bool on_screen))
LH_CALL(void, draw_tiled, (LhCall*, int32_t frame, LhRect area, bool on_screen))
LH_CALL(void, draw_line, (LhCall*, LhPoint from, LhPoint to, int32_t width, uint32_t color,
                          bool on_screen))
LH_CALL(void, draw_fill, (LhCall*, LhRect area, uint32_t color, bool on_screen))
LH_CALL(void, draw_circle, (LhCall*, LhPoint center, int32_t radius, uint32_t color,
                            bool on_screen))
/* `format` is what printf made `text` from, for a pack to translate; or null. */
LH_CALL(void, draw_text, (LhCall*, LhPoint center, const char* text, const char* format,
                          int32_t scale, uint32_t color, bool on_screen))
LH_CALL(void, draw_bubble, (LhCall*, LhPoint anchor, const char* text, const char* format,
                            bool on_screen))
LH_CALL(void, darken, (LhCall*, float amount))
LH_CALL(bool, is_preview, (LhCall*))
LH_CALL(void, light, (LhCall*, LhPoint center, int32_t radius, bool on_screen))

LH_CALL(bool, save_checkpoint, (LhCall*))

/* The body's further calls in this hook concern the player of that number. The result is valid
 * until the next call of act_for. If that player is not in play, it is null and nothing changes. */
LH_CALL(const LhPlayer*, act_for, (LhCall*, int32_t number))
LH_CALL(void, belong_to, (LhCall*, int32_t number))
LH_CALL(int32_t, owner, (LhCall*))
LH_CALL(bool, copy_for_each_player, (LhCall*))
LH_CALL(bool, is_copy, (LhCall*))

/* clang-format on */
#endif
