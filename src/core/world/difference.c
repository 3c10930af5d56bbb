// Names the first field in which two snapshots differ, so that a desync points at its cause.
#include "state/world.h"

#include <stdio.h>
#include <string.h>

typedef struct member {
    const char *name; // NULL ends a list
    size_t offset, size;
    size_t item_size; // of an array, or 0
    const struct member *inner;
} member;

#define SIZE_OF(type, name) sizeof(((type *)0)->name)
#define STRUCT(type, name, inner)                                                                  \
    { #name, offsetof(type, name), SIZE_OF(type, name), 0, inner }
#define STRUCTS(type, name, inner)                                                                 \
    { #name, offsetof(type, name), SIZE_OF(type, name), sizeof *((type *)0)->name, inner }
#define VALUE(type, name) STRUCT(type, name, NULL)
#define VALUES(type, name) STRUCTS(type, name, NULL)

// clang-format off
static const member vec3[] = {VALUE(rp_vec3, x), VALUE(rp_vec3, y), VALUE(rp_vec3, z), {0}};

#define T rp_walker
static const member walker[] = {
    STRUCT(T, position, vec3), VALUE(T, grounded), VALUE(T, blocked), VALUE(T, bumped),
    VALUE(T, settled), VALUE(T, footing), {0}};
#undef T
#define T rp_track
static const member track[] = {
    VALUE(T, time), VALUE(T, open), VALUE(T, role), VALUE(T, move), VALUE(T, next),
    VALUE(T, serial), VALUE(T, lap), VALUE(T, phase), VALUE(T, walled), VALUE(T, lapped),
    VALUE(T, rest), VALUE(T, slid), {0}};
#undef T
#define T rp_controls
static const member controls[] = {
    VALUE(T, command), VALUE(T, withheld), VALUE(T, spent), VALUES(T, ages), VALUE(T, press_count),
    VALUES(T, presses), {0}};
#undef T
#define T rp_motion
static const member motion[] = {
    STRUCT(T, position_before, vec3), VALUE(T, yaw_before), VALUE(T, stride),
    VALUE(T, stride_before), VALUES(T, fade_counts), VALUES(T, fades), {0}};
#undef T
#define T rp_mind
static const member mind[] = {
    VALUE(T, brain), VALUE(T, choice), VALUE(T, age), VALUE(T, ticks), VALUE(T, lost),
    VALUE(T, claim), VALUE(T, waypoint), VALUE(T, waited), VALUE(T, crossing), VALUE(T, stalled),
    VALUE(T, memory), VALUE(T, post), VALUE(T, post_yaw), VALUE(T, reaction), VALUE(T, turns),
    VALUE(T, turn), VALUE(T, glimpse), VALUE(T, misses), VALUE(T, cut_off), VALUE(T, swerve), {0}};
#undef T
#define T rp_collider
static const member collider[] = {
    VALUE(T, frame), VALUE(T, frame_before), VALUE(T, goal), VALUE(T, ticks_left), VALUE(T, time),
    VALUE(T, stop), VALUE(T, occupants), VALUE(T, stall), VALUE(T, on), VALUE(T, sent),
    VALUE(T, released), {0}};
#undef T
#define T rp_actor
static const member actor[] = {
    VALUE(T, id), VALUE(T, character), VALUE(T, team), VALUE(T, player), VALUE(T, target),
    VALUE(T, partner), VALUE(T, maker),
    VALUE(T, locked), VALUE(T, lock_point), VALUE(T, facts),
    VALUE(T, effect_count), VALUE(T, stop), VALUE(T, serial), VALUE(T, stop_rate),
    VALUE(T, striking), VALUE(T, tags), STRUCT(T, walker, walker), VALUE(T, yaw),
    STRUCT(T, velocity, vec3), STRUCT(T, shove, vec3), VALUE(T, pace), VALUE(T, fall_speed),
    VALUE(T, peak), VALUE(T, stoop), VALUE(T, air_time), VALUE(T, cramped), VALUE(T, hold),
    STRUCTS(T, tracks, track), STRUCT(T, mind, mind), VALUE(T, way),
    STRUCT(T, controls, controls),
    STRUCT(T, motion, motion), VALUE(T, emptied), VALUE(T, filled), VALUES(T, effects),
    VALUES(T, stats), VALUES(T, rests), VALUE(T, berth), VALUES(T, swings), {0}};
#undef T
#define T rp_state
static const member state[] = {
    VALUE(T, content), VALUE(T, seed), VALUE(T, showing),
    VALUE(T, tick), VALUE(T, slot_count), VALUE(T, first_free),
    VALUE(T, generation), {0}};
#undef T
// clang-format on

#define APPEND(found, ...)                                                                         \
    snprintf((found)->field + strlen((found)->field),                                              \
             sizeof(found)->field - strlen((found)->field), __VA_ARGS__)

// What no row covers, such as padding, goes by its offset.
static void name_byte(rp_difference *found, const member *members, size_t byte) {
    const member *m = members;
    while (m->name && (byte < m->offset || byte >= m->offset + m->size)) m++;
    if (!m->name) {
        APPEND(found, "+%d", (int)byte);
        return;
    }
    byte -= m->offset;
    APPEND(found, ".%s", m->name);
    if (m->item_size) APPEND(found, "[%d]", (int)(byte / m->item_size));
    if (m->inner) name_byte(found, m->inner, m->item_size ? byte % m->item_size : byte);
}

static void name_in_snapshot(const rp_world *world, size_t byte, rp_difference *found) {
    const size_t head = (size_t)(world->actors - (const char *)world->state);
    const size_t variables = (size_t)((const char *)world->variables - (const char *)world->state);
    const size_t colliders =
        (size_t)((const char *)world->colliders.states - (const char *)world->state);
    if (byte < sizeof(rp_state)) {
        APPEND(found, "world");
        name_byte(found, state, byte);
    } else if (byte < variables) {
        APPEND(found, "world.bytes[%d]", (int)(byte - sizeof(rp_state)));
    } else if (byte < colliders) {
        APPEND(found, "variables[%d]", (int)((byte - variables) / sizeof(float)));
    } else if (byte < head) {
        APPEND(found, "colliders[%d]", (int)((byte - colliders) / sizeof(rp_collider)));
        name_byte(found, collider, (byte - colliders) % sizeof(rp_collider));
    } else {
        const size_t inside = (byte - head) % world->actor_stride;
        APPEND(found, "actors[%d]", (int)((byte - head) / world->actor_stride));
        if (inside < sizeof(rp_actor))
            name_byte(found, actor, inside);
        else
            APPEND(found, ".bytes[%d]", (int)(inside - sizeof(rp_actor)));
    }
}

bool rp_snapshots_differ(const rp_world *world, const void *a, size_t a_size, const void *b,
                         size_t b_size, rp_difference *difference) {
    const size_t size = a_size < b_size ? a_size : b_size;
    size_t byte = 0;
    while (byte < size && ((const char *)a)[byte] == ((const char *)b)[byte]) byte++;
    *difference = (rp_difference){0};
    if (byte == size && a_size == b_size) return false;
    if (a_size >= sizeof(rp_state))
        memcpy(&difference->tick, (const char *)a + offsetof(rp_state, tick), sizeof(uint32_t));
    if (byte == size)
        APPEND(difference, "size");
    else
        name_in_snapshot(world, byte, difference);
    return true;
}
