// Reads the models of a sheet, and finds the joints and parts that the command line names.
#include "sheet.h"

#include "item.h"
#include "model_file.h"

#include <stdio.h>
#include <string.h>

// The model is NULL if reading it failed.
static bool make_prop(rp_sheet *sheet, rp_sheet_prop *prop, const rp_model *model, const char *name,
                      rp_error *error) {
    prop->model = model;
    prop->place = rp_matrix_identity;
    if (!model) return false;
    prop->visual = rp_visual_create(sheet->renderer, model, name, error);
    prop->rest = rp_model_rest_pose(model, error);
    prop->hidden = rp_arena_array(&sheet->arena, (size_t)model->part_count, sizeof(bool), error);
    return prop->visual && prop->rest && prop->hidden;
}

static bool load_figure(rp_sheet *sheet, rp_sheet_figure *figure, const char *path,
                        rp_error *error) {
    const rp_character *character = sheet->def->character;
    if (!character) figure->prop.own = rp_model_open(path, sheet->def->top, error);
    if (!make_prop(sheet, &figure->prop, character ? character->model : figure->prop.own, path,
                   error))
        return false;
    const int count = rp_rig_joint_count(figure->prop.model->rig);
    figure->arc_joint = figure->zoom_joint = RP_NO_JOINT;
    figure->pose = rp_pose_create(count, NULL, NULL, error);
    figure->joints = rp_arena_array(&sheet->arena, (size_t)count, sizeof(rp_matrix), error);
    figure->boxes = rp_arena_array(&sheet->arena, (size_t)count, sizeof(rp_box), error);
    figure->box_joints = rp_arena_array(&sheet->arena, (size_t)count, sizeof(int), error);
    if (!figure->pose || !figure->joints || !figure->boxes || !figure->box_joints) return false;
    if (sheet->def->boxes)
        figure->box_count =
            rp_model_fit_boxes(figure->prop.model, figure->box_joints, figure->boxes);
    if (figure->box_count < 0) return rp_fail(error, RP_ERROR_MEMORY, "out of memory for boxes");
    for (int i = 0; character && i < character->def.figure.hurtboxes.count; i++) {
        figure->box_joints[i] = character->def.figure.hurtboxes.items[i].joint;
        figure->boxes[figure->box_count++] = character->def.figure.hurtboxes.items[i].box;
    }
    return true;
}

// Finds in each figure the joint that the first `length` bytes of `text` name. One must have it.
static bool find_joints(const rp_sheet *sheet, const char *option, const char *text, size_t length,
                        int *joints, rp_error *error) {
    char name[RP_SHEET_JOINT_NAME];
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    rp_suggestion suggestion = {.given = name};
    bool found = false;
    for (int i = 0; i < sheet->def->models.count; i++) {
        const rp_rig *rig = sheet->figures[i].prop.model->rig;
        joints[i] = rp_rig_find(rig, name);
        found |= joints[i] != RP_NO_JOINT;
        for (int joint = 0; joint < rp_rig_joint_count(rig); joint++)
            rp_suggestion_offer(&suggestion, rp_rig_joint(rig, joint).name);
    }
    return found ||
           rp_fail(error, RP_ERROR_NOT_FOUND, "%s: %s: no joint \"%s\"%s",
                   sheet->def->models.items[0], option, name, rp_suggestion_text(&suggestion));
}

static bool load_item(rp_sheet *sheet, int index, rp_error *error) {
    const rp_item_def *item = sheet->def->character->look.items.items;
    while (strcmp(item->name, sheet->def->holds.items[index]) != 0) item++;
    rp_sheet_prop *prop = &sheet->held[index];
    if (!make_prop(sheet, prop, item->model, item->name, error)) return false;
    sheet->figures[0].hold_joints[index] =
        rp_rig_find(sheet->figures[0].prop.model->rig, item->joint);
    prop->place = rp_item_matrix(item);
    for (int i = 0; item->part && i < item->model->part_count; i++)
        prop->hidden[i] = strcmp(item->part, item->model->parts[i].name) != 0;
    return true;
}

static bool load_held(rp_sheet *sheet, int index, rp_error *error) {
    if (sheet->def->character) return load_item(sheet, index, error);
    const char *text = sheet->def->holds.items[index], *equals = strchr(text, '=');
    int joints[RP_MAX_REPEATS];
    if (!equals)
        return rp_fail(error, RP_ERROR_INVALID, "--hold takes JOINT=MODEL, not \"%s\"", text);
    if (!find_joints(sheet, "--hold", text, (size_t)(equals - text), joints, error)) return false;
    for (int i = 0; i < sheet->def->models.count; i++)
        sheet->figures[i].hold_joints[index] = joints[i];
    const char *path = equals + 1;
    sheet->held[index].own = rp_model_open(path, sheet->def->top, error);
    return make_prop(sheet, &sheet->held[index], sheet->held[index].own, path, error);
}

static rp_vec3 far_end(const rp_sheet_prop *prop) {
    const rp_model *model = prop->model;
    rp_vec3 end = {0};
    for (const rp_part *part = model->parts; part < model->parts + model->part_count; part++) {
        const rp_mesh *mesh = &model->meshes[part->mesh];
        for (int i = 0; i < mesh->vertex_count; i++) {
            const rp_vec3 point =
                rp_model_place_vertex(model, part, &mesh->vertices[i], prop->rest);
            if (rp_length(point) > rp_length(end)) end = point;
        }
    }
    return end;
}

// A colon that no three numbers follow is part of the joint's name, as in "mixamorig:Hips".
static size_t split_point(const char *text, rp_vec3 *point) {
    const char *colon = strrchr(text, ':');
    rp_vec3 read;
    int length = 0;
    if (colon) sscanf(colon, ":%f,%f,%f%n", &read.x, &read.y, &read.z, &length);
    if (!length || colon[length] || !rp_vec_is_finite(read)) return strlen(text);
    *point = read;
    return (size_t)(colon - text);
}

static bool find_arc(rp_sheet *sheet, rp_error *error) {
    const rp_sheet_def *def = sheet->def;
    int joints[RP_MAX_REPEATS];
    if (def->character || (!def->arc && !def->holds.count)) return true;
    if (!def->arc)
        sheet->arc_point = far_end(&sheet->held[0]);
    else if (!find_joints(sheet, "--arc", def->arc, split_point(def->arc, &sheet->arc_point),
                          joints, error))
        return false;
    for (int i = 0; i < def->models.count; i++)
        sheet->figures[i].arc_joint = def->arc ? joints[i] : sheet->figures[i].hold_joints[0];
    return true;
}

static bool find_zoom(rp_sheet *sheet, rp_error *error) {
    const char *name = sheet->def->zoom;
    int joints[RP_MAX_REPEATS];
    if (!name) return true;
    if (!find_joints(sheet, "--zoom", name, strlen(name), joints, error)) return false;
    for (int i = 0; i < sheet->def->models.count; i++) sheet->figures[i].zoom_joint = joints[i];
    return true;
}

static bool hide_part(rp_sheet *sheet, const char *name, rp_error *error) {
    rp_suggestion suggestion = {.given = name};
    bool found = false;
    for (int i = 0; i < sheet->def->models.count; i++) {
        const rp_sheet_prop *prop = &sheet->figures[i].prop;
        for (int part = 0; part < prop->model->part_count; part++) {
            const char *known = prop->model->parts[part].name;
            rp_suggestion_offer(&suggestion, known);
            if (!strcmp(known, name)) found = prop->hidden[part] = true;
        }
    }
    return found || rp_fail(error, RP_ERROR_NOT_FOUND, "%s: --hide: no part \"%s\"%s",
                            sheet->def->models.items[0], name, rp_suggestion_text(&suggestion));
}

bool rp_sheet_load(rp_sheet *sheet, rp_error *error) {
    const rp_sheet_def *def = sheet->def;
    sheet->window =
        rp_window_open(&(rp_window_options){.width = 1, .height = 1, .headless = true}, error);
    if (sheet->window) sheet->canvas = rp_canvas_create(error);
    if (sheet->canvas)
        sheet->renderer =
            rp_renderer_create(def->character ? RP_QUALITY_FAST : RP_QUALITY_FULL, error);
    if (sheet->renderer) sheet->floor.own = rp_sheet_floor(error);
    bool loaded = make_prop(sheet, &sheet->floor, sheet->floor.own, "floor", error);
    for (int i = 0; loaded && i < def->models.count; i++)
        loaded = load_figure(sheet, &sheet->figures[i], def->models.items[i], error);
    for (int i = 0; loaded && i < def->holds.count; i++) loaded = load_held(sheet, i, error);
    for (int i = 0; loaded && i < def->hidden.count; i++)
        loaded = hide_part(sheet, def->hidden.items[i], error);
    for (int i = 0; loaded && def->character && i < def->character->look.hide.count; i++)
        loaded = hide_part(sheet, def->character->look.hide.items[i], error);
    return loaded && find_arc(sheet, error) && find_zoom(sheet, error);
}

static void free_prop(rp_sheet_prop *prop) {
    rp_model_free(prop->own);
    rp_free(prop->rest);
}

void rp_sheet_free(rp_sheet *sheet) {
    rp_renderer_free(sheet->renderer);
    rp_canvas_free(sheet->canvas);
    rp_window_close(sheet->window);
    for (int i = 0; i < RP_MAX_REPEATS; i++) {
        free_prop(&sheet->figures[i].prop);
        rp_free(sheet->figures[i].pose);
        free_prop(&sheet->held[i]);
    }
    free_prop(&sheet->floor);
    rp_arena_free(&sheet->arena);
}

void rp_sheet_pose(rp_sheet_figure *figure, const char *clip, float tick) {
    const rp_model *model = figure->prop.model;
    const rp_layer layer = {clip ? rp_model_find_clip(model, clip) : NULL, .time = tick,
                            .weight = 1};
    rp_pose_blend(figure->pose, model->rig, &layer, layer.clip ? 1 : 0);
    rp_pose_read(figure->pose, figure->joints);
    figure->layer = layer;
    const rp_travel travel = layer.clip ? rp_clip_travel(layer.clip, 0, tick) : (rp_travel){0};
    figure->root = rp_matrix_from_transform(
        (rp_transform){travel.offset, rp_quat_yaw(travel.yaw), rp_vec(1, 1, 1)});
}
