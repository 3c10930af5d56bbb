// Draws the scene: its models and effects, and lines and badges for what has no looks.
#include "debug/debug.h"
#include "effects/scenery.h"
#include "scene_view.h"

enum { MOST_BADGES = 400, MOST_BOXES = 500 };

static const rp_vec3 orange = {3, 1.1f, 0.15f};

static rp_vec3 glow_of(rp_color color) {
    return rp_scale(rp_vec(color.r * color.r, color.g * color.g, color.b * color.b), 1.6f);
}

static void draw_shape(rp_renderer *renderer, rp_bounds shape, const rp_matrix *matrix,
                       rp_vec3 color) {
    const rp_box own = {rp_bounds_center(shape),
                        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                        rp_scale(rp_bounds_size(shape), 0.5f)};
    const rp_box box = rp_box_place(&own, matrix);
    if (rp_length(own.half) > 0) rp_draw_box(renderer, &box, color);
}

static void draw_occluder_meshes(rp_renderer *renderer, const rp_model *model,
                                 const rp_matrix *matrix, rp_vec3 color) {
    rp_matrix *rest = NULL;
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (part->occluder && !rest) rest = rp_model_rest_pose(model, NULL);
        const rp_mesh *mesh = &model->meshes[part->mesh];
        for (int i = 0; part->occluder && rest && i < 3 * mesh->triangle_count; i++) {
            const rp_vertex *from = &mesh->vertices[mesh->indices[i]];
            const rp_vertex *to = &mesh->vertices[mesh->indices[i % 3 == 2 ? i - 2 : i + 1]];
            rp_draw_line(
                renderer, rp_matrix_point(matrix, rp_model_place_vertex(model, part, from, rest)),
                rp_matrix_point(matrix, rp_model_place_vertex(model, part, to, rest)), color);
        }
    }
    rp_free(rest);
}

// What a node does besides being seen.
static void draw_workings(rp_renderer *renderer, const rp_scene_node *node, const rp_matrix *matrix,
                          bool is_selected, rp_vec3 color) {
    const rp_vec3 origin = rp_matrix_column(matrix, 3);
    if (!node->model || is_selected) {
        draw_shape(renderer, rp_standing_box(node->solid.size), matrix, color);
        draw_shape(renderer, rp_standing_box(node->occluder), matrix, color);
    }
    if (node->model) draw_occluder_meshes(renderer, node->model, matrix, color);
    if (node->spawner.character)
        draw_shape(renderer,
                   rp_standing_box(rp_vec(node->spawner.area[0], 0.1f, node->spawner.area[1])),
                   matrix, color);
    if (node->anchor.kind) {
        const rp_vec3 start = rp_matrix_point(matrix, node->anchor.position);
        rp_draw_line(renderer, start, rp_add(start, rp_matrix_vector(matrix, node->anchor.span)),
                     color);
        rp_draw_arrow(
            renderer, start,
            rp_add(start, rp_matrix_vector(matrix, rp_yaw_rotate(node->anchor.yaw * RP_DEGREES,
                                                                 rp_vec(0, 0, 0.5f)))),
            color);
    }
    if (!is_selected) return;
    const rp_light *light = &node->fixtures.light;
    if (light->range > 0 && light->cone == 0)
        rp_draw_sphere(renderer, origin, light->range, rp_scale(color, 0.4f));
    if (light->range > 0 && light->cone > 0)
        rp_draw_arrow(
            renderer, origin,
            rp_add_scaled(origin, rp_normalize(rp_matrix_vector(matrix, light->direction)), 2),
            color);
    rp_vec3 last = origin;
    for (int i = 0; i < node->solid.collider.path.count; i++) {
        const rp_vec3 next = rp_matrix_point(matrix, node->solid.collider.path.items[i].position);
        if (rp_distance(last, next) > 0) rp_draw_arrow(renderer, last, next, color);
        last = next;
    }
}

static void draw_node(rp_scene_view *s, const rp_thing *thing, bool is_lit, float seconds) {
    rp_editor *editor = s->editor;
    for (int i = 0; i < thing->pieces.count; i++) {
        const rp_scene_node *node = thing->pieces.items[i].node;
        const rp_matrix matrix =
            i ? rp_matrix_mul(&thing->matrix, &thing->pieces.items[i].matrix) : thing->matrix;
        if (!rp_is_cut_away(&s->things, node->model, &matrix))
            rp_draw_model(editor->renderer,
                          &(rp_model_draw){.visual = rp_editor_visual(editor, node->model),
                                           .matrix = matrix,
                                           .flash = rp_scale(orange, is_lit ? 0.012f : 0),
                                           .phong = node->phong,
                                           .still = !is_lit});
        if (rp_has_fixtures(&node->fixtures))
            rp_draw_fixtures(editor->renderer, &node->fixtures, &matrix, &s->things.atmosphere,
                             thing->index + i, seconds);
        if (node->model && !thing->has_model && !thing->is_fixed && !s->hides_badges)
            draw_shape(editor->renderer, node->model->bounds, &matrix, glow_of(rp_gui_blue));
        const bool is_plain =
            node->model && thing->has_model && !node->anchor.kind && !node->spawner.character;
        if (thing->is_selected ? s->chosen_count < MOST_BOXES
                               : !is_plain && !s->hides_badges && !thing->is_fixed)
            draw_workings(editor->renderer, node, &matrix, thing->is_selected,
                          glow_of(rp_thing_badge(thing).color));
    }
}

static void draw_spawn(rp_scene_view *s, const rp_thing *thing) {
    rp_renderer *renderer = s->editor->renderer;
    const rp_vec3 color = glow_of(rp_thing_badge(thing).color),
                  feet = rp_add(thing->position, rp_vec(0, 0.05f, 0));
    const rp_entry *area = rp_entry_get(thing->entry, "area");
    rp_draw_model(renderer, &(rp_model_draw){.visual = rp_editor_visual(s->editor, thing->model),
                                             .matrix = thing->matrix,
                                             .dye = rp_scale(color, 0.15f),
                                             .rim = 1});
    if (s->hides_badges) return;
    rp_draw_arrow(renderer, feet, rp_add(feet, rp_matrix_column(&thing->matrix, 2)), color);
    if (!area || area->count != 2) return;
    const rp_vec3 half = {(float)area->first->number / 2, 0, (float)area->last->number / 2};
    rp_draw_bounds(renderer, rp_bounds_around(feet, half), color);
}

static void draw_route(rp_scene_view *s, const rp_thing *route) {
    const int first = route->index + 1, count = route->end - first;
    const rp_vec3 lift = {0, 0.1f, 0};
    for (int i = 0; i < count - (count < 3 || rp_entry_flag(route->entry, "once")); i++)
        rp_draw_arrow(s->editor->renderer, rp_add(s->things.all[first + i]->position, lift),
                      rp_add(s->things.all[first + (i + 1) % count]->position, lift),
                      glow_of(rp_thing_badge(route).color));
}

static void draw_camera(rp_scene_view *s, const rp_thing *aim) {
    const rp_entry *fov = rp_entry_get(aim->parent->entry, "fov");
    const rp_lens lens = {rp_matrix_column(&aim->parent->matrix, 3),
                          rp_matrix_column(&aim->matrix, 3),
                          .fov = fov ? rp_clamp((float)fov->number, 1, 150) : 45};
    const rp_projection p = rp_lens_projection(&lens, 16.0f / 9);
    const rp_vec3 color = glow_of(rp_thing_badge(aim).color),
                  middle = rp_add_scaled(p.eye, p.forward, 0.8f);
    rp_vec3 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            rp_add_scaled(rp_add_scaled(middle, p.right, (i % 3 ? 0.8f : -0.8f) * p.half_width),
                          p.up, (i < 2 ? 0.8f : -0.8f) * p.half_height);
    for (int i = 0; i < 4; i++) {
        rp_draw_line(s->editor->renderer, p.eye, corners[i], color);
        rp_draw_line(s->editor->renderer, corners[i], corners[(i + 1) % 4], color);
    }
    rp_draw_line(s->editor->renderer, p.eye, lens.target, rp_scale(color, 0.3f));
}

static void list_things(rp_scene_view *s) {
    const float seconds = rp_viewport_seconds();
    for (int i = 0, lit_until = 0; i < s->things.count; i++) {
        const rp_thing *thing = s->things.all[i];
        if (thing->is_selected && thing->parent) lit_until = SDL_max(lit_until, thing->end);
        if (thing->is_unseen) continue;
        if (thing->kind == RP_THING_NODE) draw_node(s, thing, i < lit_until, seconds);
        if (thing->kind == RP_THING_SPAWN) draw_spawn(s, thing);
        if (thing->kind == RP_THING_ROUTE && !s->hides_badges) draw_route(s, thing);
        if (thing->kind == RP_THING_AIM && !s->hides_badges) draw_camera(s, thing);
        if (thing->is_selected && thing->parent && s->chosen_count < MOST_BOXES)
            draw_shape(s->editor->renderer, thing->shape, &thing->matrix, orange);
    }
}

static void draw_badges(rp_scene_view *s) {
    rp_gui *gui = &s->editor->gui;
    for (int i = 0, count = 0; i < s->things.count && count < MOST_BADGES; i++) {
        const rp_thing *thing = s->things.all[i];
        float x, y;
        if (thing->is_unseen || thing->is_fixed || !rp_thing_is_marker(thing) ||
            !rp_viewport_place(&s->viewport, rp_matrix_column(&thing->matrix, 3), &x, &y) ||
            !rp_rect_holds(s->viewport.rect, x, y))
            continue;
        const rp_badge badge = rp_thing_badge(thing);
        const rp_rect rect = {x - 10, y - 10, 20, 20};
        rp_gui_fill(gui, rect, rp_faded(rp_gui_deep, 0.7f), 10);
        if (thing->is_selected) rp_gui_outline(gui, rect, (rp_color){1, 0.65f, 0.2f, 1}, 10);
        rp_gui_text(gui, rect, badge.sign, badge.color, RP_CENTERED);
        count++;
    }
}

static void draw_notes(rp_scene_view *s) {
    rp_gui *gui = &s->editor->gui;
    const rp_scene_bake baked = rp_editor_baked(s->editor);
    rp_rect rect = rp_grown(s->viewport.rect, -10, -6);
    const char *note =
        !s->things.file_count ? "There is no such scene. Make one with Scene > New."
        : s->shows_navmesh && !baked.navmesh && !baked.is_running
            ? "No navmesh: it needs a floor, no faults, and the scene's \"navigation\"."
            : NULL;
    for (int i = 0; i < s->things.file_count; i++)
        if (rp_document_fault(s->things.files[i])) note = rp_document_fault(s->things.files[i]);
    const char *hint =
        s->viewport.is_flying
            ? "W A S D Q E fly  \u00B7  Shift hurries  \u00B7  the wheel sets the speed"
            : "Middle button orbits, with Shift pans  \u00B7  right button flies  \u00B7  F frames";
    rp_rect pill = rp_cut_bottom(&rect, 18);
    pill.width = rp_min(rp_gui_width(gui, hint, RP_SMALL) + 16, pill.width);
    rp_gui_fill(gui, pill, rp_faded(rp_gui_deep, 0.55f), 9);
    rp_gui_text(gui, pill, hint, rp_faded(rp_gui_ink, 0.85f), RP_SMALL | RP_CENTERED);
    if (!note) return;
    rect.height =
        rp_gui_paragraph(gui, (rp_rect){.width = rect.width - 16}, note, rp_gui_red, 0) + 13;
    rp_gui_fill(gui, rect, rp_faded(rp_gui_deep, 0.9f), 4);
    rp_gui_paragraph(gui, rp_grown(rect, -8, -6), note, rp_gui_red, 0);
}

void rp_scene_picture(rp_scene_view *s) {
    rp_editor *editor = s->editor;
    rp_gui *gui = &editor->gui;
    if (!gui->drawing) return;
    const rp_scene_bake baked = rp_editor_baked(editor);
    const rp_viewport *view = &s->viewport;
    list_things(s);
    if (s->carried)
        rp_draw_model(editor->renderer,
                      &(rp_model_draw){.visual = rp_editor_visual(editor, s->carried),
                                       .matrix = rp_matrix_of(rp_scene_spot(s, gui->x, gui->y),
                                                              rp_vec(0, 0, 0), rp_vec(1, 1, 1)),
                                       .flash = rp_scale(orange, 0.02f)});
    if (!s->hides_grid) rp_viewport_grid(editor, view);
    if (s->shows_navmesh)
        rp_list_navmesh(editor->renderer, baked.navmesh, view->pivot, 4 * view->distance + 30);
    if (s->shows_octree)
        rp_list_octree(editor->renderer, baked.octree, view->pivot, view->distance / 2);
    rp_viewport_render(editor, view, s->is_lit_plainly ? NULL : &s->things.atmosphere);
    const rp_rect before = rp_gui_clip(gui, view->rect);
    if (!s->hides_badges) draw_badges(s);
    draw_notes(s);
    rp_gui_unclip(gui, before);
}
