// Who begins a fight, and where.
#include "crowd.h"
#include "run/run_state.h"

#include <stdio.h>

enum { SPARE_ACTORS = 64 }; // for arrows and the like; a crowd has half as many again

static int player_spawn(const rp_scene *scene) {
    for (int i = 0; i < scene->spawns.count; i++)
        if (scene->spawns.items[i].player) return i;
    return 0;
}

static const rp_character_def *character_of(const rp_run *run, const rp_actor_def *actor) {
    return &run->game->data.characters.items[actor->character].def;
}

static void cast_scene(const rp_run *run, rp_actor_def *actors) {
    const rp_scene *scene = &run->stage->scene;
    const rp_setup *setup = &run->def.setup;
    const int player = player_spawn(scene);
    for (int i = 0; i < scene->spawns.count; i++) {
        const rp_spawn *spawn = &scene->spawns.items[i];
        const bool is_hero = setup->hero && (i == player || setup->fighters > 0);
        const char *name = is_hero ? setup->hero : spawn->character;
        actors[i] = (rp_actor_def){.character = rp_game_find_character(run->game, name, NULL),
                                   .position = spawn->position,
                                   .yaw = spawn->yaw,
                                   .team = spawn->team,
                                   .player = i == player && setup->fighters == 0};
    }
}

// For a scene with no spawns: the hero, or the first character with a body.
static int default_character(const rp_run *run) {
    if (run->def.setup.hero) return rp_game_find_character(run->game, run->def.setup.hero, NULL);
    for (int i = 0; i < run->game->data.characters.count; i++)
        if (run->game->data.characters.items[i].def.body.radius > 0) return i;
    return RP_NO_NAME;
}

// The two teams take turns: one draws on the player's side of the scene, and one on the rest.
static void cast_crowd(const rp_run *run, rp_actor_def *actors, int count) {
    const rp_scene *scene = &run->stage->scene;
    const int spawn_count = run->def.setup.hero ? 0 : scene->spawns.count;
    const int own_team = spawn_count ? scene->spawns.items[player_spawn(scene)].team : 0;
    const int fallback = default_character(run);
    int last[2] = {spawn_count - 1, spawn_count - 1};
    for (int i = 0; i < count; i++) {
        const rp_spawn *spawn = NULL;
        for (int tries = 0; tries < spawn_count; tries++) {
            last[i % 2] = (last[i % 2] + 1) % spawn_count;
            spawn = &scene->spawns.items[last[i % 2]];
            if ((spawn->team != own_team) == i % 2) break;
        }
        actors[i].character =
            spawn ? rp_game_find_character(run->game, spawn->character, NULL) : fallback;
    }
}

// The player's spawn, or the middle of a level that the scene knows nothing of.
static rp_vec3 crowd_center(const rp_run *run, const rp_level *level) {
    const rp_scene *scene = &run->stage->scene;
    if (scene->spawns.count > 0 && !run->def.level)
        return scene->spawns.items[player_spawn(scene)].position;
    if (!level) return rp_vec(0, 0, 0);
    const rp_bounds bounds = rp_level_bounds(level);
    const rp_vec3 middle = rp_bounds_center(bounds);
    // Of the tops of a few columns, the lowest is the likeliest to be ground and not a roof.
    rp_vec3 center = rp_vec(middle.x, bounds.max.y + 1, middle.z);
    for (int i = 0; i < 9; i++) {
        const rp_vec3 top = {middle.x + 2.5f * (float)(i % 3), bounds.max.y + 1,
                             middle.z + 2.5f * (float)(int)(i / 3)};
        rp_level_hit hit;
        if (rp_level_cast_ray(run->def.kernels, level, top, rp_vec(top.x, bounds.min.y - 1, top.z),
                              (rp_filter){0}, &hit) &&
            hit.point.y < center.y - 0.01f)
            center = hit.point;
    }
    return center;
}

static bool place_crowd(rp_run *run, rp_round *round, rp_actor_def *actors, rp_error *error) {
    rp_crowd_def def = {.kernels = run->def.kernels,
                        .level = round->level,
                        .center = crowd_center(run, round->level),
                        .capsule = {0.3f, 1.8f, 0.35f, 0.7f}};
    for (int i = 0; i < round->cast_count; i++) {
        const rp_character_def *character = character_of(run, &actors[i]);
        const float scale = character->scale > 0 ? character->scale : 1;
        def.capsule.radius = rp_max(def.capsule.radius, character->body.radius * scale);
        def.capsule.height = rp_max(def.capsule.height, character->body.height * scale);
    }
    def.capsule.height = rp_max(def.capsule.height, 2 * def.capsule.radius + def.capsule.step);
    rp_error cause;
    if (rp_crowd_place(&def, actors, round->cast_count, &cause)) return true;
    if (cause.code != RP_ERROR_LIMIT) return rp_fail(error, cause.code, "%s", cause.message);
    char notice[sizeof cause.message];
    snprintf(notice, sizeof notice, "the scene %.100s, so they fight on an endless floor",
             cause.message);
    rp_run_notify(run, notice);
    round->outgrew_level = true;
    def.level = round->level = NULL;
    return rp_crowd_place(&def, actors, round->cast_count, error);
}

// For those who must fight by themselves but have no brain: another's, or else the game's first.
static int spare_brain(const rp_run *run, const rp_actor_def *actors, int count) {
    for (int i = 0; i < count; i++) {
        const char *brain = character_of(run, &actors[i])->brain;
        if (brain) return rp_rules_find(run->game->rules, RP_NAME_BRAIN, brain);
    }
    return run->game->data.brains.count > 0 ? 0 : RP_NO_NAME;
}

static void enter_cast(const rp_run *run, rp_round *round, const rp_actor_def *actors, int player) {
    const rp_setup *setup = &run->def.setup;
    const int brain = spare_brain(run, actors, round->cast_count);
    round->team = actors[player].team;
    for (int i = 0; i < round->cast_count; i++) {
        const rp_actor_id id = round->cast[i] = rp_actor_create(round->world, &actors[i]);
        const bool plays_itself = setup->fighters > 0 || (setup->bot && i == player);
        if (plays_itself && !character_of(run, &actors[i])->brain)
            rp_world_obey(round->world,
                          &(rp_order){.kind = RP_ORDER_BRAIN, .actor = id, .index = brain});
        round->has_enemies |= actors[i].team != round->team;
    }
    round->player = round->cast[player];
}

static void give_routes(const rp_scene *scene, const rp_round *round) {
    for (int i = 0; i < scene->spawns.count; i++) {
        const int route = rp_world_find_route(round->world, scene->spawns.items[i].route);
        if (route != RP_NO_NAME)
            rp_world_obey(round->world,
                          &(rp_order){RP_ORDER_ROUTE, round->cast[i], .index = route});
    }
}

static bool fill(rp_run *run, rp_round *round, rp_actor_def *actors, rp_error *error) {
    const rp_scene *scene = &run->stage->scene;
    const bool as_written = round->cast_count == scene->spawns.count &&
                            !(run->def.level && run->def.setup.fighters > 0);
    if (as_written)
        cast_scene(run, actors);
    else
        cast_crowd(run, actors, round->cast_count);
    if (actors[0].character == RP_NO_NAME)
        return rp_fail(error, RP_ERROR_INVALID,
                       "nobody to play: the scene has no spawns, and no character has a body");
    actors[0].player |= !as_written && run->def.setup.fighters == 0;
    if (!as_written && !place_crowd(run, round, actors, error)) return false;
    round->world =
        rp_run_make_world(run, run->game, run->stage, round->level, round->capacity, error);
    if (round->world) enter_cast(run, round, actors, as_written ? player_spawn(scene) : 0);
    if (round->world && as_written) give_routes(scene, round);
    return round->world != NULL;
}

// A spawn region's dead lie a while beside those who follow them.
int rp_stage_spare_actors(const rp_stage *stage) {
    int spare = SPARE_ACTORS + stage->scene.room;
    for (int i = 0; i < stage->scripted.count && spare < RP_MAX_ACTORS; i++) {
        const rp_spawner *own = &stage->placements.items[stage->scripted.items[i]].node->spawner;
        if (own->character) spare += own->count;
    }
    return spare < RP_MAX_ACTORS ? spare : RP_MAX_ACTORS;
}

bool rp_round_begin(rp_run *run, rp_round *round, rp_error *error) {
    int count = run->def.setup.fighters ? run->def.setup.fighters : run->stage->scene.spawns.count;
    if (count < 0 || count > RP_MAX_ACTORS)
        return rp_fail(error, RP_ERROR_LIMIT, "a fight may have at most %d fighters, not %d",
                       RP_MAX_ACTORS, count);
    count += count == 0; // a scene with no spawns is there to be walked in
    const int capacity = count + count / 2 + rp_stage_spare_actors(run->stage);
    *round = (rp_round){.level = run->def.level ? run->def.level : run->stage->level,
                        .capacity = capacity < RP_MAX_ACTORS ? capacity : RP_MAX_ACTORS,
                        .cast = rp_allocate(NULL, (size_t)count * sizeof *round->cast, error),
                        .cast_count = count,
                        .view_count = -1};
    rp_actor_def *actors = rp_allocate(NULL, (size_t)count * sizeof *actors, error);
    const bool filled = actors && round->cast && fill(run, round, actors, error) &&
                        rp_round_seat_party(run, round, error);
    rp_free(actors);
    if (!filled) rp_round_end(round);
    return filled;
}

void rp_round_end(rp_round *round) {
    rp_scripts_free(round->scripts);
    rp_physics_free(round->physics);
    rp_order_list_free(&round->orders);
    rp_order_list_free(&round->opening);
    rp_free(round->world);
    rp_free(round->cast);
    rp_free(round->views);
    *round = (rp_round){0};
}

rp_actor_id rp_run_spawned(const rp_run *run, int spawn) {
    const bool is_as_written = run->round.cast_count >= run->stage->scene.spawns.count;
    return is_as_written && spawn < run->round.cast_count ? run->round.cast[spawn]
                                                          : (rp_actor_id){0};
}
