// Turns a level's marks into the nodes and spawns of its scene.
#include "ground.h"
#include "scenery.h"

#include <SDL_stdinc.h>
#include <string.h>

#define RUNG_PAIR 0.6f // metres that the stock clips climb in one cycle

typedef struct furnisher {
    rp_importing *job;
    const rp_matrix *place;
    const rp_level *ground;
    json_t *nodes, *spawns;
    json_t *ids; // those taken
    const char *hero, *foe;
} furnisher;

static json_t *tidy(float number) {
    return rp_json_rounded(number, 1000);
}

// An id comes from the node's name, so the user's edits find it again after an export.
static json_t *new_id(const furnisher *f, const char *wanted, const char *otherwise) {
    const char *stem = *wanted && !SDL_isdigit(*wanted) ? wanted : otherwise;
    json_t *id = json_string(stem);
    for (int copy = 2; id && json_object_get(f->ids, json_string_value(id)); copy++) {
        json_decref(id);
        id = json_sprintf("%s_%d", stem, copy);
    }
    json_object_set_new(f->ids, json_string_value(id), json_true());
    return id;
}

// A node with no mesh is the cube from -1 to 1, which is how Blender draws an empty.
static rp_box box_of(const furnisher *f, const rp_mark *mark) {
    const rp_bounds own =
        rp_mark_has_mesh(mark) ? mark->bounds : (rp_bounds){{-1, -1, -1}, {1, 1, 1}};
    const rp_vec3 half = rp_scale(rp_bounds_size(own), 0.5f);
    const rp_matrix matrix = rp_matrix_mul(f->place, &mark->world);
    return rp_box_place(&(rp_box){rp_add(own.min, half), {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, half},
                        &matrix);
}

// The yaw of the most level of a node's Z and Y axes. FBX keeps Blender's own, where -Y is forward.
static float yaw_of(const furnisher *f, const rp_mark *mark) {
    const rp_matrix matrix = rp_matrix_mul(f->place, &mark->world);
    const rp_vec3 z = rp_normalize(rp_matrix_column(&matrix, 2));
    return rp_yaw_of(rp_abs(z.y) < 0.7f ? z : rp_scale(rp_matrix_column(&matrix, 1), -1));
}

// The size of the upright box, turned to `yaw`, that holds it.
static rp_vec3 upright_size(const rp_box *box, float yaw) {
    const float halves[] = {box->half.x, box->half.y, box->half.z};
    rp_vec3 size = {0};
    for (int i = 0; i < 3; i++) {
        const rp_vec3 axis = rp_yaw_rotate(-yaw, box->axes[i]);
        size = rp_add_scaled(size, rp_vec_abs(axis), 2 * halves[i]);
    }
    return size;
}

static void copy_extra(json_t *to, const rp_mark *mark, const char *key) {
    json_object_set(to, key, json_object_get(mark->extras, key));
}

static void add_trigger(const furnisher *f, const rp_mark *mark) {
    const rp_box box = box_of(f, mark);
    const float yaw = yaw_of(f, mark);
    rp_vec3 size = upright_size(&box, yaw);
    const rp_vec3 foot = rp_vec(box.center.x, box.center.y - size.y / 2, box.center.z);
    size = rp_vec(rp_max(size.x, 0.1f), rp_max(size.y, 0.1f), rp_max(size.z, 0.1f)); // of a plane
    json_t *node =
        json_pack("{sosbsososo}", "id", new_id(f, mark->label, mark->name), "trigger", true,
                  "position", rp_json_metres(foot), "rotation",
                  rp_json_metres(rp_vec(0, yaw / RP_DEGREES, 0)), "size", rp_json_metres(size));
    copy_extra(node, mark, "signal");
    copy_extra(node, mark, "leave_signal");
    if (rp_extra_is_on(json_object_get(mark->extras, "player_only")))
        json_object_set_new(node, "player_only", json_true());
    json_t *exit = json_object_get(mark->extras, "exit");
    if (exit)
        json_object_set_new(
            node, "exit",
            json_pack("{sOsO*}", "scene", exit, "arrive", json_object_get(mark->extras, "arrive")));
    rp_import_say(f->job, "trigger", "%s, %.1f by %.1f by %.1f m", mark->name, size.x, size.y,
                  size.z);
    json_array_append_new(f->nodes, node);
}

static void add_ladder(const furnisher *f, const rp_mark *mark) {
    const rp_box box = box_of(f, mark);
    rp_ladder ladder;
    if (!rp_ground_fit_ladder(f->ground, &box, &ladder)) {
        rp_import_say(f->job, "ladder", "%s cannot be climbed: there is no landing at its top",
                      mark->name);
        return;
    }
    json_array_append_new(f->nodes,
                          json_pack("{sosos{sssososo}}", "id", new_id(f, mark->name, "ladder"),
                                    "position", rp_json_metres(ladder.foot), "anchor", "kind",
                                    "ladder", "yaw", tidy(ladder.yaw / RP_DEGREES), "span",
                                    rp_json_metres(rp_vec(0, ladder.height, 0)), "spacing",
                                    tidy(RUNG_PAIR)));
    rp_import_say(f->job, "ladder", "%s, %.1f m to its landing", mark->name, ladder.height);
}

// The sun does not reach a player who starts indoors.
static void light_start(const furnisher *f, rp_vec3 feet, float yaw) {
    const float ceiling = rp_ground_ceiling(f->ground, feet);
    if (ceiling == 0) return;
    const rp_vec3 at = rp_add(feet, rp_yaw_rotate(yaw, rp_vec(0, rp_min(0.8f * ceiling, 4), 1)));
    json_array_append_new(f->nodes,
                          json_pack("{sosos{sosi}}", "id", new_id(f, "lamp", ""), "position",
                                    rp_json_metres(at), "light", "color",
                                    rp_json_metres(rp_scale(rp_vec(1.6f, 1.05f, 0.55f),
                                                            (at.y - feet.y) * (at.y - feet.y))),
                                    "range", 20));
    rp_import_say(f->job, "light", "a lamp, since the player starts under a roof");
}

static json_t *add_spawn(const furnisher *f, json_t *id, const char *character, rp_vec3 feet,
                         float yaw, bool is_player) {
    json_t *spawn =
        json_pack("{sosssososi}", "id", id, "character", character, "position",
                  rp_json_metres(feet), "yaw", tidy(yaw / RP_DEGREES), "team", is_player ? 0 : 1);
    if (is_player) json_object_set_new(spawn, "player", json_true());
    if (is_player) light_start(f, feet, yaw);
    json_array_insert_new(f->spawns, is_player ? 0 : json_array_size(f->spawns), spawn);
    rp_import_say(f->job, "spawn", "%s%s at (%.1f, %.1f, %.1f)", character,
                  is_player ? ", the player," : "", feet.x, feet.y, feet.z);
    return spawn;
}

// The game's longest name that the label starts with, as "wolf" for "Wolf.003"; or NULL.
static const char *character_of(const furnisher *f, const rp_mark *mark) {
    const rp_game_data *data = &f->job->game->data;
    const char *best = NULL;
    for (int i = 0; i < data->characters.count; i++) {
        const char *name = data->characters.items[i].def.name;
        if (!SDL_strncasecmp(mark->label, name, strlen(name)) &&
            !SDL_isalpha(mark->label[strlen(name)]) && (!best || strlen(name) > strlen(best)))
            best = name;
    }
    return best;
}

// How surely it is the player's: by its own word, or for want of any other.
static int claim_to_play(const furnisher *f, const rp_mark *mark) {
    if (mark->kind != RP_MARK_SPAWN) return 0;
    if (rp_extra_is_on(json_object_get(mark->extras, "player")) ||
        !SDL_strncasecmp(mark->label, "player", 6))
        return 3;
    const char *character = character_of(f, mark);
    if (character) return strcmp(character, f->hero) ? 0 : 2;
    return !*mark->label || SDL_isdigit(*mark->label) || !SDL_strncasecmp(mark->label, "point", 5);
}

static void add_marked_spawn(const furnisher *f, const rp_mark *mark, bool is_player) {
    const rp_box box = box_of(f, mark);
    rp_vec3 feet = box.center;
    if (rp_mark_has_mesh(mark)) feet.y -= upright_size(&box, 0).y / 2;
    if (!rp_ground_find(f->ground, feet, 0.5f, 100, &feet))
        rp_import_say(f->job, "spawn", "%s has no ground under it", mark->name);
    const char *character = character_of(f, mark);
    if (!character && !is_player && *mark->label && !SDL_isdigit(*mark->label))
        rp_import_say(f->job, "spawn", "%s: the game has no character \"%s\"", mark->name,
                      mark->label);
    json_t *spawn = add_spawn(f, new_id(f, mark->name, "spawn"),
                              character   ? character
                              : is_player ? f->hero
                                          : f->foe,
                              feet, yaw_of(f, mark), is_player);
    copy_extra(spawn, mark, "team");
    copy_extra(spawn, mark, "count");
}

// A level with no marks at all gets a foe too, so that there is a fight to try it with.
static bool add_missing_spawns(const furnisher *f, rp_error *error) {
    const bool wants_foe = json_array_size(f->spawns) == 0;
    rp_vec3 feet, other;
    if (!rp_ground_find_open(f->ground, &feet))
        return rp_fail(error, RP_ERROR_INVALID,
                       "there is no level ground to stand on; name a node \"spawn_player\", or "
                       "import it as a prop");
    const bool has_room = rp_ground_find_opposite(f->ground, feet, 0, &other);
    const float yaw = has_room ? rp_yaw_of(rp_sub(other, feet)) : 0;
    add_spawn(f, new_id(f, "hero", ""), f->hero, feet, yaw, true);
    if (wants_foe && has_room)
        add_spawn(f, new_id(f, "foe", ""), f->foe, other, rp_wrap_angle(yaw + RP_PI), false);
    return true;
}

// Those of the game's first scene, or else its first character.
static bool choose_cast(furnisher *f, rp_error *error) {
    const rp_game *game = f->job->game;
    if (game->data.characters.count == 0)
        return rp_fail(error, RP_ERROR_INVALID,
                       "the game has no character to play it with; import one first");
    int hero = RP_NO_NAME, foe = RP_NO_NAME;
    rp_stage *stage =
        game->scene && game->rules ? rp_stage_load(&f->job->shelf, game, game->scene, NULL) : NULL;
    for (int i = 0; stage && i < stage->scene.spawns.count; i++) {
        const rp_spawn *spawn = &stage->scene.spawns.items[i];
        const int character =
            spawn->character ? rp_game_find_character(game, spawn->character, NULL) : RP_NO_NAME;
        if (i == 0 || spawn->player) hero = character;
        if (foe == RP_NO_NAME && i > 0 && !spawn->player) foe = character;
    }
    rp_stage_free(stage);
    f->hero = game->data.characters.items[hero == RP_NO_NAME ? 0 : hero].def.name;
    f->foe = foe == RP_NO_NAME ? f->hero : game->data.characters.items[foe].def.name;
    return true;
}

static bool furnish(const furnisher *f, const rp_marks *marks, rp_error *error) {
    const rp_mark *player = NULL, *end = marks->items + marks->count;
    for (const rp_mark *mark = marks->items; mark < end; mark++)
        if (claim_to_play(f, mark) > (player ? claim_to_play(f, player) : 0)) player = mark;
    for (const rp_mark *mark = marks->items; mark < end; mark++) {
        if (mark->kind == RP_MARK_TRIGGER) add_trigger(f, mark);
        if (mark->kind == RP_MARK_LADDER) add_ladder(f, mark);
        if (mark->kind == RP_MARK_SPAWN) add_marked_spawn(f, mark, mark == player);
    }
    return player || add_missing_spawns(f, error);
}

// A wide level takes a coarser navmesh, which keeps its baking short.
static json_t *navigation_for(const rp_level *ground) {
    const rp_bounds bounds = rp_level_bounds(ground);
    const float span = rp_max(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z);
    if (span > 400) return NULL;
    return json_pack("{soso}", "radius", tidy(0.4f), "cell",
                     tidy(span > 150  ? 0.4f
                          : span > 50 ? 0.2f
                                      : 0.1f));
}

bool rp_furnish_level(rp_importing *job, const rp_marks *marks, const rp_matrix *place,
                      json_t *scene) {
    rp_level *ground = rp_ground_create(marks, place, job->error);
    furnisher f = {.job = job,
                   .place = place,
                   .ground = ground,
                   .nodes = json_object_get(scene, "nodes"),
                   .spawns = json_array(),
                   .ids = json_pack("{sb}", job->name, true)};
    json_object_set_new(scene, "spawns", f.spawns);
    const bool furnished = ground && choose_cast(&f, job->error) && furnish(&f, marks, job->error);
    if (furnished) json_object_set_new(scene, "navigation", navigation_for(ground));
    json_decref(f.ids);
    rp_free(ground);
    return furnished || rp_fail_in(job->error, "%s", job->def->file);
}
