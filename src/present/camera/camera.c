#include "camera.h"

#include <math.h>

static const float rest_pitch = 13 * RP_DEGREES;
static const float least_pitch = -32 * RP_DEGREES, most_pitch = 65 * RP_DEGREES;
static const float lag_seconds = 0.09f;  // longer is softer, but lets a roll leave the picture
static const float lock_seconds = 0.14f; // to turn most of the way to a foe
static const float most_lock_turn = 300 * RP_DEGREES; // a second
// Metres kept from walls. The pivot's is under a body's radius; the eye's covers the near plane.
static const float pivot_clearance = 0.28f, eye_clearance = 0.16f;

// The share of a gap that closes in some seconds.
static float closed(float seconds, float time_constant) {
    return 1 - expf(-seconds / time_constant);
}

void rp_camera_turn(rp_camera *camera, float yaw, float pitch) {
    if (camera->framing) return;
    camera->yaw = rp_wrap_angle(camera->yaw + yaw);
    camera->pitch = rp_clamp(camera->pitch + pitch, least_pitch, most_pitch);
}

void rp_camera_shake(rp_camera *camera, float strength) {
    camera->trauma = rp_max(camera->trauma, strength);
}

// Exact for a subject that moves steadily through the frame, so uneven frames cause no judder.
static void trail(rp_camera *camera, rp_vec3 anchor, float seconds) {
    if (seconds > 0) {
        const rp_vec3 settled = rp_scale(rp_sub(camera->anchor, anchor), lag_seconds / seconds);
        camera->lag = rp_lerp(camera->lag, settled, closed(seconds, lag_seconds));
    }
    const float length = rp_length(camera->lag);
    if (length > 2) camera->lag = rp_scale(camera->lag, 2 / length); // a teleport
    camera->anchor = anchor;
}

typedef struct framing {
    rp_vec3 offset;
    float arm, swing;
} framing;

static framing frame_alone(const rp_camera *camera, const rp_subject *subject) {
    const float size = rp_max(subject->height, 1.3f);
    const rp_vec3 shoulder = {-0.42f * size, 0.76f * size, 0};
    return (framing){rp_yaw_rotate(camera->yaw + camera->swing, shoulder), 2.25f * size,
                     subject->swing};
}

// Turns toward the foe, and stands aside the more, the nearer it is.
static framing frame_both(rp_camera *camera, const rp_subject *subject, float seconds) {
    const rp_vec3 apart = rp_sub(subject->foe_position, subject->position);
    const float range = rp_length(rp_flatten(apart));
    const float size = rp_max(subject->height, 1.3f);
    const float taller = rp_max(subject->foe_height - size, 0);
    // Close up, the bearing flips with each step, and is not worth following.
    const float trust = rp_smoothstep((range - 0.3f) / 0.7f);
    const float gap = rp_wrap_angle(rp_yaw_of(apart) - camera->yaw);
    const float most = most_lock_turn * seconds;
    camera->yaw = rp_wrap_angle(camera->yaw +
                                rp_clamp(gap * closed(seconds, lock_seconds), -most, most) * trust);

    framing f = {.arm = 2.2f * size + 1.15f * taller,
                 .swing = rp_min(1.6f / (range + 0.9f), 0.62f) + subject->swing};
    // A spectator's camera looks between the two, and backs away to hold both.
    const float aside = rp_min(subject->swing, 1);
    const float ahead = rp_mix(rp_min(0.3f * range, 0.6f), 0.5f * rp_min(range, 10), aside);
    f.arm += ahead * (0.5f + aside);
    f.offset =
        rp_yaw_rotate(camera->yaw, rp_vec(-0.1f * size, 0.7f * size + 0.35f * taller, ahead));
    const float rise = rp_atan2(apart.y + 0.3f * taller, range + f.arm);
    camera->pitch = rp_mix(camera->pitch, rp_clamp(rest_pitch - rise, least_pitch, most_pitch),
                           closed(seconds, 0.25f));
    return f;
}

// How many metres a disc can go along a unit direction and stay its own radius short of any wall.
static float clear_way(const rp_level *level, rp_vec3 from, rp_vec3 direction, float metres,
                       float radius) {
    if (!level)
        return direction.y < 0 ? rp_clamp((from.y - radius) / -direction.y, 0, metres) : metres;
    const rp_quat turn = rp_quat_between(rp_vec(0, 0, 1), direction);
    const rp_vec3 way = rp_scale(direction, metres + radius);
    float share = 1;
    for (int i = 0; i <= 8; i++) {
        const float angle = (float)i * RP_PI / 4, out = i < 8 ? radius : 0;
        const rp_vec3 start =
            rp_add(from, rp_rotate(turn, rp_vec(out * rp_cos(angle), out * rp_sin(angle), 0)));
        rp_level_hit hit;
        if (rp_level_ray(rp_kernels_select(0), level, start, rp_add(start, way), &hit))
            share = rp_min(share, hit.fraction);
    }
    return rp_max(share * (metres + radius) - radius, 0);
}

static rp_vec3 looking(const rp_camera *camera, float swing) {
    return rp_yaw_rotate(camera->yaw + swing,
                         rp_vec(0, -rp_sin(camera->pitch), rp_cos(camera->pitch)));
}

// Metres of arm that walls would take at this swing, past what nobody would miss.
static float arm_lost(const rp_camera *camera, const rp_level *level, float swing) {
    const rp_vec3 pivot = rp_add_scaled(camera->eye, camera->forward, camera->clear_arm);
    const rp_vec3 back = rp_scale(looking(camera, swing), -1);
    return rp_max(0.8f * camera->arm - clear_way(level, pivot, back, camera->arm, eye_clearance),
                  0);
}

// With its back to a wall, it goes round to where there is room, rather than close in. A choice
// costs the arm that it loses, and something for being far from where the camera wants to be and
// from where it is, which keeps it from dithering.
static float roomy_swing(const rp_camera *camera, const rp_level *level, float wanted) {
    const float choices[] = {wanted, 1.1f, 1.5f, 1.9f, -0.7f, -1.1f, -1.5f, -1.9f};
    const float margin = 0.3f; // radians to spare, so that the foe's next step brings no wall in
    float best = wanted, least = 1e9f;
    for (int i = 0; i < RP_COUNT(choices); i++) {
        const float swing = choices[i];
        float cost = 0.35f * rp_abs(swing - wanted) + 0.32f * rp_abs(swing - camera->swing);
        for (int side = -1; side <= 1 && cost < least; side++)
            cost += arm_lost(camera, level, swing + (float)side * margin) / 2;
        if (cost < least) best = swing;
        least = rp_min(least, cost);
    }
    return best;
}

// Works outward from the subject's body, which is known to be clear. The arm shortens at once, and
// grows back slowly.
static void place(rp_camera *camera, const rp_subject *subject, const rp_level *level,
                  float seconds) {
    const rp_vec3 chest = rp_add(subject->position, rp_vec(0, 0.7f * subject->height, 0));
    const rp_vec3 out = rp_sub(rp_add(rp_add(camera->anchor, camera->lag), camera->offset), chest);
    const rp_vec3 direction = rp_normalize(out);
    const rp_vec3 pivot = rp_add_scaled(
        chest, direction, clear_way(level, chest, direction, rp_length(out), pivot_clearance));
    camera->forward = looking(camera, camera->swing);
    const float clear =
        clear_way(level, pivot, rp_scale(camera->forward, -1), camera->arm, eye_clearance);
    camera->clear_arm = rp_min(rp_mix(camera->clear_arm, clear, closed(seconds, 0.2f)), clear);
    camera->eye = rp_add_scaled(pivot, camera->forward, -camera->clear_arm);
}

void rp_camera_follow(rp_camera *camera, const rp_subject *subject, const rp_level *level,
                      float seconds) {
    if (!camera->placed) {
        *camera = (rp_camera){
            .yaw = subject->yaw, .pitch = rest_pitch, .anchor = subject->position, .placed = true};
        for (int i = 0; i < 2; i++) rp_camera_follow(camera, subject, level, 100);
    }
    // Letting go of a foe leaves the view where it is.
    if (camera->framing && !subject->has_foe) {
        camera->yaw += camera->swing - subject->swing;
        camera->swing = subject->swing;
    }
    camera->framing = subject->has_foe;
    trail(camera, subject->position, seconds);
    const framing f =
        subject->has_foe ? frame_both(camera, subject, seconds) : frame_alone(camera, subject);
    camera->offset = rp_lerp(camera->offset, f.offset, closed(seconds, 0.12f));
    camera->arm = rp_mix(camera->arm, f.arm, closed(seconds, 0.35f));
    const float swing = subject->has_foe ? roomy_swing(camera, level, f.swing) : f.swing;
    camera->swing = rp_mix(camera->swing, swing, closed(seconds, 0.35f));
    place(camera, subject, level, seconds);
    camera->trauma = rp_max(camera->trauma - 2.4f * seconds, 0);
    camera->shake_seconds = camera->trauma > 0 ? camera->shake_seconds + seconds : 0;
}

// Shake only turns the lens, so it cannot carry it into a wall, and none of it is kept.
rp_lens rp_camera_lens(const rp_camera *camera) {
    const float t = camera->shake_seconds;
    const float size = camera->trauma * (0.4f + 0.6f * camera->trauma);
    const rp_vec3 jolt =
        rp_yaw_rotate(camera->yaw + camera->swing, rp_vec(rp_sin(71 * t), -rp_cos(89 * t), 0));
    return (rp_lens){.position = camera->eye,
                     .target = rp_add_scaled(camera->eye,
                                             rp_add_scaled(camera->forward, jolt, 0.02f * size),
                                             rp_max(camera->arm, 1)),
                     .roll = 1.1f * size * rp_sin(53 * t)};
}
