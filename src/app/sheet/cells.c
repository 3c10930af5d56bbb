#include "cells.h"

#include "ui/rects.h"

static const rp_atmosphere studio = {.to_sun = {-0.55f, 0.8f, 0.6f},
                                     .sun = {1.0f, 0.97f, 0.92f},
                                     .zenith = {0.3f, 0.33f, 0.38f},
                                     .horizon = {0.4f, 0.42f, 0.46f},
                                     .ground = {0.13f, 0.12f, 0.11f}};

rp_sheet_cell rp_sheet_cell_at(const rp_sheet *sheet, const rp_sheet_band *band, int view,
                               int step) {
    const int steps = sheet->def->frames;
    rp_sheet_cell cell = {.band = band, .view = sheet->views[view]};
    const float along = steps > 1 ? (float)step / (float)(steps - 1) : 0;
    cell.tick = rp_mix(band->from, band->to, along);
    if (band->to - band->from >= (float)(steps - 1)) // whole ticks, where there are enough
        cell.tick = rp_min((float)rp_floor(cell.tick + 0.5f), band->to);
    if (!band->clip) cell.view.yaw += 360 * (float)step / (float)steps;
    return cell;
}

static rp_projection axes_of(rp_sheet_view view) {
    const float pitch = view.pitch * RP_DEGREES;
    const rp_vec3 from =
        rp_yaw_rotate(view.yaw * RP_DEGREES, rp_vec(0, rp_sin(pitch), rp_cos(pitch)));
    return rp_lens_projection(&(rp_lens){.position = from}, 1);
}

static float largest_size(const rp_sheet *sheet) {
    float size = 1e-6f;
    for (int i = 0; i < sheet->def->models.count; i++)
        size = rp_max(size, rp_model_size(sheet->figures[i].prop.model));
    return size;
}

// Poses the figure, and gives the point that the lens follows: the joint being zoomed on, the root
// of a figure that goes far, or else the origin.
static rp_vec3 pose_and_follow(const rp_sheet_cell *cell, rp_sheet_figure *figure) {
    const rp_sheet_band *band = cell->band;
    rp_sheet_pose(figure, band->clip, cell->tick);
    if (figure->zoom_joint != RP_NO_JOINT)
        return rp_matrix_point(&figure->root,
                               rp_matrix_column(&figure->joints[figure->zoom_joint], 3));
    const rp_model *model = figure->prop.model;
    const rp_clip *clip = band->clip ? rp_model_find_clip(model, band->clip) : NULL;
    const bool goes_far = clip && rp_length(rp_clip_travel(clip, band->from, band->to).offset) >
                                      0.4f * rp_model_size(model);
    return goes_far ? rp_matrix_column(&figure->root, 3) : rp_vec(0, 0, 0);
}

static rp_bounds add_prop(rp_bounds bounds, const rp_sheet_prop *prop, const rp_matrix *joints,
                          const rp_matrix *to_lens) {
    const rp_model *model = prop->model;
    for (int p = 0; p < model->part_count; p++) {
        const rp_part *part = &model->parts[p];
        const rp_mesh *mesh = &model->meshes[part->mesh];
        const int stride = 1 + mesh->vertex_count / 500; // the margin covers what this misses
        for (int i = 0; i < mesh->vertex_count && !prop->hidden[p] && rp_part_is_drawn(part);
             i += stride) {
            const rp_vec3 point = rp_model_place_vertex(model, part, &mesh->vertices[i], joints);
            bounds = rp_bounds_add(bounds, rp_matrix_point(to_lens, point));
        }
    }
    return bounds;
}

static rp_matrix place_held(const rp_sheet *sheet, const rp_sheet_figure *figure, int index,
                            const rp_matrix *root) {
    const rp_matrix joint = rp_matrix_mul(root, &figure->joints[figure->hold_joints[index]]);
    return rp_matrix_mul(&joint, &sheet->held[index].place);
}

static rp_bounds add_figure(rp_bounds bounds, const rp_sheet *sheet, const rp_sheet_cell *cell,
                            rp_sheet_figure *figure) {
    const rp_projection axes = axes_of(cell->view);
    const rp_matrix lens =
        rp_matrix_from_columns(axes.right, axes.up, axes.forward, pose_and_follow(cell, figure));
    const rp_matrix from_world = rp_matrix_inverse(&lens);
    const rp_matrix to_lens = rp_matrix_mul(&from_world, &figure->root);
    bounds = add_prop(bounds, &figure->prop, figure->joints, &to_lens);
    for (int i = 0; i < sheet->def->holds.count; i++) {
        if (figure->hold_joints[i] == RP_NO_JOINT) continue;
        const rp_matrix held = place_held(sheet, figure, i, &to_lens);
        bounds = add_prop(bounds, &sheet->held[i], sheet->held[i].rest, &held);
    }
    return bounds;
}

static rp_bounds frame_figure(rp_sheet *sheet, const rp_sheet_band *band, int view,
                              rp_sheet_figure *figure) {
    const float size = largest_size(sheet);
    const float half = (sheet->def->span > 0 ? (float)sheet->def->span : 0.35f * size) / 2;
    const rp_bounds close = {{-half, -half, -half}, {half, half, half}};
    if (figure->zoom_joint != RP_NO_JOINT) return close;
    rp_bounds bounds = rp_bounds_empty;
    for (int step = 0; step < sheet->def->frames; step++) {
        const rp_sheet_cell cell = rp_sheet_cell_at(sheet, band, view, step);
        bounds = add_figure(bounds, sheet, &cell, figure);
    }
    // A swing reaches farthest between the poses that are shown.
    for (int i = 0; band->clip && figure->arc_joint != RP_NO_JOINT && i < 32; i++) {
        const rp_sheet_cell between = {.band = band,
                                       .view = sheet->views[view],
                                       .tick = rp_mix(band->from, band->to, (float)i / 32)};
        bounds = add_figure(bounds, sheet, &between, figure);
    }
    if (rp_bounds_is_empty(bounds)) return close; // it has nothing to draw
    const rp_vec3 margin = rp_scale(rp_vec(1, 1.5f, 1), 0.04f * size);
    return (rp_bounds){rp_sub(bounds.min, margin), rp_add(bounds.max, margin)};
}

rp_sheet_framing rp_sheet_frame(rp_sheet *sheet, const rp_sheet_band *band, int view) {
    rp_sheet_framing framing = {.bottom = rp_bounds_empty.min.y, .top = rp_bounds_empty.max.y};
    for (int i = 0; i < sheet->def->models.count; i++) {
        const rp_bounds bounds = frame_figure(sheet, band, view, &sheet->figures[i]);
        framing.figures[i] = bounds;
        framing.width += bounds.max.x - bounds.min.x;
        framing.bottom = rp_min(framing.bottom, bounds.min.y);
        framing.top = rp_max(framing.top, bounds.max.y);
    }
    return framing;
}

static rp_matrix shifted(rp_matrix matrix, rp_vec3 by) {
    matrix.rows[0][3] += by.x;
    matrix.rows[1][3] += by.y;
    matrix.rows[2][3] += by.z;
    return matrix;
}

static void list_prop(const rp_sheet *sheet, const rp_sheet_prop *prop,
                      const rp_sheet_figure *posed, rp_matrix matrix) {
    rp_draw_model(sheet->renderer, &(rp_model_draw){.visual = prop->visual,
                                                    .matrix = matrix,
                                                    .joints = posed ? posed->joints : NULL,
                                                    .layers = posed ? &posed->layer : NULL,
                                                    .layer_count = posed != NULL,
                                                    .hidden = prop->hidden,
                                                    .darken = sheet->def->silhouette});
}

static void list_figure(const rp_sheet *sheet, const rp_sheet_figure *figure, rp_vec3 shift) {
    const rp_matrix root = shifted(figure->root, shift);
    list_prop(sheet, &figure->prop, figure, root);
    for (int i = 0; i < sheet->def->holds.count; i++)
        if (figure->hold_joints[i] != RP_NO_JOINT)
            list_prop(sheet, &sheet->held[i], NULL, place_held(sheet, figure, i, &root));
    for (int i = 0; i < figure->box_count; i++) {
        const rp_matrix joint = rp_matrix_mul(&root, &figure->joints[figure->box_joints[i]]);
        const rp_box box = rp_box_place(&figure->boxes[i], &joint);
        rp_draw_box(sheet->renderer, &box, rp_vec(0.02f, 0.9f, 0.1f));
    }
}

// Red while it is live.
static void list_shape(const rp_sheet *sheet, const rp_sheet_cell *cell) {
    const rp_sheet_figure *figure = &sheet->figures[0];
    const rp_sheet_band *band = cell->band;
    const rp_shape_def *shape = band->shape;
    const float length = rp_length(shape->span);
    const rp_vec3 up = {0, 1, 0}, along = length > 0 ? rp_normalize(shape->span) : up;
    const rp_quat turn = rp_quat_between(up, along);
    const rp_box local = {
        rp_add_scaled(shape->at, shape->span, 0.5f),
        {rp_rotate(turn, rp_vec(1, 0, 0)), along, rp_rotate(turn, rp_vec(0, 0, 1))},
        {shape->radius, shape->radius + length / 2, shape->radius}};
    const rp_matrix joint = rp_pose_joint(
        figure->pose,
        shape->joint ? rp_rig_find(figure->prop.model->rig, shape->joint) : RP_NO_JOINT);
    const rp_matrix place = rp_matrix_mul(&figure->root, &joint);
    const rp_box box = rp_box_place(&local, &place);
    const bool is_live = band->clip && cell->tick >= band->live[0] && cell->tick <= band->live[1];
    rp_draw_box(sheet->renderer, &box, is_live ? rp_vec(2, 0.03f, 0.02f) : rp_vec(0.05f, 0.2f, 1));
}

// It goes with the lens in strides of four tiles, so it seems to stand still.
static void list_floor(const rp_sheet *sheet, rp_vec3 under) {
    const float size = largest_size(sheet);
    float tile = 0.25f, level = 0;
    while (tile * 16 < size) tile *= 4;
    while (tile * 2 > size) tile /= 4;
    for (int i = 0; i < sheet->def->models.count; i++) {
        const float lowest = sheet->figures[i].prop.model->bounds.min.y;
        if (lowest < -0.03f * size || !(sheet->def->clips || sheet->def->character))
            level = rp_min(level, lowest);
    }
    const rp_vec3 center = {(float)rp_floor(under.x / (4 * tile) + 0.5f) * 4 * tile,
                            level - 0.001f * size,
                            (float)rp_floor(under.z / (4 * tile) + 0.5f) * 4 * tile};
    const rp_transform place = {center, rp_quat_identity, {tile, tile, tile}};
    rp_draw_model(sheet->renderer, &(rp_model_draw){.visual = sheet->floor.visual,
                                                    .matrix = rp_matrix_from_transform(place),
                                                    .no_shadow = true});
}

static rp_shot shot_of(const rp_sheet *sheet, const rp_sheet_cell *cell, rp_vec3 target,
                       float metres) {
    const bool dusk = sheet->def->dusk;
    const float widest = metres * rp_max(1, cell->rect.width / cell->rect.height);
    const float reach = rp_max(widest, largest_size(sheet));
    const float distance = dusk ? 2.1f * metres : 8 * reach;
    rp_shot shot = {
        .lens = {.position = rp_add_scaled(target, axes_of(cell->view).forward, -distance),
                 .target = target,
                 .fov = 30,
                 .ortho_height = dusk ? 0 : metres,
                 .near_clip = distance / 50,
                 .far_clip = distance + 8 * reach},
        .atmosphere = dusk ? rp_dusk : studio,
        .rect = cell->rect,
        .shadow_reach = 1.2f * reach,
        .studio = !dusk};
    if (!dusk) shot.atmosphere.to_sun = rp_yaw_rotate(cell->view.yaw * RP_DEGREES, studio.to_sun);
    return shot;
}

static bool arc_pixel(const rp_sheet *sheet, const rp_sheet_figure *figure, const rp_shot *shot,
                      rp_vec3 shift, float *x, float *y) {
    const rp_vec3 in_model = rp_matrix_point(&figure->joints[figure->arc_joint], sheet->arc_point);
    const rp_vec3 point = rp_add(rp_matrix_point(&figure->root, in_model), shift);
    return rp_lens_project(&shot->lens, shot->rect, point, x, y) &&
           rp_rect_holds(shot->rect, *x, *y);
}

// A dot for each tick, so that their spacing shows the speed: red so far, and pale blue to come.
static void draw_arc(const rp_sheet *sheet, const rp_sheet_cell *cell, rp_sheet_figure *figure,
                     const rp_shot *shot, rp_vec3 shift) {
    enum { PIECES = 3 }; // of line in a tick
    static const rp_color past = {0.9f, 0.12f, 0.05f, 0.9f}, future = {0.1f, 0.3f, 0.8f, 0.35f};
    const float dot = rp_max(1.5f, cell->rect.height / 170);
    const int first = rp_floor(rp_max(cell->band->from, cell->tick - 300)) * PIECES;
    const int last = rp_floor(rp_min(cell->band->to, cell->tick + 300) * PIECES);
    float x = 0, y = 0;
    bool seen = false;
    for (int i = first; i <= last; i++) {
        const float tick = (float)i / PIECES, last_x = x, last_y = y;
        const rp_color color = tick <= cell->tick ? past : future;
        const bool was_seen = seen;
        rp_sheet_pose(figure, cell->band->clip, tick);
        seen = arc_pixel(sheet, figure, shot, shift, &x, &y);
        if (seen && was_seen) rp_canvas_line(sheet->canvas, last_x, last_y, x, y, 0.8f, color);
        if (seen && i % PIECES == 0) rp_canvas_circle(sheet->canvas, x, y, dot, color);
    }
    rp_sheet_pose(figure, cell->band->clip, cell->tick);
    if (arc_pixel(sheet, figure, shot, shift, &x, &y))
        rp_canvas_circle(sheet->canvas, x, y, 1.8f * dot, (rp_color){1, 0.85f, 0.1f, 1});
}

void rp_sheet_draw_cell(rp_sheet *sheet, const rp_sheet_cell *cell, const rp_sheet_framing *framing,
                        float metres) {
    const rp_projection axes = axes_of(cell->view);
    const int count = sheet->def->models.count;
    // The lens follows the first figure, and the others are shifted to stand in line with it.
    const rp_vec3 anchor = pose_and_follow(cell, &sheet->figures[0]);
    const rp_bounds *first = &framing->figures[0];
    rp_vec3 shifts[RP_MAX_REPEATS];
    float left = first->min.x;
    for (int i = 0; i < count; i++) {
        const rp_bounds *bounds = &framing->figures[i];
        const rp_vec3 behind = rp_sub(anchor, pose_and_follow(cell, &sheet->figures[i]));
        shifts[i] = rp_add_scaled(behind, axes.right, left - bounds->min.x);
        left += bounds->max.x - bounds->min.x;
        list_figure(sheet, &sheet->figures[i], shifts[i]);
    }
    if (cell->band->shape) list_shape(sheet, cell);
    rp_vec3 target = rp_add_scaled(anchor, axes.right, first->min.x + framing->width / 2);
    target = rp_add_scaled(target, axes.up, (framing->bottom + framing->top) / 2);
    target = rp_add_scaled(target, axes.forward, (first->min.z + first->max.z) / 2);
    if (!sheet->def->silhouette) list_floor(sheet, target);

    const rp_shot shot = shot_of(sheet, cell, target, metres);
    rp_render(sheet->renderer, sheet->canvas, &shot);
    for (int i = 0; i < count && cell->band->clip; i++)
        if (sheet->figures[i].arc_joint != RP_NO_JOINT)
            draw_arc(sheet, cell, &sheet->figures[i], &shot, shifts[i]);
}
