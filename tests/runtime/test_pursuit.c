// Stock brains, with a pen of walls between them and their foe.
#include "sample_run.h"

// The pen opens away from the foe, so that edging along its walls leads nowhere.
#define PEN                                                                                        \
    "'spawns': [{'character': 'knight'}], 'nodes': ["                                              \
    "{'position': [0, -1, 0], 'size': [40, 1, 40]}, {'position': [0, 0, 2], 'size': [8, 5, 0.5]}," \
    "{'position': [-4, 0, -2], 'size': [0.5, 5, 8]}, {'position': [4, 0, -2], 'size': [0.5, 5, "   \
    "8]}]"

typedef struct chase {
    rp_world *world;
    rp_actor_id foe, hunter;
} chase;

static chase chase_begin(const rp_run *run, int hunters, rp_world_def def) {
    def.rules = rp_run_game(run)->rules;
    def.level = rp_run_stage(run)->level;
    def.max_actors = 128;
    chase c = {.world = rp_world_create(&def, NULL, NULL)};
    const int knight = rp_game_find_character(rp_run_game(run), "knight", NULL);
    const int brain = rp_rules_find(def.rules, RP_NAME_BRAIN, "stalker");
    c.foe = rp_actor_create(c.world, &(rp_actor_def){knight, {0, 0, 6}, .team = 1});
    rp_world_obey(c.world, &(rp_order){RP_ORDER_BRAIN, c.foe, .index = RP_NO_NAME});
    for (int i = 0; i < hunters; i++) {
        const int row = i / 8;
        const rp_vec3 at = {0.8f * (float)((i + 4) % 8 - 4), 0, -0.8f * (float)row};
        c.hunter = rp_actor_create(c.world, &(rp_actor_def){knight, .position = at});
        rp_world_obey(c.world, &(rp_order){RP_ORDER_BRAIN, c.hunter, .index = brain});
    }
    return c;
}

static bool lands_a_blow(chase c, int ticks) {
    bool landed = false;
    for (int tick = 0; tick < ticks && !landed; tick++) {
        rp_world_tick(c.world, NULL);
        const rp_events events = rp_world_events(c.world);
        for (int i = 0; i < events.count; i++)
            landed |=
                events.items[i].kind == RP_EVENT_HIT && rp_same_actor(events.items[i].other, c.foe);
    }
    rp_free(c.world);
    return landed;
}

RP_TEST(a_knight_gets_round_the_walls_only_with_a_navmesh) {
    rp_run *run = run_arena(PEN ", 'navigation': {'radius': 0.4}", (rp_run_def){0});
    const rp_navmesh *mesh = rp_world_navmesh(rp_run_world(run));
    RP_EXPECT(mesh);
    for (uint64_t seed = 1; seed <= 10; seed++) {
        RP_EXPECT(lands_a_blow(chase_begin(run, 1, (rp_world_def){.navmesh = mesh, .seed = seed}),
                               20 * RP_TICK_RATE),
                  "with seed %d", (int)seed);
        RP_EXPECT(
            !lands_a_blow(chase_begin(run, 1, (rp_world_def){.seed = seed}), 20 * RP_TICK_RATE));
    }
    run_end(run);
}

static void run_backward(rp_task_fn *task, void *job, int count, void *context) {
    (void)context;
    for (int i = count - 1; i >= 0; i--) task(i, i + 1, i % 3, job);
}

RP_TEST(a_crowd_finds_the_same_way_with_any_lanes_workers_or_rollback) {
    static _Alignas(8) char snapshot[1 << 17];
    rp_run *run = run_arena(PEN ", 'navigation': {'radius': 0.4}", (rp_run_def){0});
    const rp_navmesh *mesh = rp_run_stage(run)->navmesh;
    const chase plain = chase_begin(run, 80, (rp_world_def){.navmesh = mesh});
    const chase other = chase_begin(run, 80,
                                    (rp_world_def){.navmesh = mesh,
                                                   .kernels = rp_kernels_select(4),
                                                   .tasks = {run_backward, NULL, 3}});
    size_t size = 0;
    for (int round = 0; round < 100; round++) {
        size = rp_world_save(other.world, snapshot, sizeof snapshot);
        for (int tick = 0; tick < 11; tick++) rp_world_tick(other.world, NULL);
        RP_EXPECT(rp_world_restore(other.world, snapshot, size, NULL));
        for (int tick = 0; tick < 5; tick++) {
            rp_world_tick(other.world, NULL);
            rp_world_tick(plain.world, NULL);
        }
        RP_EXPECT(rp_world_hash(plain.world) == rp_world_hash(other.world));
    }
    const chase blind = chase_begin(run, 1, (rp_world_def){0});
    RP_EXPECT(!rp_world_restore(blind.world, snapshot, size, NULL), "its content differs");
    rp_free(blind.world);
    rp_free(other.world);
    rp_free(plain.world);
    run_end(run);
}
