// What the passes of a frame have in common.
#include "state.h"

#include <string.h>

void rp_use_view(rp_renderer *renderer, const rp_projection *view) {
    rp_shot_block *block = &renderer->block;
    // With no perspective, every point is lit as if seen from far behind the lens.
    const float retreat = view->perspective ? 0 : 20 * view->half_height;
    const float spread = view->perspective ? 1 : 0;
    renderer->projection = *view;
    memcpy(block->clip, view->clip, sizeof block->clip);
    memcpy(block->world, view->world, sizeof block->world);
    block->eye.v = rp_add_scaled(view->eye, view->forward, -retreat);
    block->forward.v = view->forward;
    block->right.v = rp_scale(view->right, view->half_width * spread);
    block->up.v = rp_scale(view->up, view->half_height * spread);
    glBindBuffer(GL_UNIFORM_BUFFER, renderer->shot_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *block, block, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->shot_buffer); // at the size that it has now
}

bool rp_in_view(const rp_renderer *renderer, rp_bounds bounds) {
    return renderer->rehearsing || rp_projection_sees(&renderer->projection, bounds);
}

void rp_use_program(GLuint program, const rp_shader_vec4 *values, int count) {
    glUseProgram(program);
    glUniform4fv(glGetUniformLocation(program, "values"), count, (const float *)values);
}

void rp_fill_viewport(rp_renderer *renderer, GLuint program) {
    glUseProgram(program);
    glBindVertexArray(renderer->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void rp_copy_scene(rp_renderer *renderer, GLbitfield buffers) {
    const rp_target *scene = &renderer->scene;
    rp_target *copy = &renderer->resolved;
    rp_target_use(copy, RP_TARGET_COLOR_AND_DEPTH, scene->width, scene->height);
    rp_target_copy(scene, copy, buffers);
    glBindFramebuffer(GL_FRAMEBUFFER, scene->framebuffer);
    rp_bind_texture(RP_UNIT_PICTURE, copy->texture);
    rp_bind_texture(RP_UNIT_DEPTH, copy->depth);
}
