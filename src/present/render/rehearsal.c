// Draws everything once, unseen, so that the driver compiles no shader in a fight.
#include "state.h"

// One of each thing that needs no data, all in the middle of the rehearsal's view.
static void list_every_effect(rp_renderer *renderer) {
    const rp_vec3 white = {1, 1, 1}, up = {0, 1, 0};
    const rp_ribbon_rung rungs[] = {{.outer = up}, {.outer = white}};
    for (rp_sprite_shape shape = 0; shape <= RP_SPRITE_RING; shape++)
        rp_draw_sprite(renderer, &(rp_sprite){.radius = 1, .alpha = 1, .shape = shape});
    for (rp_decal_shape shape = 0; shape < RP_DECAL_SHAPES; shape++)
        rp_draw_decal(renderer, &(rp_decal){.def = {.shape = shape, .radius = 1}, .normal = up});
    rp_draw_ribbon(renderer, rungs, RP_COUNT(rungs), false);
    rp_draw_line(renderer, up, white, white);
    rp_draw_flare(renderer, up, white);
}

void rp_render_rehearsal(rp_renderer *renderer, const rp_atmosphere *atmosphere) {
    // Mesa compiles another shader for a picture whose sides are powers of two, as few are.
    rp_shot shot = {.lens.position = {0, 2, 6}, .atmosphere = *atmosphere, .rect = {0, 0, 21, 13}};
    for (int i = 0; i < renderer->waters.count; i++) // from above them all, or none would mirror
        shot.lens.position.y =
            rp_max(shot.lens.position.y, renderer->waters.items[i].center.v.y + 1);
    list_every_effect(renderer);
    renderer->rehearsing = true;
    rp_render(renderer, NULL, &shot);
    renderer->rehearsing = false;
    glFinish();
}
