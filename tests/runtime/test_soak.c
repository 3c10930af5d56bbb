// Whole casts under random input: rewinding, and the order of tasks, change nothing.
#include "sample_run.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { FIGHTERS = 72, CAPACITY = 160, TICKS = 900, DEPTH = 5, MAX_EVENTS = 1 << 17 };

typedef struct script {
    rp_actor_command commands[FIGHTERS];
    rp_order order;
    rp_input input;
} script;

typedef struct share {
    rp_task_fn *task;
    void *job;
    int count, worker;
} share;

static void *work_backward(void *argument) {
    const share *s = argument;
    for (int i = s->count - 1 - s->worker; i >= 0; i -= 2) s->task(i, i + 1, s->worker, s->job);
    return NULL;
}

// The last item first, and neighbours on different threads.
static void run_backward(rp_task_fn *task, void *job, int count, void *context) {
    (void)context;
    share shares[] = {{task, job, count, 0}, {task, job, count, 1}};
    pthread_t thread;
    RP_EXPECT_EQ(pthread_create(&thread, NULL, work_backward, &shares[1]), 0);
    work_backward(&shares[0]);
    pthread_join(thread, NULL);
}

static int pick(uint64_t *luck, int count) {
    return (int)(rp_random(luck) * (float)count);
}

static rp_actor_def random_fighter(const rp_game *game, uint64_t *luck) {
    int character;
    do character = pick(luck, game->data.characters.count);
    while (game->data.characters.items[character].def.body.radius == 0);
    return (rp_actor_def){character,
                          {14 * rp_random(luck) - 7, 0, 14 * rp_random(luck) - 7},
                          360 * rp_random(luck),
                          pick(luck, 3),
                          pick(luck, 2)};
}

// Half are left to their brains. Now and then one is given an effect, or a newcomer arrives.
static void write_script(const rp_game *game, const rp_world *world, uint64_t *luck, script *out) {
    static rp_view views[CAPACITY];
    const int count = rp_world_views(world, views, CAPACITY);
    const int buttons = rp_rules_count(game->rules, RP_NAME_BUTTON);
    out->input = (rp_input){{out->commands, 0}, {&out->order, 1}};
    for (int i = 0; i < count && out->input.commands.count < FIGHTERS; i++) {
        if (views[i].id.generation % 2 && game->data.brains.count) continue;
        rp_command command = views[i].command;
        if (pick(luck, 20) == 0)
            command = rp_command_steer(
                rp_yaw_rotate(7 * rp_random(luck), rp_vec(0, 0, 1.5f * rp_random(luck) - 0.3f)), 0);
        if (pick(luck, 30) == 0) command.held ^= (uint16_t)(1 << pick(luck, buttons));
        command.pressed =
            pick(luck, 5) ? 0 : (uint16_t)(1 << pick(luck, pick(luck, 2) ? 2 : buttons));
        out->commands[out->input.commands.count++] = (rp_actor_command){views[i].id, command};
    }
    const rp_actor_def newcomer = random_fighter(game, luck);
    out->order =
        count < FIGHTERS
            ? (rp_order){RP_ORDER_SPAWN, .index = newcomer.character, .team = newcomer.team,
                         .vector = newcomer.position}
            : (rp_order){pick(luck, 60) ? RP_ORDER_GIVE : RP_ORDER_REMOVE,
                         views[pick(luck, count)].id,
                         .index = pick(luck, 8 * rp_rules_count(game->rules, RP_NAME_EFFECT))};
}

static void expect_sane(const rp_world *world) {
    static rp_view views[CAPACITY];
    for (int i = 0, count = rp_world_views(world, views, CAPACITY); i < count; i++) {
        RP_EXPECT(rp_vec_is_finite(views[i].position) && rp_is_finite(views[i].yaw));
        for (int s = 0; s < views[i].stat_count; s++) RP_EXPECT(views[i].stats[s].value >= -1e6f);
    }
}

static int compare_ids(const void *a, const void *b) {
    const uint64_t first = ((const rp_event *)a)->id, second = ((const rp_event *)b)->id;
    return (first > second) - (first < second);
}

static void expect_distinct(const rp_rules *rules, rp_event *events, int count) {
    qsort(events, (size_t)count, sizeof *events, compare_ids);
    for (int i = 1; i < count; i++)
        RP_EXPECT(events[i].id != events[i - 1].id, "of events of kind %d in %s, with cue \"%s\"",
                  events[i].kind, rp_rules_name(rules, RP_NAME_MOVE, events[i].move),
                  rp_rules_name(rules, RP_NAME_CUE, events[i].cue));
}

static void expect_alike(const rp_world *a, const rp_world *b) {
    RP_EXPECT(rp_world_hash(a) == rp_world_hash(b), "on tick %u", rp_world_age(a));
    const rp_events first = rp_world_events(a), second = rp_world_events(b);
    RP_EXPECT(first.count == second.count && first.dropped == 0);
    for (int i = 0; i < first.count; i++) RP_EXPECT(first.items[i].id == second.items[i].id);
}

// One world runs straight, reusing all its scratch. The other runs its tasks backward, and keeps
// guessing DEPTH ticks ahead with no input and being put right.
static void soak(const char *name) {
    rp_run *run = run_start_stocked(name, NULL);
    const rp_game *game = rp_run_game(run);
    rp_world_def def = {.rules = game->rules, .level = rp_run_level(run), .max_actors = CAPACITY};
    rp_world *straight = rp_world_create(&def, NULL, NULL);
    def.tasks = (rp_tasks){run_backward, NULL, 2};
    def.kernels = rp_kernels_select(4);
    rp_world *rewound = rp_world_create(&def, NULL, NULL);
    void *snapshot = malloc(rp_world_max_snapshot_size(straight));
    rp_event *events = malloc(MAX_EVENTS * sizeof *events);
    RP_EXPECT(snapshot && events);
    uint64_t luck = 1;
    for (int i = 0; i < FIGHTERS; i++) {
        const rp_actor_def fighter = random_fighter(game, &luck);
        rp_actor_create(straight, &fighter);
        rp_actor_create(rewound, &fighter);
    }
    int count = 0, kinds[32] = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        script next;
        write_script(game, straight, &luck, &next);
        if (pick(&luck, DEPTH) == 0) {
            const size_t size =
                rp_world_save(rewound, snapshot, rp_world_max_snapshot_size(rewound));
            for (int i = 0; i < DEPTH; i++) rp_world_tick(rewound, NULL);
            RP_EXPECT(rp_world_restore(rewound, snapshot, size, NULL));
        }
        rp_world_tick(straight, &next.input);
        rp_world_tick(rewound, &next.input);
        expect_alike(straight, rewound);
        expect_sane(straight);
        const size_t saved =
            rp_world_save(straight, snapshot, rp_world_max_snapshot_size(straight));
        RP_EXPECT(rp_snapshot_is_sound(straight, snapshot, saved), "on tick %d", tick);
        const rp_events made = rp_world_events(straight);
        for (int i = 0; i < made.count && count < MAX_EVENTS; i++)
            kinds[(events[count++] = made.items[i]).kind]++;
    }
    RP_EXPECT(kinds[RP_EVENT_HIT] > 100 && kinds[RP_EVENT_SPAWN] > 10 &&
                  kinds[RP_EVENT_REMOVE] > 10,
              "but there were %d hits, %d spawns and %d removals", kinds[RP_EVENT_HIT],
              kinds[RP_EVENT_SPAWN], kinds[RP_EVENT_REMOVE]);
    expect_distinct(game->rules, events, count);
    free(events);
    free(snapshot);
    rp_free(rewound);
    rp_free(straight);
    run_end(run);
}

RP_TEST(the_stock_cast_survives_random_input_and_rollback) {
    soak(ARENA);
}

RP_TEST(every_mechanism_survives_random_input_and_rollback) {
    soak(PROVING_GROUND);
}
