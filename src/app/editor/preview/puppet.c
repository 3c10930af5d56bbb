#include "puppet.h"

#include "show/costume.h"
#include "show/show.h"

bool rp_puppet_pose(rp_puppet *puppet, const rp_game *game, const rp_view *view, float fraction) {
    if (!puppet->pose) puppet->pose = rp_pose_create(RP_MAX_JOINTS, NULL, NULL, NULL);
    if (!puppet->pose || !game || !view->id.generation) return false;
    puppet->is_dimmed = false;
    puppet->game = game;
    puppet->character = &game->data.characters.items[view->character];
    puppet->view = view;
    puppet->fraction = fraction;
    puppet->matrix = rp_view_matrix(view, fraction);
    const rp_model *model = puppet->character->model;
    puppet->joint_count = model ? rp_rig_joint_count(model->rig) : 0;
    rp_view_pose(game->rules, view, fraction, puppet->pose);
    if (model) rp_pose_read(puppet->pose, puppet->joints);
    return true;
}

void rp_puppet_play(rp_puppet *puppet, const rp_clip *clip, float ticks) {
    if (puppet->joint_count == 0) return;
    rp_pose_blend(puppet->pose, puppet->character->model->rig,
                  &(rp_layer){.clip = clip, .time = ticks, .weight = 1}, 1);
    rp_pose_read(puppet->pose, puppet->joints);
}

rp_matrix rp_puppet_joint(const rp_puppet *puppet, int joint) {
    return joint == RP_NO_JOINT ? puppet->matrix
                                : rp_matrix_mul(&puppet->matrix, &puppet->joints[joint]);
}

int rp_puppet_find(const rp_puppet *puppet, const char *joint) {
    const rp_model *model = puppet->character->model;
    return model && joint ? rp_rig_find(model->rig, joint) : RP_NO_JOINT;
}

static bool *part_flags(const rp_model *model) {
    return rp_allocate(NULL, (size_t)model->part_count + 1, NULL);
}

void rp_puppet_list(rp_editor *editor, const rp_puppet *puppet, rp_vec3 flash) {
    if (!editor->gui.drawing) return;
    const rp_character *character = puppet->character;
    const rp_model_draw draw = {.matrix = puppet->matrix,
                                .dye = rp_look_dye(&character->look, puppet->view->team),
                                .flash = flash,
                                .darken = puppet->is_dimmed ? 0.85f : 0,
                                .rim = 1};
    bool *hidden = character->model ? part_flags(character->model) : NULL;
    if (hidden) {
        rp_model_draw body = draw;
        body.visual = rp_editor_visual(editor, character->model);
        body.joints = puppet->joints;
        body.hidden = rp_hidden_parts(character, hidden);
        rp_draw_model(editor->renderer, &body);
    }
    rp_free(hidden);
    for (int i = 0; i < character->look.items.count; i++) {
        const rp_item_def *item = &character->look.items.items[i];
        if (!rp_view_matches(puppet->game->rules, puppet->view, item->when)) continue;
        hidden = part_flags(item->model);
        if (!hidden) return;
        rp_model_draw worn =
            rp_item_draw(item, character->def.figure.rig, puppet->joints, draw, hidden);
        worn.visual = rp_editor_visual(editor, item->model);
        rp_draw_model(editor->renderer, &worn);
        rp_free(hidden);
    }
    if (puppet->view->radius > 0)
        rp_draw_sprite(editor->renderer,
                       &(rp_sprite){.position = rp_flatten(rp_matrix_column(&puppet->matrix, 3)),
                                    .radius = 2 * puppet->view->radius,
                                    .facing = {0, 1, 0},
                                    .alpha = 0.6f,
                                    .blended = true});
}

void rp_puppet_list_all(rp_editor *editor, rp_puppet *puppet, const rp_sparring_views *views,
                        float fraction) {
    for (int i = 0; editor->gui.drawing && i < RP_SPARRING_ACTORS; i++)
        if (rp_puppet_pose(puppet, editor->sound, &views->items[i], fraction))
            rp_puppet_list(editor, puppet, rp_vec(0, 0, 0));
}

void rp_puppet_list_hurtboxes(rp_editor *editor, const rp_puppet *puppet, int lit) {
    if (!editor->gui.drawing) return;
    rp_box boxes[RP_MAX_HURTBOXES];
    const rp_figure *figure = &puppet->character->def.figure;
    const int count =
        rp_view_hurtboxes(puppet->game->rules, puppet->view, puppet->fraction, puppet->pose, boxes);
    for (int i = 0; i < count; i++)
        rp_draw_box(editor->renderer, &boxes[i],
                    i < figure->hurtboxes.count && figure->hurtboxes.items[i].joint == lit
                        ? rp_vec(2, 1.3f, 0.1f)
                        : rp_vec(0.04f, 0.5f, 0.14f));
}

static void list_capsule(rp_renderer *renderer, const rp_box *box, float radius, rp_vec3 color) {
    const rp_vec3 half = rp_scale(box->axes[1], box->half.y);
    const rp_vec3 across[] = {rp_scale(box->axes[0], radius), rp_scale(box->axes[2], radius)};
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1.0f : -1.0f;
        const rp_vec3 end = rp_add_scaled(box->center, half, side);
        rp_studio_arc(renderer, end, across[0], across[1], 2 * RP_PI, color);
        for (int k = 0; k < 2; k++) {
            const rp_vec3 rim = rp_add_scaled(box->center, across[k], side);
            rp_studio_arc(renderer, end, across[k], rp_scale(box->axes[1], side * radius), RP_PI,
                          color);
            rp_draw_line(renderer, rp_sub(rim, half), rp_add(rim, half), color);
        }
    }
}

void rp_puppet_list_shape(rp_editor *editor, const rp_puppet *puppet, int shape, rp_vec3 color) {
    rp_placed_shape placed;
    if (!editor->gui.drawing || shape == RP_NO_NAME ||
        !rp_view_shape(puppet->game->rules, puppet->view, puppet->fraction, puppet->pose, shape,
                       &placed))
        return;
    if (placed.box.half.x == 0 && placed.box.half.z == 0) {
        list_capsule(editor->renderer, &placed.box, placed.radius, color);
        return;
    }
    placed.box.half = rp_add_scaled(placed.box.half, rp_vec(1, 1, 1), placed.radius);
    rp_draw_box(editor->renderer, &placed.box, color);
}

static rp_vec3 joint_point(const rp_puppet *puppet, int joint) {
    return rp_matrix_point(&puppet->matrix, rp_matrix_column(&puppet->joints[joint], 3));
}

int rp_puppet_bones(rp_editor *editor, const rp_puppet *puppet, const rp_viewport *view, int lit) {
    rp_gui *gui = &editor->gui;
    const rp_rect before = rp_gui_clip(gui, view->rect);
    int under = RP_NO_JOINT;
    float nearest = !gui->held && rp_gui_hovers(gui, view->rect) ? 9.0f : 0;
    for (int i = 0; i < puppet->joint_count; i++) {
        const int parent = rp_rig_joint(puppet->character->model->rig, i).parent;
        rp_vec3 at = {0};
        if (!rp_viewport_place(view, joint_point(puppet, i), &at.x, &at.y)) continue;
        if (parent != RP_NO_JOINT)
            rp_viewport_line(gui, view, joint_point(puppet, parent), joint_point(puppet, i), 1.5f,
                             rp_gui_blue);
        const float size = i == lit ? 5.5f : 2.5f,
                    distance = rp_distance(at, rp_vec(gui->x, gui->y, 0));
        rp_gui_fill(gui, rp_grown((rp_rect){at.x, at.y, 0, 0}, size, size),
                    i == lit ? rp_ui_gold : rp_gui_ink, size);
        if (distance < nearest) under = i;
        nearest = rp_min(nearest, distance);
    }
    if (under != RP_NO_JOINT)
        rp_gui_text(gui, (rp_rect){gui->x + 12, gui->y - 24, 200, RP_GUI_ROW},
                    rp_rig_joint(puppet->character->model->rig, under).name, rp_ui_gold,
                    RP_BOLD | RP_SHADOWED);
    const rp_grab grab = rp_gui_grab(
        gui, rp_gui_of(puppet), under == RP_NO_JOINT ? (rp_rect){0} : view->rect, SDL_BUTTON_LEFT);
    rp_gui_unclip(gui, before);
    return grab.pressed ? under : RP_NO_JOINT;
}
