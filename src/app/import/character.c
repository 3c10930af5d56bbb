// Turns a rigged model into a character that fights.
#include "data/reader.h"
#include "data/tables.h"
#include "fighter.h"
#include "files.h"

#include <string.h>

static bool has_template(const rp_game *game, const char *name) {
    for (int i = 0; i < game->data.templates.count; i++)
        if (!strcmp(game->data.templates.items[i].def.name, name)) return true;
    return false;
}

json_t *rp_import_includes(rp_importing *job) {
    if (!has_template(job->game, "humanoid"))
        json_object_set_new(job->record, "include", json_pack("[s]", "templates/humanoid.json"));
    return json_incref(json_object_get(job->record, "include"));
}

static json_t *whole_file(const rp_fighter *f) {
    const bool has_schema = rp_file_exists("schemas/data.schema.json");
    return json_pack(
        "{s:s*, s:i, s:s, s:o*, s:{s:O}, s:O, s:O}", "$schema",
        has_schema ? "../schemas/data.schema.json" : NULL, "version", 1, "note",
        "Guessed by riposte import. Correct anything: importing again keeps your edits.", "include",
        rp_import_includes(f->job), "characters", f->job->name, f->json, "moves", f->moves,
        "brains", f->brains);
}

// A key of the character, as the user's edits leave it. For the caller to json_decref.
static json_t *corrected(rp_fighter *f, const char *key) {
    json_t *guess = whole_file(f), *file = rp_import_corrected(f->job, f->path, guess);
    json_t *value = json_incref(
        json_object_get(json_object_get(json_object_get(file, "characters"), f->job->name), key));
    json_decref(file);
    json_decref(guess);
    return value;
}

bool rp_fighter_adapt(rp_fighter *f, json_t *skeleton, json_t *animations) {
    rp_reader reader = {.bundle = f->bundle, .file = f->path};
    rp_reader_enter(&reader, rp_import_format(f->job, "characters.%s", f->job->name));
    json_t *json = json_pack("{s:O*, s:O*}", "skeleton", skeleton, "animations", animations);
    f->adaptation = (rp_adaptation){0};
    rp_read_object(&reader, &rp_adaptation_table, json, &f->adaptation);
    json_decref(json);
    if (!rp_bundle_is_sound(f->bundle, f->job->error)) return false;
    rp_adapt_report report;
    rp_model_free(f->model);
    f->model = rp_model_adapt(f->base, &f->adaptation, &report, f->job->error);
    f->is_humanoid = report.is_humanoid;
    f->unit = f->adaptation.skeleton.scale > 0 ? f->adaptation.skeleton.scale : 1;
    return f->model ||
           rp_fail_in(f->job->error, "%s: characters.%s.%s", f->path, f->job->name, report.key);
}

void rp_fighter_free(rp_fighter *f) {
    rp_model_free(f->model);
    rp_bundle_free(f->bundle);
    json_decref(f->json);
    json_decref(f->moves);
    json_decref(f->brains);
    json_decref(f->cast);
}

// First with all the clips that it came with, to choose from.
static bool study(rp_fighter *f, json_t *skeleton, json_t *listed) {
    rp_import_progress(f->job, 0.4f, "studying the clips");
    if (!rp_list_clips(f, json_object_get(f->job->record, "clips"), listed) ||
        !rp_fighter_adapt(f, skeleton, listed))
        return false;
    f->climbs = f->is_humanoid && has_template(f->job->game, "climber");
    json_object_set_new(f->json, "extends", json_string(f->climbs ? "climber" : "humanoid"));
    f->height = f->model->bounds.max.y;
    if (!rp_guess_arms(f) || !rp_guess_body(f) || !rp_study_takes(f, 0, listed)) return false;
    rp_add_limbs(f);
    json_object_set_new(f->json, "animations", json_deep_copy(listed));
    rp_cast_attacks(f);
    rp_cast_roles(f);
    return true;
}

// Then with those that were chosen, or that the user has put in their place, to time its moves by.
static bool work_out(rp_fighter *f) {
    rp_guess_skeleton(f);
    json_t *skeleton = corrected(f, "skeleton"), *listed = json_object();
    bool done = study(f, skeleton, listed);
    json_t *animations = done ? corrected(f, "animations") : NULL;
    if (done) rp_import_progress(f->job, 0.5f, "making the moves");
    done = done && rp_fighter_adapt(f, skeleton, animations);
    if (done) rp_guess_moves(f);
    json_decref(animations);
    json_decref(listed);
    json_decref(skeleton);
    return done;
}

static bool add_boxes(const rp_fighter *f) {
    const rp_document *document = rp_project_find(f->job->project, f->path);
    rp_entry *entry =
        rp_entry_get(rp_entry_get(rp_document_root(document), "characters"), f->job->name);
    const rp_import_def *def = f->job->def;
    rp_box_rig rig = {.base = f->base, .model = f->model};
    return rp_box_rig_make(&rig, &f->adaptation.skeleton, def->pose, def->at, &f->job->arena,
                           f->job->error) &&
           rp_import_boxes(f->job, def->boxes, &rig, entry) && rp_import_amend(f->job, document);
}

static const char *model_path(rp_importing *job) {
    return rp_import_format(job, "models/%s/%s.glb", job->name, job->name);
}

bool rp_import_rebuild(rp_importing *job) {
    rp_fighter f = {.job = job,
                    .path = rp_import_format(job, "characters/%s.json", job->name),
                    .json =
                        json_pack("{s:s, s:s}", "extends", "humanoid", "model", model_path(job)),
                    .moves = json_object(),
                    .cast = json_object(),
                    .brains = json_object(),
                    .bundle = rp_bundle_create(&job->shelf, job->error)};
    f.base = f.bundle ? rp_bundle_model(f.bundle, model_path(job), job->error) : NULL;
    for (int i = 0; f.base && i < f.base->image_count; i++)
        if (f.base->images[i].fault) rp_import_say(job, "texture", "%s", f.base->images[i].fault);
    const bool done = f.base && work_out(&f) && rp_import_guess(job, f.path, whole_file(&f)) &&
                      (!job->def->boxes || add_boxes(&f));
    rp_fighter_free(&f);
    return done;
}

bool rp_import_stage_clips(rp_importing *job, int first, json_t *paths) {
    for (const rp_import_source *s = job->sources + first; s < job->sources + job->source_count;
         s++) {
        if (s->model->clip_count == 0) continue;
        const char *path = rp_import_format(job, "models/%s/clips/%s.glb", job->name, s->stem);
        if (!rp_import_put(job, path, s->bytes, s->size)) return false;
        json_object_set_new(paths, path, json_true());
    }
    return true;
}

bool rp_import_keep_gear(rp_importing *job, const rp_import_source *source, rp_gear_kind kind) {
    return json_object_set_new(job->record, kind == RP_GEAR_SHIELD ? "shield" : "weapon",
                               rp_gear_stage(job, source, kind)) == 0;
}

// What else a folder holds, and then what the command line names.
static bool take_gear(rp_importing *job) {
    bool taken[RP_GEAR_SHIELD + 1] = {true};
    for (const rp_import_source *s = job->sources + 1; s < job->sources + job->source_count; s++) {
        if (s->model->clip_count > 0) continue;
        const rp_gear_kind kind = rp_model_is_body(s->model) ? RP_GEAR_NONE : rp_gear_in(s, NULL);
        if (taken[kind])
            rp_import_say(job, "skipped", "%s", s->file);
        else if (!rp_import_keep_gear(job, s, kind))
            return false;
        taken[kind] = true;
    }
    const char *file = job->def->weapon;
    if (!file) return true;
    if (!strcmp(file, "none")) return json_object_set_new(job->record, "weapon", json_false()) == 0;
    rp_import_source *source = &job->sources[job->source_count++];
    return rp_import_open(job, file, source) && rp_import_keep_gear(job, source, RP_GEAR_WEAPON);
}

bool rp_import_character(rp_importing *job) {
    const bool was_imported = json_object_get(job->record, "source");
    if (!was_imported && rp_game_find_character(job->game, job->name, NULL) != RP_NO_NAME)
        return rp_fail(
            job->error, RP_ERROR_INVALID,
            "--name: the game has a character \"%s\" that no import made; choose another "
            "name, or give it this file's clips with --as clips",
            job->name);
    // It would take the template's place, for every character that extends that.
    if (has_template(job->game, job->name) || !strcmp(job->name, "humanoid"))
        return rp_fail(job->error, RP_ERROR_INVALID,
                       "--name: \"%s\" is a template; choose another name", job->name);
    if (job->model->part_count == 0)
        return rp_fail(job->error, RP_ERROR_INVALID, "%s: has no mesh to be a character",
                       job->sources[0].file);
    json_object_set_new(job->record, "source", json_string(job->sources[0].stem));
    if (job->def->height > 0)
        json_object_set_new(job->record, "height", json_real(job->def->height));
    return rp_import_put(job, model_path(job), job->bytes, job->size) &&
           rp_import_stage_clips(job, 1, rp_json_at(job->record, "clips")) && take_gear(job) &&
           rp_import_rebuild(job);
}
