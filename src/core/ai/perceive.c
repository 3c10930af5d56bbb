// What a brain knows of its enemies. Only one that it sees becomes its target; of one that it
// hears, or has lost, it keeps the place.
#include "ai/brain.h"
#include "combat/combat.h"

enum {
    MAX_MISSES = 2,     // looks for which it follows a target that is hidden, as behind a pillar
    USUAL_REACTION = 6, // ticks
};
#define EYES 0.9f     // of a body's height
#define CLOSE_BY 4.0f // metres within which it may turn on an assailant
#define LEEWAY 1.0f   // metres by which that may be farther off than its target
#define HUNCH 6.0f    // metres from where it last was, within which a hidden target is followed

float rp_cone_of(const rp_context *context) {
    const rp_span formula = rp_brain_of(context->world, context->self)->cone;
    return rp_clamp(rp_evaluate(context, formula, RP_FULL_CIRCLE), 0, RP_FULL_CIRCLE);
}

static rp_vec3 eyes_of(const rp_world *world, const rp_actor *actor) {
    return rp_add(actor->walker.position, rp_vec(0, EYES * rp_capsule_of(world, actor).height, 0));
}

static bool is_in_line(const rp_world *world, const rp_actor *actor, const rp_actor *other) {
    rp_level_hit wall;
    return !world->level ||
           !rp_blow_ray(world, eyes_of(world, actor), eyes_of(world, other), &wall);
}

static bool is_in_cone(const rp_context *context) {
    const float cone = rp_cone_of(context);
    if (cone == RP_FULL_CIRCLE) return true;
    const rp_vec3 toward =
        rp_flat_direction(context->self->walker.position, context->other->walker.position);
    return rp_dot(toward, rp_facing_of(context->self)) > rp_cos(cone / 2 * RP_DEGREES);
}

static bool is_heard(const rp_context *context) {
    return rp_distance(context->self->walker.position, context->other->walker.position) <
           rp_evaluate(context, rp_brain_of(context->world, context->self)->hearing, 0);
}

static void remember(rp_mind *mind, const rp_actor *enemy) {
    mind->memory = rp_place_of(enemy->walker.position);
    mind->lost = 0;
}

// It can tell where one went who has just turned a corner, but not one who was teleported.
static void guess(rp_mind *mind, const rp_actor *target) {
    const rp_vec3 now = target->walker.position;
    if (rp_distance(rp_point_of(mind->memory, now), now) < HUNCH) remember(mind, target);
}

// The likeliest enemy in view, or NULL. One that is in a fight already looks all round. Each that
// it considers costs a ray, so it considers few.
static const rp_actor *look_round(rp_world *world, rp_actor *actor, bool is_fighting) {
    rp_passed_over passed = {0};
    bool has_heard = false;
    for (; passed.count < RP_COUNT(passed.slots); passed.count++) {
        rp_actor *enemy = rp_actor_find(world, rp_next_enemy(world, actor, &passed));
        if (!enemy) break;
        const rp_context context = {world, actor, enemy, NULL};
        if ((is_fighting || is_in_cone(&context)) && is_in_line(world, actor, enemy)) return enemy;
        if (!has_heard && !actor->target.generation && is_heard(&context)) {
            has_heard = true;
            remember(&actor->mind, enemy);
        }
        passed.slots[passed.count] = enemy->id.slot;
    }
    return NULL;
}

static void set_target(rp_actor *actor, const rp_actor *enemy) {
    const rp_actor_id id = enemy ? enemy->id : (rp_actor_id){0};
    actor->mind.misses = 0;
    if (rp_same_actor(actor->target, id)) return;
    actor->target = id;
    actor->locked = false;
    actor->lock_point = 0;
    actor->mind.cut_off = 0;
}

// Another's mind is being written in this phase, so this goes by its outline.
static bool is_besieging(const rp_world *world, int slot, const rp_actor *victim) {
    const rp_outline *outline = &world->outlines[slot];
    return outline->turn == RP_TURN_HELD && outline->claim == victim->id.slot;
}

// One close by who is coming at it, while its target is not; or NULL.
static const rp_actor *find_assailant(const rp_world *world, const rp_actor *actor) {
    if (!world->besiegers[actor->id.slot] || is_besieging(world, actor->target.slot, actor))
        return NULL;
    const rp_vec3 here = actor->walker.position;
    const float range = rp_min(
        rp_distance(world->outlines[actor->target.slot].spot.position, here) + LEEWAY, CLOSE_BY);
    rp_nearby nearby = rp_grid_near(&world->grid, here, range);
    for (const rp_spot *spot; (spot = rp_nearby_next(&nearby));)
        if (spot->targetable && is_besieging(world, spot->slot, actor) &&
            rp_distance(spot->position, here) < range &&
            is_in_line(world, actor, rp_actor_at(world, spot->slot)))
            return rp_actor_at(world, spot->slot);
    return NULL;
}

static void watch_target(rp_world *world, rp_actor *actor, const rp_actor *target) {
    const rp_actor *seen = find_assailant(world, actor);
    if (!seen && actor->locked && is_in_line(world, actor, target)) seen = target;
    if (!seen) seen = look_round(world, actor, true);
    if (seen)
        remember(&actor->mind, seen);
    else
        guess(&actor->mind, target);
    if (seen || ++actor->mind.misses > MAX_MISSES) set_target(actor, seen);
}

// The dead leave nothing to search for.
static void lose_target(rp_world *world, rp_actor *actor) {
    const rp_actor *was = rp_actor_find(world, actor->target);
    if (was && world->outlines[was->id.slot].spot.targetable && was->team != actor->team)
        guess(&actor->mind, was);
    else
        actor->mind.lost = RP_NEVER;
    set_target(actor, NULL);
    set_target(actor, look_round(world, actor, true));
}

// A first sight takes its reaction time to sink in, and counts only if the enemy is still there.
static void keep_watch(rp_world *world, rp_actor *actor, bool has_sunk_in) {
    const rp_actor *seen = look_round(world, actor, false);
    if (!seen) return;
    if (has_sunk_in) {
        set_target(actor, seen);
        remember(&actor->mind, seen);
    } else {
        actor->mind.glimpse = actor->mind.reaction;
    }
}

static uint8_t count_of(const rp_context *context, rp_span formula, float fallback, float least) {
    return (uint8_t)rp_floor(rp_clamp(rp_evaluate(context, formula, fallback), least, UINT8_MAX) +
                             0.5f);
}

static void take_stock(rp_world *world, rp_actor *actor) {
    const rp_context context = rp_context_of(world, actor);
    const rp_brain *brain = rp_brain_of(world, actor);
    actor->mind.reaction = count_of(&context, brain->reaction, USUAL_REACTION, 1);
    actor->mind.turns = count_of(&context, brain->turns, 1, 0);
    if (actor->mind.cut_off) actor->mind.cut_off--;
}

void rp_perceive(rp_world *world, rp_actor *actor) {
    rp_mind *mind = &actor->mind;
    const bool is_due = mind->reaction == 0 || rp_is_due(world, actor, RP_LOOK_PERIOD);
    const bool has_sunk_in = mind->glimpse > 0 && --mind->glimpse == 0;
    if (is_due) take_stock(world, actor);
    if (rp_character_of(world, actor)->capsule.radius == 0) return; // keeps its maker's target
    const rp_actor *target = rp_actor_find(world, actor->target);
    if (target && mind->lost != 0) remember(mind, target); // it is new: a blow may have given it
    if (!actor->target.generation) {
        if (mind->lost < RP_NEVER) mind->lost++;
        if (has_sunk_in || (is_due && mind->glimpse == 0)) keep_watch(world, actor, has_sunk_in);
    } else if (!rp_keeps_target(world, actor)) {
        lose_target(world, actor);
    } else if (is_due && target) {
        watch_target(world, actor, target);
    }
}
