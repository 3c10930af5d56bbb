// A few fighters on random input in the supplied levels, for a long time.
#include "heap.h"
#include "level_fixture.h"
#include "run/run_state.h"
#include "scripted.h"

#include <malloc.h>
#include <stdlib.h>

enum {
    FIGHTERS = 3,
    SPELL = 3000, // ticks of random input
    REST = 1200,  // ticks with the hands off, in which whatever the input began must end
    VISIT = 600,  // ticks of a whole game between two jumps of the player
    ROUNDS_IN_A_MILLION = 1000000 / (SPELL + REST) + 1,
};

typedef struct bout {
    const rp_game *game;
    const rp_stage *stage;
    rp_world *world;
    rp_actor_command commands[FIGHTERS];
    int hero; // the character of the first
    uint64_t luck;
    int hits, faults;
    float metres;
} bout;

static int pick(bout *b, int count) {
    return (int)(rp_random(&b->luck) * (float)count);
}

static void report(bout *b, const rp_view *view, const char *what) {
    const rp_rules *rules = b->game->rules;
    if (b->faults++ >= 10) return;
    print_error("%s, tick %u: %s %s in %s at [%g, %g, %g]\n", b->stage->name,
                rp_world_age(b->world), rp_rules_name(rules, RP_NAME_CHARACTER, view->character),
                what, rp_rules_name(rules, RP_NAME_MOVE, view->move), view->position.x,
                view->position.y, view->position.z);
}

// Clears the level, and puts fighters of the scene's own kinds round one of its spawns.
static void begin_round(bout *b) {
    rp_view views[64];
    for (int i = rp_world_views(b->world, views, RP_COUNT(views)); i-- > 0;)
        rp_world_obey(b->world, &(rp_order){RP_ORDER_REMOVE, .actor = views[i].id});
    rp_world_tick(b->world, NULL);
    const rp_scene *scene = &b->stage->scene;
    const rp_vec3 site = scene->spawns.items[pick(b, scene->spawns.count)].position;
    for (int i = 0; i < FIGHTERS;) {
        const char *name = scene->spawns.items[pick(b, scene->spawns.count)].character;
        const int character = i ? rp_game_find_character(b->game, name, NULL) : b->hero;
        const rp_character_def *kind = &b->game->data.characters.items[character].def;
        if (i > 0 && (kind->body.radius == 0 || !kind->brain)) continue; // a pickup or a target
        const rp_vec3 near = rp_add(site, rp_flatten(random_point(&b->luck, 2)));
        const rp_actor_def def = {character, rp_navmesh_nearest(b->stage->navmesh, near).point,
                                  .team = i};
        b->commands[i++] = (rp_actor_command){.actor = rp_actor_create(b->world, &def)};
    }
}

static void mash(bout *b, rp_command *command) {
    const int buttons = b->game->buttons.count;
    const uint16_t held = command->held;
    if (pick(b, 30) == 0) *command = rp_command_steer(random_point(&b->luck, 1.5f), 0);
    command->held = pick(b, 60) ? held : (uint16_t)(pick(b, 2) << pick(b, buttons));
    command->pressed = pick(b, 12) ? 0 : (uint16_t)(1 << pick(b, buttons));
}

static void inspect(bout *b, const rp_view *view) {
    bool is_finite = rp_vec_is_finite(view->position) && rp_vec_is_finite(view->velocity) &&
                     rp_is_finite(view->yaw);
    for (int i = 0; i < view->stat_count; i++) is_finite &= rp_is_finite(view->stats[i].value);
    if (!is_finite) report(b, view, "has a NaN");
    b->metres += view->grounded ? rp_length(view->velocity) / RP_TICK_RATE : 0;
    if (view->dead || view->anchor.held) return;
    // Only the level that stands still: a door may close on a body, and then crushes it.
    const rp_vec3 waist = {0, view->height / 2, 0};
    const rp_filter walls = {.layers = RP_STOPS_BODIES};
    rp_level_hit hit;
    if (rp_world_cast_ray(b->world, rp_add(view->motion.position_before, waist),
                          rp_add(view->position, waist), walls, &hit) &&
        hit.collider == RP_NO_COLLIDER)
        report(b, view, "crossed a wall");
    const float slack = 0.02f; // metres
    const rp_solid body = rp_solid_upright(rp_add(view->position, rp_vec(0, slack, 0)),
                                           view->radius - slack, view->height - 2 * slack);
    if (rp_world_overlap(b->world, &body, walls, &hit, 1) && hit.collider == RP_NO_COLLIDER)
        report(b, view, "is in a wall");
}

// Left alone, each comes to a move that answers the stick, hangs on, dies or falls off the level.
static void expect_at_rest(bout *b, const rp_view *view) {
    const bool has_fallen = view->position.y < rp_level_bounds(b->stage->level).min.y;
    if (!view->dead && !has_fallen && !view->anchor.held &&
        (view->move_ticks > 0 || view->stop > 0 || !view->grounded))
        report(b, view, "is stuck");
}

static void play_round(bout *b) {
    begin_round(b);
    rp_view view;
    for (int tick = 0; tick < SPELL + REST; tick++) {
        for (int i = 0; i < FIGHTERS; i++)
            if (tick < SPELL)
                mash(b, &b->commands[i].command);
            else
                b->commands[i].command = (rp_command){0};
        rp_world_tick(b->world, &(rp_input){.commands = {b->commands, FIGHTERS}});
        const rp_events events = rp_world_events(b->world);
        for (int i = 0; i < events.count; i++) b->hits += events.items[i].kind == RP_EVENT_HIT;
        for (int i = 0; i < FIGHTERS; i++)
            if (rp_actor_view(b->world, b->commands[i].actor, &view)) inspect(b, &view);
    }
    for (int i = 0; i < FIGHTERS; i++)
        if (rp_actor_view(b->world, b->commands[i].actor, &view)) expect_at_rest(b, &view);
}

static void endure(const char *game, const char *scene, int rounds) {
    static const char *const stock[] = {RP_BUILD_DIR "/stock"};
    rp_run *run = run_start((rp_run_def){.setup = {game, {stock, 1}, .scene = scene}});
    bout b = {rp_run_game(run), rp_run_stage(run), rp_run_world(run), .luck = 1};
    b.hero = run_view(run, rp_run_player(run)).character;
    const size_t bytes = mallinfo2().uordblks;
    for (int i = 0; i < rounds; i++) play_round(&b);
    const size_t bytes_after = mallinfo2().uordblks;
    print_message("%s: %d ticks, %d hits, %.0f m\n", scene, rounds * (SPELL + REST), b.hits,
                  b.metres);
    run_end(run);
    RP_EXPECT_EQ(b.faults, 0);
    RP_EXPECT_EQ(bytes_after, bytes);
    RP_EXPECT(b.hits > 0 && b.metres > 20.0f * (float)rounds);
}

static void inspect_props(bout *b, const rp_run *run) {
    for (int i = 0; i < b->stage->placements.count; i++) {
        rp_matrix place;
        const rp_placement *placement = &b->stage->placements.items[i];
        if (rp_run_locate(run, placement, 1, &place))
            RP_EXPECT(rp_vec_is_finite(rp_matrix_point(&place, rp_vec(1, 1, 1))), "of node %d", i);
    }
}

// Random input would seldom get far, so each spell puts the player by a spawn or a scripted node.
static rp_order visit(bout *b, rp_actor_id player) {
    const rp_scene *scene = &b->stage->scene;
    const int choice = pick(b, scene->spawns.count + b->stage->scripted.count);
    const rp_vec3 site =
        choice < scene->spawns.count
            ? scene->spawns.items[choice].position
            : rp_order_to_spot(player,
                               &b->stage->placements
                                    .items[b->stage->scripted.items[choice - scene->spawns.count]])
                  .vector;
    return (rp_order){RP_ORDER_PLACE, player,
                      .vector = rp_navmesh_nearest(b->stage->navmesh, site).point};
}

static void play_spell(bout *b, rp_run *run, int *orders) {
    for (int tick = 0; tick < VISIT; tick++) {
        const rp_order order = tick ? (rp_order){0} : visit(b, rp_run_player(run));
        mash(b, &b->commands[0].command);
        rp_run_tick(run, &b->commands[0].command, (rp_orders){&order, tick == 0});
        rp_run_await_travel(run);
        if (rp_run_outcome(run) != RP_OUTCOME_OPEN && !rp_run_has_checkpoint(run))
            rp_run_restart(run);
        b->stage = rp_run_stage(run);
        b->world = rp_run_world(run);
        const char *notice = rp_run_notice(run);
        RP_EXPECT(!notice, "%s", notice);
        const rp_events events = rp_run_events(run);
        for (int i = 0; i < events.count; i++) b->hits += events.items[i].kind == RP_EVENT_HIT;
        *orders += rp_run_last_orders(run).count;
        const rp_views views = rp_run_views(run);
        for (const rp_view *view = views.items; view < views.items + views.count; view++) {
            if (view->radius > 0 && rp_same_actor(view->id, rp_run_player(run)) && tick > 0)
                inspect(b, view);
            RP_EXPECT(rp_vec_is_finite(view->position) && rp_is_finite(view->yaw));
        }
    }
    inspect_props(b, run);
}

// The whole game, as it is played: its scripts, props, brains, deaths and checkpoints.
static void endure_story(const char *game, const char *scene, int spells) {
    enum { SLACK = 2 << 20 }; // bytes that Lua may not yet have collected
    static const char *const stock[] = {RP_BUILD_DIR "/stock"};
    rp_run *run = run_start((rp_run_def){.setup = {game, {stock, 1}, .scene = scene}});
    bout b = {rp_run_game(run), rp_run_stage(run), rp_run_world(run), .luck = 1};
    size_t most[2] = {0}; // in each half
    int orders = 0;
    for (int i = 0; i < spells; i++) {
        play_spell(&b, run, &orders);
        size_t *peak = &most[2 * i >= spells];
        if (bytes_in_use() > *peak) *peak = bytes_in_use();
    }
    print_message("%s: %d ticks, %d hits, %d orders, %d respawns; %zu and then %zu KB\n", scene,
                  spells * VISIT, b.hits, orders, rp_run_respawns(run), most[0] >> 10,
                  most[1] >> 10);
    run_end(run);
    RP_EXPECT_EQ(b.faults, 0);
    RP_EXPECT(b.hits > 0 && orders > spells && most[1] < most[0] + SLACK);
}

static int rounds_for(int millions) {
    return getenv("RIPOSTE_THOROUGH") ? millions * ROUNDS_IN_A_MILLION : 3;
}

RP_TEST(in_the_courtyard_nobody_breaks_sticks_or_enters_a_wall) {
    endure(ARENA, "melee", rounds_for(3));
}

RP_TEST(nor_in_the_campaign) {
    if (!getenv("RIPOSTE_THOROUGH")) skip();
    endure(ARENA, "campaign", rounds_for(4));
}

RP_TEST(nor_on_the_course) {
    endure(ARENA, "course", rounds_for(2));
}

RP_TEST(nor_in_the_vault) {
    if (!getenv("RIPOSTE_THOROUGH")) skip();
    endure(RP_SOURCE_DIR "/games/vault", "vault", rounds_for(1));
}

RP_TEST(nor_with_scripts_and_props_in_the_vault) {
    endure_story(RP_SOURCE_DIR "/games/vault", "vault", getenv("RIPOSTE_THOROUGH") ? 1000 : 4);
}

RP_TEST(nor_with_scripts_and_props_in_the_campaign) {
    if (!getenv("RIPOSTE_THOROUGH")) skip();
    endure_story(ARENA, "campaign", 750);
}
