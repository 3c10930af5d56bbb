// A brain picks among scored choices, and plays each out with a player's stick and buttons.
#include "ai/brain.h"

#include "combat/combat.h"

static float score_of(const rp_context *context, const rp_choice *choice) {
    return rp_holds(context, choice->when) ? rp_max(rp_evaluate(context, choice->score, 1), 0) : 0;
}

// The first urgent choice before `limit` that wins its chance.
static int pick_urgent(const rp_context *context, const rp_choice *choices, int limit,
                       uint64_t *stream) {
    for (int i = 0; i < limit; i++)
        if (choices[i].urgent && rp_random(stream) < score_of(context, &choices[i])) return i;
    return RP_NO_NAME;
}

// In one pass: each takes the place of the one before with its share of the odds so far.
static int pick_by_odds(const rp_context *context, const rp_choice *choices, int count,
                        uint64_t *stream) {
    int picked = RP_NO_NAME;
    float total = 0;
    for (int i = 0; i < count; i++) {
        const float score = choices[i].urgent ? 0 : score_of(context, &choices[i]);
        if (score == 0) continue;
        total += score;
        if (rp_random(stream) * total < score) picked = i;
    }
    return picked;
}

static void choose(const rp_context *context, const rp_brain *brain, const rp_choice *choices) {
    rp_mind *mind = &context->self->mind;
    const rp_choice *current = mind->choice == RP_NO_NAME ? NULL : &choices[mind->choice];
    const bool is_done = ++mind->age >= mind->ticks ||
                         (current && current->until.count && rp_holds(context, current->until));
    const bool is_alert =
        (context->world->state->tick + context->self->id.slot) % (uint32_t)brain->reaction == 0;
    if (!is_done && !is_alert) return;

    uint64_t stream =
        ~rp_stream_of(context->world, context->self); // not the one that formulas read
    const int limit = !is_done && current && current->urgent ? mind->choice : brain->choices.count;
    int next = pick_urgent(context, choices, limit, &stream);
    if (next == RP_NO_NAME && !is_done) return;
    if (next == RP_NO_NAME) next = pick_by_odds(context, choices, brain->choices.count, &stream);

    float ticks = (float)brain->reaction;
    if (next != RP_NO_NAME) {
        const int presses = choices[next].presses.count;
        ticks = rp_evaluate(context, choices[next].ticks,
                            (float)(choices[next].every * (presses ? presses : 1)));
    }
    *mind = (rp_mind){mind->brain, (int16_t)next, 0,
                      (uint16_t)rp_floor(rp_clamp(ticks, 1, UINT16_MAX))};
}

rp_command rp_think(const rp_context *context, int worker) {
    const rp_world *world = context->world;
    const rp_actor *actor = context->self;
    if (actor->mind.brain == RP_NO_NAME || rp_tags_have(&actor->tags, RP_TAG_DEAD))
        return (rp_command){0};
    const rp_brain *brain = &world->rules->brains.rows[actor->mind.brain];
    const rp_choice *choices = &world->rules->choices.rows[brain->choices.first];
    choose(context, brain, choices);
    const rp_choice *choice =
        actor->mind.choice == RP_NO_NAME ? NULL : &choices[actor->mind.choice];
    if (!choice || choice->toward <= 0) context->self->route = (rp_route){0}; // it would go stale
    if (!choice) return (rp_command){0};

    const rp_vec3 ahead = context->other
                              ? rp_normalize(rp_flatten(rp_sub(context->other->walker.position,
                                                               actor->walker.position)))
                              : rp_yaw_rotate(actor->yaw, rp_vec(0, 0, 1));
    const rp_vec3 toward = choice->toward > 0 ? rp_find_way(context, worker, ahead) : ahead;
    const rp_vec3 left = {toward.z, 0, -toward.x};
    rp_command command = rp_command_steer(
        rp_add_scaled(rp_scale(toward, choice->toward), left, choice->left), rp_yaw_of(ahead));
    command.held = (uint16_t)choice->hold;
    const int press = actor->mind.age / choice->every;
    if (press < choice->presses.count && actor->mind.age % choice->every == 0)
        command.pressed =
            (uint16_t)(1 << world->rules->indices.rows[choice->presses.first + press]);
    if (choice->hook && world->hooks.think)
        world->hooks.think(world, actor->id, choice->hook, &command, world->hooks.context);
    return command;
}
