// The course of an import, and what kind of thing a file is.
#include "accents.h"
#include "files.h"
#include "gear.h"
#include "path_text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 64 };

const char *const rp_import_kind_names[RP_IMPORT_KINDS] = {"auto",   "character", "clips", "weapon",
                                                           "shield", "boxes",     "prop",  "level"};

static bool is_name_letter(char c) {
    return c == '_' || c == '-' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') ||
           c & 0x80;
}

static bool choose_name(rp_importing *job) {
    const char *given = job->def->name, *text = given ? given : rp_import_stem(job, job->def->file);
    char *composed;
    if (!rp_text_compose(text, &composed))
        return rp_fail(job->error, RP_ERROR_MEMORY, "out of memory");
    char *name = rp_arena_text(&job->arena, composed ? composed : text, job->error);
    free(composed);
    if (!name) return false;
    for (char *c = name; !given && *c; c++)
        *c = (char)(!is_name_letter(*c) ? '_' : *c >= 'A' && *c <= 'Z' ? *c | 32 : *c);
    json_t *as_utf8 = json_string(name);
    bool is_fit = as_utf8 && *name && strlen(name) <= LONGEST_NAME;
    json_decref(as_utf8);
    for (const char *c = name; *c; c++) is_fit &= is_name_letter(*c);
    job->name = name;
    return is_fit || rp_fail(job->error, RP_ERROR_INVALID,
                             "--name: \"%.80s\" must be 1 to %d letters, digits, \"_\" or \"-\"",
                             name, LONGEST_NAME);
}

static bool has_character(const rp_importing *job) {
    return rp_game_find_character(job->game, job->name, NULL) != RP_NO_NAME;
}

// A file with one clip and another name than the character's own is that clip, even with a skin.
static bool is_another_clip(const rp_importing *job) {
    const char *source = json_string_value(json_object_get(job->record, "source"));
    return has_character(job) && job->source_count == 1 && job->model->clip_count == 1 &&
           !(source && !strcmp(source, job->sources[0].stem));
}

static rp_import_kind guess_kind(rp_importing *job) {
    const rp_model *model = job->model;
    if (rp_model_is_body(model))
        return is_another_clip(job) ? RP_IMPORT_CLIPS : RP_IMPORT_CHARACTER;
    if (model->part_count == 0) return RP_IMPORT_CLIPS;
    const rp_gear_kind gear = rp_gear_in(&job->sources[0], job->def->part);
    if (has_character(job)) return gear == RP_GEAR_SHIELD ? RP_IMPORT_SHIELD : RP_IMPORT_WEAPON;
    if (gear == RP_GEAR_WEAPON) return RP_IMPORT_WEAPON;
    return rp_is_level(job) ? RP_IMPORT_LEVEL : RP_IMPORT_PROP;
}

static bool mount(rp_importing *job) {
    const char *game = job->def->into;
    if (rp_import_mount_folder(job, game) && rp_file_exists("game.json"))
        return rp_game_mount(game, (rp_names){0}, job->error);
    return rp_fail(job->error, RP_ERROR_NOT_FOUND,
                   "%s: is not a folder with a game.json; \"riposte new\" makes one", game);
}

static bool begin(rp_importing *job) {
    job->kind =
        !job->def->kind && rp_has_suffix(job->def->file, ".txt") ? RP_IMPORT_BOXES : job->def->kind;
    if (!job->project || !choose_name(job) || !mount(job)) return false;
    rp_import_progress(job, 0, "reading");
    if (job->kind != RP_IMPORT_BOXES) {
        if (!rp_import_open_all(job) || !mount(job)) return false;
        job->model = job->sources[0].model;
        job->bytes = job->sources[0].bytes;
        job->size = job->sources[0].size;
    }
    rp_import_progress(job, 0.3f, "loading the game");
    job->game = rp_game_load(&job->shelf, job->error);
    if (!job->game || !rp_import_read_record(job)) return false;
    if (job->game->incomplete) return rp_bundle_is_sound(job->game->bundle, job->error);
    if (!job->kind) job->kind = guess_kind(job);
    return true;
}

static bool make(rp_importing *job) {
    const bool is_scenery = job->kind == RP_IMPORT_PROP || job->kind == RP_IMPORT_LEVEL;
    const rp_import_def *def = job->def;
    if (job->kind != RP_IMPORT_CHARACTER && (def->weapon || def->boxes || def->height > 0))
        return rp_fail(
            job->error, RP_ERROR_INVALID,
            "%s: is taken as \"%s\", and --weapon, --boxes and --height go only with a character",
            def->file, rp_import_kind_names[job->kind]);
    if (is_scenery && job->source_count > 1)
        return rp_fail(job->error, RP_ERROR_INVALID,
                       "%s: holds neither a character nor clips; import its files one at a time",
                       job->def->file);
    if (is_scenery) return job->kind == RP_IMPORT_PROP ? rp_import_prop(job) : rp_import_level(job);
    if (job->kind == RP_IMPORT_CHARACTER) return rp_import_character(job);
    const bool is_gear = job->kind == RP_IMPORT_WEAPON || job->kind == RP_IMPORT_SHIELD;
    return is_gear && !has_character(job) ? rp_import_weapon(job) : rp_import_addition(job);
}

static bool run(rp_importing *job, json_t *paths) {
    if (!begin(job) || !make(job)) return false;
    rp_import_progress(job, 0.65f, "checking the game");
    if (!rp_import_check(job) || !rp_import_try_attacks(job) || !rp_import_commit(job, paths))
        return false;
    rp_import_progress(job, 0.8f, "drawing");
    if (!job->def->no_sheet) rp_import_draw_sheet(job, paths);
    rp_import_progress(job, 1, "done");
    return true;
}

static void finish(rp_importing *job) {
    rp_import_drop_drafts(job);
    rp_game_free(job->checked);
    rp_game_free(job->game);
    for (int i = 0; i < job->source_count; i++) {
        rp_model_free(job->sources[i].model);
        rp_free(job->sources[i].bytes);
    }
    rp_project_free(job->project);
    json_decref(job->record);
    json_decref(job->decisions);
    rp_arena_free(&job->arena);
}

bool rp_import(const rp_import_def *def, json_t **account, rp_error *error) {
    rp_error cause = {RP_ERROR_MEMORY, "out of memory"};
    rp_importing job = {.def = def,
                        .project = rp_project_create(&cause),
                        .decisions = json_array(),
                        .error = &cause};
    json_t *paths = json_array();
    const bool done = rp_files_start(NULL, &cause) && run(&job, paths);
    if (done)
        *account = json_pack("{s:s, s:s, s:O, s:O}", "kind", rp_import_kind_names[job.kind], "name",
                             job.name, "files", paths, "decisions", job.decisions);
    else if (error)
        *error = cause;
    json_decref(paths);
    finish(&job);
    return done;
}
