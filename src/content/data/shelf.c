// Models, loaded once and shared by the bundles that name them.
#include "baked_clips.h"
#include "figure.h"
#include "files.h"
#include "tables.h"
#include "taped_objects.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct rp_shelved {
    struct rp_shelved *next;
    rp_model *model;
    uint64_t stamp;
    int holders;
    // Those fitted to it, once asked for: fitting reads every vertex, and characters share models.
    rp_box *boxes;
    int *box_joints, box_count;
    char path[];
} rp_shelved;

static uint64_t stamp_of(const rp_model *model, const char *path) {
    uint64_t stamp = rp_file_stamp(path);
    for (int i = 0; rp_model_side_file(model, i); i++) {
        const char *name = rp_model_side_file(model, i)->name;
        const uint64_t side = name && *name ? rp_file_stamp(name) : 0;
        stamp = rp_hash(&side, sizeof side, stamp);
    }
    return stamp;
}

// Takes over the model, which may be NULL. One that was adapted has no path.
static const rp_model *shelve(rp_shelf *shelf, rp_model *model, const char *path, uint64_t stamp,
                              rp_error *error) {
    const size_t size = strlen(path) + 1;
    rp_shelved *item = model ? rp_allocate(NULL, sizeof *item + size, error) : NULL;
    if (!item) {
        rp_model_free(model);
        return NULL;
    }
    *item = (rp_shelved){.next = shelf->first, .model = model, .stamp = stamp, .holders = 1};
    memcpy(item->path, path, size);
    shelf->first = item;
    rp_side_files_hold(&shelf->files, model, 1);
    return model;
}

static const rp_model *borrow(rp_shelf *shelf, const char *path, rp_error *error) {
    for (rp_shelved *item = shelf->first; item; item = item->next) {
        if (strcmp(item->path, path) != 0 || item->stamp != stamp_of(item->model, path)) continue;
        item->holders++;
        return item->model;
    }
    rp_model *model = rp_model_load_sharing(path, &shelf->files, error);
    const rp_model *shelved = shelve(shelf, model, path, model ? stamp_of(model, path) : 0, error);
    rp_side_files_sweep(&shelf->files); // of a load that failed
    return shelved;
}

static void give_back(rp_shelf *shelf, const rp_model *model) {
    for (rp_shelved **link = &shelf->first; *link; link = &(*link)->next) {
        rp_shelved *item = *link;
        if (item->model != model || --item->holders > 0) continue;
        *link = item->next;
        rp_side_files_hold(&shelf->files, item->model, -1);
        rp_side_files_sweep(&shelf->files);
        rp_model_free(item->model);
        rp_free(item->boxes);
        rp_free(item);
        return;
    }
}

static void watch_side_files(rp_bundle *bundle, rp_model_use use) {
    for (int i = 0; rp_model_side_file(use.model, i); i++) {
        const rp_image *file = rp_model_side_file(use.model, i);
        rp_error error;
        if (file->fault || (file->name && *file->name && rp_file_exists(file->name)))
            rp_bundle_path(bundle, file->name, &error);
        const bool is_shader = i >= use.model->image_count;
        const char *fault = file->fault;
        if (is_shader && file->bytes && !rp_text_start(file->name, file->bytes, file->size, &error))
            fault = error.message;
        if (fault)
            rp_bundle_report(bundle,
                             (rp_data_fault){.code = file->fault ? RP_ERROR_NOT_FOUND : error.code,
                                             .harmless = true,
                                             .file = use.path,
                                             .key = is_shader ? "materials" : "images",
                                             .cause = fault});
    }
}

// What to remember of a path: the model's place in the bundle's list, or why there is none.
static json_t *take_model(rp_bundle *bundle, const char *path) {
    rp_error error;
    rp_model_use use = {.path = rp_bundle_path(bundle, path, &error)};
    if (use.path) use.model = borrow(bundle->shelf, use.path, &error);
    if (!use.model) return json_pack("[io]", (int)error.code, json_string_nocheck(error.message));
    const int index = rp_bundle_model_index(bundle, use.model);
    if (index == RP_NONE && RP_APPEND(bundle, bundle->models, &use)) {
        watch_side_files(bundle, use);
        return json_integer(bundle->models.count - 1);
    }
    give_back(bundle->shelf, use.model); // it is held already, under another spelling
    return index == RP_NONE ? NULL : json_integer(index);
}

const rp_model *rp_bundle_model(rp_bundle *bundle, const char *path, rp_error *error) {
    if (!json_object_get(bundle->model_index, path))
        json_object_set_new(bundle->model_index, path, take_model(bundle, path));
    const json_t *known = json_object_get(bundle->model_index, path);
    if (json_is_integer(known)) {
        rp_model_use *use = (rp_model_use *)&bundle->models.items[json_integer_value(known)];
        use->showings++;
        return use->model;
    }
    if (known)
        rp_fail(error, (rp_status)json_integer_value(json_array_get(known, 0)), "%s",
                json_string_value(json_array_get(known, 1)));
    else
        rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    return NULL;
}

static rp_model_use *use_of(rp_bundle *bundle, const rp_model *model) {
    return (rp_model_use *)&bundle->models.items[rp_bundle_model_index(bundle, model)];
}

static uint64_t recipe_of(const rp_bundle *bundle, const rp_adaptation *def) {
    rp_tape tape = {0};
    rp_tape_put_object(&tape, bundle, &rp_adaptation_table, def);
    const uint64_t recipe = tape.broken ? 0 : rp_hash(tape.bytes, tape.size, 0);
    free(tape.bytes);
    return recipe;
}

// Addresses tell the sources apart, since whoever holds an adapted model holds those too.
static uint64_t use_sources(rp_bundle *bundle, const rp_model *model, const rp_adaptation *def,
                            uint64_t stamp) {
    for (int i = 0; i <= def->animations.count; i++) {
        const rp_model *source = i ? def->animations.items[i - 1].from : model;
        if (source) use_of(bundle, source)->showings--;
        stamp = rp_hash(&(uintptr_t){(uintptr_t)source}, sizeof(uintptr_t), stamp);
    }
    return stamp;
}

const rp_model *rp_bundle_adapt(rp_bundle *bundle, const char *character, const rp_model *model,
                                const rp_adaptation *def, rp_adapt_report *report,
                                rp_error *error) {
    const uint64_t recipe = recipe_of(bundle, def), stamp = use_sources(bundle, model, def, recipe);
    rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    if (!recipe) return NULL;
    rp_shelved *item = bundle->shelf->first;
    while (item && (*item->path || item->stamp != stamp)) item = item->next;
    if (item && rp_bundle_model_index(bundle, item->model) != RP_NONE) return item->model;
    if (item) item->holders++;
    rp_model *made =
        item ? NULL : rp_adapt_through_cache(character, recipe, model, def, report, error);
    const rp_model_use use = {use_of(bundle, model)->path,
                              item ? item->model : shelve(bundle->shelf, made, "", stamp, error),
                              1};
    if (!use.model || RP_APPEND(bundle, bundle->models, &use)) return use.model;
    give_back(bundle->shelf, use.model);
    return NULL;
}

// False for want of memory.
static bool fit_boxes(rp_shelved *item) {
    const size_t room = (size_t)rp_rig_joint_count(item->model->rig);
    rp_box *boxes = rp_allocate(NULL, room * (sizeof(rp_box) + sizeof(int)), NULL);
    if (!boxes) return false;
    item->box_joints = (int *)(boxes + room);
    item->box_count = rp_model_fit_boxes(item->model, item->box_joints, boxes);
    if (item->box_count >= 0)
        item->boxes = boxes;
    else
        rp_free(boxes);
    return item->boxes != NULL;
}

int rp_bundle_fit_boxes(rp_bundle *bundle, const rp_model *model, int *joints, rp_box *boxes) {
    rp_shelved *item = bundle->shelf->first;
    while (item->model != model) item = item->next;
    if (!item->boxes && !fit_boxes(item)) {
        bundle->exhausted = true;
        return 0;
    }
    memcpy(joints, item->box_joints, (size_t)item->box_count * sizeof *joints);
    memcpy(boxes, item->boxes, (size_t)item->box_count * sizeof *boxes);
    return item->box_count;
}

int rp_bundle_model_index(const rp_bundle *bundle, const rp_model *model) {
    for (int i = 0; i < bundle->models.count; i++)
        if (bundle->models.items[i].model == model) return i;
    return RP_NONE;
}

rp_model_uses rp_bundle_models(const rp_bundle *bundle) {
    return bundle->models;
}

void rp_bundle_release_models(rp_bundle *bundle) {
    for (int i = 0; i < bundle->models.count; i++)
        give_back(bundle->shelf, bundle->models.items[i].model);
}
