// Decals. Each is a shallow box that tints whatever scenery the depth buffer shows inside it.
#include "state.h"

void rp_draw_decal(rp_renderer *renderer, const rp_decal *decal) {
    const bool shows = decal->def.radius > 0 && decal->fade < 1;
    rp_listed_decal *listed = shows ? RP_GROW(renderer->decals, 1) : NULL;
    if (listed)
        *listed = (rp_listed_decal){*decal, rp_picture_find(renderer, decal->def.image).texture};
}

bool rp_choose_decals(rp_renderer *renderer) {
    int kept = 0;
    for (int i = 0; i < renderer->decals.count; i++) {
        const rp_decal *decal = &renderer->decals.items[i].decal;
        if (rp_in_view(renderer, rp_bounds_round(decal->position, 1.5f * decal->def.radius + 0.2f)))
            renderer->decals.items[kept++] = renderer->decals.items[i];
    }
    renderer->decals.count = kept;
    return kept > 0;
}

static void draw_box(rp_renderer *renderer, const rp_listed_decal *listed) {
    const rp_decal *decal = &listed->decal;
    const float radius = decal->def.radius, depth = rp_clamp(radius / 4, 0.15f, 0.5f);
    const rp_vec3 normal = rp_normalize(decal->normal);
    rp_vec3 across = rp_normalize(rp_cross(decal->along, normal));
    if (rp_length(across) == 0)
        across = rp_rotate(rp_quat_between(rp_vec(0, 0, 1), normal), rp_vec(1, 0, 0));
    const rp_shader_vec4 values[] = {{decal->position, decal->seed},
                                     {across, radius},
                                     {rp_cross(normal, across), radius},
                                     {normal, depth},
                                     {decal->def.color, 1 - decal->fade}};
    rp_use_program(renderer->decal_programs[listed->texture ? RP_DECAL_SHAPES : decal->def.shape],
                   values, RP_COUNT(values));
    rp_bind_texture(RP_UNIT_PICTURE, listed->texture);
    glDrawArrays(GL_TRIANGLES, 0, 36);
    renderer->stats.draw_calls++;
    renderer->stats.triangles += 12;
}

// The far sides are drawn, so that the lens may be inside a box.
void rp_render_decals(rp_renderer *renderer) {
    rp_copy_scene(renderer, GL_DEPTH_BUFFER_BIT);
    glBindVertexArray(renderer->empty_array);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    glDepthFunc(GL_GEQUAL);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE); // twice their product
    for (int i = 0; i < renderer->decals.count; i++) draw_box(renderer, &renderer->decals.items[i]);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_CULL_FACE);
}
