// Plays the four-way fight for `cross`, which compares what it prints on each platform.
//
//   melee hashes LANES [PLANT]         the hash after each tick
//   melee snapshot LANES PLANT TICK    the state after that tick, in hexadecimal
//   melee explain TICK                 the first field in which such a state, read in, differs
//   melee census                       how often each move and cue came up; fails if one never did
//
// PLANT is a tick after which one bit of a fighter's position is flipped, or 0.
#include "melee.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS = 36000, FIGHTERS = 4, MAX_ACTORS = 16, ROOM = 1 << 17, MAX_NAMES = 32 };

typedef struct melee {
    melee_figure figure;
    rp_level *level, *plank;
    rp_collider_def colliders[2];
    rp_rules *rules;
    rp_world *world;
    uint64_t luck;
    rp_command command; // the first team's fighter is played by a button-masher
    uint32_t plant;
    unsigned char snapshot[ROOM];
} melee;

static bool begin(melee *m, int lanes, rp_error *error) {
    m->level = melee_level_make(error);
    m->plank = melee_plank_make(error);
    if (!m->level || !m->plank || !melee_figure_make(&m->figure, error)) return false;
    m->rules = melee_rules_make(&m->figure, error);
    static const rp_stop_def path[] = {{.ticks = 200}, {{3, 0.2f, -1}, {0, 130, 0}, .ticks = 170}};
    m->colliders[0] = (rp_collider_def){
        "platform", m->plank, {.position = {-2, 0.12f, 0.5f}}, .path = {path, RP_COUNT(path)}};
    m->colliders[1] = (rp_collider_def){
        "trap", m->plank, {.position = {1, 0.5f, -3}}, .trigger = true, .signal = "launched"};
    const rp_world_def def = {m->rules,
                              .level = m->level,
                              .colliders = {m->colliders, RP_COUNT(m->colliders)},
                              .max_actors = MAX_ACTORS,
                              .seed = 7,
                              .kernels = rp_kernels_select(lanes)};
    m->world = m->rules ? rp_world_create(&def, NULL, error) : NULL;
    return m->world != NULL;
}

static void mash(melee *m) {
    m->command.pressed = 0;
    if (rp_random(&m->luck) > 0.08f) return;
    const float yaw = 2 * RP_PI * rp_random(&m->luck), push = 1.5f * rp_random(&m->luck);
    m->command = rp_command_steer(rp_yaw_rotate(yaw, rp_vec(0, 0, push < 0.4f ? 0 : push)), yaw);
    m->command.held = m->command.pressed = (uint16_t)(1 << rp_floor(7 * rp_random(&m->luck)) & 31);
}

// Where it is, is found by its value, since a host does not know the layout of a snapshot.
static void flip_bit(melee *m, const rp_view *view) {
    const size_t size = rp_world_save(m->world, m->snapshot, ROOM);
    unsigned char wanted[sizeof view->position];
    memcpy(wanted, &view->position, sizeof wanted);
    size_t at = 0;
    while (at + sizeof wanted < size && memcmp(m->snapshot + at, wanted, sizeof wanted) != 0) at++;
    m->snapshot[at] ^= 1;
    rp_world_restore(m->world, m->snapshot, size, NULL);
}

// A team whose fighter has gone gets another.
static void tick(melee *m) {
    rp_view views[MAX_ACTORS];
    rp_actor_id fighters[FIGHTERS] = {0};
    for (int i = rp_world_views(m->world, views, MAX_ACTORS); i-- > 0;)
        if (views[i].radius > 0) fighters[views[i].team] = views[i].id;
    rp_order orders[FIGHTERS];
    int count = 0;
    for (int team = 0; team < FIGHTERS; team++)
        if (!fighters[team].generation)
            orders[count++] = (rp_order){
                RP_ORDER_SPAWN, .index = team == 3, .team = team, .value = 90.0f * (float)team,
                .vector = rp_yaw_rotate((float)team * RP_PI / 2, rp_vec(0, 1.5f, -4))};
    mash(m);
    const rp_actor_command command = {fighters[0], m->command};
    rp_world_tick(m->world, &(rp_input){{&command, 1}, {orders, count}});
    if (rp_world_age(m->world) == m->plant && rp_world_views(m->world, views, 1))
        flip_bit(m, views);
}

static size_t state_after(melee *m, uint32_t ticks) {
    while (rp_world_age(m->world) < ticks) tick(m);
    return rp_world_save(m->world, m->snapshot, ROOM);
}

static bool explain(melee *m, uint32_t ticks) {
    static unsigned char theirs[ROOM];
    const size_t size = state_after(m, ticks);
    size_t their_size = 0;
    for (char pair[3] = ""; their_size < ROOM && scanf("%2s", pair) == 1;)
        theirs[their_size++] = (unsigned char)strtoul(pair, NULL, 16);
    rp_difference found;
    if (!rp_snapshots_differ(m->world, m->snapshot, size, theirs, their_size, &found)) return false;
    printf("tick %u: %s\n", (unsigned)found.tick, found.field);
    return true;
}

static bool report(const rp_rules *rules, rp_name_kind kind, const int *counts) {
    bool all = true;
    for (int i = 0; i < rp_rules_count(rules, kind); i++) {
        printf("%-10s %d\n", rp_rules_name(rules, kind, i), counts[i]);
        all &= counts[i] > 0;
    }
    return all;
}

static bool take_census(melee *m) {
    int moves[MAX_NAMES] = {0}, cues[MAX_NAMES] = {0}, walls = 0;
    while (rp_world_age(m->world) < TICKS) {
        tick(m);
        const rp_events events = rp_world_events(m->world);
        for (const rp_event *e = events.items; e < events.items + events.count; e++) {
            if (e->kind == RP_EVENT_MOVE) moves[e->move]++;
            if (e->kind == RP_EVENT_HIT && e->cue != RP_NO_NAME) cues[e->cue]++;
            walls += e->kind == RP_EVENT_WALL;
        }
    }
    printf("%-10s %d\n", "walls", walls);
    const bool all_moves = report(m->rules, RP_NAME_MOVE, moves);
    return report(m->rules, RP_NAME_CUE, cues) && all_moves && walls > 0;
}

int main(int argc, char **argv) {
    static melee m;
    uint32_t numbers[3] = {0};
    for (int i = 2; i < argc && i < 5; i++) numbers[i - 2] = (uint32_t)strtoul(argv[i], NULL, 10);
    const char *mode = argc > 1 ? argv[1] : "";
    const bool explains = !strcmp(mode, "explain");
    rp_error error;
    if (!begin(&m, explains ? 0 : (int)numbers[0], &error))
        return fprintf(stderr, "%s\n", error.message) > 0;
    m.plant = numbers[1];
    if (explains) return !explain(&m, numbers[0]);
    if (!strcmp(mode, "census")) return !take_census(&m);
    if (!strcmp(mode, "snapshot")) {
        const size_t size = state_after(&m, numbers[2]);
        for (size_t i = 0; i < size; i++) printf("%02x\n", m.snapshot[i]);
        return 0;
    }
    while (rp_world_age(m.world) < TICKS) {
        tick(&m);
        printf("%016llx\n", (unsigned long long)rp_world_hash(m.world));
    }
    return 0;
}
