#include "dojo.h"

#include <string.h>

enum { ROOT, ARM, HAND, JOINT_COUNT, MAX_MOVES = 16 };

static const rp_joint_def joints[JOINT_COUNT] = {
    {"root", RP_NO_JOINT, {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}},
    {"arm", ROOT, {{0, 1, 0}, {0, 0, 0, 1}, {1, 1, 1}}},
    {"hand", ARM, {{0, 0, 0.4f}, {0, 0, 0, 1}, {1, 1, 1}}},
};

typedef struct key {
    float arm, yaw, ahead; // degrees, degrees, metres
} key;

static key key_at(const char *clip, float tick) {
    if (!strcmp(clip, "aside")) return (key){.arm = 90};
    if (!strcmp(clip, "flick")) return (key){.arm = tick <= 10 ? -30 : 30};
    if (!strcmp(clip, "sweep"))
        return (key){.arm = 60 - 6 * rp_abs(tick - 20), .ahead = tick / 100};
    if (!strcmp(clip, "turn")) return (key){.yaw = 90 * tick / (0.77f * RP_TICK_RATE)};
    return (key){0};
}

static rp_clip *make_clip(const rp_rig *rig, const char *name, float ticks) {
    rp_transform keys[64][JOINT_COUNT];
    for (int i = 0; i < rp_clip_key_count(ticks); i++) {
        const key k = key_at(name, rp_min((float)i, ticks));
        for (int joint = 0; joint < JOINT_COUNT; joint++) keys[i][joint] = joints[joint].rest;
        keys[i][ROOT].translation.z = k.ahead;
        keys[i][ROOT].rotation = rp_quat_axis_angle(rp_vec(0, 1, 0), k.yaw * RP_DEGREES);
        keys[i][ARM].rotation = rp_quat_axis_angle(rp_vec(0, 1, 0), k.arm * RP_DEGREES);
    }
    rp_clip *clip = rp_clip_create(
        &(rp_clip_def){.name = name, .rig = rig, .ticks = ticks, .keys = keys[0]}, NULL, NULL);
    RP_EXPECT(clip);
    return clip;
}

static rp_hurtbox upright_box(float height, float half_height) {
    return (rp_hurtbox){
        RP_NO_JOINT,
        {{0, height, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0.05f, half_height, 0.05f}}};
}

static rp_rules *make_rules(const dojo *d, dojo_moves own) {
    rp_move_def moves[MAX_MOVES] = {
        {.name = "ready",
         .clip = "still",
         .phases = RP_ITEMS(rp_phase_def, {.loop = true}),
         .windows = RP_ITEMS(rp_window_def, {.tags = RP_ITEMS(const char *, "free")})},
        {.name = "stand", .phases = RP_ITEMS(rp_phase_def, {.loop = true})},
    };
    memcpy(moves + 2, own.items, (size_t)own.count * sizeof *moves);
    rp_hurtbox stack[7];
    for (int i = 0; i < RP_COUNT(stack); i++)
        stack[i] = upright_box(0.97f + 0.01f * (float)i, 0.1f);
    const rp_stat_def health = {.name = "health", .max = 100};
    const rp_character_def characters[] = {
        [FENCER] =
            {
                .name = "fencer",
                .figure = {.rig = d->rig,
                           .clips = {(const rp_clip *const *)d->clips, RP_COUNT(d->clips)}},
                .body.radius = 0.1f,
                .shapes = RP_ITEMS(
                    rp_shape_def,
                    {.name = "blade", .joint = "hand", .span = {0, 0, 1.2f}, .radius = 0.02f}),
                .links = RP_ITEMS(rp_link_def, {.on = "light",
                                                .when = RP_ITEMS(const char *, "free"),
                                                .action.go = own.items[0].name}),
            },
        [POST] = {.name = "post",
                  .figure.hurtboxes = RP_ITEMS(rp_hurtbox, upright_box(1, 1)),
                  .body.radius = 0.05f,
                  .stats = {&health, 1},
                  .start = "stand"},
        [STACK] = {.name = "stack",
                   .figure.hurtboxes = {stack, RP_COUNT(stack)},
                   .body.radius = 0.05f,
                   .stats = {&health, 1},
                   .start = "stand"},
    };
    const rp_rules_def def = {.buttons = RP_ITEMS(const char *, "light"),
                              .moves = {moves, 2 + own.count},
                              .characters = {characters, RP_COUNT(characters)}};
    rp_error error = {0};
    rp_rules *rules = rp_rules_create(&def, NULL, &error);
    RP_EXPECT(rules, "%s", error.message);
    return rules;
}

dojo dojo_begin(dojo_moves moves) {
    dojo d = {.rig = rp_rig_create(&(rp_rig_def){joints, JOINT_COUNT, "root"}, NULL, NULL)};
    RP_EXPECT(d.rig);
    d.clips[0] = make_clip(d.rig, "still", 60);
    d.clips[1] = make_clip(d.rig, "aside", 60);
    d.clips[2] = make_clip(d.rig, "flick", 20);
    d.clips[3] = make_clip(d.rig, "sweep", 40);
    d.clips[4] = make_clip(d.rig, "turn", 0.77f * RP_TICK_RATE);
    d.rules = make_rules(&d, moves);
    d.world = rp_world_create(&(rp_world_def){.rules = d.rules, .max_actors = 512}, NULL, NULL);
    d.pose = rp_pose_create(JOINT_COUNT, NULL, NULL, NULL);
    RP_EXPECT(d.world && d.pose);
    d.fencer = rp_actor_create(d.world, &(rp_actor_def){.character = FENCER});
    return d;
}

void dojo_end(dojo *d) {
    rp_free(d->pose);
    rp_free(d->world);
    rp_free(d->rules);
    for (int i = 0; i < RP_COUNT(d->clips); i++) rp_free(d->clips[i]);
    rp_free(d->rig);
}

rp_actor_id dojo_place(dojo *d, int character, float degrees, float metres) {
    const rp_vec3 position = rp_yaw_rotate(degrees * RP_DEGREES, rp_vec(0, 0, metres));
    const rp_actor_id actor =
        rp_actor_create(d->world, &(rp_actor_def){character, position, degrees + 180, .team = 1});
    RP_EXPECT(actor.generation);
    return actor;
}

int dojo_tick(dojo *d, uint16_t pressed, rp_event_kind kind) {
    const rp_actor_command command = {d->fencer, {.pressed = pressed}};
    rp_world_tick(d->world, &(rp_input){.commands = {&command, 1}});
    const rp_events events = rp_world_events(d->world);
    int count = 0;
    for (int i = 0; i < events.count; i++) count += events.items[i].kind == kind;
    return count;
}

int dojo_run(dojo *d, uint16_t pressed, int ticks, rp_event_kind kind) {
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) count += dojo_tick(d, tick == 0 ? pressed : 0, kind);
    return count;
}

rp_event dojo_event(const dojo *d, rp_event_kind kind) {
    const rp_events events = rp_world_events(d->world);
    int i = 0;
    while (i < events.count && events.items[i].kind != kind) i++;
    RP_EXPECT(i < events.count, "for an event of kind %d", kind);
    return events.items[i];
}

rp_view dojo_view(const dojo *d, rp_actor_id actor) {
    rp_view view;
    RP_EXPECT(rp_actor_view(d->world, actor, &view));
    return view;
}

float dojo_health(const dojo *d, rp_actor_id actor) {
    const rp_view view = dojo_view(d, actor);
    return rp_view_stat(d->rules, &view, "health");
}

const char *dojo_move(const dojo *d) {
    return rp_rules_name(d->rules, RP_NAME_MOVE, dojo_view(d, d->fencer).move);
}

float dojo_arm_degrees(dojo *d, float fraction) {
    const rp_view view = dojo_view(d, d->fencer);
    rp_view_pose(d->rules, &view, fraction, d->pose);
    const rp_matrix arm = rp_pose_joint(d->pose, ARM);
    return rp_yaw_of(rp_matrix_column(&arm, 2)) / RP_DEGREES;
}
