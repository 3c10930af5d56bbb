#include "figure.h"
#include "naming.h"

#include <string.h>

typedef struct fitting {
    rp_bundle *bundle;
    const rp_definition *definition;
    const rp_figure *figure;
    int *joints;
    rp_box *boxes;
    int count;
} fitting;

static void remove_box(fitting *fit, int index) {
    const size_t after = (size_t)(--fit->count - index);
    memmove(fit->joints + index, fit->joints + index + 1, after * sizeof *fit->joints);
    memmove(fit->boxes + index, fit->boxes + index + 1, after * sizeof *fit->boxes);
}

// A rig with fingers and a face can have more joints than boxes are allowed. The least matter
// least.
static void keep_largest(fitting *fit, int count) {
    while (fit->count > count && fit->count > 0) {
        int least = 0;
        for (int i = 1; i < fit->count; i++)
            if (rp_box_bulk(&fit->boxes[i]) < rp_box_bulk(&fit->boxes[least])) least = i;
        remove_box(fit, least);
    }
}

int rp_figure_joint(rp_bundle *bundle, const rp_figure *figure, const rp_definition *definition,
                    const char *key, const char *name) {
    const rp_rig *rig = figure->rig;
    const int joint = rig ? rp_rig_find(rig, name) : RP_NO_JOINT;
    if (joint != RP_NO_JOINT) return joint;
    rp_definition_fault(bundle, definition, key, RP_ERROR_NOT_FOUND, "no joint \"%s\" in %s%s",
                        name, rig ? figure->name : "a character with no model",
                        rp_suggest_joint(rig, name).text);
    return RP_NO_JOINT;
}

// Takes away the box that was fitted to its joint. True if it puts another in its place.
static bool clear_way(fitting *fit, const rp_hurtbox_def *def) {
    const char *key = rp_bundle_format(fit->bundle, "hurtboxes.%s", def->name);
    const int joint = rp_figure_joint(fit->bundle, fit->figure, fit->definition, key, def->name);
    if (!def->off && def->size.x == 0)
        rp_definition_fault(fit->bundle, fit->definition, key, RP_ERROR_INVALID,
                            "needs a \"size\", or \"off\": true");
    for (int i = 0; i < fit->count; i++)
        if (fit->joints[i] == joint) remove_box(fit, i);
    return joint != RP_NO_JOINT && !def->off;
}

static rp_box box_of(const rp_hurtbox_def *def) {
    const rp_quat turn = rp_quat_degrees(def->rotation);
    return (rp_box){.center = def->at,
                    .axes = {rp_rotate(turn, rp_vec(1, 0, 0)), rp_rotate(turn, rp_vec(0, 1, 0)),
                             rp_rotate(turn, rp_vec(0, 0, 1))},
                    .half = rp_scale(def->size, 0.5f)};
}

// The reader has already reported any that did not load.
static bool has_sources(const rp_adaptation *def, const json_t *animations) {
    for (int i = 0; i < def->animations.count; i++) {
        const rp_animation_def *animation = &def->animations.items[i];
        if (!animation->from &&
            json_object_get(json_object_get(animations, animation->name), "from"))
            return false;
    }
    return true;
}

void rp_figure_adapt(rp_bundle *bundle, rp_character *character, const rp_definition *definition) {
    const json_t *animations = json_object_get(definition->merged, "animations");
    const rp_model *model = character->model;
    if (!model || !(animations || json_object_get(definition->merged, "skeleton"))) return;
    character->model = NULL;
    if (!has_sources(&character->adaptation, animations)) return;
    rp_adapt_report report = {0};
    rp_error error;
    character->model =
        rp_bundle_adapt(bundle, definition->name, model, &character->adaptation, &report, &error);
    if (!character->model)
        rp_definition_fault(bundle, definition, report.key, error.code, "%s", error.message);
}

rp_figure rp_figure_make(rp_bundle *bundle, const rp_character *character,
                         const rp_definition *definition) {
    const rp_model *model = character->model;
    if (!model) {
        if (character->hurtboxes.count > 0 && !definition->broken)
            rp_definition_fault(bundle, definition, "hurtboxes", RP_ERROR_INVALID,
                                "needs a \"model\", whose joints they are fixed to");
        return (rp_figure){0};
    }
    rp_figure figure = {.name = bundle->models.items[rp_bundle_model_index(bundle, model)].path,
                        .rig = model->rig,
                        .clips = {(const rp_clip *const *)model->clips, model->clip_count}};
    const size_t joint_count = (size_t)rp_rig_joint_count(model->rig);
    fitting fit = {.bundle = bundle,
                   .definition = definition,
                   .figure = &figure,
                   .joints = rp_bundle_allocate(bundle, joint_count * sizeof(int)),
                   .boxes = rp_bundle_allocate(bundle, joint_count * sizeof(rp_box))};
    if (!fit.joints || !fit.boxes) return figure;
    fit.count = rp_bundle_fit_boxes(bundle, model, fit.joints, fit.boxes);
    for (int i = 0; i < character->hurtboxes.count; i++) {
        const rp_hurtbox_def *def = &character->hurtboxes.items[i];
        if (!clear_way(&fit, def)) continue;
        const rp_hurtbox own = {rp_rig_find(model->rig, def->name), box_of(def)};
        RP_APPEND(bundle, figure.hurtboxes, &own);
    }
    keep_largest(&fit, RP_MAX_HURTBOXES - figure.hurtboxes.count);
    for (int i = 0; i < fit.count; i++)
        RP_APPEND(bundle, figure.hurtboxes, (&(rp_hurtbox){fit.joints[i], fit.boxes[i]}));
    return figure;
}
