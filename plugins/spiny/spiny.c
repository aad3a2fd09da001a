/* Shows the C interface that lies under the C++ headers. Any language that can export a C struct
 * can do the same. */
#include <ledgehop/abi.h>

typedef struct Spiny {
    float speed;
} Spiny;

static const float gravity = 1800;
static const float max_fall_speed = 600;

static bool is_at_ledge(LhCall* call, const LhBody* body) {
    const LhRect box = body->box;
    const int32_t ahead = body->facing == LH_RIGHT ? box.x + box.w : box.x - 1;
    return body->on_ground &&
           !call->host->is_ground(call, (LhRect){ahead, box.y + box.h + 1, 1, 1});
}

static void patrol(LhCall* call, LhBody* body, const Spiny* spiny) {
    body->velocity.x = spiny->speed * (float)body->facing;
    body->velocity.y += gravity / (float)LH_TICKS_PER_SECOND;
    if (body->velocity.y > max_fall_speed)
        body->velocity.y = max_fall_speed;

    const uint32_t hit = call->host->move_body(call, body);
    if ((hit & LH_HIT_WALL) != 0 || is_at_ledge(call, body))
        body->facing = -body->facing;
}

/* One call updates all the bodies of the kind. */
static void update(LhCall* call) {
    while (lh_next(call))
        patrol(call, lh_body(call), lh_state(call));
}

static const Spiny defaults = {.speed = 54};

static const LhParam params[] = {{.size = sizeof(LhParam),
                                  .name = "speed",
                                  .type = LH_PARAM_NUMBER,
                                  .offset = offsetof(Spiny, speed),
                                  .min = 0,
                                  .max = 1200,
                                  .label = "Speed",
                                  .unit = "px/s"}};

static const LhKind spiny_kind = {.size = sizeof(LhKind),
                                  .name = "spiny",
                                  .summary = "Patrols like a walker, but cannot be stomped",
                                  .hitbox = {26, 24},
                                  .traits = LH_HARMFUL | LH_COUNTED,
                                  .state_size = sizeof(Spiny),
                                  .state_align = _Alignof(Spiny),
                                  .default_state = &defaults,
                                  .param_count = 1,
                                  .params = params,
                                  .update = update,
                                  .group = "Enemies"};

static const LhKind* kind_at(uint32_t index) {
    return index == 0 ? &spiny_kind : NULL;
}

const LhPlugin ledgehop_plugin = {.abi_version = LH_ABI_VERSION,
                                  .size = sizeof(LhPlugin),
                                  .kind = kind_at,
                                  .assets = ledgehop_assets};
