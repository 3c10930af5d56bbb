// Lens flares. The shader asks the depth buffer how much of each source shows, so nothing is read
// back.
#include "state.h"

enum { LAMP_PARTS = 2, SUN_PARTS = 7 }; // a halo and a streak, and then the sun's ghosts

void rp_draw_flare(rp_renderer *renderer, rp_vec3 position, rp_vec3 color) {
    rp_flare *flare = rp_length(color) > 0 ? RP_GROW(renderer->flares, 1) : NULL;
    if (flare) *flare = (rp_flare){position, color};
}

// `source` is a point, with 1; or a direction, with 0.
static void draw_parts(const rp_renderer *renderer, rp_shader_vec4 source, rp_vec3 color,
                       int parts) {
    const rp_shader_vec4 values[] = {source, {color, 0}};
    rp_use_program(renderer->flare_program, values, RP_COUNT(values));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, parts);
}

void rp_render_flares(const rp_renderer *renderer, const rp_atmosphere *air) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    if (air->flare > 0)
        draw_parts(renderer, (rp_shader_vec4){air->to_sun, 0}, rp_scale(air->sun, air->flare),
                   SUN_PARTS);
    for (int i = 0; i < renderer->flares.count; i++) {
        const rp_flare flare = renderer->flares.items[i];
        if (rp_in_view(renderer, rp_bounds_round(flare.position, 0)))
            draw_parts(renderer, (rp_shader_vec4){flare.position, 1}, flare.color, LAMP_PARTS);
    }
    glDisable(GL_BLEND);
}
