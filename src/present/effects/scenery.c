#include "scenery.h"

#include "particles.h"

static rp_vec3 heading(const rp_matrix *matrix, rp_vec3 local) {
    return rp_normalize(rp_sub(rp_matrix_point(matrix, local), rp_matrix_column(matrix, 3)));
}

static void draw_billboard(rp_renderer *renderer, const rp_billboard_def *def,
                           const rp_matrix *matrix, float seconds) {
    const float width = def->size[0] * rp_length(rp_matrix_column(matrix, 0));
    const float height = def->size[1] * rp_length(rp_matrix_column(matrix, 1));
    rp_draw_sprite(renderer, &(rp_sprite){.position = rp_matrix_column(matrix, 3),
                                          .radius = width / 2,
                                          .height = height,
                                          .upright = def->upright,
                                          .color = def->color,
                                          .alpha = def->alpha,
                                          .blended = !def->glows,
                                          .image = def->image,
                                          .columns = def->columns,
                                          .rows = def->rows,
                                          .frame = rp_floor(seconds * RP_TICK_RATE / def->ticks)});
}

static void draw_shaft(rp_renderer *renderer, const rp_shaft_def *def, const rp_matrix *matrix,
                       rp_vec3 to_sun, int seed) {
    const rp_vec3 way = rp_length(def->direction) > 0 ? heading(matrix, def->direction)
                                                      : rp_scale(rp_normalize(to_sun), -1);
    const rp_vec3 half = rp_scale(way, def->length / 2);
    rp_draw_sprite(renderer, &(rp_sprite){.position = rp_add(rp_matrix_column(matrix, 3), half),
                                          .radius = def->radius,
                                          .height = def->length,
                                          .stretch = half,
                                          .upright = true,
                                          .color = def->color,
                                          .alpha = 1,
                                          .shape = RP_SPRITE_BEAM,
                                          .seed = (float)(seed % 97)});
}

void rp_draw_fixtures(rp_renderer *renderer, const rp_fixtures *fixtures, const rp_matrix *matrix,
                      const rp_atmosphere *air, int seed, float seconds) {
    const rp_vec3 at = rp_matrix_column(matrix, 3);
    if (fixtures->light.range > 0) {
        rp_light light = fixtures->light;
        light.direction = heading(matrix, light.direction);
        rp_draw_light(renderer, at, light);
    }
    if (fixtures->flame > 0) rp_draw_fire(renderer, at, fixtures->flame, seed, seconds);
    rp_draw_flare(renderer, at, fixtures->flare);
    rp_draw_water(renderer, matrix, &fixtures->water);
    if (fixtures->billboard.size[0] > 0)
        draw_billboard(renderer, &fixtures->billboard, matrix, seconds);
    if (fixtures->shaft.length > 0)
        draw_shaft(renderer, &fixtures->shaft, matrix, air->to_sun, seed);
    if (fixtures->decal.radius > 0)
        rp_draw_decal(renderer, &(rp_decal){.def = fixtures->decal,
                                            .position = at,
                                            .normal = rp_matrix_column(matrix, 1),
                                            .along = heading(matrix, rp_vec(0, 0, -1)),
                                            .seed = (float)(seed % 97)});
    for (int i = 0; i < fixtures->particles.count; i++) {
        const rp_impact place = {.point = at,
                                 .direction = heading(matrix, rp_vec(0, 0, 1)),
                                 .floor = -1e6f,
                                 .time = (double)seconds * RP_TICK_RATE};
        rp_draw_emitter(renderer, &fixtures->particles.items[i], &place,
                        (uint64_t)seed << 16 | (uint64_t)i);
    }
}

bool rp_has_fixtures(const rp_fixtures *fixtures) {
    return fixtures->light.range > 0 || fixtures->flame > 0 || rp_length(fixtures->flare) > 0 ||
           fixtures->water.size[0] > 0 || fixtures->billboard.size[0] > 0 ||
           fixtures->shaft.length > 0 || fixtures->decal.radius > 0 ||
           fixtures->particles.count > 0;
}
