// Puts a weapon or a shield from a file of its own into a hand.
#include "gear.h"

#include <string.h>

json_t *rp_gear_stage(rp_importing *job, const rp_import_source *source, rp_gear_kind kind) {
    const char *part = job->def->part ? job->def->part : rp_gear_part(source->model, kind);
    rp_suggestion suggestion = {.given = part};
    bool is_there = false;
    for (int i = 0; i < source->model->part_count && !is_there; i++) {
        is_there = !part || !strcmp(source->model->parts[i].name, part);
        if (part) rp_suggestion_offer(&suggestion, source->model->parts[i].name);
    }
    if (!is_there) {
        rp_fail(job->error, RP_ERROR_NOT_FOUND, "%s: has no mesh%s%s%s", source->file,
                part ? " called " : "", part ? part : "",
                part ? rp_suggestion_text(&suggestion) : "");
        return NULL;
    }
    const char *path = rp_import_format(job, "models/%s/gear/%s.glb", job->name, source->stem);
    if (!rp_import_put(job, path, source->bytes, source->size)) return NULL;
    return json_pack("{s:s, s:s*}", "model", path, "part", part);
}

// It was made to the character's own scale, or in metres, or else to none that we know.
static float choose_scale(float length, rp_gear_kind kind, float height, float unit) {
    const bool is_shield = kind == RP_GEAR_SHIELD;
    const float least = (is_shield ? 0.15f : 0.18f) * height,
                most = (is_shield ? 0.6f : 1.1f) * height;
    const float tries[] = {unit, height / RP_STOCK_HEIGHT, 0.01f * height / RP_STOCK_HEIGHT};
    for (int i = 0; i < RP_COUNT(tries); i++)
        if (length * tries[i] > least && length * tries[i] < most) return tries[i];
    return (is_shield ? 0.38f : 0.58f) * height / length;
}

bool rp_gear_hold(rp_importing *job, json_t *item, rp_gear_kind kind, float height, float unit,
                  rp_shape_def *blade) {
    const char *path = json_string_value(json_object_get(item, "model"));
    const char *part = json_string_value(json_object_get(item, "part"));
    rp_model *model = rp_model_load(path ? path : "", job->error);
    if (!model) return false;
    const rp_gear gear = rp_gear_measure(model, part, kind == RP_GEAR_SHIELD);
    rp_model_free(model);
    if (gear.length <= 0) return rp_fail(job->error, RP_ERROR_INVALID, "%s: has no size", path);
    const float scale = choose_scale(gear.length, kind, height, unit);
    const rp_quat turn = rp_quat_inverse(gear.turn);
    const char *joint = kind == RP_GEAR_SHIELD ? "shield_l" : "grip_r";
    json_object_update_new(
        item, json_pack("{s:s, s:o, s:o, s:o}", "joint", joint, "at",
                        rp_json_metres(rp_scale(rp_rotate(turn, gear.grip), -scale)), "rotation",
                        rp_json_degrees(turn), "scale", rp_json_rounded(scale, 1e4)));
    rp_import_say(job, kind == RP_GEAR_SHIELD ? "shield" : "weapon", "%s%s%s, %.2f m long, on %s",
                  part ? part : "", part ? " of " : "", path, gear.length * scale, joint);
    if (kind == RP_GEAR_WEAPON)
        *blade = (rp_shape_def){
            "blade", joint, rp_vec(0, 0.05f * gear.reach * scale, 0),
            rp_vec(0, 0.95f * gear.reach * scale, 0),
            .radius = rp_clamp(0.25f * gear.width * scale, 0.033f * height, 0.08f * height)};
    return true;
}

json_t *rp_json_shape(const rp_shape_def *shape) {
    return json_pack("{s:s, s:o, s:o*, s:o}", "joint", shape->joint, "at",
                     rp_json_metres(shape->at), "span",
                     rp_length(shape->span) > 0 ? rp_json_metres(shape->span) : NULL, "radius",
                     rp_json_rounded(shape->radius, 1000));
}

// A template, since a weapon is no more than an item and a shape.
bool rp_import_weapon(rp_importing *job) {
    const rp_gear_kind kind = job->kind == RP_IMPORT_SHIELD ? RP_GEAR_SHIELD : RP_GEAR_WEAPON;
    json_t *item = rp_gear_stage(job, &job->sources[0], kind);
    rp_shape_def blade = {0};
    if (!item || !rp_gear_hold(job, item, kind, RP_STOCK_HEIGHT, 1, &blade)) {
        json_decref(item);
        return false;
    }
    json_t *holder =
        json_pack("{s:s, s:s, s:{s:{s:o}}}", "note",
                  "For any character with the stock joints to extend, or to copy from.", "extends",
                  "humanoid", "look", "items", rp_import_kind_names[job->kind], item);
    if (blade.name)
        json_object_set_new(holder, "shapes", json_pack("{s:o}", "blade", rp_json_shape(&blade)));
    rp_import_say(job, "holder", "nobody; give --name a character's to put it in that one's hand");
    return rp_import_guess(job, rp_import_format(job, "characters/%s.json", job->name),
                           json_pack("{s:i, s:o*, s:{s:o}}", "version", 1, "include",
                                     rp_import_includes(job), "templates", job->name, holder));
}
