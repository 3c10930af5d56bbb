// Poses are never stored. They are worked out from the state, at any fraction of the last tick,
// and only for those who strike or may be struck.
#include "move/move.h"

rp_body rp_body_of(const rp_world *world, const rp_actor *actor) {
    const rp_character *character = rp_character_of(world, actor);
    const rp_vec3 velocity = actor->velocity;
    return (rp_body){
        world->rules,
        character,
        world->rules->rigs.rows[actor->character],
        &actor->motion,
        actor->walker.position,
        actor->yaw,
        character->capsule.radius > 0 ? 0 : rp_pitch_of(velocity),
    };
}

static float mix_angles(float from, float to, float fraction) {
    return to - rp_wrap_angle(to - from) * (1 - fraction);
}

static rp_stride stride_at(const rp_motion *motion, float fraction) {
    const rp_stride before = motion->stride_before, after = motion->stride;
    const float phase =
        after.phase -
        (after.phase - before.phase + (after.phase < before.phase ? 1.0f : 0)) * (1 - fraction);
    return (rp_stride){phase < 0 ? phase + 1 : phase, rp_mix(before.speed, after.speed, fraction),
                       before.speed > 0 ? mix_angles(before.heading, after.heading, fraction)
                                        : after.heading,
                       rp_mix(before.gait, after.gait, fraction)};
}

// Layers apply one over another, so each takes its share of all that has been laid so far.
static int add_gaits(const rp_body *body, const rp_role *role, float fraction, rp_layer idle,
                     rp_layer *layers) {
    const rp_stride stride = stride_at(body->motion, fraction);
    rp_gait_mix mix = rp_mix_gaits(body->rules, role, stride);
    const float whole = idle.weight;
    float laid = 1 - whole;
    int count = 0;
    if (mix.idle > 0) {
        laid += whole * mix.idle;
        idle.weight = laid > 0 ? whole * mix.idle / laid : 0;
        layers[count++] = idle;
    }
    for (int i = 0; i < mix.count; i++) {
        const rp_step *step = mix.parts[i].step;
        laid += whole * mix.parts[i].weight;
        layers[count++] = (rp_layer){.clip = rp_clip_of(body->rules, body->character, step->clip),
                                     .time = stride.phase * step->ticks,
                                     .weight = laid > 0 ? whole * mix.parts[i].weight / laid : 0,
                                     .from = idle.from,
                                     .to = idle.to};
    }
    return count;
}

static float share_at(const rp_fade *fade, float fraction) {
    return rp_smoothstep(rp_mix(fade->share_before, fade->share, fraction));
}

static rp_still still_of(const rp_body *body, int index, uint8_t part) {
    const rp_clip *clip = rp_clip_of(body->rules, body->character, index);
    return (rp_still){clip, rp_clip_ticks(clip) * (float)part / UINT8_MAX};
}

static rp_layer layer_of(const rp_body *body, const rp_fade *fade, float fraction,
                         bool is_leaving) {
    rp_layer layer = {.time = fade->time - fade->step * (1 - fraction),
                      .weight = share_at(fade, fraction)};
    if (fade->clip != RP_NO_NAME) layer.clip = rp_clip_of(body->rules, body->character, fade->clip);
    if (layer.clip && layer.time < 0 && body->rules->roles.rows[fade->role].matching)
        layer.time += rp_clip_ticks(layer.clip); // a take that has just gone round
    if ((layer.weight < 1 || is_leaving) && fade->from != RP_NO_NAME) {
        layer.from = still_of(body, fade->from, fade->from_part);
        layer.to = still_of(body, fade->clip, fade->own_part);
    }
    return layer;
}

// A masked layer has to fade out under the next, since even the same mask may take only part of a
// joint. One that is covered goes late, so that the main move hardly shows between the two.
static int add_masked(const rp_body *body, float fraction, rp_layer *layers) {
    const rp_rules *rules = body->rules;
    const int fade_count = body->motion->fade_counts[RP_MASKED_TRACK];
    int count = 0;
    for (int i = 0; i < fade_count; i++) {
        const rp_fade *fade = &body->motion->fades[RP_MASKED_TRACK][i];
        rp_layer layer = layer_of(body, fade, fraction, i + 1 < fade_count);
        if (layer.clip) {
            const int32_t mask = rules->roles.rows[fade->role].mask;
            layer.mask = mask < 0 ? NULL : (const rp_mask *)(rules->masks.rows + mask);
            layer.additive = rules->moves.rows[fade->move].additive;
        }
        for (rp_layer *below = layers; below < layers + count; below++) {
            const bool is_covered =
                layer.clip && !layer.additive && !below->additive && below->mask == layer.mask;
            const float squared = layer.weight * layer.weight;
            below->weight *= 1 - (is_covered ? squared * squared : layer.weight);
        }
        if (layer.clip) layers[count++] = layer;
    }
    return count;
}

// What gaits with no idle stand still in.
static const rp_clip *first_step(const rp_body *body, const rp_role *role) {
    const rp_span slowest = body->rules->gaits.rows[role->gaits.first];
    return rp_clip_of(body->rules, body->character, body->rules->steps.rows[slowest.first].clip);
}

int rp_body_layers(const rp_body *body, float fraction, rp_layer *layers) {
    int count = 0;
    for (int i = 0; i < body->motion->fade_counts[RP_MAIN_TRACK]; i++) {
        const rp_fade *fade = &body->motion->fades[RP_MAIN_TRACK][i];
        const rp_role *role = &body->rules->roles.rows[fade->role];
        rp_layer layer = layer_of(body, fade, fraction, false);
        if (i == 0) layer.weight = 1;
        if (!layer.clip && role->gaits.count) layer.clip = first_step(body, role);
        if (role->gaits.count)
            count += add_gaits(body, role, fraction, layer, layers + count);
        else if (layer.clip)
            layers[count++] = layer;
    }
    return count + add_masked(body, fraction, layers + count);
}

void rp_pose_body(const rp_body *body, float fraction, rp_pose *pose) {
    if (!body->rig) return;
    rp_layer layers[RP_MAX_VIEW_LAYERS];
    rp_pose_blend(pose, body->rig, layers, rp_body_layers(body, fraction, layers));
}

rp_frame rp_root_frame(const rp_body *body, float fraction) {
    const rp_quat yaw = rp_quat_yaw(mix_angles(body->motion->yaw_before, body->yaw, fraction));
    return (rp_frame){rp_lerp(body->position, body->motion->position_before, 1 - fraction),
                      body->pitch == 0
                          ? yaw
                          : rp_quat_mul(yaw, rp_quat_axis_angle(rp_vec(1, 0, 0), body->pitch))};
}

float rp_root_drift(const rp_body *body, rp_vec3 center, float radius) {
    const float moved = rp_distance(body->position, body->motion->position_before);
    const float turned = rp_abs(rp_wrap_angle(body->yaw - body->motion->yaw_before));
    return moved + turned * (rp_distance(center, body->position) + radius + moved);
}

rp_matrix rp_model_joint(const rp_pose *pose, int joint) {
    return joint == RP_NO_JOINT ? rp_matrix_identity : rp_pose_joint(pose, joint);
}

rp_matrix rp_joint_matrix(const rp_body *body, float fraction, const rp_pose *pose, int joint) {
    const rp_frame root = rp_root_frame(body, fraction);
    const float scale = body->character->scale;
    const rp_matrix place = rp_matrix_from_transform(
        (rp_transform){root.position, root.rotation, {scale, scale, scale}});
    const rp_matrix model = rp_model_joint(pose, joint);
    return rp_matrix_mul(&place, &model);
}
