// Whom an actor fights. It always has the likeliest enemy in mind; locking on holds that choice.
#include "combat/combat.h"

#define LOYALTY 0.7f     // the present target seems this much nearer, so that it does not flicker
#define LOCK_SLACK 1.25f // a lock holds to this many times the actor's sight

rp_vec3 rp_lock_point(const rp_world *world, const rp_actor *target, int point) {
    const rp_span points = rp_character_of(world, target)->lock_points;
    const rp_vec3 offset =
        world->rules->lock_points.rows[points.first + (point < points.count ? point : 0)];
    return rp_add(target->walker.position, rp_yaw_rotate(target->yaw, offset));
}

static bool is_enemy(const rp_actor *actor, const rp_spot *spot) {
    return spot->targetable && spot->team != actor->team;
}

static bool is_passed_over(const rp_passed_over *passed, int slot) {
    for (int i = 0; passed && i < passed->count; i++)
        if (passed->slots[i] == slot) return true;
    return false;
}

// The nearest, where one that is straight behind `heading` counts as three times as far.
static rp_actor_id best_enemy(const rp_world *world, const rp_actor *actor, rp_vec3 heading,
                              float loyalty, const rp_passed_over *passed) {
    const float sight = rp_character_of(world, actor)->sight;
    const rp_spot *best = NULL;
    float best_score = 3 * sight + 1;
    for (float radius = rp_min(RP_CELL_SIZE, sight);; radius = rp_min(radius * 3, sight)) {
        rp_nearby nearby = rp_grid_near(&world->grid, actor->walker.position, radius);
        const bool sees_all =
            nearby.width == world->grid.side && nearby.rows_left == world->grid.side;
        for (const rp_spot *spot; (spot = rp_nearby_next(&nearby));) {
            if (!is_enemy(actor, spot) || is_passed_over(passed, spot->slot)) continue;
            const rp_vec3 toward = rp_sub(spot->position, actor->walker.position);
            const float distance = rp_length(toward);
            const bool is_current = actor->target.generation && spot->slot == actor->target.slot;
            const float score =
                (2 * distance - rp_dot(toward, heading)) * (is_current ? loyalty : 1);
            if (distance > sight || score > best_score ||
                (best && score == best_score && spot->slot > best->slot))
                continue;
            best = spot;
            best_score = score;
        }
        if (sees_all || radius == sight || best_score <= radius * loyalty) break;
    }
    return best ? rp_actor_at(world, best->slot)->id : (rp_actor_id){0};
}

rp_actor_id rp_next_enemy(const rp_world *world, const rp_actor *actor,
                          const rp_passed_over *passed) {
    return best_enemy(world, actor, rp_facing_of(actor), LOYALTY, passed);
}

bool rp_keeps_target(const rp_world *world, const rp_actor *actor) {
    if (!rp_actor_find(world, actor->target)) return false;
    const rp_spot *spot = &world->outlines[actor->target.slot].spot;
    return is_enemy(actor, spot) && rp_distance(spot->position, actor->walker.position) <=
                                        LOCK_SLACK * rp_character_of(world, actor)->sight;
}

void rp_update_target(const rp_world *world, rp_actor *actor) {
    if (rp_character_of(world, actor)->capsule.radius == 0) return; // keeps its maker's
    const bool is_lost = actor->target.generation && !rp_keeps_target(world, actor);
    const bool is_due = world->commands[actor->id.slot] || world->state->tick == 0 ||
                        (world->state->tick + actor->id.slot) % RP_LOOK_PERIOD == 0;
    if (!is_lost && (actor->locked || !is_due)) return;
    const rp_vec3 stick = rp_stick_of(actor);
    const bool is_steered = world->commands[actor->id.slot] && rp_dot(stick, stick) > 0.04f;
    actor->target = best_enemy(world, actor, is_steered ? rp_normalize(stick) : rp_facing_of(actor),
                               LOYALTY, NULL);
    actor->locked = false;
    actor->lock_point = 0;
}

// Takes the next lock point round to one side, whether on the same enemy or another. Of those in
// line, left takes the higher.
static void switch_lock(const rp_world *world, rp_actor *actor, const rp_actor *current,
                        float side) {
    const rp_vec3 eye = actor->walker.position;
    const rp_vec3 now = rp_sub(rp_lock_point(world, current, actor->lock_point), eye);
    const float sight = rp_character_of(world, actor)->sight;
    float least = RP_PI / 2;
    rp_nearby nearby = rp_grid_near(&world->grid, eye, sight);
    for (const rp_spot *spot; (spot = rp_nearby_next(&nearby));) {
        const rp_actor *enemy = rp_actor_at(world, spot->slot);
        if (!is_enemy(actor, spot) || rp_distance(spot->position, eye) > sight) continue;
        for (int point = 0; point < rp_character_of(world, enemy)->lock_points.count; point++) {
            const rp_vec3 toward = rp_sub(rp_lock_point(world, enemy, point), eye);
            const float turn = side * (rp_wrap_angle(rp_yaw_of(toward) - rp_yaw_of(now)) +
                                       0.01f * (toward.y - now.y));
            if (turn <= 0 || turn >= least) continue;
            least = turn;
            actor->target = enemy->id;
            actor->lock_point = (uint8_t)point;
        }
    }
}

void rp_change_lock(const rp_world *world, rp_actor *actor, rp_lock lock) {
    const rp_actor *current = rp_actor_find(world, actor->target);
    if (lock == RP_LOCK_OFF) {
        actor->locked = false;
    } else if (lock == RP_LOCK_ON) {
        const rp_vec3 look = rp_yaw_rotate(rp_look_of(actor), rp_vec(0, 0, 1));
        // A brain has only the one that it has seen.
        if (!actor->mind.choice) actor->target = best_enemy(world, actor, look, 1, NULL);
        actor->locked = actor->target.generation != 0;
        actor->lock_point = 0;
    } else if (actor->locked && current) {
        switch_lock(world, actor, current, lock == RP_LOCK_LEFT ? 1 : -1);
    }
}
