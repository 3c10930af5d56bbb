#include "camera.h"
#include "geometry.h"

#include <math.h>

static const float lock_seconds = 0.14f;              // to turn most of the way to a foe
static const float most_lock_turn = 300 * RP_DEGREES; // a second
static const float pivot_clearance = 0.24f;           // metres from walls; under a body's radius
// With its back to a wall, a locked camera climbs and widens so that the player stays in sight.
static const float cramped_pitch = 24 * RP_DEGREES, cramped_fov = 22;
static const float mourning_turn = 110 * RP_DEGREES, mourning_pitch = 24 * RP_DEGREES;
static const float most_sag = 0.35f; // metres that it trails a fall, which would leave the picture
static const float glide_seconds = 0.35f; // into or out of first person
static const float kick_rate = 14;        // a kick is at its height after 1 / this many seconds

// The share of a gap that closes in some seconds.
static float closed(float seconds, float time_constant) {
    return 1 - expf(-seconds / time_constant);
}

static float limited(const rp_camera *camera, float pitch) {
    return rp_clamp(pitch, camera->def.limits[0] * RP_DEGREES, camera->def.limits[1] * RP_DEGREES);
}

void rp_camera_turn(rp_camera *camera, float yaw, float pitch) {
    if (camera->framing || camera->held) return;
    camera->yaw = rp_wrap_angle(camera->yaw + yaw);
    camera->pitch = limited(camera, camera->pitch + pitch);
}

void rp_camera_settle(rp_camera *camera, float yaw, float seconds) {
    const float share = closed(seconds, lock_seconds);
    rp_camera_turn(camera, rp_wrap_angle(yaw - camera->yaw) * share,
                   (camera->def.pitch * RP_DEGREES - camera->pitch) * share);
}

void rp_camera_shake(rp_camera *camera, float strength) {
    camera->trauma = rp_max(camera->trauma, strength);
}

void rp_camera_kick(rp_camera *camera, rp_vec3 push) {
    camera->kick_speed = rp_add_scaled(camera->kick_speed, push, kick_rate * expf(1));
}

// The kick is a critically damped spring, solved exactly.
static void calm(rp_camera *camera, float seconds) {
    const float decay = expf(-kick_rate * seconds);
    const rp_vec3 drive = rp_add_scaled(camera->kick_speed, camera->kick, kick_rate);
    camera->kick = rp_scale(rp_add_scaled(camera->kick, drive, seconds), decay);
    camera->kick_speed =
        rp_scale(rp_add_scaled(camera->kick_speed, drive, -kick_rate * seconds), decay);
    camera->trauma = rp_max(camera->trauma - 2.4f * seconds, 0);
    camera->shake_seconds = camera->trauma > 0 ? camera->shake_seconds + seconds : 0;
}

// Exact for a subject that moves steadily through the frame, so uneven frames cause no judder.
static void trail(rp_camera *camera, rp_vec3 anchor, float seconds) {
    if (seconds > 0) {
        const rp_vec3 settled = rp_scale(rp_sub(camera->anchor, anchor), camera->def.lag / seconds);
        camera->lag = rp_lerp(camera->lag, settled, closed(seconds, camera->def.lag));
    }
    camera->lag.y = rp_clamp(camera->lag.y, -most_sag, most_sag);
    const float length = rp_length(camera->lag);
    if (length > 2) camera->lag = rp_scale(camera->lag, 2 / length); // a teleport
    camera->anchor = anchor;
}

typedef struct framing {
    rp_vec3 offset;
    float arm, swing;
} framing;

static framing frame_alone(const rp_camera *camera, const rp_subject *subject) {
    const float scale = rp_max(subject->height, 1.3f) / 1.8f;
    return (framing){rp_yaw_rotate(camera->yaw + camera->swing, rp_scale(camera->def.pivot, scale)),
                     camera->def.arm * scale, subject->swing};
}

// 1 when a wall has taken nearly all of the arm.
static float cramp_of(const rp_camera *camera) {
    if (camera->arm == 0 || camera->def.first_person) return 0;
    return 1 - rp_smoothstep((camera->clear_arm / camera->arm - 0.1f) / 0.65f);
}

// Turns toward the foe, and stands aside the more, the nearer it is.
static framing frame_both(rp_camera *camera, const rp_subject *subject, float seconds) {
    const rp_vec3 apart = rp_sub(subject->foe_position, subject->position);
    const float range = rp_flat_length(apart);
    const float size = rp_max(subject->height, 1.3f);
    const float taller = rp_max(subject->foe_height - size, 0);
    // Close up, the bearing flips with each step, and is not worth following.
    const float trust = rp_smoothstep((range - 0.3f) / 0.7f);
    const float gap = rp_wrap_angle(rp_yaw_of(apart) - camera->yaw);
    const float most = most_lock_turn * seconds;
    camera->yaw = rp_wrap_angle(camera->yaw +
                                rp_clamp(gap * closed(seconds, lock_seconds), -most, most) * trust);

    framing f = {.arm = camera->def.arm * size / 1.84f + 1.15f * taller,
                 .swing = rp_min(1.6f / (range + 0.9f), 0.62f) + subject->swing};
    // A spectator's camera looks between the two, and backs away to hold both.
    const float aside = rp_min(subject->swing, 1);
    const float cramp = cramp_of(camera);
    const float ahead =
        rp_mix(rp_min(0.3f * range, 0.6f), 0.5f * rp_min(range, 10), aside) * (1 - cramp);
    f.arm += ahead * (0.5f + aside);
    f.offset =
        rp_yaw_rotate(camera->yaw, rp_vec(-0.1f * size, 0.7f * size + 0.35f * taller, ahead));
    float pitch = camera->def.pitch * RP_DEGREES - rp_atan2(apart.y + 0.3f * taller, range + f.arm);
    pitch += cramp * cramped_pitch;
    // From the eyes, it looks at the foe's chest, and less far up or down at one that is on top of
    // it.
    if (camera->def.first_person)
        pitch = rp_atan2(0.9f * subject->height - apart.y - 0.68f * subject->foe_height,
                         rp_max(range, 1.2f)) +
                0.08f;
    camera->pitch = rp_mix(camera->pitch, limited(camera, pitch), closed(seconds, 0.25f));
    return f;
}

// The player no longer steers, so it goes round until it has room, and looks down on the body.
static void mourn(rp_camera *camera, float seconds) {
    camera->yaw = rp_wrap_angle(camera->yaw + mourning_turn * cramp_of(camera) * seconds);
    camera->pitch = rp_mix(camera->pitch, limited(camera, mourning_pitch), closed(seconds, 0.6f));
}

float rp_camera_clear_share(const rp_world *world, rp_vec3 from, rp_vec3 way, float radius) {
    const rp_solid ball = rp_solid_ball(from, radius);
    rp_level_hit hit;
    return rp_world_cast_shape(world, &ball, way, (rp_filter){.layers = RP_STOPS_CAMERA}, &hit)
               ? hit.fraction
               : 1;
}

static rp_vec3 go_toward(const rp_world *world, rp_vec3 from, rp_vec3 to, float radius) {
    return rp_lerp(from, to, rp_camera_clear_share(world, from, rp_sub(to, from), radius));
}

// Works outward from the subject's body, which is known to be clear. Returns the metres of arm that
// there is room for, from a pivot that is raised by `lift`.
static float find_room(const rp_camera *camera, const rp_subject *subject, const rp_world *world,
                       float lift, rp_vec3 *pivot) {
    const float inside = rp_smoothstep(camera->inside);
    const rp_vec3 chest = rp_add(subject->position, rp_vec(0, 0.7f * subject->height, 0));
    const rp_vec3 outside = rp_add(rp_add(camera->lag, camera->offset), rp_vec(0, lift, 0));
    *pivot =
        go_toward(world, chest, rp_add(camera->anchor, rp_lerp(outside, subject->eyes, inside)),
                  rp_mix(pivot_clearance, RP_EYE_CLEARANCE + 0.01f, inside));
    return camera->arm * rp_camera_clear_share(world, *pivot,
                                               rp_scale(camera->forward, -camera->arm),
                                               RP_EYE_CLEARANCE);
}

// The arm shortens at once, and grows back slowly. It rises over a low wall rather than collapse.
// First person is the same with the pivot at the eyes, and no arm.
static void place(rp_camera *camera, const rp_subject *subject, const rp_world *world,
                  float seconds) {
    const float inside = rp_smoothstep(camera->inside), most_lift = 0.33f * subject->height;
    camera->forward = rp_heading(camera->yaw + camera->swing, camera->pitch);
    rp_vec3 pivot;
    const bool is_low_wall =
        find_room(camera, subject, world, 0, &pivot) < 0.4f * camera->arm &&
        find_room(camera, subject, world, most_lift, &pivot) > 0.7f * camera->arm;
    camera->lift = rp_mix(camera->lift, is_low_wall ? most_lift : 0, closed(seconds, 0.2f));
    const float clear = find_room(camera, subject, world, camera->lift, &pivot);
    camera->clear_arm = rp_min(rp_mix(camera->clear_arm, clear, closed(seconds, 0.2f)), clear);
    camera->eye = rp_add_scaled(pivot, camera->forward, -camera->clear_arm * (1 - inside));
    camera->focus = rp_max(camera->clear_arm * (1 - inside), 0.01f);
    camera->fov = camera->zoom;
}

void rp_camera_follow(rp_camera *camera, const rp_camera_def *def, const rp_subject *subject,
                      const rp_world *world, float seconds) {
    if (!camera->placed) {
        *camera = (rp_camera){.yaw = subject->yaw,
                              .pitch = def->pitch * RP_DEGREES,
                              .anchor = subject->position,
                              .placed = true,
                              .held = camera->held};
        for (int i = 0; i < 2; i++) rp_camera_follow(camera, def, subject, world, 100);
    }
    camera->def = *def;
    camera->def.name = camera->def.label = NULL;
    // Letting go of a foe leaves the view where it is.
    if (camera->framing && !subject->has_foe) {
        camera->yaw += camera->swing - subject->swing;
        camera->swing = subject->swing;
    }
    camera->framing = subject->has_foe;
    if (subject->is_dead && !subject->has_foe && !camera->held) mourn(camera, seconds);
    trail(camera, subject->position, seconds);
    const framing f =
        subject->has_foe ? frame_both(camera, subject, seconds) : frame_alone(camera, subject);
    camera->offset = rp_lerp(camera->offset, f.offset, closed(seconds, 0.12f));
    camera->arm = rp_mix(camera->arm, f.arm, closed(seconds, 0.35f));
    camera->swing = rp_mix(camera->swing, def->first_person ? 0 : f.swing, closed(seconds, 0.3f));
    camera->pitch = rp_mix(camera->pitch, limited(camera, camera->pitch), closed(seconds, 0.1f));
    camera->zoom =
        rp_mix(camera->zoom, def->fov + (camera->framing ? cramped_fov * cramp_of(camera) : 0),
               closed(seconds, 0.2f));
    camera->inside =
        rp_clamp(camera->inside + (def->first_person ? seconds : -seconds) / glide_seconds, 0, 1);
    place(camera, subject, world, seconds);
    calm(camera, seconds);
}

// As far off as keeps its corners within the eye's clearance.
static float near_clip_for(float fov) {
    const float half_height = tanf(fov * RP_DEGREES / 2), half_width = half_height * 2.4f;
    return 0.95f * RP_EYE_CLEARANCE / rp_length(rp_vec(half_width, half_height, 1));
}

// Shake and kick only turn the lens, so they cannot carry it into a wall, and none is kept.
rp_lens rp_camera_lens(const rp_camera *camera) {
    const float t = camera->shake_seconds, yaw = rp_yaw_of(camera->forward);
    const float size = camera->trauma * (0.4f + 0.6f * camera->trauma);
    // A push from the front throws the head back, and one from the side turns and tips it.
    const rp_vec3 kick = rp_scale(rp_yaw_rotate(-yaw, camera->kick), camera->def.kick);
    const rp_vec3 jolt = rp_add_scaled(rp_scale(rp_vec(kick.x, kick.y - kick.z, 0), RP_DEGREES),
                                       rp_vec(rp_sin(71 * t), -rp_cos(89 * t), 0), 0.02f * size);
    return (rp_lens){.position = camera->eye,
                     .target = rp_add_scaled(camera->eye,
                                             rp_add(camera->forward, rp_yaw_rotate(yaw, jolt)),
                                             rp_max(camera->focus, 3)),
                     .roll = 1.1f * size * rp_sin(53 * t) - 0.7f * kick.x,
                     .fov = camera->fov,
                     .near_clip = near_clip_for(camera->fov > 0 ? camera->fov : 50)};
}
