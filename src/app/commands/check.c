// Reports every fault in a game's data.
#include "audio/decode.h"
#include "checking.h"
#include "data/loading.h"
#include "files.h"
#include "path_text.h"
#include "setup_options.h"

#include <stdio.h>
#include <string.h>

// A game opens a sound only to play it, and plays on without one that is bad.
static void check_sounds(rp_bundle *bundle) {
    for (int i = 0; i < bundle->sources.count; i++) {
        const char *path = bundle->sources.items[i].path;
        if (!rp_has_suffix(path, ".wav .ogg .flac") || !rp_file_exists(path)) continue;
        int channels, rate;
        rp_error error;
        rp_decoder *decoder = rp_decoder_open(path, &channels, &rate, &error);
        if (!decoder) rp_bundle_report_unreadable(bundle, path, &error);
        rp_decoder_close(decoder);
    }
}

static bool check_game(json_t *faults, rp_shelf *shelf, rp_game *game, rp_error *error) {
    check_sounds(game->bundle);
    bool checked = rp_check_game(faults, game, error);
    const rp_names scenes = rp_game_scenes(game);
    rp_stage *last = NULL; // held until the next has taken the models that they share
    for (int i = -1; i < scenes.count && checked; i++) {
        const char *name = i < 0 ? game->scene : scenes.items[i];
        if (!name || (i >= 0 && game->scene && !strcmp(name, game->scene))) continue;
        rp_stage *stage = rp_stage_load(shelf, game, name, error);
        rp_stage_free(last);
        last = stage;
        if (stage) check_sounds(stage->bundle);
        checked = stage && rp_check_stage(faults, game, stage, error) &&
                  rp_check_occluders(faults, stage, error);
    }
    rp_stage_free(last);
    return checked;
}

static int report(json_t *faults, bool json) {
    json_t *list = json_array();
    const char *message;
    json_t *fault;
    json_object_foreach(faults, message, fault) {
        json_array_append(list, fault);
        if (!json)
            printf("%s%s\n", message,
                   json_is_true(json_object_get(fault, "harmless")) ? " (harmless)" : "");
    }
    const size_t count = json_object_size(faults);
    const int status = count > 0 ? RP_EXIT_BAD_INPUT : RP_EXIT_OK;
    if (json) return rp_report_json(json_pack("{s:b, s:o}", "ok", !count, "faults", list)) | status;
    json_decref(list);
    if (count == 0)
        puts("no faults");
    else
        printf("%zu fault%s\n", count, count == 1 ? "" : "s");
    return status;
}

int rp_check_command(rp_call *call) {
    const char *name = NULL;
    rp_text_list assets = {0};
    bool json = false;
    const rp_option options[] = {
        RP_GAME_OPTION(name),
        RP_ASSETS_OPTION(assets),
        RP_JSON_OPTION(json),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    rp_error error;
    if (!rp_game_mount(name, rp_folder_names(&assets), &error)) return rp_report_error(&error);
    rp_shelf shelf = {0};
    json_t *faults = json_object();
    rp_game *game = rp_game_load(&shelf, &error);
    const bool checked = game && check_game(faults, &shelf, game, &error);
    const int status = checked ? report(faults, json) : rp_report_error(&error);
    rp_game_free(game);
    json_decref(faults);
    return status;
}
