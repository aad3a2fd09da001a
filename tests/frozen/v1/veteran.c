/* A plugin that is built against the copy of the version 1 header beside it, and never changed. It
 * uses every host function, every hook and every field that it can check. */
#include "ledgehop/abi.h"

#include <stdio.h>
#include <string.h>

typedef struct Veteran {
    float speed;
    int32_t luck;
    bool shy;
} Veteran;

/* A body may grow, but a copy that was made by this version will not have. */
static void look_ahead(LhCall* call, const LhBody* body) {
    struct {
        LhBody body;
        unsigned char beyond[64];
    } copy, before;
    memset(&copy, 0xA5, sizeof copy);
    copy.body = *body;
    before = copy;
    call->host->move_body(call, &copy.body);
    call->host->drift_body(call, &copy.body);
    if (memcmp(copy.beyond, before.beyond, sizeof copy.beyond) != 0)
        call->host->fail(call, "had the memory after a copy of its body overwritten");
}

static void survey(LhCall* call, const LhBody* body, const Veteran* self) {
    const LhHost* host = call->host;
    const LhPoint center = {body->box.x + 10, body->box.y + 10};
    LhRect left = body->box;
    LhRect down = body->box;
    LhPoint hit = {0, 0};
    uint32_t count = 0;
    const LhEnemy* const* others = host->enemies_in(call, (LhRect){0, 0, 999, 999}, &count);
    const bool stopped = host->move_x(call, &left, -999) && host->move_y(call, &down, 999);
    const bool blocked = host->raycast(call, center, (LhPoint){999, center.y}, &hit);

    char text[LH_MAX_NOTE];
    snprintf(text, sizeof text, "%u %u %dx%d %d,%d %d %d %d %d %d %d %d %u %s %d %u %.2f %d %d %d",
             host->id(call), host->parent(call), call->stage.w, call->stage.h, call->player->box.x,
             call->player->facing, stopped, left.x, down.y, blocked, hit.x,
             host->is_solid(call, down) + 2 * host->is_ground(call, (LhRect){center.x, 64, 1, 1}),
             host->tile_at(call, (LhPoint){center.x, 64}), count, others[0]->kind,
             host->enemy(call, others[0]->id)->box.x, host->random(call), (double)host->sine(0.25F),
             host->extension("none") == NULL, self->luck, self->shy);
    host->note(call, text);
    host->debug_box(call, left);
    host->debug_line(call, center, hit);
    host->animate(call, "second");
    host->play_sound(call, "coin");
    host->hit(call, others[0]->id);

    const LhSetting slow = {"speed", 30};
    host->spawn(call, &(LhSpawn){sizeof(LhSpawn), "veteran", center, {0, -60}, LH_RIGHT, 1, &slow});
}

static void update(LhCall* call) {
    while (lh_next(call)) {
        LhBody* body = lh_body(call);
        const Veteran* self = lh_state(call);
        if (call->tick == 1)
            survey(call, body, self);
        body->velocity = (LhVec2){self->speed * (float)body->facing, 120};
        look_ahead(call, body);
        if (call->host->parent(call) == 0)
            call->host->move_body(call, body);
        else if (call->tick < 5)
            call->host->drift_body(call, body);
        else
            call->host->vanish(call);
    }
}

static void on_spawn(LhCall* call) {
    while (lh_next(call))
        lh_body(call)->health += 1;
}

static void on_hit(LhCall* call) {
    while (lh_next(call))
        call->host->fail(call, "was hit");
}

static void on_touch(LhCall* call) {
    while (lh_next(call))
        call->host->hurt_player(call);
}

static void on_stomp(LhCall* call) {
    while (lh_next(call))
        if (lh_body(call)->health == 3)
            call->host->clear_stage(call);
}

static const LhKind* kind_at(uint32_t index) {
    static const Veteran defaults = {90, 7, false};
    static const LhParam params[] = {
        {sizeof(LhParam), "speed", LH_PARAM_NUMBER, offsetof(Veteran, speed), 0, 500},
        {sizeof(LhParam), "luck", LH_PARAM_WHOLE, offsetof(Veteran, luck), 0, 9},
        {sizeof(LhParam), "shy", LH_PARAM_FLAG, offsetof(Veteran, shy), 0, 1}};
    static const LhAnimation animations[] = {{sizeof(LhAnimation), "first", 0, 1, 8, 0},
                                             {sizeof(LhAnimation), "second", 1, 1, 8, 1}};
    static const LhKind kind = {.size = sizeof(LhKind),
                                .name = "veteran",
                                .hitbox = {20, 20},
                                .health = 2,
                                .traits = LH_STOMPABLE | LH_COUNTED | LH_CLEARS_STAGE,
                                .state_size = sizeof(Veteran),
                                .state_align = _Alignof(Veteran),
                                .default_state = &defaults,
                                .param_count = 3,
                                .params = params,
                                .animation_count = 2,
                                .animations = animations,
                                .update = update,
                                .on_spawn = on_spawn,
                                .on_stomp = on_stomp,
                                .on_hit = on_hit,
                                .on_touch = on_touch};
    return index == 0 ? &kind : NULL;
}

const LhPlugin ledgehop_plugin = {LH_ABI_VERSION, sizeof(LhPlugin), kind_at, NULL, NULL};
