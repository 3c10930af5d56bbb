#include "combat/combat.h"
#include "move/move.h"

static void view_move(const rp_world *world, const rp_actor *actor, rp_view *view) {
    const rp_rules *rules = world->rules;
    const rp_track *track = &actor->tracks[RP_MAIN_TRACK];
    const rp_role *role = rp_role_in(rules, track);
    view->move = track->move;
    view->masked_move = actor->tracks[RP_MASKED_TRACK].move;
    view->phase = rp_phase_in(rules, track, track->phase)->name;
    view->move_time = rp_time_ticks(track->time);
    view->move_ticks = role->gaits.count || role->matching ? 0 : rp_time_ticks(role->length);
    view->stop = actor->stop;
    view->striking = actor->striking;
    view->command = actor->controls.command;
    view->choice =
        actor->mind.choice ? rules->choices.rows[actor->mind.choice - 1].name : RP_NO_NAME;
}

static void view_stats(const rp_world *world, const rp_actor *actor, rp_view *view) {
    const rp_span stats = rp_character_of(world, actor)->stats;
    view->tags = actor->tags;
    view->effect_count = actor->effect_count;
    for (int i = 0; i < actor->effect_count; i++) view->effects[i] = actor->effects[i].effect;
    view->stat_count = stats.count;
    for (int place = 0; place < stats.count; place++) {
        view->stats[place].name = world->rules->stats.rows[stats.first + place].name;
        view->stats[place].value = rp_stat_value(world, actor, place);
        view->stats[place].max = rp_stat_max(world, actor, place);
    }
}

bool rp_actor_view(const rp_world *world, rp_actor_id id, rp_view *view) {
    const rp_actor *actor = rp_actor_find(world, id);
    *view = (rp_view){0};
    if (!actor) return false;
    const rp_body body = rp_body_of(world, actor);
    const rp_actor *target = rp_actor_find(world, actor->target);
    view->id = id;
    view->character = actor->character;
    view->team = actor->team;
    view->player = actor->player;
    view->dead = rp_is_dead(actor);
    view->grounded = actor->walker.grounded;
    view->locked = actor->locked && target;
    view->position = body.position;
    view->velocity = rp_scale(rp_sub(body.position, actor->motion.position_before), RP_TICK_RATE);
    view->yaw = body.yaw;
    view->pitch = body.pitch;
    view->scale = body.character->scale;
    view->radius = body.character->capsule.radius;
    view->height = body.character->capsule.height - actor->stoop;
    view->anchor = actor->hold;
    if (target) view->target = target->id;
    if (target) view->target_point = rp_lock_point(world, target, actor->lock_point);
    view->motion = actor->motion;
    view_move(world, actor, view);
    view_stats(world, actor, view);
    return true;
}

int rp_world_views(const rp_world *world, rp_view *views, int capacity) {
    int count = 0;
    for (int slot = 0; slot < world->state->slot_count && count < capacity; slot++) {
        const rp_actor_id id = rp_actor_at(world, slot)->id;
        if (id.generation) rp_actor_view(world, id, &views[count++]);
    }
    return count;
}

bool rp_view_has(const rp_rules *rules, const rp_view *view, const char *tag) {
    const int index = rp_rules_find(rules, RP_NAME_TAG, tag);
    return index != RP_NO_NAME && rp_tags_have(&view->tags, index);
}

float rp_view_stat(const rp_rules *rules, const rp_view *view, const char *stat) {
    const int name = rp_rules_find(rules, RP_NAME_STAT, stat);
    for (int i = 0; i < view->stat_count; i++)
        if (view->stats[i].name == name) return view->stats[i].value;
    return 0;
}

static rp_body body_of(const rp_rules *rules, const rp_view *view) {
    return (rp_body){rules,
                     &rules->characters.rows[view->character],
                     rules->rigs.rows[view->character],
                     &view->motion,
                     view->position,
                     view->yaw,
                     view->pitch};
}

rp_matrix rp_view_matrix(const rp_view *view, float fraction) {
    const rp_body body = {.motion = &view->motion,
                          .position = view->position,
                          .yaw = view->yaw,
                          .pitch = view->pitch};
    const rp_frame root = rp_root_frame(&body, fraction);
    return rp_matrix_from_transform(
        (rp_transform){root.position, root.rotation, {view->scale, view->scale, view->scale}});
}

int rp_view_layers(const rp_rules *rules, const rp_view *view, float fraction, rp_layer *layers) {
    const rp_body body = body_of(rules, view);
    return rp_body_layers(&body, fraction, layers);
}

void rp_view_pose(const rp_rules *rules, const rp_view *view, float fraction, rp_pose *pose) {
    const rp_body body = body_of(rules, view);
    rp_pose_body(&body, fraction, pose);
}

bool rp_view_shape(const rp_rules *rules, const rp_view *view, float fraction, const rp_pose *pose,
                   int shape, rp_placed_shape *placed) {
    const rp_body body = body_of(rules, view);
    if (shape < 0 || shape >= rp_rules_count(rules, RP_NAME_SHAPE)) return false;
    const rp_shape *own = &rules->shapes.rows[body.character->shapes + shape];
    if (!own->exists) return false;
    const rp_matrix matrix = rp_joint_matrix(&body, fraction, pose, own->joint);
    *placed = (rp_placed_shape){rp_box_place(&own->box, &matrix),
                                own->radius * rp_length(rp_matrix_column(&matrix, 1)), own->fan};
    return true;
}

int rp_view_hurtboxes(const rp_rules *rules, const rp_view *view, float fraction,
                      const rp_pose *pose, rp_box *boxes) {
    const rp_body body = body_of(rules, view);
    int count = 0;
    RP_EACH(rp_body_box, box, rules->hurtboxes, body.character->hurtboxes) {
        const rp_matrix matrix = rp_joint_matrix(&body, fraction, pose, box->hurtbox.joint);
        boxes[count++] = rp_box_place(&box->hurtbox.box, &matrix);
    }
    return count;
}
