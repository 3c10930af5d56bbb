#include "checking.h"

#include "authored_occluders.h"
#include "files.h"
#include "json_values.h"
#include "name_check.h"
#include "run/run_scripts.h"
#include "scenarios.h"

#include <stdio.h>
#include <string.h>

static bool add_fault(json_t *faults, const rp_data_fault *f) {
    char file[RP_PATH_SIZE]; // without the line that a script's has
    snprintf(file, sizeof file, "%.*s", (int)strcspn(f->file, ":"), f->file);
    json_t *fault = json_pack("{s:o, s:o, s:o, s:b, s:o}", "file", rp_json_text(file), "key",
                              rp_json_text(f->key), "cause", rp_json_text(f->cause), "harmless",
                              f->harmless, "message", rp_json_text(f->message));
    return json_object_set_new_nocheck(faults, f->message, fault) == 0;
}

static bool collect_faults(json_t *faults, const rp_bundle *bundle, rp_error *error) {
    const rp_data_faults found = rp_bundle_faults(bundle);
    for (int i = 0; i < found.count; i++)
        if (!add_fault(faults, &found.items[i]))
            return rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    return found.count > 0 || rp_bundle_is_sound(bundle, error);
}

// What was foreseen from a script's text, and has now happened, is listed once.
static void drop_forecasts(json_t *faults, const char *message) {
    const char *known;
    json_t *fault;
    void *next;
    json_object_foreach_safe(faults, next, known, fault) {
        if (json_is_true(json_object_get(fault, "harmless")) &&
            !strncmp(known, message, strcspn(message, ";")))
            json_object_del(faults, known);
    }
}

// It reads "FILE:LINE: cause", or has no line.
static void collect_script_fault(const char *message, void *faults) {
    drop_forecasts(faults, message);
    const char *end = strstr(message, ": ");
    add_fault(faults, &(rp_data_fault){.file = message,
                                       .key = "",
                                       .cause = end ? end + 2 : message,
                                       .message = message});
}

bool rp_check_game(json_t *faults, rp_game *game, rp_error *error) {
    if (game->rules) rp_game_read_tests(game);
    rp_game_check_names(game);
    rp_game_report_strays(game);
    rp_scripts_check_syntax(collect_script_fault, faults);
    return collect_faults(faults, game->bundle, error);
}

bool rp_check_stage(json_t *faults, rp_game *game, rp_stage *stage, rp_error *error) {
    return collect_faults(faults, stage->bundle, error) &&
           rp_stage_check_scripts(game, stage, collect_script_fault, faults, error);
}

bool rp_check_occluders(json_t *faults, const rp_stage *stage, rp_error *error) {
    if (!rp_bundle_is_sound(stage->bundle, NULL)) return true;
    rp_authored_occluders found = rp_stage_judge_occluders(stage);
    const bool checked = found.bundle ? collect_faults(faults, found.bundle, error)
                                      : rp_fail(error, RP_ERROR_MEMORY, "out of memory");
    rp_authored_occluders_free(&found);
    return checked;
}
