// Sprites, ribbons and lines. All become quads, which are sorted and drawn a shape at a time.
#include "state.h"

#include <float.h>
#include <stdlib.h>

void rp_draw_sprite(rp_renderer *renderer, const rp_sprite *sprite) {
    rp_listed_sprite *listed = sprite->alpha > 0 ? RP_GROW(renderer->sprites, 1) : NULL;
    if (listed) *listed = (rp_listed_sprite){*sprite, rp_picture_find(renderer, sprite->image)};
}

void rp_draw_ribbon(rp_renderer *renderer, const rp_ribbon_rung *rungs, int count, bool blended) {
    rp_effect_quad *quads = count > 1 ? RP_GROW(renderer->ribbons, count - 1) : NULL;
    for (int i = 0; quads && i + 1 < count; i++) {
        quads[i] = (rp_effect_quad){.shape = RP_EFFECT_RIBBON};
        for (int corner = 0; corner < 4; corner++) {
            const rp_ribbon_rung *rung = &rungs[i + corner / 2];
            quads[i].corners[corner] =
                (rp_effect_vertex){.position = corner % 2 ? rung->outer : rung->inner,
                                   .u = corner % 2 ? 1 : -1,
                                   .covers = blended,
                                   .color = rung->color,
                                   .alpha = rung->alpha};
        }
    }
}

void rp_draw_line(rp_renderer *renderer, rp_vec3 from, rp_vec3 to, rp_vec3 color) {
    rp_line *line = RP_GROW(renderer->lines, 1);
    if (line) *line = (rp_line){from, to, color};
}

static rp_vec3 sight_line(const rp_projection *view, rp_vec3 point) {
    return view->perspective ? rp_normalize(rp_sub(point, view->eye)) : view->forward;
}

// Slides a point along its line of sight, by a share of its distance: it looks the same.
static rp_vec3 bring_nearer(const rp_projection *view, rp_vec3 point, float share) {
    const float metres = rp_distance(point, view->eye) * share;
    return rp_add_scaled(point, sight_line(view, point), -metres);
}

// From a sprite's centre to its right edge, and to its top.
static void span_sprite(const rp_projection *view, const rp_sprite *sprite, float least_height,
                        rp_vec3 *across, rp_vec3 *along) {
    const bool laid = rp_length(sprite->facing) > 0;
    // Images that are side by side stay so only if all lie square to the lens.
    const rp_vec3 sight = laid            ? rp_scale(rp_normalize(sprite->facing), -1)
                          : sprite->image ? view->forward
                                          : sight_line(view, sprite->position);
    rp_vec3 axis = sprite->stretch;
    if (rp_length(axis) == 0 && (sprite->upright || sprite->shape == RP_SPRITE_FLAME))
        axis.y = least_height;
    if (!sprite->upright) axis = rp_add_scaled(axis, sight, -rp_dot(axis, sight));
    const rp_vec3 heading =
        rp_length(axis) > 1e-6f ? rp_normalize(axis)
        : laid ? rp_rotate(rp_quat_between(rp_vec(0, 0, -1), sight), rp_vec(0, 1, 0))
               : view->up;
    *across = rp_scale(rp_normalize(rp_cross(sight, heading)), sprite->radius);
    *along = rp_scale(heading, rp_max(rp_length(axis), least_height));
}

static int at_least_one(int count) {
    return count > 1 ? count : 1;
}

static void cut_frame(const rp_sprite *sprite, rp_effect_vertex *corner) {
    const int columns = at_least_one(sprite->columns), rows = at_least_one(sprite->rows);
    const int frame = abs(sprite->frame) % (columns * rows);
    const int column = frame % columns + (corner->u > 0), row = frame / columns + (corner->v < 0);
    corner->u = (float)column / (float)columns;
    corner->v = (float)row / (float)rows;
}

static rp_effect_quad sprite_quad(const rp_projection *view, const rp_listed_sprite *listed) {
    const rp_sprite *sprite = &listed->sprite;
    const GLuint texture = listed->image.texture;
    float least_height = sprite->radius, alpha = sprite->alpha;
    if (texture)
        least_height *= listed->image.tallness * (float)at_least_one(sprite->columns) /
                        (float)at_least_one(sprite->rows);
    if (sprite->height > 0) least_height = sprite->height / 2;
    rp_vec3 across, along;
    span_sprite(view, sprite, least_height, &across, &along);
    if (sprite->shape == RP_SPRITE_BEAM) // seen from its end, it would spin like a sheet
        alpha *= rp_smoothstep(
            3 * rp_length(rp_cross(rp_normalize(along), sight_line(view, sprite->position))) -
            0.3f);

    // A shape is drawn at the near side of its ball, so that no wall or floor cuts a hard edge in
    // it.
    const float metres = rp_length(sprite->facing) > 0 ? 0.15f : texture ? 0 : sprite->radius;
    const float nearer = rp_min(metres / (rp_distance(sprite->position, view->eye) + 1e-6f), 0.5f);
    rp_effect_quad quad = {.shape = texture ? RP_EFFECT_IMAGE : (int)sprite->shape,
                           .texture = texture,
                           .crisp = sprite->crisp};
    for (int i = 0; i < 4; i++) {
        const float u = i % 2 ? 1 : -1, v = i / 2 ? 1 : -1;
        const rp_vec3 corner = rp_add_scaled(rp_add_scaled(sprite->position, across, u), along, v);
        quad.corners[i] = (rp_effect_vertex){.position = bring_nearer(view, corner, nearer),
                                             .u = u,
                                             .v = v,
                                             .seed = sprite->seed,
                                             .covers = sprite->blended,
                                             .color = sprite->color,
                                             .alpha = alpha};
        if (texture) cut_frame(sprite, &quad.corners[i]);
    }
    return quad;
}

static rp_effect_quad line_quad(const rp_projection *view, const rp_line *line, int rows) {
    const float half_width = rp_max(0.7f, (float)rows / 700); // pixels
    const rp_vec3 along = rp_sub(line->to, line->from);
    rp_effect_quad quad = {.shape = RP_EFFECT_LINE};
    for (int i = 0; i < 4; i++) {
        const rp_vec3 end = i / 2 ? line->to : line->from;
        const rp_vec3 across = rp_normalize(rp_cross(sight_line(view, end), along));
        const float depth = view->perspective ? rp_distance(end, view->eye) : 1;
        const float u = i % 2 ? 1 : -1, pixel = 2 * view->half_height * depth / (float)rows;
        quad.corners[i] =
            (rp_effect_vertex){.position = rp_add_scaled(end, across, u * half_width * pixel),
                               .u = u,
                               .covers = 1,
                               .color = line->color,
                               .alpha = 1};
    }
    return quad;
}

// What covers goes first, from far to near; then what adds light, by shape; then lines.
static int in_order(const void *a, const void *b) {
    const rp_effect_quad *first = a, *second = b;
    if (first->distance != second->distance) return first->distance < second->distance ? 1 : -1;
    if (first->distance == -FLT_MAX && first->shape != second->shape)
        return first->shape - second->shape;
    return first->order - second->order;
}

static void gather_quads(rp_renderer *renderer) {
    const rp_projection *view = &renderer->projection;
    const int lines = view->mirrored ? 0 : renderer->lines.count;
    renderer->quads.count = 0;
    rp_effect_quad *next =
        RP_GROW(renderer->quads, renderer->ribbons.count + renderer->sprites.count + lines);
    if (!next) return;
    for (int i = 0; i < renderer->ribbons.count; i++) *next++ = renderer->ribbons.items[i];
    for (int i = 0; i < renderer->sprites.count; i++)
        *next++ = sprite_quad(view, &renderer->sprites.items[i]);
    for (int i = 0; i < lines; i++)
        *next++ = line_quad(view, &renderer->lines.items[i], renderer->scene.height);
    for (int i = 0; i < renderer->quads.count; i++) {
        rp_effect_quad *quad = &renderer->quads.items[i];
        const bool sorted = quad->corners[0].covers > 0 && quad->shape != RP_EFFECT_LINE;
        const rp_vec3 center = rp_lerp(quad->corners[0].position, quad->corners[3].position, 0.5f);
        quad->distance = sorted ? rp_dot(center, view->forward) : -FLT_MAX;
        quad->order = i;
    }
}

static bool upload_quads(rp_renderer *renderer) {
    static const int corners[6] = {0, 1, 2, 2, 1, 3};
    const int count = 6 * renderer->quads.count;
    renderer->effect_vertices.count = 0;
    rp_effect_vertex *vertices = RP_GROW(renderer->effect_vertices, count);
    if (!vertices) return false;
    for (int i = 0; i < count; i++)
        vertices[i] = renderer->quads.items[i / 6].corners[corners[i % 6]];
    glBindVertexArray(renderer->effect_array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->effect_buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *vertices, vertices, GL_STREAM_DRAW);
    rp_float_attribute(0, 3, sizeof *vertices, offsetof(rp_effect_vertex, position));
    rp_float_attribute(1, 4, sizeof *vertices, offsetof(rp_effect_vertex, u));
    rp_float_attribute(2, 4, sizeof *vertices, offsetof(rp_effect_vertex, color));
    return true;
}

static void draw_quads(rp_renderer *renderer, int shape, int first, int count, float strength) {
    const GLuint program = renderer->effect_programs[shape];
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "strength"), strength);
    glDrawArrays(GL_TRIANGLES, 6 * first, 6 * count);
    renderer->stats.draw_calls++;
    renderer->stats.triangles += 2 * count;
}

static bool look_alike(const rp_effect_quad *a, const rp_effect_quad *b) {
    return a->shape == b->shape && a->texture == b->texture && a->crisp == b->crisp;
}

void rp_render_effects(rp_renderer *renderer) {
    gather_quads(renderer);
    rp_effect_quad *quads = renderer->quads.items;
    const int count = renderer->quads.count;
    if (!count) return;
    qsort(quads, (size_t)count, sizeof *quads, in_order);
    if (!upload_quads(renderer)) return;
    for (int first = 0, end = 1; first < count; first = end++) {
        const int shape = quads[first].shape;
        while (end < count && look_alike(&quads[first], &quads[end])) end++;
        const bool is_crisp = quads[first].texture && quads[first].crisp;
        if (quads[first].texture) rp_bind_texture(RP_UNIT_PICTURE, quads[first].texture);
        if (is_crisp) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        draw_quads(renderer, shape, first, end - first, 1);
        // Decals and menus may show the same texture.
        if (is_crisp) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        if (shape != RP_EFFECT_LINE) continue;
        glDepthFunc(GL_GREATER);
        draw_quads(renderer, shape, first, end - first, 0.3f);
        glDepthFunc(GL_LEQUAL);
    }
}
