// Sheets of water. The nearest, and any at its level, mirror the world; the rest mirror the sky.
#include "state.h"

enum { SHEET_VALUES = 5, GLINTS = 6 }; // water.glsl has these too

void rp_draw_water(rp_renderer *renderer, const rp_matrix *matrix, const rp_water *water) {
    rp_sheet_of_water *sheet = water->size[0] > 0 ? RP_GROW(renderer->waters, 1) : NULL;
    if (!sheet) return;
    const rp_vec3 center = rp_matrix_column(matrix, 3);
    const rp_vec3 x = rp_scale(rp_flatten(rp_matrix_column(matrix, 0)), water->size[0] / 2);
    const rp_vec3 z = rp_scale(rp_flatten(rp_matrix_column(matrix, 2)), water->size[1] / 2);
    const rp_vec3 reach = {rp_abs(x.x) + rp_abs(z.x), water->waves * water->wavelength,
                           rp_abs(x.z) + rp_abs(z.z)};
    *sheet = (rp_sheet_of_water){{center, water->round},
                                 {x, water->waves},
                                 {z, water->wavelength},
                                 {water->color, water->clarity},
                                 {rp_min(water->island[0] / water->size[0], 1),
                                  rp_min(water->island[1] / water->size[1], 1)},
                                 {rp_sub(center, reach), rp_add(center, reach)}};
}

bool rp_choose_waters(rp_renderer *renderer) {
    rp_sheet_of_water *sheets = renderer->waters.items;
    const rp_vec3 eye = renderer->projection.eye;
    int kept = 0;
    for (int i = 0; i < renderer->waters.count; i++) {
        const rp_sheet_of_water sheet = sheets[i];
        if (!rp_in_view(renderer, sheet.bounds)) continue;
        sheets[kept++] = sheet;
        if (kept < 2 ||
            rp_bounds_gap(sheet.bounds, eye) < rp_bounds_gap(sheets[kept - 2].bounds, eye))
            continue;
        sheets[kept - 1] = sheets[kept - 2];
        sheets[kept - 2] = sheet;
    }
    renderer->waters.count = kept;
    return kept > 0;
}

// Gives the place and the colour of each of the nearest lamps that hang over a sheet.
static void find_glints(const rp_renderer *renderer, rp_bounds sheet, rp_shader_vec4 *glints) {
    for (int i = 0, count = 0; i < renderer->lamps.count && count < GLINTS; i++) {
        const rp_lamp *lamp = &renderer->lamps.items[i];
        const rp_vec3 below = {lamp->position.x, sheet.max.y, lamp->position.z};
        if (lamp->position.y < below.y || rp_bounds_gap(sheet, below) > 0 ||
            rp_dot(rp_sub(below, renderer->projection.eye), renderer->projection.forward) < 0)
            continue;
        glints[2 * count] = (rp_shader_vec4){lamp->position, 0};
        glints[2 * count++ + 1] =
            (rp_shader_vec4){rp_scale(lamp->light.color, lamp->light.cone > 0 ? 0.1f : 1), 0};
    }
}

void rp_render_water(rp_renderer *renderer, bool mirrored) {
    const float level = renderer->waters.items[renderer->waters.count - 1].center.v.y;
    const int cells = renderer->preset.water_cells;
    if (!renderer->preset.plain) rp_copy_scene(renderer, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    rp_bind_texture(RP_UNIT_MIRROR, renderer->mirror.texture);
    glBindVertexArray(renderer->empty_array);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < renderer->waters.count; i++) {
        const rp_sheet_of_water *sheet = &renderer->waters.items[i];
        const bool in_mirror = mirrored && rp_abs(sheet->center.v.y - level) < 0.05f;
        rp_shader_vec4 values[SHEET_VALUES + 2 * GLINTS] = {
            sheet->center,
            sheet->across,
            sheet->along,
            sheet->color,
            {{sheet->island[0], sheet->island[1], (float)cells}, in_mirror}};
        find_glints(renderer, sheet->bounds, values + SHEET_VALUES);
        rp_use_program(renderer->water_program, values, RP_COUNT(values));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * cells + 2, cells);
        renderer->stats.draw_calls++;
        renderer->stats.triangles += 2 * cells * cells;
    }
    glDisable(GL_BLEND);
}
