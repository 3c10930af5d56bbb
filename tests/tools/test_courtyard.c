// The keep's pieces, and the yard as a fighter finds it.
#include "media.h"

#include "files.h"
#include "game.h"

#include <stdlib.h>

static const rp_capsule fighter = {
    .radius = 0.35f, .height = 1.8f, .step = 0.35f, .slope_cosine = 0.7071f};

typedef struct yard {
    rp_shelf shelf;
    rp_game *game;
    rp_stage *stage;
} yard;

static void yard_open(yard *place) {
    rp_error error;
    RP_EXPECT(rp_files_start(NULL, &error) && rp_files_add(RP_SOURCE_DIR "/games/arena", &error) &&
                  rp_files_add(STOCK, &error),
              "%s", error.message);
    place->game = rp_game_load(&place->shelf, &error);
    place->stage = rp_stage_load(&place->shelf, place->game, "keep/courtyard", &error);
    RP_EXPECT(place->stage && rp_bundle_is_sound(place->stage->bundle, &error), "%s",
              error.message);
}

static void yard_close(yard *place) {
    rp_stage_free(place->stage);
    rp_game_free(place->game);
    rp_files_stop();
}

static int triangles_of(const rp_model *model, bool collision) {
    int count = 0;
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++)
        if (part->collision == collision) count += model->meshes[part->mesh].triangle_count;
    return count;
}

RP_TEST(the_yard_is_light_enough_for_a_software_driver) {
    yard place = {0};
    yard_open(&place);
    int drawn = 0;
    for (int i = 0; i < place.stage->placements.count; i++) {
        const rp_scene_node *node = place.stage->placements.items[i].node;
        if (!node->model) continue;
        drawn += triangles_of(node->model, false);
        const int solid = triangles_of(node->model, true);
        RP_EXPECT(node->ghost || (solid > 0 && solid <= 128), "node %d has %d", i, solid);
    }
    RP_EXPECT(drawn > 0 && drawn <= 60000, "%d", drawn);
    yard_close(&place);
}

// Walks that far in strides, and then falls until it lands or is well under the floor.
static rp_walker walked(const rp_level *level, rp_walker body, rp_vec3 way, int strides) {
    const rp_kernels *kernels = rp_kernels_select(0);
    for (int i = 0; i < strides; i++)
        rp_level_walk(kernels, level, &fighter, &body, rp_scale(way, 1 / (float)strides));
    for (int i = 0; i < 60 && !body.grounded; i++)
        rp_level_walk(kernels, level, &fighter, &body, rp_vec(0, -0.1f, 0));
    return body;
}

static rp_vec3 bearing(int turn, int turns, float metres) {
    return rp_yaw_rotate(2 * RP_PI * (float)turn / (float)turns, rp_vec(0, 0, metres));
}

RP_TEST(the_middle_is_open_and_level) {
    yard place = {0};
    yard_open(&place);
    for (int turn = 0; turn < 90; turn++) {
        const rp_vec3 way = bearing(turn, 90, 7);
        RP_EXPECT_CLOSE(walked(place.stage->level, (rp_walker){0}, way, 70).position, way, 0.03);
    }
    yard_close(&place);
}

RP_TEST(no_jump_clears_the_walls) {
    yard place = {0};
    yard_open(&place);
    for (int turn = 0; turn < 360; turn++) {
        const rp_vec3 high = {0, 3.8f, 0}, beyond = rp_add(high, bearing(turn, 360, 13.5f));
        rp_level_hit hit;
        RP_EXPECT(rp_level_cast_ray(rp_kernels_select(0), place.stage->level, high, beyond,
                                    (rp_filter){0}, &hit),
                  "open at %d degrees", turn);
    }
    yard_close(&place);
}

// The yard is explored in cells of a quarter metre, in storeys of half a metre.
enum { SIDE = 96, STOREYS = 8, CELLS = SIDE * SIDE * STOREYS, WAYS = 8 };

typedef struct spot {
    rp_walker body; // as it first arrived
    int leads_to[WAYS];
    bool can_return;
} spot;

typedef struct survey {
    spot spots[CELLS];
    int count;
    int spot_in[CELLS]; // plus 1
} survey;

static int visit(survey *map, rp_walker body) {
    const rp_vec3 at = body.position;
    const float straight = rp_max(rp_abs(at.x), rp_abs(at.z));
    const float slanted = (rp_abs(at.x) + rp_abs(at.z)) * 0.7071f;
    RP_EXPECT(straight < 11.6f && slanted < 12.4f && at.y > -0.1f && at.y < 3,
              "got out, to %g %g %g", at.x, at.y, at.z);
    const int cell = (rp_floor(at.y * 2 + 0.5f) * SIDE + rp_floor(at.z * 4) + SIDE / 2) * SIDE +
                     rp_floor(at.x * 4) + SIDE / 2;
    if (!map->spot_in[cell]) {
        map->spots[map->count].body = body;
        map->spot_in[cell] = ++map->count;
    }
    return map->spot_in[cell] - 1;
}

static void find_ways_back(survey *map) {
    map->spots[0].can_return = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (spot *here = map->spots; here < map->spots + map->count; here++)
            for (int way = 0; way < WAYS && !here->can_return; way++)
                if (map->spots[here->leads_to[way]].can_return) grew = here->can_return = true;
    }
}

RP_TEST(nobody_can_leave_or_get_stuck_and_the_stairs_can_be_climbed) {
    yard place = {0};
    yard_open(&place);
    survey *map = calloc(1, sizeof *map);
    RP_EXPECT(map);
    visit(map, (rp_walker){0});
    for (spot *here = map->spots; here < map->spots + map->count; here++)
        for (int way = 0; way < WAYS; way++)
            here->leads_to[way] =
                visit(map, walked(place.stage->level, here->body, bearing(way, WAYS, 0.4f), 4));
    find_ways_back(map);
    bool on_landing = false, on_dais = false;
    for (const spot *here = map->spots; here < map->spots + map->count; here++) {
        const rp_vec3 at = here->body.position;
        RP_EXPECT(here->can_return, "stuck at %g %g %g", at.x, at.y, at.z);
        on_landing |= rp_distance(at, rp_vec(-10, 2, 4.5f)) < 0.3f;
        on_dais |= rp_distance(at, rp_vec(0, 0.6f, 10.4f)) < 0.3f;
    }
    RP_EXPECT(on_landing && on_dais);
    free(map);
    yard_close(&place);
}
