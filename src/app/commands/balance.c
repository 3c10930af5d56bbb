// Every character's brain fights every other's, and a page says how it went.
#include "balance/balance_report.h"
#include "platform/workers.h"
#include "setup_options.h"

#include <SDL.h>
#include <limits.h>
#include <stdio.h>

enum { BAR_CELLS = 25 };

typedef struct request {
    rp_balance_def def;
    rp_text_list characters;
    const char *page;
    bool json;
    int cells_shown;
} request;

static void show_progress(int done, int total, void *context) {
    request *r = context;
    const int cells = (int)((int64_t)done * BAR_CELLS / total);
    if (cells == r->cells_shown) return;
    r->cells_shown = cells;
    fputs("\r[", stderr);
    for (int i = 0; i < BAR_CELLS; i++) fputc(i < cells ? '#' : '.', stderr);
    fprintf(stderr, "] %d of %d fights%s", done, total, done == total ? "\n" : "");
}

static bool can_fight(const rp_game *game, int character) {
    const rp_character_def *def = &game->data.characters.items[character].def;
    return def->brain && def->body.radius > 0;
}

// `cast` has room for all of the game's characters.
static bool pick_cast(request *r, int *cast, rp_error *error) {
    const rp_game *game = r->def.game;
    int count = 0;
    for (int i = 0; r->characters.count == 0 && i < game->data.characters.count; i++)
        if (can_fight(game, i)) cast[count++] = i;
    for (int i = 0; i < r->characters.count; i++) {
        const char *name = r->characters.items[i];
        const int character = rp_game_find_character(game, name, error);
        if (character == RP_NO_NAME) return rp_fail_in(error, "--character");
        if (!can_fight(game, character))
            return rp_fail(error, RP_ERROR_INVALID, "--character: \"%s\" needs a brain and a body",
                           name);
        bool is_new = true;
        for (int j = 0; j < count; j++) is_new &= cast[j] != character;
        if (is_new) cast[count++] = character;
    }
    r->def.cast.items = cast;
    r->def.cast.count = count;
    return count > 0 ||
           rp_fail(error, RP_ERROR_INVALID, "no character has both a brain and a body");
}

static void print_summary(const json_t *report, const char *page) {
    size_t i;
    const json_t *member;
    json_array_foreach(json_object_get(report, "characters"), i, member) {
        const json_t *overall = json_object_get(member, "overall");
        if (json_is_null(overall)) continue;
        if (i == 0) puts("    won    lost   drawn  timed out");
        static const char *const keys[] = {"wins", "losses", "draws", "time_outs"};
        for (int k = 0; k < RP_COUNT(keys); k++)
            printf("%6.1f%% ", 100 * json_number_value(json_object_get(overall, keys[k])) /
                                   json_number_value(json_object_get(overall, "fights")));
        printf("    %s\n", json_string_value(json_object_get(member, "name")));
    }
    printf("wrote %s\n", page);
}

static int report(const request *r, const rp_balance *result) {
    json_t *described = rp_balance_describe(&r->def, result);
    if (!described) return rp_report_json(NULL);
    rp_error error;
    int status = RP_EXIT_OK;
    if (r->page && !rp_balance_write_page(described, r->page, &error))
        status = rp_report_error(&error);
    else if (r->json)
        status = rp_report_json(json_incref(described));
    else
        print_summary(described, r->page);
    json_decref(described);
    return status;
}

static int weigh(request *r, int threads) {
    rp_error error;
    rp_balance result = {0};
    int *cast =
        rp_allocate(NULL, (size_t)r->def.game->data.characters.count * sizeof *cast, &error);
    const bool played = cast && pick_cast(r, cast, &error) &&
                        rp_workers_start(&r->def.tasks, threads, &error) &&
                        rp_balance_play(&r->def, &result, &error);
    rp_workers_stop(&r->def.tasks);
    const int status = played ? report(r, &result) : rp_report_error(&error);
    rp_balance_free(&result);
    rp_free(cast);
    return status;
}

int rp_balance_command(rp_call *call) {
    request r = {.def = {.fights = 100, .progress = show_progress, .context = &r},
                 .cells_shown = -1};
    rp_run_def def = {0};
    rp_text_list assets = {0};
    int threads = SDL_min(SDL_GetCPUCount(), RP_MAX_WORKERS), seconds = 180, seed = 1;
    const rp_option options[] = {
        RP_GAME_OPTION(def.setup.game),
        RP_ASSETS_OPTION(assets),
        {"--character", "NAME", "may be repeated; by default, all that have a brain",
         .list = &r.characters},
        {"--fights", "N", "for each pair, an even number; by default, 100",
         .integer = &r.def.fights, .min = 2, .max = RP_MAX_DUELS},
        {"--seconds", "N", "after which a fight times out; by default, 180", .integer = &seconds,
         .min = 1, .max = 3600},
        {"--scene", "NAME", "fights from its first two spawns; by default, on an endless floor",
         .text = &def.setup.scene},
        {"--seed", "N", "picks the luck; by default, 1", .integer = &seed, .max = INT_MAX},
        {"--threads", "T", "by default, one for each core", .integer = &threads, .min = 1,
         .max = RP_MAX_WORKERS},
        {"-o", "FILE", "the page; by default, balance.html, or none with --json", .text = &r.page},
        RP_JSON_OPTION(r.json),
    };
    if (!rp_options_parse(call, options, RP_COUNT(options))) return call->status;
    if (r.def.fights % 2)
        return rp_report_usage(
            call, "--fights takes an even number, so that each has each side as often");
    if (!r.page && !r.json) r.page = "balance.html";
    def.setup.assets = rp_folder_names(&assets);
    rp_error error;
    rp_run *run = rp_run_create(&def, &error);
    if (!run) return rp_report_error(&error);
    r.def.game = rp_run_game(run);
    r.def.stage = def.setup.scene ? rp_run_stage(run) : NULL;
    r.def.most_ticks = seconds * RP_TICK_RATE;
    r.def.seed = (uint64_t)seed;
    const int status = weigh(&r, threads);
    rp_run_close(run, NULL);
    return status;
}
