/* The binary interface between Ledgehop and a plugin. Only these types cross it.
 *
 * C++ authors include <ledgehop/enemy.hpp> instead, which wraps all of this.
 *
 * Contracts that hold throughout:
 * - x grows to the right and y downward. Positions are whole pixels, velocities px/s, and a tick
 *   lasts 1/60 s.
 * - A plugin states the LH_ABI_VERSION that it was built with. The game loads plugins of its own
 *   version or an older one, and refuses newer ones. So a plugin may use all of this header
 *   without checking that the game has it.
 * - A struct with a `size` field only ever grows at its end. Whoever fills in the struct sets
 *   `size` to its sizeof. The game reads zero for the fields that an older plugin's struct lacks.
 * - All calls come from one thread. No exception or longjmp may cross the boundary.
 * - Strings are UTF-8 and end in a zero. The host copies what it keeps.
 * - A mistake that the host can see, such as a value out of bounds, is a *fault*: the host reports
 *   it and the kind's bodies go dormant.
 */
#ifndef LEDGEHOP_ABI_H
#define LEDGEHOP_ABI_H

/* NOLINTBEGIN(modernize-*): this header is C, also when C++ includes it. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
#define LH_VISIBLE __declspec(dllexport)
#define LH_HIDDEN
#define LH_OPTIONAL
#else
#define LH_VISIBLE __attribute__((visibility("default")))
#define LH_HIDDEN __attribute__((visibility("hidden")))
#define LH_OPTIONAL __attribute__((weak))
#endif

enum {
    /* Raise this in each release that adds a function, field, trait or other value here. */
    LH_ABI_VERSION = 3,
    LH_TILE_SIZE = 32,
    LH_TICKS_PER_SECOND = 60,

    LH_MAX_STATE_SIZE = 256,
    LH_MAX_STATE_ALIGN = 64,
    LH_MAX_HITBOX = 1024,        /* px, each side; the least is 1 */
    LH_MAX_COORDINATE = 1 << 24, /* px, either sign */
    LH_MAX_SPEED = 100000,       /* px/s, each axis, either sign */
    LH_MAX_PLAYERS = 2,
    LH_MAX_SPAWNS = 64,    /* per body and hook */
    LH_MAX_EFFECTS = 1024, /* hits, sounds, notes, tiles and so on, per body and hook */
    LH_SIGNALS = 64,       /* channels, from 0 */
    LH_MAX_PUBLISHED = 16, /* names, per body */
    LH_MAX_FACTOR = 16,    /* of tune_player */
    LH_MAX_PATH = 255,     /* points */
    LH_MAX_NOTE = 200      /* bytes; a longer note is cut */
};

#define LH_WHITE 0xFFFFFFFFU /* as a tint, changes nothing */

typedef struct LhPoint {
    int32_t x, y;
} LhPoint;

typedef struct LhSize {
    int32_t w, h;
} LhSize;

typedef struct LhVec2 {
    float x, y;
} LhVec2;

/* Covers [x, x + w) by [y, y + h), so boxes that only touch do not overlap. */
typedef struct LhRect {
    int32_t x, y, w, h;
} LhRect;

enum { LH_LEFT = -1, LH_RIGHT = 1 };

/* More tiles will come: treat one that you do not know as air. */
enum {
    LH_TILE_AIR,
    LH_TILE_SOLID,
    LH_TILE_PLATFORM,
    LH_TILE_SPIKE,
    LH_TILE_SPRING,
    /* Only exact_tile_at gives the rest. */
    LH_TILE_SLOPE,
    LH_TILE_LADDER,
    LH_TILE_WATER,
    LH_TILE_ICE,
    LH_TILE_BRICK
};

enum {
    LH_KEY_LEFT = 1,
    LH_KEY_RIGHT = 2,
    LH_KEY_JUMP = 4,
    LH_KEY_UP = 8,
    LH_KEY_DOWN = 16,
    LH_KEY_ACTION = 32
};

enum { LH_FROM_LEFT = 1, LH_FROM_RIGHT = 2, LH_FROM_ABOVE = 4, LH_FROM_BELOW = 8 };

/* What stopped a body in one move. */
enum { LH_HIT_WALL = 1, LH_HIT_CEILING = 2, LH_HIT_LANDED = 4 };

/* The public part of an enemy, which its hooks may change freely. The struct may grow, so reach a
 * body through lh_body() and never index an array of them. */
typedef struct LhBody {
    LhRect box;
    LhVec2 velocity;
    LhVec2 remainder;  /* the part of a pixel not yet moved, from -1 to 1 */
    int32_t facing;    /* LH_LEFT or LH_RIGHT */
    int32_t health;    /* the body is defeated once a hook leaves this at 0 or below */
    uint8_t on_ground; /* each flag is 0 or 1 */
    uint8_t stompable;
    uint8_t harmful;
    uint8_t counted;       /* counts toward "enemies left" */
    uint8_t flip_x;        /* mirrors the sprite, on top of what `facing` does */
    uint8_t flip_y;        /* turns the sprite upside down */
    uint8_t quarter_turns; /* 0 to 3, clockwise about the hitbox's centre, after the flips */
    uint8_t hidden;
} LhBody;

/* The player, after this tick's move. In a scene without a player, the box lies far outside the
 * map. */
typedef struct LhPlayer {
    uint32_t size;
    LhRect box;
    LhVec2 velocity;
    int32_t facing;
    uint8_t on_ground;
    /* Since Ledgehop 2.0.0: */
    int32_t hearts;
    uint32_t on; /* the id of the body that the player stands on, or 0 */
    /* Since Ledgehop 3.0.0: */
    int32_t coins;    /* in hand */
    uint32_t held_by; /* the id of the body that held the player on the last tick, or 0 */
    int32_t number;   /* from 1 */
    int32_t count;    /* of the players who are in play */
    uint8_t leads;    /* the camera follows this player when the two are apart */
} LhPlayer;

/* An enemy as it was at the tick's start. Valid until the body's hook returns. */
typedef struct LhEnemy {
    uint32_t size;
    uint32_t id;
    uint32_t parent; /* the enemy that spawned this one, or 0 for an enemy from the map */
    LhRect box;
    const char* kind;
    /* Since Ledgehop 2.0.0: */
    LhVec2 velocity;
    int32_t facing;
    int32_t health;
    /* The kind's traits. LH_STOMPABLE, LH_HARMFUL and LH_COUNTED come from the body's flags. */
    uint32_t traits;
    /* Since Ledgehop 3.0.0: */
    uint32_t held_by;   /* the id of the body that holds this one, or 0 */
    uint32_t thrown_by; /* while this body flies, the id of the body that launched it; or 0 */
} LhEnemy;

typedef struct LhSetting {
    const char* name;
    double value;
} LhSetting;

typedef struct LhSpawn {
    uint32_t size;
    const char* kind; /* a kind of any loaded plugin */
    LhPoint center;
    LhVec2 velocity;
    int32_t facing;
    uint32_t setting_count;
    const LhSetting* settings; /* parameters of that kind, within their ranges */
} LhSpawn;

/* An extra sprite to draw, from the kind's sheet. */
typedef struct LhDrawing {
    uint32_t size;
    int32_t frame;
    LhPoint center;
    uint8_t flip_x; /* as in LhBody */
    uint8_t quarter_turns;
} LhDrawing;

/* The player's abilities. `grant` never takes away what the player already has. */
typedef struct LhOptions {
    uint32_t size;
    int32_t air_jumps; /* 0 to 9 */
    int32_t hearts;    /* 0 to 9: the most hearts that the player can hold */
    uint8_t wall_jump;
} LhOptions;

/* What a body is like while it is held. */
typedef struct LhHold {
    uint32_t size;
    uint32_t tint;
    uint8_t platform;
    uint8_t harmless;
} LhHold;

/* Each multiplies a part of the player's tuning, and is from 0 to LH_MAX_FACTOR. */
typedef struct LhFactors {
    uint32_t size;
    float speed, jump, gravity, grip;
} LhFactors;

/* The [player] table of a tuning file. The last three include what enemies have granted. */
typedef struct LhTuning {
    uint32_t size;
    float acceleration, max_speed, friction;
    float rise_gravity, fall_gravity, max_fall_speed;
    float jump_speed, jump_cut;
    int32_t coyote_ticks, jump_buffer_ticks, corner_nudge;
    float climb_speed, swim_speed, sink_speed, swim_stroke, ice_grip;
    int32_t air_jumps, hearts;
    bool wall_jump;
} LhTuning;

/* A frame of the kind's sheet, for draw_frame. */
typedef struct LhFrame {
    uint32_t size;
    int32_t frame;
    LhPoint center;
    float turns; /* clockwise about the centre, after the flips */
    float scale; /* multiplies the sprite's own scale */
    uint32_t tint;
    uint8_t flip_x;
    uint8_t flip_y;
} LhFrame;

typedef struct LhCall LhCall;

/* What a hook may ask and do. Each function takes the call that the hook was given, and acts for
 * the current body. calls.h lists the functions. */
typedef struct LhHost {
    uint32_t size;
    /* A table of extra functions, or null if this game has no extension of that name. */
    const void* (*extension)(const char* name);

/* NOLINTNEXTLINE(*-macro-parentheses): the arguments are parts of a declaration */
#define LH_CALL(result, name, parameters) result(*name) parameters;
#include <ledgehop/calls.h>
#undef LH_CALL
} LhHost;

/* One run of one hook over `count` bodies of a kind. Valid until the hook returns:
 *
 *     while (lh_next(call))
 *         think(call, lh_body(call), lh_state(call));
 */
struct LhCall {
    uint32_t size;
    int32_t current; /* starts at -1; the only field that a plugin writes, through lh_next() */
    int32_t count;
    uint32_t body_stride;
    uint32_t state_stride;
    uint32_t tick;   /* from 1; 0 while the stage is being set up */
    uint32_t hit_by; /* in on_hit, the id of the enemy that hit; otherwise 0 */
    LhSize stage;    /* px */
    void* bodies;
    void* states;
    const LhPlayer* player;
    const LhHost* host;
};

static inline bool lh_next(LhCall* call) {
    return ++call->current < call->count;
}

static inline LhBody* lh_body(const LhCall* call) {
    return (LhBody*)((char*)call->bodies + (size_t)call->current * call->body_stride);
}

static inline void* lh_state(const LhCall* call) {
    return (char*)call->states + (size_t)call->current * call->state_stride;
}

typedef void (*LhHook)(LhCall*);

enum {
    LH_PARAM_NUMBER, /* float */
    LH_PARAM_WHOLE,  /* int32_t */
    LH_PARAM_FLAG,   /* bool */
    LH_PARAM_TEXT,   /* a uint32_t handle, whose default is 0 */
    LH_PARAM_PATH    /* a uint32_t handle, whose default is 0 */
};

/* ParamChoice, in <ledgehop/kind.hpp>, says what each of these means. */
enum {
    LH_CHOICE_ANY,
    LH_CHOICE_KIND,
    LH_CHOICE_SIGNAL,
    LH_CHOICE_PAIR,
    LH_CHOICE_EXIT,
    LH_CHOICE_DESTINATION
};

/* A field of the state that maps and tuning files may set. Its default is in `default_state`. */
typedef struct LhParam {
    uint32_t size;
    const char* name;
    uint32_t type;
    uint32_t offset; /* of the field in the state */
    double min, max; /* inclusive; only for numbers */

    /* Since Ledgehop 3.0.0, for the level editor. Any of the texts may be null. */
    const char* label;
    const char* unit;
    uint32_t choice;
    const char* words; /* texts to choose from, with spaces between them */
} LhParam;

/* Frames are numbered from 0, left to right and then down the sheet. */
typedef struct LhAnimation {
    uint32_t size;
    const char* name;
    int32_t first;
    int32_t count;
    int32_t ticks; /* for each frame */
    uint8_t once;  /* stays on its last frame instead of looping */
} LhAnimation;

/* Kind, in <ledgehop/kind.hpp>, says what each trait means. */
enum {
    LH_STOMPABLE = 1,
    LH_HARMFUL = 2,
    LH_COUNTED = 4,
    LH_CLEARS_STAGE = 8,
    LH_PLATFORM = 1 << 4,
    LH_SOLID = 1 << 5,
    LH_MOVES_PLAYER = 1 << 6,
    LH_CHANGES_TILES = 1 << 7,
    LH_READS_KEYS = 1 << 8,
    LH_BREAKS_BRICKS = 1 << 9,
    LH_STURDY = 1 << 10,
    LH_PICKUP = 1 << 11,
    LH_PRIZE = 1 << 12,
    LH_MOVES_BODIES = 1 << 13,
    LH_SPAWNED_ONLY = 1 << 14
};

enum { LH_LAYER_BEHIND = -1, LH_LAYER_USUAL, LH_LAYER_FRONT };

typedef struct LhKind {
    uint32_t size;
    /* Up to 32 of a-z, 0-9, _ and -, starting with a letter; the same goes for parameters'
     * names. */
    const char* name;
    const char* summary; /* one line for `plugin list`, or null */
    LhSize hitbox;
    int32_t health; /* 0 means 1 */
    uint32_t traits;

    /* Private state, which the host owns, copies and rewinds: it must hold no pointers. */
    uint32_t state_size;
    uint32_t state_align;
    const void* default_state; /* null means all zeros */
    uint32_t param_count;
    const LhParam* params;

    /* The sheet's frames face right. A frame is drawn centred on the hitbox and standing on the
     * hitbox's bottom edge, moved by `sprite_offset`. */
    const char* sheet;     /* an asset's name; null means NAME.png */
    LhSize frame;          /* in the sheet's pixels; zeros mean 16 x 16 */
    int32_t sprite_scale;  /* 0 means 2 */
    LhPoint sprite_offset; /* px, when facing right */
    /* A body starts with the first animation. With none, all the sheet's frames loop. */
    uint32_t animation_count;
    const LhAnimation* animations;

    /* Only `update` is required. Without on_stomp or on_hit, a body loses 1 health. */
    LhHook update;
    LhHook on_spawn;
    LhHook on_stomp;
    LhHook on_hit;
    LhHook on_touch; /* on each tick that the player touches the body without stomping it */

    /* Since Ledgehop 2.0.0: */
    LhHook on_defeat;
    int32_t layer;
    const char* stray_hook; /* ignored; leave it null */

    /* Since Ledgehop 3.0.0: */
    LhHook on_action;  /* the player pressed the action key that offer_action asked for */
    LhHook draw;       /* runs on a copy of the world, so nothing that it changes is kept */
    const char* label; /* the name in the level editor's palette, or null */
    const char* group; /* the palette's group, or null */
} LhKind;

/* A file embedded in the plugin. A list of assets ends with a null name. */
typedef struct LhAsset {
    const char* name;
    const unsigned char* bytes;
    size_t byte_count;
} LhAsset;

/* Everything that this struct points to must stay valid while the plugin is loaded. */
typedef struct LhPlugin {
    uint32_t abi_version; /* LH_ABI_VERSION */
    uint32_t size;
    /* The kinds from index 0 up; null past the last. */
    const LhKind* (*kind)(uint32_t index);
    const LhAsset* assets;                      /* may be null */
    const void* (*extension)(const char* name); /* may be null */
} LhPlugin;

/* The one symbol that a library exports. */
LH_VISIBLE extern const LhPlugin ledgehop_plugin;

/* Defined by `ledgehop plugin build`, and by ledgehop_add_plugin() in CMake. If a plugin is built
 * another way, the address is null; on Windows, such a plugin does not link. */
LH_HIDDEN LH_OPTIONAL extern const LhAsset ledgehop_assets[];

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
